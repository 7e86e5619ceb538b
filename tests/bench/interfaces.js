import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { getQuickJS } from 'quickjs-emscripten';
import { handleRpc } from 'turn-undead/rpc';
import {
  createCaller,
  createEncounterFeatures,
  createTargetFeatures,
  formatFeatureRequest,
  LIBRARY,
} from './calls.js';
import {
  computeMedian,
  computeMedianRatio,
  createJob,
  formatNumber,
  formatRatio,
  measureRounds,
  printTable,
} from './measure.js';

/** Imports a copy of the library in which `Function` throws, as under a strict Content Security Policy. */
async function importWithoutCodeGeneration() {
  const code = readFileSync('dist/turn-undead.bundle.js', 'utf8');
  const functionOverride = "function Function() { throw new EvalError('Code generation is disabled'); }\n";
  return import(`data:text/javascript,${encodeURIComponent(functionOverride + code)}`);
}

export async function benchmarkInterfaces() {
  const restrictedLibrary = await importWithoutCodeGeneration();
  const context = (await getQuickJS()).newContext();
  const evaluateInQuickJs = (code) => context.unwrapResult(context.evalCode(code)).dispose();
  evaluateInQuickJs(
    `${readFileSync('dist/turn-undead.global.min.js', 'utf8')}; var createCaller = ${createCaller};`,
  );

  for (const [title, features] of [
    ['12 targets', createTargetFeatures(12)],
    ['1,000 targets', createTargetFeatures(1000)],
    ['200 events', createEncounterFeatures(200)],
  ]) {
    const rows = Object.entries(features).map(([name, feature]) => {
      const { path } = feature;
      const calls = feature.calls.slice(0, feature.calls.length > 10 ? 10 : 1);
      const requests = calls.map((args) => formatFeatureRequest(feature, args));
      // An error response would be measured as a fast call.
      for (const request of requests) assert.equal(JSON.parse(handleRpc(request)).error, undefined);
      evaluateInQuickJs(`var calls = ${JSON.stringify(calls)}, call = createCaller(TurnUndead, '${path}');`);
      const [libraryTimes, ...interfaceTimes] = measureRounds(
        createJob(calls, createCaller(LIBRARY, path)),
        createJob(calls, createCaller(restrictedLibrary, path)),
        createJob(requests, handleRpc),
        createJob(
          calls.map((_, index) => `call(calls[${index}]), 0`),
          evaluateInQuickJs,
        ),
      );
      return [
        name,
        formatNumber(computeMedian(libraryTimes)),
        ...interfaceTimes.map((times) => formatRatio(computeMedianRatio(times, libraryTimes))),
      ];
    });
    printTable("Each interface's time, divided by the library's", [
      [title, 'library, µs', 'no code generation', 'handleRpc', 'QuickJS'],
      ...rows,
    ]);
  }
  context.dispose();
}
