import { describe, expect, test } from 'vitest';
import { describeTurning } from '../../../src/index.js';
import { attemptTurning, editions, stepTurning } from '../../../src/systems/classic/index.js';
import { createClassicAttempt, repeatTarget, resolveClassicAttempt } from '../../support/classic.js';
import { captureError, createFixedDice, createRange, formatRequest } from '../../support/helpers.js';

const getAffectedIndexes = ({ targets }) =>
  targets.flatMap(({ status }, index) => (status === 'affected' ? [index] : []));
const getNeeds = (attempt, rolls) => stepTurning(attempt, rolls).needs.map(formatRequest);

// At 8th level in 1st edition, skeletons are D* (1d6+6) and zombies are D (1d12).
const mixedAttempt = createClassicAttempt('1e', 8, [
  ...repeatTarget(3, 'skeleton'),
  ...repeatTarget(6, 'zombie'),
]);
const check = { purpose: 'check', total: 1 };

describe('a pool for each formula', () => {
  test('a check that also beats a wraith destroys as many skeletons, and rolls no other pool', () => {
    const attempt = createClassicAttempt('1e', 8, [...repeatTarget(12, 'skeleton'), 'wraith']);
    for (const total of createRange(1, 20)) {
      const result = resolveClassicAttempt(attempt, { check: total, pool: 2 });
      expect(getAffectedIndexes(result)).toEqual(createRange(0, 7));
      expect(result.pool).toEqual({ roll: 2, size: 8, spent: 8 });
      expect(result).not.toHaveProperty('furtherPools');
      expect(result.targets[12].status).toBe(total >= 4 ? 'pool-exhausted' : 'roll-too-low');
    }
  });

  test.each([
    [2, 3],
    [3, 3],
    [4, 4],
    [5, 5],
    [12, 9],
  ])('with 3 skeletons and 6 zombies, a second pool of %i affects %i in all', (secondPool, affectedCount) => {
    const result = resolveClassicAttempt(mixedAttempt, { check: 1, pool: 1, t3: secondPool });
    expect(getAffectedIndexes(result)).toEqual(createRange(0, affectedCount - 1));
    expect(result.rolls.map(formatRequest)).toEqual(['check 1d20', 'pool 1d6', 'pool 1d12 t3']);
    expect(result.pool).toMatchObject({ roll: 1, size: 7 });
    expect(result.furtherPools).toMatchObject([{ roll: secondPool, size: secondPool, targetId: 't3' }]);
  });

  test('the second pool is rolled when the first is exactly spent, but not when it is exceeded', () => {
    const resolveGroup = (skeletonCount, totals) =>
      resolveClassicAttempt(
        createClassicAttempt('1e', 8, [...repeatTarget(skeletonCount, 'skeleton'), 'zombie']),
        totals,
      );
    expect(getAffectedIndexes(resolveGroup(7, { check: 1, pool: 1, t7: 8 }))).toHaveLength(8);
    expect(getAffectedIndexes(resolveGroup(8, { check: 1, pool: 1 }))).toHaveLength(7);
  });

  test('a formula is rolled once, even if allocation returns to it', () => {
    const targets = [{ creature: 'skeleton', currentEffect: 'turn' }, 'skeleton', 'zombie', 'ghoul'];
    const result = resolveClassicAttempt(createClassicAttempt('1e', 8, targets), {
      check: 1,
      pool: 1,
      t2: 3,
    });
    expect(getAffectedIndexes(result)).toEqual([0, 1, 2, 3]);
  });

  test("a mark's pool that equals the edition's is the same formula", () => {
    const rules = { marks: { ...editions.adnd1e.marks, 'D*': { fate: 'destroyed', pool: '1d12+0' } } };
    const result = resolveClassicAttempt({ ...mixedAttempt, rules }, { check: 1, pool: 5 });
    expect(getAffectedIndexes(result)).toHaveLength(5);
  });

  test('formulas that differ only in their bonus are rolled separately, and replayed', () => {
    const attempt = { ...mixedAttempt, rules: { pool: '1d6' } };
    const result = resolveClassicAttempt(attempt, { check: 1, pool: 1, t3: 4 });
    expect(getAffectedIndexes(result)).toHaveLength(4);
    expect(stepTurning(attempt, result.rolls.toReversed())).toStrictEqual({ result });
  });

  test('a further pool comes after pool and limit, and before extra', () => {
    const marks = { ...editions.adnd1e.marks, D: { fate: 'destroyed', extra: true } };
    const attempt = createClassicAttempt('1e', 8, ['banshee', ...repeatTarget(3, 'zombie'), 'skeleton'], {
      rules: { marks, extra: '1d4' },
    });
    const rolls = [{ purpose: 'check', total: 20 }];
    expect(getNeeds(attempt, rolls)).toEqual(['pool 1d6', 'limit 1d2']);
    rolls.push({ purpose: 'pool', total: 1 }, { purpose: 'limit', total: 1 });
    expect(getNeeds(attempt, rolls)).toEqual(['pool 1d12 t1']);
    rolls.push({ purpose: 'pool', targetId: 't1', total: 2 });
    expect(getNeeds(attempt, rolls)).toEqual(['extra 1d4']);
  });

  test("the GM's view shows a further pool, and the player's does not", () => {
    const [eleven, twelve] = [11, 12].map((t3) =>
      resolveClassicAttempt(mixedAttempt, { check: 1, pool: 1, t3 }),
    );
    expect(describeTurning(eleven, { audience: 'gm' })).toMatch(/pool.*\b11\b/i);
    expect(describeTurning(twelve, { audience: 'gm' })).toMatch(/pool.*\b12\b/i);
    expect(describeTurning(eleven)).toBe(describeTurning(twelve));
  });

  test.each([
    [{ purpose: 'pool', targetId: 't3', total: 13 }],
    [{ purpose: 'pool', targetId: 'nobody', total: 3 }],
    [{ purpose: 'pool', total: 2 }],
  ])('stepTurning rejects %j after the first pool', (roll) => {
    const rolls = [check, { purpose: 'pool', total: 1 }, roll];
    expect(captureError(() => stepTurning(mixedAttempt, rolls)).code).toBe('invalid-roll');
  });
});

describe('a roll record that 0.2.0 stored, with one pool on the dice of the highest row', () => {
  const storedRolls = [
    { ...check, count: 1, sides: 20 },
    { purpose: 'pool', count: 1, sides: 12, total: 5 },
  ];

  test('is used for the formula that it matches, and the other formula is requested', () => {
    expect(getNeeds(mixedAttempt, storedRolls)).toEqual(['pool 1d6']);
    const { result } = stepTurning(mixedAttempt, [
      ...storedRolls,
      { purpose: 'pool', count: 1, sides: 6, total: 1 },
    ]);
    expect(getAffectedIndexes(result)).toHaveLength(5);
  });

  test('is completed by a bare total for the request in needs', () => {
    const { result } = stepTurning(mixedAttempt, [...storedRolls, { purpose: 'pool', total: 1 }]);
    expect(getAffectedIndexes(result)).toHaveLength(5);
  });

  test('is ignored if allocation does not reach its formula', () => {
    const attempt = createClassicAttempt('1e', 8, [...repeatTarget(12, 'skeleton'), 'zombie']);
    const { result } = stepTurning(attempt, [
      ...storedRolls,
      { purpose: 'pool', count: 1, sides: 6, total: 2 },
    ]);
    expect(getAffectedIndexes(result)).toHaveLength(8);
  });
});

describe('allocation order', () => {
  /** The target indexes in the order in which a growing pool affects them. */
  function getAllocationOrder(edition, targets, rules = {}) {
    const attempt = createClassicAttempt(edition, 6, targets, {
      rules: { pool: '1d20', poolUnit: 'creatures', ...rules },
    });
    const resolvePool = (pool) => attemptTurning(attempt, createFixedDice({ check: 20, pool }));
    return [
      ...new Set(createRange(1, targets.length).flatMap((pool) => getAffectedIndexes(resolvePool(pool)))),
    ];
  }
  const targets = [
    { turnedAs: 'ghoul', hitDice: 2, distance: 1 },
    { turnedAs: 'zombie', hitDice: 3, distance: 2 },
    { turnedAs: 'zombie', hitDice: 2 },
    { turnedAs: 'zombie', hitDice: 2, distance: 9 },
    { turnedAs: 'zombie', hitDice: 2, distance: 9 },
    { turnedAs: 'wight', hitDice: 1, distance: 8 },
  ];

  test('is by Hit Dice and then row, or by row and then Hit Dice; then by distance and input index', () => {
    expect(getAllocationOrder('2e', targets)).toEqual([5, 3, 4, 2, 0, 1]);
    expect(getAllocationOrder('1e', targets)).toEqual([3, 4, 2, 1, 0, 5]);
  });

  test("Basic Fantasy's ghast follows the others of its row and Hit Dice, whatever its distance", () => {
    const group = [
      { name: 'Ghast', distance: 1 },
      { creature: 'ghast', distance: 0 },
      { creature: 'ghoul' },
      { creature: 'ghoul', hitDice: 3, distance: 0 },
      { creature: 'ghoul', currentEffect: 'turn', distance: 0 },
      { creature: 'sea ghast', distance: 50 },
    ];
    expect(getAllocationOrder('bfrpg', group)).toEqual([5, 2, 1, 0, 3, 4]);
  });

  test('only that ghast has sortLast, and a house rule may set or clear it', () => {
    const listed = Object.entries(editions).flatMap(([id, { creatures }]) =>
      creatures.filter(({ sortLast }) => sortLast).map(({ name }) => `${id} ${name}`),
    );
    expect(listed).toEqual(['basic-fantasy ghast']);
    const creatures = [{ name: 'lacedon', sortLast: true }];
    expect(getAllocationOrder('2e', ['lacedon', 'ghoul'])).toEqual([0, 1]);
    expect(getAllocationOrder('2e', ['lacedon', 'ghoul'], { creatures })).toEqual([1, 0]);
    for (const [change, expected] of [
      [{ sortLast: false }, [0, 1]],
      [{ resistance: -1 }, [1, 0]],
    ])
      expect(
        getAllocationOrder('bfrpg', ['ghast', 'ghoul'], { creatures: [{ name: 'ghast', ...change }] }),
      ).toEqual(expected);
  });
});
