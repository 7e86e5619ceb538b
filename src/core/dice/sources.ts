// Of seedrandom's generators, tychei is the one whose first rolls are uncorrelated for seeds such as
// 1, 2, 3 or 1, 11, 111. It also seeds quickly and has a small state. Changing it changes every seed.
import tychei, { type Generator } from 'seedrandom/lib/tychei.js';
import * as z from 'zod/mini';
import { createTurningError, formatMismatch, formatValue } from '../errors.js';
import { createIntegerSchema, type Schema } from '../validation/schemas.js';
import { assertSupportedVersion, createValidator } from '../validation/validator.js';
import { isIntegerInRange } from './rolls.js';
import type { Dice, DiceState, RollRequest, SeededDice } from './types.js';

const MAX_DICE = 10_000;
const MAX_SIDES = 10_000;

const stateWord = createIntegerSchema(-(2 ** 31), 2 ** 31 - 1);
const diceStateSchema: Schema<DiceState> = z.strictObject({
  version: createIntegerSchema(1, 1) as Schema<1>,
  words: z.tuple([stateWord, stateWord, stateWord, stateWord]),
});
const validateState = createValidator(diceStateSchema, 'state', { code: 'invalid-state' });

/**
 * Creates dice that give the same rolls for the same seed in every JavaScript engine.
 *
 * @param seed - A string or a finite number. `1` and `'1'` are the same seed.
 * @returns Dice whose state can be saved.
 * @throws {TurningError} If `seed` is neither.
 * @example
 * const dice = seededDice('crypt');
 * const saved = JSON.stringify(dice.state());
 */
export function seededDice(seed: string | number): SeededDice {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw createTurningError('seed', formatMismatch(seed, 'a string or a finite number'));
  }
  return createSeededDice(tychei(String(seed), { state: true }));
}

/**
 * Resumes seeded dice from a saved state.
 *
 * @param state - The value returned by `dice.state()`.
 * @returns Dice that continue the saved sequence.
 * @throws {TurningError} `invalid-state` or `newer-version`, if `state` cannot be read.
 */
export function restoreDice(state: DiceState): SeededDice {
  assertSupportedVersion(state, 'state', 1);
  const [a, b, c, d] = validateState(state).words;
  if ((a | b | c | d) === 0) {
    throw createTurningError(
      'state.words',
      'got four zeros; expected at least one nonzero word',
      'invalid-state',
    );
  }
  return createSeededDice(tychei('', { state: { a, b, c, d } }));
}

/**
 * Creates unseeded dice.
 *
 * @returns Dice that use `Math.random`.
 */
export function randomDice(): Dice {
  return { roll: createRollFunction(() => (Math.random() * 2 ** 32) | 0) };
}

function createRollFunction(int32: () => number): SeededDice['roll'] {
  return (request: RollRequest | null | undefined) => {
    if (
      !request ||
      !isIntegerInRange(request.count, 1, MAX_DICE) ||
      !isIntegerInRange(request.sides, 1, MAX_SIDES)
    ) {
      const received = `got count ${formatValue(request?.count)} and sides ${formatValue(request?.sides)}`;
      throw createTurningError(
        'request',
        `${received}; expected count 1 to ${MAX_DICE} and sides 1 to ${MAX_SIDES}`,
      );
    }
    const { count, sides } = request;
    const faces = new Array<number>(count);
    for (let die = 0; die < count; die++) faces[die] = Math.floor(((int32() >>> 0) * sides) / 2 ** 32) + 1;
    return faces;
  };
}

function createSeededDice(generator: Generator): SeededDice {
  return {
    roll: createRollFunction(generator.int32),
    state: () => {
      const { a, b, c, d } = generator.state();
      return { version: 1, words: [a, b, c, d] };
    },
  };
}
