// Validates a host's event, and converts it to a log entry.
import tychei from 'seedrandom/lib/tychei.js';
import * as z from 'zod/mini';
import type { ConditionSpec } from '../core/encounter-adapter.js';
import { createTurningError, formatMismatch } from '../core/errors.js';
import { createResultValidator } from '../core/system.js';
import { assertSchemaKeys } from '../core/validation/schema-keys.js';
import {
  booleanSchema,
  createEnumSchema,
  createScalarSchema,
  hexSchema,
  idSchema,
  makeOptional,
  type Schema,
} from '../core/validation/schemas.js';
import { createValidator } from '../core/validation/validator.js';
import { RESULT_ADAPTERS } from '../systems/result-adapters.js';
import { type ConditionAssignment, type EventEntry, type LogEntry, timeField } from './state.js';
import type { EncounterEvent } from './types.js';

type EventType = EncounterEvent['type'];

export interface NewEncounterEntry {
  readonly id: string;
  readonly at: number;
  readonly type: 'new-encounter';
}

/** The fields that the results of all rule sets have. */
interface CommonResult {
  readonly check: { readonly roll: number } | null;
  readonly targets: readonly { readonly id: string; readonly status: string }[];
}

function createEventSchemas() {
  const at = createScalarSchema(timeField);
  const createSchema = <Shape extends z.core.$ZodShape>(type: EventType, shape: Shape) =>
    z.strictObject({ id: idSchema, at, type: createEnumSchema([type]), ...shape });
  return {
    attempt: createSchema('attempt', { result: z.unknown() }),
    'concentration-ended': createSchema('concentration-ended', { priestId: idSchema }),
    'symbol-lost': createSchema('symbol-lost', { priestId: idSchema, position: makeOptional(hexSchema) }),
    'symbol-recovered': createSchema('symbol-recovered', { priestId: idSchema }),
    attacked: createSchema('attacked', { targetId: idSchema }),
    dismissed: createSchema('dismissed', { targetId: idSchema }),
    cornered: createSchema('cornered', { targetId: idSchema, cornered: booleanSchema }),
    save: createSchema('save', { targetId: idSchema, passed: booleanSchema }),
    killed: createSchema('killed', { creatureId: idSchema }),
    'new-encounter': createSchema('new-encounter', {}),
  } satisfies Record<EventType, unknown>;
}

type EventSchemas = ReturnType<typeof createEventSchemas>;

/** For the JSON Schema. Bundles drop it, since `parseEvent` creates its schemas on first use. */
export const EVENT_SCHEMAS: EventSchemas = /* @__PURE__ */ createEventSchemas();

function createEventValidator(): (input: unknown) => Record<string, unknown> {
  const schemas = createEventSchemas();
  const types = Object.keys(schemas) as EventType[];
  const validateType = createValidator(z.object({ type: createEnumSchema(types) }), 'event');
  const validators = new Map(
    types.map((type) => {
      const schema = schemas[type] as Schema<z.output<EventSchemas[EventType]>>;
      return [type, createValidator(assertSchemaKeys<EncounterEvent>()(schema), 'event')];
    }),
  );
  return (input) => validators.get(validateType(input).type)?.(input) as Record<string, unknown>;
}

let validateEvent: ReturnType<typeof createEventValidator> | undefined;
let validateResult: ReturnType<typeof createResultValidator> | undefined;

export function parseEvent(input: unknown): LogEntry | NewEncounterEntry {
  validateEvent ??= createEventValidator();
  const event = validateEvent(input);
  const { id, at, type } = event;
  if (type === 'attempt') return createAttemptEntry(id as string, at as number, event.result);
  const subjectId = event.priestId ?? event.targetId ?? event.creatureId;
  const value = event.cornered ?? event.passed ?? event.position;
  return { id, at, type, subjectId, value } as EventEntry | NewEncounterEntry;
}

function createAttemptEntry(id: string, at: number, input: unknown): LogEntry {
  validateResult ??= createResultValidator(RESULT_ADAPTERS, 'event.result');
  const { adapter, result } = validateResult(input);
  const { actor: actorKey, readResult } = adapter.encounterAdapter;
  const { actor, action, retryAfter = null, specsByTarget } = readResult(result);
  const subjectId = actor.id;
  if (!subjectId) {
    const message = formatMismatch(subjectId, `a string; set the ${actorKey}'s id in the attempt`);
    throw createTurningError(`event.result.${actorKey}.id`, message);
  }
  if (result.outcome === 'refused') return { id, at, type: 'refused', subjectId };

  const { check, targets } = result as typeof result & CommonResult;
  // Targets with the same condition share an assignment.
  const byKey = new Map<string, ConditionAssignment & { targetIds: string[] }>();
  targets.forEach((target, index) => {
    for (const spec of specsByTarget[index] as ConditionSpec[]) {
      const key = JSON.stringify(spec);
      if (!byKey.has(key)) byKey.set(key, { ...spec, targetIds: [] });
      byKey.get(key)?.targetIds.push(target.id);
    }
  });
  const [hash] = computeHash([check?.roll, targets.map((target) => [target.id, target.status])]);
  const checksum = 1 + (hash % 999_999);
  return {
    id,
    at,
    type: 'attempt',
    subjectId,
    action,
    assignments: [...byKey.values()],
    checksum,
    retryAfter,
  };
}

/** A 64-bit hash of `json`, as two unsigned integers. Stored encounters depend on its values. */
export function computeHash(json: unknown): [number, number] {
  const { int32 } = tychei(JSON.stringify(json), { state: true });
  return [int32() >>> 0, int32() >>> 0];
}
