import { describe, expect, test } from 'vitest';
import { attemptTurning, conditionsAt, nextChangeAt, withEncounter } from '../../src/index.js';
import { EFFECTS } from '../support/arbitraries.js';
import {
  createAttemptEvent,
  createClassicEvent,
  createGurpsEvent,
  recordEvents,
  summarizeConditions,
} from '../support/fight.js';
import { createAttempt, getStatuses, runWithTotals } from '../support/helpers.js';

const DAY = 86_400;

test('an encounter with three priests, serialized after every event', () => {
  const undead = [
    { id: 'ghoul', creature: 'ghoul' },
    { id: 'shadow', creature: 'shadow' },
    { id: 'wight', creature: 'wight' },
    { id: 'mummy', creature: 'mummy' },
    { id: 'vampire', creature: 'vampire' },
  ];
  let encounter = recordEvents([]);
  const makeAttempt = (at, id, effect, totals) => {
    const filled = withEncounter(createAttempt({ priest: { id }, effect, targets: undead }), encounter, at);
    const result = runWithTotals(totals, (dice) => attemptTurning(filled, dice));
    encounter = recordEvents([{ at, type: 'attempt', result }], encounter);
    return result;
  };

  expect(makeAttempt(0, 'ann', 'destroy', { check: 3 }).outcome).toBe('failed');
  expect(makeAttempt(30, 'ann', 'destroy', {}).refusal).toBe('already-tried');
  expect(
    getStatuses(makeAttempt(60, 'ann', 'wrench', { check: 5, pool: 10, duration: 1, stun: 2, slow: 3 })),
  ).toEqual(['affected', 'affected', 'roll-too-low', 'roll-too-low', 'roll-too-low']);
  expect(makeAttempt(61, 'ann', 'turn', {}).refusal).toBe('already-succeeded');
  expect(getStatuses(makeAttempt(70, 'bo', 'turn', { check: 4, pool: 7, duration: 1 }))).toEqual([
    'greater-effect',
    'undetected',
    'affected',
    'roll-too-low',
    'roll-too-low',
  ]);
  expect(getStatuses(makeAttempt(80, 'cy', 'repel', { check: 10, pool: 14 }))).toEqual([
    'greater-effect',
    'undetected',
    'greater-effect',
    'affected',
    'affected',
  ]);
  expect(summarizeConditions(encounter, 99)).toContain('vampire repelled cy null');
  encounter = recordEvents([{ at: 100, type: 'attacked', targetId: 'mummy' }], encounter);

  const [stunned, slowed, banished, fleeing] = [
    'ghoul stunned ann 180',
    'ghoul slowed ann 360',
    'shadow banished ann 3660',
    'wight fleeing bo 670',
  ];
  const timeline = [
    [100, [stunned, banished, fleeing]],
    [180, [slowed, banished, fleeing]],
    [360, [banished, fleeing]],
    [670, [banished]],
    [3660, []],
  ];
  timeline.forEach(([at, conditions], index) => {
    const next = timeline[index + 1]?.[0] ?? null;
    expect([summarizeConditions(encounter, at), nextChangeAt(encounter, at)]).toEqual([conditions, next]);
    if (next) expect(summarizeConditions(encounter, next - 1)).toEqual(conditions);
  });
  expect(summarizeConditions(encounter, 59)).toEqual([]);
});

describe('repel', () => {
  const repel = createAttemptEvent(0, 'ann', 'repel', ['a', 'b']);
  const createConcentrationEnd = (at, priestId = 'ann') => ({ at, type: 'concentration-ended', priestId });

  test('lasts through concentration and one round more, however often concentration ends', () => {
    const encounter = recordEvents([
      repel,
      createConcentrationEnd(5, 'bo'),
      createConcentrationEnd(100),
      createConcentrationEnd(130),
    ]);
    expect(summarizeConditions(encounter, 159)).toEqual(['a repelled ann 160', 'b repelled ann 160']);
    expect(summarizeConditions(encounter, 160)).toEqual([]);
  });

  test("the priest's next attempt ends concentration even if it fails, but a refused one does not", () => {
    expect(
      summarizeConditions(
        recordEvents([repel, createAttemptEvent(10, 'ann', 'turn', [{ id: 'c', protected: true }])]),
        10,
      )[0],
    ).toBe('a repelled ann 70');
    const afterRefusal = recordEvents([repel, createAttemptEvent(10, 'ann', 'turn', [])]);
    expect(summarizeConditions(afterRefusal, 100)).toEqual(['a repelled ann null', 'b repelled ann null']);
  });

  test('the end of concentration does not affect other conditions', () => {
    expect(
      summarizeConditions(
        recordEvents([createAttemptEvent(0, 'ann', 'turn', ['a']), createConcentrationEnd(1)]),
        1,
      ),
    ).toEqual(['a fleeing ann 600']);
  });

  test('an attack ends the repel for every target of that attempt, and no other condition', () => {
    const others = [
      createAttemptEvent(1, 'bo', 'repel', ['b', 'c']),
      createAttemptEvent(1, 'cy', 'turn', ['d']),
    ];
    const recordAttack = (targetId) =>
      recordEvents([repel, ...others, { at: 9, type: 'attacked', targetId }]);
    expect(summarizeConditions(recordAttack('a'), 9)).toEqual([
      'b repelled bo null',
      'c repelled bo null',
      'd fleeing cy 601',
    ]);
    expect(summarizeConditions(recordAttack('b'), 9)).toEqual(['d fleeing cy 601']);
    expect(summarizeConditions(recordAttack('d'), 9)).toHaveLength(5);
  });

  test('an attack on a target that has since been turned ends no repel', () => {
    const encounter = recordEvents([
      repel,
      createAttemptEvent(1, 'bo', 'turn', ['a']),
      { at: 2, type: 'attacked', targetId: 'a' },
    ]);
    expect(summarizeConditions(encounter, 2)).toEqual(['a fleeing bo 601', 'b repelled ann null']);
  });

  test('a second repel by the same priest replaces the first on their common targets', () => {
    expect(
      summarizeConditions(recordEvents([repel, createAttemptEvent(10, 'ann', 'repel', ['a'])]), 10),
    ).toEqual(['a repelled ann null', 'b repelled ann 70']);
  });
});

describe('stacking by rank', () => {
  test('a greater effect replaces a lesser, which does not resume', () => {
    const encounter = recordEvents([
      createAttemptEvent(0, 'ann', 'turn', ['a'], { duration: 6 }),
      createAttemptEvent(10, 'bo', 'wrench', ['a']),
    ]);
    expect([9, 10, 70, 130].map((at) => summarizeConditions(encounter, at))).toEqual([
      ['a fleeing ann 10'],
      ['a stunned bo 70'],
      ['a slowed bo 130'],
      [],
    ]);
  });

  test('a greater effect blocks a lesser only while it lasts', () => {
    const summarizeAfterTurn = (at) =>
      summarizeConditions(
        recordEvents([
          createAttemptEvent(0, 'ann', 'wrench', ['a']),
          createAttemptEvent(at, 'bo', 'turn', ['a']),
        ]),
        120,
      );
    expect([summarizeAfterTurn(30), summarizeAfterTurn(119), summarizeAfterTurn(120)]).toEqual([
      [],
      [],
      ['a fleeing bo 720'],
    ]);
  });

  test('at equal rank the newer replaces the older and its pending slow', () => {
    const encounter = recordEvents([
      createAttemptEvent(0, 'ann', 'wrench', ['a']),
      createAttemptEvent(10, 'bo', 'command', ['a']),
    ]);
    expect(summarizeConditions(encounter, 60)).toEqual(['a commanded bo 3610']);
  });

  test.each([
    ['turn', 'bo', 'a fleeing ann 3600'],
    ['turn', 'ann', 'a fleeing ann 3600'],
    ['neutralize', 'ann', 'a neutralized ann 3600'],
    ['command', 'ann', 'a commanded ann 21600'],
    ['neutralize', 'bo', 'a neutralized bo 660'],
    ['command', 'bo', 'a commanded bo 3660'],
  ])('a shorter %s by %s leaves "%s": only control transfers', (effect, priestId, expected) => {
    const encounter = recordEvents([
      createAttemptEvent(0, 'ann', effect, ['a'], { duration: 6 }),
      createAttemptEvent(60, priestId, effect, ['a']),
    ]);
    expect(summarizeConditions(encounter, 60)).toEqual([expected]);
  });

  test('a condition with a later or equal end replaces the older', () => {
    const createTurn = (at, priestId, duration) =>
      createAttemptEvent(at, priestId, 'turn', ['a'], { duration });
    expect(summarizeConditions(recordEvents([createTurn(0, 'ann', 1), createTurn(60, 'bo', 2)]), 60)).toEqual(
      ['a fleeing bo 1260'],
    );
    expect(
      summarizeConditions(recordEvents([createTurn(0, 'ann', 2), createTurn(600, 'bo', 1)]), 600),
    ).toEqual(['a fleeing bo 1200']);
  });

  test('a second wrench shortens neither the stun nor the slowing, and they never overlap', () => {
    const d6 = [1, 3, 6];
    for (const [stun, slow, at, secondStun, secondSlow] of d6.flatMap((a) =>
      d6.flatMap((b) => [30, 90].flatMap((c) => d6.flatMap((d) => d6.map((e) => [a, b, c, d, e])))),
    )) {
      const encounter = recordEvents([
        createAttemptEvent(0, 'ann', 'wrench', ['a'], { stun, slow }),
        createAttemptEvent(at, 'bo', 'wrench', ['a'], { stun: secondStun, slow: secondSlow }),
      ]);
      const stunEnds = Math.max(stun * 60, at + secondStun * 60);
      const slowEnds = Math.max((stun + slow) * 60, at + (secondStun + secondSlow) * 60);
      const listConditions = (time) =>
        conditionsAt(encounter, time).map(({ condition, endsAt }) => [condition, endsAt]);
      expect([at, stunEnds, slowEnds].map(listConditions)).toEqual([
        [['stunned', stunEnds]],
        [['slowed', slowEnds]],
        [],
      ]);
    }
  });

  test('destruction under either rule set ends every condition, and is permanent', () => {
    for (const destruction of [
      createAttemptEvent(5, 'bo', 'destroy', ['a']),
      createGurpsEvent(5, 'bo', ['a'], 'destroyed'),
    ]) {
      const earlier = [createAttemptEvent(0, 'ann', 'dominate', ['a']), createGurpsEvent(0, 'cy', ['a'], 2)];
      const later = [
        { at: 6, type: 'dismissed', targetId: 'a' },
        createAttemptEvent(7, 'di', 'dominate', ['a']),
        createGurpsEvent(8, 'cy', ['a'], 1),
      ];
      expect(summarizeConditions(recordEvents([...earlier, destruction, ...later]), 8)).toEqual([
        'a destroyed bo null',
      ]);
    }
  });

  test('avoidance and a repel coexist', () => {
    const encounter = recordEvents([
      createGurpsEvent(0, 'cy', ['a'], 1),
      createAttemptEvent(1, 'ann', 'repel', ['a']),
      createGurpsEvent(2, 'di', ['a'], 1),
    ]);
    expect(summarizeConditions(encounter, 2)).toEqual([
      'a avoiding cy 3600',
      'a avoiding di 3602',
      'a repelled ann null',
    ]);
  });
});

test('a fleeing creature fights while cornered', () => {
  const createCornered = (at, targetId, cornered) => ({ at, type: 'cornered', targetId, cornered });
  const encounter = recordEvents([
    createAttemptEvent(0, 'ann', 'turn', ['a']),
    createAttemptEvent(0, 'bo', 'repel', ['b']),
    createCornered(10, 'a', true),
    createCornered(10, 'b', true),
    createCornered(20, 'a', false),
  ]);
  expect([9, 10, 20].map((at) => conditionsAt(encounter, at).map(({ cornered }) => cornered))).toEqual([
    [undefined, undefined],
    [true, undefined],
    [undefined, undefined],
  ]);
  expect(conditionsAt(encounter, 20)[0]).toStrictEqual({
    startedAt: 0,
    facts: expect.objectContaining({ fightsOnlyIfCornered: true }),
    targetId: 'a',
    priestId: 'ann',
    condition: 'fleeing',
    endsAt: 600,
  });
});

test('the GM can dismiss a condition, and the slowing that was to follow it', () => {
  const wrench = createAttemptEvent(0, 'ann', 'wrench', [{ id: 'a', corporeal: false }, 'b', 'c'], {
    wrenchTo: 'material',
  });
  expect(summarizeConditions(recordEvents([wrench]), DAY)).toEqual(['a materialized ann null']);
  const encounter = recordEvents([
    wrench,
    ...['a', 'b'].map((targetId) => ({ at: 30, type: 'dismissed', targetId })),
  ]);
  expect([summarizeConditions(encounter, 30), summarizeConditions(encounter, 60)]).toEqual([
    ['c stunned ann 60'],
    ['c slowed ann 120'],
  ]);
});

describe('dominate', () => {
  const domination = createAttemptEvent(100, 'ann', 'dominate', [{ id: 'a', intelligence: 18 }, 'b']);
  const createSave = (days, passed, targetId = 'a') => ({
    at: 100 + days * DAY,
    type: 'save',
    targetId,
    passed,
  });
  const listDueDays = (events, days) =>
    conditionsAt(recordEvents([domination, ...events]), 100 + days * DAY).map(
      ({ nextSaveAt }) => nextSaveAt && (nextSaveAt - 100) / DAY,
    );

  test('a save stays due until it is recorded, and has no time if Intelligence is unknown', () => {
    expect([listDueDays([], 0), listDueDays([], 9)]).toEqual([
      [2, null],
      [2, null],
    ]);
    expect([0, 100 + 2 * DAY].map((at) => nextChangeAt(recordEvents([domination]), at))).toEqual([100, null]);
    expect(nextChangeAt(recordEvents([domination]), 100)).toBe(100 + 2 * DAY);
  });

  test('a failed save keeps to the schedule, whether early, on time or late', () => {
    expect(
      [1, 2, 3, 7].map(
        (days) => listDueDays([createSave(days, false), createSave(days, false, 'b')], days)[0],
      ),
    ).toEqual([2, 4, 4, 8]);
  });

  test('a passed save ends the domination, and no other condition', () => {
    expect(listDueDays([createSave(2, true)], 2)).toEqual([null]);
    expect(
      summarizeConditions(
        recordEvents([createAttemptEvent(100, 'ann', 'turn', ['a']), createSave(0, true)]),
        100,
      ),
    ).toHaveLength(1);
  });
});

describe('avoidance', () => {
  test('the later end applies, for each cleric separately', () => {
    const encounter = recordEvents([
      createGurpsEvent(0, 'cy', ['a', 'b'], 3),
      createGurpsEvent(1, 'cy', ['a'], 1),
      createGurpsEvent(1, 'cy', ['b'], 5),
      createGurpsEvent(1, 'di', ['a'], 1),
      createGurpsEvent(1, 'di', ['c'], -1),
    ]);
    expect(summarizeConditions(encounter, 1)).toEqual([
      'a avoiding cy 10800',
      'a avoiding di 3601',
      'b avoiding cy 18001',
    ]);
  });

  test('it follows the symbol while the symbol is lost', () => {
    const position = { q: 2, r: -1 };
    const encounter = recordEvents([
      createGurpsEvent(0, 'cy', ['a'], 1),
      { at: 5, type: 'symbol-lost', priestId: 'di' },
      { at: 10, type: 'symbol-lost', priestId: 'cy' },
      { at: 20, type: 'symbol-lost', priestId: 'cy', position },
      { at: 30, type: 'symbol-recovered', priestId: 'cy' },
    ]);
    const base = {
      targetId: 'a',
      priestId: 'cy',
      condition: 'avoiding',
      startedAt: 0,
      endsAt: 3600,
      facts: {},
    };
    expect([9, 10, 20, 30].flatMap((at) => conditionsAt(encounter, at))).toStrictEqual([
      { ...base, avoids: 'cleric' },
      { ...base, avoids: 'symbol' },
      { ...base, avoids: 'symbol', symbolPosition: position },
      { ...base, avoids: 'cleric' },
    ]);
  });
});

test('a late event affects only the conditions at its own time', () => {
  const lateEvents = ['attacked', 'dismissed'].map((type) => ({ at: 40, type, targetId: 'a' }));
  const encounter = recordEvents([
    createAttemptEvent(50, 'ann', 'repel', ['a']),
    ...lateEvents,
    { at: 40, type: 'concentration-ended', priestId: 'ann' },
  ]);
  expect(summarizeConditions(encounter, 500)).toEqual(['a repelled ann null']);
});

test('events in the same second keep their order of arrival', () => {
  const [repel, attack] = [
    createAttemptEvent(0, 'ann', 'repel', ['a']),
    { at: 0, type: 'attacked', targetId: 'a' },
  ];
  expect(
    [recordEvents([repel, attack]), recordEvents([attack, repel])].map(
      (encounter) => summarizeConditions(encounter, 0).length,
    ),
  ).toEqual([0, 1]);
});

test('a condition has the facts and the start from its result, in a later encounter too', () => {
  const targets = [
    { id: 'a', intelligence: 9 },
    { id: 'b', corporeal: false },
  ];
  for (const effect of EFFECTS.filter((name) => name !== 'destroy')) {
    const event = createAttemptEvent(100, 'ann', effect, targets, { rules: { secondsPerRound: 10 } });
    const encounter = recordEvents([event]);
    for (const state of [encounter, recordEvents([{ at: 100, type: 'new-encounter' }], encounter)]) {
      for (const { id, conditions } of event.result.targets) {
        for (const { condition, startsAfter, facts } of conditions) {
          const active = conditionsAt(state, 100 + startsAfter).find(({ targetId }) => targetId === id);
          expect([active.condition, active.startedAt, active.facts]).toStrictEqual([
            condition,
            100 + startsAfter,
            facts,
          ]);
        }
      }
    }
  }
});

test('secondsPerRound sets the duration of a stun and the linger time of a repel', () => {
  const rules = { secondsPerRound: 10 };
  const encounter = recordEvents([
    createAttemptEvent(0, 'ann', 'wrench', ['a'], { rules, stun: 2, slow: 3 }),
    createAttemptEvent(0, 'bo', 'repel', ['b'], { rules }),
    { at: 1, type: 'new-encounter' },
    { at: 15, type: 'concentration-ended', priestId: 'bo' },
  ]);
  expect(summarizeConditions(encounter, 20)).toEqual(['a slowed ann 50', 'b repelled bo 25']);
});

test('no two conditions share their facts', () => {
  const [first, second] = conditionsAt(
    recordEvents([
      createAttemptEvent(
        0,
        'ann',
        'dominate',
        ['a', 'b'].map((id) => ({ id, intelligence: 9 })),
      ),
    ]),
    0,
  );
  first.facts.saveInterval.amount = 99;
  expect(second.facts.saveInterval.amount).toBe(1);
});

test("avoidance coexists with the same priest's condition from another rule set", () => {
  expect(
    summarizeConditions(
      recordEvents([createAttemptEvent(0, 'ann', 'turn', ['a']), createGurpsEvent(0, 'ann', ['a'], 1)]),
      0,
    ),
  ).toEqual(['a avoiding ann 3600', 'a fleeing ann 600']);
});

describe('a cornered creature that is turned again', () => {
  const cornered = { at: 5, type: 'cornered', targetId: 'a', cornered: true };
  const listCornered = (events, at) =>
    conditionsAt(recordEvents(events), at).map((active) => active.cornered);
  const turn = createAttemptEvent(0, 'ann', 'turn', ['a'], { duration: 3 });

  test.each([
    ['for longer', createAttemptEvent(10, 'bo', 'turn', ['a'], { duration: 6 }), [true]],
    ['for a shorter time', createAttemptEvent(10, 'bo', 'turn', ['a']), [true]],
    ['for the encounter', createClassicEvent(10, 'bo', 'adnd2e', ['a']), [true, true]],
  ])('%s stays cornered', (_, again, expected) => {
    expect(listCornered([turn, cornered, again], 10)).toEqual(expected);
    expect(listCornered([turn, cornered, { at: 6, type: 'new-encounter' }, again], 10)).toEqual(expected);
  });

  test('is not cornered if it was not, if its flight had ended, or under another condition', () => {
    const longerTurn = createAttemptEvent(10, 'bo', 'turn', ['a'], { duration: 6 });
    expect(listCornered([turn, longerTurn], 10)).toEqual([undefined]);
    expect(listCornered([turn, cornered, createAttemptEvent(1800, 'bo', 'turn', ['a'])], 1800)).toEqual([
      undefined,
    ]);
    expect(listCornered([turn, cornered, createAttemptEvent(10, 'bo', 'wrench', ['a'])], 10)).toEqual([
      undefined,
    ]);
  });
});

test('only a fleeing creature can be cornered', () => {
  const cornered = { at: 5, type: 'cornered', targetId: 'a', cornered: true };
  const [stunned] = conditionsAt(recordEvents([createAttemptEvent(0, 'ann', 'wrench', ['a']), cornered]), 5);
  expect(Object.keys(stunned)).toEqual(['targetId', 'priestId', 'condition', 'startedAt', 'endsAt', 'facts']);
});

describe('the classic rules', () => {
  const EVIL = { priest: { alignment: 'CE' } };
  const TEN_ROUNDS = { rules: { flight: { dice: '1d10', unit: 'rounds' } }, duration: 10 };
  const createTimedFlight = (at, priestId) => createClassicEvent(at, priestId, 'adnd2e', ['a'], TEN_ROUNDS);

  test.each([
    ['classic', createTimedFlight],
    ['four-table', (at, priestId) => createAttemptEvent(at, priestId, 'turn', ['a'])],
  ])('a timed %s flight and a flight for the encounter both apply, in either order', (_, createTimed) => {
    for (const at of [0, 20]) {
      const encounter = recordEvents([createTimed(10, 'ann'), createClassicEvent(at, 'bo', 'adnd2e', ['a'])]);
      expect(summarizeConditions(encounter, 20)).toEqual(['a fleeing ann 610', 'a fleeing bo null']);
      expect(summarizeConditions(encounter, 610)).toEqual(['a fleeing bo null']);
      const next = recordEvents([{ at: 30, type: 'new-encounter' }], encounter);
      expect(summarizeConditions(next, 30)).toEqual(['a fleeing ann 610']);
    }
  });

  test('a further flight renews only the flight of its own kind', () => {
    const flights = [createTimedFlight(0, 'ann'), createClassicEvent(1, 'bo', 'adnd2e', ['a'])];
    const renewals = [createTimedFlight(2, 'cy'), createClassicEvent(3, 'di', 'adnd2e', ['a'])];
    expect(summarizeConditions(recordEvents([...flights, ...renewals]), 3)).toEqual([
      'a fleeing cy 602',
      'a fleeing di null',
    ]);
  });

  test('a shorter flight does not shorten a longer one', () => {
    const longFlight = createAttemptEvent(0, 'ann', 'turn', ['a'], { duration: 6 });
    expect(summarizeConditions(recordEvents([longFlight, createTimedFlight(1, 'bo')]), 1)).toEqual([
      'a fleeing ann 3600',
    ]);
  });

  test('a command replaces both flights, and a flight replaces a command', () => {
    const flights = [createTimedFlight(0, 'ann'), createClassicEvent(1, 'bo', 'adnd2e', ['a'])];
    const commanded = recordEvents([...flights, createClassicEvent(2, 'cy', 'adnd2e', ['a'], EVIL)]);
    expect(summarizeConditions(commanded, 2)).toEqual(['a commanded cy null']);
    expect(summarizeConditions(recordEvents([createTimedFlight(3, 'di')], commanded), 3)).toEqual([
      'a fleeing di 603',
    ]);
  });

  test.each([
    ['ann', 'a commanded ann null'],
    ['bo', 'a commanded bo 3610'],
  ])('a shorter command by %s leaves "%s"', (priestId, expected) => {
    const rules = {
      control: {
        hours: 1,
        subjectHours: 1,
        hoursLessNeeded: false,
        levelAgainstPaladins: 0,
        paladinsLimited: false,
      },
    };
    const events = [
      createClassicEvent(0, 'ann', 'adnd2e', ['a'], EVIL),
      createClassicEvent(10, priestId, 'adnd2e', ['a'], { ...EVIL, rules }),
    ];
    expect(summarizeConditions(recordEvents(events), 10)).toEqual([expected]);
  });

  test('each condition has the facts from its result, and sets currentEffect', () => {
    for (const [priest, effect] of [
      [{}, 'turn'],
      [{ level: 12 }, 'destroy'],
      [{ alignment: 'CE' }, 'command'],
      [{ level: 12, alignment: 'CE' }, 'command'],
    ]) {
      const event = createClassicEvent(0, 'ann', 'adnd2e', ['a'], { priest });
      const encounter = recordEvents([event]);
      const [{ condition, facts }] = event.result.targets[0].conditions;
      expect(conditionsAt(encounter, 0).map((active) => [active.condition, active.facts])).toEqual([
        [condition, facts],
      ]);
      const attempt = { edition: 'bx', priest: { id: 'bo' }, targets: [{ id: 'a' }] };
      expect(withEncounter(attempt, encounter, 0).targets).toEqual([{ id: 'a', currentEffect: effect }]);
    }
  });
});

test('a greater effect replaces the repel of every priest, and blocks a new one', () => {
  const repels = ['ann', 'bo'].map((priestId) => createAttemptEvent(0, priestId, 'repel', ['a']));
  const encounter = recordEvents([
    ...repels,
    createGurpsEvent(0, 'di', ['a'], 1),
    createAttemptEvent(1, 'cy', 'turn', ['a']),
    createAttemptEvent(2, 'ed', 'repel', ['a']),
  ]);
  expect(summarizeConditions(encounter, 2)).toEqual(['a avoiding di 3600', 'a fleeing cy 601']);
});

test('an attack does not end avoidance, and a dismissal does', () => {
  const avoidance = createGurpsEvent(0, 'di', ['a'], 1);
  const summarizeAfter = (type) =>
    summarizeConditions(recordEvents([avoidance, { at: 1, type, targetId: 'a' }]), 1);
  expect([summarizeAfter('attacked'), summarizeAfter('dismissed')]).toEqual([['a avoiding di 3600'], []]);
});

test("a cleric's third attempt renews the avoidance from the first", () => {
  const encounter = recordEvents([
    createGurpsEvent(0, 'cy', ['a', 'b'], 1),
    createGurpsEvent(1, 'cy', ['c'], 1),
    createGurpsEvent(2, 'cy', ['a'], 2),
  ]);
  expect(summarizeConditions(encounter, 2)).toEqual([
    'a avoiding cy 7202',
    'b avoiding cy 3600',
    'c avoiding cy 3601',
  ]);
});

test('an event for a creature with no conditions changes none', () => {
  const events = [
    { type: 'attacked' },
    { type: 'dismissed' },
    { type: 'cornered', cornered: true },
    { type: 'save', passed: true },
  ].map((event) => ({ ...event, at: 1, targetId: 'unknown' }));
  const encounter = recordEvents([createAttemptEvent(0, 'ann', 'repel', ['a']), ...events]);
  expect(summarizeConditions(encounter, 1)).toEqual(['a repelled ann null']);
});

test('a failed save at the time of the domination, or repeated, keeps the schedule', () => {
  const createFailure = (at) => ({ at, type: 'save', targetId: 'a', passed: false });
  const domination = createAttemptEvent(0.1, 'ann', 'dominate', [{ id: 'a', intelligence: 19 }]);
  const encounter = recordEvents([domination, ...[0.1, DAY + 0.1, DAY + 0.1].map(createFailure)]);
  expect([1, DAY + 1].map((at) => conditionsAt(encounter, at)[0].nextSaveAt)).toEqual([86_400.1, 172_800.1]);
});
