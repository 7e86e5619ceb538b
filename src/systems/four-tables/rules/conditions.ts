// The conditions that each effect applies. Each call creates new objects, so targets share none.
import {
  type Condition,
  type ConditionName,
  createOpenEndedCondition,
  createTimedCondition,
  type Ending,
  type Facts,
} from '../../../core/conditions.js';
import type { Effect } from '../../../core/constants.js';
import { createDuration, createRoundsDuration, type Duration } from '../../../core/time.js';
import type { WrenchDirection } from './constants.js';

export const SECONDS_PER_ROUND = 60;

// biome-ignore format: a table
export const CONDITION_DEFINITIONS = {
  repelled:     { until: 'concentration', createFacts: (lingersSeconds = SECONDS_PER_ROUND) => ({ canAttackPriest: false, keepsAwayFeet: 10, lingersSeconds, endsWhenAttacked: true }) },
  fleeing:      { until: 'time',          createFacts: () => ({ movementMultiplier: 2, grantsFreeAttacks: true, fightsOnlyIfCornered: true, thac0Penalty: 1, armorClassPenalty: 1, endsWhenAttacked: false }) },
  stunned:      { until: 'time',          createFacts: () => ({}) },
  slowed:       { until: 'time',          createFacts: () => ({ movementMultiplier: 0.5, attackRateMultiplier: 0.5, thac0Penalty: 4, armorClassPenalty: 4 }) },
  banished:     { until: 'time',          createFacts: () => ({ onPrimeMaterial: false, harmless: true }) },
  materialized: { until: 'dismissed',     createFacts: () => ({ onPrimeMaterial: true, openToAttack: true }) },
  destroyed:    { until: 'forever',       createFacts: () => ({ carriedObjectsHarmed: false }) },
  neutralized:  { until: 'time',          createFacts: () => ({ ignoresPriest: true, ignoresWithinFeet: 10 }) },
  commanded:    { until: 'time',          createFacts: () => ({ friendly: true, obeysAbsolutely: false }) },
  dominated:    { until: 'save',          createFacts: (saveInterval: Duration | null = null) => ({ obeysAbsolutely: true, saveInterval }) },
} as const satisfies Record<ConditionName, { until: Ending; createFacts: () => Facts }>;

/** As for charm person: the highest Intelligence of each band, and its time between saves. */
const SAVE_INTERVALS: readonly [number, Duration][] = [
  [3, createDuration(3, 'months')],
  [6, createDuration(2, 'months')],
  [9, createDuration(1, 'months')],
  [12, createDuration(3, 'weeks')],
  [14, createDuration(2, 'weeks')],
  [16, createDuration(1, 'weeks')],
  [17, createDuration(3, 'days')],
  [18, createDuration(2, 'days')],
  [Infinity, createDuration(1, 'days')],
];

function getSaveInterval(intelligence: number | null): Duration | null {
  const band = SAVE_INTERVALS.find(([highest]) => intelligence !== null && intelligence <= highest);
  return band ? { ...band[1] } : null;
}

export function findSaveIntervalBySeconds(seconds: number | null): Duration | null {
  const band = SAVE_INTERVALS.find(([, interval]) => interval.seconds === seconds);
  return band ? { ...band[1] } : null;
}

/** The d6 totals that set the conditions' durations. 0 means not rolled. */
export interface DurationRolls {
  readonly duration: number;
  readonly stun: number;
  readonly slow: number;
}

/** The effect on one creature. A wrench moves a noncorporeal creature off or onto the plane. */
export type TargetEffect = Effect | WrenchDirection;

export function resolveTargetEffect(
  effect: Effect,
  corporeal: boolean,
  wrenchTo: WrenchDirection,
): TargetEffect {
  return effect === 'wrench' && !corporeal ? wrenchTo : effect;
}

export function takesDuration(targetEffect: TargetEffect): boolean {
  return (
    targetEffect === 'turn' ||
    targetEffect === 'away' ||
    targetEffect === 'neutralize' ||
    targetEffect === 'command'
  );
}

export function createConditions(
  targetEffect: TargetEffect,
  { duration, stun, slow }: DurationRolls,
  intelligence: number | null,
  secondsPerRound: number,
): Condition[] {
  const {
    repelled,
    fleeing,
    stunned,
    slowed,
    banished,
    materialized,
    destroyed,
    neutralized,
    commanded,
    dominated,
  } = CONDITION_DEFINITIONS;
  switch (targetEffect) {
    case 'repel':
      return [createOpenEndedCondition('repelled', repelled.until, repelled.createFacts(secondsPerRound))];
    case 'turn':
      return [createTimedCondition('fleeing', createDuration(duration, 'turns'), fleeing.createFacts())];
    case 'wrench':
      return [
        createTimedCondition('stunned', createRoundsDuration(stun, secondsPerRound), stunned.createFacts()),
        createTimedCondition(
          'slowed',
          createRoundsDuration(slow, secondsPerRound),
          slowed.createFacts(),
          stun * secondsPerRound,
        ),
      ];
    case 'away':
      return [createTimedCondition('banished', createDuration(duration, 'hours'), banished.createFacts())];
    case 'material':
      return [createOpenEndedCondition('materialized', materialized.until, materialized.createFacts())];
    case 'destroy':
      return [createOpenEndedCondition('destroyed', destroyed.until, destroyed.createFacts())];
    case 'neutralize':
      return [
        createTimedCondition('neutralized', createDuration(duration, 'turns'), neutralized.createFacts()),
      ];
    case 'command':
      return [createTimedCondition('commanded', createDuration(duration, 'hours'), commanded.createFacts())];
    case 'dominate':
      return [
        createOpenEndedCondition(
          'dominated',
          dominated.until,
          dominated.createFacts(getSaveInterval(intelligence)),
        ),
      ];
  }
}
