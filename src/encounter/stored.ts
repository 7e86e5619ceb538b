// The stored form. Hosts limit its size, so each id is stored once, in `ids`, and rows are tuples that
// refer to an id by index. docs/encounters.md specifies the format; a change requires a new version.
import * as z from 'zod/mini';
import { CONDITION_NAMES } from '../core/conditions.js';
import type { HeldCondition, StoredFacts } from '../core/encounter-adapter.js';
import { createTurningError, formatMismatch } from '../core/errors.js';
import type { Hex } from '../core/types.js';
import {
  booleanSchema,
  countSchema,
  createArraySchema,
  createEnumSchema,
  createIntegerSchema,
  createScalarSchema,
  createUnionSchema,
  hexSchema,
  idSchema,
  type Schema,
} from '../core/validation/schemas.js';
import { assertSupportedVersion, createValidator } from '../core/validation/validator.js';
import { RESULT_ADAPTERS } from '../systems/result-adapters.js';
import {
  type CarriedCondition,
  createTimeField,
  type EncounterState,
  type EventEntry,
  type LogEntry,
  PLAIN_TYPES,
} from './state.js';
import type { Encounter } from './types.js';

const VERSION = 3;

/** Some JSON libraries drop a `null` that is an object's value or an array's last element. */
type Nullish<T> = T | null | undefined;
type Facts = StoredFacts | undefined;

// biome-ignore format: one row type to a line
type AssignmentRow = [condition: HeldCondition, startsAfter: number, seconds: number | null, targets: number[], facts?: Facts];
// biome-ignore format: one row type to a line
type AttemptRow = [id: string, at: number, action: string, priest: number, assignments: AssignmentRow[], checksum?: number | undefined, retryAfter?: number | undefined];
type EventRow = [id: string, at: number, type: string, subject: number, value?: Nullish<boolean | Hex>];
// biome-ignore format: one row type to a line
type CarriedRow = [condition: HeldCondition, priest: number, action: string, groupIndex: number, start: number, end: number | null, savesOrCornered: [interval: number, next: number] | boolean, targets: number[], facts?: Facts];

interface StoredEncounter extends Encounter {
  running: CarriedRow[];
  lostSymbols: [priest: number, position?: Nullish<Hex>][];
  waits?: [priest: number, retryAt: number][];
  log: (AttemptRow | EventRow)[];
}

function createStoredSchema(): Schema<StoredEncounter> {
  const time = createScalarSchema(createTimeField(2e15));
  const index = countSchema;
  const indexes = createArraySchema(index);
  const condition = createEnumSchema([...CONDITION_NAMES, 'avoiding']);
  const action = createEnumSchema(RESULT_ADAPTERS.flatMap((adapter) => adapter.encounterAdapter.actions));
  const position = z.nullish(hexSchema);
  const count = z.optional(countSchema);
  const facts = z.optional(
    z.strictObject({ lingersSeconds: count, obeysAbsolutely: z.optional(booleanSchema) }),
  );
  const assignments = createArraySchema(
    z.tuple([condition, countSchema, z.nullable(countSchema), indexes, facts]),
  );
  const savesOrCornered = createUnionSchema<boolean | [number, number]>(
    [booleanSchema, z.tuple([createIntegerSchema(1, 1e9), time])],
    (input) => Number(Array.isArray(input)),
  );
  const typeGroups = [PLAIN_TYPES, ['cornered', 'save'], ['symbol-lost']] as const;
  const logRow = createUnionSchema<AttemptRow | EventRow>(
    [
      z.tuple([idSchema, time, action, index, assignments, count, count]),
      z.tuple([idSchema, time, idSchema, index]),
      z.tuple([idSchema, time, idSchema, index, booleanSchema]),
      z.tuple([idSchema, time, idSchema, index, position]),
    ],
    (row) => 1 + typeGroups.findIndex((types) => types.includes((row as Nullish<never[]>)?.[2] as never)),
  );
  return z.strictObject({
    version: createIntegerSchema(1, VERSION),
    since: z.prefault(z.nullable(time), null),
    ids: createArraySchema(idSchema),
    running: createArraySchema(
      z.tuple([condition, index, action, index, time, z.nullable(time), savesOrCornered, indexes, facts]),
    ),
    lostSymbols: createArraySchema(z.tuple([index, position])),
    waits: z.optional(createArraySchema(z.tuple([index, time]))),
    seen: createArraySchema(idSchema),
    seenIdsUntil: z.optional(time),
    log: createArraySchema(logRow),
  }) as Schema<StoredEncounter>;
}

let validateShape: ((input: unknown) => StoredEncounter) | undefined;

/** Returns a validated copy of `encounter`, in its own version. */
export function validateEncounter(encounter: unknown): StoredEncounter {
  assertSupportedVersion(encounter, 'encounter', VERSION);
  validateShape ??= createValidator(createStoredSchema(), 'encounter', { code: 'invalid-state' });
  return validateShape(encounter);
}

type IdGetter = (index: number) => string;

export function decodeEncounter(stored: StoredEncounter): EncounterState {
  const { version, since, ids, running, lostSymbols, waits = [], seen, seenIdsUntil = null, log } = stored;
  const throwRowError = (key: string, rowIndex: number, message: string): never => {
    throw createTurningError(`encounter.${key}[${rowIndex}]`, message, 'invalid-state');
  };
  const decodeRows = <Row, T>(key: string, rows: Row[], decodeRow: (row: Row, getId: IdGetter) => T): T[] =>
    rows.map((row, rowIndex) =>
      decodeRow(
        row,
        (index) =>
          ids[index] ??
          throwRowError(
            key,
            rowIndex,
            `id index ${index} is out of range; encounter.ids has length ${ids.length}`,
          ),
      ),
    );
  log.forEach(([, at], rowIndex) => {
    const earliest = log[rowIndex - 1]?.[1] ?? since ?? at;
    if (at < earliest) throwRowError('log', rowIndex, formatMismatch(at, `a time of ${earliest} or later`));
  });
  const hasHashes = version === VERSION;
  return {
    since,
    running: decodeRows('running', running, decodeCarried),
    lostSymbols: decodeRows('lostSymbols', lostSymbols, (row, getId) => [getId(row[0]), row[1] ?? null]),
    waits: decodeRows('waits', waits, (row, getId) => [getId(row[0]), row[1]]),
    seen,
    seenIdsUntil: hasHashes ? seenIdsUntil : since,
    log: decodeRows('log', log, (row, getId) => decodeEntry(row, getId, hasHashes)),
  };
}

function decodeCarried(row: CarriedRow, getId: IdGetter): CarriedCondition {
  const [condition, priest, action, groupIndex, start, end, savesOrCornered, targets, facts] = row;
  return {
    condition,
    priestId: getId(priest),
    action,
    groupIndex,
    start,
    end,
    cornered: savesOrCornered === true,
    saves: Array.isArray(savesOrCornered) ? { interval: savesOrCornered[0], next: savesOrCornered[1] } : null,
    facts,
    targetIds: targets.map(getId),
  };
}

function decodeEntry(row: AttemptRow | EventRow, getId: IdGetter, hasChecksum: boolean): LogEntry {
  const [id, at, type, subject, value, ...numbers] = row as [...EventRow, ...(number | undefined)[]];
  const subjectId = getId(subject);
  if (!Array.isArray(value)) return { id, at, type, subjectId, value } as EventEntry;
  const [checksum = 0, retryAfter = null] = hasChecksum ? numbers : [0, ...numbers];
  const assignments = (value as AssignmentRow[]).map(([condition, startsAfter, seconds, targets, facts]) => ({
    condition,
    startsAfter,
    seconds,
    facts,
    targetIds: targets.map(getId),
  }));
  return { id, at, type: 'attempt', subjectId, action: type, assignments, checksum, retryAfter };
}

/** `ids` is in order of first use, so that equal states have equal stored forms. */
export function encodeEncounter(state: EncounterState): Encounter {
  const indexById = new Map<string, number>();
  const getIndex = (id: string): number => indexById.get(id) ?? indexById.set(id, indexById.size).size - 1;
  const { since, seen, seenIdsUntil } = state;
  const running = state.running.map((carried) => {
    const { condition, priestId, action, groupIndex, start, end, saves, targetIds, facts } = carried;
    const savesOrCornered = saves ? [saves.interval, saves.next] : carried.cornered;
    const row = [condition, getIndex(priestId), action, groupIndex, start, end, savesOrCornered];
    return appendOptional([...row, targetIds.map(getIndex)], facts);
  });
  const lostSymbols = state.lostSymbols.map(([id, position]) => appendOptional([getIndex(id)], position));
  const waits = state.waits.map(([id, retryAt]) => [getIndex(id), retryAt]);
  const log = state.log.map((entry) => encodeEntry(entry, getIndex));
  const ids = [...indexById.keys()];
  const migrated = seenIdsUntil !== null && { seenIdsUntil };
  return { version: VERSION, since, ids, running, lostSymbols, waits, seen: [...seen], ...migrated, log };
}

export function encodeEntry(entry: LogEntry, encodeId: (id: string) => unknown): unknown[] {
  const { id, at } = entry;
  const subject = encodeId(entry.subjectId);
  if (entry.type !== 'attempt') return appendOptional([id, at, entry.type, subject], entry.value);
  const assignments = entry.assignments.map(({ condition, startsAfter, seconds, targetIds, facts }) =>
    appendOptional([condition, startsAfter, seconds, targetIds.map(encodeId)], facts),
  );
  return appendOptional([id, at, entry.action, subject, assignments, entry.checksum], entry.retryAfter);
}

function appendOptional(row: unknown[], value: unknown): unknown[] {
  if (value !== undefined && value !== null) row.push(value);
  return row;
}
