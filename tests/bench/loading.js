import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { bundleImports } from '../support/bundle.js';
import {
  computeMedian,
  computeMedianRatio,
  formatNumber,
  formatRatio,
  printTable,
  runNode,
} from './measure.js';

const RUN_COUNT = 15;
const formatGzippedSize = (code) => `${(gzipSync(code).length / 1000).toFixed(1)} kB`;

/** Measured inside a new process, which excludes Node's startup. */
function measureLoadMilliseconds(code) {
  return Number(
    runNode([
      '--input-type=module',
      '-e',
      `const start = performance.now(); ${code}; process.stdout.write(String(performance.now() - start));`,
    ]),
  );
}

export async function benchmarkLoading() {
  const createFirstAttemptScript = (specifier, ruleFields) =>
    `const { attemptTurning, seededDice } = await import('${specifier}'); attemptTurning({ ${ruleFields}, priest: { level: 7, alignment: 'LG' }, targets: [{ id: 'a', name: 'Wight' }] }, seededDice(1))`;
  const scripts = [
    "const { DiceRoll } = await import('@dice-roller/rpg-dice-roller'); new DiceRoll('1d20')",
    createFirstAttemptScript('turn-undead', "effect: 'turn'"),
    createFirstAttemptScript('turn-undead/classic', "edition: '2e'"),
    createFirstAttemptScript('turn-undead/unified', "ruleSet: '2e'"),
  ];
  const runs = Array.from({ length: RUN_COUNT }, () => scripts.map(measureLoadMilliseconds));
  const [baselineTimes, ...libraryTimes] = scripts.map((_, index) => runs.map((run) => run[index]));
  const [rootSpeedup, classicSpeedup, unifiedSpeedup] = libraryTimes.map(
    (times) =>
      `${formatRatio(computeMedianRatio(baselineTimes, times))} (${formatNumber(computeMedian(times))} ms)`,
  );
  printTable('Loading and size', [
    ['Loading and a first attempt, against rpg-dice-roller and a first roll', rootSpeedup],
    ['The same for turn-undead/classic', classicSpeedup],
    ['The same for turn-undead/unified', unifiedSpeedup],
    ['Minified global script, gzipped', formatGzippedSize(readFileSync('dist/turn-undead.global.min.js'))],
    [
      'A bundle of requiredRoll alone, gzipped',
      formatGzippedSize((await bundleImports('requiredRoll')).code),
    ],
    [
      'A bundle of attemptTurning alone, gzipped',
      formatGzippedSize((await bundleImports('attemptTurning')).code),
    ],
    [
      "A bundle of turn-undead/unified's attemptTurning alone, gzipped",
      formatGzippedSize((await bundleImports('attemptTurning', 'turn-undead/unified')).code),
    ],
  ]);
}
