import { createTargetFeatures, formatFeatureRequest } from './calls.js';
import {
  createClassicAttempts,
  createFourTablesAttempts,
  createGurpsAttempts,
  raiseClericWill,
} from './inputs.js';
import { computeMedian, formatNumber, printTable, runNode } from './measure.js';

const STARTUP_RUN_COUNT = 15;
const RUN_COUNT = 3;
const TARGET_COUNTS = [12, 1000, 10_000];

function measureProcessMilliseconds(args, input) {
  const start = performance.now();
  runNode(args, input);
  return performance.now() - start;
}

function measureExtraMilliseconds(baselineArgs, args, input, runCount) {
  return computeMedian(
    Array.from(
      { length: runCount },
      () => measureProcessMilliseconds(args, input) - measureProcessMilliseconds(baselineArgs),
    ),
  );
}

function measureRpcRequest(targetCount, requestCount) {
  const feature = createTargetFeatures(targetCount).attemptTurning;
  const lines = Array.from({ length: requestCount }, (_, index) =>
    formatFeatureRequest(feature, feature.calls[index % feature.calls.length]),
  );
  const args = ['dist/cli.js', 'rpc'];
  return `${formatNumber((measureExtraMilliseconds(args, args, lines.join('\n'), RUN_COUNT) * 1000) / requestCount)} µs`;
}

function measureCommand(commandLine, input, runCount) {
  const args = ['dist/cli.js', ...commandLine.split(' ')];
  return formatNumber(measureExtraMilliseconds(['-e', ''], args, input, runCount));
}

export function benchmarkCommand() {
  const commandLine = 'attempt --level 7 --alignment LG --effect turn 6xskeleton@10 wight@30';
  printTable('The command', [
    ["The command's startup, minus Node's", `${measureCommand(commandLine, '', STARTUP_RUN_COUNT)} ms`],
    ["turn-undead table, minus Node's startup", `${measureCommand('table', '', RUN_COUNT)} ms`],
    ['An attempt through the RPC process, 12 targets', measureRpcRequest(12, 10_000)],
    ['An attempt through the RPC process, 1,000 targets', measureRpcRequest(1000, 200)],
  ]);

  const fourTablesAttempts = TARGET_COUNTS.map((count) => createFourTablesAttempts(1, count)[0]);
  const classicAttempts = TARGET_COUNTS.map((count) => createClassicAttempts(1, count, 'adnd2e')[0]);
  const gurpsAttempts = TARGET_COUNTS.map((count) => raiseClericWill(createGurpsAttempts(1, count)[0]));
  const rows = [
    ['attempt', fourTablesAttempts],
    ['attempt --json', fourTablesAttempts],
    ['odds', fourTablesAttempts],
    ['attempt --edition 2e', classicAttempts],
    ['odds --edition 2e', classicAttempts],
    ['gurps', gurpsAttempts],
  ].map(([subcommand, attempts]) => [
    subcommand,
    ...attempts.map((attempt) =>
      measureCommand(`${subcommand} --file -`, JSON.stringify(attempt), RUN_COUNT),
    ),
  ]);
  printTable("Milliseconds per command with --file, minus Node's startup", [
    ['targets', ...TARGET_COUNTS],
    ...rows,
  ]);
}
