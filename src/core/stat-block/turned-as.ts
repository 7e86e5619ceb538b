import { createTextParser, type Field, type ValueParser } from '../validation/fields.js';
import { type HitDice, hitDiceField } from './hit-dice.js';

/** A bestiary's note on how a creature is turned. Each rule set resolves it against its own list. */
export interface TurnedAs {
  /** The input, trimmed. */
  readonly text: string;
  /** The creature or row that `text` names, or `never`. */
  readonly name: string;
  /** The number in `type 9`, or a bare number. */
  readonly type: number | null;
  /** The figure in `as a 7 HD monster`. */
  readonly hitDice: HitDice | undefined;
}

/** A longer chain of creatures, each turned as the next, is treated as a cycle. */
export const MAX_TURNED_AS_DEPTH = 20;

const NEVER =
  /^(?:never|immune(?: to (?:turning|being turned))?|unturnable|not turnable|(?:can ?not|can['’]?t|may not) be turned)$/;
const SUBJECT_AND_VERB =
  /^(?:(?:it|they|is|are|can|may|be|(?:turn|treat|count)(?:ed|s)?:?|by (?:a )?(?:cleric|priest)s?) )*/;
const COMPARISON =
  /^(?:(?:the )?(?:same )?as (?:per |(?:if|though) (?:(?:it|they|s?he) (?:were|was|is|are) )?)?|like |(?:akin|similar|equivalent|equal) to )?(?:an? |the )?/;
const HIT_DICE = /^(?:(?:undead|monster|creature)s? (?:of|with) )?(\d[\d +*/]*)-?(?:hd|hit[ -]di(?:ce|e))$/;
const PENALTY = /[a-z][\s,;(]*[-+\u2013\u2212] ?\d|\b(?:penalty|bonus|minus|plus)\b/i;

const parseText: ValueParser<TurnedAs> = createTextParser((text) => {
  const phrase = text
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .replace(/^\((.*)\)$/, '$1')
    .replace(/["“”]|(^| )['‘](.*)['’]/g, '$1$2')
    .replace(/(?:,? for (?:the )?(?:turning purposes|purposes? of turning))?\.?$/, '');
  const name = NEVER.test(phrase)
    ? 'never'
    : phrase
        .replace(SUBJECT_AND_VERB, '')
        .replace(COMPARISON, '')
        .replace(/(?: undead)?(?: monsters?| creatures?)?$/, (suffix, _, whole: string) =>
          // In "Zombie, Monster" the last word is part of the name.
          whole.includes(',') ? suffix : '',
        );
  const [, type] = /^(?:type ?)?(\d+)$/.exec(name) ?? [];
  const hitDice = hitDiceField.parse(HIT_DICE.exec(name)?.[1]);
  // Name matching would discard the "-4" in "vampire -4" as a token's number.
  return PENALTY.test(phrase) ? undefined : { text, name, type: type ? Number(type) : null, hitDice };
});

export const turnedAsField: Field<TurnedAs> = {
  parse: (input) => parseText(typeof input === 'number' ? `${input}` : input),
  expected: 'a listed creature such as "wight", "special", "type 9", "7 HD" or "never"',
  getHint: (input) =>
    typeof input === 'string' && PENALTY.test(input) ? 'set the penalty or bonus in resistance' : undefined,
  json: { type: ['string', 'integer'], examples: ['wight', 'special', 'type 9', 'never'] },
};
