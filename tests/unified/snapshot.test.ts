import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  attemptTurning,
  conditionsAt,
  emptyEncounter,
  getEncounterSnapshot,
  recordEvent,
} from '../../src/unified/index.js';
import { createChoice } from '../support/arbitraries.js';
import { captureErrorPath, createFixedDice, deepFreeze, roundTripJson } from '../support/helpers.js';
import { createFights, playFight } from '../support/random-fights.js';
import { createUnifiedAttempt, RULE_SET_IDS } from '../support/rule-sets.js';

const DEFAULT_NUMBERS = {
  movementMultiplier: 1,
  attackRateMultiplier: 1,
  thac0Penalty: 0,
  armorClassPenalty: 0,
};
const SLOWED_NUMBERS = {
  movementMultiplier: 0.5,
  attackRateMultiplier: 0.5,
  thac0Penalty: 4,
  armorClassPenalty: 4,
};

/** An attempt on `t0` at time 0. The check succeeds, and every other roll is its minimum. */
function createAttemptEvent(ruleSet, overrides = {}, totals = {}) {
  const attempt = createUnifiedAttempt(ruleSet, { ...overrides, priest: { level: 9, ...overrides.priest } });
  const dice = createFixedDice({ check: ruleSet === 'bx' ? 12 : 20, faith: 10, will: 10, ...totals });
  return { type: 'attempt', result: attemptTurning(attempt, dice) };
}
const createEffectEvent = (effect, overrides = {}) => {
  const alignment = ['neutralize', 'command', 'dominate'].includes(effect) ? 'CE' : 'LG';
  return createAttemptEvent('four-tables', { effect, priest: { alignment }, ...overrides });
};
const recordEvents = (events) =>
  events.reduce(
    (encounter, event, index) => roundTripJson(recordEvent(encounter, { id: `e${index}`, at: 0, ...event })),
    emptyEncounter(),
  );

const spirit = { targets: [{ corporeal: false }] };
const cornered = { type: 'cornered', targetId: 't0', cornered: true };
const killed = { type: 'killed', creatureId: 't0' };
const gurpsEvent = createAttemptEvent('gurps', { priest: { id: 'ralph' } });

describe('targets', () => {
  test.each([
    ['destroy', [createEffectEvent('destroy')], 0, 'destroyed', 'ann'],
    ['killed', [killed], 0, 'destroyed', null],
    ['turn, then killed', [createEffectEvent('turn'), killed], 0, 'destroyed', null],
    ['killed, then dismissed', [killed, { type: 'dismissed', targetId: 't0' }], 0, 'destroyed', null],
    ['banished', [createEffectEvent('wrench', spirit)], 0, 'absent', 'ann'],
    ['materialized', [createEffectEvent('wrench', { ...spirit, wrenchTo: 'material' })], 0, 'normal', null],
    ['stunned', [createEffectEvent('wrench')], 59, 'stunned', 'ann'],
    ['slowed', [createEffectEvent('wrench')], 60, 'normal', null, SLOWED_NUMBERS],
    ['dominate', [createEffectEvent('dominate')], 0, 'obey', 'ann'],
    ['command', [createEffectEvent('command')], 0, 'assist', 'ann'],
    [
      'a classic D of an evil priest',
      [createAttemptEvent('2e', { priest: { alignment: 'CE' } })],
      0,
      'obey',
      'ann',
    ],
    [
      'a classic T of an evil priest',
      [createAttemptEvent('2e', { priest: { alignment: 'CE', level: 4 } })],
      0,
      'assist',
      'ann',
    ],
    ['turn', [createEffectEvent('turn')], 0, 'flee', 'ann', { movementMultiplier: 2 }],
    [
      'turn, cornered',
      [createEffectEvent('turn'), cornered],
      0,
      'normal',
      null,
      { thac0Penalty: 1, armorClassPenalty: 1 },
    ],
    [
      'turn, no longer cornered',
      [createEffectEvent('turn'), cornered, { ...cornered, cornered: false }],
      0,
      'flee',
      'ann',
      { movementMultiplier: 2 },
    ],
    ['a classic T', [createAttemptEvent('bx', { priest: { level: 2 } })], 0, 'flee', 'ann'],
    [
      'a classic T, cornered',
      [createAttemptEvent('bx', { priest: { level: 2 } }), cornered],
      0,
      'normal',
      null,
    ],
    ['neutralize', [createEffectEvent('neutralize')], 0, 'ignore', 'ann'],
    ['repel', [createEffectEvent('repel')], 0, 'avoid', 'ann'],
    ['GURPS', [gurpsEvent], 0, 'avoid', 'ralph'],
    ['GURPS and turn', [gurpsEvent, createEffectEvent('turn')], 0, 'flee', 'ann', { movementMultiplier: 2 }],
    ['GURPS and neutralize', [gurpsEvent, createEffectEvent('neutralize')], 0, 'ignore', 'ann'],
    ['GURPS and slowed', [createEffectEvent('wrench'), gurpsEvent], 60, 'avoid', 'ralph', SLOWED_NUMBERS],
    [
      'GURPS and a cornered flight',
      [createEffectEvent('turn'), gurpsEvent, cornered],
      0,
      'avoid',
      'ralph',
      { thac0Penalty: 1, armorClassPenalty: 1 },
    ],
  ])('%s', (_, events, at, behavior, priestId, numbers = {}) => {
    const encounter = deepFreeze(recordEvents(events));
    expect(getEncounterSnapshot(encounter, at).targets).toStrictEqual([
      {
        id: 't0',
        behavior,
        priestId,
        ...DEFAULT_NUMBERS,
        ...numbers,
        conditions: conditionsAt(encounter, at),
      },
    ]);
  });

  test('a creature is listed only while it has a condition, or after it is killed', () => {
    const encounter = recordEvents([
      { ...createEffectEvent('turn'), at: 10 },
      { type: 'killed', creatureId: 'other', at: 700 },
    ]);
    const listIds = (at) => getEncounterSnapshot(encounter, at).targets.map(({ id }) => id);
    expect([9, 10, 609, 610, 700].map(listIds)).toEqual([[], ['t0'], ['t0'], [], ['other']]);
  });

  test('a timed flight and a flight for the encounter apply their multiplier once', () => {
    const encounter = recordEvents([
      createAttemptEvent('bx', { priest: { id: 'bo', level: 2 } }),
      createEffectEvent('turn'),
    ]);
    expect(getEncounterSnapshot(encounter, 0).targets).toMatchObject([
      { behavior: 'flee', movementMultiplier: 2 },
    ]);
  });

  test('in random fights, each entry follows from conditionsAt', async () => {
    const BEHAVIORS = [
      ['destroyed', ({ condition }) => condition === 'destroyed'],
      ['absent', ({ condition }) => condition === 'banished'],
      ['stunned', ({ condition }) => condition === 'stunned'],
      [
        'obey',
        ({ condition, facts }) =>
          condition === 'dominated' || (condition === 'commanded' && facts.obeysAbsolutely),
      ],
      ['assist', ({ condition }) => condition === 'commanded'],
      ['flee', ({ condition, cornered }) => condition === 'fleeing' && !cornered],
      ['ignore', ({ condition }) => condition === 'neutralized'],
      ['avoid', ({ condition }) => condition === 'repelled' || condition === 'avoiding'],
    ];
    await fc.assert(
      fc.property(createFights(createChoice('four-tables', 'four-tables', ...RULE_SET_IDS)), (steps) => {
        const killedIds = new Set();
        for (const { encounter, event, at } of playFight(steps)) {
          if (event.type === 'new-encounter') killedIds.clear();
          if (event.type === 'killed') killedIds.add(event.creatureId);
          const conditionsById = Map.groupBy(conditionsAt(encounter, at), ({ targetId }) => targetId);
          const { targets } = getEncounterSnapshot(encounter, at);
          expect(targets.map(({ id }) => id).sort()).toEqual([...killedIds.union(conditionsById)].sort());
          for (const { id, behavior, priestId, conditions } of targets) {
            expect(conditions).toEqual(conditionsById.get(id) ?? []);
            const fallback = killedIds.has(id) ? 'destroyed' : 'normal';
            const [expected = fallback, isDeciding] =
              BEHAVIORS.find(([, matches]) => conditions.some(matches)) ?? [];
            expect(behavior).toBe(expected);
            expect(
              isDeciding ? conditions.filter(isDeciding).map((each) => each.priestId) : [null],
            ).toContain(priestId);
          }
        }
      }),
    );
  });
});

describe('priests', () => {
  const failure = createAttemptEvent('bfrpg', { priest: { level: 1 } }, { check: 1 });
  const symbolLost = { type: 'symbol-lost', priestId: 'ann' };
  const newEncounter = { type: 'new-encounter', at: 5 };

  test.each([
    ['no event', [], 0, null],
    ['a refused attempt', [createAttemptEvent('2e', { targets: [] })], 0, null],
    ['a later attempt', [{ ...createEffectEvent('turn'), at: 1 }], 0, null],
    ['an attempt', [createEffectEvent('turn')], 0, {}],
    ['a GURPS attempt', [createAttemptEvent('gurps')], 0, {}],
    ['a classic attempt without a wait', [createAttemptEvent('bx')], 0, {}],
    ['a classic attempt with no retry', [createAttemptEvent('2e')], 0, {}],
    ['an attempt in the last encounter', [createEffectEvent('turn'), newEncounter], 5, null],
    ['a repel', [createEffectEvent('repel')], 0, { concentrating: true }],
    ['a repel in the last encounter', [createEffectEvent('repel'), newEncounter], 5, { concentrating: true }],
    [
      'a repel that lingers',
      [createEffectEvent('repel'), { type: 'concentration-ended', priestId: 'ann' }],
      1,
      {},
    ],
    ['a repel ended by an attack', [createEffectEvent('repel'), { type: 'attacked', targetId: 't0' }], 0, {}],
    ['a lost symbol', [symbolLost], 0, { hasSymbol: false }],
    ['a symbol lost in the last encounter', [symbolLost, newEncounter], 5, { hasSymbol: false }],
    ['a recovered symbol', [symbolLost, { ...symbolLost, type: 'symbol-recovered' }], 0, null],
    ['a wait', [failure], 599, { retryAt: 600 }],
    ['a wait that has ended', [failure], 600, {}],
    ['a wait from the last encounter', [failure, newEncounter], 599, { retryAt: 600 }],
    ['an ended wait from the last encounter', [failure, newEncounter], 600, null],
  ])('%s', (_, events, at, fields) => {
    expect(getEncounterSnapshot(recordEvents(events), at).priests).toStrictEqual(
      fields ? [{ id: 'ann', concentrating: false, hasSymbol: true, retryAt: null, ...fields }] : [],
    );
  });
});

test('bad arguments are errors at their own names', () => {
  const encounter = recordEvents([{ type: 'new-encounter', at: 10 }]);
  expect(captureErrorPath(() => getEncounterSnapshot(null, 0))).toBe('encounter');
  for (const at of [undefined, 'noon', 9])
    expect(captureErrorPath(() => getEncounterSnapshot(encounter, at))).toBe('at');
});
