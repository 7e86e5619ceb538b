// Both libraries write numbers with 14 significant digits, and object keys in no fixed order.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { publishedRules, seededDice, withEncounter } from '../../src/index.js';
import { editions } from '../../src/systems/classic/index.js';
import { createChoice, EDITIONS } from '../support/arbitraries.js';
import { readFixture } from '../support/helpers.js';
import { createFights, playFight } from '../support/random-fights.js';
import { getRpcResult } from '../support/rpc.js';
import { createOwnAttempt, createUnifiedAttempt, RULE_SET_IDS } from '../support/rule-sets.js';

const roundNumber = (value) => (typeof value === 'number' ? Number(value.toPrecision(14)) : value);

/** dkjson decodes null as nil, which a Lua table cannot hold, and encodes an empty table as `[]`. */
function roundTripDkjson(value) {
  if (typeof value !== 'object' || value === null) return roundNumber(value);
  if (Array.isArray(value))
    return value.slice(0, value.findLastIndex((item) => item !== null) + 1).map(roundTripDkjson);
  const entries = Object.entries(value).filter(([, item]) => item !== null && item !== undefined);
  if (entries.length === 0) return [];
  return Object.fromEntries(entries.toReversed().map(([key, item]) => [key, roundTripDkjson(item)]));
}

/** lua-cjson keeps null, and encodes an empty table as `{}`. */
function roundTripCjson(value) {
  if (typeof value !== 'object' || value === null) return roundNumber(value);
  if (Array.isArray(value)) return value.length === 0 ? {} : value.map(roundTripCjson);
  return Object.fromEntries(
    Object.entries(value)
      .toReversed()
      .map(([key, item]) => [key, roundTripCjson(item)]),
  );
}

const getSystemName = (ruleSet) => ({ 'four-tables': 'adnd', gurps: 'gurps' })[ruleSet] ?? 'classic';

describe.each([
  ['dkjson', roundTripDkjson],
  ['lua-cjson', roundTripCjson],
])('after a round trip through %s', (_, roundTrip) => {
  function expectSameResponse(method, params) {
    expect(getRpcResult(method, roundTrip(params)), method).toEqual(getRpcResult(method, params));
  }

  function expectSameResultUses(result) {
    for (const audience of ['gm', 'player'])
      expectSameResponse('describeTurning', { result, options: { audience } });
    expectSameResponse('summarizeTurning', { result });
  }

  test('every value of a random fight keeps its meaning', async () => {
    await fc.assert(
      fc.property(createFights(createChoice('four-tables', ...RULE_SET_IDS)), (steps) => {
        let previous = getRpcResult('emptyEncounter');
        for (const { attempt, result, event, encounter, at, seed } of playFight(steps)) {
          expectSameResponse('recordEvent', { encounter: previous, event });
          for (const method of ['conditionsAt', 'nextChangeAt', 'getEncounterSnapshot'])
            expectSameResponse(method, { encounter, at });
          if (event.type !== 'new-encounter')
            expectSameResponse('undoEvent', { encounter, eventId: event.id });
          previous = encounter;
          if (!attempt) continue;
          expectSameResultUses(result);
          expectSameResponse('unified.attempt', { attempt, rolls: result.rolls });
          expectSameResponse(`${getSystemName(attempt.ruleSet)}.attempt`, {
            attempt: createOwnAttempt(attempt),
            dice: seededDice(seed).state(),
          });
        }
      }),
      { numRuns: 100 },
    );
  });

  test('a redelivered event from before a new-encounter is still a duplicate', () => {
    for (const ruleSet of RULE_SET_IDS) {
      const attempt = createUnifiedAttempt(ruleSet, { at: 5 });
      const { result, encounter } = getRpcResult('unified.attempt', { attempt, seed: 3, eventId: 'e1' });
      const renewed = getRpcResult('recordEvent', [encounter, { id: 'e2', at: 5, type: 'new-encounter' }]);
      const event = { id: 'e1', at: 5, type: 'attempt', result };
      expect(getRpcResult('recordEvent', roundTrip({ encounter: renewed, event }))).toEqual(renewed);
    }
  });

  test('the results and encounters that earlier releases stored keep their meaning', () => {
    for (const { result } of [...readFixture('released-results'), ...readFixture('0.2.0/classic-results')])
      expectSameResultUses(result);
    for (const { encounter, timeline } of [
      ...readFixture('released-encounters'),
      ...readFixture('0.2.0/encounters'),
    ])
      for (const { at } of timeline) expectSameResponse('conditionsAt', { encounter, at });
  });

  test.each(RULE_SET_IDS)("a host's empty targets, modifiers and rolls are accepted in %s", (ruleSet) => {
    for (const targets of [[], [{ modifiers: [] }]]) {
      const attempt = createUnifiedAttempt(ruleSet, { targets, modifiers: [], previous: [] });
      const ownAttempt = createOwnAttempt(attempt);
      expectSameResponse('unified.attempt', { attempt, rolls: [] });
      expectSameResponse(`${getSystemName(ruleSet)}.attempt`, { attempt: ownAttempt, rolls: [] });

      const encounter = getRpcResult('emptyEncounter');
      const filled = getRpcResult('withEncounter', roundTrip({ attempt: ownAttempt, encounter, at: 0 }));
      expect(getRpcResult(`${getSystemName(ruleSet)}.odds`, [filled])).toEqual(
        getRpcResult(`${getSystemName(ruleSet)}.odds`, [withEncounter(ownAttempt, encounter, 0)]),
      );
    }
  });

  test.each([['four-tables', publishedRules], ...EDITIONS.map((id) => [id, editions[id]])])(
    'the published rules of %s, and empty rules, are accepted as house rules',
    (ruleSet, publishedData) => {
      const targets = [{}, { name: 'Vampire' }, { name: 'Stranger', hitDice: 12 }];
      for (const rules of [publishedData, {}, { creatures: [] }])
        expectSameResponse('unified.attempt', {
          attempt: createUnifiedAttempt(ruleSet, { priest: { level: 30 }, targets, rules }),
          seed: 1,
        });
    },
  );

  test('empty options and parameters are accepted', () => {
    const { result } = getRpcResult('unified.attempt', { attempt: createUnifiedAttempt('bx'), seed: 1 });
    for (const options of [{}, { messages: {} }]) expectSameResponse('describeTurning', { result, options });
    for (const params of [{}, []]) expectSameResponse('emptyEncounter', params);
  });
});
