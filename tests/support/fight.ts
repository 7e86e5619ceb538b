// Builders of encounter events, and of encounters from them.
import { attemptTurning, conditionsAt, emptyEncounter, recordEvent } from '../../src/index.js';
import * as classic from '../../src/systems/classic/index.js';
import * as gurps from '../../src/systems/gurps/index.js';
import { createAttempt, createGurpsAttempt, deepFreeze, roundTripJson } from './helpers.js';

const CONTROL_EFFECTS = ['neutralize', 'command', 'dominate'];
const createFixedDice = (totals) => ({
  roll: ({ purpose, sides, count }) => totals[purpose] ?? (sides === 6 ? count : count * sides),
});
const toTarget = (target) => (typeof target === 'string' ? { id: target } : target);

/** A four-table attempt that affects all of `targets`. Each d6 rolls 1, unless `totals` has its purpose. */
export function createAttemptEvent(at, priestId, effect, targets, { wrenchTo, rules, ...totals } = {}) {
  const priest = { id: priestId, level: 20, alignment: CONTROL_EFFECTS.includes(effect) ? 'CE' : 'LG' };
  const attempt = createAttempt({ priest, effect, wrenchTo, rules, targets: targets.map(toTarget) });
  return { at, type: 'attempt', result: attemptTurning(attempt, createFixedDice(totals)) };
}

/** A GURPS attempt that its targets avoid for `hours`, or that destroys them if `hours` is `destroyed`. */
export function createGurpsEvent(at, clericId, targets, hours) {
  const attempt = createGurpsAttempt({ cleric: { id: clericId }, targets: targets.map(toTarget) });
  const totals = hours === 'destroyed' ? { faith: 3, contest: 3, will: 18 } : { faith: 10, will: 8 + hours };
  return { at, type: 'attempt', result: gurps.attemptTurning(attempt, createFixedDice(totals)) };
}

/** A classic attempt on skeletons, by default by a good 1st-level priest whose check succeeds. */
export function createClassicEvent(at, priestId, edition, targets, { priest, rules, ...totals } = {}) {
  const attempt = {
    edition,
    rules,
    priest: { id: priestId, level: 1, alignment: 'LG', ...priest },
    targets: targets.map((target) => ({ creature: 'skeleton', ...toTarget(target) })),
  };
  const dice = createFixedDice({ ...(edition === 'bx' && { check: 12 }), ...totals });
  return { at, type: 'attempt', result: classic.attemptTurning(attempt, dice) };
}

let eventCount = 0;

/** Records `events` in order, with a JSON round trip after each. An event with no `id` gets a unique one. */
export function recordEvents(events, encounter = emptyEncounter()) {
  const recordOne = (state, event) =>
    roundTripJson(recordEvent(deepFreeze(state), deepFreeze({ id: `e${eventCount++}`, ...event })));
  return events.reduce(recordOne, encounter);
}

/** Each condition as "targetId condition priestId endsAt", sorted. */
export function summarizeConditions(encounter, at) {
  return conditionsAt(encounter, at)
    .map(({ targetId, condition, priestId, endsAt }) => `${targetId} ${condition} ${priestId} ${endsAt}`)
    .sort();
}
