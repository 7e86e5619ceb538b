import { EFFECTS, type Effect } from '../../core/constants.js';
import {
  createEnumField,
  createIntegerField,
  createUnionField,
  type Field,
} from '../../core/validation/fields.js';
import { CLASS_NUMERALS } from './rules/constants.js';

export const effectField: Field<Effect> = createEnumField(EFFECTS);

const numeral = createEnumField(CLASS_NUMERALS);
export const classField: Field<number> = createUnionField(
  createIntegerField(1, CLASS_NUMERALS.length),
  {
    ...numeral,
    parse: (input) => {
      const found = numeral.parse(input);
      return found && CLASS_NUMERALS.indexOf(found) + 1;
    },
  },
  'a class from I to X, or from 1 to 10',
);
