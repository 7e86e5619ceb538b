import type * as dice from './core/dice/types.js';
import type { Purpose } from './systems/four-tables/rules/constants.js';
import type { AnyResult } from './systems/registry.js';

export { type DescribeOptions, describeTurning } from './chat/describe.js';
export type { FormatName } from './chat/formats.js';
export { escapeText } from './chat/formats.js';
export { defaultMessages, type MessageKey, type Messages } from './chat/messages.js';
export type { Condition, ConditionName, Ending, Facts } from './core/conditions.js';
export {
  ALIGNMENTS,
  type Alignment,
  EFFECTS,
  type Effect,
  KINDS,
  type Kind,
  type Power,
} from './core/constants.js';
export { randomDice, restoreDice, seededDice } from './core/dice/sources.js';
export type {
  AsyncDice as GenericAsyncDice,
  Dice as GenericDice,
  DiceState,
  KnownRoll as GenericKnownRoll,
  Prepared,
  ResultPurpose,
  Roll as GenericRoll,
  RollAnswer,
  RollRequest as GenericRollRequest,
  SeededDice,
  Step,
} from './core/dice/types.js';
export type { HeldCondition } from './core/encounter-adapter.js';
export { type ErrorCode, type Issue, TurningError } from './core/errors.js';
export type { Audience, SharedKey } from './core/messages/card.js';
export type { CountDistribution } from './core/odds.js';
export type { BasicPriest, BasicTarget, NamedTarget } from './core/participants/types.js';
export { parseAlignment } from './core/stat-block/alignment.js';
export { parseCreature } from './core/stat-block/creature-names.js';
export { parseHitDice } from './core/stat-block/hit-dice.js';
export { parseIntelligence } from './core/stat-block/intelligence.js';
export type { ListedCreature } from './core/stat-block/undead.js';
export type { Duration, TimeUnit } from './core/time.js';
export type {
  Actor,
  ByOutcome,
  Check,
  LabelledModifier,
  Modifier,
  Needs,
  Numeric,
  Optional,
  OtherText,
  Outcome,
  Real,
  TargetSummary,
  TurningSummary,
} from './core/types.js';
export { conditionsAt, nextChangeAt } from './encounter/query.js';
export { emptyEncounter, recordEvent, undoEvent } from './encounter/record.js';
export { getEncounterSnapshot } from './encounter/snapshot.js';

export type * from './encounter/types.js';
export { type WithEncounterOverloads, withEncounter } from './encounter/with-encounter.js';

export {
  attemptTurning,
  attemptTurningAsync,
  prepareTurning,
  stepTurning,
  turningOdds,
  turningOptions,
} from './systems/four-tables/api.js';
export type { Creature } from './systems/four-tables/bestiary.js';
export { requiredRoll } from './systems/four-tables/required-roll.js';
export { type PublishedRules, publishedRules } from './systems/four-tables/rulebook.js';
export type {
  ClassNumeral,
  ClassScale,
  Exclusion,
  PoolRule,
  Purpose,
  TableName,
  WrenchDirection,
} from './systems/four-tables/rules/constants.js';
export {
  HOLY_SYMBOLS,
  type HolySymbol,
  LIGHTS,
  type Light,
  type Refusal,
  type Status,
} from './systems/four-tables/rules/constants.js';
export type { ModifierSource } from './systems/four-tables/rules/modifiers.js';
export type { Band, Cell, Row, Tables } from './systems/four-tables/rules/tables.js';
export type * from './systems/four-tables/types.js';
export type { AnyResult, Attempts, SystemMessageKey } from './systems/registry.js';
export { summarizeTurning } from './unified/summary.js';

/** A synchronous source of rolls, for any rule set. */
export type Dice = dice.Dice<dice.ResultPurpose<AnyResult>>;
/** A source of rolls that may return a promise, for any rule set. */
export type AsyncDice = dice.AsyncDice<dice.ResultPurpose<AnyResult>>;
/** A request to roll dice. */
export type RollRequest = dice.RollRequest<dice.ResultPurpose<AnyResult>>;
/** The record of a roll on the four tables. */
export type Roll = dice.Roll<Purpose>;
/** A roll for `stepTurning`, with its `total` or its `faces`. */
export type KnownRoll = dice.KnownRoll<Purpose>;
