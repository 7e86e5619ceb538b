import { emptyEncounter, recordEvent } from '../../src/index.js';

/** An encounter at the limit of 5,000 events, each of which dismisses `targetId` at time 0. */
export function createFullEncounter(targetId) {
  const encounter = recordEvent(emptyEncounter(), { id: 'e', at: 0, type: 'dismissed', targetId });
  const [[, ...fields]] = encounter.log;
  return { ...encounter, log: Array.from({ length: 5000 }, (_, index) => [`e${index}`, ...fields]) };
}
