import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { createContext, runInContext } from 'node:vm';
import { getQuickJS } from 'quickjs-emscripten';
import { describe, expect, test } from 'vitest';
import * as root from '../../src/index.js';
import { createEs2020Context } from '../support/es2020-context.js';
import {
  createRpcRequest,
  EXERCISE_SCRIPT,
  exerciseLibrary,
  HOST_CASES,
  NODE_RESULTS,
  runCli,
} from '../support/hosts.js';

test.each([
  ['undefined', 'Map.groupBy Object.hasOwn Set.prototype.union Iterator WeakRef AggregateError Intl console'],
  ['undefined', '[].at [].toSorted [].values().map "".replaceAll new(Uint8Array)().at Promise.any'],
  ['function', 'Object.fromEntries [].flatMap [].values().next "".matchAll BigInt Promise.allSettled'],
])('in the ES2020 context, typeof is %s for %s', (expected, expressions) => {
  const context = createEs2020Context();
  for (const expression of expressions.split(' '))
    expect(runInContext(`typeof ${expression}`, context), expression).toBe(expected);
});

describe.each(['global', 'global.min'])('turn-undead.%s.js', (name) => {
  const code = readFileSync(`dist/turn-undead.${name}.js`, 'utf8');

  test('matches Node in a context with only ES2020 built-ins and no code generation, and adds one global', () => {
    const context = createEs2020Context();
    runInContext(code, context);
    expect(JSON.parse(runInContext(EXERCISE_SCRIPT, context))).toEqual(NODE_RESULTS);
    expect(Object.keys(context).filter((key) => !key.startsWith('__zod_'))).toEqual(['TurnUndead']);
    expect(Object.keys(context.TurnUndead).sort()).toEqual(
      [...Object.keys(root), 'classic', 'gurps', 'unified', 'handleRpc'].sort(),
    );
  });

  test.each([
    [false, 1],
    [true, 0],
  ])('with jitless %s, it calls a blocked Function constructor %i times', (jitless, expected) => {
    const context = createContext({ __zod_globalConfig: { jitless }, callCount: 0 });
    runInContext(
      `Function = function () { callCount++; throw new EvalError(); };${code};${EXERCISE_SCRIPT}`,
      context,
    );
    expect(context.callCount).toBe(expected);
  });

  test('matches Node in QuickJS', async () => {
    expect(JSON.parse((await getQuickJS()).evalCode(`${code};${EXERCISE_SCRIPT}`))).toEqual(NODE_RESULTS);
  });
});

test.each(['bundle', 'bundle.min'])('turn-undead.%s.js matches Node', async (name) => {
  expect(
    exerciseLibrary(await import(pathToFileURL(`dist/turn-undead.${name}.js`).href), HOST_CASES),
  ).toEqual(NODE_RESULTS);
});

test.each(['global', 'global.min', 'bundle', 'bundle.min'])(
  'turn-undead.%s.js has no imports, and includes its licence notices',
  (name) => {
    const code = readFileSync(`dist/turn-undead.${name}.js`, 'utf8');
    for (const holder of ['Colin McDonnell', 'David Bau', 'Robert Herneson']) expect(code).toContain(holder);
    expect(code).not.toMatch(/^import |\brequire\(["']/m);
  },
);

test('the RPC process matches Node', () => {
  const lines = HOST_CASES.map(({ system, ...params }) => createRpcRequest(`${system}.attempt`, params));
  const responses = runCli('rpc', lines.join('\n')).stdout.trim().split('\n');
  expect(responses.map((line) => JSON.parse(line).result.result)).toEqual(
    NODE_RESULTS.map(({ result }) => result),
  );
});
