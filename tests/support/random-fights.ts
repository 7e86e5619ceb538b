// Random fights, played through the unified entry point.
import * as fc from 'fast-check';
import { attemptTurning, emptyEncounter, recordEvent, seededDice } from '../../src/unified/index.js';
import { createChoice, createInteger, createRareOptional, createUnifiedAttempts } from './arbitraries.js';

const priestIds = createChoice('ann', 'bo');
const targetIds = createChoice('t0', 't1', 't2', 't3');

const hostEvents = fc.oneof(
  fc.record({
    type: createChoice('concentration-ended', 'symbol-lost', 'symbol-recovered'),
    priestId: priestIds,
  }),
  fc.record({
    type: fc.constant('symbol-lost'),
    priestId: priestIds,
    position: createRareOptional(fc.constant({ q: 0, r: 2 })),
  }),
  fc.record({ type: createChoice('attacked', 'dismissed'), targetId: targetIds }),
  fc.record({
    type: fc.constant('cornered'),
    targetId: targetIds,
    cornered: createChoice(true, true, false),
  }),
  fc.record({ type: fc.constant('save'), targetId: targetIds, passed: fc.boolean() }),
  fc.record({ type: fc.constant('killed'), creatureId: targetIds }),
  fc.record({ type: fc.constant('new-encounter') }),
);

/** Steps of a fight: each has `elapsedSeconds`, a `seed`, and either an `attempt` or an `event`. */
export const createFights = (ruleSets) =>
  fc.array(
    fc
      .tuple(
        fc.oneof(
          fc
            .tuple(ruleSets.chain(createUnifiedAttempts), priestIds)
            .map(([attempt, id]) => ({ attempt: { ...attempt, priest: { ...attempt.priest, id } } })),
          fc.record({ event: hostEvents }),
        ),
        createChoice(0, 0.5, 10, 60, 700),
        createInteger(0, 1e6),
      )
      .map(([step, elapsedSeconds, seed]) => ({ ...step, elapsedSeconds, seed })),
    { minLength: 2, maxLength: 10, size: 'max' },
  );

/** Plays `steps`, and yields each step's attempt and result (if any) with the encounter after it. */
export function* playFight(steps) {
  let encounter = emptyEncounter();
  let at = 0;
  for (const [index, step] of steps.entries()) {
    at += step.elapsedSeconds;
    const attempt = step.attempt && { ...step.attempt, encounter, at };
    const result = attempt && attemptTurning(attempt, seededDice(step.seed));
    const event = { id: `e${index}`, at, ...(step.event ?? { type: 'attempt', result }) };
    encounter = recordEvent(encounter, event);
    yield { attempt, result, event, encounter, at, seed: step.seed };
  }
}
