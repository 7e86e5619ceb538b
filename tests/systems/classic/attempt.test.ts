import { describe, expect, test } from 'vitest';
import { attemptTurning, editions } from '../../../src/systems/classic/index.js';
import { createClassicAttempt, repeatTarget, resolveClassicAttempt } from '../../support/classic.js';
import { forbiddenDice, maximumDice } from '../../support/helpers.js';

const createEvilPriest = (level) => ({ level, alignment: 'LE' });

test('a result explains the whole attempt', () => {
  const attempt = createClassicAttempt(
    '1e',
    { level: 8, name: 'Aldo' },
    [{ name: 'Skeleton 1' }, { creature: 'lich', resistance: 2 }],
    { modifiers: [{ label: 'holy ground', value: 1 }] },
  );
  expect(resolveClassicAttempt(attempt, { check: 19, pool: 3 })).toStrictEqual({
    system: 'classic',
    edition: 'adnd1e',
    outcome: 'succeeded',
    priest: { id: 'ann', name: 'Aldo' },
    power: 'turn',
    turningLevel: 8,
    modifier: 1,
    modifiers: [{ source: 'gm', label: 'holy ground', value: 1 }],
    check: { roll: 19, total: 20 },
    pool: { roll: 3, size: 9, spent: 1 },
    limit: null,
    extra: null,
    retryAfter: 0,
    targets: [
      {
        id: 't0',
        name: 'Skeleton 1',
        creature: 'skeleton',
        detected: true,
        row: 'skeleton',
        rowBy: 'creature',
        hitDice: 1,
        cell: 'D*',
        needs: 'automatic',
        status: 'affected',
        damage: 0,
        conditions: [{ condition: 'destroyed', startsAfter: 0, until: 'forever', duration: null, facts: {} }],
      },
      {
        id: 't1',
        name: null,
        creature: 'lich',
        detected: true,
        row: 'lich',
        rowBy: 'creature',
        hitDice: 11,
        cell: 19,
        needs: 21,
        status: 'roll-too-low',
        damage: 0,
        conditions: [],
      },
    ],
    rolls: [
      { purpose: 'check', count: 1, sides: 20, total: 19 },
      { purpose: 'pool', count: 1, sides: 6, total: 3 },
    ],
  });
});

test('a refusal rolls nothing, and has no retryAfter', () => {
  const result = attemptTurning(
    createClassicAttempt('bx', 1, ['skeleton'], { alreadyTried: true }),
    forbiddenDice,
  );
  expect(result).toMatchObject({
    outcome: 'refused',
    refusal: 'already-tried',
    check: null,
    retryAfter: null,
    targets: [{ status: 'not-attempted' }],
  });
});

describe('extras', () => {
  const largeGroup = [
    ...repeatTarget(6, 'skeleton'),
    ...repeatTarget(6, 'zombie'),
    ...repeatTarget(3, 'ghoul'),
  ];
  const formatAffectedRows = (result) =>
    result.targets
      .filter(({ status }) => status === 'affected')
      .map(({ row }) => row[0])
      .join('');

  test('are counted separately for each starred row', () => {
    expect(
      formatAffectedRows(
        resolveClassicAttempt(createClassicAttempt('2e', 9, largeGroup), { check: 1, pool: 2, extra: 3 }),
      ),
    ).toBe('ssssszzz');
  });

  test('are not rolled for a controlling priest, when none is left over, or when switched off', () => {
    expect(
      formatAffectedRows(
        resolveClassicAttempt(createClassicAttempt('2e', createEvilPriest(9), largeGroup), {
          check: 1,
          pool: 2,
        }),
      ),
    ).toBe('ss');
    expect(
      resolveClassicAttempt(createClassicAttempt('2e', 9, largeGroup), { check: 1, pool: 12 }).extra,
    ).toBeNull();
    expect(
      formatAffectedRows(
        resolveClassicAttempt(createClassicAttempt('2e', 9, largeGroup, { rules: { extra: null } }), {
          check: 1,
          pool: 2,
        }),
      ),
    ).toBe('ss');
  });
});

test.each([
  ['1e', ['skeleton', 'skeleton'], 20, null],
  ['1e', ['skeleton', 'lich'], 20, 0],
  ['1e', ['skeleton', { creature: 'lich', detected: false }], 20, null],
  ['1e', ['skeleton', 'lich'], 1, null],
  ['1e', ['skeleton', { creature: 'lich', hitPoints: 0 }], 20, null],
  ['bfrpg', ['skeleton', { creature: 'ghost', hitPoints: 0 }], 20, 0],
  ['osric', ['skeleton'], 1, null],
  ['osric', ['skeleton'], 20, 0],
  ['bx', ['skeleton'], 2, 0],
  ['bfrpg', ['skeleton', 'ghost'], 20, 600],
  ['bfrpg', ['skeleton', 'shadow'], 13, 0],
  ['bfrpg', ['shadow'], 13, 600],
])('in %s, after %j and a roll of %i, the wait is %j', (edition, targets, check, retryAfter) => {
  const dice = { roll: (request) => (request.purpose === 'check' ? check : request.count) };
  expect(attemptTurning(createClassicAttempt(edition, 1, targets), dice).retryAfter).toBe(retryAfter);
});

test('the same targets are valid on the four tables', async () => {
  const targets = [
    {
      id: 'a',
      name: 'Wight 2',
      hitDice: '4+3',
      hitPoints: 20,
      alignment: 'LE',
      intelligence: 'Average',
      corporeal: true,
      distance: 5,
    },
  ];
  const fourTables = await import('../../../src/index.js');
  const priest = { level: 7, alignment: 'LG' };
  const results = [
    attemptTurning({ edition: '2e', priest, targets }, maximumDice),
    fourTables.attemptTurning({ effect: 'turn', priest, targets }, maximumDice),
  ];
  expect(results.map(({ targets: [{ creature, status }] }) => `${creature} ${status}`)).toEqual(
    repeatTarget(2, 'wight affected'),
  );
});

test("a paladin is counted on the edition's pool, since any mark only turns a paladin", () => {
  const rules = { marks: { ...editions.adnd2e.marks, 'D*': { fate: 'destroyed', pool: '1d4+20' } } };
  const sizes = [1, 9].map((distance) => {
    const targets = [
      { creature: 'skeleton', distance },
      { kind: 'paladin', level: 1, distance: 5 },
    ];
    return resolveClassicAttempt(createClassicAttempt('2e', createEvilPriest(14), targets, { rules }), {
      check: 1,
      pool: 2,
      [distance === 1 ? 't1' : 't0']: 2,
    }).pool.size;
  });
  expect(sizes).toEqual([22, 2]);
});

test('a target without a row does not make a group mixed', () => {
  const attempt = createClassicAttempt('1e', 1, ['skeleton', { hitDice: 12 }], { rules: { maxHitDice: 9 } });
  expect(attemptTurning(attempt, maximumDice)).toMatchObject({ outcome: 'succeeded', retryAfter: null });
});
