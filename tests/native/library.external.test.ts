import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { handleRpc } from '../../src/rpc/index.js';
import { ATTEMPT, ATTEMPT_REQUEST, DEEP_ARRAY, METHOD_REQUESTS, VECTOR_REQUESTS } from './requests.js';
import {
  compileProgram,
  copyNativeDirectory,
  formatRequest,
  QUICKJS_ARGUMENT,
  runProgram,
  sendRequests,
} from './support.js';

const directory = copyNativeDirectory();
const VALGRIND_FLAGS = [
  '-q',
  '--error-exitcode=1',
  '--leak-check=full',
  '--errors-for-leak-kinds=definite,indirect',
];
const getErrorCode = (response) => JSON.parse(response).error?.code;
const createSeedRequest = (seedBytes) =>
  Buffer.from(formatRequest('seededDice', ['@']).replace('@', seedBytes), 'latin1');
const INVALID_UTF8_REQUESTS = ['caf\xe9', '\x80', '\xc0\xaf', '\xe2\x82', '\xf8\x88\x80\x80\x80'].map(
  createSeedRequest,
);

/** Also checks that a valid request still succeeds after `requests`. */
async function getErrorCodes(requests, command) {
  const responses = await sendRequests(directory, [...requests, ATTEMPT_REQUEST], command);
  expect(responses.pop()).toBe(handleRpc(ATTEMPT_REQUEST));
  return responses.map(getErrorCode);
}

beforeAll(async () => {
  await runProgram(directory, 'make', [QUICKJS_ARGUMENT, 'CFLAGS=-O2 -Wall -Werror']);
  await compileProgram(directory, 'tests/native/rpc_driver.c', 'rpc_driver');
  await compileProgram(directory, 'tests/native/handle_test.c', 'handle_test');
});
afterAll(() => rmSync(directory, { recursive: true }));

describe('responses', () => {
  test("every test vector gets Node's response", async () => {
    expect(await sendRequests(directory, VECTOR_REQUESTS)).toEqual(VECTOR_REQUESTS.map(handleRpc));
  });

  test("the other methods get Node's response, before and after zod compiles their schemas", async () => {
    const expectedResponses = METHOD_REQUESTS.map(handleRpc);
    expect(expectedResponses.filter(getErrorCode)).toEqual([]);
    const repeatItems = (items) => new Array(210).fill(items).flat();
    expect(await sendRequests(directory, repeatItems(METHOD_REQUESTS))).toEqual(
      repeatItems(expectedResponses),
    );
  });

  test("a batch, a notification and malformed requests get Node's response", async () => {
    const requests = [
      `[${ATTEMPT_REQUEST},${ATTEMPT_REQUEST}]`,
      '{"jsonrpc":"2.0","method":"getVersion"}',
      '{"jsonrpc":"2.0","id":9007199254740993,"method":"getVersion"}',
      formatRequest('unified.odds', { attempt: { ...ATTEMPT, priest: { level: 'high' } } }),
      '',
      '{"jsonrpc":',
      'null',
    ];
    expect(await sendRequests(directory, requests)).toEqual(requests.map(handleRpc));
  });

  test('the largest attempt fits the memory limit', async () => {
    const targets = Array.from({ length: 10_000 }, (_, index) => ({
      id: `${index}`.padEnd(200, '骨'),
      name: 'é '.repeat(100),
      hitDice: '2+1',
      distance: index,
    }));
    const attempt = { ...ATTEMPT, targets, at: 0 };
    const request = formatRequest('unified.attempt', { attempt, seed: 1, eventId: 'e' });
    const [response] = await sendRequests(directory, [request]);
    expect(JSON.parse(response).result.result.targets).toHaveLength(10_000);
    // A boolean, because a failure would print a difference of 20 MB.
    expect(response === handleRpc(request)).toBe(true);
  });
});

describe('a rejected request gets a JSON-RPC error, and the handle stays usable', () => {
  test('invalid UTF-8', async () => {
    expect(await getErrorCodes(INVALID_UTF8_REQUESTS)).toEqual(new Array(5).fill(-32700));
  });

  test("longer than the script's limit, and than the C library's", async () => {
    const requests = [16_000_001, 48_000_001].map((length) => Buffer.alloc(length, ' '));
    expect(await getErrorCodes(requests)).toEqual([-32600, -32600]);
  });

  // From 704 KiB the script runs on the caller's stack.
  test.each([32, 128, 640, 704, 8192])(
    'deeply nested, from a thread with a stack of %i KiB',
    async (size) => {
      const nestedRules = `${'{"rows":'.repeat(200)}1${'}'.repeat(200)}`;
      const requests = [
        DEEP_ARRAY,
        '{"a":'.repeat(100_000),
        formatRequest('unified.odds', { attempt: { ...ATTEMPT, rules: 0 } }).replace(':0', `:${nestedRules}`),
      ];
      expect(await getErrorCodes(requests, ['./rpc_driver', `${size}`])).toEqual([-32700, -32700, -32602]);
    },
  );
});

describe('handles', () => {
  const runHandleTest = (name, callCount, requests = METHOD_REQUESTS) =>
    runProgram(directory, './handle_test', [name, `${callCount}`, ...requests]);

  test('two work from two threads at once, and each moves between threads', async () => {
    expect((await runHandleTest('threads', 500)).stderr).toBe('');
  });

  test('memory is flat over 50,000 calls', async () => {
    const attempt = {
      ...ATTEMPT,
      targets: [{ id: '@@@@@@', name: 'Wight @@@@@@', hitDice: '4+3 (@@@@@@)' }],
      at: 0,
    };
    const { stdout } = await runHandleTest('memory', 50_000, [
      formatRequest('unified.attempt', { attempt, seed: '@@@@@@', eventId: '@@@@@@' }),
      formatRequest('unified.odds', { attempt: { '@@@@@@': 1 } }),
      formatRequest('parseCreature', ['Ghoul @@@@@@']),
      formatRequest('method @@@@@@'),
      '{"@@@@@@',
    ]);
    const peakBytes = stdout.trim().split('\n').map(Number);
    expect(peakBytes).toHaveLength(10);
    // The bounded caches fill in the first calls. A leak of 8 bytes per call would then add 200,000.
    expect(Math.max(...peakBytes.slice(5)) - Math.max(...peakBytes.slice(0, 5))).toBeLessThan(100_000);
  });

  test.each(['arguments', 'threads'])('valgrind finds no error or leak in the %s test', async (name) => {
    const args = [...VALGRIND_FLAGS, './handle_test', name, '3', ...METHOD_REQUESTS.slice(0, 2)];
    expect((await runProgram(directory, 'valgrind', args)).stderr).toBe('');
  });

  test('valgrind finds no error or leak in valid and rejected requests, from a small stack', async () => {
    const requests = [...METHOD_REQUESTS, ...INVALID_UTF8_REQUESTS, '['.repeat(100_000), ''];
    const command = ['valgrind', ...VALGRIND_FLAGS, './rpc_driver', '64'];
    expect(await sendRequests(directory, requests, command)).toHaveLength(requests.length);
  });
});

describe('the build', () => {
  test('exports no QuickJS symbol, and needs only the C runtime', async () => {
    const { stdout: symbols } = await runProgram(directory, 'nm', [
      '-Dj',
      '--defined-only',
      'libturn_undead.so',
    ]);
    expect(symbols.match(/^(?!script_bytecode).+/gm)).toEqual([
      'turn_undead_close',
      'turn_undead_handle_rpc',
      'turn_undead_open',
    ]);
    const { stdout: headers } = await runProgram(directory, 'objdump', ['-p', 'libturn_undead.so']);
    expect(headers.match(/NEEDED +(?!lib(c|m|pthread)\.|ld-linux)\S+/g)).toBeNull();
  });

  test('has the GURPS rule with GURPS=1, and loses it in the next build without', async () => {
    const attempt = {
      ...ATTEMPT,
      ruleSet: 'gurps',
      priest: { will: 13 },
      targets: [{ id: 'a', will: 9, inArc: true }],
    };
    const request = formatRequest('unified.attempt', { attempt, seed: 1 });
    const readLibrary = () => readFileSync(join(directory, 'libturn_undead.so'), 'latin1');

    await runProgram(directory, 'make', [QUICKJS_ARGUMENT, 'GURPS=1']);
    const [response] = await sendRequests(directory, [request]);
    expect(JSON.parse(response).result.result.system).toBe('gurps');
    expect(response).toBe(handleRpc(request));
    expect(readLibrary().includes('arcHexes')).toBe(true);

    await runProgram(directory, 'make', [QUICKJS_ARGUMENT]);
    expect((await sendRequests(directory, [request])).map(getErrorCode)).toEqual([-32602]);
    expect(readLibrary().match(/arcHexes|gurps|herneson/gi)).toBeNull();
  });

  test('with a lower MAX_HEAP_BYTES, a request past it gets an error and the handle stays usable', async () => {
    await runProgram(directory, 'make', [QUICKJS_ARGUMENT, 'CFLAGS=-O2 -DMAX_HEAP_BYTES=12000000']);
    const targets = Array.from({ length: 10_000 }, (_, index) => ({ id: `${index}`, name: 'Wight' }));
    // The heap is exhausted in the C library, in JSON.parse, and in the method.
    const requests = [
      ' '.repeat(13_000_000),
      `[${'{},'.repeat(290_000)}{}]`,
      formatRequest('unified.attempt', { attempt: { ...ATTEMPT, targets }, seed: 1 }),
    ];
    expect(await getErrorCodes(requests)).toEqual([-32603, -32700, -32603]);
  });

  test('names QUICKJS when QuickJS is not there', async () => {
    await expect(runProgram(directory, 'make', ['QUICKJS=missing'])).rejects.toThrow(/set QUICKJS/);
  });
});
