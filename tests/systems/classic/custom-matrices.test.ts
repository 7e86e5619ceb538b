import { describe, expect, test } from 'vitest';
import { describeTurning, emptyEncounter, recordEvent } from '../../../src/index.js';
import { editions, stepTurning } from '../../../src/systems/classic/index.js';
import {
  createClassicAttempt,
  formatTargetOutcomes,
  getClassicPreview,
  repeatTarget,
  resolveClassicAttempt,
} from '../../support/classic.js';
import { captureErrorPath, getStatuses } from '../../support/helpers.js';

const countAffected = (result) => getStatuses(result).filter((status) => status === 'affected').length;

test('rules with their own rows have no maxHitDice unless they give one', () => {
  const { rows } = editions.bx;
  const getRow = (rules, hitDice) => getClassicPreview('bx', 9, [{ hitDice }], { rules }).targets[0].row;
  expect([getRow({ rows }, 40), getRow({ pool: '1d6' }, 10)]).toEqual(['vampire', null]);
  expect([12, 13].map((hitDice) => getRow({ rows, maxHitDice: 12 }, hitDice))).toEqual(['vampire', null]);
});

test('a custom row keeps the creature that it is named for, even one that the edition has since listed', () => {
  const rows = ['skeleton', 'phantom', 'haunt', 'lich'].map((name, index) => ({
    name,
    hitDice: 1 + 4 * index,
    cells: [5 + index],
  }));
  const getNeeds = (edition, target) =>
    getClassicPreview(edition, 5, [target], { rules: { levels: [1], rows } }).targets[0].needs;
  expect([
    getNeeds('2e', { name: 'Phantom', hitDice: 10 }),
    getNeeds('2e', { name: 'Haunt' }),
    getNeeds('1e', { name: 'Haunt', hitDice: 14 }),
    // The lich's listed resistance belongs to the vampire row, which this matrix lacks.
    getNeeds('bfrpg', { creature: 'lich', hitDice: 10 }),
  ]).toEqual([6, 7, 7, 8]);
});

describe('a constant in place of dice', () => {
  test.each([3, '3'])('a pool of %j rolls nothing', (pool) => {
    const attempt = createClassicAttempt('2e', 5, repeatTarget(5, 'skeleton'), { rules: { pool } });
    const result = resolveClassicAttempt(attempt, { check: 1 });
    expect([countAffected(result), result.pool.size, result.pool.spent]).toEqual([3, 3, 3]);
  });

  test('limit, extra and flight.dice roll nothing, and the result can be formatted, recorded and replayed', () => {
    const rules = {
      pool: 1,
      limit: 2,
      extra: 3,
      flight: { dice: 4, unit: 'turns' },
      marks: { ...editions.adnd1e.marks, 'D*': { fate: 'destroyed', extra: true } },
    };
    const attempt = createClassicAttempt(
      '1e',
      14,
      [...repeatTarget(5, 'skeleton'), ...repeatTarget(3, 'banshee')],
      { rules },
    );
    const result = resolveClassicAttempt(attempt, { check: 20 });
    expect(formatTargetOutcomes(result)).toEqual([
      ...repeatTarget(4, 'destroyed'),
      'pool-exhausted',
      ...repeatTarget(2, 'fleeing 2400'),
      'pool-exhausted',
    ]);
    expect([result.limit, result.extra]).toEqual([2, 3]);
    expect(describeTurning(result, { audience: 'gm' })).toContain('Pool: 1 of 1 spent.');
    expect(() => recordEvent(emptyEncounter(), { id: 'e', at: 0, type: 'attempt', result })).not.toThrow();
    expect(stepTurning(attempt, result.rolls)).toStrictEqual({ result });
  });

  test.each([
    ['rules.pool', (value) => ({ pool: value })],
    ['rules.limit', (value) => ({ limit: value })],
    ['rules.extra', (value) => ({ extra: value })],
    ['rules.flight.dice', (value) => ({ flight: { dice: value, unit: 'rounds' } })],
  ])('%s is an integer from 1 to 100', (path, createRules) => {
    const previewWith = (value) => getClassicPreview('1e', 5, ['skeleton'], { rules: createRules(value) });
    for (const value of [1, 100]) expect(getStatuses(previewWith(value))).toEqual(['eligible']);
    for (const value of [0, 101, -1, 2.5]) expect(captureErrorPath(() => previewWith(value))).toBe(path);
  });

  test.each(['check', 'damagePerLevel'])('%s still requires dice', (key) => {
    expect(captureErrorPath(() => getClassicPreview('bfrpg', 5, [], { rules: { [key]: 5 } }))).toBe(
      `rules.${key}`,
    );
  });
});

describe("a listed creature's resistance", () => {
  // At 15th level in Basic Fantasy the skeleton row is D, and the vampire row needs 13.
  test.each([
    [{ creature: 'lich' }, 19],
    [{ name: 'Lich 2', hitDice: 11 }, 19],
    [{ creature: 'lich', resistance: 1 }, 14],
    [{ creature: 'lich', resistance: 0 }, 13],
    [{ creature: 'lich', turnedAs: 'vampire' }, 13],
    [{ creature: 'lich', turnedAs: 'vampire', resistance: 2 }, 15],
    [{ creature: 'skeletal legs' }, 'automatic'],
  ])('%j needs %s', (target, needs) => {
    expect(getClassicPreview('bfrpg', 15, [target]).targets[0].needs).toBe(needs);
  });

  test('may be given, changed or kept by a house rule', () => {
    const creatures = [
      { name: 'bog horror', hitDice: 8, resistance: -2 },
      { name: 'Headless horseman', resistance: 1 },
      { name: 'Liches', hitDice: 12 },
    ];
    const targets = ['bog horror', 'headless horseman', 'lich'];
    const preview = getClassicPreview('bfrpg', 15, targets, { rules: { creatures } });
    expect(preview.targets.map(({ needs }) => needs)).toEqual([11, 14, 19]);
  });
});
