import { describe, expect, test } from 'vitest';
import { conditionsAt, emptyEncounter, getEncounterSnapshot } from '../../src/index.js';
import { createAttemptEvent, createClassicEvent, createGurpsEvent, recordEvents } from '../support/fight.js';

const SPIRIT = { id: 'a', corporeal: false };
const CORNERED = { at: 1, type: 'cornered', targetId: 'a', cornered: true };
const createEffect = (effect, target = 'a', options = {}) =>
  createAttemptEvent(0, 'ann', effect, [target], options);
const createClassic = (priest) => createClassicEvent(0, 'ann', 'adnd2e', ['a'], { priest });
const createAvoidance = () => createGurpsEvent(0, 'cy', ['a'], 1);

test('an empty encounter lists nobody', () => {
  expect(getEncounterSnapshot(emptyEncounter(), 0)).toStrictEqual({ targets: [], priests: [] });
});

describe('targets', () => {
  // biome-ignore format: a table
  test.each([
    ['destroyed',               [createEffect('destroy')],                                  1,  'destroyed', 'ann', [1, 1, 0, 0]],
    ['killed',                  [createEffect('turn'), { at: 1, type: 'killed', creatureId: 'a' }], 1, 'destroyed', null, [1, 1, 0, 0]],
    ['banished',                [createEffect('wrench', SPIRIT)],                           1,  'absent',    'ann', [1, 1, 0, 0]],
    ['materialized',            [createEffect('wrench', SPIRIT, { wrenchTo: 'material' })], 1,  'normal',    null,  [1, 1, 0, 0]],
    ['stunned',                 [createEffect('wrench')],                                   1,  'stunned',   'ann', [1, 1, 0, 0]],
    ['slowed',                  [createEffect('wrench')],                                   60, 'normal',    null,  [0.5, 0.5, 4, 4]],
    ['dominated',               [createEffect('dominate')],                                 1,  'obey',      'ann', [1, 1, 0, 0]],
    ['commanded',               [createEffect('command')],                                  1,  'assist',    'ann', [1, 1, 0, 0]],
    ['commanded absolutely',    [createClassic({ level: 12, alignment: 'CE' })],            1,  'obey',      'ann', [1, 1, 0, 0]],
    ['fleeing',                 [createEffect('turn')],                                     1,  'flee',      'ann', [2, 1, 0, 0]],
    ['cornered',                [createEffect('turn'), CORNERED],                           1,  'normal',    null,  [1, 1, 1, 1]],
    ['in a classic flight',     [createClassic({})],                                        1,  'flee',      'ann', [1, 1, 0, 0]],
    ['in two flights',          [createClassic({}), createEffect('turn')],                  1,  'flee',      'ann', [2, 1, 0, 0]],
    ['cornered in two flights', [createEffect('turn'), createClassic({}), CORNERED],        1,  'normal',    null,  [1, 1, 1, 1]],
    ['neutralized',             [createEffect('neutralize')],                               1,  'ignore',    'ann', [1, 1, 0, 0]],
    ['repelled',                [createEffect('repel')],                                    1,  'avoid',     'ann', [1, 1, 0, 0]],
    ['avoiding',                [createAvoidance()],                                        1,  'avoid',     'cy',  [1, 1, 0, 0]],
    ['avoiding and repelled',   [createAvoidance(), createEffect('repel')],                 1,  'avoid',     'cy',  [1, 1, 0, 0]],
    ['avoiding and fleeing',    [createAvoidance(), createEffect('turn')],                  1,  'flee',      'ann', [2, 1, 0, 0]],
    ['neutralized and avoiding', [createEffect('neutralize'), createAvoidance()],           1,  'ignore',    'ann', [1, 1, 0, 0]],
    ['cornered and avoiding',   [createEffect('turn'), createAvoidance(), CORNERED],        1,  'avoid',     'cy',  [1, 1, 1, 1]],
    ['slowed and avoiding',     [createEffect('wrench'), createAvoidance()],                60, 'avoid',     'cy',  [0.5, 0.5, 4, 4]],
  ])('a creature that is %s', (_, events, at, behavior, priestId, numbers) => {
    const encounter = recordEvents(events);
    const [movementMultiplier, attackRateMultiplier, thac0Penalty, armorClassPenalty] = numbers;
    const conditions = conditionsAt(encounter, at);
    expect(getEncounterSnapshot(encounter, at).targets).toStrictEqual([
      { id: 'a', behavior, priestId, movementMultiplier, attackRateMultiplier, thac0Penalty, armorClassPenalty, conditions },
    ]);
  });

  test('a creature is listed only while it has a condition or is dead', () => {
    const encounter = recordEvents([
      createAttemptEvent(10, 'ann', 'turn', ['a', 'b']),
      { at: 20, type: 'killed', creatureId: 'b' },
      { at: 30, type: 'killed', creatureId: 'ann' },
    ]);
    const summarizeTargets = (at) =>
      getEncounterSnapshot(encounter, at).targets.map(({ id, behavior }) => `${id} ${behavior}`);
    expect([0, 10, 20, 610].map(summarizeTargets)).toEqual([
      [],
      ['a flee', 'b flee'],
      ['a flee', 'b destroyed'],
      ['b destroyed', 'ann destroyed'],
    ]);
  });
});

describe('priests', () => {
  const IDLE = { concentrating: false, hasSymbol: true, retryAt: null };
  const encounter = recordEvents([
    createAttemptEvent(0, 'ann', 'dominate', ['a']),
    createAttemptEvent(0, 'bo', 'repel', ['b']),
    createClassicEvent(0, 'cy', 'basic-fantasy', ['c'], { check: 1 }),
    { at: 0, type: 'symbol-lost', priestId: 'di' },
    { at: 0, type: 'concentration-ended', priestId: 'ed' },
    createAttemptEvent(0, 'refused', 'turn', []),
    { at: 100, type: 'concentration-ended', priestId: 'bo' },
    { at: 100, type: 'symbol-recovered', priestId: 'di' },
  ]);
  const CARRIED = [
    { ...IDLE, id: 'bo', concentrating: true },
    { ...IDLE, id: 'cy', retryAt: 600 },
    { ...IDLE, id: 'di', hasSymbol: false },
  ];
  const listPriests = (state, at) =>
    getEncounterSnapshot(state, at).priests.toSorted((a, b) => a.id.localeCompare(b.id));

  test('lists those who made an attempt, concentrate, wait or lost a symbol', () => {
    expect(listPriests(encounter, 99)).toStrictEqual([{ ...IDLE, id: 'ann' }, ...CARRIED]);
    expect(listPriests(encounter, 100)[1]).toEqual({ ...IDLE, id: 'bo' });
    expect(listPriests(encounter, 600)).toEqual(['ann', 'bo', 'cy'].map((id) => ({ ...IDLE, id })));
  });

  test('after a new encounter, lists only those whose state continues', () => {
    const next = recordEvents([{ at: 50, type: 'new-encounter' }], encounter);
    expect([listPriests(next, 50), listPriests(next, 600)]).toEqual([CARRIED, []]);
  });

  test.each([
    [{ type: 'attacked', targetId: 'a' }, false],
    [{ type: 'killed', creatureId: 'ann' }, false],
    [{ type: 'killed', creatureId: 'a' }, true],
  ])('after %j, concentrating is %s', (event, concentrating) => {
    const repelled = recordEvents([createAttemptEvent(0, 'ann', 'repel', ['a', 'b']), { ...event, at: 5 }]);
    expect(listPriests(repelled, 5)).toEqual([{ ...IDLE, id: 'ann', concentrating }]);
  });
});
