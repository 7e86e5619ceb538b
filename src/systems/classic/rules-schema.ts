import * as z from 'zod/mini';
import { MAX_LEVEL } from '../../core/constants.js';
import type { DiceFormula } from '../../core/dice/distribution.js';
import { wholeDiceField } from '../../core/stat-block/hit-dice.js';
import { turnedAsField } from '../../core/stat-block/turned-as.js';
import {
  createEnumField,
  createIntegerField,
  createTextParser,
  createUnionField,
  type Field,
  isDash,
  normalizeKeyword,
} from '../../core/validation/fields.js';
import { assertSchemaKeys } from '../../core/validation/schema-keys.js';
import {
  booleanSchema,
  countSchema,
  createArraySchema,
  createEnumSchema,
  createIntegerSchema,
  createMapSchema,
  createScalarSchema,
  idSchema,
  MAX_CREATURES,
  makeNullableOptional,
  makeOptional,
  nameSchema,
  requirePlainObject,
  roundLengthSchema,
} from '../../core/validation/schemas.js';
import {
  EDITION_IDS,
  type EditionId,
  FATES,
  FLIGHT_UNITS,
  ORDERS,
  POOL_UNITS,
  RETRY_RULES,
} from './rules/constants.js';
import { DASH } from './rules/plan.js';
import type { EditionRules } from './types.js';

export const EDITION_ALIASES: ReadonlyMap<string, EditionId> = new Map([
  ['2e', 'adnd2e'],
  ['1e', 'adnd1e'],
  ['ose', 'bx'],
  ['b/x', 'bx'],
  ['bfrpg', 'basic-fantasy'],
]);
const editionId = createEnumField(EDITION_IDS);

export const editionField: Field<EditionId> = {
  ...editionId,
  parse: createTextParser((text) => editionId.parse(text) ?? EDITION_ALIASES.get(normalizeKeyword(text))),
  aliases: [...EDITION_ALIASES.keys()],
};

export function parseDice(text: string | number): DiceFormula | undefined {
  if (typeof text === 'number') return { count: 0, sides: 1, plus: text };
  const [, count, sides, plus = 0] = /^(\d*) ?d ?(\d+)(?: ?\+ ?(\d+))?$/i.exec(text) ?? [];
  return sides ? { count: Number(count || 1), sides: Number(sides), plus: Number(plus) } : undefined;
}

/** `highestRoll` bounds the cost of computing exact odds. */
export function createDiceField(highestRoll: number): Field<string> {
  return {
    parse: createTextParser((text) => {
      const dice = parseDice(text);
      return dice &&
        dice.count >= 1 &&
        dice.sides >= 2 &&
        dice.count * dice.sides <= highestRoll &&
        dice.plus <= 100
        ? text
        : undefined;
    }),
    expected: `dice such as "2d6" or "1d6+6", that roll at most ${highestRoll} and add at most 100`,
    json: { type: 'string', examples: ['2d6', '1d6+6'] },
  };
}

/** Dice, or a constant that rolls nothing. */
export const amountField: Field<string | number> = createUnionField(
  createDiceField(100),
  createIntegerField(1, 100),
  'dice such as "2d6" or "1d6+6" that roll at most 100 and add at most 100, or an integer from 1 to 100',
);

const markField: Field<string> = {
  parse: createTextParser((text) => (isDash(text) ? DASH : text || undefined)),
  expected: 'a mark',
  json: { type: 'string', examples: ['T', DASH] },
};
export const cellField: Field<number | string> = createUnionField(
  createIntegerField(-100, 100),
  markField,
  'an integer from -100 to 100, "-" or a mark',
);

const MAX_ROWS = 100;
const MAX_MARKS = 100;

const dice = createScalarSchema(createDiceField(100));
const amount = createScalarSchema(amountField);
const level = createIntegerSchema(1, MAX_LEVEL);
const levelOffset = createIntegerSchema(-MAX_LEVEL, MAX_LEVEL);
const hours = makeOptional(createIntegerSchema(1, 100_000));

const row = z.strictObject({
  name: idSchema,
  cells: createArraySchema(createScalarSchema(cellField), MAX_LEVEL),
  hitDice: makeOptional(createIntegerSchema(0, MAX_LEVEL)),
  starred: makeOptional(booleanSchema, false),
  paladinLevel: makeOptional(level),
  fiendHitDice: makeOptional(level),
  limited: makeOptional(booleanSchema, false),
});
const mark = z.strictObject({
  fate: createEnumSchema(FATES),
  pool: makeOptional(amount),
  extra: makeOptional(booleanSchema, false),
});
const control = z.strictObject({
  hours,
  hoursLessNeeded: booleanSchema,
  subjectHours: hours,
  levelAgainstPaladins: levelOffset,
  paladinsLimited: booleanSchema,
});
const creature = z.strictObject({
  name: idSchema,
  hitDice: makeOptional(createScalarSchema(wholeDiceField)),
  turnedAs: makeOptional(createScalarSchema(turnedAsField)),
  resistance: makeOptional(createIntegerSchema(-100, 100)),
  sortLast: makeOptional(booleanSchema),
});

export const rulesSchema = assertSchemaKeys<EditionRules>()(
  z.lazy(() =>
    requirePlainObject(
      z.strictObject({
        name: makeOptional(nameSchema),
        check: makeOptional(dice),
        levels: makeOptional(createArraySchema(level, MAX_LEVEL)),
        rows: makeOptional(createArraySchema(row, MAX_ROWS)),
        maxHitDice: makeNullableOptional(level),
        marks: makeOptional(createMapSchema(mark, MAX_MARKS)),
        pool: makeOptional(amount),
        poolUnit: makeOptional(createEnumSchema(POOL_UNITS)),
        order: makeOptional(createEnumSchema(ORDERS)),
        limit: makeNullableOptional(amount),
        extra: makeNullableOptional(amount),
        damagePerLevel: makeNullableOptional(createScalarSchema(createDiceField(40))),
        flight: makeNullableOptional(z.strictObject({ dice: amount, unit: createEnumSchema(FLIGHT_UNITS) })),
        secondsPerRound: makeOptional(roundLengthSchema),
        retry: makeOptional(createEnumSchema(RETRY_RULES)),
        retryWaitSeconds: makeNullableOptional(countSchema),
        paladinLevelOffset: makeOptional(levelOffset),
        control: makeNullableOptional(control),
        creatures: makeOptional(createArraySchema(creature, MAX_CREATURES)),
      }),
    ),
  ),
);

export type ValidatedRules = z.output<typeof rulesSchema>;
