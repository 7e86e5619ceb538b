// The library has zod compile a schema after 200 uses, so a long-running process runs other code than a short one.
import { expect, test, vi } from 'vitest';
import { createAttempt, createRange, maximumDice } from '../../support/helpers.js';

const compileSpy = vi.hoisted(() => vi.fn());
vi.mock('zod/mini', async (importOriginal) => {
  const zod = await importOriginal();
  return { ...zod, compile: compileSpy.mockImplementation(zod.compile) };
});

const EDGE_VALUES = [
  ...[-101, -100, -1, -0, 0, 0.5, 1, 10, 11, 25, 26, 100, 101, 2 ** 32 + 1, 1e300, Infinity, Number.NaN],
  ...['', 'x'.repeat(200), 'x'.repeat(201), 'X', 'turn', 'other', 'fine'],
  ...[true, false, null, undefined, [1], Object(1), Object('turn')],
];

test.each([
  ['priest', ['level', 'id', 'name', 'power', 'paladin']],
  ['priest', ['levelAdjustment', 'charisma', 'holySymbol', 'unknownKey']],
  ['target', ['id', 'name', 'distance', 'class', 'level']],
  ['target', ['creature', 'kind', 'detected', 'currentEffect', 'hitPoints']],
])('the compiled and the interpreted schema agree on edge values of the %s fields %j', async (part, keys) => {
  vi.resetModules();
  const { attemptTurning } = await import('../../../src/index.js');
  const attempts = keys
    .flatMap((key) => EDGE_VALUES.map((value) => ({ [key]: value })))
    .map((field) => createAttempt(part === 'priest' ? { priest: field } : { targets: [field] }));
  const getResultOrMessage = (attempt) => {
    try {
      return attemptTurning(attempt, maximumDice);
    } catch (error) {
      return error.message;
    }
  };

  compileSpy.mockClear();
  const interpreted = attempts.map(getResultOrMessage);
  expect(compileSpy).not.toHaveBeenCalled();
  for (const _ of createRange(1, 200)) attemptTurning(createAttempt(), maximumDice);
  expect(compileSpy).toHaveBeenCalled();
  expect(attempts.map(getResultOrMessage)).toStrictEqual(interpreted);
});
