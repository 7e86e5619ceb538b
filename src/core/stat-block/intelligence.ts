import { createIntegerField, createTextParser, type Field, normalizeKeyword } from '../validation/fields.js';
import { splitNotes } from './notes.js';

type Range = readonly [low: number, high: number];

const RATINGS: readonly [RegExp, Range][] = [
  [/^(?:non|none|not|nil|mindless|(?:non\/?)?notratable)$/, [0, 0]],
  [/^animal$/, [1, 1]],
  [/^semi$/, [2, 4]],
  [/^low$/, [5, 7]],
  [/^(?:average|avg\.?)$/, [8, 10]],
  [/^very$/, [11, 12]],
  [/^high(?:ly)?$/, [13, 14]],
  [/^except(?:\.|ional|ionally)$/, [15, 16]],
  [/^genius$/, [17, 18]],
  [/^supra(?:genius)?$/, [19, 20]],
  [/^godlike$/, [21, 21]],
];

const NUMERIC_RANGE = /^(\d+)(?:\.0+| ?(?:[-:]|to) ?(\d+))?\+?$/;
const score = createIntegerField(0, 100);

function parseNumericRange(text: string): Range | undefined {
  const [, low, high = low] = NUMERIC_RANGE.exec(text) ?? [];
  return low && Number(low) <= Number(high) ? [Number(low), Number(high)] : undefined;
}

function parseRating(text: string): Range | undefined {
  const name = normalizeKeyword(text).replace(/(?:level)?intelligen(?:t|ce)/, '');
  return RATINGS.find(([pattern]) => pattern.test(name))?.[1];
}

/** One rating, or a range from one to another. */
function parseRatingRange(text: string): Range | undefined {
  const [, from = '', to = ''] = /^(.+?) (?:up )?to (.+)$/.exec(text) ?? /^(.+?)-(.+)$/.exec(text) ?? [];
  const ends = [...(parseRating(from) ?? []), ...(parseRating(to) ?? [])];
  return parseRating(text) ?? (ends.length === 4 ? [Math.min(...ends), Math.max(...ends)] : undefined);
}

function parseRange(text: string): Range | undefined {
  const { stat, notes } = splitNotes(text);
  const [, words = '', digits = ''] = /^(\D*)(.*)$/.exec(stat) ?? [];
  if (!words) return parseNumericRange(digits);
  const rated = parseRatingRange(words.trim().replace(/[:+]$/, ''));
  const [numericNote, ...more] = [digits, ...notes].filter((note) => /\d/.test(note));
  if (!rated || more.length > 0) return undefined;
  if (numericNote) return parseNumericRange(numericNote);
  // "High+" has no upper bound, and "Average (low)" names two ratings.
  const isAmbiguous = words.endsWith('+') || notes.some((note) => note.split(' ').some(parseRating));
  return isAmbiguous ? undefined : rated;
}

const parseText = createTextParser((text): number | undefined => {
  const range = parseRange(text);
  return range && score.parse(Math.floor((range[0] + range[1]) / 2));
});

/**
 * Parses Intelligence from a stat block.
 *
 * @param text - A score, a range or a rating, such as `Low (5-7)`.
 * @returns The score or the range's midpoint, or `undefined` if `text` is unparsable or ambiguous.
 */
export function parseIntelligence(text: string | number): number | undefined {
  return typeof text === 'number' ? score.parse(text) : parseText(text);
}

export const intelligenceField: Field<number> = {
  parse: parseIntelligence as Field<number>['parse'],
  expected: 'a score from 0 to 100, a range such as "8-10", or one rating such as "Low"',
  getHint: (input) => (typeof input === 'string' ? 'this is unparsable or ambiguous' : undefined),
  json: { type: ['integer', 'string'], minimum: 0, maximum: 100, examples: [9, 'Low (5-7)'] },
};
