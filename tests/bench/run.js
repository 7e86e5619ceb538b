import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { benchmarkAgainstBaseline } from './against-baseline.js';
import { benchmarkCommand } from './command.js';
import { benchmarkFeatures } from './features.js';
import { seed } from './inputs.js';
import { benchmarkInterfaces } from './interfaces.js';
import { benchmarkLoading } from './loading.js';
import { benchmarkNativeLibrary } from './native.js';
import { benchmarkRatios } from './ratios.js';

const PARTS = {
  baseline: benchmarkAgainstBaseline,
  ratios: benchmarkRatios,
  features: benchmarkFeatures,
  interfaces: benchmarkInterfaces,
  loading: benchmarkLoading,
  command: benchmarkCommand,
  native: benchmarkNativeLibrary,
  // Imported on demand, so that the browser driver is not in the heap of the other parts.
  page: async () => (await import('./page.js')).benchmarkPage(),
};
const requestedNames = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknownName = requestedNames.find((name) => !Object.hasOwn(PARTS, name));

async function runPart(name) {
  const start = performance.now();
  try {
    await PARTS[name]();
    console.log(`\nPart ${name} took ${Math.round((performance.now() - start) / 1000)} s`);
  } catch (error) {
    if (error.code !== 'ENOENT' || !error.syscall?.startsWith('spawn')) throw error;
    console.log(`\nPart ${name}: skipped, because ${error.path} is not installed; run .ci/install`);
  }
}

if (process.env.BENCH_PART) {
  await runPart(process.env.BENCH_PART);
} else if (unknownName !== undefined) {
  console.error(`part: got "${unknownName}"; expected one of ${Object.keys(PARTS).join(', ')}`);
  process.exitCode = 2;
} else {
  console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}; BENCH_SEED=${seed}`);
  // Each part has its own process, since V8 sizes its heap by what an earlier part retained.
  for (const name of Object.keys(PARTS).filter((part) => requestedNames.includes(part))) {
    const env = { ...process.env, BENCH_SEED: seed, BENCH_PART: name };
    execFileSync(process.execPath, [...process.execArgv, process.argv[1]], { env, stdio: 'inherit' });
  }
}
