// The functions that change an encounter.
import { createTurningError, formatMismatch } from '../core/errors.js';
import { computeHash, type NewEncounterEntry, parseEvent } from './events.js';
import { type ConditionGroup, isPermanent, listInstances, replayLog } from './replay.js';
import { assertNotBeforeStart, type CarriedCondition, type EncounterState, type LogEntry } from './state.js';
import { decodeEncounter, encodeEncounter, encodeEntry, validateEncounter } from './stored.js';
import type { Encounter, EncounterEvent } from './types.js';

const MAX_EVENTS = 5000;
const MAX_CONDITIONS = 200_000;
/** `recordEvent` ignores a redelivery of this many events before a `new-encounter` event. */
const SEEN_EVENT_COUNT = 50;

/**
 * Creates an encounter with no events.
 *
 * @returns Plain JSON, for the host to store.
 */
export function emptyEncounter(): Encounter {
  return encodeEncounter({
    since: null,
    running: [],
    lostSymbols: [],
    waits: [],
    seen: [],
    seenIdsUntil: null,
    log: [],
  });
}

/**
 * Records an event. Events may arrive late, or more than once.
 *
 * @param encounter - The encounter so far. It is not mutated.
 * @param event - The event. It is ignored if this encounter already has its `id`.
 * @returns A new encounter that includes `event`.
 * @throws {TurningError} If an argument is invalid, `event.at` is before `encounter.since`, or the log is full.
 * @example
 * encounter = recordEvent(encounter, { id: 'e1', at: 60, type: 'attempt', result });
 */
export function recordEvent(encounter: Encounter, event: EncounterEvent): Encounter {
  const stored = validateEncounter(encounter);
  return addEntry(decodeEncounter(stored), parseEvent(event)) ?? stored;
}

/**
 * Records an event that must not be a duplicate.
 *
 * @param encounter - The encounter so far. It is not mutated.
 * @param event - The event.
 * @returns A new encounter that includes `event`.
 * @throws {TurningError} As `recordEvent`, and at the path `eventId` where that would ignore `event`.
 */
export function recordNewEvent(encounter: Encounter, event: EncounterEvent): Encounter {
  const recorded = addEntry(decodeEncounter(validateEncounter(encounter)), parseEvent(event));
  if (recorded) return recorded;
  throw createTurningError('eventId', formatMismatch(event.id, 'an id that the encounter does not have'));
}

/**
 * Removes an event, as if it had never been recorded.
 *
 * @param encounter - The encounter so far. It is not mutated.
 * @param eventId - The `id` of an event after the last `new-encounter`.
 * @returns A new encounter without that event.
 * @throws {TurningError} If `encounter` is invalid, or its log does not have `eventId`.
 * @example
 * encounter = undoEvent(encounter, 'e1');
 */
export function undoEvent(encounter: Encounter, eventId: string): Encounter {
  const state = decodeEncounter(validateEncounter(encounter));
  const log = state.log.filter(({ id }) => id !== eventId);
  if (log.length < state.log.length) return encodeEncounter({ ...state, log });
  throw createTurningError(
    'eventId',
    formatMismatch(eventId, 'the id of an event after the last new-encounter'),
  );
}

/** Returns `undefined` if `entry` is ignored. */
function addEntry(state: EncounterState, entry: LogEntry | NewEncounterEntry): Encounter | undefined {
  const { id, at, type } = entry;
  const isRefused = type === 'refused';
  // A refused attempt changes nothing, so it does not reserve its id against other events.
  const isDuplicate = state.log.some((other) => other.id === id && (isRefused || other.type !== 'refused'));
  if (isDuplicate || isRedelivery(state, entry) || (isRefused && at < (state.since ?? at))) return undefined;
  assertNotBeforeStart(state, at, 'event.at');

  const others = state.log.filter((other) => other.id !== id);
  const earlier = others.filter((other) => other.at <= at);
  if (entry.type === 'new-encounter')
    return encodeEncounter(compactEventLog({ ...state, log: others }, earlier, entry));
  const log = [...earlier, entry, ...others.slice(earlier.length)];
  // A full log drops its oldest refused attempt, so that refusals never exhaust the limit.
  const refusedIndex = log.length > MAX_EVENTS ? log.findIndex((other) => other.type === 'refused') : -1;
  if (refusedIndex >= 0) log.splice(refusedIndex, 1);
  if (!isRefused) assertWithinLimits(log);
  return encodeEncounter({ ...state, log });
}

function isRedelivery(
  { since, seen, seenIdsUntil }: EncounterState,
  entry: LogEntry | NewEncounterEntry,
): boolean {
  if (since === null || entry.at > since) return false;
  if (seenIdsUntil !== null && entry.at <= seenIdsUntil && seen.includes(entry.id)) return true;
  // An attempt that was logged before version 3 has no checksum.
  return [entry, { ...entry, checksum: 0 }].some((variant) => seen.includes(hashEntry(variant)));
}

function hashEntry(entry: LogEntry | NewEncounterEntry): string {
  const row = entry.type === 'new-encounter' ? [entry.id, entry.at] : encodeEntry(entry, (id) => id);
  return computeHash(row)
    .map((word) => word.toString(36).padStart(7, '0'))
    .join('');
}

function assertWithinLimits(log: readonly LogEntry[]): void {
  let conditionCount = 0;
  for (const entry of log)
    if (entry.type === 'attempt')
      for (const { targetIds } of entry.assignments) conditionCount += targetIds.length;
  if (log.length <= MAX_EVENTS && conditionCount <= MAX_CONDITIONS) return;
  const limit = log.length > MAX_EVENTS ? `${MAX_EVENTS} events` : `${MAX_CONDITIONS} conditions`;
  throw createTurningError(
    'encounter',
    `the event would exceed the limit of ${limit}; record a new-encounter event, which keeps running conditions`,
  );
}

/** Replaces the `earlier` entries with the conditions, lost symbols and waits that outlast the encounter. */
function compactEventLog(
  state: EncounterState,
  earlier: LogEntry[],
  entry: NewEncounterEntry,
): EncounterState {
  const { at } = entry;
  const replay = replayLog(state, at);
  const groupIndexes = new Map<ConditionGroup | string, number>();
  // Targets with equal conditions share a row.
  const rows = new Map<string, CarriedCondition & { targetIds: string[] }>();
  for (const instance of listInstances(replay, at)) {
    const { condition, priestId, behavior, group, start, cornered, saves, storedFacts: facts } = instance;
    if (isPermanent(behavior) || behavior.until === 'encounter') continue;
    const { action } = group;
    // Attempts are distinguished only where their conditions end together.
    const groupKey = behavior.until === 'concentration' ? group : action;
    const groupIndex = groupIndexes.get(groupKey) ?? groupIndexes.size;
    groupIndexes.set(groupKey, groupIndex);
    const end = instance.end === Infinity ? null : instance.end;
    const fields = { condition, priestId, action, groupIndex, start, end, cornered, saves, facts };
    const key = JSON.stringify(Object.values(fields));
    if (!rows.has(key)) rows.set(key, { ...fields, targetIds: [] });
    rows.get(key)?.targetIds.push(instance.targetId);
  }
  const priests = [...replay.priests];
  const hashes = [...earlier.slice(-SEEN_EVENT_COUNT), entry].map(hashEntry);
  return {
    since: at,
    running: [...rows.values()],
    lostSymbols: priests.flatMap(([id, { lostSymbol }]) =>
      lostSymbol === undefined ? [] : [[id, lostSymbol] as const],
    ),
    waits: priests.flatMap(([id, { retryAt }]) => (retryAt > at ? [[id, retryAt] as const] : [])),
    seen: [...state.seen, ...hashes].slice(-SEEN_EVENT_COUNT - 1),
    seenIdsUntil: state.seenIdsUntil,
    log: replay.laterEntries,
  };
}
