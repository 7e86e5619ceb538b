import { prepare, rollAwaited, rollKnown, rollNow } from '../../kit/dice/drivers.js';
import type { AsyncDice, Dice, KnownRoll, Prepared, Step } from '../../kit/dice/types.js';
import { engine } from './engine.js';
import type { Attempt } from './inputs.js';
import type { Odds, Preview, TurningResult } from './results.js';
import type { Purpose } from './rules/vocabulary.js';

/**
 * Resolves one attempt by the book, with a status for every target.
 *
 * @example
 * const result = attemptTurning(
 *   { edition: 'adnd2e', priest: { level: 7 }, targets: [{ id: 'a', name: 'Wight' }] },
 *   seededDice('crypt'),
 * );
 */
export function attemptTurning(attempt: Attempt, dice: Dice<Purpose>): TurningResult {
  return rollNow(engine, engine.plan(attempt), dice);
}

/**
 * Resolves an attempt with dice that may answer with a promise. Independent rolls are asked for together.
 *
 * @example
 * const result = await attemptTurningAsync(attempt, { roll: ({ count, sides }) => askHost(`${count}d${sides}`) });
 */
export async function attemptTurningAsync(
  attempt: Attempt,
  dice: AsyncDice<Purpose>,
): Promise<TurningResult> {
  return rollAwaited(engine, engine.plan(attempt), dice);
}

/**
 * Given the rolls so far, says which dice come next or gives the result. It replays `result.rolls`.
 *
 * @example
 * const { needs, result } = stepTurning(attempt, [{ purpose: 'check', total: 14 }]);
 */
export function stepTurning(
  attempt: Attempt,
  rolls: readonly KnownRoll<Purpose>[] = [],
): Step<TurningResult> {
  return rollKnown(engine, engine.plan(attempt), rolls);
}

/**
 * Checks an attempt once, to preview it or to roll it many times.
 *
 * @example
 * const { preview, roll } = prepareTurning(attempt);
 */
export function prepareTurning(attempt: Attempt): Prepared<Preview, TurningResult> {
  return prepare(engine, engine.plan(attempt));
}

/**
 * The exact odds of an attempt. They reveal what the targets are, so they are for the GM.
 *
 * @example
 * const { chance, expectedAffected } = turningOdds(attempt);
 */
export function turningOdds(attempt: Attempt): Odds {
  return engine.odds(engine.plan(attempt));
}
