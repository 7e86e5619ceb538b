import { ALIGNMENTS, type Alignment } from '../constants.js';
import { createTextParser, type Field, normalizeKeyword } from '../validation/fields.js';
import { splitNotes } from './notes.js';

const SPELLINGS: ReadonlyMap<string, Alignment> = new Map<string, Alignment>([
  ...ALIGNMENTS.map((full) => [normalizeKeyword(full), full] as const),
  ...ALIGNMENTS.map((full) => [full.replace(/\B\w| /g, ''), full] as const),
  ...['trueneutral', 'neutralneutral', 'tn', 'nn'].map((b) => [b, 'neutral'] as const),
  ['good', 'neutral good'],
  ['evil', 'neutral evil'],
]);

const CHOICE = /\b(?:any|lawful|neutral|chaotic)\b|[|/]/i;

const parseText = createTextParser((text): Alignment | undefined => {
  const { stat, notes } = splitNotes(text);
  // A tendency in brackets is ignored, but "(50%)" and "(or evil)" make the alignment ambiguous.
  if (notes.some((note) => /%|^or /.test(note))) return undefined;
  return SPELLINGS.get(normalizeKeyword(stat).replace(/^always|\./g, ''));
});

/**
 * Parses an alignment from a stat block.
 *
 * @param text - For example `CE` or `Always lawful evil`.
 * @returns One of the nine alignments, or `undefined` if `text` is unparsable or ambiguous.
 */
export function parseAlignment(text: string): Alignment | undefined {
  return parseText(text);
}

export const alignmentField: Field<Alignment> = {
  parse: parseText,
  expected: 'one of the nine alignments, such as "lawful good", "CE" or "neutral"',
  getHint: (input) => {
    if (typeof input !== 'string') return undefined;
    const threeWay = /^\s*(?:(l|law|lawful)|c|chaos|chaotic)\s*$/i.exec(input);
    if (!threeWay) return CHOICE.test(input) ? 'this is ambiguous: choose one' : undefined;
    const side = threeWay[1] ? 'lawful' : 'chaotic';
    return `this is ambiguous: give "${side} good", "${side} neutral" or "${side} evil"`;
  },
  json: { type: 'string', examples: ALIGNMENTS },
};
