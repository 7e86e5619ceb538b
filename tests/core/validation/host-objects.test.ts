import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { attemptTurning, seededDice } from '../../../src/index.js';
import { fourTablesAttempts } from '../../support/arbitraries.js';
import {
  createAttempt,
  createRange,
  getStatuses,
  maximumDice,
  resolveWithMaximumDice,
} from '../../support/helpers.js';

test('inherited getters are read as own properties are', async () => {
  const createGetterInstance = (record) => {
    class Document {}
    for (const [key, value] of Object.entries(record))
      Object.defineProperty(Document.prototype, key, { get: () => value });
    return new Document();
  };
  await fc.assert(
    fc.property(fourTablesAttempts, (attempt) => {
      const withGetters = {
        ...attempt,
        priest: createGetterInstance(attempt.priest),
        targets: attempt.targets.map(createGetterInstance),
      };
      expect(attemptTurning(withGetters, seededDice(1))).toStrictEqual(
        attemptTurning(attempt, seededDice(1)),
      );
    }),
  );
});

test('a getter is read on a target that also has own properties', async () => {
  class Token {
    get detected() {
      return false;
    }
  }
  const ownFields = { name: 'Bones', distance: 5, level: 1, hitDice: 1, kind: 'undead', corporeal: true };
  await fc.assert(
    fc.property(fc.subarray(Object.entries(ownFields)), (fields) => {
      const token = Object.assign(new Token(), { id: 'b', class: 1 }, Object.fromEntries(fields));
      const attempt = { ...createAttempt(), targets: [{ id: 'a', class: 1 }, token] };
      expect(getStatuses(attemptTurning(attempt, maximumDice))).toEqual(['affected', 'undetected']);
    }),
  );
});

test('a target inherits no field from the previous target', () => {
  const first = {
    name: 'Sir Bones',
    distance: 1,
    class: 9,
    level: 20,
    hitDice: 9,
    creature: 'ghost',
    kind: 'paladin',
    alignment: 'CE',
    corporeal: false,
    intelligence: 18,
    detected: false,
    protected: true,
    currentEffect: 'destroy',
  };
  for (const [alignment, effect] of [
    ['LG', 'wrench'],
    ['CE', 'dominate'],
  ]) {
    for (const second of [{ class: 2 }, { hitDice: 2 }, { creature: 'ghoul' }]) {
      const overrides = { priest: { alignment }, effect };
      const [expected] = resolveWithMaximumDice({ ...overrides, targets: [{ id: 'b', ...second }] }).targets;
      expect(expected.status).toBe('affected');
      expect(
        resolveWithMaximumDice({ ...overrides, targets: [first, { id: 'b', ...second }] }).targets[1],
      ).toStrictEqual(expected);
    }
  }
});

test('ids are never used as property keys, and 10,000 targets are allowed', () => {
  const ids = ['__proto__', 'constructor', 'a.b', ' a '];
  expect(resolveWithMaximumDice({ targets: ids.map((id) => ({ id })) }).targets.map(({ id }) => id)).toEqual(
    ids,
  );
  expect(resolveWithMaximumDice({ targets: createRange(1, 10_000).map(() => ({})) }).pool.spent).toBe(28);
});
