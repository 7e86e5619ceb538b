// Converts the library's zod schemas to JSON Schema. Names and descriptions come from the matching types.
import type ts from 'typescript';
import type * as z from 'zod/mini';
import { DECIMAL, normalizeKeyword } from '../core/validation/fields.js';
import { type Schema, type SchemaSource, schemaSources } from '../core/validation/schemas.js';
import {
  annotateSchema,
  createEnum,
  createObject,
  createReference,
  createUnion,
  defineSchema,
  type JsonSchema,
} from './definitions.js';
import {
  checker,
  findDefinition,
  getDocComment,
  listElementTypes,
  listObjectTypes,
  listProperties,
} from './type-reflection.js';

/** `canonical` suits a code generator. `lenient` also accepts every spelling that the library parses. */
export type InputMode = 'canonical' | 'lenient';

const NULL_SCHEMA = { type: 'null' };
const BLANK_STRING_SCHEMA = { type: 'string', pattern: '^\\s*$' };
/** A code generator expands a `maxItems` of at most this into a union of tuples. */
const MAX_EXPANDED_TUPLE_LENGTH = 20;

/** JSON Schema has no case-insensitive flag, so each letter becomes a character class. */
function createKeywordPattern(keywords: readonly string[]): JsonSchema {
  const separator = '[\\s_-]*';
  const alternatives = keywords.map((keyword) =>
    [...normalizeKeyword(keyword)].map((letter) => `[${letter}${letter.toUpperCase()}]`).join(separator),
  );
  return { type: 'string', pattern: `^${separator}(?:${alternatives.join('|')})${separator}$` };
}

function convertScalar(schema: JsonSchema, mode: InputMode, aliases: readonly string[] = []): JsonSchema {
  if (schema.anyOf)
    return createUnion((schema.anyOf as JsonSchema[]).map((member) => convertScalar(member, mode)));
  const keywords = schema.enum as string[] | undefined;
  if (mode === 'canonical') return keywords ? createEnum(keywords) : schema;
  if (keywords) return createUnion([schema, createKeywordPattern([...keywords, ...aliases])]);
  if (schema.type === 'boolean') return createUnion([schema, createKeywordPattern(['true', 'false'])]);
  const isNumber = schema.type === 'integer' || schema.type === 'number';
  return isNumber ? createUnion([schema, { type: 'string', pattern: DECIMAL.source }]) : schema;
}

function convertSchemaSource(source: SchemaSource, types: readonly ts.Type[], mode: InputMode): JsonSchema {
  if ('field' in source) return convertScalar(source.field.json, mode, source.field.aliases);
  if ('record' in source) return convertInputSchema(source.record, types, mode);
  if ('item' in source) {
    const items = convertInputSchema(source.item, listElementTypes(types), mode);
    const hasMaxItems = source.max > MAX_EXPANDED_TUPLE_LENGTH && source.max < Infinity;
    return { type: 'array', items, maxItems: hasMaxItems ? source.max : undefined };
  }
  if ('entry' in source) {
    const valueTypes = listObjectTypes(types).flatMap((type) => type.getStringIndexType() ?? []);
    return { type: 'object', additionalProperties: convertInputSchema(source.entry, valueTypes, mode) };
  }
  const emptySchemas = mode === 'canonical' ? [NULL_SCHEMA] : [NULL_SCHEMA, BLANK_STRING_SCHEMA];
  return {
    ...createUnion([convertInputSchema(source.optional, types, mode), ...emptySchemas]),
    default: source.fallback ?? undefined,
  };
}

export function convertObjectSchema(
  { shape, def }: z.ZodMiniObject,
  types: readonly ts.Type[],
  mode: InputMode,
): JsonSchema {
  const fields = Object.entries(shape as Record<string, Schema<unknown>>);
  const properties = fields.map(([key, field]) => {
    const symbols = listProperties(listObjectTypes(types), key);
    const propertyTypes = symbols.map((symbol) => checker.getTypeOfSymbol(symbol));
    const schema = convertInputSchema(field, propertyTypes, mode);
    return [key, annotateSchema(schema, { description: getDocComment(symbols) })];
  });
  const requiredKeys = fields
    .filter(
      ([, field]) =>
        !field.safeParse(undefined).success || (field.type === 'unknown' && !schemaSources.has(field)),
    )
    .map(([key]) => key);
  return createObject(Object.fromEntries(properties), requiredKeys, { isStrict: Boolean(def.catchall) });
}

/** Converts the zod `schema`, which validates the union of `types`. */
export function convertInputSchema(
  schema: Schema<unknown>,
  types: readonly ts.Type[],
  mode: InputMode,
): JsonSchema {
  const source = schemaSources.get(schema);
  if (source) return convertSchemaSource(source, types, mode);
  const convertInner = (inner: unknown): JsonSchema =>
    convertInputSchema(inner as Schema<unknown>, types, mode);
  const { def } = (schema as unknown as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case 'lazy':
      return convertInner(def.getter());
    case 'optional':
      return convertInner(def.innerType);
    case 'nullable':
      return createUnion([convertInner(def.innerType), NULL_SCHEMA]);
    case 'object': {
      const [objectType] = listObjectTypes(types);
      const definition = objectType && mode === 'canonical' ? findDefinition(objectType) : undefined;
      return defineSchema(definition, () => convertObjectSchema(schema as z.ZodMiniObject, types, mode));
    }
    // Only an event's `result` is `unknown`: its own rule set validates it.
    case 'unknown':
      return createReference('AnyResult');
    default:
      throw new Error(
        `schema: got a zod ${def.type}; expected a lazy, optional, nullable, object or unknown`,
      );
  }
}
