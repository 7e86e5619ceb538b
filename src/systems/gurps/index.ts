import type * as dice from '../../kit/dice/types.js';
import type { Purpose } from './rules/vocabulary.js';

export { randomDice, restoreDice, seededDice } from '../../kit/dice/sources.js';
export { TurningError } from '../../kit/errors.js';
export type { Hex, HexInput } from '../../kit/types.js';
export { attemptTurning, attemptTurningAsync, prepareTurning, stepTurning, turningOdds } from './api.js';
export { arcHexes } from './arc-hexes.js';
export type { Attempt, Cleric, Target } from './inputs.js';
export type {
  Odds,
  Preview,
  SuccessRoll,
  TargetOdds,
  TargetPreview,
  TargetResult,
  TurningResult,
} from './results.js';
export type { Refusal, Status } from './rules/vocabulary.js';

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
