// Encounters with thousands of priests or deaths.
import { emptyEncounter, recordEvent } from 'turn-undead';
import { attemptTurning } from 'turn-undead/unified';
import { roundTripJson } from './inputs.js';

const PRIEST = { level: 9, alignment: 'LG', will: 14 };
// Every attempt succeeds, and no target resists or is destroyed.
const SUCCESS_DICE = { roll: ({ purpose, count, sides }) => (purpose === 'faith' ? 8 : count * sides) };

const createTarget = (index) => ({ id: `target-${index}`, class: 1, will: 10, inArc: true });

function createAttemptEvent(index, attemptFields, targets) {
  const priest = { ...PRIEST, id: `priest-${index}` };
  const result = attemptTurning({ ...attemptFields, priest, targets }, SUCCESS_DICE);
  return { id: `attempt-${index}`, at: index / 1000, type: 'attempt', result };
}

/**
 * Equivalent to `events.reduce(recordEvent, emptyEncounter())` for attempts and deaths in order of time.
 * That takes quadratic time, so this records each event alone and joins the logs in the stored format.
 */
function recordEventsInBulk(events) {
  const indexById = new Map();
  const log = events.map((event) => {
    const {
      ids,
      log: [row],
    } = recordEvent(emptyEncounter(), event);
    const indexes = ids.map((id) => indexById.getOrInsert(id, indexById.size));
    row[3] = indexes[row[3]];
    for (const assignment of row[4] ?? []) assignment[3] = assignment[3].map((index) => indexes[index]);
    return row;
  });
  return roundTripJson({ ...emptyEncounter(), ids: [...indexById.keys()], log });
}

/** Each priest makes one attempt on three targets, which are the same for all if `sharesTargets`. */
export function createPriestEncounter(priestCount, attemptFields, sharesTargets) {
  return recordEventsInBulk(
    Array.from({ length: priestCount }, (_, index) => {
      const targets = [0, 1, 2].map((offset) => createTarget((sharesTargets ? 0 : 3 * index) + offset));
      return createAttemptEvent(index, attemptFields, targets);
    }),
  );
}

/** One GURPS attempt affects `2 * killCount` targets, and then every second one is killed, one per second. */
export function createKillEncounter(killCount) {
  const targets = Array.from({ length: 2 * killCount }, (_, index) => createTarget(index));
  const killedEvents = Array.from({ length: killCount }, (_, index) => ({
    id: `killed-${index}`,
    at: index + 1,
    type: 'killed',
    creatureId: targets[2 * index].id,
  }));
  return recordEventsInBulk([createAttemptEvent(0, { ruleSet: 'gurps' }, targets), ...killedEvents]);
}
