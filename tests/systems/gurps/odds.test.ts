import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { attemptTurning, turningOdds } from '../../../src/systems/gurps/index.js';
import { gurpsAttempts } from '../../support/arbitraries.js';
import { createGurpsAttempt, sumValues } from '../../support/helpers.js';

const THREE_D6 = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1].map((outcomeCount, index) => [
  index + 3,
  outcomeCount / 216,
]);
const ALL_ROLLS = THREE_D6.flatMap(([faith, a]) =>
  THREE_D6.flatMap(([contest, b]) => THREE_D6.map(([will, c]) => [{ faith, contest, will }, a * b * c])),
);

test('the odds equal an enumeration of every faith, contest and will total', async () => {
  await fc.assert(
    fc.property(gurpsAttempts, (attempt) => {
      const enumerated = { all: 0, chance: 0, critical: 0 };
      const targets = attempt.targets.map(({ id }) => ({ id, chance: 0, destroyed: 0, expectedDamage: 0 }));
      for (const [totals, weight] of ALL_ROLLS) {
        const result = attemptTurning(attempt, { roll: ({ purpose }) => totals[purpose] });
        enumerated.all += weight;
        if (result.outcome === 'succeeded') enumerated.chance += weight;
        if (result.check?.critical === 'success') enumerated.critical += weight;
        result.targets.forEach(({ status, damage }, index) => {
          if (status === 'affected' || status === 'destroyed') targets[index].chance += weight;
          if (status === 'destroyed') targets[index].destroyed += weight;
          targets[index].expectedDamage += weight * damage;
        });
      }
      const matchApproximately = (record) =>
        Object.fromEntries(
          Object.entries(record).map(([key, value]) => [
            key,
            key === 'id' ? value : expect.closeTo(value, 11),
          ]),
        );
      expect({ all: 1, ...turningOdds(attempt) }).toMatchObject({
        ...matchApproximately(enumerated),
        expectedAffected: expect.closeTo(sumValues(targets.map(({ chance }) => chance)), 10),
        targets: targets.map(matchApproximately),
      });
    }),
    { numRuns: 30 },
  );
});

test('faith 14 succeeds on 196 rolls of 216, four of them critical', () => {
  const odds = turningOdds(createGurpsAttempt({ cleric: { will: 14 }, targets: [{ inArc: false }] }));
  expect(odds).toStrictEqual({
    chance: 196 / 216,
    critical: 4 / 216,
    expectedAffected: 0,
    targets: [{ id: 't0', chance: 0, destroyed: 0, expectedDamage: 0 }],
  });
});

test('a refused attempt has a chance of 0, and its refusal', () => {
  expect(turningOdds(createGurpsAttempt({ cleric: { hasSymbol: false } }))).toMatchObject({
    refusal: 'no-symbol',
    chance: 0,
    critical: 0,
  });
});
