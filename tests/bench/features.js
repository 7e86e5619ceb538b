import { createCaller, createEncounterFeatures, createTargetFeatures, LIBRARY } from './calls.js';
import {
  computeMedian,
  computeMedianRatio,
  createJob,
  formatNumber,
  formatRatio,
  measureAllocatedBytes,
  measureRounds,
  printTable,
} from './measure.js';

function printGrowth(unit, sizes, createFeatures) {
  const featuresBySize = sizes.map(createFeatures);
  const rows = Object.keys(featuresBySize[0]).map((name) => {
    const jobs = featuresBySize.map((features) =>
      createJob(features[name].calls, createCaller(LIBRARY, features[name].path)),
    );
    const times = measureRounds(...jobs);
    return [
      name,
      ...times.map(computeMedian).map(formatNumber),
      formatRatio(computeMedianRatio(times[2], times[1])),
      formatRatio(measureAllocatedBytes(jobs[2]) / measureAllocatedBytes(jobs[1])),
    ];
  });
  printTable(`Microseconds per call, and the growth from ${sizes[1]} ${unit} to ${sizes[2]}`, [
    [unit, ...sizes, 'time', 'memory'],
    ...rows,
  ]);
}

export function benchmarkFeatures() {
  printGrowth('targets', [12, 1000, 10_000], createTargetFeatures);
  printGrowth('events', [20, 200, 2000], createEncounterFeatures);
}
