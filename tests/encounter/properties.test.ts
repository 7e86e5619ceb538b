// Properties of random events under all seven rule sets.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  conditionsAt,
  getEncounterSnapshot,
  nextChangeAt,
  recordEvent,
  undoEvent,
  withEncounter,
} from '../../src/index.js';
import { EDITIONS, EFFECTS } from '../support/arbitraries.js';
import { createAttemptEvent, createClassicEvent, createGurpsEvent, recordEvents } from '../support/fight.js';
import { createRange, deepFreeze } from '../support/helpers.js';

const TIMES = createRange(0, 14).map((step) => step * 50);
const at = fc.constantFrom(...TIMES.slice(0, -2));
const priestId = fc.constantFrom('ann', 'bo');
const targetId = fc.constantFrom('a', 'b', 'c', 'bo');
const targets = fc
  .uniqueArray(targetId)
  .map((ids) => ids.map((id) => ({ id, intelligence: 19, corporeal: id !== 'c' })));
const classicOptions = fc.record({
  priest: fc.record({ level: fc.constantFrom(1, 1, 9), alignment: fc.constantFrom('LG', 'CE') }),
  check: fc.constantFrom(2, 12),
});
const toGurpsTargets = (list) => list.map(({ id }) => id);

const loggedEvent = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(at, priestId, fc.constantFrom(...EFFECTS), targets)
      .map((args) => createAttemptEvent(...args)),
  },
  {
    weight: 3,
    arbitrary: fc
      .tuple(at, priestId, fc.constantFrom(...EDITIONS), targets, classicOptions)
      .map((args) => createClassicEvent(...args)),
  },
  fc
    .tuple(at, priestId, targets.map(toGurpsTargets), fc.constantFrom(1, 2, 'destroyed'))
    .map((args) => createGurpsEvent(...args)),
  fc.record({ at, type: fc.constantFrom('attacked', 'dismissed'), targetId }),
  fc.record({
    at,
    type: fc.constantFrom('concentration-ended', 'symbol-lost', 'symbol-recovered'),
    priestId,
  }),
  fc.record({ at, type: fc.constant('cornered'), targetId, cornered: fc.boolean() }),
  fc.record({ at, type: fc.constant('save'), targetId, passed: fc.boolean() }),
  fc.record({ at, type: fc.constant('killed'), creatureId: targetId }),
);
const createEventList = (event) =>
  fc
    .array(event, { maxLength: 14, size: 'max' })
    .map((events) => events.map((fields, index) => ({ ...fields, id: `id${index}` })));
const anyEvents = createEventList(
  fc.oneof({ weight: 8, arbitrary: loggedEvent }, fc.record({ at, type: fc.constant('new-encounter') })),
).map((events) => {
  let since = 0;
  return events.filter((event) => {
    if (event.type === 'new-encounter') since = Math.max(since, event.at);
    return event.at >= since;
  });
});

const listTimes = (encounter) => TIMES.filter((time) => time >= (encounter.since ?? 0));
const assertProperty = (...args) => fc.assert(fc.property(...args), { numRuns: 60 });

/** The result or the error message of every query, at every time. */
function runAllQueries(encounter) {
  const targets = ['a', 'b', 'c', 'bo'].map((id) => ({ id }));
  const attempts = [
    { priest: { id: 'ann' } },
    { edition: 'bx', priest: { id: 'bo' } },
    { cleric: { id: 'ann' } },
  ];
  const fillAttempt = (attempt, time) => {
    try {
      return withEncounter({ ...attempt, targets }, encounter, time);
    } catch (error) {
      return error.message;
    }
  };
  return listTimes(encounter).map((time) => [
    ...[conditionsAt, nextChangeAt, getEncounterSnapshot].map((query) => query(encounter, time)),
    ...attempts.map((attempt) => fillAttempt(attempt, time)),
  ]);
}

test("recording a new event and undoing it restores every query's result", async () => {
  await assertProperty(anyEvents, loggedEvent, (events, event) => {
    const encounter = recordEvents(events);
    const recorded = recordEvents(
      [{ ...event, id: 'new', at: event.at + (encounter.since ?? 0) }],
      encounter,
    );
    expect(runAllQueries(undoEvent(recorded, 'new'))).toEqual(runAllQueries(encounter));
  });
});

test('undoing any event gives the encounter of the other events', async () => {
  await assertProperty(createEventList(loggedEvent), fc.nat(), (events, index) => {
    fc.pre(events.length > 0);
    const undone = events[index % events.length];
    expect(undoEvent(deepFreeze(recordEvents(events)), undone.id)).toStrictEqual(
      recordEvents(events.filter((event) => event !== undone)),
    );
  });
});

test('a redelivery of any event changes nothing', async () => {
  await assertProperty(anyEvents, (events) => {
    const encounter = recordEvents(events);
    for (const event of events) expect(recordEvent(encounter, event)).toStrictEqual(encounter);
  });
});

test('a creature has one AD&D effect at a time, and the snapshot has the same conditions', async () => {
  await assertProperty(anyEvents, (events) => {
    const encounter = recordEvents(events);
    for (const time of listTimes(encounter)) {
      const { targets } = getEncounterSnapshot(encounter, time);
      expect(targets.flatMap(({ conditions }) => conditions)).toEqual(conditionsAt(encounter, time));
      for (const { conditions } of targets) {
        const names = conditions.map(({ condition }) => condition).filter((name) => name !== 'avoiding');
        expect(new Set(names).size).toBeLessThanOrEqual(1);
        expect(names.length).toBeLessThanOrEqual(['repelled', 'fleeing'].includes(names[0]) ? 2 : 1);
      }
    }
  });
});

const listDeadIds = ({ creatureId, result }) =>
  creatureId
    ? [creatureId]
    : (result?.targets ?? [])
        .filter(
          ({ status, conditions }) => status === 'destroyed' || conditions?.[0]?.condition === 'destroyed',
        )
        .map(({ id }) => id);

test('the dead stay dead within an encounter, and control nobody', async () => {
  await assertProperty(createEventList(loggedEvent), (events) => {
    const encounter = recordEvents(events);
    for (const event of events) {
      for (const id of listDeadIds(event)) {
        for (const time of [event.at, event.at + 75, 1e9]) {
          const { targets } = getEncounterSnapshot(encounter, time);
          expect(targets.find((target) => target.id === id).behavior).toBe('destroyed');
          const controlled = targets.filter(({ behavior }) =>
            ['obey', 'assist', 'ignore'].includes(behavior),
          );
          expect(controlled.map((target) => target.priestId)).not.toContain(id);
        }
      }
    }
  });
});

test('a new encounter changes no lasting condition, nor the effect of later events on it', async () => {
  const isLasting = (event) =>
    listDeadIds(event).length === 0 && !JSON.stringify(event).includes('"until":"encounter"');
  const listSorted = (encounter, time) =>
    conditionsAt(encounter, time)
      .map((active) => JSON.stringify(active))
      .sort();
  await assertProperty(createEventList(loggedEvent.filter(isLasting)), at, (events, since) => {
    const encounter = recordEvents(events);
    const next = recordEvents([{ at: since, type: 'new-encounter' }], encounter);
    for (const time of listTimes(next)) {
      expect(listSorted(next, time)).toEqual(listSorted(encounter, time));
      expect(nextChangeAt(next, time)).toBe(nextChangeAt(encounter, time));
    }
  });
});

/** As dkjson 2.x, which omits null values and trailing null elements, and writes an empty object as `[]`. */
function roundTripDkjson(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value))
    return value.slice(0, value.findLastIndex((item) => item !== null) + 1).map(roundTripDkjson);
  const entries = Object.entries(value).filter(([, item]) => item !== null && item !== undefined);
  return entries.length === 0
    ? []
    : Object.fromEntries(entries.map(([key, item]) => [key, roundTripDkjson(item)]));
}

/** As lua-cjson, which writes an empty array as `{}`, and numbers with 14 digits. */
function roundTripCjson(value) {
  return JSON.parse(JSON.stringify(value), (_, item) => {
    if (typeof item === 'number') return Number(item.toPrecision(14));
    return Array.isArray(item) && item.length === 0 ? {} : item;
  });
}

test.each([
  ['dkjson', roundTripDkjson],
  ['lua-cjson', roundTripCjson],
])('events, encounters and attempts keep their meaning through %s', async (_, roundTrip) => {
  await assertProperty(anyEvents, (wholeSecondEvents) => {
    const events = wholeSecondEvents.map((event) => ({ ...event, at: event.at + 1 / 3 }));
    const expected = recordEvents(events);
    const actual = events.reduce(
      (state, event) => roundTrip(recordEvent(state, roundTrip(event))),
      roundTrip(recordEvents([])),
    );
    expect(actual).toEqual(roundTrip(expected));
    expect(getEncounterSnapshot(actual, 700)).toEqual(getEncounterSnapshot(expected, 700));
    const attempt = withEncounter({ priest: { id: 'cy' }, targets: [] }, expected, 700);
    expect(withEncounter(roundTrip(attempt), actual, 700).targets).toEqual([]);
  });
});

test('a version 2 row keeps its meaning without its trailing null', () => {
  const stored = {
    version: 2,
    since: null,
    ids: ['ann', 'bo'],
    running: [],
    lostSymbols: [[0, null]],
    seen: [],
    log: [['e', 0, 'symbol-lost', 1, null]],
  };
  expect(getEncounterSnapshot(roundTripDkjson(stored), 0).priests).toMatchObject([
    { id: 'ann', hasSymbol: false },
    { id: 'bo', hasSymbol: false },
  ]);
});
