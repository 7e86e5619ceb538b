// An encounter's state at one time, in the form that a game loop reads.
import type { HeldCondition } from '../core/encounter-adapter.js';
import type { Numeric } from '../core/types.js';
import { listActiveConditions, replayEncounter } from './query.js';
import type {
  ActiveCondition,
  Behavior,
  Encounter,
  EncounterSnapshot,
  PriestSnapshot,
  TargetSnapshot,
} from './types.js';

/** In order of precedence. */
const BEHAVIORS: readonly Behavior[] = [
  'destroyed',
  'absent',
  'stunned',
  'obey',
  'assist',
  'flee',
  'ignore',
  'avoid',
  'normal',
];

const BEHAVIOR_BY_CONDITION: Readonly<Record<HeldCondition, Behavior>> = {
  destroyed: 'destroyed',
  banished: 'absent',
  stunned: 'stunned',
  dominated: 'obey',
  commanded: 'assist',
  fleeing: 'flee',
  neutralized: 'ignore',
  repelled: 'avoid',
  avoiding: 'avoid',
  slowed: 'normal',
  materialized: 'normal',
};

/**
 * Describes how each creature acts at a time, and the state of each priest.
 *
 * @param encounter - The encounter.
 * @param at - The time, in seconds on the host's clock.
 * @returns The targets and priests that the encounter affects. A creature that is not listed acts normally.
 * @throws {TurningError} If an argument is invalid, or `at` is before `encounter.since`.
 * @example
 * for (const { id, behavior } of getEncounterSnapshot(encounter, now).targets) setAiState(id, behavior);
 */
export function getEncounterSnapshot(encounter: Encounter, at: Numeric): EncounterSnapshot {
  const { replay, now } = replayEncounter(encounter, at);
  // Priests and deaths are read first, since `listActiveConditions` replays past `now`.
  const priests: PriestSnapshot[] = [];
  for (const [id, priest] of replay.priests) {
    const concentrating = priest.recent.some(
      ({ behavior, end }) => behavior.until === 'concentration' && end === Infinity,
    );
    const hasSymbol = priest.lostSymbol === undefined;
    const retryAt = priest.retryAt > now ? priest.retryAt : null;
    if (priest.attempts.length > 0 || concentrating || !hasSymbol || retryAt !== null)
      priests.push({ id, concentrating, hasSymbol, retryAt });
  }
  const killedIds = new Set(replay.deadIds);

  const targets: TargetSnapshot[] = [];
  let target: TargetSnapshot | undefined;
  for (const active of listActiveConditions(replay, now)) {
    if (target?.id !== active.targetId) {
      target = createTargetSnapshot(active.targetId, 'normal');
      targets.push(target);
      killedIds.delete(target.id);
    }
    addCondition(target, active);
  }
  for (const id of killedIds) targets.push(createTargetSnapshot(id, 'destroyed'));
  return { targets, priests };
}

function createTargetSnapshot(id: string, behavior: Behavior): TargetSnapshot {
  return {
    id,
    behavior,
    priestId: null,
    movementMultiplier: 1,
    attackRateMultiplier: 1,
    thac0Penalty: 0,
    armorClassPenalty: 0,
    conditions: [],
  };
}

function addCondition(target: TargetSnapshot, active: ActiveCondition): void {
  const { condition, priestId, facts, cornered } = active;
  target.conditions.push(active);
  const behavior = cornered ? 'normal' : facts.obeysAbsolutely ? 'obey' : BEHAVIOR_BY_CONDITION[condition];
  if (BEHAVIORS.indexOf(behavior) < BEHAVIORS.indexOf(target.behavior)) {
    target.behavior = behavior;
    target.priestId = priestId;
  }
  // A flight's multiplier applies while the creature runs, and its penalties while it fights.
  if (!cornered) target.movementMultiplier *= facts.movementMultiplier ?? 1;
  if (behavior === 'flee') return;
  target.attackRateMultiplier *= facts.attackRateMultiplier ?? 1;
  target.thac0Penalty += facts.thac0Penalty ?? 0;
  target.armorClassPenalty += facts.armorClassPenalty ?? 0;
}
