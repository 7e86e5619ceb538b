import { expect, test } from 'vitest';
import { attemptTurning, seededDice } from '../../../src/unified/index.js';
import { captureErrorPath, createRange, forbiddenDice } from '../../support/helpers.js';
import { createUnifiedAttempt } from '../../support/rule-sets.js';

const TABLES = ['four-tables', 'osric'];
const ALL = [...TABLES, 'gurps'];
const repeatValue = (count, value) => new Array(count).fill(value);
const createModifier = (value, label = 'relic') => ({ label, value });
const createRow = (number, cells = [5]) => ({ name: `row${'x'.repeat(number)}`, hitDice: 1, cells });
const createMarks = (count) =>
  Object.fromEntries(createRange(1, count).map((number) => [`M${number}`, { fate: 'turned' }]));

// Each entry has the rule sets, the error path, the last accepted value, and the overrides for a value.
// biome-ignore format: a table
const LIMITS = [
  [ALL, 'targets', 10_000, (count) => ({ targets: repeatValue(count, {}) })],
  [ALL, 'targets[0].id', 200, (length) => ({ targets: [{ id: 'x'.repeat(length) }] })],
  [ALL, 'targets[0].name', 200, (length) => ({ targets: [{ name: 'x'.repeat(length), hitDice: 1 }] })],
  [ALL, 'priest.id', 200, (length) => ({ priest: { id: 'x'.repeat(length) } })],
  [ALL, 'priest.name', 200, (length) => ({ priest: { name: 'x'.repeat(length) } })],
  [ALL, 'modifiers', 100, (count) => ({ modifiers: repeatValue(count, createModifier(0)) })],
  [ALL, 'modifiers[0].label', 200, (length) => ({ modifiers: [createModifier(1, 'x'.repeat(length))] })],
  [ALL, 'modifiers[0].value', 1000, (value) => ({ modifiers: [createModifier(value)] })],
  [ALL, 'modifiers[0].value', -1000, (value) => ({ modifiers: [createModifier(value)] })],
  [TABLES, 'priest.level', 100, (level) => ({ priest: { level } })],
  [TABLES, 'priest.levelAdjustment', 95, (levelAdjustment) => ({ priest: { level: 5, levelAdjustment } })],
  [TABLES, 'targets[0].level', 100, (level) => ({ targets: [{ name: null, level }] })],
  [TABLES, 'targets[0].hitDice', 100, (hitDice) => ({ targets: [{ name: null, hitDice }] })],
  [TABLES, 'targets[0].hitDice', 200, (length) => ({ targets: [{ hitDice: `1 (${'x'.repeat(length - 4)})` }] })],
  [['four-tables'], 'previous', 1000, (count) => ({ previous: repeatValue(count, { effect: 'repel', succeeded: false }) })],
  [['four-tables'], 'rules.secondsPerRound', 600, (secondsPerRound) => ({ rules: { secondsPerRound } })],
  [['bx'], 'rules.rows', 100, (count) => ({ rules: { levels: [1], rows: createRange(1, count).map((number) => createRow(number)) } })],
  [['bx'], 'rules.levels', 100, (count) => ({ rules: { levels: createRange(1, count), rows: [createRow(1, repeatValue(count, 5))] } })],
  [['bx'], 'rules.marks', 100, (count) => ({ rules: { levels: [1], rows: [createRow(1)], marks: createMarks(count) } })],
  [['osric'], 'rules.check', 100, (sides) => ({ rules: { check: `1d${sides}` } })],
  [['osric'], 'rules.pool', 100, (sides) => ({ rules: { pool: `1d${sides}` } })],
  [['basic-fantasy'], 'rules.damagePerLevel', 40, (sides) => ({ rules: { damagePerLevel: `1d${sides}` } })],
];

test.each(LIMITS.flatMap(([ruleSets, ...limit]) => ruleSets.map((ruleSet) => [ruleSet, ...limit])))(
  'in %s, %s is accepted at its limit of %i and rejected beyond it',
  (ruleSet, path, limit, createOverrides) => {
    const createAttempt = (value) => createUnifiedAttempt(ruleSet, createOverrides(value));
    const accepted = createAttempt(limit);
    expect(attemptTurning(accepted, seededDice(1)).targets).toHaveLength(accepted.targets.length);
    expect(
      captureErrorPath(() => attemptTurning(createAttempt(limit + Math.sign(limit)), forbiddenDice)),
    ).toBe(path);
  },
);
