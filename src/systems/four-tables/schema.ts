import * as z from 'zod/mini';
import { EFFECTS } from '../../core/constants.js';
import { priestShape, targetShape } from '../../core/participants/schema.js';
import { OUTCOMES } from '../../core/types.js';
import {
  actorSchema,
  checkSchema,
  conditionSchema,
  type Ignored,
  modifiersSchema,
  namedTargetShape,
  needsSchema,
} from '../../core/validation/result-schemas.js';
import { assertSchemaKeys } from '../../core/validation/schema-keys.js';
import {
  booleanSchema,
  countSchema,
  createArraySchema,
  createDeferredSchema,
  createEnumSchema,
  createIntegerSchema,
  createPassthroughSchema,
  createScalarSchema,
  integerSchema,
  labelledModifiersSchema,
  MAX_TARGETS,
  makeOptional,
} from '../../core/validation/schemas.js';
import { classField, effectField } from './fields.js';
import {
  CLASS_NUMERALS,
  HOLY_SYMBOLS,
  LIGHTS,
  REFUSALS,
  STATUSES,
  WRENCH_DIRECTIONS,
} from './rules/constants.js';
import { houseRulesSchema } from './rules-schema.js';
import type { Attempt, TurningResult } from './types.js';

const MAX_PREVIOUS = 1000;
const effectSchema = createScalarSchema(effectField);

export const priestSchema = z.strictObject({
  ...priestShape,
  charisma: makeOptional(createIntegerSchema(1, 25)),
  holySymbol: makeOptional(createEnumSchema(HOLY_SYMBOLS)),
  blessed: makeOptional(booleanSchema, false),
  cursed: makeOptional(booleanSchema, false),
});
export const targetSchema = z.strictObject({ ...targetShape, class: createDeferredSchema(classField) });

const attemptShape = {
  priest: priestSchema,
  targets: createArraySchema(targetSchema, MAX_TARGETS),
  light: makeOptional(createEnumSchema(LIGHTS), 'normal'),
  wrenchTo: makeOptional(createEnumSchema(WRENCH_DIRECTIONS), 'away'),
  modifiers: labelledModifiersSchema,
  previous: makeOptional(
    createArraySchema(z.strictObject({ effect: effectSchema, succeeded: booleanSchema }), MAX_PREVIOUS),
    [],
  ),
  rules: createPassthroughSchema(houseRulesSchema),
};

export const attemptSchema = assertSchemaKeys<Attempt>()(
  z.strictObject({ effect: effectSchema, ...attemptShape }),
);
export const attemptWithoutEffectSchema = z.strictObject({
  effect: makeOptional(effectSchema),
  ...attemptShape,
});

export type ValidatedAttempt = Omit<z.output<typeof attemptSchema>, 'effect'>;
export type ValidatedTarget = z.output<typeof targetSchema>;

const effect = createEnumSchema(EFFECTS);

export const resultSchema = assertSchemaKeys<TurningResult, Ignored | 'table' | 'row'>()(
  z.lazy(() =>
    z.object({
      outcome: createEnumSchema(OUTCOMES),
      refusal: makeOptional(createEnumSchema(REFUSALS)),
      priest: actorSchema,
      effect,
      frownedUpon: booleanSchema,
      turningLevel: integerSchema,
      modifier: integerSchema,
      modifiers: modifiersSchema,
      check: checkSchema,
      pool: makeOptional(z.object({ roll: countSchema, levels: countSchema, spent: countSchema })),
      targets: createArraySchema(
        z.object({
          ...namedTargetShape,
          class: makeOptional(createIntegerSchema(1, CLASS_NUMERALS.length)),
          level: makeOptional(countSchema),
          needs: needsSchema,
          status: createEnumSchema(STATUSES),
          conditions: createArraySchema(conditionSchema, 2),
          useInstead: makeOptional(effect),
        }),
        MAX_TARGETS,
      ),
    }),
  ),
);

export type ValidatedResult = z.output<typeof resultSchema>;
