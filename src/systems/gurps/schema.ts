import * as z from 'zod/mini';
import { OUTCOMES } from '../../core/types.js';
import { createIntegerField } from '../../core/validation/fields.js';
import { actorSchema, type Ignored, modifiersSchema } from '../../core/validation/result-schemas.js';
import { assertSchemaKeys } from '../../core/validation/schema-keys.js';
import {
  booleanSchema,
  countSchema,
  createArraySchema,
  createDeferredSchema,
  createEnumSchema,
  createIntegerSchema,
  hexSchema,
  idSchema,
  integerSchema,
  labelledModifiersSchema,
  MAX_TARGETS,
  makeOptional,
  nameSchema,
} from '../../core/validation/schemas.js';
import { CRITICALS, KINDS, REFUSALS, STATUSES } from './rules/constants.js';
import type { Attempt, TurningResult } from './types.js';

const MAX_SCORE = 100;
const score = createDeferredSchema(createIntegerField(0, MAX_SCORE));

const creature = {
  name: makeOptional(nameSchema),
  will: score,
  iq: score,
  strongWill: createDeferredSchema(createIntegerField(-MAX_SCORE, MAX_SCORE)),
  powerInvestiture: score,
  modifiers: labelledModifiersSchema,
};

export const clericSchema = z.strictObject({
  id: makeOptional(idSchema),
  ...creature,
  position: makeOptional(hexSchema, { q: 0, r: 0 }),
  facing: makeOptional(hexSchema),
  hasSymbol: makeOptional(booleanSchema, true),
  concentrated: makeOptional(booleanSchema, true),
});

export const targetSchema = z.strictObject({
  id: idSchema,
  ...creature,
  position: makeOptional(hexSchema),
  inArc: makeOptional(booleanSchema),
  kind: makeOptional(createEnumSchema(KINDS), 'undead'),
  insubstantial: makeOptional(booleanSchema),
  destroyed: makeOptional(booleanSchema, false),
  detected: makeOptional(booleanSchema, true),
});

export const attemptSchema = assertSchemaKeys<Attempt>()(
  z.strictObject({ cleric: clericSchema, targets: createArraySchema(targetSchema, MAX_TARGETS) }),
);

export type ValidatedAttempt = z.output<typeof attemptSchema>;

const successRoll = makeOptional(
  z.object({
    roll: countSchema,
    success: booleanSchema,
    margin: integerSchema,
    critical: makeOptional(createEnumSchema(CRITICALS)),
  }),
);

export const resultSchema = assertSchemaKeys<TurningResult, Ignored>()(
  z.lazy(() =>
    z.object({
      outcome: createEnumSchema(OUTCOMES),
      refusal: makeOptional(createEnumSchema(REFUSALS)),
      cleric: actorSchema,
      faith: integerSchema,
      modifiers: modifiersSchema,
      check: successRoll,
      contest: successRoll,
      targets: createArraySchema(
        z.object({
          id: idSchema,
          name: makeOptional(nameSchema),
          // Results stored by 0.1.0 lack `detected` and `inArc`.
          detected: makeOptional(booleanSchema, true),
          inArc: makeOptional(booleanSchema, true),
          faith: makeOptional(integerSchema),
          status: createEnumSchema(STATUSES),
          check: successRoll,
          damage: countSchema,
          hours: createIntegerSchema(0, 250_000),
        }),
        MAX_TARGETS,
      ),
    }),
  ),
);

export type ValidatedResult = z.output<typeof resultSchema>;
