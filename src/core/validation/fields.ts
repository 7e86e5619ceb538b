import { createTurningError, formatMismatch } from '../errors.js';

/** Returns the parsed value, or `undefined` if `input` is invalid. */
export type ValueParser<T> = (input: unknown) => T | undefined;

/** A scalar type. It does not use zod, so that a bundle of `requiredRoll` stays small. */
export interface Field<T> {
  parse: ValueParser<T>;
  /** Completes "expected ..." in an error. */
  expected: string;
  /** A hint on why `input` is invalid, where `expected` does not show it. */
  getHint?: (input: unknown) => string | undefined;
  /** The canonical form, as JSON Schema. */
  json: Record<string, unknown>;
  /** Accepted spellings besides those in `json.enum`. */
  aliases?: readonly string[];
}

export const MAX_TEXT_LENGTH = 200;
export const DECIMAL: RegExp = /^\s*[-+\u2212]?(?:\d+(?:\.\d*)?|\.\d+)\s*$/;
const MAX_CACHE_SIZE = 2000;

export function formatFieldIssue(field: Field<unknown>, input: unknown): string {
  const hint = field.getHint?.(input);
  return hint ? `${formatMismatch(input, field.expected)} (${hint})` : formatMismatch(input, field.expected);
}

export function parseField<T>(field: Field<T>, input: unknown, path: string): T {
  const value = field.parse(input);
  if (value === undefined) throw createTurningError(path, formatFieldIssue(field, input));
  return value;
}

/** Creates a parser of short strings. It is memoized, since hosts send the same spellings repeatedly. */
export function createTextParser<T>(parse: (text: string) => T | undefined): ValueParser<T> {
  const cache = new Map<string, T | undefined>();
  return (input) => {
    if (typeof input !== 'string') return undefined;
    const cached = cache.get(input);
    if (cached !== undefined || cache.has(input)) return cached;
    const text = input.trim();
    const value = text.length > MAX_TEXT_LENGTH ? undefined : parse(text);
    if (input.length <= MAX_TEXT_LENGTH) {
      if (cache.size === MAX_CACHE_SIZE) cache.clear();
      cache.set(input, value);
    }
    return value;
  };
}

/** Removes letter case and separators. */
export function normalizeKeyword(text: string): string {
  return text.toLowerCase().replace(/[\s_\u2010-\u2015-]/g, '');
}

/** Whether `text` is any spelling of a table's mark for "impossible". */
export function isDash(text: string): boolean {
  return /^(?:[-\u2010-\u2015\u2212]|impossible)$/i.test(text);
}

const parseDecimal: ValueParser<number> = createTextParser((text) =>
  DECIMAL.test(text) ? Number(text.replace('\u2212', '-')) : undefined,
);

export function createNumberField(min: number, max: number, whole = false): Field<number> {
  return {
    parse: (input) => {
      const value = typeof input === 'number' ? input : parseDecimal(input);
      if (value === undefined || !(value >= min && value <= max)) return undefined;
      // Adding zero turns -0, which does not survive JSON, into 0.
      return whole && !Number.isInteger(value) ? undefined : value + 0;
    },
    expected: `${whole ? 'an integer' : 'a number'} from ${min} to ${max}`,
    json: { type: whole ? 'integer' : 'number', minimum: min, maximum: max },
  };
}

export function createIntegerField(min: number, max: number): Field<number> {
  return createNumberField(min, max, true);
}

export function createEnumField<Word extends string>(words: readonly Word[]): Field<Word> {
  return {
    parse: createTextParser((text) =>
      words.find((word) => normalizeKeyword(word) === normalizeKeyword(text)),
    ),
    expected: `one of ${words.join(', ')}`,
    json: { type: 'string', enum: words },
  };
}

export function createStringField(min: number, max: number = MAX_TEXT_LENGTH): Field<string> {
  return {
    parse: (input) =>
      typeof input === 'string' && input.length >= min && input.length <= max ? input : undefined,
    expected: `a string of ${min} to ${max} characters`,
    json: { type: 'string', minLength: min, maxLength: max },
  };
}

export function createUnionField<A, B>(first: Field<A>, second: Field<B>, expected: string): Field<A | B> {
  return {
    parse: (input) => first.parse(input) ?? second.parse(input),
    expected,
    json: { anyOf: [first.json, second.json] },
  };
}

const parseBooleanText: ValueParser<string> = createEnumField(['true', 'false']).parse;

export const booleanField: Field<boolean> = {
  parse: (input) => {
    if (typeof input === 'boolean') return input;
    const booleanText = parseBooleanText(input);
    return booleanText === undefined ? undefined : booleanText === 'true';
  },
  expected: 'true or false',
  json: { type: 'boolean' },
};
