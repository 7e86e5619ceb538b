// Builds the JSON Schema of a unified attempt from the fields that each system reads.
import * as z from 'zod/mini';
import type { System, UnifiedMapping } from '../core/system.js';
import { createEnumField } from '../core/validation/fields.js';
import { createScalarSchema, MAX_TARGETS, makeOptional } from '../core/validation/schemas.js';
import { timeField } from '../encounter/state.js';
import { SYSTEMS } from '../systems/registry.js';
import {
  annotateSchema,
  createObject,
  createReference,
  createUnion,
  defineSchema,
  type JsonSchema,
} from './definitions.js';
import { convertObjectSchema, type InputMode } from './input-schema.js';
import { findDefinition, getDocComment, getNamedType, listProperties } from './type-reflection.js';

type Part = keyof UnifiedMapping['shapes'];
type Properties = Record<string, JsonSchema>;

const TYPE_NAMES = { attempt: 'UnifiedAttempt', priest: 'UnifiedPriest', target: 'UnifiedTarget' } as const;

function createSharedShape(systems: readonly System[]): z.core.$ZodShape {
  const ruleSets = systems.flatMap((system) => system.ruleSets);
  const aliases = ruleSets.flatMap((ruleSet) => ruleSet.aliases ?? []);
  return {
    ruleSet: createScalarSchema({ ...createEnumField(ruleSets.map(({ id }) => id)), aliases }),
    at: makeOptional(createScalarSchema(timeField)),
  };
}

/**
 * The schema of one `part` under any of `systems`. The first system that reads a key supplies its schema,
 * unless `overrides` does. A key is required if every one of `systems` requires it.
 */
function convertPart(
  part: Part,
  systems: readonly System[],
  mode: InputMode,
  overrides: Properties = {},
): JsonSchema {
  const type = getNamedType(TYPE_NAMES[part]);
  const converted = systems.map(({ unified: { shapes } }) => {
    const shape = { ...(part === 'attempt' && createSharedShape(systems)), ...shapes[part] };
    const fields = Object.entries(shape).filter(([key]) => !(key in overrides));
    return convertObjectSchema(z.object(Object.fromEntries(fields)), [type], mode);
  }) as { properties: Properties; required?: string[] }[];
  const keys = type.getProperties().map(({ name }) => name);
  const properties = keys.map((key) => {
    const override = overrides[key];
    const description = getDocComment(listProperties([type], key));
    // A key that none of `systems` reads accepts any value.
    const schema = override ?? converted.find(({ properties }) => key in properties)?.properties[key] ?? {};
    // Defaults differ between rule sets, so a validator must not fill them in.
    return [key, { ...annotateSchema(schema, { description }), default: undefined }];
  });
  const requiredKeys = keys.filter(
    (key) =>
      key === 'priest' || key === 'targets' || converted.every(({ required }) => required?.includes(key)),
  );
  return createObject(Object.fromEntries(properties), requiredKeys);
}

function createNestedProperties(convertNested: (part: Part) => JsonSchema): Properties {
  return {
    priest: convertNested('priest'),
    targets: { type: 'array', items: convertNested('target'), maxItems: MAX_TARGETS },
  };
}

/** Defines one `UnifiedAttempt` with the fields of every rule set, for code generators. */
export function defineUnifiedAttempt(): JsonSchema {
  const createNullable = (...names: string[]): JsonSchema =>
    createUnion([...names.map(createReference), { type: 'null' }]);
  const definePart = (part: Part, overrides?: Properties): JsonSchema =>
    defineSchema(findDefinition(getNamedType(TYPE_NAMES[part])), () =>
      convertPart(part, SYSTEMS, 'canonical', overrides),
    );
  return definePart('attempt', {
    ...createNestedProperties(definePart),
    rules: createNullable('HouseRules', 'EditionRules'),
    encounter: createNullable('Encounter'),
  });
}

/** One lenient schema per system, which validates only the fields that the system reads. */
export function convertLenientUnifiedAttempts(): JsonSchema[] {
  return SYSTEMS.map((system) =>
    convertPart(
      'attempt',
      [system],
      'lenient',
      createNestedProperties((part) => convertPart(part, [system], 'lenient')),
    ),
  );
}
