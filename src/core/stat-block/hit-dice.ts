import { MAX_LEVEL } from '../constants.js';
import { createTextParser, type Field, MAX_TEXT_LENGTH, type ValueParser } from '../validation/fields.js';
import { splitNotes } from './notes.js';

/** A Hit Die is a d8. */
export const HIT_DIE = 8;

const MARKS = /\*|r\d+$|hd|hit ?di(?:ce|e)|(?:or|and) (?:more|higher|up)$/g;
const FRACTION = /^(?:(\d+) ?(?=[¼½¾⅓⅔⅛])|(\d+) )?(?:[¼½¾⅓⅔⅛]|1[/⁄][2348]|3[/⁄]4)$/;
const HIT_POINTS = /^(?:1?d(\d+)(?: ?[-+] ?[12])?|(?:\d+ ?(?:-|to) ?)?(\d+)) ?(?:hps?|hit ?points?)$/;
const DICE =
  /^(\d+(?:\.\d+)?|\.\d+)(d(?:[2-468]|1[02]|20))?(?: ?- ?(\d+)|(?: ?\+ ?(?:1?d)?\d+(?:-\d+)?)*)(?: ?\+)?$/;
const BONUS_HIT_POINTS = /(\+ ?(?:1?d)?\d+(?:-\d+)?) ?(?:hps?|hit ?points?)$/;
/** Does not match the unit of time, as in "heals 1 a turn". */
const TURNING =
  /\b(?:un)?turn(?:ed|able|ing)|\bturns? ?(?:as|like|res|imm|undead)|\b(?:no|not|to|resists?|vs\.?) turn/i;
const SEVERAL = /\d ?(?:[-,/]|to|or) ?\d/;

function toWholeDice(dice: number): number | undefined {
  return dice >= 0 && dice < MAX_LEVEL + 1 ? Math.max(Math.floor(dice), 1) : undefined;
}

function stripMarks(stat: string): string {
  return stat
    .replace(/^(?:hd|hit dice) ?:/, '')
    .replace(MARKS, ' ')
    .replace(/ +/g, ' ')
    .trim();
}

function countDice(stat: string, notes: readonly string[]): number | undefined {
  const bare = stripMarks(stat);

  const fraction = FRACTION.exec(bare);
  if (fraction) return toWholeDice(Number(fraction[1] ?? fraction[2] ?? 0));

  const hitPoints = HIT_POINTS.exec(bare);
  if (hitPoints) return Number(hitPoints[1] ?? hitPoints[2]) <= HIT_DIE ? 1 : undefined;

  const [, count, die, penalty = 0] = DICE.exec(bare.replace(BONUS_HIT_POINTS, '$1')) ?? [];
  // A hyphen before a larger number makes a range, not a penalty.
  if (!count || (!die && Number(penalty) > Number(count))) return undefined;
  // In "22 (4d8+4)" the first number is hit points.
  const notedCount = /^(\d+)d\d+(?: ?[-+] ?\d+)?$/.exec(notes[0] ?? '')?.[1] ?? count;
  return bare === count && Number(count) > Number(notedCount) ? undefined : toWholeDice(Number(count));
}

function sumBonuses(stat: string): number {
  const bonuses = [...stripMarks(stat).matchAll(/\+ ?(?:1?d|\d+-)?(\d+)/g)];
  return bonuses.reduce((sum, [, maximum]) => sum + Number(maximum), 0);
}

export interface HitDice {
  /** Whole dice, at least 1. */
  readonly dice: number;
  /** Written with a star, which marks a special ability. */
  readonly starred: boolean;
  /** The most hit points that the pluses can add: 3 for `6+3`, and 4 for `6+1d4`. */
  readonly bonus: number;
}

/** Parses Hit Dice, ignoring any turning note. */
export const parseIgnoringNotes: ValueParser<HitDice> = createTextParser((text) => {
  const { stat, notes } = splitNotes(text);
  const dice = countDice(stat, notes);
  return dice === undefined ? undefined : { dice, starred: stat.includes('*'), bonus: sumBonuses(stat) };
});

export function hasTurningNote(input: unknown): boolean {
  return typeof input === 'string' && TURNING.test(input);
}

const parseText: ValueParser<HitDice> = createTextParser((text) =>
  hasTurningNote(text) ? undefined : parseIgnoringNotes(text),
);

export const hitDiceField: Field<HitDice> = {
  parse: (input) => {
    if (typeof input !== 'number') return parseText(input);
    const dice = toWholeDice(input);
    return dice === undefined ? undefined : { dice, starred: false, bonus: 0 };
  },
  expected: `one count of Hit Dice up to ${MAX_LEVEL}, such as 4 or "4+3", or else a level`,
  getHint: (input) => {
    if (typeof input !== 'string') return undefined;
    if (hasTurningNote(input)) return 'move the turning note to turnedAs, such as "never" or "wight"';
    const { stat } = splitNotes(input.slice(0, MAX_TEXT_LENGTH));
    if (/hp|hit ?point/.test(stat)) return 'hit points are ambiguous: they do not determine Hit Dice';
    return SEVERAL.test(stat) ? 'a range or a list is ambiguous: choose one' : undefined;
  },
  json: { type: ['number', 'string'], minimum: 0, examples: [4, '4+3'] },
};

/**
 * Parses Hit Dice from a stat block.
 *
 * @param text - For example `4+3` or `2* (9hp)`.
 * @returns Whole Hit Dice, at least 1; `undefined` if `text` is unparsable, ambiguous or has a turning note.
 */
export function parseHitDice(text: string | number): number | undefined {
  return hitDiceField.parse(text)?.dice;
}

/** For creature lists, which ignore stars and bonuses. */
export const wholeDiceField: Field<number> = {
  ...hitDiceField,
  parse: (input) => hitDiceField.parse(input)?.dice,
};
