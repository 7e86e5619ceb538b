import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { describe, expect, test } from 'vitest';
import { createRpcRequest, runCli } from '../support/hosts.js';

const createRequest = (text, id) => createRpcRequest('parseHitDice', [text], id);
const getResultOrCode = (line) => JSON.parse(line).result ?? JSON.parse(line).error.code;

test('each line is answered on arrival, even if it spans two chunks', async () => {
  const server = spawn(process.execPath, ['dist/cli.js', 'rpc']);
  const responses = createInterface(server.stdout)[Symbol.asyncIterator]();
  const secondLine = Buffer.from(`${createRequest('½', 'é')}\n`);
  const splitIndex = secondLine.indexOf('é') + 1;
  server.stdin.write(
    Buffer.concat([Buffer.from(`${createRequest('3')}\n`), secondLine.subarray(0, splitIndex)]),
  );
  expect(getResultOrCode((await responses.next()).value)).toBe(3);
  server.stdin.end(secondLine.subarray(splitIndex));
  expect(JSON.parse((await responses.next()).value)).toMatchObject({ id: 'é', result: 1 });
  expect(await once(server, 'close')).toEqual([0, null]);
});

test('invalid, blank and oversized lines, a byte-order mark and CRLF do not stop the server', () => {
  const lines = [
    `\ufeff${createRequest('2')}`,
    '',
    'not json',
    '{"jsonrpc":"2.0","method":"x"}',
    'x'.repeat(17_000_000),
    'x'.repeat(49_000_000),
    createRequest('5'),
  ];
  const { stdout, stderr, status } = runCli('rpc', lines.join('\r\n'));
  expect([status, stderr, ...stdout.trimEnd().split('\n').map(getResultOrCode)]).toEqual([
    0,
    '',
    2,
    -32700,
    -32600,
    -32600,
    5,
  ]);
});

test('a line that is not UTF-8 gets a parse error, and the next is answered in ASCII', () => {
  const latin1 = Buffer.from(`${createRequest('1', 'é')}\n`, 'latin1');
  const { stdout } = runCli('rpc', Buffer.concat([latin1, Buffer.from(createRequest('2', 'é☠😀'))]));
  const [errorResponse, nextResponse] = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([errorResponse.error.message, nextResponse.id]).toEqual([expect.stringContaining('UTF-8'), 'é☠😀']);
  expect(stdout).toMatch(/^[ -~\n]+$/);
});

test('the server exits with status 0 when its output pipe closes', async () => {
  const server = spawn(process.execPath, ['dist/cli.js', 'rpc']);
  const errorOutput = server.stderr.toArray();
  server.stdout.destroy();
  server.stdin.write(`${createRequest('3')}\n`);
  expect(await once(server, 'close')).toEqual([0, null]);
  expect(await errorOutput).toEqual([]);
});

describe('with a heap of 256 MB', () => {
  /** Returns the response lines for `lines`, and asserts that the server then answers one more request. */
  function serveLines(...lines) {
    const { status, stdout } = spawnSync(
      process.execPath,
      ['--max-old-space-size=256', 'dist/cli.js', 'rpc'],
      {
        input: [...lines, createRequest('7')].join('\n'),
        encoding: 'utf8',
        maxBuffer: 2 ** 28,
      },
    );
    const responses = stdout.trimEnd().split('\n');
    expect([status, responses.pop()]).toEqual([0, '{"jsonrpc":"2.0","id":1,"result":7}']);
    return responses;
  }
  const repeatValue = (json, count) => `[${new Array(count).fill(json)}]`;
  /** Without `json`, the request has five values, and one object. */
  const wrapValue = (json) => `{"jsonrpc":"2.0","id":1,"method":"parseHitDice","params":[${json}]}`;
  const listErrorCodes = (responses) => responses.map((response) => JSON.parse(response).error?.code ?? null);

  test('a request may have 16,000,000 characters, before LF or CRLF', () => {
    const lines = [16_000_000, 16_000_001].flatMap((length) =>
      ['', '\r'].map((lineEnd) => createRequest('2').padEnd(length) + lineEnd),
    );
    expect(serveLines(...lines).map(getResultOrCode)).toEqual([2, 2, -32600, -32600]);
  });

  test('the length limit counts characters, not bytes', () => {
    const fillerLength = 16_000_000 - createRequest('').length;
    const lines = [fillerLength, fillerLength + 1].map((length) => `${createRequest('語'.repeat(length))}\r`);
    expect(listErrorCodes(serveLines(...lines))).toEqual([null, -32600]);
  });

  test('five million empty objects get an error, as a batch or as targets', () => {
    const array = repeatValue('{}', 5_000_000);
    const request = createRpcRequest('unified.odds', [{ ruleSet: 'bx', targets: 0 }]).replace(
      ':0}',
      `:${array}}`,
    );
    expect(listErrorCodes(serveLines(array, request))).toEqual([-32600, -32600]);
  });

  test.each([
    ['flat', (count) => repeatValue('[]', count - 1)],
    ['nested', (count) => '['.repeat(count) + ']'.repeat(count)],
  ])('a request may have 1,500,000 %s values', (_, createValues) => {
    const lines = [1_500_000, 1_500_001].map((count) => wrapValue(createValues(count - 5)));
    expect(listErrorCodes(serveLines(...lines))).toEqual([null, -32600]);
  });

  test.each([
    [
      'nested objects with distinct keys',
      (count) =>
        `${Array.from({ length: count }, (_, index) => `{"_${index}":`).join('')}0${'}'.repeat(count)}`,
    ],
    ['objects and numeric keys', (count) => `[${'{"34":0},'.repeat(count >> 1)}${count % 2 ? '{}' : 0}]`],
  ])('a request may have 300,000 %s', (_, createObjects) => {
    const lines = [300_000, 300_001].map((count) => wrapValue(createObjects(count - 1)));
    expect(listErrorCodes(serveLines(...lines))).toEqual([null, -32600]);
  });

  test('a string id may have 10,000 characters', () => {
    const lines = [10_000, 10_001, 15_000_000].map((length) => createRequest('2', '語'.repeat(length)));
    expect(listErrorCodes(serveLines(...lines))).toEqual([null, -32600, -32600]);
  });

  test('a batch may have 10,000 requests', () => {
    const [batch, rejection] = serveLines(
      ...[10_000, 10_001].map((count) => repeatValue(createRequest('2'), count)),
    );
    expect([JSON.parse(batch).length, getResultOrCode(rejection)]).toEqual([10_000, -32600]);
  });

  test('a batch is answered until its responses exceed 32,000,000 characters', () => {
    const responses = JSON.parse(
      serveLines(repeatValue(createRpcRequest('classic.editions', []), 10_000))[0],
    );
    const answeredCount = Math.floor(32_000_000 / (JSON.stringify(responses[0]).length + 1)) + 1;
    expect(responses.findIndex(({ error }) => error?.code === -32600)).toBe(answeredCount);
    expect(responses).toHaveLength(10_000);
  });

  test('one chunk of short requests may produce many long responses', () => {
    const responses = serveLines(...new Array(2000).fill(createRpcRequest('classic.editions', [])));
    expect([responses.length, new Set(responses).size]).toEqual([2000, 1]);
  });
});
