import { expect, test } from 'vitest';
import {
  describeTurning,
  emptyEncounter,
  nextChangeAt,
  recordEvent,
  withEncounter,
} from '../../../src/index.js';
import { attemptTurning } from '../../../src/systems/classic/index.js';
import { createClassicAttempt, resolveClassicAttempt } from '../../support/classic.js';
import { maximumDice, roundTripJson } from '../../support/helpers.js';

const attempt = createClassicAttempt('bfrpg', 1, ['skeleton']);
const failure = { type: 'attempt', at: 100, result: resolveClassicAttempt(attempt, { check: 1 }) };
const recordEvents = (events) =>
  events.reduce(
    (encounter, event, index) => roundTripJson(recordEvent(encounter, { id: `e${index}`, ...event })),
    emptyEncounter(),
  );
const retryAttempt = (encounter, at) => attemptTurning(withEncounter(attempt, encounter, at), maximumDice);

test.each([[[]], [[200]], [[200, 300]]])(
  "Basic Fantasy's ten-minute wait continues through new-encounter events at %j",
  (times) => {
    const encounter = recordEvents([failure, ...times.map((at) => ({ type: 'new-encounter', at }))]);
    expect([699, 700].map((at) => retryAttempt(encounter, at).refusal)).toEqual(['already-tried', undefined]);
    expect([300, 700].map((at) => nextChangeAt(encounter, at))).toEqual([700, null]);
    for (const audience of ['gm', 'player'])
      expect(describeTurning(retryAttempt(encounter, 300), { audience })).not.toContain('in this encounter');
  },
);

test('a wait applies to its own priest alone', () => {
  const encounter = recordEvents([failure, { type: 'new-encounter', at: 200 }]);
  const otherAttempt = createClassicAttempt('bfrpg', { id: 'bo', level: 1 }, ['skeleton']);
  expect(attemptTurning(withEncounter(otherAttempt, encounter, 200), maximumDice).outcome).toBe('succeeded');
});

test.each([
  ['bfrpg', ['skeleton'], true, true],
  ['bfrpg', [], false, undefined],
  ['2e', ['skeleton'], true, undefined],
])(
  'in %s with targets %j and alreadyTried %s, the refusal has timedWait %s',
  (edition, targets, alreadyTried, timedWait) => {
    const result = attemptTurning(createClassicAttempt(edition, 1, targets, { alreadyTried }), maximumDice);
    expect([result.outcome, result.timedWait]).toEqual(['refused', timedWait]);
  },
);
