import { expect, test } from 'vitest';
import { createRange, resolveWithMaximumDice, resolveWithTotals } from '../../support/helpers.js';

const evilPriest = { alignment: 'neutral evil' };
const incorporealTargets = [{ corporeal: false }];
const createTimedCondition = (condition, amount, unit, seconds, facts, startsAfter = 0) => ({
  condition,
  startsAfter,
  until: 'time',
  duration: { amount, unit, seconds },
  facts,
});
const createOpenCondition = (condition, until, facts) => ({
  condition,
  startsAfter: 0,
  until,
  duration: null,
  facts,
});
const FLEEING_FACTS = {
  movementMultiplier: 2,
  grantsFreeAttacks: true,
  fightsOnlyIfCornered: true,
  thac0Penalty: 1,
  armorClassPenalty: 1,
  endsWhenAttacked: false,
};
const SLOWED_FACTS = {
  movementMultiplier: 0.5,
  attackRateMultiplier: 0.5,
  thac0Penalty: 4,
  armorClassPenalty: 4,
};

test.each([
  [
    { effect: 'repel' },
    {},
    [
      createOpenCondition('repelled', 'concentration', {
        canAttackPriest: false,
        keepsAwayFeet: 10,
        lingersSeconds: 60,
        endsWhenAttacked: true,
      }),
    ],
  ],
  [
    { effect: 'turn', targets: incorporealTargets },
    { duration: 3 },
    [createTimedCondition('fleeing', 3, 'turns', 1800, FLEEING_FACTS)],
  ],
  [
    { effect: 'wrench', wrenchTo: 'material' },
    { stun: 2, slow: 5 },
    [
      createTimedCondition('stunned', 2, 'rounds', 120, {}),
      createTimedCondition('slowed', 5, 'rounds', 300, SLOWED_FACTS, 120),
    ],
  ],
  [
    { effect: 'wrench', targets: incorporealTargets },
    { duration: 4 },
    [createTimedCondition('banished', 4, 'hours', 14_400, { onPrimeMaterial: false, harmless: true })],
  ],
  [
    { effect: 'wrench', targets: incorporealTargets, wrenchTo: 'material' },
    {},
    [createOpenCondition('materialized', 'dismissed', { onPrimeMaterial: true, openToAttack: true })],
  ],
  [{ effect: 'destroy' }, {}, [createOpenCondition('destroyed', 'forever', { carriedObjectsHarmed: false })]],
  [
    { effect: 'neutralize', priest: evilPriest },
    { duration: 6 },
    [createTimedCondition('neutralized', 6, 'turns', 3600, { ignoresPriest: true, ignoresWithinFeet: 10 })],
  ],
  [
    { effect: 'command', priest: evilPriest },
    { duration: 2 },
    [createTimedCondition('commanded', 2, 'hours', 7200, { friendly: true, obeysAbsolutely: false })],
  ],
  [
    { effect: 'dominate', priest: evilPriest },
    {},
    [createOpenCondition('dominated', 'save', { obeysAbsolutely: true, saveInterval: null })],
  ],
])('%j rolls %j and gives its conditions', (attempt, durationTotals, conditions) => {
  expect(
    resolveWithTotals(attempt, { check: 20, pool: 7, ...durationTotals }).targets[0].conditions,
  ).toStrictEqual(conditions);
});

test('a duration is not rolled for a target that the pool did not reach', () => {
  const targets = [{ level: 1 }, { class: 1, level: 9, corporeal: false }];
  expect(
    resolveWithTotals({ effect: 'wrench', targets }, { check: 1, pool: 7, stun: 1, slow: 1 }).targets[1]
      .conditions,
  ).toEqual([]);
});

test.each([
  [0, 3, 3, 'months', 90],
  [4, 6, 2, 'months', 60],
  [7, 9, 1, 'months', 30],
  [10, 12, 3, 'weeks', 21],
  [13, 14, 2, 'weeks', 14],
  [15, 16, 1, 'weeks', 7],
  [17, 17, 3, 'days', 3],
  [18, 18, 2, 'days', 2],
  [19, 25, 1, 'days', 1],
])('Intelligence %i to %i saves every %i %s', (from, to, amount, unit, days) => {
  const targets = createRange(from, to).map((intelligence) => ({ creature: 'zombie', intelligence }));
  for (const { conditions } of resolveWithMaximumDice({ priest: evilPriest, effect: 'dominate', targets })
    .targets) {
    expect(conditions[0].facts.saveInterval).toEqual({ amount, unit, seconds: days * 86_400 });
  }
});

test('no two targets share a condition', () => {
  const [first, second] = resolveWithMaximumDice({ targets: [{}, {}] }).targets;
  first.conditions[0].duration.seconds = 0;
  first.conditions[0].facts.thac0Penalty = 0;
  expect(second.conditions).toEqual([createTimedCondition('fleeing', 6, 'turns', 3600, FLEEING_FACTS)]);
});

test.each([
  [{ creature: 'ghoul' }, 60],
  [{ creature: 'ghoul', intelligence: '' }, 60],
  [{ creature: 'ghoul', intelligence: null }, 60],
  [{ creature: 'ghoul', intelligence: 'High' }, 14],
  [{ creature: 'ghoul', intelligence: 0 }, 90],
  [{ creature: 'ghoul', intelligence: 'High+' }, null],
  [{ name: 'Ghoul', hitDice: 5, intelligence: 'as in life' }, null],
])(
  "a dominated %j saves every %j days: the listing's Intelligence applies only if none is given",
  (target, days) => {
    const [{ conditions }] = resolveWithMaximumDice({
      priest: evilPriest,
      effect: 'dominate',
      targets: [target],
    }).targets;
    expect(conditions[0].facts.saveInterval).toEqual(
      days && expect.objectContaining({ seconds: days * 86_400 }),
    );
  },
);
