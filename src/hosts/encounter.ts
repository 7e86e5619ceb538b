// Keeps a stored encounter consistent with a tabletop's tokens.
import {
  type Encounter,
  type EncounterEvent,
  getEncounterSnapshot,
  recordEvent,
  undoEvent,
} from '../unified/index.js';

/** An event whose `id` and `at` the host supplies. */
export type EventFields = EncounterEvent extends infer Event
  ? Event extends unknown
    ? Omit<Event, 'id' | 'at'>
    : never
  : never;

/** Starts the id of a `killed` event that mirrors a token. Other `killed` events are never undone. */
const DEATH_ID_PREFIX = 'defeated ';

/** Every row of the stored log starts with the event's id and time, in order of time. */
type LogRow = [id: string, at: number];

function getLogRows(encounter: Encounter): LogRow[] {
  return encounter.log as LogRow[];
}

/** Undoes the `killed` events that mirror the tokens that `isSelected` accepts, in one pass over the log. */
function undoDeaths(encounter: Encounter, isSelected: (tokenId: string) => boolean): Encounter {
  const isUndone = ([id]: LogRow): boolean =>
    id.startsWith(DEATH_ID_PREFIX) && isSelected(id.slice(DEATH_ID_PREFIX.length, id.lastIndexOf(' ')));
  const rows = getLogRows(encounter);
  const firstRow = rows.find(isUndone);
  if (!firstRow) return encounter;
  // `undoEvent` removes the remaining row, and rebuilds `ids`.
  const log = rows.filter((row) => row === firstRow || !isUndone(row));
  return undoEvent({ ...encounter, log }, firstRow[0]);
}

/** The time of the last event; `-Infinity` if there is none. */
export function getLastEventTime(encounter: Encounter): number {
  const rows = getLogRows(encounter);
  return rows[rows.length - 1]?.[1] ?? encounter.since ?? -Infinity;
}

/** The encounter's priests and targets, without the bystanders that only died during it. */
export function listParticipantIds(encounter: Encounter): string[] {
  return undoDeaths(encounter, () => true).ids;
}

/** Records each defeated token as `killed`, and undoes that for each one that has recovered. */
export function syncDeaths(
  encounter: Encounter,
  at: number,
  tokens: readonly { readonly id: string; readonly isDefeated: boolean }[],
  createEventId: () => string,
): Encounter {
  const { targets } = getEncounterSnapshot(encounter, at);
  const destroyedIds = new Set(
    targets.filter(({ behavior }) => behavior === 'destroyed').map(({ id }) => id),
  );
  const livingIds = new Set(tokens.filter(({ isDefeated }) => !isDefeated).map(({ id }) => id));
  let synced = undoDeaths(encounter, (id) => livingIds.has(id));
  for (const { id: creatureId, isDefeated } of tokens) {
    if (!isDefeated || destroyedIds.has(creatureId)) continue;
    const id = `${DEATH_ID_PREFIX}${creatureId} ${createEventId()}`;
    synced = recordEvent(synced, { id, at, type: 'killed', creatureId });
  }
  return synced;
}

/**
 * The events that end the conditions of `tokenIds`, and the concentration of any priest among them.
 * A bystander gets none, since an event would make it a participant.
 */
export function createReleaseEvents(
  encounter: Encounter,
  at: number,
  tokenIds: readonly string[],
): EventFields[] {
  const { targets, priests } = getEncounterSnapshot(encounter, at);
  const releasedIds = new Set(tokenIds);
  return [
    ...priests
      .filter(({ id, concentrating }) => releasedIds.has(id) && concentrating)
      .map(({ id }): EventFields => ({ type: 'concentration-ended', priestId: id })),
    ...targets
      .filter(({ id, conditions }) => releasedIds.has(id) && conditions.length > 0)
      .map(({ id }): EventFields => ({ type: 'dismissed', targetId: id })),
  ];
}
