// An encounter with named fields, and its clock. `stored.ts` converts it to and from the stored form.
import type { ConditionSpec, HeldCondition, StoredFacts } from '../core/encounter-adapter.js';
import { createTurningError, formatMismatch } from '../core/errors.js';
import type { Hex } from '../core/types.js';
import { createNumberField, type Field } from '../core/validation/fields.js';

/** A condition, and all the targets that one attempt applied it to. */
export interface ConditionAssignment extends ConditionSpec {
  readonly targetIds: readonly string[];
}

interface EntryBase {
  readonly id: string;
  readonly at: number;
  /** The event's `priestId`, `targetId` or `creatureId`. */
  readonly subjectId: string;
}

export interface AttemptEntry extends EntryBase {
  readonly type: 'attempt';
  readonly action: string;
  readonly assignments: readonly ConditionAssignment[];
  /** Distinguishes results that apply the same conditions; 0 if stored before version 3. */
  readonly checksum: number;
  readonly retryAfter: number | null;
}

/** The entry types that have no `value`. `refused` is a refused attempt, logged only for `undoEvent`. */
export const PLAIN_TYPES = [
  'attacked',
  'dismissed',
  'killed',
  'concentration-ended',
  'symbol-recovered',
  'refused',
] as const;

export type EventEntry = EntryBase &
  Readonly<
    | { type: (typeof PLAIN_TYPES)[number]; value?: undefined }
    | { type: 'cornered' | 'save'; value: boolean }
    | { type: 'symbol-lost'; value?: Hex | null | undefined }
  >;

export type LogEntry = AttemptEntry | EventEntry;

export interface SaveSchedule {
  readonly interval: number;
  readonly next: number;
}

/** A condition that continues from an earlier encounter. */
export interface CarriedCondition {
  readonly condition: HeldCondition;
  readonly priestId: string;
  readonly action: string;
  /** Conditions that end together have the same index. */
  readonly groupIndex: number;
  readonly start: number;
  readonly end: number | null;
  readonly cornered: boolean;
  readonly saves: SaveSchedule | null;
  readonly facts: StoredFacts | undefined;
  readonly targetIds: readonly string[];
}

export interface EncounterState {
  readonly since: number | null;
  readonly running: readonly CarriedCondition[];
  readonly lostSymbols: readonly (readonly [priestId: string, position: Hex | null])[];
  readonly waits: readonly (readonly [priestId: string, retryAt: number])[];
  /** Hashes of the last events before this encounter. Versions 1 and 2 stored their ids instead. */
  readonly seen: readonly string[];
  /** The latest time of an event that `seen` has only the id of. */
  readonly seenIdsUntil: number | null;
  /** Ordered by time, then by arrival. */
  readonly log: readonly LogEntry[];
}

/** Rounds to milliseconds, so that a time survives a host that serializes only 14 digits. */
export function roundTime(seconds: number): number {
  // From 1e12 the scaled value would be inexact. Adding zero turns -0, which does not survive JSON, into 0.
  const scale = Math.abs(seconds) < 1e12 ? 1000 : 1;
  return Math.round(seconds * scale) / scale + 0;
}

export function createTimeField(limit: number): Field<number> {
  const { parse, json } = createNumberField(-limit, limit);
  return {
    parse: (input) => {
      const seconds = parse(input);
      return seconds && roundTime(seconds);
    },
    expected: 'a time in seconds',
    json,
  };
}

export const timeField: Field<number> = /* @__PURE__ */ createTimeField(1e15);

/** The log before `since` has been compacted, so it can be neither queried nor changed. */
export function assertNotBeforeStart({ since }: EncounterState, at: number, path: string): void {
  if (since === null || at >= since) return;
  const expected = `${since} or later, the time of the last new-encounter; if the clock was reset, use emptyEncounter()`;
  throw createTurningError(path, formatMismatch(at, expected));
}
