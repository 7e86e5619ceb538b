// The methods that take an attempt: each system's, and the unified ones.
import { resolveAttemptFromRolls, resolveAttemptSync } from '../core/dice/drivers.js';
import { restoreDice, seededDice } from '../core/dice/sources.js';
import type { Dice, DiceState, Step } from '../core/dice/types.js';
import { createTurningError, isRecord } from '../core/errors.js';
import type { Method, System } from '../core/system.js';
import type { Numeric } from '../core/types.js';
import { createStringField, parseField } from '../core/validation/fields.js';
import { isAbsent } from '../core/validation/schemas.js';
import { emptyEncounter, recordNewEvent } from '../encounter/record.js';
import type { Encounter } from '../encounter/types.js';
import * as unified from '../unified/api.js';
import type { Attempt } from '../unified/types.js';

/** The two ways to resolve an attempt, as an entry point exports them. */
interface Resolver<Result> {
  attemptTurning(attempt: never, dice: Dice): Result;
  stepTurning(attempt: never, rolls: never): Step<Result, string>;
}

type AttemptResponse<Result> = Step<Result, string> & { dice?: DiceState };

const DICE_PARAMS = { 'seed?': 'string | number', 'dice?': 'DiceState', 'rolls?': 'KnownRoll[]' };
const DICE_RESULT = { 'needs?': 'RollRequest[]', 'dice?': 'DiceState' };
const ATTEMPT_DESCRIPTION = 'Resolves an attempt, from exactly one of `seed`, `dice` and `rolls`.';

/** Converts `adnd.attempt` to `AdndAttempt`. */
export function toPascalCase(name: string): string {
  return name.replace(/(?:^|[.-])(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export function createMethod(
  description: string,
  params: Method['params'],
  result: Method['result'],
  call: Method['call'],
): Method {
  return { description, params, result, call };
}

function isPresent(value: unknown): boolean {
  return value !== undefined && value !== null;
}

function resolveAttempt<Result>(
  resolver: Resolver<Result>,
  ...[attempt, seed, state, rolls]: never[]
): AttemptResponse<Result> {
  const sourceCount = [seed, state, rolls].filter(isPresent).length;
  if (sourceCount !== 1) {
    throw createTurningError('params', `got ${sourceCount} of seed, dice and rolls; expected exactly one`);
  }
  if (isPresent(rolls)) return resolver.stepTurning(attempt as never, rolls as never);
  const dice = isPresent(seed) ? seededDice(seed as never) : restoreDice(state as never);
  return { result: resolver.attemptTurning(attempt as never, dice), dice: dice.state() };
}

function resolveUnifiedAttempt(
  attempt: Attempt,
  seed: never,
  state: never,
  rolls: never,
  eventId: unknown,
): object {
  if (!isPresent(eventId)) return resolveAttempt(unified, attempt as never, seed, state, rolls);
  const id = parseField(createStringField(1), eventId, 'eventId');
  // With an encounter, the attempt is validated for the `at` and the priest's `id` that recording needs.
  const recordedAttempt =
    isRecord(attempt) && isAbsent(attempt.encounter) ? { ...attempt, encounter: emptyEncounter() } : attempt;
  const response = resolveAttempt(unified, recordedAttempt as never, seed, state, rolls);
  const { result } = response;
  const encounter = recordedAttempt.encounter as Encounter;
  const at = attempt.at as Numeric;
  if (result)
    return { ...response, encounter: recordNewEvent(encounter, { id, at, type: 'attempt', result }) };
  // A trial event rejects a used `eventId` before the host rolls for it.
  recordNewEvent(encounter, { id, at, type: 'dismissed', targetId: id });
  return response;
}

function createQueryMethods(
  prefix: string,
  resultPrefix: string,
  getPreview: (attempt: never) => unknown,
  getOdds: (attempt: never) => unknown,
): Record<string, Method> {
  const params = { attempt: `${toPascalCase(prefix)}Attempt` };
  return {
    [`${prefix}.preview`]: createMethod(
      'Everything that is determined before the dice.',
      params,
      `${resultPrefix}Preview`,
      getPreview,
    ),
    [`${prefix}.odds`]: createMethod('The exact odds of an attempt.', params, `${resultPrefix}Odds`, getOdds),
  };
}

export function createSystemMethods({ name, engine, methods }: System): Record<string, Method> {
  const typePrefix = toPascalCase(name);
  const resolver: Resolver<unknown> = {
    attemptTurning: (attempt, dice) => resolveAttemptSync(engine, engine.createPlan(attempt), dice),
    stepTurning: (attempt, rolls) => resolveAttemptFromRolls(engine, engine.createPlan(attempt), rolls),
  };
  return {
    [`${name}.attempt`]: createMethod(
      ATTEMPT_DESCRIPTION,
      { attempt: `${typePrefix}Attempt`, ...DICE_PARAMS },
      { 'result?': `${typePrefix}Result`, ...DICE_RESULT },
      (...args) => resolveAttempt(resolver, ...args),
    ),
    ...createQueryMethods(
      name,
      typePrefix,
      (attempt) => engine.buildPreview(engine.createPlan(attempt)),
      (attempt) => engine.computeOdds(engine.createPlan(attempt)),
    ),
    ...methods,
  };
}

export const UNIFIED_METHODS: Readonly<Record<string, Method>> = {
  'unified.attempt': createMethod(
    `${ATTEMPT_DESCRIPTION} With \`eventId\`, it also records the result.`,
    { attempt: 'UnifiedAttempt', ...DICE_PARAMS, 'eventId?': 'string' },
    { 'result?': 'AnyResult', ...DICE_RESULT, 'encounter?': 'Encounter' },
    resolveUnifiedAttempt,
  ),
  ...createQueryMethods(
    'unified',
    'Any',
    (attempt) => unified.prepareTurning(attempt).preview,
    unified.turningOdds,
  ),
  'unified.options': createMethod(
    "The odds of each of the rule set's effects.",
    { attempt: 'UnifiedAttempt' },
    'AnyOdds[]',
    unified.turningOptions,
  ),
};
