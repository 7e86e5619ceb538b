// The ratios that have a stated maximum. Both terms of each are measured in the same rounds.
import * as root from 'turn-undead';
import * as classic from 'turn-undead/classic';
import * as gurps from 'turn-undead/gurps';
import * as unified from 'turn-undead/unified';
import { createPriestEncounter } from './encounters.js';
import {
  convertToUnified,
  createClassicAttempts,
  createCustomMatrixAttempts,
  createEncounter,
  createFourTablesAttempts,
  createGurpsAttempts,
  raiseClericWill,
  roundTripJson,
} from './inputs.js';
import {
  computeMedian,
  computeMedianRatio,
  createJob,
  formatNumber,
  formatRatio,
  measureRounds,
  printTable,
} from './measure.js';

const SYSTEMS = [
  ['four tables', root, createFourTablesAttempts],
  ['2nd edition', classic, (...counts) => createClassicAttempts(...counts, 'adnd2e')],
  ['GURPS', gurps, (...counts) => createGurpsAttempts(...counts).map(raiseClericWill)],
];
const REPEL_FIELDS = { ruleSet: 'four-tables', effect: 'repel' };
const GURPS_FIELDS = { ruleSet: 'gurps' };

function createAttemptJob(entryPoint, attempts) {
  const dice = root.seededDice('bench');
  return createJob(attempts, (attempt) => entryPoint.attemptTurning(attempt, dice));
}

const createQueryJob = (query, encounter, at) => createJob([encounter], (input) => query(input, at));

function measureRow(label, maximum, numeratorJob, denominatorJob) {
  const times = measureRounds(numeratorJob, denominatorJob);
  const ratio = computeMedianRatio(...times);
  const status = ratio <= maximum ? 'ok' : 'EXCEEDED';
  return [label, ...times.map(computeMedian).map(formatNumber), formatRatio(ratio), `${maximum}x`, status];
}

function printRatios(numeratorName, denominatorName, rows) {
  const header = ['', 'numerator, µs', 'denominator, µs', 'ratio', 'maximum', 'status'];
  printTable(`${numeratorName}, divided by ${denominatorName}`, [header, ...rows]);
}

function measureUnifiedRows() {
  return SYSTEMS.flatMap(([name, entryPoint, createAttempts]) =>
    [12, 1000].map((targetCount) => {
      const attempts = createAttempts(targetCount > 100 ? 8 : 200, targetCount);
      return measureRow(
        `${name}, ${targetCount} targets`,
        1.5,
        createAttemptJob(unified, roundTripJson(attempts.map(convertToUnified))),
        createAttemptJob(entryPoint, attempts),
      );
    }),
  );
}

function measureSnapshotRows() {
  return [
    ...[20, 200, 2000].map((eventCount) => [
      `${eventCount} events`,
      createEncounter(eventCount),
      10 * eventCount,
    ]),
    ['4 priests, 12 targets', createPriestEncounter(4, GURPS_FIELDS, false), 10],
    ['500 priests, 1500 targets', createPriestEncounter(500, GURPS_FIELDS, false), 10],
  ].map(([label, encounter, at]) =>
    measureRow(
      label,
      1.5,
      createQueryJob(root.getEncounterSnapshot, encounter, at),
      createQueryJob(root.conditionsAt, encounter, at),
    ),
  );
}

function measureCustomMatrixRow() {
  const attempts = createCustomMatrixAttempts(3, 1000);
  return measureRow(
    '80 rows, check 1d100, pool 1d90, extra 1d80, 1000 targets',
    50,
    createJob(attempts, classic.turningOdds),
    createAttemptJob(classic, attempts),
  );
}

function measurePriestRows() {
  return [
    ['repelling, the same targets', REPEL_FIELDS, true],
    ['repelling, separate targets', REPEL_FIELDS, false],
    ['GURPS, the same targets', GURPS_FIELDS, true],
    ['GURPS, separate targets', GURPS_FIELDS, false],
  ].map(([label, attemptFields, sharesTargets]) => {
    const jobs = [5000, 500].map((priestCount) =>
      createQueryJob(root.conditionsAt, createPriestEncounter(priestCount, attemptFields, sharesTargets), 10),
    );
    return measureRow(label, 20, ...jobs);
  });
}

export function benchmarkRatios() {
  printRatios('unified.attemptTurning', "the rule set's own", measureUnifiedRows());
  printRatios('getEncounterSnapshot', 'conditionsAt', measureSnapshotRows());
  printRatios('turningOdds on a custom matrix', 'attemptTurning', [measureCustomMatrixRow()]);
  printRatios('conditionsAt with 5000 priests', 'conditionsAt with 500', measurePriestRows());
}
