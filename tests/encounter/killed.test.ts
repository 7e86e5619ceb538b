import { describe, expect, test } from 'vitest';
import { attemptTurning, conditionsAt, undoEvent, withEncounter } from '../../src/index.js';
import * as classic from '../../src/systems/classic/index.js';
import * as gurps from '../../src/systems/gurps/index.js';
import {
  createAttemptEvent,
  createClassicEvent,
  createGurpsEvent,
  recordEvents,
  summarizeConditions,
} from '../support/fight.js';
import {
  captureErrorPath,
  createAttempt,
  createGurpsAttempt,
  getStatuses,
  maximumDice,
} from '../support/helpers.js';

const createKilled = (at, creatureId) => ({ id: `killed ${creatureId}`, at, type: 'killed', creatureId });

describe('a killed target', () => {
  const encounter = recordEvents([
    createAttemptEvent(0, 'ann', 'wrench', ['a', 'b']),
    createGurpsEvent(0, 'cy', ['a'], 1),
    createKilled(10, 'a'),
  ]);
  /** The status of the target `id` in an attempt under each rule set. */
  const listStatuses = (state, id, at) => {
    const targets = [{ id }, { id: 'other' }];
    const classicAttempt = {
      edition: 'adnd2e',
      priest: { id: 'bo', level: 3, alignment: 'LG' },
      targets: targets.map((target) => ({ ...target, creature: 'zombie' })),
    };
    return [
      [attemptTurning, createAttempt({ priest: { id: 'bo' }, effect: 'wrench', targets })],
      [classic.attemptTurning, classicAttempt],
      [gurps.attemptTurning, createGurpsAttempt({ cleric: { id: 'bo' }, targets })],
    ].map(([resolve, attempt]) => getStatuses(resolve(withEncounter(attempt, state, at), maximumDice))[0]);
  };
  const ALL_DESTROYED = ['already-destroyed', 'already-destroyed', 'already-destroyed'];

  test('loses its active and pending conditions', () => {
    expect([9, 10, 60].map((at) => summarizeConditions(encounter, at))).toEqual([
      ['a avoiding cy 10', 'a stunned ann 10', 'b stunned ann 60'],
      ['b stunned ann 60'],
      ['b slowed ann 120'],
    ]);
  });

  test('is already-destroyed under every rule set, even if it never had a condition', () => {
    expect(listStatuses(encounter, 'a', 9)).not.toContain('already-destroyed');
    expect(listStatuses(encounter, 'a', 10)).toEqual(ALL_DESTROYED);
    expect(listStatuses(recordEvents([createKilled(0, 'z')]), 'z', 0)).toEqual(ALL_DESTROYED);
  });

  test('is not revived by dismissed, and gets no condition from a stale result', () => {
    const later = recordEvents(
      [
        { at: 20, type: 'dismissed', targetId: 'a' },
        createAttemptEvent(30, 'ed', 'turn', ['a']),
        createGurpsEvent(30, 'di', ['a'], 'destroyed'),
      ],
      encounter,
    );
    expect(listStatuses(later, 'a', 30)).toEqual(ALL_DESTROYED);
    expect(summarizeConditions(later, 30)).toEqual(['b stunned ann 60']);
  });

  test('is forgotten at a new encounter, and revived by an undo', () => {
    const next = recordEvents([{ at: 20, type: 'new-encounter' }], encounter);
    expect(listStatuses(next, 'a', 20)).not.toContain('already-destroyed');
    expect(summarizeConditions(undoEvent(encounter, 'killed a'), 10)).toContain('a stunned ann 60');
  });

  test('has no condition even if it was destroyed first', () => {
    const destroyed = recordEvents([createAttemptEvent(0, 'ann', 'destroy', ['a']), createKilled(1, 'a')]);
    expect(conditionsAt(destroyed, 1)).toEqual([]);
    expect(listStatuses(destroyed, 'a', 1)).toEqual(ALL_DESTROYED);
  });
});

describe.each([
  ['killed', createKilled(10, 'ann')],
  ['destroyed by a four-table attempt', createAttemptEvent(10, 'zed', 'destroy', ['ann'])],
  [
    'destroyed by a classic attempt',
    createClassicEvent(10, 'zed', 'adnd2e', ['ann'], { priest: { level: 12 } }),
  ],
  ['destroyed by a GURPS attempt', createGurpsEvent(10, 'zed', ['ann'], 'destroyed')],
])('a priest who is %s', (_, death) => {
  const createAttempts = (at) => [
    ...['neutralize', 'command', 'dominate', 'turn', 'wrench'].map((effect) =>
      createAttemptEvent(at, 'ann', effect, [effect]),
    ),
    createClassicEvent(at, 'ann', 'adnd2e', ['classic-command'], { priest: { alignment: 'CE' } }),
    createClassicEvent(at, 'ann', 'adnd2e', ['classic-turn']),
    createGurpsEvent(at, 'ann', ['faith'], 1),
    createAttemptEvent(at, 'ann', 'repel', ['repel']),
    createAttemptEvent(at, 'bo', 'command', ['other']),
  ];
  const summarizeTargets = (encounter, at) =>
    summarizeConditions(encounter, at).filter((line) => !line.startsWith('ann'));

  test('loses control at once and the repel a round later, and other conditions continue', () => {
    expect(summarizeTargets(recordEvents([...createAttempts(0), death]), 10)).toEqual([
      'classic-turn fleeing ann null',
      'faith avoiding ann 3600',
      'other commanded bo 3600',
      'repel repelled ann 70',
      'turn fleeing ann 600',
      'wrench stunned ann 60',
    ]);
  });

  test('loses the conditions from an earlier encounter in the same way', () => {
    const encounter = recordEvents([...createAttempts(0), { at: 5, type: 'new-encounter' }, death]);
    expect(summarizeTargets(encounter, 10)).toEqual([
      'faith avoiding ann 3600',
      'other commanded bo 3600',
      'repel repelled ann 70',
      'turn fleeing ann 600',
      'wrench stunned ann 60',
    ]);
  });

  test('gains no control from attempts recorded for a time after the death', () => {
    expect(summarizeTargets(recordEvents([...createAttempts(20), death]), 20)).toEqual([
      'classic-turn fleeing ann null',
      'faith avoiding ann 3620',
      'other commanded bo 3620',
      'repel repelled ann 80',
      'turn fleeing ann 620',
      'wrench stunned ann 80',
    ]);
  });

  test.each([
    [{ priest: { id: 'ann' }, targets: [] }, 'priest.id'],
    [{ edition: 'bx', priest: { id: 'ann' }, targets: [] }, 'priest.id'],
    [{ cleric: { id: 'ann' }, targets: [] }, 'cleric.id'],
  ])('cannot make the attempt %j until a new encounter', (attempt, path) => {
    const encounter = recordEvents([death]);
    expect(withEncounter(attempt, encounter, 9)).toMatchObject(attempt);
    expect(captureErrorPath(() => withEncounter(attempt, encounter, 10))).toBe(path);
    const next = recordEvents([{ at: 20, type: 'new-encounter' }], encounter);
    expect(withEncounter(attempt, next, 20)).toMatchObject(attempt);
  });
});

test("control that has transferred survives the first priest's death", () => {
  const commands = ['ann', 'bo'].map((priestId, at) => createAttemptEvent(at, priestId, 'command', ['a']));
  expect(summarizeConditions(recordEvents([...commands, createKilled(5, 'ann')]), 5)).toEqual([
    'a commanded bo 3601',
  ]);
});
