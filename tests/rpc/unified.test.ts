import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as unified from '../../src/unified/index.js';
import { callRpc, getRpcResult } from '../support/rpc.js';
import { createUnifiedAttempt, favorableDice, RULE_SET_IDS } from '../support/rule-sets.js';

const { attemptTurning, emptyEncounter, recordEvent, seededDice } = unified;
const getErrorPath = (method, params) => callRpc(method, params).error?.data.issues[0].path;

describe.each(RULE_SET_IDS)('unified.attempt with an eventId, in %s', (ruleSet) => {
  const attempt = createUnifiedAttempt(ruleSet, { at: 30 });
  const dice = seededDice(3);
  const result = attemptTurning(attempt, dice);
  const encounter = recordEvent(emptyEncounter(), { id: 'e1', at: 30, type: 'attempt', result });

  test('records the result in an empty encounter, from each source of dice', () => {
    const expected = { result, dice: dice.state(), encounter };
    expect(getRpcResult('unified.attempt', { attempt, seed: 3, eventId: 'e1' })).toEqual(expected);
    expect(getRpcResult('unified.attempt', [attempt, null, seededDice(3).state(), null, 'e1'])).toEqual(
      expected,
    );
    expect(getRpcResult('unified.attempt', { attempt, rolls: result.rolls, eventId: 'e1' })).toEqual({
      result,
      encounter,
    });
  });

  test("records the result in the attempt's encounter", () => {
    const second = createUnifiedAttempt(ruleSet, { priest: { id: 'bo' }, encounter, at: 40 });
    const response = getRpcResult('unified.attempt', { attempt: second, seed: 4, eventId: 'e2' });
    const event = { id: 'e2', at: 40, type: 'attempt', result: attemptTurning(second, seededDice(4)) };
    expect(response.encounter).toEqual(recordEvent(encounter, event));
  });

  test('returns no encounter beside needs, or for a null eventId', () => {
    expect(Object.keys(getRpcResult('unified.attempt', { attempt, rolls: [], eventId: 'e1' }))).toEqual([
      'needs',
    ]);
    expect(getRpcResult('unified.attempt', { attempt, seed: 3, eventId: null })).toEqual({
      result,
      dice: dice.state(),
    });
  });

  test('returns the encounter with a refused result too', () => {
    const refused = { ...attempt, priest: { ...attempt.priest, level: 1, paladin: true, hasSymbol: false } };
    const response = getRpcResult('unified.attempt', { attempt: refused, seed: 3, eventId: 'e1' });
    expect(response.result.outcome).toBe('refused');
    expect(unified.conditionsAt(response.encounter, 30)).toEqual([]);
  });

  test('rejects an eventId that the encounter has, before it asks for rolls', () => {
    const second = createUnifiedAttempt(ruleSet, { priest: { id: 'bo' }, encounter, at: 40 });
    for (const source of [{ seed: 4 }, { rolls: [] }])
      expect(getErrorPath('unified.attempt', { attempt: second, ...source, eventId: 'e1' })).toMatch(
        /^(params\.)?eventId$/,
      );
  });

  test('accepts an eventId of the previous encounter, and records the result', () => {
    const renewed = recordEvent(encounter, { id: 'e2', at: 35, type: 'new-encounter' });
    const second = createUnifiedAttempt(ruleSet, { priest: { id: 'bo' }, encounter: renewed, at: 40 });
    const response = getRpcResult('unified.attempt', { attempt: second, seed: 4, eventId: 'e1' });
    expect(unified.getEncounterSnapshot(response.encounter, 40).priests.map(({ id }) => id)).toContain('bo');
  });

  test("requires the attempt's at, the priest's id and a string", () => {
    const getPath = (overrides, eventId = 'e1') =>
      getErrorPath('unified.attempt', {
        attempt: createUnifiedAttempt(ruleSet, overrides),
        seed: 3,
        eventId,
      });
    expect(getPath({})).toMatch(/^(attempt\.)?at$/);
    expect(getPath({ at: 0, priest: { id: null } })).toMatch(/^(attempt\.)?priest\.id$/);
    expect(getPath({ at: 0 }, 7)).toMatch(/^(params\.)?eventId$/);
  });
});

test('unified.attempt takes exactly one source of dice', () => {
  for (const sources of [{}, { seed: 0, rolls: [] }])
    expect(
      callRpc('unified.attempt', { attempt: createUnifiedAttempt('bx'), ...sources }).error.message,
    ).toContain('exactly one');
});

test('the game-loop methods return what the functions return', () => {
  const result = attemptTurning(createUnifiedAttempt('four-tables'), favorableDice);
  const encounter = recordEvent(emptyEncounter(), { id: 'e', at: 0, type: 'attempt', result });
  for (const params of [{ encounter, at: 1 }, [encounter, 1]])
    expect(getRpcResult('getEncounterSnapshot', params)).toEqual(unified.getEncounterSnapshot(encounter, 1));
  for (const params of [{ result }, [result]])
    expect(getRpcResult('summarizeTurning', params)).toEqual(unified.summarizeTurning(result));
});

test('listRuleSets returns ruleSets, and getVersion the version of the package', () => {
  expect(getRpcResult('listRuleSets')).toEqual(unified.ruleSets);
  expect(getRpcResult('getVersion', [])).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

test('parseCreature takes an optional ruleSet', () => {
  const paramsList = [['Barghest'], ['Barghest', 'bfrpg'], { text: 'Barghest', ruleSet: 'basic-fantasy' }];
  expect(paramsList.map((params) => getRpcResult('parseCreature', params))).toEqual([
    null,
    'barghest',
    'barghest',
  ]);
});
