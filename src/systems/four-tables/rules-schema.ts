import * as z from 'zod/mini';
import { MAX_LEVEL } from '../../core/constants.js';
import { wholeDiceField } from '../../core/stat-block/hit-dice.js';
import { intelligenceField } from '../../core/stat-block/intelligence.js';
import { turnedAsField } from '../../core/stat-block/turned-as.js';
import {
  createIntegerField,
  createTextParser,
  createUnionField,
  type Field,
  isDash,
} from '../../core/validation/fields.js';
import { assertSchemaKeys } from '../../core/validation/schema-keys.js';
import {
  booleanSchema,
  createArraySchema,
  createDeferredSchema,
  createEnumSchema,
  createIntegerSchema,
  createKeyedSchema,
  createScalarSchema,
  idSchema,
  MAX_CREATURES,
  makeOptional,
  modifierValueSchema,
  requirePlainObject,
  roundLengthSchema,
} from '../../core/validation/schemas.js';
import { classField } from './fields.js';
import { SECONDS_PER_ROUND } from './rules/conditions.js';
import { CLASS_SCALES, POOL_RULES, TABLE_NAMES } from './rules/constants.js';
import { MODIFIER_SOURCES } from './rules/modifiers.js';
import type { HouseRules } from './types.js';

export const PUBLISHED_SETTINGS = {
  pool: 'per-level',
  atLeastOne: false,
  continueAfterSuccess: false,
  classScale: 'hit-dice',
  paladinLevelOffset: -2,
  secondsPerRound: SECONDS_PER_ROUND,
} as const;

const cellMark: Field<'A' | '-'> = {
  parse: createTextParser((text) => {
    if (/^a(?:utomatic)?$/i.test(text)) return 'A';
    return isDash(text) ? '-' : undefined;
  }),
  expected: '"A" or "-"',
  json: { type: 'string', examples: ['A', '-'] },
};
const cell = createScalarSchema(
  createUnionField(createIntegerField(-100, 100), cellMark, 'an integer from -100 to 100, "A" or "-"'),
);

const level = createIntegerSchema(1, MAX_LEVEL);
const table = makeOptional(
  createArraySchema(
    z.strictObject({ from: level, to: makeOptional(level), cells: createArraySchema(cell) }),
    MAX_LEVEL,
  ),
);
const tables = makeOptional(createKeyedSchema(TABLE_NAMES, () => table));
const modifier = makeOptional(
  requirePlainObject(
    z.strictObject({ value: makeOptional(modifierValueSchema), reversed: makeOptional(booleanSchema) }),
  ),
);
const creature = z.strictObject({
  name: idSchema,
  hitDice: makeOptional(createScalarSchema(wholeDiceField)),
  monsterLevel: makeOptional(createScalarSchema(classField)),
  turnedAs: makeOptional(createScalarSchema(turnedAsField)),
  intelligence: createDeferredSchema(intelligenceField),
  corporeal: makeOptional(booleanSchema),
});

export const houseRulesSchema = assertSchemaKeys<HouseRules>()(
  z.lazy(() =>
    requirePlainObject(
      z.strictObject({
        pool: makeOptional(createEnumSchema(POOL_RULES), PUBLISHED_SETTINGS.pool),
        atLeastOne: makeOptional(booleanSchema, PUBLISHED_SETTINGS.atLeastOne),
        continueAfterSuccess: makeOptional(booleanSchema, PUBLISHED_SETTINGS.continueAfterSuccess),
        classScale: makeOptional(createEnumSchema(CLASS_SCALES), PUBLISHED_SETTINGS.classScale),
        paladinLevelOffset: makeOptional(
          createIntegerSchema(-MAX_LEVEL, MAX_LEVEL),
          PUBLISHED_SETTINGS.paladinLevelOffset,
        ),
        secondsPerRound: makeOptional(roundLengthSchema, PUBLISHED_SETTINGS.secondsPerRound),
        tables,
        rows: tables,
        modifiers: makeOptional(createKeyedSchema(MODIFIER_SOURCES, () => modifier)),
        creatures: makeOptional(createArraySchema(creature, MAX_CREATURES)),
      }),
    ),
  ),
);

export type ValidatedRules = z.output<typeof houseRulesSchema>;
