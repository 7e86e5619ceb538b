import { expect, test } from 'vitest';
import { editions } from '../../../src/systems/classic/index.js';
import { createClassicAttempt, formatTargetOutcomes, resolveClassicAttempt } from '../../support/classic.js';

const createEvilPriest = (level) => ({ level, alignment: 'LE' });

test.each([
  [
    '2e',
    1,
    'skeleton',
    { check: 10, pool: 2 },
    { condition: 'fleeing', until: 'encounter', duration: null, facts: { fightsOnlyIfCornered: true } },
  ],
  [
    '1e',
    1,
    'skeleton',
    { check: 10, pool: 2, duration: 5 },
    { until: 'time', duration: { amount: 5, unit: 'rounds', seconds: 300 } },
  ],
  [
    '2e',
    createEvilPriest(1),
    'skeleton',
    { check: 10, pool: 2 },
    { condition: 'commanded', until: 'dismissed', facts: { obeysAbsolutely: false } },
  ],
  [
    '2e',
    createEvilPriest(9),
    'skeleton',
    { check: 1, pool: 2 },
    { condition: 'commanded', until: 'dismissed', facts: { obeysAbsolutely: true } },
  ],
  [
    '1e',
    createEvilPriest(4),
    'skeleton',
    { check: 1, pool: 2 },
    { duration: { amount: 24, unit: 'hours' }, facts: { obeysAbsolutely: false } },
  ],
  [
    '1e',
    createEvilPriest(1),
    { creature: 'skeleton', resistance: 3 },
    { check: 13, pool: 2 },
    { duration: { amount: 14 } },
  ],
  [
    '1e',
    createEvilPriest(6),
    'skeleton',
    { check: 1, pool: 2 },
    { duration: { amount: 144 }, facts: { obeysAbsolutely: true } },
  ],
  ['osric', createEvilPriest(1), 'skeleton', { check: 10, pool: 2 }, { duration: { amount: 24 } }],
  [
    'osric',
    createEvilPriest(19),
    { kind: 'paladin', level: 1 },
    { check: 1, limit: 1, duration: 3 },
    { condition: 'fleeing' },
  ],
])('in %s, a priest %j gives %j the documented condition', (edition, priest, target, totals, condition) => {
  expect(
    resolveClassicAttempt(createClassicAttempt(edition, priest, [target]), totals).targets[0].conditions,
  ).toMatchObject([condition]);
});

test('custom dice add their bonus, and a command lasts at least an hour', () => {
  const rules = { check: '1d20+2', damagePerLevel: '1d4+1', flight: { dice: '1d4+1', unit: 'hours' } };
  const result = resolveClassicAttempt(
    createClassicAttempt(
      'bfrpg',
      11,
      [{ creature: 'skeleton', hitPoints: 31 }, { creature: 'skeleton', hitPoints: 32 }, 'zombie'],
      { rules },
    ),
    { check: 1, pool: 4, damage: 20, duration: 2 },
  );
  expect([result.check, result.targets.map(({ damage }) => damage), formatTargetOutcomes(result)]).toEqual([
    { roll: 1, total: 3 },
    [31, 31, 0],
    ['destroyed', 'fleeing 10800', 'fleeing 10800'],
  ]);
  const control = { ...editions.adnd1e.control, hours: 6 };
  expect(
    formatTargetOutcomes(
      resolveClassicAttempt(
        createClassicAttempt('1e', createEvilPriest(1), ['skeleton'], { rules: { control } }),
        {
          check: 10,
          pool: 1,
        },
      ),
    ),
  ).toEqual(['commanded 3600']);
  expect(
    formatTargetOutcomes(
      resolveClassicAttempt(
        createClassicAttempt('bfrpg', createEvilPriest(11), ['skeleton'], { rules: { control } }),
        {
          check: 10,
          pool: 2,
        },
      ),
    ),
  ).toEqual(['commanded 518400']);
});

test('flight has a duration and facts when other targets are destroyed', () => {
  const result = resolveClassicAttempt(createClassicAttempt('1e', 6, ['skeleton', 'ghoul']), {
    check: 1,
    pool: 2,
    duration: 4,
  });
  expect([formatTargetOutcomes(result), result.targets[1].conditions[0].facts]).toEqual([
    ['destroyed', 'fleeing 240'],
    { fightsOnlyIfCornered: true },
  ]);
});
