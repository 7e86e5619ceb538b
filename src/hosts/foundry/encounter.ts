// The world's encounter and its clock. Call the functions that write from a job on a GM's client.
import { conditionsAt, type Encounter, type EncounterEvent, recordEvent } from '../../unified/index.js';
import {
  createReleaseEvents,
  type EventFields,
  getLastEventTime,
  listParticipantIds,
  syncDeaths,
} from '../encounter.js';
import { findToken, getTokenId, MODULE_ID } from './client.js';
import { hasDestroyedFlag, isDefeated } from './sheets.js';
import { syncStatuses } from './statuses.js';

export function getEncounter(): Encounter {
  return game.settings.get(MODULE_ID, 'encounter') as Encounter;
}

function getClockTime(): number {
  return game.time.worldTime + (game.settings.get(MODULE_ID, 'clockOffset') as number);
}

/** Never before the last event, so that setting the clock back restores no attempt. */
export function getEncounterTime(): number {
  return Math.max(getClockTime(), getLastEventTime(getEncounter()));
}

export function isClockBehind(): boolean {
  return getClockTime() < getEncounterTime();
}

function listActors(tokenIds: readonly string[]): Actor[] {
  return tokenIds.flatMap((id) => findToken(id)?.actor ?? []);
}

/** Updates the statuses of the encounter's tokens, and of `extraActors`. */
export function refreshStatuses(extraActors: readonly Actor[] = []): Promise<void> {
  const encounter = getEncounter();
  return syncStatuses(
    conditionsAt(encounter, getEncounterTime()),
    new Set([...listActors(encounter.ids), ...extraActors]),
  );
}

async function saveEncounter(encounter: Encounter): Promise<void> {
  const previousIds = getEncounter().ids;
  await game.settings.set(MODULE_ID, 'encounter', encounter);
  await refreshStatuses(listActors(previousIds));
}

export function recordEvents(...events: EventFields[]): Promise<void> {
  const at = getEncounterTime();
  let encounter = getEncounter();
  for (const fields of events)
    encounter = recordEvent(encounter, { id: foundry.utils.randomID(), at, ...fields } as EncounterEvent);
  return saveEncounter(encounter);
}

/** Records or undoes the deaths of `tokenIds`. */
export async function recordDeaths(tokenIds: readonly string[] = getEncounter().ids): Promise<void> {
  const encounter = getEncounter();
  const tokens = tokenIds.flatMap((id) => {
    const token = findToken(id);
    return token ? { id, isDefeated: isDefeated(token) } : [];
  });
  const synced = syncDeaths(encounter, getEncounterTime(), tokens, foundry.utils.randomID);
  if (synced !== encounter) await saveEncounter(synced);
}

/** Ends the conditions of `tokens`, and the concentration of any priest among them. */
export async function releaseTokens(tokens: readonly TokenDocument[]): Promise<void> {
  // The GM has no other way to clear this flag.
  for (const token of tokens.filter(hasDestroyedFlag)) await token.setFlag(MODULE_ID, 'destroyedId', '');
  const tokenIds = tokens.map(getTokenId);
  await recordEvents(...createReleaseEvents(getEncounter(), getEncounterTime(), tokenIds));
}

/** If the clock was set back, it becomes the present, and running conditions keep their remaining durations. */
export async function startEncounter(): Promise<void> {
  if (isClockBehind())
    await game.settings.set(MODULE_ID, 'clockOffset', getEncounterTime() - game.time.worldTime);
  await recordEvents({ type: 'new-encounter' });
}

/** Starts a new encounter if a combat of `tokenIds` was this encounter's fight. */
export async function endCombat(tokenIds: ReadonlySet<unknown>): Promise<void> {
  const encounter = getEncounter();
  const participantIds = listParticipantIds(encounter);
  // Without participants there is no attempt to restore, and the deaths in the log can be dropped.
  const isRelated =
    participantIds.length === 0 ? encounter.log.length > 0 : participantIds.some((id) => tokenIds.has(id));
  if (isRelated) await startEncounter();
}
