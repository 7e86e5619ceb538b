import { expect, test } from 'vitest';
import { publishedRules, requiredRoll } from '../../../src/index.js';
import {
  captureErrorPath,
  createRange,
  getPreview,
  getStatuses,
  readFixture,
  resolveWithMaximumDice,
  resolveWithTotals,
} from '../../support/helpers.js';

const published = readFixture('published-tables');
const CELL_NAMES = { A: 'automatic', '-': 'impossible' };
const CONTROL = { repel: 'repel', turn: 'neutralize', wrench: 'command', destroy: 'dominate' };
const oneOfEachClass = createRange(1, 10).map((column) => ({ class: column }));

test('publishedRules has all 410 cells of the published tables', () => {
  expect(
    Object.values(publishedRules.tables).flatMap((rows) => rows.flatMap(({ cells }) => cells)),
  ).toHaveLength(410);
  expect(publishedRules.tables).toEqual(published);
});

test.each(Object.keys(published))('every %s cell applies at every level of its band', (table) => {
  for (const { from, to, cells } of published[table]) {
    const expected = cells.map((cell) => CELL_NAMES[cell] ?? cell);
    for (const level of createRange(from, to ?? 100)) {
      for (const effect of [table, CONTROL[table]]) {
        expect(createRange(1, 10).map((column) => requiredRoll(effect, level, column))).toEqual(expected);
        const preview = getPreview({ priest: { level }, effect, targets: oneOfEachClass });
        expect(preview.targets.map(({ needs }) => needs)).toEqual(expected);
        expect([preview.table, preview.row]).toEqual([table, { from, to }]);
      }
    }
  }
});

test.each([
  ['repel', 0],
  ['turn', -1],
  ['wrench', 2],
  ['command', 2],
  ['destroy', 5],
  ['dominate', 5],
])('%s is impossible at level %i', (effect, level) => {
  expect(requiredRoll(effect, level, 1)).toBe('impossible');
});

test('requiredRoll reads the usual spellings and names an invalid argument', () => {
  expect(requiredRoll(' TURN ', '7', 'viii')).toBe(12);
  expect(captureErrorPath(() => requiredRoll('burn', 7, 1))).toBe('effect');
  expect(captureErrorPath(() => requiredRoll('turn', 101, 1))).toBe('turningLevel');
  expect(captureErrorPath(() => requiredRoll('turn', 7, 11))).toBe('class');
});

test('a check equal to the cell succeeds', () => {
  const attempt = { targets: [{ class: 8, level: 1 }] };
  expect(getStatuses(resolveWithTotals(attempt, { check: 11 }))).toEqual(['roll-too-low']);
  expect(getStatuses(resolveWithTotals(attempt, { check: 12, pool: 7, duration: 1 }))).toEqual(['affected']);
});

test('no modifier fails an A or passes a dash', () => {
  const createModifiers = (value) => createRange(1, 100).map(() => ({ label: 'fate', value }));
  expect(
    getStatuses(resolveWithTotals({ modifiers: createModifiers(-1000) }, { check: 1, pool: 7, duration: 1 })),
  ).toEqual(['affected']);
  const dash = resolveWithMaximumDice({
    priest: { level: 1 },
    modifiers: createModifiers(1000),
    targets: [{ class: 4 }],
  });
  expect(getStatuses(dash)).toEqual(['too-powerful']);
});

test('a natural 1 or 20 has no special effect', () => {
  const blessed = { priest: { blessed: true }, targets: [{ class: 3 }] };
  expect(resolveWithTotals(blessed, { check: 1, pool: 7, duration: 1 }).outcome).toBe('succeeded');
  const cursed = { priest: { level: 1, cursed: true }, targets: [{ class: 3 }] };
  expect(getStatuses(resolveWithTotals(cursed, { check: 20 }))).toEqual(['roll-too-low']);
});
