// The interfaces that a rule set implements.

import * as z from 'zod/mini';
import type { Effect } from './constants.js';
import type { Roll, Roller, RollRequest } from './dice/types.js';
import type { EncounterAdapter } from './encounter-adapter.js';
import type { Audience, Card, MessageFormatter } from './messages/card.js';
import type { Outcome, TurningSummary } from './types.js';
import { createEnumSchema, type Schema } from './validation/schemas.js';
import { createValidator } from './validation/validator.js';

/**
 * A rule set's stages. A `Plan` holds everything determined before the dice, and a `RollOutcome` what
 * the dice decided. Only `createPlan` throws on bad input, and no method mutates its arguments.
 */
export interface Engine<
  Plan = unknown,
  RollOutcome = unknown,
  Result = unknown,
  Preview = unknown,
  Odds = unknown,
> {
  createPlan(attempt: unknown): Plan;
  listPossibleRolls(plan: Plan): RollRequest[];
  rollDice(plan: Plan, roller: Roller): RollOutcome;
  buildResult(plan: Plan, rollOutcome: RollOutcome, rolls: Roll[]): Result;
  buildPreview(plan: Plan): Preview;
  computeOdds(plan: Plan): Odds;
}

export interface ValidatedResult {
  readonly outcome: Outcome;
}

/** The part of a rule set that reads its results. It imports none of the tables. */
export interface ResultAdapter<Result extends ValidatedResult = ValidatedResult> {
  /** A result's `system`, and the prefix of the rule set's RPC methods. */
  readonly name: string;
  /** The schemas of an attempt, its priest and a target. */
  readonly inputs: Readonly<Record<'attempt' | 'actor' | 'target', z.ZodMiniObject>>;
  readonly resultSchema: Schema<Result>;
  readonly messages: Readonly<Record<string, string>>;
  buildCard(result: Result, audience: Audience, formatMessage: MessageFormatter<string>): Card;
  summarizeResult(result: Result): TurningSummary;
  readonly encounterAdapter: EncounterAdapter<Result>;
}

/**
 * An RPC method. A type is one of the JSON Schema's definitions, or `string`, `number` or `integer`,
 * written as in TypeScript: `AdndOdds[]`, `string | null`. A parameter's name ends in `?` if it is optional.
 */
export interface Method {
  readonly description: string;
  /** Parameter types by name, in positional order. */
  readonly params: Readonly<Record<string, string>>;
  /** A type, or the types of an object's fields. */
  readonly result: string | Readonly<Record<string, string>>;
  /** Validates its own arguments. */
  readonly call: (...args: never[]) => unknown;
}

/** One value of a unified attempt's `ruleSet`. The classic system has five. */
export interface RuleSetDefinition {
  readonly id: string;
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly effects: readonly Effect[];
  readonly secondsPerRound: number;
  /** Finds a name in the rule set's own creature list, if that is longer than `parseCreature`'s. */
  findCreature?(text: string): string | undefined;
}

/** How a system reads a unified attempt. */
export interface UnifiedMapping<Attempt = unknown, Plan = unknown> {
  /** The schemas of the fields that the system reads. Other rule sets' fields are ignored. */
  readonly shapes: Readonly<Record<'attempt' | 'priest' | 'target', z.core.$ZodShape>>;
  /** Converts an attempt that `shapes` validated to the system's own validated attempt. */
  mapAttempt(attempt: never, ruleSetId: string): Attempt;
  /** The function returned plans `effect`, or the default effect for `null`. */
  createPlanner(attempt: Attempt): (effect: Effect | null) => Plan;
}

/** The validated form of a unified attempt, for a `UnifiedMapping`'s `shapes`. */
export type ValidatedUnifiedAttempt<Shapes extends UnifiedMapping['shapes']> = z.output<
  z.ZodMiniObject<Shapes['attempt']>
> & {
  priest: z.output<z.ZodMiniObject<Shapes['priest']>>;
  targets: z.output<z.ZodMiniObject<Shapes['target']>>[];
};

/** A complete system: an engine, and the rule sets that it plays. */
export interface System extends ResultAdapter {
  readonly engine: Engine;
  readonly ruleSets: readonly RuleSetDefinition[];
  readonly unified: UnifiedMapping;
  /** The schemas of its own methods' parameters, by type name. */
  readonly otherInputs?: Readonly<Record<string, Schema<unknown>>>;
  /** Its RPC methods, besides `attempt`, `preview` and `odds`. */
  readonly methods: Readonly<Record<string, Method>>;
}

/** Creates a function that validates the result at `path`, and finds its rule set's adapter. */
export function createResultValidator(
  adapters: readonly ResultAdapter[],
  path: string,
): (input: unknown) => { adapter: ResultAdapter; result: ValidatedResult } {
  const names = adapters.map(({ name }) => name);
  const validateSystem = createValidator(z.object({ system: createEnumSchema(names) }), path);
  const validators = adapters.map(({ resultSchema }) => createValidator(resultSchema, path));
  return (input) => {
    const index = names.indexOf(validateSystem(input).system);
    return {
      adapter: adapters[index] as ResultAdapter,
      result: validators[index]?.(input) as ValidatedResult,
    };
  };
}
