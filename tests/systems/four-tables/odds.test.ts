import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { attemptTurning, turningOdds, turningOptions } from '../../../src/index.js';
import { EFFECTS, fourTablesAttempts } from '../../support/arbitraries.js';
import { createAttempt, createRange, readFixture, sumValues } from '../../support/helpers.js';

const parseFraction = (text) =>
  text
    .split('/')
    .map(Number)
    .reduce((numerator, denominator) => numerator / denominator);

function expectClose(actual, expected) {
  for (const index of createRange(0, Math.max(actual.length, expected.length))) {
    expect(Math.abs((actual[index] ?? 0) - (expected[index] ?? 0))).toBeLessThan(1e-12);
  }
}

const computeBinomial = (n, k) => (k === 0 ? 1n : (computeBinomial(n - 1, k - 1) * BigInt(n)) / BigInt(k));

/** By inclusion and exclusion, which the library does not use. */
function computeD4Chance(count, total) {
  const terms = createRange(0, Math.floor((total - count) / 4)).map(
    (k) => (-1n) ** BigInt(k) * computeBinomial(count, k) * computeBinomial(total - 4 * k - 1, count - 1),
  );
  return Number(terms.reduce((a, b) => a + b)) / 4 ** count;
}

test.each(readFixture('exact-odds').cases)(
  'case %# matches an independent dice library',
  ({ attempt, affected }) => {
    expectClose(turningOdds(attempt).affected, affected.map(parseFraction));
  },
);

test('the odds equal an enumeration of every check and pool total', async () => {
  await fc.assert(
    fc.property(fourTablesAttempts, (attempt) => {
      const { turningLevel } = attemptTurning(attempt, { roll: ({ count }) => count });
      const count = attempt.rules?.pool === 'multiplied' ? 1 : Math.max(turningLevel, 1);
      const affected = createRange(0, attempt.targets.length).map(() => 0);
      const targetChances = attempt.targets.map(() => 0);
      for (const pool of createRange(count, 4 * count)) {
        const chance = computeD4Chance(count, pool) / 20;
        for (const check of createRange(1, 20)) {
          const { targets } = attemptTurning(attempt, {
            roll: ({ purpose }) => ({ check, pool })[purpose] ?? 1,
          });
          const affectedIndexes = targets.flatMap(({ status }, index) =>
            status === 'affected' ? [index] : [],
          );
          affected[affectedIndexes.length] += chance;
          for (const index of affectedIndexes) targetChances[index] += chance;
        }
      }
      const odds = turningOdds(attempt);
      expectClose(odds.affected, affected);
      expectClose(
        odds.targets.map(({ chance }) => chance),
        targetChances,
      );
      expectClose(
        [odds.chance, odds.expectedAffected, sumValues(odds.affected)],
        [1 - affected[0], sumValues(targetChances), 1],
      );
      expect(odds.affected.at(-1)).toBeGreaterThan(0);
    }),
    { numRuns: 150 },
  );
});

test('at level 100 a certain outcome is exactly 1, an impossible one exactly 0, and the rest are between', () => {
  const odds = turningOdds(
    createAttempt({ priest: { level: 100 }, targets: createRange(1, 500).map(() => ({})) }),
  );
  const chances = odds.targets.map(({ chance }) => chance);
  expect(odds.chance).toBe(1);
  expect(new Set(chances.slice(0, 100))).toEqual(new Set([1]));
  expect(new Set([...chances.slice(400), ...odds.affected.slice(0, 100)])).toEqual(new Set([0]));
  expect(chances[399] * 4 ** 100).toBeCloseTo(1, 9);
  expect([...chances, ...odds.affected].every((chance) => chance >= 0 && chance <= 1)).toBe(true);
  expect(odds.expectedAffected).toBeCloseTo(250, 9);
});

test('options give the odds of all seven effects, with any refusal', () => {
  const { effect, ...attempt } = createAttempt({
    priest: { level: 3 },
    previous: [{ effect: 'repel', succeeded: false }],
  });
  const options = turningOptions(attempt);
  expect(options).toStrictEqual(
    EFFECTS.map((targetChances) => turningOdds({ ...attempt, effect: targetChances })),
  );
  expect(options.map(({ refusal, chance }) => refusal ?? chance)).toEqual([
    'already-tried',
    0.7,
    0,
    0.65,
    0,
    'level-too-low',
    'level-too-low',
  ]);
  expect(options[0]).toStrictEqual({
    effect: 'repel',
    refusal: 'already-tried',
    chance: 0,
    expectedAffected: 0,
    affected: [1],
    targets: [{ id: 't0', chance: 0 }],
  });
  expect(options[1]).not.toHaveProperty('refusal');
});

test.each([null, 10])(
  'identical targets at distance %s are allocated in input order on every check',
  (distance) => {
    // The largest pool, 28, covers two identical targets only when a check of 7 or less excludes class VI.
    const identical = { class: 1, level: 10, distance };
    const cheaper = { class: 6, level: 9 };
    const { targets } = turningOdds(
      createAttempt({ targets: [identical, identical, identical, identical, cheaper, cheaper] }),
    );
    const twentyOrMore = sumValues(createRange(20, 28).map((pool) => computeD4Chance(7, pool)));
    expectClose(
      targets.slice(1, 4).map(({ chance }) => chance),
      [(7 / 20) * twentyOrMore, 0, 0],
    );
  },
);

test('the options are the odds of each effect alone', async () => {
  await fc.assert(
    fc.property(fourTablesAttempts, (attempt) => {
      expect(turningOptions(attempt)).toStrictEqual(
        EFFECTS.map((effect) => turningOdds({ ...attempt, effect })),
      );
    }),
  );
});
