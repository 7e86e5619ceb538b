import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { attemptTurning, seededDice, summarizeTurning, turningOdds } from '../../src/unified/index.js';
import { createUnifiedAttempts } from '../support/arbitraries.js';
import {
  captureErrorPath,
  createFixedDice,
  deepFreeze,
  readFixture,
  runWithTotals,
  sumValues,
} from '../support/helpers.js';
import { createUnifiedAttempt, favorableDice, RULE_SET_IDS } from '../support/rule-sets.js';

const UNAFFECTED = { affected: false, destroyed: false, damage: 0 };

test('a summary of the four tables tells this attempt from an earlier one', () => {
  const targets = [{}, { destroyed: true }, { kind: 'other' }];
  const attempt = createUnifiedAttempt('four-tables', { priest: { level: 9 }, effect: 'destroy', targets });
  expect(summarizeTurning(attemptTurning(attempt, favorableDice))).toStrictEqual({
    outcome: 'succeeded',
    priestId: 'ann',
    targets: [
      { id: 't0', affected: true, destroyed: true, damage: 0 },
      { id: 't1', ...UNAFFECTED },
      { id: 't2', ...UNAFFECTED },
    ],
  });
});

test('a summary of Basic Fantasy has the damage', () => {
  const targets = [{ hitPoints: 20 }, { hitPoints: 21 }, { name: 'Zombie' }, { name: 'Ghost' }];
  const attempt = createUnifiedAttempt('bfrpg', { priest: { level: 11 }, targets });
  expect(
    summarizeTurning(attemptTurning(attempt, createFixedDice({ pool: 12, damage: 20 }))).targets,
  ).toStrictEqual([
    { id: 't0', affected: true, destroyed: true, damage: 20 },
    { id: 't1', affected: true, destroyed: false, damage: 20 },
    { id: 't2', affected: true, destroyed: false, damage: 0 },
    { id: 't3', ...UNAFFECTED },
  ]);
});

test('a summary of GURPS counts a destroyed target as affected', () => {
  const attempt = createUnifiedAttempt('gurps', { targets: [{}, {}, {}, { destroyed: true }] });
  const result = runWithTotals({ faith: 3, contest: 16, t0: 12, t1: 10, t2: 8 }, (dice) =>
    attemptTurning(attempt, dice),
  );
  expect(summarizeTurning(result)).toStrictEqual({
    outcome: 'succeeded',
    priestId: 'ann',
    targets: [
      { id: 't0', affected: true, destroyed: true, damage: 0 },
      { id: 't1', affected: true, destroyed: false, damage: 2 },
      { id: 't2', ...UNAFFECTED },
      { id: 't3', ...UNAFFECTED },
    ],
  });
});

test.each(RULE_SET_IDS)('in %s a refused attempt of a priest without an id affects nobody', (ruleSet) => {
  const priest = { id: null, level: 1, paladin: true, hasSymbol: false };
  expect(
    summarizeTurning(attemptTurning(createUnifiedAttempt(ruleSet, { priest }), favorableDice)),
  ).toStrictEqual({
    outcome: 'refused',
    priestId: null,
    targets: [{ id: 't0', ...UNAFFECTED }],
  });
});

function expectSummaryOfResult(result) {
  expect(summarizeTurning(deepFreeze(result))).toStrictEqual({
    outcome: result.outcome,
    priestId: (result.priest ?? result.cleric).id,
    targets: result.targets.map(({ id, status, conditions = [], damage = 0 }) => ({
      id,
      affected: status === 'affected' || status === 'destroyed',
      destroyed: status === 'destroyed' || conditions.some(({ condition }) => condition === 'destroyed'),
      damage,
    })),
  });
}

test.each(RULE_SET_IDS)(
  "in %s a summary agrees with its result, and expectedAffected with the targets' odds",
  async (ruleSet) => {
    await fc.assert(
      fc.property(createUnifiedAttempts(ruleSet), fc.nat(), (attempt, seed) => {
        expectSummaryOfResult(attemptTurning(attempt, seededDice(seed)));
        const { expectedAffected, targets } = turningOdds(attempt);
        expect(expectedAffected).toBeCloseTo(sumValues(targets.map(({ chance }) => chance)), 10);
      }),
      { numRuns: 60 },
    );
  },
);

test('results that earlier releases stored are summarized', () => {
  for (const { result } of [...readFixture('released-results'), ...readFixture('0.2.0/classic-results')])
    expectSummaryOfResult(result);
});

test('a value that is not a result is an error', () => {
  const result = attemptTurning(createUnifiedAttempt('bx'), favorableDice);
  expect(captureErrorPath(() => summarizeTurning(null))).toMatch(/^result/);
  expect(captureErrorPath(() => summarizeTurning({ result }))).toBe('result.system');
  expect(captureErrorPath(() => summarizeTurning({ ...result, targets: 3 }))).toBe('result.targets');
});
