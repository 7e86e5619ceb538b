import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as root from '../../../src/index.js';
import { handleRpc } from '../../../src/rpc/index.js';
import * as classic from '../../../src/systems/classic/index.js';
import * as gurps from '../../../src/systems/gurps/index.js';
import * as unified from '../../../src/unified/index.js';
import { createGurpsEvent } from '../../support/fight.js';
import {
  createAttempt,
  createGurpsAttempt,
  maximumDice,
  readFixture,
  resolveWithMaximumDice,
  roundTripJson,
} from '../../support/helpers.js';

import { createUnifiedAttempt } from '../../support/rule-sets.js';

const DICE = root.seededDice(1);
const options = {
  effect: 'wrench',
  light: 'sunlight',
  modifiers: [{ label: 'a', value: 1 }],
  previous: [{ effect: 'turn', succeeded: false }],
};
const rules = {
  rows: { turn: [{ from: 2, to: 3, cells: new Array(10).fill(5) }] },
  modifiers: { bless: { value: 2 } },
  creatures: [{ name: 'imp', hitDice: 2 }],
};
const attempt = createAttempt({
  ...options,
  rules,
  priest: { id: 'ann' },
  targets: [{ creature: 'imp' }, { hitDice: '2+1', distance: 5, turnedAs: 'wight', resistance: 1 }],
});
const gurpsAttempt = createGurpsAttempt({
  cleric: { id: 'ralph', facing: { q: 0, r: 1 } },
  targets: [{}, { inArc: null, position: { q: 0, r: 1 } }],
});
const classicAttempt = {
  edition: '1e',
  priest: { id: 'ann', level: 9, alignment: 'CE' },
  targets: [
    { id: 'a', name: 'Wight 2', resistance: 1 },
    { id: 'b', hitDice: '2*', turnedAs: 'special' },
    { id: 'c', kind: 'paladin', level: 2 },
  ],
  rules: {
    ...roundTripJson(classic.editions.adnd1e),
    creatures: [{ name: 'imp', hitDice: 2, turnedAs: 'ghoul' }],
  },
};
const classicResult = classic.attemptTurning(classicAttempt, maximumDice);
const result = resolveWithMaximumDice({ priest: { id: 'ann' }, effect: 'wrench' });
const gurpsResult = createGurpsEvent(0, 'ralph', ['a'], 2).result;
const encounter = readFixture('encounter-v1');
const createEvent = (fields) => ({ id: 'new', at: 1100, ...fields });

const listRuleSetCalls = (module, ruleSetAttempt, { rolls }) => [
  ...['attemptTurning', 'attemptTurningAsync'].map((name) => [module[name], ruleSetAttempt, DICE]),
  [module.stepTurning, ruleSetAttempt, rolls],
  [module.prepareTurning, ruleSetAttempt],
  [module.turningOdds, ruleSetAttempt],
  [root.withEncounter, ruleSetAttempt, encounter, 1200],
];

/** Every public function, with arguments that it accepts. */
const CALLS = [
  ...listRuleSetCalls(root, attempt, result),
  ...listRuleSetCalls(gurps, gurpsAttempt, {
    rolls: [{ purpose: 'will', targetId: 't0', faces: [1, 2, 3] }],
  }),
  ...listRuleSetCalls(classic, classicAttempt, classicResult),
  ...['four-tables', 'bfrpg', 'gurps'].flatMap((ruleSet) => {
    const unifiedAttempt = createUnifiedAttempt(ruleSet, {
      priest: { holySymbol: 'fine', hasSymbol: true },
      targets: [{ creature: 'ghoul', corporeal: true, turnedAs: 'wight', destroyed: false, hitPoints: 9 }],
      modifiers: options.modifiers,
      encounter,
      at: 1200,
    });
    return [
      [unified.attemptTurning, unifiedAttempt, DICE],
      [unified.turningOptions, unifiedAttempt],
    ];
  }),
  [unified.parseCreature, 'barghest', 'bfrpg'],
  [root.getEncounterSnapshot, encounter, 1200],
  ...[result, classicResult, gurpsResult].map((anyResult) => [root.summarizeTurning, anyResult]),
  [root.escapeText, '[[1d6]]', 'html'],
  [root.undoEvent, encounter, encounter.log[0][0]],
  [root.turningOptions, attempt],
  [root.requiredRoll, 'turn', 7, 'IV'],
  [gurps.arcHexes, { q: 0, r: 0 }, { q: 0, r: 1 }],
  [root.seededDice, 1],
  [root.restoreDice, DICE.state()],
  [DICE.roll, { purpose: 'x', count: 1, sides: 6 }],
  [root.prepareTurning(attempt).roll, DICE],
  ...[root.parseHitDice, root.parseIntelligence, root.parseAlignment, root.parseCreature].map((parse) => [
    parse,
    '4',
  ]),
  ...[
    { type: 'attempt', result },
    { type: 'attempt', result: gurpsResult },
    { type: 'attempt', result: classicResult },
    { type: 'new-encounter' },
    { type: 'killed', creatureId: 'ann' },
  ].map((fields) => [root.recordEvent, encounter, createEvent(fields)]),
  [root.conditionsAt, encounter, 1200],
  [root.nextChangeAt, encounter, 1200],
  ...[result, classicResult, gurpsResult].map((anyResult) => [
    root.describeTurning,
    anyResult,
    { audience: 'gm', maxLength: 200, messages: { 'adnd.actor': 'x' } },
  ]),
];

const edgeValues = fc.constantFrom(
  null,
  0,
  1,
  -1,
  1e9,
  1e308,
  0.5,
  '',
  'turn',
  'affected',
  '__proto__',
  true,
  [],
  {},
  JSON.parse('{"__proto__":1,"constructor":2,"toString":3}'),
);
const anyJson = fc.oneof(edgeValues, fc.jsonValue({ maxDepth: 2 }));

/** Replaces one nested value of a valid argument, because wholly random JSON fails the first validation. */
function replaceAtPath(value, pathIndexes, replacement) {
  const keys = typeof value === 'object' && value !== null && value !== DICE ? Object.keys(value) : [];
  if (pathIndexes.length === 0 || keys.length === 0) return replacement;
  const key = keys[pathIndexes[0] % keys.length];
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: replaceAtPath(value[key], pathIndexes.slice(1), replacement),
  });
}
const pathIndexes = fc.array(fc.nat(5039), { minLength: 1, maxLength: 8, size: 'max' });

test.each(CALLS.map(([call, ...args], index) => [call.name, index, call, args]))(
  '%s (%i) returns a value or throws a TurningError',
  async (_, __, call, args) => {
    await call(...args);
    await fc.assert(
      fc.property(pathIndexes, anyJson, async (indexes, replacement) => {
        try {
          const returned = await call(...replaceAtPath(args, indexes, replacement));
          // An accepted event must leave a valid encounter.
          if (call === root.recordEvent)
            expect(() => root.conditionsAt(roundTripJson(returned), returned.since ?? 1200)).not.toThrow();
        } catch (error) {
          expect(error).toBeInstanceOf(root.TurningError);
        }
      }),
      { numRuns: 600 },
    );
  },
);

test('handleRpc responds to any string, and never with an internal error', async () => {
  const validRequest = { jsonrpc: '2.0', id: 1, method: 'adnd.attempt', params: { attempt, seed: 1 } };
  const mutatedRequests = fc
    .tuple(pathIndexes, anyJson)
    .map(([indexes, replacement]) => JSON.stringify(replaceAtPath([validRequest], indexes, replacement)));
  await fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.json(), mutatedRequests), (text) => {
      for (const response of [JSON.parse(handleRpc(text) || '[]')].flat()) {
        expect(response.jsonrpc).toBe('2.0');
        expect(response.error?.code).not.toBe(-32603);
      }
    }),
    { numRuns: 2000 },
  );
});
