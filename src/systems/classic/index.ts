import type * as dice from '../../core/dice/types.js';
import type { Purpose } from './rules/constants.js';

export { randomDice, restoreDice, seededDice } from '../../core/dice/sources.js';
export { TurningError } from '../../core/errors.js';
export { attemptTurning, attemptTurningAsync, prepareTurning, stepTurning, turningOdds } from './api.js';
export { editions } from './editions/index.js';
export type {
  EditionId,
  Exclusion,
  Fate,
  FlightUnit,
  Order,
  PoolUnit,
  Purpose,
  Refusal,
  RetryRule,
  RowBy,
  Status,
} from './rules/constants.js';
export type * from './types.js';

/** A synchronous source of rolls. */
export type Dice = dice.Dice<Purpose>;
/** A source of rolls that may return a promise. */
export type AsyncDice = dice.AsyncDice<Purpose>;
/** A request to roll dice. */
export type RollRequest = dice.RollRequest<Purpose>;
/** The record of a roll. */
export type Roll = dice.Roll<Purpose>;
/** A roll for `stepTurning`, with its `total` or its `faces`. */
export type KnownRoll = dice.KnownRoll<Purpose>;
