import { attemptTurning, prepareTurning, seededDice, turningOdds } from 'turn-undead';
import * as classic from 'turn-undead/classic';
import {
  resolveFourTablesBaseline,
  resolveSecondEditionBaseline,
  rollWithDroll,
  rollWithMathRandom,
  rollWithRpgDiceRoller,
} from './baseline.js';
import { createClassicAttempts, createFourTablesAttempts } from './inputs.js';
import {
  computeMedian,
  computeMedianRatio,
  createJob,
  formatNumber,
  formatRatio,
  measureRounds,
  printTable,
} from './measure.js';

const TARGET_COUNTS = [12, 100, 10_000];
const dice = seededDice('bench');
const getAttemptCount = (targetCount) => (targetCount > 100 ? 8 : 200);

function compareWithBaseline(entryPoint, attempts, resolveBaseline) {
  const createBaselineJob = (rollDice) =>
    createJob(attempts, (attempt) => resolveBaseline(attempt, rollDice));
  const [attemptTimes, drollTimes, rpgDiceRollerTimes] = measureRounds(
    createJob(attempts, (attempt) => entryPoint.attemptTurning(attempt, dice)),
    createBaselineJob(rollWithDroll),
    createBaselineJob(rollWithRpgDiceRoller),
  );
  const [preparedTimes, mathRandomTimes] = measureRounds(
    createJob(attempts.map(entryPoint.prepareTurning), (prepared) => prepared.roll(dice)),
    createBaselineJob(rollWithMathRandom),
  );
  return {
    'attemptTurning, µs': formatNumber(computeMedian(attemptTimes)),
    'baseline + Math.random, µs': formatNumber(computeMedian(mathRandomTimes)),
    'attemptTurning against baseline + rpg-dice-roller': formatRatio(
      computeMedianRatio(rpgDiceRollerTimes, attemptTimes),
    ),
    'attemptTurning against baseline + droll': formatRatio(computeMedianRatio(drollTimes, attemptTimes)),
    'prepared roll against baseline + Math.random': formatRatio(
      computeMedianRatio(mathRandomTimes, preparedTimes),
    ),
  };
}

function measureOddsRatio(entryPoint, attempts) {
  return computeMedianRatio(
    ...measureRounds(
      createJob(attempts, entryPoint.turningOdds),
      createJob(attempts, (attempt) => entryPoint.attemptTurning(attempt, dice)),
    ),
  );
}

function printByTargetCount(title, measureColumn) {
  const columns = TARGET_COUNTS.map((targetCount) => ({
    targets: targetCount,
    ...measureColumn(targetCount),
  }));
  printTable(
    title,
    Object.keys(columns[0]).map((label) => [label, ...columns.map((column) => column[label])]),
  );
}

export function benchmarkAgainstBaseline() {
  const fourTables = { attemptTurning, prepareTurning, turningOdds };
  printByTargetCount(
    'The four tables against hand-written code (above 1x, the library is faster)',
    (targetCount) => {
      const attempts = createFourTablesAttempts(getAttemptCount(targetCount), targetCount);
      return {
        ...compareWithBaseline(fourTables, attempts, resolveFourTablesBaseline),
        'turningOdds / attemptTurning': formatNumber(measureOddsRatio(fourTables, attempts)),
      };
    },
  );
  printByTargetCount('2nd edition against hand-written code', (targetCount) => {
    const oddsRatios = Object.keys(classic.editions).map((edition) =>
      measureOddsRatio(classic, createClassicAttempts(getAttemptCount(targetCount), targetCount, edition)),
    );
    return {
      ...compareWithBaseline(
        classic,
        createClassicAttempts(getAttemptCount(targetCount), targetCount, 'adnd2e'),
        resolveSecondEditionBaseline,
      ),
      'turningOdds / attemptTurning, maximum of all editions': formatNumber(Math.max(...oddsRatios)),
    };
  });
}
