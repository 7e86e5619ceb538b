import { describe, expect, test } from 'vitest';
import { withEncounter } from '../../src/index.js';
import * as unified from '../../src/unified/index.js';
import { EDITIONS } from '../support/arbitraries.js';
import { captureError, forbiddenDice } from '../support/helpers.js';
import { callRpc } from '../support/rpc.js';
import { createUnifiedAttempt, RULE_SET_IDS, TABLE_RULE_SET_IDS } from '../support/rule-sets.js';

const { emptyEncounter, recordEvent } = unified;

/** Expects an error at `path` from every function and JSON-RPC method, before any die is rolled. */
async function expectErrorAtPath(attempt, path, code = 'invalid-input') {
  const error = captureError(() => unified.attemptTurning(attempt, forbiddenDice));
  expect([error.code, error.issues[0].path]).toEqual([code, path]);
  expect(error.message.startsWith(`${path}: `), error.message).toBe(true);
  expect(error.message).not.toMatch(/\bcleric\./);
  await expect(unified.attemptTurningAsync(attempt, forbiddenDice)).rejects.toMatchObject({
    issues: error.issues,
  });
  for (const call of [
    unified.stepTurning,
    unified.prepareTurning,
    unified.turningOdds,
    unified.turningOptions,
  ])
    expect(captureError(() => call(attempt)).issues[0].path, call.name).toBe(path);
  expect(callRpc('unified.attempt', { attempt, seed: 1 }).error).toMatchObject({
    code: -32602,
    data: { code, issues: error.issues },
  });
}

const createCases = (ruleSets, cases) =>
  ruleSets.flatMap((ruleSet) => cases.map(([overrides, path]) => [ruleSet, overrides, path]));

test.each([
  ...createCases(RULE_SET_IDS, [
    [{ edition: '2e' }, 'edition'],
    [{ cleric: {} }, 'cleric'],
    [{ lihgt: 'sunlight' }, 'lihgt'],
    [{ effect: 'trun' }, 'effect'],
    [{ priest: { wil: 12 } }, 'priest.wil'],
    [{ priest: { modifiers: [] } }, 'priest.modifiers'],
    [{ priest: { id: 7 } }, 'priest.id'],
    [{ targets: [{}, { hitdice: 2 }] }, 'targets[1].hitdice'],
    [{ targets: [{}, { id: 't0' }] }, 'targets[1].id'],
    [{ targets: [{ destroyed: 'maybe' }] }, 'targets[0].destroyed'],
    [{ targets: [{ currentEffect: 'dead' }] }, 'targets[0].currentEffect'],
    [{ targets: [{ protected: 'maybe' }] }, 'targets[0].protected'],
    [{ targets: [{ corporeal: 'maybe' }] }, 'targets[0].corporeal'],
    [{ targets: [{ creature: 7 }] }, 'targets[0].creature'],
    [{ targets: [{ kind: 'dragon' }] }, 'targets[0].kind'],
    [{ modifiers: [{ label: 'relic', value: 'high' }] }, 'modifiers[0].value'],
    [{ encounter: emptyEncounter() }, 'at'],
    [{ encounter: emptyEncounter(), at: 'noon' }, 'at'],
    [{ encounter: emptyEncounter(), at: 0, priest: { id: null } }, 'priest.id'],
  ]),
  ...createCases(TABLE_RULE_SET_IDS, [
    [{ priest: { level: null } }, 'priest.level'],
    [{ targets: [{}, { name: 'Stranger', hitDice: '2-5' }] }, 'targets[1].hitDice'],
    [{ rules: { pools: 1 } }, 'rules.pools'],
  ]),
  ...createCases([...EDITIONS, 'gurps'], [[{ effect: 'destroy' }, 'effect']]),
  ...createCases(EDITIONS, [[{ alreadyTried: 'maybe' }, 'alreadyTried']]),
  ...createCases(
    ['four-tables', 'gurps'],
    [
      [{ priest: { hasSymbol: 'maybe' } }, 'priest.hasSymbol'],
      [{ priest: { holySymbol: 'wooden' } }, 'priest.holySymbol'],
    ],
  ),
  ['four-tables', { priest: { alignment: null } }, 'priest.alignment'],
  ['four-tables', { light: 'dusk' }, 'light'],
  ['gurps', { priest: { will: null } }, 'priest.will'],
  ['gurps', { priest: { will: 'strong' } }, 'priest.will'],
  ['gurps', { priest: { powerInvestiture: -1 } }, 'priest.powerInvestiture'],
  ['gurps', { priest: { facing: { q: 2, r: 0 } } }, 'priest.facing'],
  ['gurps', { priest: { position: { q: 2 } } }, 'priest.position.r'],
  ['gurps', { targets: [{ inArc: null, position: { q: 0, r: 1 } }] }, 'priest.facing'],
  ['gurps', { targets: [{}, { will: null }] }, 'targets[1].will'],
  ['gurps', { rules: { pool: 2 } }, 'rules'],
  ...[undefined, null, 'adnd', 'classic', '5e', 'constructor', 2].map((ruleSet) => [ruleSet, {}, 'ruleSet']),
])('in %s, %j is an error at %s', (ruleSet, overrides, path) =>
  expectErrorAtPath(createUnifiedAttempt(ruleSet, overrides), path),
);

test('an unknown ruleSet gets the list of ids', () => {
  const { message } = captureError(() => unified.turningOdds(createUnifiedAttempt('5e')));
  for (const id of RULE_SET_IDS) expect(message).toContain(id);
});

test.each([null, undefined, 'gurps', 7])('%j is not an attempt', (attempt) =>
  expectErrorAtPath(attempt, 'attempt'),
);

describe.each(['four-tables', 'osric', 'gurps'])('in %s', (ruleSet) => {
  test.each([
    [{ priest: null }, 'priest'],
    [{ priest: 'Aldo' }, 'priest'],
    [{ targets: undefined }, 'targets'],
    [{ targets: 'skeleton' }, 'targets'],
    [{ targets: [null] }, 'targets[0]'],
  ])('%j is an error at %s', (overrides, path) =>
    expectErrorAtPath({ ...createUnifiedAttempt(ruleSet), ...overrides }, path),
  );

  test('a killed priest, a time before the encounter and a later version are errors', async () => {
    const createAttemptAfter = (event, at) =>
      createUnifiedAttempt(ruleSet, {
        encounter: recordEvent(emptyEncounter(), { id: 'e', at: 10, ...event }),
        at,
      });
    await expectErrorAtPath(createAttemptAfter({ type: 'killed', creatureId: 'ann' }, 10), 'priest.id');
    await expectErrorAtPath(createAttemptAfter({ type: 'new-encounter' }, 9), 'at');
    const attempt = createUnifiedAttempt(ruleSet, { encounter: { version: 99 }, at: 0 });
    await expectErrorAtPath(attempt, 'encounter.version', 'newer-version');
  });

  test('withEncounter rejects an attempt with a ruleSet, and points to encounter and at', () => {
    const { message } = captureError(() => withEncounter(createUnifiedAttempt(ruleSet), emptyEncounter(), 0));
    expect(message).toMatch(/ruleSet.*\bencounter\b.*\bat\b/);
  });
});
