// The stored encounter, and the status markers that show it.
import { type ActiveCondition, conditionsAt, type EncounterEvent, recordEvent } from '../../unified/index.js';
import { type EventFields, syncDeaths } from '../encounter.js';
import type { Graphic } from './sandbox.js';
import { createId, getState } from './state.js';

/** Destruction is absent: its marker outlasts the encounter, so the attempt sets it once. */
const MARKERS: Readonly<Record<string, string>> = {
  repelled: 'fishing-net',
  fleeing: 'screaming',
  stunned: 'stopwatch',
  slowed: 'snail',
  banished: 'ninja-mask',
  materialized: 'archery-target',
  neutralized: 'sleepy',
  commanded: 'chained-heart',
  dominated: 'padlock',
} satisfies Record<Exclude<ActiveCondition['condition'], 'destroyed' | 'avoiding'>, string>;

/** Skips the ids of deleted tokens. */
export function findTokens(ids: readonly string[]): Graphic[] {
  return ids.flatMap((id) => getObj('graphic', id) ?? []);
}

/** Changes only markers whose condition has started or ended, so the GM's own markers stay. */
function syncMarkers(): void {
  const stored = getState();
  const markers: Record<string, string[]> = {};
  for (const { targetId, condition } of conditionsAt(stored.encounter, stored.time)) {
    const marker = MARKERS[condition];
    if (marker) markers[targetId] = [...(markers[targetId] ?? []), marker];
  }
  for (const id of Object.keys({ ...stored.markers, ...markers })) {
    const [previous = [], current = []] = [stored.markers[id], markers[id]];
    const token = `${previous}` !== `${current}` && getObj('graphic', id);
    if (!token) continue;
    for (const marker of previous) if (!current.includes(marker)) token.set(`status_${marker}`, false);
    for (const marker of current) if (!previous.includes(marker)) token.set(`status_${marker}`, true);
  }
  stored.markers = markers;
}

/** Records the dead markers of `tokenIds`, and then updates every token's other markers. */
export function syncTokens(tokenIds: readonly string[] = getState().encounter.ids): void {
  const stored = getState();
  const tokens = findTokens(tokenIds).map((token) => ({
    id: token.id,
    isDefeated: Boolean(token.get('status_dead')),
  }));
  stored.encounter = syncDeaths(stored.encounter, stored.time, tokens, createId);
  syncMarkers();
}

export function recordEvents(events: readonly EventFields[]): void {
  const stored = getState();
  for (const fields of events)
    stored.encounter = recordEvent(stored.encounter, {
      id: createId(),
      at: stored.time,
      ...fields,
    } as EncounterEvent);
  syncMarkers();
}
