// How the four tables' conditions behave in an encounter.
import { EFFECTS, type Effect } from '../../core/constants.js';
import {
  type AppliedCondition,
  type ConditionBehavior,
  type ConditionSpec,
  createConditionSpec,
  type EncounterAdapter,
  getEffectPatch,
  type StackingResult,
} from '../../core/encounter-adapter.js';
import type { ValidatedCondition } from '../../core/validation/result-schemas.js';
import { CONDITION_DEFINITIONS, findSaveIntervalBySeconds, SECONDS_PER_ROUND } from './rules/conditions.js';
import { getTier } from './rules/effects.js';
import type { ValidatedResult } from './schema.js';

/** Past this count, `previous` omits repeats, so that it stays within the attempt's length limit. */
const MAX_REPEATED_ATTEMPTS = 900;

function toConditionSpec(condition: ValidatedCondition): ConditionSpec {
  const lingersSeconds = condition.facts.lingersSeconds ?? SECONDS_PER_ROUND;
  return createConditionSpec(
    condition,
    lingersSeconds === SECONDS_PER_ROUND ? undefined : { lingersSeconds },
  );
}

function getBehavior({ condition, seconds, facts }: ConditionSpec, action: string): ConditionBehavior {
  const effect = action as Effect;
  const definition = CONDITION_DEFINITIONS[condition === 'avoiding' ? 'fleeing' : condition];
  const { until } = definition;
  const saveFacts = until === 'save' && { saveInterval: findSaveIntervalBySeconds(seconds) };
  return {
    until,
    facts: { ...definition.createFacts(), ...saveFacts, ...facts },
    effect,
    isPerPriest: effect === 'repel',
    endsWithPriest: effect !== getTier(effect).turning,
  };
}

function resolveStacking(older: AppliedCondition, newer: AppliedCondition): StackingResult {
  const getRank = ({ behavior }: AppliedCondition): number => getTier(behavior.effect as Effect).rank;
  if (getRank(older) > getRank(newer)) return 'is-blocked';
  // Control transfers to another priest even if the newer condition is shorter.
  return newer.behavior.endsWithPriest && older.priestId !== newer.priestId ? 'replaces' : 'renews';
}

export const encounterAdapter: EncounterAdapter<ValidatedResult> = {
  actor: 'priest',
  signature: ['priest', 'effect'],
  actions: EFFECTS,
  readResult: ({ priest, effect, targets }) => ({
    actor: priest,
    action: effect,
    specsByTarget: targets.map(({ conditions }) => conditions.map(toConditionSpec)),
  }),
  getBehavior,
  resolveStacking,
  getAttemptPatch({ previous }, { attempts }) {
    const byKey = new Map(
      attempts.map(({ action, succeeded }, index) => [
        index < MAX_REPEATED_ATTEMPTS ? index : action + succeeded,
        { effect: action, succeeded },
      ]),
    );
    return { previous: byKey.size > 0 ? [...byKey.values()] : (previous ?? []) };
  },
  getActorPatch: (_, { hasLostSymbol }) => (hasLostSymbol ? { holySymbol: 'none' } : undefined),
  getTargetPatch: getEffectPatch,
};
