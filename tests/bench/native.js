import { execFileSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import {
  compileProgram,
  copyNativeDirectory,
  formatRequest,
  getToolPath,
  QUICKJS_ARGUMENT,
  runProgram,
} from '../native/support.js';
import { createFourTablesAttempts } from './inputs.js';
import { computeMedian, computeMedianRatio, formatNumber, formatRatio, printTable } from './measure.js';

const RUN_COUNT = 11;

function measureNodeMilliseconds(args, input) {
  const start = performance.now();
  execFileSync(process.execPath, args, { input, maxBuffer: 2 ** 30 });
  return performance.now() - start;
}

function createRequests(requestCount, targetCount) {
  return createFourTablesAttempts(requestCount, targetCount).map((attempt, seed) =>
    formatRequest('unified.attempt', { attempt: { ruleSet: 'four-tables', ...attempt }, seed }),
  );
}

/** Compares the C library with starting a Node process. It needs QuickJS, which .ci/install provides. */
export async function benchmarkNativeLibrary() {
  if (!existsSync(getToolPath('quickjs'))) {
    console.log('\nThe C library: skipped, because QuickJS is not installed; run .ci/install');
    return;
  }
  const directory = copyNativeDirectory();
  await runProgram(directory, 'make', [QUICKJS_ARGUMENT]);
  await compileProgram(directory, 'tests/bench/native_timer.c', 'native_timer');

  const measureRuns = (requests) =>
    Array.from({ length: RUN_COUNT }, () => {
      const output = execFileSync('./native_timer', {
        cwd: directory,
        input: requests.join('\n'),
        encoding: 'utf8',
      });
      const [open, ...calls] = output.trim().split('\n').map(Number);
      const rpcProcess = measureNodeMilliseconds(['dist/cli.js', 'rpc'], requests[0]);
      return {
        open,
        call: computeMedian(calls),
        rpcProcess,
        rpcStart: measureNodeMilliseconds(['dist/cli.js', 'rpc'], ''),
      };
    });
  const createRow = (title, runs, nativeKey, nodeKey) => {
    const [nativeTimes, nodeTimes] = [nativeKey, nodeKey].map((key) => runs.map((run) => run[key]));
    return [
      title,
      formatNumber(computeMedian(nativeTimes)),
      formatNumber(computeMedian(nodeTimes)),
      formatRatio(computeMedianRatio(nodeTimes, nativeTimes)),
    ];
  };

  const smallRuns = measureRuns(createRequests(500, 12));
  printTable('The C library, against starting turn-undead rpc', [
    ['', 'C library, ms', 'process, ms', 'speedup'],
    createRow('Opening', smallRuns, 'open', 'rpcStart'),
    createRow('An attempt, 12 targets', smallRuns, 'call', 'rpcProcess'),
    createRow('An attempt, 1,000 targets', measureRuns(createRequests(5, 1000)), 'call', 'rpcProcess'),
  ]);
  rmSync(directory, { recursive: true });
}
