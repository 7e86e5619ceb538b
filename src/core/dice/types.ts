import type { Numeric, Optional } from '../types.js';

/** A request to roll dice. */
export interface RollRequest<Purpose extends string = string> {
  /** What the dice decide. */
  purpose: Purpose;
  /** The number of dice. */
  count: number;
  /** The number of sides per die. */
  sides: number;
  /** The target that the roll belongs to, if any. */
  targetId?: string;
}

/** The total of the dice, without modifiers, or each die's face. */
export type RollAnswer = number | readonly number[];

/** A synchronous source of rolls. */
export interface Dice<Purpose extends string = string> {
  /** Returns the total of the dice, without modifiers, or each die's face. */
  roll(request: RollRequest<Purpose>): RollAnswer;
}

/** A source of rolls that may return a promise. */
export interface AsyncDice<Purpose extends string = string> {
  /** Returns or resolves to the total of the dice, without modifiers, or each die's face. */
  roll(request: RollRequest<Purpose>): RollAnswer | PromiseLike<RollAnswer>;
}

/** The state of seeded dice, as JSON. */
export interface DiceState {
  /** The format's version. */
  version: 1;
  /** The generator's state. */
  words: [number, number, number, number];
}

/** Dice that can be saved and restored. */
export interface SeededDice extends Dice {
  /** Returns each die's face. */
  roll(request: RollRequest): number[];
  /** Returns a state for `restoreDice`. */
  state(): DiceState;
}

/** The record of a roll. */
export interface Roll<Purpose extends string = string> extends RollRequest<Purpose> {
  /** The sum of the dice, without modifiers. */
  total: number;
  /** Present if the dice returned faces. */
  faces?: number[];
}

/** A roll for `stepTurning`, with its `total` or its `faces`. A result's `rolls` are accepted. */
export interface KnownRoll<Purpose extends string = string> {
  /** What the dice decide. */
  purpose: Purpose;
  /** The target that the roll belongs to, if any. */
  targetId?: Optional<string>;
  /** The sum of the dice, without modifiers. */
  total?: Optional<Numeric>;
  /** Each die's face. */
  faces?: Optional<readonly Numeric[]>;
  /** If given, it must equal the request's `count`. */
  count?: Optional<Numeric>;
  /** If given, it must equal the request's `sides`. */
  sides?: Optional<Numeric>;
}

/** The dice to roll next, or the finished result. */
export type Step<Result, Purpose extends string = ResultPurpose<Result>> =
  { needs: RollRequest<Purpose>[]; result?: never } | { result: Result; needs?: never };

/** The purposes of the rolls in a `Result`. */
export type ResultPurpose<Result> = Result extends { rolls: Roll<infer Purpose>[] } ? Purpose : string;

/** An attempt that was validated once, and can be rolled any number of times. */
export interface Prepared<Preview, Result> {
  /** Everything that is determined before the dice. */
  preview: Preview;
  /** Rolls the attempt, and returns a new result. */
  roll(dice: Dice<ResultPurpose<Result>>): Result;
}

/** The engine's interface to the dice. Each driver implements it. */
export interface Roller<Purpose extends string = string> {
  rollTotal(request: RollRequest<Purpose>): number;
  /** Ends a batch: later requests depend on the earlier totals, so they are never issued together. */
  endBatch(): void;
}
