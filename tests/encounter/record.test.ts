import { describe, expect, test } from 'vitest';
import { recordNewEvent } from '../../src/encounter/record.js';
import {
  conditionsAt,
  emptyEncounter,
  getEncounterSnapshot,
  nextChangeAt,
  recordEvent,
  undoEvent,
} from '../../src/index.js';
import {
  createAttemptEvent,
  createClassicEvent,
  createGurpsEvent,
  recordEvents,
  summarizeConditions,
} from '../support/fight.js';
import { captureError, captureErrorPath, createRange, resolveWithMaximumDice } from '../support/helpers.js';

const turn = { ...createAttemptEvent(0, 'ann', 'turn', ['a']), id: 'turn' };

test.each([
  [{ at: 0, type: 'rested' }, 'event.type'],
  [{ type: 'new-encounter' }, 'event.at'],
  [{ at: 1e15 + 1, type: 'new-encounter' }, 'event.at'],
  [{ at: 0, type: 'new-encounter', id: '' }, 'event.id'],
  [{ at: 0, type: 'attacked', priestId: 'ann' }, 'event.priestId'],
  [{ at: 0, type: 'killed', targetId: 'a' }, 'event.targetId'],
  [{ at: 0, type: 'killed' }, 'event.creatureId'],
  [{ at: 0, type: 'save', targetId: 'a' }, 'event.passed'],
  [{ at: 0, type: 'attempt', result: { system: 'adnd' } }, 'event.result.outcome'],
  [{ at: 0, type: 'attempt', result: resolveWithMaximumDice({}) }, 'event.result.priest.id'],
])('the invalid event %# is rejected at its field', (event, path) => {
  expect(captureErrorPath(() => recordEvents([event]))).toBe(path);
});

test('the error for a result with no cleric id says where to set it', () => {
  expect(captureError(() => recordEvents([createGurpsEvent(0, null, ['a'], 1)])).message).toBe(
    "event.result.cleric.id: got null; expected a string; set the cleric's id in the attempt",
  );
});

test('an event with an id that is in the log is ignored, whatever its content', () => {
  const encounter = recordEvents([turn]);
  expect(recordEvent(encounter, { id: 'turn', at: 5, type: 'dismissed', targetId: 'a' })).toEqual(encounter);
});

test('recordNewEvent rejects an event that recordEvent would ignore', () => {
  const encounter = recordNewEvent(emptyEncounter(), turn);
  expect(summarizeConditions(encounter, 0)).toEqual(['a fleeing ann 600']);
  const next = recordEvents([{ at: 0, type: 'new-encounter' }], encounter);
  for (const state of [encounter, next])
    expect(captureError(() => recordNewEvent(state, turn)).message).toBe(
      'eventId: got "turn"; expected an id that the encounter does not have',
    );
  expect(summarizeConditions(recordNewEvent(next, { ...turn, at: 5 }), 5)).toEqual(['a fleeing ann 605']);
});

test('only an event after the last new-encounter can be undone', () => {
  const encounter = recordEvents([
    turn,
    { at: 5, type: 'new-encounter', id: 'next' },
    { ...turn, at: 5, id: 'new' },
  ]);
  for (const id of ['turn', 'next', 'unknown', '', 7])
    expect(captureError(() => undoEvent(encounter, id)).message).toMatch(
      /^eventId: got .*after the last new-encounter/,
    );
});

describe('a refused attempt', () => {
  const refused = { ...createAttemptEvent(50, 'bo', 'turn', []), id: 'refused' };
  const before = recordEvents([turn]);
  const encounter = recordEvent(before, refused);

  test('changes no query, and can be undone', () => {
    for (const query of [conditionsAt, nextChangeAt, getEncounterSnapshot])
      for (const at of [0, 50]) expect(query(encounter, at)).toEqual(query(before, at));
    expect(undoEvent(encounter, 'refused')).toEqual(before);
  });

  test('does not reserve its id, and does not replace another event', () => {
    const dismissed = { id: 'refused', at: 60, type: 'dismissed', targetId: 'a' };
    expect(recordEvent(encounter, dismissed)).toEqual(recordEvent(before, dismissed));
    expect(recordEvent(encounter, { ...refused, id: 'turn' })).toEqual(encounter);
    expect(recordEvent(encounter, { ...refused, at: 70 })).toEqual(encounter);
  });

  test('is ignored before the last new-encounter, and recorded at its time', () => {
    const next = recordEvents([{ at: 60, type: 'new-encounter' }]);
    expect(recordEvent(next, refused)).toEqual(next);
    expect(undoEvent(recordEvent(next, { ...refused, at: 60 }), 'refused')).toEqual(next);
  });
});

describe('times', () => {
  test('may be negative, fractional or strings', () => {
    const encounter = recordEvents([createAttemptEvent('-1000.5', 'ann', 'turn', ['a'])]);
    expect(summarizeConditions(encounter, '-401')).toEqual(['a fleeing ann -400.5']);
  });

  test('must be numbers', () => {
    for (const query of [conditionsAt, nextChangeAt, getEncounterSnapshot])
      expect(captureError(() => query(emptyEncounter(), 'noon')).message).toBe(
        'at: got "noon"; expected a time in seconds',
      );
  });

  test.each([
    [1 / 3, 0.333],
    [0.0996, 0.1],
    [-0.0001, 0],
    [1_800_000_000.1234, 1_800_000_000.123],
    [900_000_000_000_008, 900_000_000_000_008],
    [-900_000_000_000_008, -900_000_000_000_008],
  ])('%d is rounded to %d', (at, expected) => {
    const encounter = recordEvent(emptyEncounter(), { ...turn, at });
    expect(conditionsAt(encounter, at)[0].startedAt).toBe(expected);
    expect(recordEvent(emptyEncounter(), { id: 'e', at, type: 'new-encounter' }).since).toBe(expected);
  });

  test('a host that serializes 14 digits visits each change once', () => {
    const at = 86_400 / 7;
    const encounter = recordEvents([
      createAttemptEvent(at, 'ann', 'wrench', ['a']),
      createAttemptEvent(at, 'bo', 'repel', ['b']),
      createAttemptEvent(at, 'cy', 'dominate', [{ id: 'c', intelligence: 19 }]),
      createClassicEvent(at, 'di', 'basic-fantasy', ['d'], { check: 1 }),
      { at: at + 0.1, type: 'concentration-ended', priestId: 'bo' },
      { at: at + 86_400, type: 'save', targetId: 'c', passed: false },
    ]);
    const times = [at];
    while (times.at(-1) !== null && times.length < 20)
      times.push(nextChangeAt(encounter, Number(times.at(-1).toPrecision(14))));
    expect(times.slice(1)).toEqual([
      12_342.957,
      12_402.857,
      12_402.957,
      12_462.857,
      12_942.857,
      98_742.857,
      185_142.857,
      null,
    ]);
  });
});

describe('limits', () => {
  const createEncounter = (log) => ({ ...emptyEncounter(), ids: ['a'], log });
  const createAttackRows = (count) => createRange(1, count).map((number) => [`b${number}`, 0, 'attacked', 0]);
  const createTurnRow = (count) => ['big', 0, 'turn', 0, [['fleeing', 0, 600, new Array(count).fill(0)]]];
  const attack = { at: 1, type: 'attacked', targetId: 'a' };
  const refused = createAttemptEvent(1, 'ann', 'turn', []);

  test('5,000 events are accepted, and then only a new-encounter', () => {
    const full = recordEvents([attack], createEncounter(createAttackRows(4999)));
    expect(captureError(() => recordEvents([attack], full)).message).toMatch(
      /^encounter: .*limit of 5000 events; record a new-encounter/,
    );
    expect(recordEvents([{ at: 1, type: 'new-encounter' }, attack], full).log).toHaveLength(1);
  });

  test('refused attempts never exhaust the event limit', () => {
    const encounter = createEncounter([['refused', 0, 'refused', 0], ...createAttackRows(4998)]);
    const full = recordEvents([attack], encounter);
    expect(full.log[0][0]).toBe('refused');
    const last = recordEvents([attack, refused], full);
    expect(last.log.map(([, , type]) => type)).toEqual(new Array(5000).fill('attacked'));
  });

  test('200,000 conditions are accepted, and the error names that limit', () => {
    const oneTarget = { ...turn, at: 1 };
    const full = recordEvent(createEncounter([...createAttackRows(4997), createTurnRow(199_999)]), oneTarget);
    expect(captureError(() => recordEvent(full, { ...oneTarget, id: 'extra' })).message).toContain(
      'limit of 200000 conditions',
    );
  });

  test('a longer log from version 1, which had no limit, still opens', () => {
    const encounter = { ...createEncounter(createAttackRows(6000)), version: 1 };
    expect(conditionsAt(recordEvents([refused], encounter), 0)).toEqual([]);
  });
});
