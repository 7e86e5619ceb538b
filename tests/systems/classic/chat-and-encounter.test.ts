import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { conditionsAt, describeTurning, withEncounter } from '../../../src/index.js';
import { attemptTurning, seededDice } from '../../../src/systems/classic/index.js';
import { classicAttempts } from '../../support/arbitraries.js';
import { createClassicAttempt, repeatTarget, resolveClassicAttempt } from '../../support/classic.js';
import {
  createAttemptEvent,
  createGurpsEvent,
  recordEvents,
  summarizeConditions,
} from '../../support/fight.js';

const formatGmLines = (result) => describeTurning(result, { audience: 'gm' }).split('\n');

test("the GM's view has every row, how it was found, and when the priest may retry", () => {
  const targets = [
    ...repeatTarget(3, 'skeleton'),
    'heucuva',
    { name: 'Horror', hitDice: 11 },
    'banshee',
    'revenant',
  ];
  expect(
    formatGmLines(
      resolveClassicAttempt(createClassicAttempt('2e', 8, targets), { check: 12, pool: 2, extra: 2 }),
    ),
  ).toEqual([
    'The priest calls on the power to turn, and it answers.',
    'Rolled 12 + 0 = 12 at turning level 8.',
    'Pool: 2 of 2 spent.',
    'Extra: 2 more of each starred row.',
    'No more tries in this encounter.',
    'Destroyed: 3 × skeleton (skeleton row, D*: automatic).',
    'Beaten, but the pool ran out: heucuva (turned as wight, T: automatic).',
    'The roll was too low: Horror (lich row by Hit Dice, needs 20).',
    'Immune: revenant.',
    'Too powerful: banshee (turned as special, impossible).',
  ]);
});

test("only the GM's view has the damage and the duration of a command", () => {
  const damaged = resolveClassicAttempt(
    createClassicAttempt('bfrpg', 11, [{ name: 'Skeleton', hitPoints: 41 }, 'ghost']),
    {
      check: 1,
      pool: 2,
      damage: 40,
      duration: 2,
    },
  );
  expect(formatGmLines(damaged).slice(3, 5)).toEqual([
    'The priest may try again in 1 turn (10 minutes).',
    'Fleeing for 2 turns (20 minutes), with 40 damage: Skeleton (skeleton row, D: automatic).',
  ]);
  expect(describeTurning(damaged).split('\n').slice(1)).toEqual([
    'Fleeing for 2 turns (20 minutes): Skeleton.',
    'Unaffected: 1 creature.',
  ]);
  const commanded = resolveClassicAttempt(
    createClassicAttempt('1e', { level: 8, alignment: 'CE' }, [
      'skeleton',
      { kind: 'evil-extraplanar', hitDice: 6 },
    ]),
    { check: 20, pool: 2, limit: 1 },
  );
  expect(formatGmLines(commanded).slice(3)).toEqual([
    'Counted apart: up to 1.',
    'The priest may try again next round.',
    'Wholly obedient for 144 hours: skeleton (skeleton row, D*: automatic).',
    'In service for 4 hours: t1 (special row by kind, needs 20).',
  ]);
  expect(describeTurning(commanded)).toBe(
    'The priest calls on the power to command, and it answers.\nWholly obedient: 1 creature.\nIn service: 1 creature.',
  );
});

test.each(['text', 'markdown', 'html', 'roll20'])(
  "a player's view in %s depends on nothing that only the GM knows",
  async (format) => {
    await fc.assert(
      fc.property(classicAttempts, fc.nat(), (attempt, seed) => {
        const result = attemptTurning(attempt, seededDice(seed));
        const gmOnlyFields = {
          creature: 'x',
          row: 'x',
          rowBy: 'kind',
          hitDice: 1,
          cell: 3,
          needs: 3,
          damage: 99,
        };
        const targets = result.targets
          .filter(({ detected, status }) => detected && status !== 'already-destroyed')
          .map((target, index) => ({
            ...target,
            ...gmOnlyFields,
            id: `x${index}`,
            status: target.status === 'affected' ? 'affected' : 'immune',
          }));
        const altered = {
          ...result,
          targets,
          turningLevel: 1,
          modifiers: [],
          check: null,
          pool: null,
          limit: 1,
          extra: 1,
          retryAfter: 5,
        };
        expect(describeTurning(altered, { format })).toBe(describeTurning(result, { format }));
      }),
    );
  },
);

describe('in an encounter', () => {
  const createSkeletonEvent = (at, edition, priest, totals = {}, rules = null) => {
    const dice = { roll: ({ purpose, count, sides }) => totals[purpose] ?? count * sides };
    return {
      at,
      type: 'attempt',
      result: attemptTurning(
        createClassicAttempt(edition, priest, [{ id: 'a', creature: 'skeleton' }], { rules }),
        dice,
      ),
    };
  };
  const createEvilPriest = (id, level = 1) => ({ id, level, alignment: 'CE' });
  const getAlreadyTried = (events, ...times) =>
    times.map(
      (at) => withEncounter(createClassicAttempt('2e', 1, []), recordEvents(events), at).alreadyTried,
    );

  test("each book's rule says when the priest may try again", () => {
    expect(getAlreadyTried([createSkeletonEvent(10, '2e', 1)], 9, 10, 1e6)).toEqual([false, true, true]);
    expect(
      getAlreadyTried([createSkeletonEvent(10, '2e', 1), { at: 20, type: 'new-encounter' }], 20),
    ).toEqual([false]);
    expect(getAlreadyTried([createSkeletonEvent(10, 'bx', 1)], 10)).toEqual([false]);
    expect(
      getAlreadyTried(
        [createSkeletonEvent(0, 'bfrpg', 1), createSkeletonEvent(10, 'bfrpg', 1, { check: 1 })],
        9,
        609,
        610,
      ),
    ).toEqual([false, true, false]);
    expect(
      getAlreadyTried(
        [createSkeletonEvent(0, '2e', { id: 'bo', level: 1 }), createAttemptEvent(0, 'ann', 'turn', ['a'])],
        0,
      ),
    ).toEqual([false]);
    expect(
      withEncounter(createClassicAttempt('2e', 1, [], { alreadyTried: true }), recordEvents([]), 0)
        .alreadyTried,
    ).toBe(true);
  });

  test('flight without a duration ends with the encounter, and a command does not', () => {
    const newEncounter = { at: 5, type: 'new-encounter' };
    expect(summarizeConditions(recordEvents([createSkeletonEvent(0, '2e', 1)]), 1e6)).toEqual([
      'a fleeing ann null',
    ]);
    expect(summarizeConditions(recordEvents([createSkeletonEvent(0, '2e', 1), newEncounter]), 5)).toEqual([]);
    expect(
      summarizeConditions(
        recordEvents([createSkeletonEvent(0, '1e', 1), newEncounter, { ...newEncounter, at: 6 }]),
        6,
      ),
    ).toEqual(['a fleeing ann 720']);
    const commandConditions = [1, 9].map((level) =>
      conditionsAt(
        recordEvents([createSkeletonEvent(0, '2e', createEvilPriest('bo', level)), newEncounter]),
        5,
      ),
    );
    expect(commandConditions).toMatchObject(
      [false, true].map((obeysAbsolutely) => [
        { condition: 'commanded', endsAt: null, facts: { obeysAbsolutely } },
      ]),
    );
  });

  test.each([
    [
      [
        createSkeletonEvent(0, '1e', 1),
        createSkeletonEvent(60, '1e', { id: 'bo', level: 1 }, { duration: 3 }),
      ],
      ['a fleeing ann 720'],
    ],
    [
      [
        createSkeletonEvent(0, '1e', createEvilPriest('bo', 4)),
        createSkeletonEvent(60, '1e', createEvilPriest('bo')),
      ],
      ['a commanded bo 86400'],
    ],
    [
      [
        createSkeletonEvent(0, '1e', createEvilPriest('bo', 4)),
        createSkeletonEvent(60, '1e', createEvilPriest('cy')),
      ],
      ['a commanded cy 50460'],
    ],
    [
      [createSkeletonEvent(0, '1e', createEvilPriest('bo')), createSkeletonEvent(60, '1e', 1)],
      ['a fleeing ann 780'],
    ],
    [
      [createAttemptEvent(0, 'bo', 'dominate', ['a']), createSkeletonEvent(60, '1e', 1)],
      ['a fleeing ann 780'],
    ],
    [
      [createGurpsEvent(0, 'cy', ['a'], 1), createSkeletonEvent(60, '1e', 1)],
      ['a avoiding cy 3600', 'a fleeing ann 780'],
    ],
    [
      [createSkeletonEvent(0, '1e', 6), createSkeletonEvent(60, '1e', createEvilPriest('bo'))],
      ['a destroyed ann null'],
    ],
  ])('conditions stack as documented (%#)', (events, expected) => {
    expect(summarizeConditions(recordEvents(events), 60)).toEqual(expected);
  });

  test("a target's condition becomes its currentEffect", () => {
    const getEffectAfter = (event) =>
      withEncounter(createClassicAttempt('2e', 1, [{ id: 'a' }]), recordEvents([event]), 0).targets[0]
        .currentEffect;
    expect(
      [1, createEvilPriest('bo'), 6].map((priest) => getEffectAfter(createSkeletonEvent(0, '2e', priest))),
    ).toEqual(['turn', 'command', 'destroy']);
  });
});
