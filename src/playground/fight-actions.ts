// The actions that record events in the encounter. Each function returns a new fight.
import {
  type ActiveCondition,
  type EncounterEvent,
  type RuleSet,
  recordEvent,
  undoEvent,
} from '../unified/index.js';
import { type Creature, createRoster, type Roster } from './roster.js';
import { ActionError, addPriest, updateCreatures, updateGroups, updatePriest } from './roster-actions.js';
import type { Fight } from './state.js';

/** Recording an event takes time in proportion to the log, so a larger action would block the page. */
const MAX_EVENTS_PER_ACTION = 1000;

type OmitIdAndTime<Event> = Event extends unknown ? Omit<Event, 'id' | 'at'> : never;
export type FightEvent = OmitIdAndTime<EncounterEvent>;

/** A `killed` event's id follows from the creature's, so that a revival can undo it. */
function getKilledEventId(creatureId: string): string {
  return `killed-${creatureId}`;
}

export function recordEvents(fight: Fight, events: readonly FightEvent[]): Fight {
  if (events.length > MAX_EVENTS_PER_ACTION)
    throw new ActionError(
      `This changes the conditions of ${events.length} creatures; select at most ${MAX_EVENTS_PER_ACTION}.`,
    );
  let { encounter, eventCount } = fight;
  for (const event of events) {
    const id = event.type === 'killed' ? getKilledEventId(event.creatureId) : `event-${++eventCount}`;
    encounter = recordEvent(encounter, { ...event, id, at: fight.now });
  }
  return { ...fight, encounter, eventCount };
}

/** The living members of `creatures` that have a condition for which `predicate` holds. */
export function filterByCondition(
  creatures: readonly Creature[],
  predicate: (condition: ActiveCondition) => unknown = () => true,
): Creature[] {
  return creatures.filter(
    ({ snapshot }) => snapshot?.behavior !== 'destroyed' && snapshot?.conditions.some(predicate),
  );
}

/** The roster marks every death. Only a creature with conditions also needs an event, which ends them. */
export function killCreatures(fight: Fight, creatures: readonly Creature[]): Fight {
  const marked = updateGroups(fight, creatures, ({ killedNumbers }, members) => ({
    killedNumbers: [...new Set([...killedNumbers, ...members.map(({ number }) => number)])],
  }));
  return recordEvents(
    marked,
    filterByCondition(creatures).map(({ id }) => ({ type: 'killed', creatureId: id })),
  );
}

/** Whether the creature died other than by an attempt, which only Undo reverses. */
export function canRevive({ isDead, snapshot }: Creature): boolean {
  return isDead && !snapshot?.conditions.some(({ condition }) => condition === 'destroyed');
}

export function undoKilledEvent(fight: Fight, creatureId: string): Fight {
  return { ...fight, encounter: undoEvent(fight.encounter, getKilledEventId(creatureId)) };
}

/** A creature with no hit points left is also healed. */
export function reviveCreatures(fight: Fight, creatures: readonly Creature[]): Fight {
  const unmarked = updateGroups(fight, creatures, ({ killedNumbers }, members) => {
    const revivedNumbers = new Set(members.map(({ number }) => number));
    return { killedNumbers: killedNumbers.filter((number) => !revivedNumbers.has(number)) };
  });
  const healed = updateCreatures(unmarked, creatures, ({ hitPoints }) =>
    (hitPoints ?? 1) > 0 ? {} : { damage: 0 },
  );
  return creatures
    .filter(({ snapshot }) => snapshot?.behavior === 'destroyed')
    .reduce((current, { id }) => undoKilledEvent(current, id), healed);
}

/** Adds `getAmount` to each creature's damage, and kills those that the rule set then counts as destroyed. */
export function damageCreatures(
  fight: Fight,
  ruleSet: RuleSet,
  creatures: readonly Creature[],
  getAmount: (creature: Creature) => number,
): Fight {
  if (creatures.length === 0) return fight;
  const damaged = updateCreatures(fight, creatures, (creature) => ({
    damage: Math.min(Math.max(creature.stats.damage + getAmount(creature), 0), 999_999),
  }));
  const ids = new Set(creatures.map(({ id }) => id));
  const fatalities = createRoster(damaged, ruleSet).creatures.filter(
    ({ id, isDead, snapshot }) => ids.has(id) && isDead && snapshot?.behavior !== 'destroyed',
  );
  return killCreatures(damaged, fatalities);
}

export function removeCreatures(fight: Fight, creatures: readonly Creature[]): Fight {
  const removed = updateGroups(fight, creatures, ({ removedNumbers }, members) => ({
    removedNumbers: [...removedNumbers, ...members.map(({ number }) => number)],
  }));
  return recordEvents(
    removed,
    filterByCondition(creatures).map(({ id }) => ({ type: 'dismissed', targetId: id })),
  );
}

export function removePriest(fight: Fight, priestId: string): Fight {
  const removed = updatePriest(fight, priestId, { isRemoved: true });
  return recordEvents(removed, [{ type: 'concentration-ended', priestId }]);
}

/** The dead leave the roster, since the new encounter has no record of their deaths. */
export function startEncounter(fight: Fight, { creatures, priests }: Roster): Fight {
  let next = removeCreatures(
    fight,
    creatures.filter(({ isDead }) => isDead),
  );
  for (const { id, isDead } of priests) if (isDead) next = updatePriest(next, id, { isRemoved: true });
  if (priests.every(({ isDead }) => isDead)) next = addPriest(next);
  return { ...recordEvents(next, [{ type: 'new-encounter' }]), encounterNumber: fight.encounterNumber + 1 };
}
