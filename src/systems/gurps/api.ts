import {
  prepareAttempt,
  resolveAttemptAsync,
  resolveAttemptFromRolls,
  resolveAttemptSync,
} from '../../core/dice/drivers.js';
import type { AsyncDice, Dice, KnownRoll, Prepared, Step } from '../../core/dice/types.js';
import type { Hex, HexInput } from '../../core/types.js';
import { hexSchema } from '../../core/validation/schemas.js';
import { createValidator } from '../../core/validation/validator.js';
import { assertValidFacing, engine } from './engine.js';
import { listArcHexes } from './rules/arc.js';
import type { Purpose } from './rules/constants.js';
import type { Attempt, Odds, Preview, TurningResult } from './types.js';

/**
 * Resolves one attempt under the GURPS rule, with a status for every target.
 *
 * @param attempt - The cleric and the targets.
 * @param dice - Synchronous dice, such as `seededDice(seed)`.
 * @returns The result, which is for the GM.
 * @throws {TurningError} If `attempt` is invalid, before any roll, or if `dice` returns an impossible roll.
 * @example
 * const result = attemptTurning(
 *   { cleric: { will: 12 }, targets: [{ id: 'a', will: 8, inArc: true }] },
 *   seededDice('crypt'),
 * );
 */
export function attemptTurning(attempt: Attempt, dice: Dice<Purpose>): TurningResult {
  return resolveAttemptSync(engine, engine.createPlan(attempt), dice);
}

/**
 * Resolves an attempt with dice that may return a promise. Independent rolls are requested concurrently.
 *
 * @param attempt - The cleric and the targets.
 * @param dice - Synchronous or asynchronous dice.
 * @returns A promise of the result.
 * @throws {TurningError} As `attemptTurning`, by rejecting the promise.
 * @example
 * const result = await attemptTurningAsync(attempt, { roll: ({ count, sides }) => askHost(`${count}d${sides}`) });
 */
export async function attemptTurningAsync(
  attempt: Attempt,
  dice: AsyncDice<Purpose>,
): Promise<TurningResult> {
  return resolveAttemptAsync(engine, engine.createPlan(attempt), dice);
}

/**
 * Resolves an attempt from known rolls, for physical dice or a replay of `result.rolls`.
 *
 * @param attempt - The cleric and the targets.
 * @param rolls - The rolls made so far, in any order.
 * @returns `{ needs }` with the next requests, or `{ result }`.
 * @throws {TurningError} If `attempt` is invalid, or a roll is impossible, repeated or of an unknown purpose.
 * @example
 * const { needs, result } = stepTurning(attempt, [{ purpose: 'faith', total: 14 }]);
 */
export function stepTurning(
  attempt: Attempt,
  rolls: readonly KnownRoll<Purpose>[] = [],
): Step<TurningResult> {
  return resolveAttemptFromRolls(engine, engine.createPlan(attempt), rolls);
}

/**
 * Validates an attempt once, to preview it or to roll it many times.
 *
 * @param attempt - The cleric and the targets.
 * @returns The `preview`, and a `roll` function.
 * @throws {TurningError} If `attempt` is invalid.
 * @example
 * const { preview, roll } = prepareTurning(attempt);
 */
export function prepareTurning(attempt: Attempt): Prepared<Preview, TurningResult> {
  return prepareAttempt(engine, engine.createPlan(attempt));
}

/**
 * Computes the exact odds of an attempt.
 *
 * @param attempt - The cleric and the targets.
 * @returns The odds. They reveal what the targets are, so they are for the GM.
 * @throws {TurningError} If `attempt` is invalid.
 * @example
 * const { chance, targets } = turningOdds(attempt);
 */
export function turningOdds(attempt: Attempt): Odds {
  return engine.computeOdds(engine.createPlan(attempt));
}

const validatePosition = createValidator(hexSchema, 'position');
const validateFacing = createValidator(hexSchema, 'facing');

/**
 * Lists the hexes that an attempt reaches.
 *
 * @param position - The cleric's hex.
 * @param facing - The offset from `position` to the adjacent hex that the cleric faces.
 * @returns The 15 hexes of the arc, nearest first.
 * @throws {TurningError} If an argument is not a hex, or `facing` is not one step.
 * @example
 * arcHexes({ q: 0, r: 0 }, { q: 0, r: -1 });
 */
export function arcHexes(position: HexInput, facing: HexInput): Hex[] {
  const facingOffset = validateFacing(facing);
  assertValidFacing(facingOffset, 'facing');
  return listArcHexes(validatePosition(position), facingOffset);
}
