import { describe, expect, test } from 'vitest';
import { applyEncounter } from '../../src/encounter/with-encounter.js';
import { attemptTurning, emptyEncounter, withEncounter } from '../../src/index.js';
import * as gurps from '../../src/systems/gurps/index.js';
import { RESULT_ADAPTERS } from '../../src/systems/result-adapters.js';
import { createAttemptEvent, createClassicEvent, createGurpsEvent, recordEvents } from '../support/fight.js';
import {
  captureError,
  captureErrorPath,
  createAttempt,
  createGurpsAttempt,
  createRange,
  deepFreeze,
  getStatuses,
  maximumDice,
} from '../support/helpers.js';

const createTargets = (...ids) => ids.map((id) => ({ id }));

test("sets this priest's previous attempts, and each target's effect", () => {
  const encounter = recordEvents([
    createAttemptEvent(0, 'ann', 'destroy', [{ id: 'a', protected: true }]),
    createAttemptEvent(1, 'bo', 'wrench', [{ id: 'b', corporeal: false }]),
    createAttemptEvent(2, 'ann', 'turn', ['a']),
    createGurpsEvent(3, 'ann', ['c'], 'destroyed'),
    createGurpsEvent(3, 'cy', ['a', 'd'], 1),
    createAttemptEvent(50, 'ann', 'repel', ['e']),
  ]);
  const attempt = deepFreeze(
    createAttempt({ priest: { id: 'ann' }, targets: createTargets('a', 'b', 'c', 'd', 'e') }),
  );
  expect(withEncounter(attempt, encounter, 10)).toStrictEqual({
    ...attempt,
    previous: [
      { effect: 'destroy', succeeded: false },
      { effect: 'turn', succeeded: true },
    ],
    targets: [
      { id: 'a', currentEffect: 'turn' },
      { id: 'b', currentEffect: 'wrench', detected: false },
      { id: 'c', currentEffect: 'destroy' },
      { id: 'd' },
      { id: 'e' },
    ].map((target) => ({ class: 1, ...target })),
  });
});

test("the encounter's record replaces the host's value, and other values stay", () => {
  const encounter = recordEvents([createAttemptEvent(0, 'bo', 'turn', ['a'])]);
  const previous = [{ effect: 'repel', succeeded: false }];
  const targets = createTargets('a', 'b').map((target) => ({ ...target, currentEffect: 'turn' }));
  const filled = withEncounter(createAttempt({ priest: { id: 'ann' }, previous, targets }), encounter, 600);
  expect([filled.previous, ...filled.targets.map(({ currentEffect }) => currentEffect)]).toEqual([
    previous,
    undefined,
    'turn',
  ]);
  expect(withEncounter(createAttempt({ priest: { id: 'ann' } }), encounter, 0).previous).toEqual([]);
});

test("sets hasSymbol and destroyed in GURPS, and never overrides a host's hasSymbol: false", () => {
  const encounter = recordEvents([
    createGurpsEvent(0, 'cy', ['a'], 'destroyed'),
    createGurpsEvent(0, 'cy', ['b'], 1),
    { at: 5, type: 'symbol-lost', priestId: 'cy' },
    { at: 9, type: 'symbol-recovered', priestId: 'cy' },
  ]);
  const fillAttempt = (at, hasSymbol) =>
    withEncounter(
      createGurpsAttempt({
        cleric: { id: 'cy', hasSymbol },
        targets: [...createTargets('a', 'b', 'c'), { destroyed: true }],
      }),
      encounter,
      at,
    );
  expect(fillAttempt(0).targets.map(({ destroyed }) => destroyed)).toEqual([true, false, false, true]);
  expect(
    [fillAttempt(0), fillAttempt(0, false), fillAttempt(5, true), fillAttempt(9, false)].map(
      ({ cleric }) => cleric.hasSymbol,
    ),
  ).toEqual([true, false, false, false]);
  expect(fillAttempt(9).cleric.hasSymbol).toBe(true);
  expect(fillAttempt(0)).toMatchObject({ cleric: { will: 12 }, targets: [{ will: 8 }, {}, {}, {}] });
});

test('a target whose avoidance has ended is not destroyed', () => {
  const encounter = recordEvents([createGurpsEvent(0, 'cy', ['a'], 1)]);
  const attempt = createGurpsAttempt({ cleric: { id: 'cy' }, targets: createTargets('a') });
  expect(withEncounter(attempt, encounter, 3600).targets[0].destroyed).toBe(false);
});

test('the priest or cleric needs an id, and the time must be a number', () => {
  expect(captureErrorPath(() => withEncounter(createAttempt(), recordEvents([]), 0))).toBe('priest.id');
  expect(captureErrorPath(() => withEncounter(createGurpsAttempt(), recordEvents([]), 0))).toBe('cleric.id');
  expect(captureErrorPath(() => withEncounter(null, recordEvents([]), 0))).toBe('attempt');
  expect(
    captureErrorPath(() =>
      withEncounter(createAttempt({ priest: { id: 'ann' } }), recordEvents([]), Number.NaN),
    ),
  ).toBe('at');
});

test("a creature that has only been a priest keeps the host's currentEffect", () => {
  const encounter = recordEvents([createAttemptEvent(0, 'bo', 'turn', ['a'])]);
  const targets = [{ id: 'bo', currentEffect: 'turn' }];
  const filled = withEncounter(createAttempt({ priest: { id: 'ann' }, targets }), encounter, 1);
  expect(filled.targets[0].currentEffect).toBe('turn');
});

test("a class instance's getters are kept, on the attempt, its actor and its targets", () => {
  const createTokenWithGetters = (fields) => {
    class Token {}
    for (const [key, value] of Object.entries(fields))
      Object.defineProperty(Token.prototype, key, { get: () => value });
    return new Token();
  };
  const encounter = recordEvents([createAttemptEvent(0, 'bo', 'repel', ['a'])]);
  const protectedTarget = { id: 'a', class: 1, protected: true };
  const attempt = { priest: { id: 'ann', level: 7, alignment: 'LG' }, effect: 'turn', light: 'sunlight' };
  expect(
    withEncounter(
      createTokenWithGetters({ ...attempt, targets: [createTokenWithGetters(protectedTarget)] }),
      encounter,
      1,
    ),
  ).toEqual({
    ...attempt,
    previous: [],
    targets: [{ ...protectedTarget, currentEffect: 'repel' }],
  });
  const [cleric, insubstantialTarget] = [
    { id: 'cy', will: 12, concentrated: false },
    { id: 'a', will: 8, inArc: true, insubstantial: true },
  ];
  expect(
    withEncounter(
      { cleric: createTokenWithGetters(cleric), targets: [createTokenWithGetters(insubstantialTarget)] },
      encounter,
      1,
    ),
  ).toEqual({
    cleric: { ...cleric, hasSymbol: true },
    targets: [{ ...insubstantialTarget, destroyed: false }],
  });
});

test('an attempt with neither an effect nor an edition is read as a four-table attempt', () => {
  const attempt = { priest: { id: 'ann' }, targets: [] };
  expect(withEncounter(attempt, recordEvents([createAttemptEvent(0, 'ann', 'turn', ['a'])]), 0)).toEqual({
    ...attempt,
    previous: [{ effect: 'turn', succeeded: true }],
  });
});

test.each(['destroy', 'Destroy', ' DESTROY '])(
  "a host's currentEffect %j is never overridden",
  (currentEffect) => {
    const encounter = recordEvents([createAttemptEvent(0, 'bo', 'turn', ['a'])]);
    const attempt = createAttempt({
      priest: { id: 'ann' },
      targets: [{ id: 'a', currentEffect }, { id: 'b' }],
    });
    for (const at of [1, 600]) {
      const result = attemptTurning(withEncounter(attempt, encounter, at), maximumDice);
      expect(getStatuses(result)).toEqual(['already-destroyed', 'affected']);
    }
  },
);

test('an ended effect is removed from the target', () => {
  const encounter = recordEvents([createAttemptEvent(0, 'bo', 'turn', ['a'])]);
  const attempt = { priest: { id: 'ann' }, targets: [{ id: 'a', currentEffect: 'turn' }] };
  expect(withEncounter(attempt, encounter, 600).targets).toStrictEqual([{ id: 'a' }]);
});

test('a lost symbol gives -10 on the four tables until it is recovered', () => {
  const encounter = recordEvents([
    { at: 10, type: 'symbol-lost', priestId: 'ann' },
    { at: 20, type: 'symbol-recovered', priestId: 'ann' },
  ]);
  const getModifier = (id, at) => {
    const attempt = createAttempt({ priest: { id, holySymbol: 'exquisite' } });
    return attemptTurning(withEncounter(attempt, encounter, at), maximumDice).modifier;
  };
  expect([
    getModifier('ann', 9),
    getModifier('ann', 10),
    getModifier('bo', 10),
    getModifier('ann', 20),
  ]).toEqual([1, -10, 1, 1]);
  const classicAttempt = { edition: 'bx', priest: { id: 'ann' }, targets: [] };
  expect(withEncounter(classicAttempt, encounter, 10).priest).toStrictEqual({ id: 'ann' });
});

test.each([
  ['false', 'no-symbol'],
  ['', undefined],
  [null, undefined],
])('hasSymbol %j is read as the attempt reads it', (hasSymbol, refusal) => {
  const encounter = recordEvents([{ at: 0, type: 'symbol-recovered', priestId: 'cy' }]);
  const attempt = createGurpsAttempt({ cleric: { id: 'cy', hasSymbol }, targets: [{ destroyed: 'false' }] });
  const result = gurps.attemptTurning(withEncounter(attempt, encounter, 0), maximumDice);
  expect(result.refusal).toBe(refusal);
  expect(getStatuses(result)).not.toContain('already-destroyed');
});

test('in GURPS a banished target is insubstantial and undetected until it returns', () => {
  const encounter = recordEvents([
    createAttemptEvent(0, 'ann', 'wrench', [{ id: 'a', corporeal: false }, 'b']),
  ]);
  const attempt = { cleric: { id: 'cy' }, targets: [{ id: 'a', insubstantial: false }, { id: 'b' }] };
  expect(withEncounter(attempt, encounter, 1).targets).toStrictEqual([
    { id: 'a', destroyed: false, insubstantial: true, detected: false },
    { id: 'b', destroyed: false },
  ]);
  expect(withEncounter(attempt, encounter, 3600).targets[0]).toStrictEqual({
    id: 'a',
    destroyed: false,
    insubstantial: false,
  });
});

test('an attempt with a ruleSet is rejected, with a pointer to encounter and at', () => {
  const attempt = { ...createAttempt({ priest: { id: 'ann' } }), ruleSet: 'bx' };
  expect(captureError(() => withEncounter(attempt, emptyEncounter(), 0)).issues).toEqual([
    { path: 'ruleSet', message: expect.stringMatching(/^got "bx".*encounter and at/) },
  ]);
});

test.each([
  [{ priest: { id: ' ' }, targets: [] }, 'priest.id'],
  [{ priest: { id: 7 }, targets: [] }, 'priest.id'],
  [{ priest: { id: 'ann' } }, 'targets'],
  [{ priest: { id: 'ann' }, targets: [{}] }, 'targets[0].id'],
  [{ edition: 'bx', targets: [] }, 'priest'],
])('the invalid attempt %j is rejected at %s', (attempt, path) => {
  expect(captureErrorPath(() => withEncounter(attempt, emptyEncounter(), 0))).toBe(path);
});

test('alreadyTried follows the last classic attempt, and otherwise the host', () => {
  const getAlreadyTried = (events, alreadyTried) =>
    withEncounter(
      { edition: 'bx', priest: { id: 'ann' }, targets: [], alreadyTried },
      recordEvents(events),
      5,
    ).alreadyTried;
  const [final, repeatable] = ['adnd2e', 'bx'].map((edition) => createClassicEvent(0, 'ann', edition, ['a']));
  expect([getAlreadyTried([]), getAlreadyTried([], true)]).toEqual([false, true]);
  expect([getAlreadyTried([repeatable, final]), getAlreadyTried([final, repeatable], true)]).toEqual([
    true,
    false,
  ]);
  expect(getAlreadyTried([createAttemptEvent(0, 'ann', 'turn', ['a'])])).toBe(false);
});

test('previous stays within its limit of 1,000, and keeps every distinct attempt', () => {
  const failures = createRange(1, 1200).map((number) => [`e${number}`, 0, 'repel', 0, []]);
  const log = [...failures, ['x', 0, 'turn', 0, []], ['y', 0, 'turn', 0, [['fleeing', 0, 60, [1]]]]];
  const attempt = withEncounter(
    createAttempt({ priest: { id: 'ann' } }),
    { ...emptyEncounter(), ids: ['ann', 'a'], log },
    0,
  );
  expect(attempt.previous.slice(900)).toEqual([
    { effect: 'repel', succeeded: false },
    { effect: 'turn', succeeded: false },
    { effect: 'turn', succeeded: true },
  ]);
  expect(attemptTurning(attempt, maximumDice).refusal).toBe('already-tried');
});

describe('applyEncounter', () => {
  const [fourTablesAdapter, gurpsAdapter] = ['adnd', 'gurps'].map((system) =>
    RESULT_ADAPTERS.find(({ name }) => name === system),
  );

  test('keeps a parsed attempt in its parsed form', () => {
    const targets = [{ id: 'a', currentEffect: 'turn', hitDice: 'varies' }, { id: 'b' }];
    const parsed = deepFreeze(
      fourTablesAdapter.inputs.attempt.parse(createAttempt({ priest: { id: 'ann' }, targets })),
    );
    const encounter = recordEvents([createAttemptEvent(0, 'ann', 'turn', ['a'])]);
    expect(applyEncounter(fourTablesAdapter, parsed, encounter, 600, 'priest')).toStrictEqual({
      ...parsed,
      previous: [{ effect: 'turn', succeeded: true }],
      targets: [{ ...parsed.targets[0], currentEffect: null }, parsed.targets[1]],
    });
  });

  test.each([
    [null, 'priest.id: got null; expected the id that the encounter has for the priest'],
    ['cy', 'priest.id: got "cy"; expected a priest who has not been killed or destroyed'],
  ])('reports the id %j at actorPath', (id, message) => {
    const parsed = gurpsAdapter.inputs.attempt.parse(createGurpsAttempt({ cleric: { id } }));
    const encounter = recordEvents([{ at: 0, type: 'killed', creatureId: 'cy' }]);
    expect(captureError(() => applyEncounter(gurpsAdapter, parsed, encounter, 0, 'priest')).message).toBe(
      message,
    );
  });
});

test('an unknown key is kept, so that the attempt reports it', () => {
  const attempt = withEncounter(
    createAttempt({ priest: { id: 'ann' }, ligth: 'sunlight' }),
    emptyEncounter(),
    0,
  );
  expect(captureErrorPath(() => attemptTurning(attempt, maximumDice))).toBe('ligth');
});

test('an attempt with an effect and a stray edition is read as a four-table attempt', () => {
  const attempt = { priest: { id: 'ann' }, effect: 'turn', edition: 'bx', targets: [] };
  expect(withEncounter(attempt, emptyEncounter(), 0)).toEqual({ ...attempt, previous: [] });
});
