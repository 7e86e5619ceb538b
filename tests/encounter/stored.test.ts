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
import { captureError, createAttempt, createRange, deepFreeze, readFixture } from '../support/helpers.js';

const createUuid = (number) => `${`${number}`.padStart(8, '0')}-0000-4000-8000-000000000000`;
const getJsonLength = (encounter) => JSON.stringify(encounter).length;
const createNewEncounter = (at) => ({ at, type: 'new-encounter' });
const getPrevious = (id, encounter, at) =>
  withEncounter(createAttempt({ priest: { id } }), encounter, at).previous;

describe('size', () => {
  test('50 affected creatures with UUID ids take under 8 kB, by one attempt or by fifty', () => {
    const ids = createRange(1, 50).map(createUuid);
    const at = 1_800_000_000;
    const createWrench = (targets, index) => ({
      ...createAttemptEvent(at, createUuid(99), 'wrench', targets),
      id: createUuid(100 + index),
    });
    for (const groups of [[ids], ids.map((id) => [id])]) {
      const encounter = recordEvents(groups.map(createWrench));
      expect(conditionsAt(encounter, at)).toHaveLength(50);
      expect(getJsonLength(encounter)).toBeLessThan(8000);
      const next = recordEvents([createNewEncounter(at + 30)], encounter);
      expect(next.running.map(([condition]) => condition)).toEqual(['stunned', 'slowed']);
    }
  });

  test('does not grow over successive encounters', () => {
    let encounter = emptyEncounter();
    const lengths = createRange(10, 30).map((round) => {
      const [at, priestId] = [round * 10_000, createUuid(round)];
      const symbolEvents = ['symbol-lost', 'symbol-recovered'].map((type) => ({ at, type, priestId }));
      const targets = createRange(1, 20).map((number) => createUuid(round * 100 + number));
      encounter = recordEvents(
        [createAttemptEvent(at, priestId, 'turn', targets), ...symbolEvents, createNewEncounter(at + 5000)],
        encounter,
      );
      return getJsonLength(encounter);
    });
    expect(lengths.at(-1)).toBe(lengths.at(-5));
    expect(lengths.at(-1)).toBeLessThan(1100);
  });

  test('does not grow over 200 encounters at the same time', () => {
    const turn = createAttemptEvent(0, 'ann', 'turn', ['a', 'b']);
    const events = createRange(1, 200).flatMap(() => [turn, createNewEncounter(0)]);
    expect(getJsonLength(recordEvents(events))).toBeLessThan(1100);
  });

  test('a GURPS target that resists is not stored', () => {
    expect(recordEvents([createGurpsEvent(0, 'cy', ['a', { id: 'b', will: 15 }], 1)]).ids).toEqual([
      'cy',
      'a',
    ]);
  });
});

test('ids are never keys', () => {
  const event = createAttemptEvent(0, 'Actor.x', 'turn', ['__proto__', 'Scene.a.Token.b']);
  const encounter = recordEvents([{ ...event, id: 'constructor' }]);
  expect(summarizeConditions(encounter, 0)).toEqual([
    'Scene.a.Token.b fleeing Actor.x 600',
    '__proto__ fleeing Actor.x 600',
  ]);
  expect(Object.keys(encounter)).toEqual(Object.keys(emptyEncounter()));
});

describe('version 3', () => {
  const events = [
    createAttemptEvent(0, 'ann', 'dominate', [{ id: 'a', intelligence: 19 }]),
    createClassicEvent(0, 'bo', 'basic-fantasy', ['b'], { check: 1 }),
    { at: 0, type: 'symbol-lost', priestId: 'ann' },
    createNewEncounter(10),
    createAttemptEvent(20, 'cy', 'repel', ['b', 'c']),
    createClassicEvent(20, 'bo', 'bx', ['d']),
    { at: 30, type: 'symbol-lost', priestId: 'cy', position: { q: 1, r: 2 } },
    { at: 30, type: 'save', targetId: 'a', passed: false },
    { at: 30, type: 'killed', creatureId: 'c' },
    createAttemptEvent(30, 'cy', 'turn', []),
  ].map((event, index) => ({ ...event, id: `e${index}` }));

  test('has the layout in docs/encounters.md', () => {
    const checksum = expect.toSatisfy((value) => Number.isInteger(value) && value > 0 && value < 1e6);
    expect(events.reduce(recordEvent, emptyEncounter())).toStrictEqual({
      version: 3,
      since: 10,
      ids: ['ann', 'a', 'bo', 'cy', 'b', 'c', 'd'],
      running: [['dominated', 0, 'dominate', 0, 0, null, [86_400, 86_400], [1]]],
      lostSymbols: [[0]],
      waits: [[2, 600]],
      seen: new Array(4).fill(expect.stringMatching(/^[0-9a-z]{14}$/)),
      log: [
        ['e4', 20, 'repel', 3, [['repelled', 0, null, [4, 5]]], checksum],
        ['e5', 20, 'classic', 2, [['fleeing', 0, null, [6]]], checksum, 0],
        ['e6', 30, 'symbol-lost', 3, { q: 1, r: 2 }],
        ['e7', 30, 'save', 1, false],
        ['e8', 30, 'killed', 5],
        ['e9', 30, 'refused', 3],
      ],
    });
  });

  test('recognizes redeliveries from the hashes that release 0.3.0 stored', () => {
    const stored = {
      ...emptyEncounter(),
      since: 10,
      seen: ['0x2cybo15a9hu3', '0ivobtp0exhp9b', '0wgydr31yl4dja', '0nppv2y018ggtn'],
    };
    for (const event of events.slice(0, 4)) expect(recordEvent(stored, event)).toEqual(stored);
  });
});

describe('versions 1 and 2', () => {
  const stored = deepFreeze(readFixture('encounter-v1'));

  test('a version 1 encounter keeps its conditions and attempts', () => {
    expect(conditionsAt(stored, 1200)).toMatchObject([
      { targetId: 'lich', priestId: 'mort', condition: 'dominated', endsAt: null, nextSaveAt: 86_400 },
      {
        targetId: 'zombie',
        priestId: 'ralph',
        condition: 'avoiding',
        endsAt: 7200,
        avoids: 'symbol',
        symbolPosition: { q: 1, r: 2 },
      },
      { targetId: 'ghoul', priestId: 'ann', condition: 'fleeing', endsAt: 1600, cornered: true },
      { targetId: 'wight', priestId: 'bo', condition: 'repelled', endsAt: 1220 },
    ]);
    expect(getPrevious('ann', stored, 1200)).toEqual([{ effect: 'turn', succeeded: true }]);
    expect(recordEvent(stored, { id: 'begin', at: 1000, type: 'new-encounter' })).toEqual(stored);
  });

  test('the next change migrates an encounter, and keeps the result of every query', () => {
    for (const encounter of [stored, ...readFixture('0.2.0/encounters').map((frozen) => frozen.encounter)]) {
      const start = encounter.since ?? 0;
      const migrated = undoEvent(
        recordEvent(encounter, { id: 'new', at: start, type: 'killed', creatureId: 'x' }),
        'new',
      );
      expect(migrated.version).toBe(3);
      for (let at = start; at !== null; at = nextChangeAt(encounter, at))
        for (const query of [getEncounterSnapshot, nextChangeAt])
          expect(query(migrated, at)).toEqual(query(encounter, at));
    }
  });

  test("a version 2 attempt's sixth element is retryAfter", () => {
    const encounter = { ...stored, version: 2, running: [], log: [['e', 1000, 'classic', 0, [], 600]] };
    expect(nextChangeAt(encounter, 1000)).toBe(1600);
  });

  test('times are rounded to milliseconds', () => {
    const log = [['e', 1000.00049, 'turn', 0, [['fleeing', 0, 60, [1]]]]];
    expect(conditionsAt({ ...stored, running: [], log }, 1000)).toMatchObject([
      { startedAt: 1000, endsAt: 1060 },
    ]);
  });

  // biome-ignore format: a table
  test.each([
    ['encounter: got null', null],
    ['encounter: got "{}"', '{}'],
    ['encounter.version: got undefined', { ...stored, version: undefined }],
    ['encounter.version: got 0', { ...stored, version: 0 }],
    ['encounter.log: got an object', { ...stored, log: { a: 1 } }],
    ['encounter.log[0]: got null', { ...stored, log: [null] }],
    ['encounter.log[0][2]: got "banished"', { ...stored, log: [['x', 1000, 'banished', 0, []]] }],
    ['encounter.log[0]', { ...stored, log: [['x', 1000, 'save', 0]] }],
    ['encounter.log[0]', { ...stored, log: [['x', 1000, 'killed', 0, true]] }],
    ['encounter.log[1]: got 1001; expected a time of 1002 or later', { ...stored, log: [['x', 1002, 'killed', 0], ['y', 1001, 'killed', 0]] }],
    ['encounter.log[0]: got 1000; expected a time of 1001 or later', { ...stored, since: 1001 }],
    ['encounter.log[0]: id index 99 is out of range', { ...stored, log: [['x', 1000, 'attacked', 99]] }],
    ['encounter.log[0]: id index 99', { ...stored, log: [['x', 1000, 'turn', 0, [['fleeing', 0, 2, [0, 99]]]]] }],
    ['encounter.running[0]: id index 1 is out of range; encounter.ids has length 1', { ...stored, ids: ['a'] }],
    ['encounter.lostSymbols[0]: id index 99', { ...stored, lostSymbols: [[99, null]] }],
    ['encounter.waits[0]: id index 99', { ...stored, waits: [[99, 5]] }],
  ])('corrupt data is rejected: %s', (message, corrupt) => {
    for (const call of [
      () => conditionsAt(corrupt, 2000),
      () => nextChangeAt(corrupt, 2000),
      () => recordEvents([createNewEncounter(2000)], corrupt),
      () => getPrevious('ann', corrupt, 2000),
    ])
      expect(captureError(call)).toMatchObject({ code: 'invalid-state', message: expect.stringContaining(message) });
  });
});

test('a newer version is rejected with its own error code', () => {
  expect(captureError(() => conditionsAt({ version: 4 }, 0))).toMatchObject({
    code: 'newer-version',
    message: expect.stringMatching(/^encounter.version: .*upgrade/),
  });
});

test("a stored condition under another rule set's action still ends on time", () => {
  const encounter = {
    ...emptyEncounter(),
    ids: ['a'],
    log: [['e', 0, 'turn', 0, [['avoiding', 0, 60, [0]]]]],
  };
  expect(summarizeConditions(encounter, 0)).toEqual(['a avoiding a 60']);
});
