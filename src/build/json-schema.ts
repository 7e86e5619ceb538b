// Assembles schema.json. Only the build imports this module.
import { describeOptionsSchema } from '../chat/describe.js';
import { knownRollSchema } from '../core/dice/known-rolls.js';
import type { Method } from '../core/system.js';
import type { Schema } from '../core/validation/schemas.js';
import { EVENT_SCHEMAS } from '../encounter/events.js';
import { toPascalCase } from '../rpc/attempt-methods.js';
import { METHODS } from '../rpc/methods.js';
import { SYSTEMS } from '../systems/registry.js';
import {
  annotateSchema,
  createObject,
  createReference,
  createUnion,
  defineSchema,
  definitions,
  type JsonSchema,
} from './definitions.js';
import { convertInputSchema, convertObjectSchema } from './input-schema.js';
import { convertOutputTypes } from './output-schema.js';
import { findDefinition, getNamedType } from './type-reflection.js';
import { convertLenientUnifiedAttempts, defineUnifiedAttempt } from './unified-schema.js';

const PRIMITIVE_TYPES = ['string', 'number', 'integer', 'null'];

function defineInput(typeName: string, schema: Schema<unknown>): JsonSchema {
  return convertInputSchema(schema, [getNamedType(typeName)], 'canonical');
}

/** Converts a type in the notation of `Method`, such as `AdndOdds[]` or `string | null`. */
function convertTypeExpression(expression: string): JsonSchema {
  if (expression.includes('|')) return createUnion(expression.split(' | ').map(convertTypeExpression));
  if (expression.endsWith('[]'))
    return { type: 'array', items: convertTypeExpression(expression.slice(0, -2)) };
  if (PRIMITIVE_TYPES.includes(expression)) return { type: expression };
  return definitions[expression]
    ? createReference(expression)
    : convertOutputTypes([getNamedType(expression)]);
}

/** Converts type expressions by key to an object schema. A key that ends in `?` is optional. */
function convertFields(fields: Method['params']): JsonSchema {
  const properties = Object.entries(fields).map(([key, expression]) => [
    key.replace('?', ''),
    convertTypeExpression(expression),
  ]);
  const requiredKeys = Object.keys(fields).filter((key) => !key.endsWith('?'));
  return createObject(Object.fromEntries(properties), requiredKeys);
}

function defineSystems(): void {
  const attempts = SYSTEMS.map(({ name, inputs }) =>
    defineInput(`${toPascalCase(name)}Attempt`, inputs.attempt),
  );
  const otherAttempts = SYSTEMS.flatMap(({ otherInputs = {} }) =>
    Object.entries(otherInputs).map(([name, schema]) => defineInput(name, schema)),
  );
  defineSchema({ name: 'AnyAttempt', description: "An attempt in any rule set's own form." }, () =>
    createUnion([...attempts, ...otherAttempts]),
  );
  for (const suffix of ['Result', 'Preview', 'Odds']) {
    const members = SYSTEMS.map(({ name }) => convertTypeExpression(toPascalCase(name) + suffix));
    defineSchema(findDefinition(getNamedType(`Any${suffix}`)), () => createUnion(members));
  }
}

function defineEvents(): void {
  const eventType = getNamedType('EncounterEvent');
  const events = Object.entries(EVENT_SCHEMAS).map(([type, schema]) =>
    defineSchema(
      { name: `${toPascalCase(type)}Event`, description: `An event of the type \`${type}\`.` },
      () => convertObjectSchema(schema, [eventType], 'canonical'),
    ),
  );
  defineSchema(findDefinition(eventType), () => createUnion(events));
}

function defineMethod(methodName: string, method: Method): JsonSchema {
  const prefix = toPascalCase(methodName);
  const params = defineSchema(
    { name: `${prefix}Params`, description: `The parameters of \`${methodName}\`, by name.` },
    () => convertFields(method.params),
  );
  const result = defineSchema(
    { name: `${prefix}Answer`, description: `The result of \`${methodName}\`.` },
    () =>
      typeof method.result === 'string'
        ? annotateSchema(convertTypeExpression(method.result), {})
        : convertFields(method.result),
  );
  return defineSchema({ name: `${prefix}Method`, description: method.description }, () =>
    createObject({ params, answer: result }, ['params', 'answer']),
  );
}

export function createJsonSchema(): JsonSchema {
  defineSystems();
  defineUnifiedAttempt();
  defineEvents();
  defineInput('DescribeOptions', describeOptionsSchema);
  const knownRoll = defineInput('KnownRoll', knownRollSchema);
  defineSchema({ name: 'Rolls', description: 'The rolls so far.' }, () => ({
    type: 'array',
    items: knownRoll,
  }));
  const methods = Object.fromEntries(
    [...METHODS].map(([name, method]) => [name, defineMethod(name, method)]),
  );
  const rpcMethods = defineSchema({ name: 'RpcMethods', description: 'Each JSON-RPC method, by name.' }, () =>
    createObject(methods, []),
  );
  const lenientAttempts = SYSTEMS.map(({ name, inputs }) =>
    convertInputSchema(inputs.attempt, [getNamedType(`${toPascalCase(name)}Attempt`)], 'lenient'),
  );
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: 'TurnUndead',
    description:
      "The root validates a rule set's own attempt or a unified one, in any accepted spelling. A code generator reaches every other type through `methods`.",
    type: 'object',
    properties: { methods: rpcMethods },
    if: { required: ['methods'] },
    else: createUnion([...lenientAttempts, ...convertLenientUnifiedAttempts()]),
    $defs: definitions,
  };
}
