import type * as dice from '../core/dice/types.js';
import type { Purpose } from './api.js';

export { type DescribeOptions, describeTurning } from '../chat/describe.js';
export { escapeText, type FormatName } from '../chat/formats.js';
export { defaultMessages, type MessageKey, type Messages } from '../chat/messages.js';
export type { Effect } from '../core/constants.js';
export { randomDice, restoreDice, seededDice } from '../core/dice/sources.js';
export type { DiceState, Prepared, SeededDice, Step } from '../core/dice/types.js';
export { type ErrorCode, type Issue, TurningError } from '../core/errors.js';
export type { Audience } from '../core/messages/card.js';
export { parseAlignment } from '../core/stat-block/alignment.js';
export { parseHitDice } from '../core/stat-block/hit-dice.js';
export { parseIntelligence } from '../core/stat-block/intelligence.js';
export type { TargetSummary, TurningSummary } from '../core/types.js';
export { conditionsAt, nextChangeAt } from '../encounter/query.js';
export { emptyEncounter, recordEvent, undoEvent } from '../encounter/record.js';
export { getEncounterSnapshot } from '../encounter/snapshot.js';
export type * from '../encounter/types.js';
export type {
  AnyAttemptFields,
  AnyOdds,
  AnyPreview,
  AnyPriestFields,
  AnyResult,
  AnyTargetFields,
  RuleSetId,
} from '../systems/registry.js';
export {
  attemptTurning,
  attemptTurningAsync,
  type Purpose,
  prepareTurning,
  stepTurning,
  turningOdds,
  turningOptions,
} from './api.js';
export { parseCreature, ruleSets } from './rule-sets.js';
export { summarizeTurning } from './summary.js';
export type * from './types.js';

/** A synchronous source of rolls, for any rule set. */
export type Dice = dice.Dice<Purpose>;
/** A source of rolls that may return a promise, for any rule set. */
export type AsyncDice = dice.AsyncDice<Purpose>;
/** A request to roll dice. */
export type RollRequest = dice.RollRequest<Purpose>;
/** The record of a roll. */
export type Roll = dice.Roll<Purpose>;
/** A roll for `stepTurning`, with its `total` or its `faces`. */
export type KnownRoll = dice.KnownRoll<Purpose>;
