import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attemptTurning, prepareTurning, seededDice } from '../../../src/index.js';
import { fourTablesAttempts } from '../../support/arbitraries.js';
import {
  createAttempt,
  getPreview,
  getStatuses,
  maximumDice,
  resolveWithMaximumDice,
  resolveWithTotals,
  sumValues,
} from '../../support/helpers.js';

test('a result explains the whole attempt', () => {
  const priest = { id: 'p', name: 'Aldo', charisma: 15 };
  const targets = [
    { creature: 'wight', name: 'Old King' },
    { class: 'IX', detected: false },
    { kind: 'other', class: null },
  ];
  const unaffected = { name: null, creature: null, conditions: [] };
  expect(resolveWithTotals({ priest, targets }, { check: 3, pool: 9, duration: 2 })).toStrictEqual({
    system: 'adnd',
    outcome: 'succeeded',
    priest: { id: 'p', name: 'Aldo' },
    effect: 'turn',
    frownedUpon: false,
    turningLevel: 7,
    table: 'turn',
    row: { from: 7, to: 7 },
    modifier: 1,
    modifiers: [{ source: 'charisma-14-16', label: 'Charisma', value: 1 }],
    check: { roll: 3, total: 4 },
    pool: { roll: 9, levels: 9, spent: 4 },
    targets: [
      {
        id: 't0',
        name: 'Old King',
        creature: 'wight',
        detected: true,
        class: 4,
        level: 4,
        needs: 4,
        status: 'affected',
        conditions: [expect.objectContaining({ condition: 'fleeing' })],
      },
      { ...unaffected, id: 't1', detected: false, class: 9, level: 9, needs: 14, status: 'undetected' },
      {
        ...unaffected,
        id: 't2',
        detected: true,
        class: null,
        level: null,
        needs: 'impossible',
        status: 'immune',
      },
    ],
    rolls: [
      { purpose: 'check', count: 1, sides: 20, total: 3 },
      { purpose: 'pool', count: 7, sides: 4, total: 9 },
      { purpose: 'duration', count: 1, sides: 6, total: 2 },
    ],
  });
});

test('a preview contains nothing that depends on the dice', () => {
  const preview = getPreview({ targets: [{}, { protected: true }] });
  expect(getStatuses(preview)).toEqual(['eligible', 'protected']);
  for (const key of ['outcome', 'check', 'pool', 'rolls']) expect(preview).not.toHaveProperty(key);
  expect(preview.targets[0]).not.toHaveProperty('conditions');
});

describe('refusals', () => {
  const createPrevious = (effect, succeeded) => ({ effect, succeeded });
  test.each([
    [
      'level-too-low',
      { priest: { level: 5 }, effect: 'destroy', previous: [createPrevious('destroy', true)], targets: [] },
    ],
    ['level-too-low', { priest: { level: 2 }, effect: 'command' }],
    ['level-too-low', { priest: { level: 2, paladin: true } }],
    [
      'already-tried',
      { previous: [createPrevious('repel', true), createPrevious('turn', false)], targets: [] },
    ],
    [
      'already-succeeded',
      { previous: [createPrevious('wrench', false), createPrevious('repel', true)], targets: [] },
    ],
    ['already-succeeded', { previous: [createPrevious('repel', true)] }],
    ['no-targets', { targets: [] }],
  ])('%s comes first for %j, and rolls nothing', (refusal, attempt) => {
    const result = resolveWithTotals(attempt, {});
    expect(result).toMatchObject({ outcome: 'refused', refusal, check: null, pool: null, rolls: [] });
    expect(getStatuses(result)).toEqual(result.targets.map(() => 'not-attempted'));
  });

  test('below the table there is no row and no number', () => {
    const preview = getPreview({ priest: { level: 1 }, effect: 'wrench' });
    expect([preview.row, preview.targets[0].needs]).toEqual([null, 'impossible']);
  });

  test('a failure allows a different effect, even of the same rank', () => {
    expect(resolveWithMaximumDice({ previous: [createPrevious('neutralize', false)] }).outcome).toBe(
      'succeeded',
    );
  });
});

describe('exclusions', () => {
  test('the first reason that applies is the status, and the d20 is still rolled', () => {
    const greaterEffect = { class: 10, currentEffect: 'command' };
    const wrongEffect = { ...greaterEffect, kind: 'good-extraplanar' };
    const protectedTarget = { ...wrongEffect, protected: true };
    const undetected = { ...protectedTarget, detected: false };
    const living = { ...undetected, kind: 'other' };
    const targets = [
      { ...living, currentEffect: 'destroy' },
      living,
      undetected,
      protectedTarget,
      wrongEffect,
      greaterEffect,
      { class: 10 },
    ];
    const result = resolveWithTotals({ priest: { level: 3 }, targets }, { check: 20 });
    expect(getStatuses(result)).toEqual([
      'already-destroyed',
      'immune',
      'undetected',
      'protected',
      'wrong-effect',
      'greater-effect',
      'too-powerful',
    ]);
    expect([result.outcome, result.pool]).toEqual(['failed', null]);
  });

  test('only a higher rank blocks an effect', () => {
    const ranks = { repel: 1, turn: 2, neutralize: 2, wrench: 3, command: 3, dominate: 4 };
    const targets = Object.keys(ranks).map((currentEffect) => ({ currentEffect }));
    for (const [rank, effect] of ['repel', 'turn', 'wrench', 'destroy'].entries()) {
      const expected = Object.values(ranks).map((currentRank) =>
        currentRank > rank + 1 ? 'greater-effect' : 'eligible',
      );
      expect(getStatuses(getPreview({ effect, targets }))).toEqual(expected);
    }
  });
});

describe('the pool', () => {
  const getAffectedIndexes = (pool, targets) =>
    resolveWithTotals(
      { priest: { level: 3 }, effect: 'repel', targets },
      { check: 20, pool },
    ).targets.flatMap(({ status }, index) => (status === 'affected' ? [index] : []));

  test('ties are broken by distance, with null last, and then by input index', () => {
    const targets = [null, 9, 0, 9, null, 2.5].map((distance) => ({ level: 2, distance }));
    expect([4, 6, 8, 10].map((pool) => getAffectedIndexes(pool, targets))).toEqual([
      [2, 5],
      [1, 2, 5],
      [1, 2, 3, 5],
      [0, 1, 2, 3, 5],
    ]);
  });

  test('no target after the first that does not fit is affected, whatever its cost', () => {
    expect(getAffectedIndexes(3, [{ level: 1, currentEffect: 'repel' }, { level: 2 }, { level: 2 }])).toEqual(
      [1],
    );
    expect(getAffectedIndexes(3, [{ level: 2 }, { level: 2 }, { level: 1, currentEffect: 'repel' }])).toEqual(
      [0],
    );
  });

  test('is allocated as a reference sort allocates it, and is never exceeded', async () => {
    await fc.assert(
      fc.property(fourTablesAttempts, fc.nat(), (attempt, seed) => {
        const result = attemptTurning(attempt, seededDice(seed));
        expect(prepareTurning(attempt).roll(seededDice(seed))).toEqual(result);
        const candidates = result.targets
          .map((target, index) => ({ ...attempt.targets[index], ...target }))
          .filter(({ status }) => status === 'affected' || status === 'pool-exhausted')
          .map((target) => ({ ...target, isAlreadyAffected: target.currentEffect === attempt.effect }))
          .sort(
            (a, b) =>
              a.isAlreadyAffected - b.isAlreadyAffected ||
              a.level - b.level ||
              (a.distance ?? 99) - (b.distance ?? 99),
          );
        const fitsPool = (index) =>
          sumValues(candidates.slice(0, index + 1).map(({ level }) => level)) <= result.pool.levels;
        const fits = candidates.map(
          (_, index) => fitsPool(index) || (index === 0 && attempt.rules?.atLeastOne === true),
        );
        expect(candidates.map(({ status }) => status === 'affected')).toEqual(fits);
        expect(result.pool !== null).toBe(candidates.length > 0);
        if (result.pool) expect(result.pool.spent).toBeLessThanOrEqual(result.pool.levels);
      }),
      { numRuns: 1000 },
    );
  });
});

test('a prepared roll is reentrant', () => {
  // At 7th level a 4 beats only the class I target, which is allocated after the lower-level class VI one.
  const targets = [
    { class: 6, level: 1 },
    { class: 1, level: 2 },
    { class: 1, level: 30 },
  ];
  const prepared = prepareTurning(createAttempt({ targets }));
  const reentrantDice = {
    roll({ purpose, count }) {
      prepared.roll(maximumDice);
      return purpose === 'check' ? 4 : count;
    },
  };
  expect(getStatuses(prepared.roll(reentrantDice))).toEqual(['roll-too-low', 'affected', 'pool-exhausted']);
});

test('a prepared roll applies the house rule atLeastOne', () => {
  const targets = [
    { class: 1, level: 40 },
    { class: 1, level: 30 },
  ];
  const prepared = prepareTurning(createAttempt({ targets, rules: { atLeastOne: true } }));
  expect(getStatuses(prepared.roll(maximumDice))).toEqual(['pool-exhausted', 'affected']);
});

test('a target that needs a roll is eligible, and a failure shows its check', () => {
  const overrides = { priest: { charisma: 15 }, targets: [{ class: 6 }] };
  expect(getStatuses(getPreview(overrides))).toEqual(['eligible']);
  expect(resolveWithTotals(overrides, { check: 6 })).toMatchObject({
    outcome: 'failed',
    check: { roll: 6, total: 7 },
    pool: null,
  });
});

test.each([
  ['LG', 'turn'],
  ['CE', 'control'],
])('a %s priest may state the default power, %s', (alignment, power) => {
  expect(getPreview({ priest: { alignment, power } })).toEqual(getPreview({ priest: { alignment } }));
});
