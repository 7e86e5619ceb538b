// Schemas for the parts of a stored or deserialized result.
// Unknown keys are ignored, since hosts and later releases may add their own.
// A field that may be `null` may also be missing, since dkjson drops nulls.

import * as z from 'zod/mini';
import { CONDITION_NAMES, ENDINGS } from '../conditions.js';
import { EFFECTS } from '../constants.js';
import { TIME_UNITS } from '../time.js';
import type { Actor, Outcome, TurningSummary } from '../types.js';
import { createEnumField, createIntegerField, createUnionField } from './fields.js';
import {
  booleanSchema,
  countSchema,
  createArraySchema,
  createEnumSchema,
  createScalarSchema,
  idSchema,
  integerSchema,
  makeOptional,
  nameSchema,
  requirePlainObject,
} from './schemas.js';

export const actorSchema = z.object({ id: makeOptional(idSchema), name: makeOptional(nameSchema) });
export const modifiersSchema = createArraySchema(
  z.object({ source: idSchema, label: nameSchema, value: integerSchema }),
  1000,
);
export const checkSchema = makeOptional(z.object({ roll: countSchema, total: integerSchema }));
export const durationSchema = z.object({
  amount: countSchema,
  unit: createEnumSchema(TIME_UNITS),
  seconds: countSchema,
});
export const namedTargetShape = {
  id: idSchema,
  name: makeOptional(nameSchema),
  creature: makeOptional(idSchema),
  detected: booleanSchema,
  currentEffect: makeOptional(createEnumSchema(EFFECTS)),
};

export const needsSchema = createScalarSchema(
  createUnionField(
    createIntegerField(-1e4, 1e4),
    createEnumField(['automatic', 'impossible'] as const),
    'an integer, "automatic" or "impossible"',
  ),
);

export const conditionSchema = z.object({
  condition: createEnumSchema(CONDITION_NAMES),
  startsAfter: countSchema,
  until: createEnumSchema(ENDINGS),
  duration: makeOptional(durationSchema),
  facts: requirePlainObject(
    z.object({
      saveInterval: makeOptional(durationSchema),
      lingersSeconds: makeOptional(countSchema),
      obeysAbsolutely: makeOptional(booleanSchema),
    }),
  ),
});
/** Result fields that chat and encounters do not read. */
export type Ignored = 'system' | 'rolls' | `targets.conditions.facts.${string}`;
export type ValidatedCondition = z.output<typeof conditionSchema>;

interface ResultWithConditions {
  outcome: Outcome;
  priest: Actor;
  targets: { id: string; status: string; conditions: ValidatedCondition[]; damage?: number }[];
}

/** Summarizes a result of the four tables or the classic rules. */
export function summarizeConditions({ outcome, priest, targets }: ResultWithConditions): TurningSummary {
  return {
    outcome,
    priestId: priest.id,
    targets: targets.map(({ id, status, conditions, damage = 0 }) => ({
      id,
      affected: status === 'affected',
      destroyed: conditions.some(({ condition }) => condition === 'destroyed'),
      damage,
    })),
  };
}
