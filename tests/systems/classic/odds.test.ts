import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { editions, prepareTurning, turningOdds } from '../../../src/systems/classic/index.js';
import { createClassicAttempts, EDITIONS } from '../../support/arbitraries.js';
import { createClassicAttempt, repeatTarget } from '../../support/classic.js';
import { createReferenceModel, enumerateOutcomes } from '../../support/classic-model.js';
import { customMatrixAttempts } from '../../support/custom-matrices.js';
import { createRange, sumValues } from '../../support/helpers.js';

const matchChance = (chance = 0) => (chance === 0 ? 0 : expect.closeTo(chance, 10));

/** Compares `turningOdds` with an enumeration of every outcome of the reference model. */
function expectEnumeratedOdds(attempt) {
  const { preview } = prepareTurning(attempt);
  const model = createReferenceModel({ ...editions[preview.edition], ...attempt.rules }, attempt, preview);
  const countChances = [];
  const targets = attempt.targets.map(({ id }) => ({ id, chance: 0, destroyed: 0 }));
  enumerateOutcomes(model, ({ affected, destroyed }, probability) => {
    countChances[affected.length] = (countChances[affected.length] ?? 0) + probability;
    for (const index of affected) targets[index].chance += probability;
    for (const index of destroyed) targets[index].destroyed += probability;
  });
  expect(turningOdds(attempt)).toMatchObject({
    chance: matchChance(sumValues(countChances.slice(1))),
    expectedAffected: matchChance(sumValues(countChances.map((chance, count) => chance * count))),
    affected: Array.from(countChances, matchChance),
    targets: targets.map(({ id, chance, destroyed }) => ({
      id,
      chance: matchChance(chance),
      destroyed: matchChance(destroyed),
    })),
  });
}

test.each(EDITIONS)('the odds in %s equal an enumeration of every outcome', async (edition) => {
  await fc.assert(fc.property(createClassicAttempts(fc.constant(edition)), expectEnumeratedOdds), {
    numRuns: edition === 'basic-fantasy' ? 20 : 60,
  });
});

test('the odds on a custom matrix equal an enumeration of every outcome', async () => {
  await fc.assert(fc.property(customMatrixAttempts, expectEnumeratedOdds), { numRuns: 400 });
});

test.each([
  [
    'extras of two rows',
    createClassicAttempt('2e', 10, [
      ...repeatTarget(9, 'skeleton'),
      ...repeatTarget(14, 'zombie'),
      'wight',
      'ghost',
    ]),
  ],
  [
    'two counts',
    createClassicAttempt('1e', 14, [...repeatTarget(13, 'skeleton'), 'lich', ...repeatTarget(3, 'banshee')]),
  ],
  [
    'damage',
    createClassicAttempt('bfrpg', 11, [
      { creature: 'skeleton', hitPoints: 50 },
      { creature: 'skeleton', hitPoints: 89 },
      'zombie',
    ]),
  ],
  [
    'bonuses',
    createClassicAttempt('2e', 8, repeatTarget(9, 'skeleton').concat('wraith'), {
      rules: { check: '2d6+3', pool: '1d3+1', extra: '1d2+2' },
    }),
  ],
  [
    'a modifier',
    createClassicAttempt('2e', 3, ['zombie', 'wight'], { modifiers: [{ label: 'holy ground', value: 3 }] }),
  ],
  [
    'a bonus on the damage',
    createClassicAttempt('bfrpg', 11, [{ creature: 'skeleton', hitPoints: 40 }], {
      rules: { damagePerLevel: '1d4+1' },
    }),
  ],
  [
    'a limit of two dice',
    createClassicAttempt('1e', 14, [...repeatTarget(3, 'ghoul'), ...repeatTarget(6, 'banshee')], {
      rules: { limit: '2d3' },
    }),
  ],
  [
    'two pools',
    createClassicAttempt('1e', 8, [
      ...repeatTarget(8, 'skeleton'),
      ...repeatTarget(5, 'zombie'),
      'wraith',
      'banshee',
    ]),
  ],
  [
    'a return to the first pool',
    createClassicAttempt('osric', 8, [
      ...repeatTarget(4, 'skeleton'),
      ...repeatTarget(3, 'zombie'),
      ...repeatTarget(6, { creature: 'skeleton', currentEffect: 'turn' }),
    ]),
  ],
  [
    'damage and no hit points',
    createClassicAttempt('bfrpg', 11, [{ turnedAs: 'skeleton', hitDice: '6+3' }, 'skeleton']),
  ],
  [
    'a ghast among ghouls',
    createClassicAttempt('bfrpg', 5, [{ creature: 'ghast', distance: 1 }, 'ghoul', 'ghoul']),
  ],
])('the odds with %s equal an enumeration of every outcome', (_, attempt) => expectEnumeratedOdds(attempt));

test("a 1st-level priest turns a zombie 40% of the time, as in the Player's Handbook", () => {
  expect(turningOdds(createClassicAttempt('2e', 1, ['zombie']))).toStrictEqual({
    chance: 0.4,
    expectedAffected: 0.4,
    affected: [0.6, 0.4],
    targets: [{ id: 't0', chance: 0.4, destroyed: 0 }],
  });
});

test('what is certain is exactly 1, and a refusal has no chance', () => {
  const { chance, targets } = turningOdds(createClassicAttempt('2e', 14, repeatTarget(30, 'skeleton')));
  expect([chance, targets[3], targets[20].chance]).toEqual([1, { id: 't3', chance: 1, destroyed: 1 }, 0]);
  expect(turningOdds(createClassicAttempt('2e', 1, []))).toStrictEqual({
    chance: 0,
    expectedAffected: 0,
    affected: [1],
    targets: [],
    refusal: 'no-targets',
  });
});

test('the odds hold for the most damage dice allowed', () => {
  const attempt = createClassicAttempt(
    'bfrpg',
    100,
    [3000, 3001].map((hitPoints) => ({ creature: 'skeleton', hitPoints })),
    { rules: { damagePerLevel: '20d2' } },
  );
  const [atLeastTheMean, aboveIt] = turningOdds(attempt).targets.map(({ destroyed }) => destroyed);
  // 2,000 coins are symmetric about their mean, and land on it once in the square root of 1,000 pi.
  expect(atLeastTheMean + aboveIt).toBeCloseTo(1, 10);
  expect(atLeastTheMean - aboveIt).toBeCloseTo(1 / Math.sqrt(1000 * Math.PI), 5);
});

test('the odds are consistent for 1,000 targets on 80 rows, with a d100 check, a d90 pool and d80 extras', () => {
  const rows = createRange(1, 80).map((number) => ({
    name: `row${'x'.repeat(number)}`,
    cells: [number % 2 ? 'X' : number],
  }));
  const marks = { X: { fate: 'destroyed', extra: true } };
  const rules = { levels: [1], rows, marks, check: '1d100', pool: '1d90', extra: '1d80' };
  const targets = createRange(0, 999).map((index) => ({ turnedAs: 1 + (index % 80), hitDice: 1 }));
  const odds = turningOdds(createClassicAttempt('2e', 1, targets, { rules }));
  expect(sumValues(odds.affected)).toBeCloseTo(1, 10);
  expect(sumValues(odds.targets.map(({ chance }) => chance))).toBeCloseTo(odds.expectedAffected, 8);
  // The pool never reaches the 79th row, whose 12th target is affected by an extra roll of 12 or more.
  expect(odds.targets[78 + 11 * 80].chance).toBeCloseTo(69 / 80, 12);
});
