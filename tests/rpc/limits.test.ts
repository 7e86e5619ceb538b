import { describe, expect, test } from 'vitest';
import { handleRpc } from '../../src/rpc/index.js';
import { createRange } from '../support/helpers.js';
import { getRpcResult } from '../support/rpc.js';
import { createUnifiedAttempt } from '../support/rule-sets.js';

const createRequest = (idText) => `{"jsonrpc":"2.0","id":${idText},"method":"parseHitDice","params":["2"]}`;
const parseResponse = (text) => JSON.parse(handleRpc(text));

describe('a request id', () => {
  test.each(['0', '-1', '1.5', '9007199254740991', '-9007199254740991', '"9007199254740993"', 'null'])(
    '%s is returned as written',
    (idText) => {
      expect(handleRpc(createRequest(idText))).toBe(`{"jsonrpc":"2.0","id":${idText},"result":2}`);
    },
  );

  test.each([
    '9007199254740993',
    '-9007199254740993',
    '18446744073709551615',
    '123456789012345678901234567890',
  ])('%s is returned digit for digit or rejected, and never rounded', (idText) => {
    const request = createRequest(idText);
    for (const text of [
      request,
      `[${request}]`,
      request.replace('parseHitDice', 'unknown'),
      request.replace('2.0', '1.0'),
    ]) {
      const response = handleRpc(text);
      if (!response.includes(`"id":${idText},`))
        expect([JSON.parse(response)].flat()).toMatchObject([{ id: null, error: { code: -32600 } }]);
    }
  });
});

test('a request may have 16,000,000 characters', () => {
  expect(parseResponse(createRequest(1).padEnd(16_000_000)).result).toBe(2);
  expect(parseResponse(createRequest(1).padEnd(16_000_001)).error).toMatchObject({
    code: -32600,
    message: expect.stringMatching(/16,?000,?000/),
  });
});

test('a batch may have 10,000 requests', () => {
  const createBatch = (length) => `[${createRange(1, length).map(createRequest)}]`;
  expect(parseResponse(createBatch(10_000)).at(-1)).toEqual({ jsonrpc: '2.0', id: 10_000, result: 2 });
  expect(parseResponse(createBatch(10_001)).error).toMatchObject({
    code: -32600,
    message: expect.stringMatching(/10,?000/),
  });
});

test.each([
  ['numbers', '0'],
  ['empty containers', '[ ]'],
  ['strings with escapes', '",\\\\"'],
])('a request may have 1,500,000 JSON values, counting %s', (_, value) => {
  // The request object, its four members and the inner array are six values.
  const createLargeRequest = (valueCount) =>
    createRequest(1).replace('"2"', `[${new Array(valueCount - 6).fill(value)}]`);
  expect(parseResponse(createLargeRequest(1_500_000))).toMatchObject({ id: 1, result: null });
  expect(parseResponse(createLargeRequest(1_500_001)).error).toMatchObject({
    code: -32600,
    message: expect.stringMatching(/1,?500,?000/),
  });
});

test("once a batch's responses exceed 32,000,000 characters, each remaining request gets an error", () => {
  const request = '{"jsonrpc":"2.0","id":1,"method":"classic.editions"}';
  const answeredCount = Math.floor(32_000_000 / (handleRpc(request).length + 1)) + 1;
  const responses = parseResponse(`[${new Array(answeredCount + 2).fill(request)}]`);
  expect(responses.slice(answeredCount - 1)).toMatchObject([
    { id: 1, result: { bx: { check: '2d6' } } },
    { id: 1, error: { code: -32600 } },
    { id: 1, error: { code: -32600 } },
  ]);
});

test('five million empty objects get a short error, as a batch or as targets', () => {
  const array = `[${'{},'.repeat(4_999_999)}{}]`;
  const attempt = `{"ruleSet":"bx","priest":{"level":1},"targets":${array}}`;
  for (const text of [array, `{"jsonrpc":"2.0","id":1,"method":"unified.odds","params":[${attempt}]}`]) {
    const response = handleRpc(text);
    expect(response.length).toBeLessThan(1000);
    expect([-32600, -32602]).toContain(JSON.parse(response).error.code);
  }
});

test('deep nesting gets an error', () => {
  const [response] = [parseResponse('['.repeat(100_000) + ']'.repeat(100_000))].flat();
  expect(response.error.code).toBe(-32600);
});

test('punctuation inside a string does not count against any limit', () => {
  const text = '{},[],\\"'.repeat(1_500_000);
  expect(
    parseResponse(`{"jsonrpc":"2.0","id":1,"method":"parseHitDice","params":["${text}"]}`).result,
  ).toBeNull();
});

test.each(['four-tables', 'basic-fantasy', 'gurps'])(
  'a result of %s for 10,000 targets can be sent back',
  (ruleSet) => {
    const targets = createRange(1, 10_000).map(() => ({
      hitDice: 1,
      hitPoints: 4,
      position: { q: 0, r: 1 },
    }));
    const attempt = createUnifiedAttempt(ruleSet, { priest: { will: 18 }, targets, at: 0 });
    const { result, encounter } = getRpcResult('unified.attempt', { attempt, seed: 3, eventId: 'e' });
    expect(getRpcResult('summarizeTurning', { result }).targets).toHaveLength(10_000);
    expect(getRpcResult('unified.attempt', { attempt, rolls: result.rolls, eventId: 'e' }).encounter).toEqual(
      encounter,
    );
  },
);
