import { describe, expect, test } from 'vitest';
import * as root from '../../src/index.js';
import { handleRpc } from '../../src/rpc/index.js';
import { METHODS } from '../../src/rpc/methods.js';
import * as classic from '../../src/systems/classic/index.js';
import * as gurps from '../../src/systems/gurps/index.js';
import { createClassicAttempt } from '../support/classic.js';
import { createAttempt, createGurpsAttempt, resolveWithMaximumDice } from '../support/helpers.js';
import { callRpc, createRpcRequest } from '../support/rpc.js';

const parseResponse = (text) => JSON.parse(handleRpc(text));

const attempt = createAttempt({ priest: { id: 'ann' } });
const gurpsAttempt = createGurpsAttempt();
const classicAttempt = createClassicAttempt('1e', 8, ['skeleton', 'zombie']);
const event = { id: 'e', at: 0, type: 'attempt', result: resolveWithMaximumDice({ priest: { id: 'ann' } }) };
const encounter = root.recordEvent(root.emptyEncounter(), event);
const [position, facing] = [
  { q: 1, r: 1 },
  { q: 1, r: 0 },
];

describe.each([
  ['adnd', root, attempt],
  ['classic', classic, classicAttempt],
  ['gurps', gurps, gurpsAttempt],
])('%s.attempt', (system, ruleSet, ruleSetAttempt) => {
  const method = `${system}.attempt`;

  test('rolls from a seed, and continues from the dice state that it returned', () => {
    const dice = root.seededDice('crypt');
    const first = callRpc(method, { attempt: ruleSetAttempt, seed: 'crypt' });
    expect(first).toEqual({
      jsonrpc: '2.0',
      id: 1,
      result: { result: ruleSet.attemptTurning(ruleSetAttempt, dice), dice: dice.state() },
    });
    expect(
      callRpc(method, { attempt: ruleSetAttempt, seed: null, dice: first.result.dice }).result.result,
    ).toEqual(ruleSet.attemptTurning(ruleSetAttempt, dice));
  });

  test('steps through rolls', () => {
    expect(callRpc(method, { attempt: ruleSetAttempt, rolls: [] }).result).toEqual(
      ruleSet.stepTurning(ruleSetAttempt, []),
    );
  });

  test('takes exactly one source of dice', () => {
    for (const sources of [{}, { seed: 0, rolls: [] }])
      expect(callRpc(method, { attempt: ruleSetAttempt, ...sources }).error.message).toContain('exactly one');
  });
});

test.each([
  ['adnd.preview', { attempt }, root.prepareTurning(attempt).preview],
  ['adnd.odds', { attempt }, root.turningOdds(attempt)],
  ['adnd.options', { attempt }, root.turningOptions(attempt)],
  ['gurps.preview', { attempt: gurpsAttempt }, gurps.prepareTurning(gurpsAttempt).preview],
  ['gurps.odds', { attempt: gurpsAttempt }, gurps.turningOdds(gurpsAttempt)],
  ['classic.preview', [classicAttempt], classic.prepareTurning(classicAttempt).preview],
  ['classic.odds', [classicAttempt], classic.turningOdds(classicAttempt)],
  ['classic.editions', [], classic.editions],
  ['undoEvent', { encounter, eventId: 'e' }, root.emptyEncounter()],
  ['arcHexes', { position, facing }, gurps.arcHexes(position, facing)],
  ['requiredRoll', { effect: 'turn', turningLevel: 7, class: 'VIII' }, 12],
  ['requiredRoll', ['turn', 7, 8], 12],
  ['publishedRules', undefined, root.publishedRules],
  ['parseHitDice', { text: '4+3' }, 4],
  ['parseHitDice', { text: '4-9' }, null],
  ['parseIntelligence', { text: 'Low' }, 6],
  ['parseAlignment', { text: 'CE' }, 'chaotic evil'],
  ['seededDice', { seed: 1 }, root.seededDice(1).state()],
  ['emptyEncounter', {}, root.emptyEncounter()],
  ['recordEvent', { encounter: root.emptyEncounter(), event }, encounter],
  ['conditionsAt', { encounter, at: 0 }, root.conditionsAt(encounter, 0)],
  ['nextChangeAt', { encounter, at: 0 }, 3600],
  ['withEncounter', { attempt, encounter, at: 0 }, root.withEncounter(attempt, encounter, 0)],
  [
    'describeTurning',
    { result: event.result, options: { format: 'html' } },
    root.describeTurning(event.result, { format: 'html' }),
  ],
  ['defaultMessages', [], root.defaultMessages],
])('%s returns what the library returns', (method, params, result) => {
  expect(callRpc(method, params)).toEqual({ jsonrpc: '2.0', id: 1, result });
});

test.each([
  ['{"jsonrpc":', -32700, null],
  ['', -32700, null],
  [undefined, -32700, null],
  ['null', -32600, null],
  ['[]', -32600, null],
  ['{"jsonrpc":"1.0","id":4,"method":"emptyEncounter"}', -32600, 4],
  ['{"jsonrpc":"2.0","method":1}', -32600, null],
  [createRpcRequest('emptyEncounter', 'x', 'k'), -32600, 'k'],
  [createRpcRequest('emptyEncounter', {}, {}), -32600, null],
  [createRpcRequest('constructor', {}, null), -32601, null],
  [createRpcRequest('adnd.odds', { attemp: attempt }, 0), -32602, 0],
  [createRpcRequest('emptyEncounter', [1]), -32602, 1],
])('%s gets error %i', (text, code, id) => {
  expect(parseResponse(text)).toMatchObject({ jsonrpc: '2.0', id, error: { code } });
});

test("field paths are in the error's data", () => {
  const { error } = callRpc('adnd.odds', { attempt: createAttempt({ targets: [{ class: 11 }] }) });
  expect(error).toMatchObject({
    code: -32602,
    data: { code: 'invalid-input', issues: [{ path: 'targets[0].class' }] },
  });
});

test('a batch gets responses in order, and a notification gets none', () => {
  const notification = JSON.stringify({ jsonrpc: '2.0', method: 'nothing' });
  const batch = parseResponse(`[${createRpcRequest('parseHitDice', ['2'], 'a')},${notification},7,[]]`);
  expect(batch.map(({ id, result, error }) => [id, result ?? error.code])).toEqual([
    ['a', 2],
    [null, -32600],
    [null, -32600],
  ]);
  expect([handleRpc(notification), handleRpc(`[${notification}]`)]).toEqual(['', '']);
});

test('a response is ASCII, with other characters escaped', () => {
  const text = handleRpc(createRpcRequest('parseHitDice', ['2'], 'é\u007f骨💀'));
  expect(text).toMatch(/^[ -~]+$/);
  expect(JSON.parse(text).id).toBe('é\u007f骨💀');
});

test('every method has the description and the type names that schema.json is built from', () => {
  for (const [name, { description, params, result }] of METHODS) {
    expect(description, name).toMatch(/^[A-Z].+\.$/);
    for (const type of [
      ...Object.values(params),
      ...(typeof result === 'string' ? [result] : Object.values(result)),
    ])
      expect(type, name).toMatch(/^\w+(\[\])?( \| \w+)*$/);
  }
});
