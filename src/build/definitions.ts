// Constructors for JSON Schema fragments, and the `$defs` table that they fill.
import { type DefinitionInfo, findEnumDefinition } from './type-reflection.js';

export type JsonSchema = Record<string, unknown>;

export const definitions: Record<string, JsonSchema> = {};

export function createReference(name: string): JsonSchema {
  return { $ref: `#/$defs/${name}` };
}

/**
 * Adds the schema to `$defs` once and returns a reference, so that a code generator emits one type for it.
 * Without `info`, returns the schema itself.
 */
export function defineSchema(info: DefinitionInfo | undefined, createSchema: () => JsonSchema): JsonSchema {
  if (!info) return createSchema();
  definitions[info.name] ??= { title: info.name, description: info.description, ...createSchema() };
  return createReference(info.name);
}

export function createUnion(members: JsonSchema[]): JsonSchema {
  const flattened = members.flatMap((member) =>
    Object.keys(member).join() === 'anyOf' ? (member.anyOf as JsonSchema[]) : [member],
  );
  return flattened.length === 1 ? (flattened[0] as JsonSchema) : { anyOf: flattened };
}

/** Wraps a `$ref` in `anyOf`, because code generators duplicate a type whose `$ref` has sibling keys. */
export function annotateSchema(schema: JsonSchema, annotations: JsonSchema): JsonSchema {
  return { ...annotations, ...(schema.$ref ? { anyOf: [schema] } : schema) };
}

export function createEnum(literals: readonly string[]): JsonSchema {
  return defineSchema(findEnumDefinition(literals), () => ({ type: 'string', enum: literals }));
}

export function createObject(
  properties: Record<string, JsonSchema>,
  requiredKeys: string[],
  { isStrict } = { isStrict: true },
): JsonSchema {
  return {
    type: 'object',
    properties,
    required: requiredKeys.length > 0 ? requiredKeys : undefined,
    additionalProperties: isStrict ? false : undefined,
  };
}
