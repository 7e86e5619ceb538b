// Schema constructors that accept input as hosts send it.
import * as z from 'zod/mini';
import { formatMismatch, isRecord, MAX_ISSUES } from '../errors.js';
import type { Hex } from '../types.js';
import { type DeferredValue, UnparsedValue } from './deferred-issues.js';
import {
  booleanField,
  createEnumField,
  createIntegerField,
  createStringField,
  type Field,
  formatFieldIssue,
} from './fields.js';
import { createSchemaParser, type Parser, type Schema } from './validator.js';

export type { Schema };

export const MAX_TARGETS = 10_000;
export const MAX_CREATURES = 10_000;
const MAX_MODIFIERS = 100;

/** The arguments that a schema was constructed from. The build generates the JSON Schema from them. */
export type SchemaSource =
  | { field: Field<unknown> }
  | { item: Schema<unknown>; max: number }
  | { entry: Schema<unknown> }
  | { record: Schema<unknown> }
  | { optional: Schema<unknown>; fallback: unknown };
export const schemaSources: WeakMap<object, SchemaSource> = new WeakMap();

type Payload = z.core.ParsePayload<unknown>;

const anySchema = z.unknown();

function createCustomSchema<T>(source: SchemaSource | null, check: (payload: Payload) => void): Schema<T> {
  const schema = anySchema.check(check);
  return source ? registerSource(schema, source) : (schema as Schema<T>);
}

function addIssue(payload: Payload, message: string): void {
  payload.issues.push({ code: 'custom', input: payload.value, message });
}

/** Parses `input`, and adds its issues to `payload` with `key` prepended to their paths. */
function parseChild<T>(payload: Payload, parse: Parser<T>, input: unknown, key?: PropertyKey): T {
  const parsed = parse(input);
  if (parsed.success) return parsed.data;
  for (const issue of parsed.error.issues) {
    const path = key === undefined ? issue.path : [key, ...issue.path];
    payload.issues.push({ ...issue, path, input } as z.core.$ZodRawIssue);
  }
  return input as T;
}

function parsePayload(field: Field<unknown>, payload: Payload): void {
  const value = field.parse(payload.value);
  if (value === undefined) addIssue(payload, formatFieldIssue(field, payload.value));
  else payload.value = value;
}

function registerSource<T>(schema: z.ZodMiniType, source: SchemaSource): Schema<T> {
  schemaSources.set(schema, source);
  return schema as Schema<T>;
}

export function createScalarSchema<T>(field: Field<T>): Schema<T> {
  return createCustomSchema({ field }, (payload) => parsePayload(field, payload));
}

/** Lua has one value for `[]` and `{}`. lua-cjson writes it as `{}`, and dkjson as `[]`. */
function isEmptyArray(input: unknown): boolean {
  return Array.isArray(input) && input.length === 0;
}

function isEmptyObject(input: unknown): boolean {
  return !Array.isArray(input) && isRecord(input) && Object.keys(input).length === 0;
}

/** Unlike `z.array`, it stops after `MAX_ISSUES`, since collecting a million issues takes seconds. */
export function createArraySchema<T>(item: Schema<T>, max: number = Infinity): Schema<T[]> {
  const parse = createSchemaParser(item);
  return createCustomSchema({ item, max }, (payload) => {
    const input = isEmptyObject(payload.value) ? [] : payload.value;
    if (!Array.isArray(input)) return addIssue(payload, formatMismatch(input, 'an array'));
    if (input.length > max) return addIssue(payload, formatMismatch(input, `length at most ${max}`));
    const items: T[] = [];
    while (items.length < input.length && payload.issues.length < MAX_ISSUES) {
      items.push(parseChild(payload, parse, input[items.length], items.length));
    }
    payload.value = items;
  });
}

/** A record with arbitrary keys, parsed to a Map so that keys such as `__proto__` are not special. */
export function createMapSchema<T>(entry: Schema<T>, max: number): Schema<Map<string, T>> {
  const parse = createSchemaParser(entry);
  return createCustomSchema({ entry }, (payload) => {
    const input = isEmptyArray(payload.value) ? {} : payload.value;
    const keys = isRecord(input) ? Object.keys(input) : undefined;
    if (!keys || keys.length > max)
      return addIssue(payload, formatMismatch(input, `an object of up to ${max} keys`));
    payload.value = new Map(keys.map((key) => [key, parseChild(payload, parse, (input as never)[key], key)]));
  });
}

/** A union in which `selectIndex` picks the only option to try. */
export function createUnionSchema<T>(
  options: Schema<T>[],
  selectIndex: (input: unknown) => number,
): Schema<T> {
  const parsers = options.map(createSchemaParser);
  return createCustomSchema(null, (payload) => {
    payload.value = parseChild(payload, parsers[selectIndex(payload.value)] as Parser<T>, payload.value);
  });
}

export function isAbsent(input: unknown): boolean {
  return input === undefined || input === null || (typeof input === 'string' && input.trim() === '');
}

/** Parses blank text to `undefined`, and `null` too unless `keepsNull`. */
function allowBlank(schema: Schema<unknown>, keepsNull = false): Schema<unknown> {
  const source = schemaSources.get(schema);
  const field = source && 'field' in source ? source.field : undefined;
  const parse = createSchemaParser(schema);
  return createCustomSchema(null, (payload) => {
    const input = payload.value;
    if (isAbsent(input)) payload.value = keepsNull && input === null ? null : undefined;
    else if (field) parsePayload(field, payload);
    else payload.value = parseChild(payload, parse, input);
  });
}

/** A field that may be omitted, `null` or blank, and then parses to `fallback`. */
export function makeOptional<T>(schema: Schema<T>): Schema<T | null>;
export function makeOptional<T>(schema: Schema<T>, fallback: NoInfer<T>): Schema<T>;
export function makeOptional<T>(schema: Schema<T>, fallback: T | null = null): Schema<T | null> {
  return registerSource(z._default(allowBlank(schema), fallback), { optional: schema, fallback });
}

/** An optional field that accepts any value, and wraps an invalid one in `UnparsedValue`. */
export function createDeferredSchema<T>(field: Field<T>): Schema<DeferredValue<T>> {
  const parseOrDefer = (input: unknown): DeferredValue<T> =>
    isAbsent(input) ? null : (field.parse(input) ?? new UnparsedValue(field, input));
  const schema = z._default(anySchema.check(z.overwrite(parseOrDefer)), null);
  return registerSource(schema, { optional: createScalarSchema(field), fallback: null });
}

/** An optional field in which `null` means "none", and so differs from `undefined`. */
export function makeNullableOptional<T>(schema: Schema<T>): Schema<T | null | undefined> {
  return registerSource(z.optional(allowBlank(schema, true)), {
    optional: schema,
    fallback: null,
  });
}

/** For a `record` whose keys are all optional. Rejects a Promise or a Map, and accepts dkjson's `[]` for `{}`. */
export function requirePlainObject<T>(record: Schema<T>): Schema<T> {
  const parse = createSchemaParser(record);
  return createCustomSchema({ record }, (payload) => {
    const input = isEmptyArray(payload.value) ? {} : payload.value;
    if (isRecord(input)) payload.value = parseChild(payload, parse, input);
    else addIssue(payload, formatMismatch(input, 'an object'));
  });
}

export function createIntegerSchema(min: number, max: number): Schema<number> {
  return createScalarSchema(createIntegerField(min, max));
}

export function createEnumSchema<const Word extends string>(words: readonly Word[]): Schema<Word> {
  return createScalarSchema(createEnumField(words));
}

/** A record with fixed `keys`. `getValueSchema` must return an optional schema. */
export function createKeyedSchema<Key extends string, T>(
  keys: readonly Key[],
  getValueSchema: (key: Key) => Schema<T>,
): Schema<Record<Key, T>> {
  const shape = Object.fromEntries(keys.map((key) => [key, getValueSchema(key)]));
  return requirePlainObject(z.strictObject(shape)) as Schema<Record<Key, T>>;
}

export const booleanSchema: Schema<boolean> = createScalarSchema(booleanField);
const idField = createStringField(1);
// With `prefault`, zod knows that the output has the key, and compiles each target to one object literal.
export const idSchema: Schema<string> = registerSource(
  z.prefault(createScalarSchema(idField), undefined as never),
  { field: idField },
);
export const nameSchema: Schema<string> = createScalarSchema(createStringField(0));
export const modifierValueSchema: Schema<number> = createIntegerSchema(-1000, 1000);
export const integerSchema: Schema<number> = createIntegerSchema(-1e9, 1e9);
export const countSchema: Schema<number> = createIntegerSchema(0, 1e9);
export const roundLengthSchema: Schema<number> = createIntegerSchema(1, 600);
export const hexSchema: Schema<Hex> = z.strictObject({ q: integerSchema, r: integerSchema });

export const labelledModifiersSchema: Schema<readonly { label: string; value: number }[]> = makeOptional(
  createArraySchema(z.strictObject({ label: nameSchema, value: modifierValueSchema }), MAX_MODIFIERS),
  [],
);

/** Accepts any value, which the caller validates separately against `schema`. */
export function createPassthroughSchema(schema: Schema<unknown>): Schema<unknown> {
  return registerSource(makeOptional(anySchema), { optional: schema, fallback: null });
}
