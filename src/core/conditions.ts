import type { Duration } from './time.js';
import type { Real } from './types.js';

export const CONDITION_NAMES = [
  'repelled',
  'fleeing',
  'stunned',
  'slowed',
  'banished',
  'materialized',
  'destroyed',
  'neutralized',
  'commanded',
  'dominated',
] as const;
/** A condition that an attempt can apply. */
export type ConditionName = (typeof CONDITION_NAMES)[number];

export const ENDINGS = ['time', 'concentration', 'save', 'dismissed', 'encounter', 'forever'] as const;
/** What ends a condition. */
export type Ending = (typeof ENDINGS)[number];

/** A condition's mechanical effects. Each condition has only the fields that apply to it. */
export interface Facts {
  /** Whether the creature may attack the priest. */
  canAttackPriest?: boolean;
  /** The creature's minimum distance from the priest. */
  keepsAwayFeet?: number;
  /** How long a repel outlasts the priest's concentration. */
  lingersSeconds?: number;
  /** If true, an attack on one creature ends the condition for all that the attempt affected. */
  endsWhenAttacked?: boolean;
  /** Multiplies the creature's speed. */
  movementMultiplier?: Real;
  /** Multiplies the creature's attacks per round. */
  attackRateMultiplier?: Real;
  /** Opponents in melee get a free attack as the creature runs. */
  grantsFreeAttacks?: boolean;
  /** The creature fights only while it cannot flee. */
  fightsOnlyIfCornered?: boolean;
  /** The penalty to the creature's THAC0. */
  thac0Penalty?: number;
  /** The penalty to the creature's Armor Class. */
  armorClassPenalty?: number;
  /** Whether the creature is wholly on the Prime Material plane, or wholly off it. */
  onPrimeMaterial?: boolean;
  /** The creature cannot do harm. */
  harmless?: boolean;
  /** Ordinary attacks can hit the creature. */
  openToAttack?: boolean;
  /** Whether carried objects are destroyed with the creature. */
  carriedObjectsHarmed?: boolean;
  /** The creature ignores the priest. */
  ignoresPriest?: boolean;
  /** The creature also ignores everyone within this distance of the priest. */
  ignoresWithinFeet?: number;
  /** The creature gives the priest any reasonable help. */
  friendly?: boolean;
  /** Whether the creature follows every order. */
  obeysAbsolutely?: boolean;
  /** The time between a dominated creature's saves; `null` if its Intelligence is not known. */
  saveInterval?: Duration | null;
}

/** A condition that an attempt applied to one target. It has a `duration` when `until` is `time`. */
export type Condition = {
  /** The condition's name. */
  condition: ConditionName;
  /** Seconds after the attempt; above 0 only for `slowed`. */
  startsAfter: number;
  /** The condition's mechanical effects. */
  facts: Facts;
} & (
  | {
      /** What ends the condition. */
      until: 'time';
      /** `null` unless `until` is `time`. */
      duration: Duration;
    }
  | { until: Exclude<Ending, 'time'>; duration: null }
);

export function createTimedCondition(
  condition: ConditionName,
  duration: Duration,
  facts: Facts,
  startsAfter = 0,
): Condition {
  return { condition, startsAfter, until: 'time', duration, facts };
}

export function createOpenEndedCondition(
  condition: ConditionName,
  until: Exclude<Ending, 'time'>,
  facts: Facts,
): Condition {
  return { condition, startsAfter: 0, until, duration: null, facts };
}
