import {
  prepareAttempt,
  resolveAttemptAsync,
  resolveAttemptFromRolls,
  resolveAttemptSync,
} from '../core/dice/drivers.js';
import type { AsyncDice, Dice, KnownRoll, Prepared, ResultPurpose, Step } from '../core/dice/types.js';
import type { AnyOdds, AnyPreview, AnyResult } from '../systems/registry.js';
import { createUnifiedPlanner } from './plan.js';
import type { Attempt } from './types.js';

/** The purpose of a roll, under any rule set. */
export type Purpose = ResultPurpose<AnyResult>;

/**
 * Resolves one attempt under the rule set that it names.
 *
 * @param attempt - The rule set, the priest and the targets, and optionally the encounter.
 * @param dice - Synchronous dice, such as `seededDice(seed)`.
 * @returns The rule set's own result, which is for the GM. It narrows on `system`.
 * @throws {TurningError} If `attempt` is invalid, before any roll, or if `dice` returns an impossible roll.
 * @example
 * const result = attemptTurning({ ruleSet: 'bx', priest: { level: 3 }, targets, encounter, at: now }, dice);
 */
export function attemptTurning(attempt: Attempt, dice: Dice<Purpose>): AnyResult {
  const { engine, createPlan } = createUnifiedPlanner(attempt);
  return resolveAttemptSync(engine, createPlan(), dice);
}

/**
 * Resolves an attempt with dice that may return a promise. Independent rolls are requested concurrently.
 *
 * @param attempt - The rule set, the priest and the targets, and optionally the encounter.
 * @param dice - Synchronous or asynchronous dice.
 * @returns A promise of the rule set's own result.
 * @throws {TurningError} As `attemptTurning`, by rejecting the promise.
 * @example
 * const result = await attemptTurningAsync(attempt, { roll: ({ count, sides }) => askHost(`${count}d${sides}`) });
 */
export async function attemptTurningAsync(attempt: Attempt, dice: AsyncDice<Purpose>): Promise<AnyResult> {
  const { engine, createPlan } = createUnifiedPlanner(attempt);
  return resolveAttemptAsync(engine, createPlan(), dice);
}

/**
 * Resolves an attempt from known rolls, for physical dice or a replay of `result.rolls`.
 *
 * @param attempt - The rule set, the priest and the targets, and optionally the encounter.
 * @param rolls - The rolls made so far, in any order.
 * @returns `{ needs }` with the next requests, or `{ result }`.
 * @throws {TurningError} If `attempt` is invalid, or a roll is impossible, repeated or of an unknown purpose.
 * @example
 * const { needs, result } = stepTurning(attempt, [{ purpose: 'check', total: 14 }]);
 */
export function stepTurning(attempt: Attempt, rolls: readonly KnownRoll<Purpose>[] = []): Step<AnyResult> {
  const { engine, createPlan } = createUnifiedPlanner(attempt);
  return resolveAttemptFromRolls(engine, createPlan(), rolls);
}

/**
 * Validates an attempt once, to preview it or to roll it many times.
 *
 * @param attempt - The rule set, the priest and the targets, and optionally the encounter.
 * @returns The rule set's own `preview`, and a `roll` function.
 * @throws {TurningError} If `attempt` is invalid.
 * @example
 * const { preview, roll } = prepareTurning(attempt);
 */
export function prepareTurning(attempt: Attempt): Prepared<AnyPreview, AnyResult> {
  const { engine, createPlan } = createUnifiedPlanner(attempt);
  return prepareAttempt(engine, createPlan());
}

/**
 * Computes the exact odds of an attempt.
 *
 * @param attempt - The rule set, the priest and the targets, and optionally the encounter.
 * @returns The rule set's own odds. They reveal what the targets are, so they are for the GM.
 * @throws {TurningError} If `attempt` is invalid.
 * @example
 * const { chance, expectedAffected } = turningOdds(attempt);
 */
export function turningOdds(attempt: Attempt): AnyOdds {
  const { engine, createPlan } = createUnifiedPlanner(attempt);
  return engine.computeOdds(createPlan());
}

/**
 * Computes the odds of each effect that the rule set has.
 *
 * @param attempt - The rule set, the priest and the targets, and optionally the encounter.
 * @returns The odds in the order of the rule set's `effects`, with a `refusal` on any that would be refused.
 * @throws {TurningError} If `attempt` is invalid.
 * @example
 * const usable = turningOptions(attempt).filter(({ expectedAffected }) => expectedAffected > 0);
 */
export function turningOptions(attempt: Attempt): AnyOdds[] {
  const { ruleSet, engine, createPlan } = createUnifiedPlanner(attempt);
  return ruleSet.effects.map((effect) => engine.computeOdds(createPlan(effect)));
}
