import { expect, test } from 'vitest';
import { describeTurning } from '../../../src/index.js';
import { attemptTurning, turningOdds } from '../../../src/systems/classic/index.js';
import { createClassicAttempt } from '../../support/classic.js';
import { createFixedDice } from '../../support/helpers.js';

// Every target is damaged for 3d40, so that any threshold from 4 to 120 can be tested from both sides.
const RULES = {
  levels: [1],
  rows: [
    { name: 'shambler', hitDice: 1, cells: ['D'] },
    { name: 'wisp', cells: ['D'] },
  ],
  poolUnit: 'creatures',
  damagePerLevel: '1d40',
};
const resolveDamage = (target, damage) =>
  attemptTurning(createClassicAttempt('bfrpg', 3, [target], { rules: RULES }), createFixedDice({ damage }));
const getCondition = (result) => result.targets[0].conditions[0].condition;

test.each([
  [{ hitDice: 1 }, 8],
  [{ hitDice: '1/2' }, 8],
  [{ hitDice: '6+3' }, 51],
  [{ hitDice: '6 + 3** (30hp)' }, 51],
  [{ hitDice: '3+12hp' }, 36],
  [{ hitDice: '2d8+5' }, 21],
  [{ hitDice: '10* (+9)' }, 80],
  [{ level: 4 }, 32],
  [{ level: 4, hitDice: '4+2' }, 34],
  [{ creature: 'zombie' }, 16],
  [{ creature: 'zombie', hitDice: '2+2' }, 18],
  [{ name: 'Wight (4HD)' }, 32],
  [{ hitDice: '6+3', hitPoints: 10 }, 10],
  [{ hitDice: 1, hitPoints: 70 }, 70],
])('%j is destroyed by %i damage, and flees from less', (target, threshold) => {
  const results = [threshold - 1, threshold].map((damage) => resolveDamage(target, damage));
  expect(results.map(getCondition)).toEqual(['fleeing', 'destroyed']);
  expect(results.map(({ targets }) => targets[0].damage)).toEqual([threshold - 1, threshold]);
});

test('a target with neither hit points nor Hit Dice is never destroyed by damage', () => {
  expect(getCondition(resolveDamage({ turnedAs: 'wisp' }, 120))).toBe('fleeing');
});

test("Basic Fantasy's zombie is destroyed by 40 damage, and the odds agree", () => {
  const attempt = createClassicAttempt('bfrpg', 13, ['zombie']);
  expect(getCondition(attemptTurning(attempt, createFixedDice({ damage: 40 })))).toBe('destroyed');
  // 13d8 is below 16 in 1 + 13 + 91 outcomes.
  expect(turningOdds(attempt).targets[0].destroyed).toBeCloseTo(1 - 105 / 8 ** 13, 13);
});

test("only the GM's view says that damage may have destroyed a target, and only if its hit points are unknown", () => {
  const saysMayBeDestroyed = (target, damage, audience) =>
    /may .*destroyed/i.test(describeTurning(resolveDamage(target, damage), { audience }));
  expect([
    saysMayBeDestroyed({ hitDice: 6 }, 47, 'gm'),
    saysMayBeDestroyed({ hitDice: 6 }, 47, 'player'),
    saysMayBeDestroyed({ hitDice: 6 }, 48, 'gm'),
    saysMayBeDestroyed({ hitDice: 6, hitPoints: 48 }, 47, 'gm'),
  ]).toEqual([true, false, false, false]);
});

test('a target that takes no damage is not marked mayBeDestroyed', () => {
  const attempt = createClassicAttempt('bfrpg', 11, [{ turnedAs: 'skeleton', hitDice: 2 }, 'zombie']);
  const { targets } = attemptTurning(attempt, createFixedDice({ pool: 12 }));
  expect(targets.map(({ status, mayBeDestroyed }) => [status, mayBeDestroyed])).toEqual([
    ['affected', true],
    ['affected', undefined],
  ]);
});
