// How the classic conditions behave in an encounter, and when a priest may retry.
import {
  type ConditionBehavior,
  type ConditionSpec,
  createConditionSpec,
  type EncounterAdapter,
  getEffectPatch,
} from '../../core/encounter-adapter.js';
import type { ValidatedCondition } from '../../core/validation/result-schemas.js';
import { FLEEING } from './rules/conditions.js';
import type { ValidatedResult } from './schema.js';

function toConditionSpec(condition: ValidatedCondition): ConditionSpec {
  return createConditionSpec(
    condition,
    condition.facts.obeysAbsolutely ? { obeysAbsolutely: true } : undefined,
  );
}

function getBehavior({ condition, seconds, facts }: ConditionSpec): ConditionBehavior {
  if (condition === 'destroyed') return { until: 'forever', facts: {}, effect: 'destroy' };
  if (condition === 'fleeing')
    return { until: seconds === null ? 'encounter' : 'time', facts: FLEEING, effect: 'turn' };
  return {
    until: seconds === null ? 'dismissed' : 'time',
    facts: { obeysAbsolutely: false, ...facts },
    effect: 'command',
    endsWithPriest: true,
  };
}

export const encounterAdapter: EncounterAdapter<ValidatedResult> = {
  actor: 'priest',
  signature: ['priest', 'edition'],
  actions: ['classic'],
  readResult: ({ priest, retryAfter, targets }) => ({
    actor: priest,
    action: 'classic',
    retryAfter,
    specsByTarget: targets.map(({ conditions }) => conditions.map(toConditionSpec)),
  }),
  getBehavior,
  resolveStacking: (older, newer) =>
    older.condition === 'fleeing' || older.priestId === newer.priestId ? 'renews' : 'replaces',
  getAttemptPatch({ alreadyTried }, { attempts, isWaiting }) {
    const last = attempts[attempts.length - 1];
    return { alreadyTried: isWaiting || (last ? last.retryAfter === null : (alreadyTried ?? false)) };
  },
  getTargetPatch: getEffectPatch,
};
