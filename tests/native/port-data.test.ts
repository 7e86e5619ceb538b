import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { publishedRules } from '../../src/index.js';
import { editions } from '../../src/systems/classic/index.js';
import { stepTurning } from '../../src/unified/index.js';

const readExport = (name) => readFileSync(new URL(import.meta.resolve(`turn-undead/${name}`)), 'utf8');
const vectors = JSON.parse(readExport('test-vectors.json'));
const listDistinct = (values) => [...new Set(values)].filter((value) => value !== undefined).sort();

// From the tables in docs/api.md and docs/classic.md.
const REFUSALS = ['already-tried', 'level-too-low', 'no-targets'];
const STATUSES = [
  'affected',
  'already-destroyed',
  'immune',
  'not-attempted',
  'pool-exhausted',
  'protected',
  'roll-too-low',
  'too-powerful',
  'undetected',
];
const MARKS = {
  adnd2e: ['D', 'D*', 'T'],
  adnd1e: ['D', 'D*', 'T'],
  osric: ['D', 'D*', 'T'],
  bx: ['D', 'T'],
  'basic-fantasy': ['D', 'T'],
};

test('tables.json equals publishedRules and editions', () => {
  expect(JSON.parse(readExport('tables.json'))).toEqual({ fourTables: publishedRules, editions });
});

test.each(['tables.json', 'test-vectors.json'])('%s contains no GURPS', (name) => {
  expect(readExport(name).match(/gurps|"will"|"faith"|powerInvestiture/gi)).toBeNull();
});

describe('test-vectors.json', () => {
  function listCoverage(ruleSet) {
    const results = vectors.filter(({ attempt }) => attempt.ruleSet === ruleSet).map(({ result }) => result);
    const targets = results.flatMap((result) => result.targets);
    const affectedTargets = targets.filter(({ status }) => status === 'affected');
    return {
      outcomes: listDistinct(results.map(({ outcome }) => outcome)),
      refusals: listDistinct(results.map(({ refusal }) => refusal)),
      statuses: listDistinct(targets.map(({ status }) => status)),
      marks: listDistinct(affectedTargets.map(({ cell }) => cell).filter((cell) => typeof cell === 'string')),
      effects: listDistinct(
        results.filter(({ outcome }) => outcome === 'succeeded').map(({ effect }) => effect),
      ),
    };
  }

  test('has a few hundred vectors, and each replays to its result', () => {
    expect(vectors.length).toBeGreaterThanOrEqual(200);
    expect(vectors.length).toBeLessThan(500);
    for (const { attempt, rolls, ...expected } of vectors)
      expect(stepTurning(attempt, rolls)).toEqual(expected);
  });

  test('covers every status, refusal and effect of the four tables', () => {
    expect(listCoverage('four-tables')).toEqual({
      outcomes: ['failed', 'refused', 'succeeded'],
      refusals: [...REFUSALS, 'already-succeeded'].sort(),
      statuses: [...STATUSES, 'greater-effect', 'wrong-effect'].sort(),
      marks: [],
      effects: ['command', 'destroy', 'dominate', 'neutralize', 'repel', 'turn', 'wrench'],
    });
  });

  test.each(Object.entries(MARKS))('covers every status, refusal and mark of %s', (edition, marks) => {
    expect(listCoverage(edition)).toEqual({
      outcomes: ['failed', 'refused', 'succeeded'],
      refusals: REFUSALS,
      statuses: STATUSES,
      marks,
      effects: [],
    });
  });
});
