import tychei from 'seedrandom/lib/tychei.js';
import { expect, test, vi } from 'vitest';
import { attemptTurning, randomDice, restoreDice, seededDice } from '../../../src/index.js';
import {
  captureError,
  createAttempt,
  createRange,
  readFixture,
  roundTripJson,
  sumValues,
} from '../../support/helpers.js';

const createRequest = (count, sides) => ({ purpose: 'test', count, sides });

test("seeded dice are seedrandom's tychei, with one draw for each die", () => {
  const random = tychei('crypt');
  expect(seededDice('crypt').roll(createRequest(50, 20))).toEqual(
    createRange(1, 50).map(() => 1 + Math.floor(random() * 20)),
  );
});

test('a seed keeps its rolls', () => {
  const { rolls } = attemptTurning(createAttempt(), seededDice('crypt'));
  expect(rolls.map(({ faces }) => faces)).toEqual([[11], [1, 2, 2, 1, 3, 1, 3], [2]]);
});

test('a number and its string are the same seed, and repeated digits are different seeds', () => {
  const rollTwenty = (seed) => seededDice(seed).roll(createRequest(20, 20)).join();
  expect(rollTwenty(1)).toBe(rollTwenty('1'));
  expect(new Set([1, 11, 111, ''].map(rollTwenty)).size).toBe(4);
});

test('consecutive seeds give unrelated first rolls', () => {
  const firstRolls = createRange(0, 20_000).map((seed) => seededDice(seed).roll(createRequest(1, 20))[0] - 1);
  const pairCounts = new Array(400).fill(0);
  for (const seed of createRange(1, 20_000)) pairCounts[firstRolls[seed - 1] * 20 + firstRolls[seed]]++;
  // The 99.9th percentile of chi-square on 399 degrees of freedom is 492.
  expect(sumValues(pairCounts.map((count) => (count - 50) ** 2 / 50))).toBeLessThan(492);
});

test.each([undefined, null, Number.NaN, {}, true])('%j is not a valid seed', (seed) => {
  expect(captureError(() => seededDice(seed)).message).toMatch(/^seed: .*expected a string or a .*number/);
});

test('restored dice continue the sequence, and mutate neither the state nor the original dice', () => {
  const dice = seededDice('save');
  dice.roll(createRequest(5, 6));
  const state = Object.freeze(roundTripJson(dice.state()));
  const nextFaces = restoreDice(state).roll(createRequest(30, 20));
  expect(restoreDice(state).roll(createRequest(30, 20))).toEqual(nextFaces);
  expect(dice.roll(createRequest(30, 20))).toEqual(nextFaces);
  expect(dice.state()).not.toEqual(state);
});

test('a stored version-1 state opens', () => {
  const { state, next: nextFaces } = readFixture('dice-state-v1');
  expect(restoreDice(state).roll(createRequest(nextFaces.length, 20))).toEqual(nextFaces);
});

test.each([
  [null, 'invalid-state', 'state: got null'],
  [{ version: 1, words: [1, 2, 3] }, 'invalid-state', 'state.words'],
  [{ version: 1, words: [1, 2, 3, 2 ** 31] }, 'invalid-state', 'state.words[3]'],
  [{ version: 1, words: [0, 0, 0, 0] }, 'invalid-state', 'state.words: got four zeros'],
  [{ version: 2, other: true }, 'newer-version', 'state.version: got 2'],
])('the state %j is rejected', (state, code, message) => {
  expect(captureError(() => restoreDice(state))).toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test('a state at the edges of its range opens', () => {
  const state = { version: 1, words: [-(2 ** 31), 2 ** 31 - 1, 0, 0] };
  expect(restoreDice(state).state()).toEqual(state);
});

test('random dice span the faces', () => {
  const random = vi.spyOn(Math, 'random');
  for (const value of [0, 0.49, 0.5, 1 - 2 ** -53]) random.mockReturnValueOnce(value);
  expect(randomDice().roll(createRequest(4, 20))).toEqual([1, 10, 11, 20]);
  random.mockRestore();
});

test.each([null, createRequest(0, 6), createRequest(1e9, 6), createRequest(1, 0), createRequest(1, 2.5)])(
  'the built-in dice reject the request %j',
  (request) => {
    expect(captureError(() => seededDice(1).roll(request)).message).toMatch(
      /^request: .*expected count 1 to 10000/,
    );
  },
);
