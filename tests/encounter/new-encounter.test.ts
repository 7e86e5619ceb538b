import { describe, expect, test } from 'vitest';
import {
  conditionsAt,
  emptyEncounter,
  getEncounterSnapshot,
  nextChangeAt,
  recordEvent,
  undoEvent,
  withEncounter,
} from '../../src/index.js';
import {
  createAttemptEvent,
  createClassicEvent,
  createGurpsEvent,
  recordEvents,
  summarizeConditions,
} from '../support/fight.js';
import {
  captureError,
  captureErrorPath,
  createAttempt,
  createRange,
  roundTripJson,
} from '../support/helpers.js';

const createNewEncounter = (at) => ({ at, type: 'new-encounter' });
const getPrevious = (id, encounter, at) =>
  withEncounter(createAttempt({ priest: { id } }), encounter, at).previous;

test('discards attempts, ended conditions and the destroyed', () => {
  const encounter = recordEvents([
    createAttemptEvent(0, 'ann', 'destroy', ['a']),
    createAttemptEvent(0, 'bo', 'wrench', ['b']),
    createAttemptEvent(0, 'cy', 'turn', ['c']),
    createNewEncounter(120),
  ]);
  expect(summarizeConditions(encounter, 120)).toEqual(['c fleeing cy 600']);
  expect([getPrevious('ann', encounter, 120), encounter.ids]).toEqual([[], ['cy', 'c']]);
  const dismissed = recordEvents([{ at: 120, type: 'dismissed', targetId: 'c' }], encounter);
  expect(summarizeConditions(dismissed, 120)).toEqual([]);
});

test("keeps a priest's concentration on the latest repel only", () => {
  const encounter = recordEvents([
    createAttemptEvent(0, 'ann', 'dominate', ['a']),
    createAttemptEvent(0, 'bo', 'turn', ['c']),
    createGurpsEvent(0, 'di', ['d'], 1),
    createAttemptEvent(0, 'cy', 'repel', ['e']),
    createAttemptEvent(1, 'cy', 'repel', ['d']),
    createNewEncounter(2),
    ...['ann', 'bo', 'cy'].map((priestId) => ({ at: 10, type: 'concentration-ended', priestId })),
  ]);
  expect(summarizeConditions(encounter, 10)).toEqual([
    'a dominated ann null',
    'c fleeing bo 600',
    'd avoiding di 3600',
    'd repelled cy 70',
    'e repelled cy 61',
  ]);
});

test("keeps each priest's repel separate", () => {
  const repels = [
    createAttemptEvent(0, 'ann', 'repel', ['a', 'b']),
    createAttemptEvent(0, 'bo', 'repel', ['c']),
  ];
  const encounter = recordEvents([
    ...repels,
    createNewEncounter(1),
    { at: 2, type: 'attacked', targetId: 'a' },
  ]);
  expect(summarizeConditions(encounter, 2)).toEqual(['c repelled bo null']);
});

test('returns plain JSON', () => {
  const encounter = recordEvents([
    createAttemptEvent(0, 'ann', 'repel', ['a']),
    { at: 0, type: 'symbol-lost', priestId: 'ann' },
  ]);
  const next = recordEvent(encounter, { id: 'next', ...createNewEncounter(5) });
  expect(next).toStrictEqual(roundTripJson(next));
});

test('leaves later events in the log, where they can be undone', () => {
  const later = { ...createAttemptEvent(100, 'ann', 'turn', ['a']), id: 'later' };
  const encounter = recordEvents([later, createNewEncounter(50)]);
  expect(recordEvent(undoEvent(encounter, 'later'), later)).toEqual(encounter);
});

test('accepts a result in which the host removed the duration of a stun', () => {
  const wrench = createAttemptEvent(0, 'ann', 'wrench', ['a']);
  wrench.result.targets[0].conditions[0].duration = null;
  const encounter = recordEvents([wrench, createNewEncounter(1)]);
  expect([summarizeConditions(encounter, 1), nextChangeAt(encounter, 1)]).toEqual([
    ['a stunned ann null'],
    null,
  ]);
});

test.each([
  ['event.at', (encounter) => recordEvents([createAttemptEvent(599, 'ann', 'turn', ['a'])], encounter)],
  ['event.at', (encounter) => recordEvents([createNewEncounter(599)], encounter)],
  ['at', (encounter) => getPrevious('ann', encounter, 599)],
  ['at', (encounter) => conditionsAt(encounter, 599)],
  ['at', (encounter) => nextChangeAt(encounter, 599)],
  ['at', (encounter) => getEncounterSnapshot(encounter, 599)],
])('rejects an earlier %s in call %#', (path, call) => {
  expect(captureError(() => call(recordEvents([createNewEncounter(600)]))).issues).toEqual([
    { path, message: expect.stringMatching(/^got 599; expected 600 or later.*emptyEncounter/) },
  ]);
});

describe('a timed wait', () => {
  const failure = createClassicEvent(100, 'ann', 'basic-fantasy', ['a'], { check: 1 });
  const isRefused = (encounter, at, id = 'ann') =>
    withEncounter({ edition: 'basic-fantasy', priest: { id }, targets: [] }, encounter, at).alreadyTried;

  test.each([0, 1, 2])('continues through %i new encounters, and nextChangeAt returns its end', (count) => {
    const encounter = recordEvents([
      failure,
      ...createRange(1, count).map((index) => createNewEncounter(100 + index)),
    ]);
    expect([
      isRefused(encounter, 699.999),
      isRefused(encounter, 700),
      isRefused(encounter, 200, 'bo'),
    ]).toEqual([true, false, false]);
    expect([nextChangeAt(encounter, 200), nextChangeAt(encounter, 700)]).toEqual([700, null]);
  });

  test("is not ended by the priest's attempt under another rule set", () => {
    expect(isRefused(recordEvents([failure, createGurpsEvent(110, 'ann', ['a'], 1)]), 120)).toBe(true);
  });

  test('is not stored once it has ended', () => {
    expect(recordEvents([failure, createNewEncounter(700)])).toMatchObject({ waits: [], ids: [] });
  });

  test('a refusal for the rest of the encounter ends with the encounter', () => {
    const encounter = recordEvents([createClassicEvent(0, 'ann', 'adnd2e', ['a'], { check: 1 })]);
    expect([
      isRefused(encounter, 1e6),
      isRefused(recordEvents([createNewEncounter(1)], encounter), 1),
    ]).toEqual([true, false]);
  });
});

describe('an id from before the new encounter', () => {
  const createFailure = (targetId, check) => createClassicEvent(60, 'ann', 'adnd2e', [targetId], { check });
  const first = { ...createFailure('a', 1), id: 'e1' };
  const boundary = { ...createNewEncounter(60), id: 'e2' };
  const encounter = recordEvents([first, boundary]);
  const listLoggedIds = (event, state = encounter) => recordEvent(state, event).log.map(([id]) => id);

  test('is ignored in a redelivery, however the host serialized the event', () => {
    const reordered = Object.fromEntries(Object.entries(first.result).reverse());
    for (const event of [first, boundary, { ...first, at: '60', result: reordered }])
      expect(recordEvent(encounter, event)).toEqual(encounter);
  });

  test.each([
    ['a later time', { ...first, at: 60.001 }],
    ['another type', { id: 'e1', at: 60, type: 'attacked', targetId: 'a' }],
    ['another target', { ...createFailure('b', 1), id: 'e1' }],
    ['another roll', { ...createFailure('a', 2), id: 'e1' }],
    ["the new-encounter's id", { ...first, id: 'e2' }],
  ])('is recorded in an event with %s', (_, event) => {
    expect(listLoggedIds(event)).toEqual([event.id]);
  });

  test('is rejected in a different event with an earlier time', () => {
    expect(captureErrorPath(() => recordEvent(encounter, { ...first, at: 0 }))).toBe('event.at');
  });

  test('can be used in every encounter, with a new-encounter event too', () => {
    const events = [100, 200, 300].flatMap((at) => [
      { ...createAttemptEvent(at, 'ann', 'turn', [`t${at}`]), id: 'e1' },
      { ...createNewEncounter(at + 100), id: 'e2' },
    ]);
    const last = recordEvents(events);
    expect([last.since, conditionsAt(last, 400).length]).toEqual([400, 3]);
  });

  test('is remembered for the last 50 events, across encounters', () => {
    const events = createRange(1, 51).map((at) => ({ id: `e${at}`, at, type: 'attacked', targetId: 'a' }));
    const next = recordEvents([...events, createNewEncounter(60)]);
    for (const event of events.slice(1)) expect(recordEvent(next, event)).toEqual(next);
    expect(captureErrorPath(() => recordEvent(next, events[0]))).toBe('event.at');
    const third = recordEvents([createNewEncounter(70)], next);
    expect(recordEvent(third, events[2])).toEqual(third);
    expect(captureErrorPath(() => recordEvent(third, events[1]))).toBe('event.at');
  });

  describe('in a version 2 encounter, which has only the id,', () => {
    const { waits, ...fields } = emptyEncounter();
    const stored = { ...fields, version: 2, since: 60, seen: ['e1'] };
    const migrated = recordEvent(stored, { id: 'x', at: 60, type: 'attacked', targetId: 'a' });

    test('is a redelivery up to and at since, before and after migration', () => {
      for (const state of [stored, migrated]) {
        for (const at of [0, 60]) expect(recordEvent(state, { ...first, at })).toEqual(state);
        expect(listLoggedIds({ ...first, at: 61 }, state)).toContain('e1');
        expect(listLoggedIds({ ...first, id: 'e9' }, state)).toContain('e9');
      }
    });

    test('is new at the start of a later encounter', () => {
      const next = recordEvents([createNewEncounter(90)], stored);
      expect([listLoggedIds(first, next), listLoggedIds({ ...first, at: 90 }, next)]).toEqual([[], ['e1']]);
    });

    test('is compared with the logged event, if that was still in the log', () => {
      const logged = { ...stored, since: null, seen: [], ids: ['ann'], log: [['e1', 60, 'classic', 0, []]] };
      const next = recordEvent(logged, boundary);
      expect(listLoggedIds(first, next)).toEqual([]);
      expect(listLoggedIds({ ...createAttemptEvent(60, 'ann', 'turn', ['a']), id: 'e1' }, next)).toEqual([
        'e1',
      ]);
    });
  });
});

test('keeps whether each fleeing creature is cornered', () => {
  const cornered = { at: 1, type: 'cornered', targetId: 'a', cornered: true };
  const encounter = recordEvents([
    createAttemptEvent(0, 'ann', 'turn', ['a', 'b']),
    cornered,
    createNewEncounter(2),
  ]);
  expect(conditionsAt(encounter, 2).map((active) => active.cornered)).toEqual([true, undefined]);
});

test('a timed classic flight and an open-ended command outlast several encounters', () => {
  const rules = { flight: { dice: '1d10', unit: 'rounds' } };
  const encounter = recordEvents([
    createClassicEvent(0, 'ann', 'adnd2e', ['a'], { rules, duration: 10 }),
    createClassicEvent(0, 'bo', 'adnd2e', ['b'], { priest: { alignment: 'CE' } }),
    ...[1, 2].map(createNewEncounter),
  ]);
  expect(summarizeConditions(encounter, 2)).toEqual(['a fleeing ann 600', 'b commanded bo null']);
});
