import { execFileSync } from 'node:child_process';
import { GCProfiler } from 'node:v8';

const ROUND_COUNT = 21;
const WARM_UP_ROUND_COUNT = 3;
const ROUND_MILLISECONDS = 15;
const ALLOCATION_PASS_COUNT = 5;
// Each return value is stored, so that the compiler cannot eliminate the call.
const sink = [];

/** A job runs `call` on each of `inputs` in order. */
export const createJob = (inputs, call) => ({ inputs, call });

function measureMicrosecondsPerCall({ inputs, call }) {
  const start = performance.now();
  let callCount = 0;
  do {
    for (const input of inputs) sink[0] = call(input);
    callCount += inputs.length;
  } while (performance.now() - start < ROUND_MILLISECONDS);
  return ((performance.now() - start) * 1000) / callCount;
}

export const computeMedian = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Returns each job's microseconds per call, by round. Jobs are interleaved, so drift affects all equally. */
export function measureRounds(...jobs) {
  const rounds = Array.from({ length: WARM_UP_ROUND_COUNT + ROUND_COUNT }, () =>
    jobs.map(measureMicrosecondsPerCall),
  ).slice(WARM_UP_ROUND_COUNT);
  return jobs.map((_, index) => rounds.map((round) => round[index]));
}

/** The median of the per-round ratios. A ratio of two medians is unstable when the machine's load changes. */
export const computeMedianRatio = (numerators, denominators) =>
  computeMedian(numerators.map((numerator, round) => numerator / denominators[round]));

/** Returns the bytes allocated per call, including those that were garbage-collected. */
export function measureAllocatedBytes({ inputs, call }) {
  const profiler = new GCProfiler();
  const getUsedBytes = ({ heapStatistics }) => heapStatistics.usedHeapSize;
  globalThis.gc();
  profiler.start();
  const initialBytes = process.memoryUsage().heapUsed;
  for (let pass = 0; pass < ALLOCATION_PASS_COUNT; pass++) for (const input of inputs) sink[0] = call(input);
  const growthBytes = process.memoryUsage().heapUsed - initialBytes;
  const freedBytes = profiler
    .stop()
    .statistics.reduce((sum, gc) => sum + getUsedBytes(gc.beforeGC) - getUsedBytes(gc.afterGC), 0);
  return (growthBytes + freedBytes) / (ALLOCATION_PASS_COUNT * inputs.length);
}

/** Returns the standard output of a new Node process, and throws if its exit status is not 0. */
export const runNode = (args, input) =>
  execFileSync(process.execPath, args, { input, maxBuffer: 2 ** 30, stdio: 'pipe' });

export function printTable(title, rows) {
  console.log(`\n${title}`);
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => `${row[column]}`.length)));
  for (const row of rows) {
    console.log(
      row.map((cell, column) => `${cell}`[column ? 'padStart' : 'padEnd'](widths[column] + 2)).join(''),
    );
  }
}

export const formatNumber = (value) =>
  value < 100 ? value.toPrecision(value < 10 ? 2 : 3) : value.toFixed(0);
export const formatRatio = (value) => `${value < 10 ? value.toFixed(2) : formatNumber(value)}x`;
