import type * as z from 'zod/mini';
import { EFFECTS, KINDS, MAX_LEVEL, POWERS } from '../constants.js';
import { alignmentField } from '../stat-block/alignment.js';
import { hitDiceField } from '../stat-block/hit-dice.js';
import { intelligenceField } from '../stat-block/intelligence.js';
import { turnedAsField } from '../stat-block/turned-as.js';
import { createIntegerField, createNumberField } from '../validation/fields.js';
import {
  booleanSchema,
  createDeferredSchema,
  createEnumSchema,
  createIntegerSchema,
  createScalarSchema,
  idSchema,
  makeOptional,
  nameSchema,
} from '../validation/schemas.js';

const alignment = createDeferredSchema(alignmentField);
const optionalName = makeOptional(nameSchema);

export const priestShape = {
  level: createIntegerSchema(1, MAX_LEVEL),
  alignment,
  id: makeOptional(idSchema),
  name: optionalName,
  power: makeOptional(createEnumSchema(POWERS)),
  paladin: makeOptional(booleanSchema, false),
  levelAdjustment: makeOptional(createIntegerSchema(-MAX_LEVEL, MAX_LEVEL), 0),
};

export const targetShape = {
  id: idSchema,
  name: optionalName,
  creature: makeOptional(idSchema),
  hitDice: createDeferredSchema(hitDiceField),
  level: createDeferredSchema(createIntegerField(1, MAX_LEVEL)),
  turnedAs: createDeferredSchema(turnedAsField),
  resistance: createDeferredSchema(createIntegerField(-100, 100)),
  hitPoints: createDeferredSchema(createIntegerField(-1e6, 1e6)),
  distance: makeOptional(
    createScalarSchema({ ...createNumberField(0, 1e300), expected: 'a number, 0 or more' }),
  ),
  kind: makeOptional(createEnumSchema(KINDS), 'undead'),
  alignment,
  corporeal: makeOptional(booleanSchema),
  intelligence: createDeferredSchema(intelligenceField),
  detected: makeOptional(booleanSchema, true),
  protected: makeOptional(booleanSchema, false),
  currentEffect: makeOptional(createEnumSchema(EFFECTS)),
};

export type ValidatedPriest = Readonly<z.output<z.ZodMiniObject<typeof priestShape>>>;
export type ValidatedTarget = Readonly<z.output<z.ZodMiniObject<typeof targetShape>>>;

/** The unified attempt's `effect`, for a rule set that has only one. */
export const turnOnlyEffectSchema = makeOptional(createEnumSchema(['turn']));

/** Applies a unified target's `destroyed`, which the four tables and the classic rules call an effect. */
export function mapDestroyed<Target extends ValidatedTarget & { destroyed: boolean | null }>(
  target: Target,
): Target {
  return target.destroyed ? { ...target, currentEffect: 'destroy' } : target;
}
