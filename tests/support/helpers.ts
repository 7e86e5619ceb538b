import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { attemptTurning, prepareTurning, seededDice, TurningError } from '../../src/index.js';

export const readFixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));
export const roundTripJson = (value) => JSON.parse(JSON.stringify(value));
export const createRange = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
export const sumValues = (values) => values.reduce((total, value) => total + value, 0);
export const getStatuses = (result) => result.targets.map(({ status }) => status);

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Overwrites every nested property of `value`, to detect shared references. */
export function mutateDeeply(value) {
  for (const key of Object.keys(value)) {
    if (typeof value[key] === 'object' && value[key] !== null) mutateDeeply(value[key]);
    value[key] = 'mutated';
  }
}

/** Returns the `TurningError` that `call` throws. */
export function captureError(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(TurningError);
    return error;
  }
  throw new Error('Expected call to throw a TurningError, but it returned');
}

export const captureErrorPath = (call) => captureError(call).issues[0].path;

/** Calls `run` with dice that return `totals` by target id or purpose. Fails if a total is missing or unused. */
export function runWithTotals(totals, run) {
  const remainingTotals = new Map(Object.entries(totals));
  const result = run({
    roll({ purpose, targetId }) {
      const total = remainingTotals.get(targetId ?? purpose);
      if (!remainingTotals.delete(targetId ?? purpose))
        throw new Error(`No total for ${targetId ?? purpose}`);
      return total;
    },
  });
  expect([...remainingTotals.keys()], 'unused totals').toEqual([]);
  return result;
}

export const maximumDice = { roll: ({ count, sides }) => count * sides };
export const forbiddenDice = { roll: () => expect.unreachable('No die should be rolled') };

/** A four-table attempt. By default, a 7th-level lawful good priest turns one class I target. */
export function createAttempt({ priest = {}, targets = [{}], ...rest } = {}) {
  const hasRank = (target) => ['class', 'level', 'hitDice', 'creature'].some((key) => key in target);
  return {
    priest: { level: 7, alignment: 'lawful good', ...priest },
    effect: 'turn',
    targets: targets.map((target, index) => ({
      id: `t${index}`,
      ...(hasRank(target) ? {} : { class: 1 }),
      ...target,
    })),
    ...rest,
  };
}

export const resolveWithTotals = (overrides, totals) =>
  runWithTotals(totals, (dice) => attemptTurning(createAttempt(overrides), dice));
export const resolveWithMaximumDice = (overrides) => attemptTurning(createAttempt(overrides), maximumDice);
export const getPreview = (overrides) => prepareTurning(createAttempt(overrides)).preview;

/** A GURPS attempt. By default, a cleric of Will 12 faces one undead of Will 8. */
export function createGurpsAttempt({ cleric = {}, targets = [{}] } = {}) {
  return {
    cleric: { will: 12, ...cleric },
    targets: targets.map((target, index) => ({ id: `t${index}`, will: 8, inArc: true, ...target })),
  };
}

/** Dice that return `totals[purpose]`, and the lowest possible total for any other purpose. */
export const createFixedDice = (totals = {}) => ({ roll: ({ purpose, count }) => totals[purpose] ?? count });

/** Dice whose faces depend only on `seed` and the request, not on the order of requests. */
export const createKeyedDice = (seed, totals = {}) => ({
  roll: (request) =>
    totals[request.purpose] ?? seededDice(`${seed} ${request.purpose} ${request.targetId}`).roll(request),
});

/** Formats a roll or a request as `pool 1d12 t3`. */
export const formatRequest = ({ purpose, count, sides, targetId }) =>
  `${purpose} ${count}d${sides} ${targetId ?? ''}`.trim();
