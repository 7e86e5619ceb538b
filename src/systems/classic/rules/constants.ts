import { SHARED_EXCLUSIONS } from '../../../core/allocation.js';

export const EDITION_IDS = ['adnd2e', 'adnd1e', 'osric', 'bx', 'basic-fantasy'] as const;
/** One of the five rulebooks. */
export type EditionId = (typeof EDITION_IDS)[number];

export const FATES = ['turned', 'destroyed', 'damaged'] as const;
/** A mark's effect on a target. */
export type Fate = (typeof FATES)[number];

export const POOL_UNITS = ['creatures', 'hit-dice'] as const;
/** What a pool counts. */
export type PoolUnit = (typeof POOL_UNITS)[number];

export const ORDERS = ['table', 'hit-dice'] as const;
/** Whether allocation sorts first by row or by Hit Dice. */
export type Order = (typeof ORDERS)[number];

export const FLIGHT_UNITS = ['rounds', 'turns', 'hours'] as const;
/** The unit of a flight's duration. */
export type FlightUnit = (typeof FLIGHT_UNITS)[number];

export const RETRY_RULES = [
  'never',
  'always',
  'after-success',
  'after-success-on-mixed',
  'after-full-success',
] as const;
/** When a priest may make another attempt in the next round. */
export type RetryRule = (typeof RETRY_RULES)[number];

export const ROW_SOURCES = ['turned-as', 'creature', 'hit-dice', 'kind'] as const;
/** How a target's row was found. */
export type RowBy = (typeof ROW_SOURCES)[number];

export const REFUSALS = ['level-too-low', 'already-tried', 'no-targets'] as const;
/** Why the rules forbid an attempt. */
export type Refusal = (typeof REFUSALS)[number];

export const STATUSES = [
  'affected',
  'pool-exhausted',
  'roll-too-low',
  'not-attempted',
  ...SHARED_EXCLUSIONS,
  'too-powerful',
] as const;
/** A target's outcome, with its reason. */
export type Status = (typeof STATUSES)[number];

/** Why a target is excluded before any die is rolled. */
export type Exclusion = Exclude<Status, 'affected' | 'pool-exhausted' | 'roll-too-low'>;

/** The purpose of a roll in the classic rules. */
export type Purpose = 'check' | 'pool' | 'limit' | 'extra' | 'damage' | 'duration';
