import * as z from 'zod/mini';
import { POWERS } from '../../core/constants.js';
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
  createEnumSchema,
  createPassthroughSchema,
  createScalarSchema,
  idSchema,
  integerSchema,
  labelledModifiersSchema,
  MAX_TARGETS,
  makeOptional,
} from '../../core/validation/schemas.js';
import { REFUSALS, ROW_SOURCES, STATUSES } from './rules/constants.js';
import { cellField, editionField, rulesSchema } from './rules-schema.js';
import type { Attempt, TurningResult } from './types.js';

export const priestSchema = z.strictObject(priestShape);
export const targetSchema = z.strictObject(targetShape);

export const attemptSchema = assertSchemaKeys<Attempt>()(
  z.strictObject({
    edition: createScalarSchema(editionField),
    priest: priestSchema,
    targets: createArraySchema(targetSchema, MAX_TARGETS),
    modifiers: labelledModifiersSchema,
    alreadyTried: makeOptional(booleanSchema, false),
    rules: createPassthroughSchema(rulesSchema),
  }),
);

export type ValidatedAttempt = z.output<typeof attemptSchema>;

const poolShape = { roll: countSchema, size: countSchema, spent: countSchema };

export const resultSchema = assertSchemaKeys<
  TurningResult,
  Ignored | 'edition' | 'modifier' | 'targets.hitDice'
>()(
  z.lazy(() =>
    z.object({
      outcome: createEnumSchema(OUTCOMES),
      refusal: makeOptional(createEnumSchema(REFUSALS)),
      priest: actorSchema,
      power: createEnumSchema(POWERS),
      turningLevel: integerSchema,
      modifiers: modifiersSchema,
      check: checkSchema,
      pool: makeOptional(z.object(poolShape)),
      furtherPools: makeOptional(
        createArraySchema(z.object({ ...poolShape, targetId: idSchema }), MAX_TARGETS),
        [],
      ),
      timedWait: makeOptional(booleanSchema, false),
      limit: makeOptional(countSchema),
      extra: makeOptional(countSchema),
      retryAfter: makeOptional(countSchema),
      targets: createArraySchema(
        z.object({
          ...namedTargetShape,
          row: makeOptional(idSchema),
          rowBy: makeOptional(createEnumSchema(ROW_SOURCES)),
          cell: makeOptional(createScalarSchema(cellField)),
          needs: needsSchema,
          status: createEnumSchema(STATUSES),
          conditions: createArraySchema(conditionSchema, 1),
          damage: countSchema,
          mayBeDestroyed: makeOptional(booleanSchema, false),
        }),
        MAX_TARGETS,
      ),
    }),
  ),
);

export type ValidatedResult = z.output<typeof resultSchema>;
