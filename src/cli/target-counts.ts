// Finds the count in a target argument. The library matches "6 Zombies" and "Zombie (6)" as one creature,
// so every number that may be a count is either applied here or rejected with the spelling to use.
import { createTurningError, formatValue, type TurningError } from '../core/errors.js';
import { MAX_TEXT_LENGTH } from '../core/validation/fields.js';
import { parseCreature, parseHitDice, type RuleSet } from '../unified/index.js';

interface CountedWhat {
  readonly count: number;
  readonly what: string;
}

// biome-ignore format: a list of words
const NUMBER_WORDS = [
  'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve', 'thirteen',
  'fourteen', 'fifteen', 'sixteen', 'seventeen', 'eighteen', 'nineteen', 'twenty',
];
const NUMBER = `(?<count>\\d+|\\b(?:${NUMBER_WORDS.join('|')})\\b)`;

/** `6xskeleton`, `6 x skeleton` and `6 skeletons`. */
const COUNT_PREFIX = /^(?<count>\d+)(?:\s*[x×]\s*|\s+(?=\p{L}))(?<what>.+)$/iu;
/** `skeleton x6`, `skeleton (x6)` and `skeleton 6x`. The x of `sphinx 2` is part of the name. */
const COUNT_SUFFIX =
  /^(?<what>.+?)[\s,:_([-]*(?:(?:(?<!\p{L})x|×)\s*(?<count>\d+)|(?<count>\d+)\s*[x×])\s*[)\]]?$/iu;
/** Numbers that are a count beside a plural, and otherwise ambiguous. */
const POSSIBLE_COUNTS = [
  // `6skeletons`, `(6) skeletons`, `x6 skeleton`, `6*skeleton`
  /^[([]?[x×]?\s*(?<count>\d+)\s*[x×]?[)\]]?[\s*:._-]*(?<what>\p{L}{3}.*)$/iu,
  // `six skeletons`
  new RegExp(`^${NUMBER}\\s+(?<what>.+)$`, 'iu'),
  // `Zombie (6)`, `skeleton*6`, `skeleton: 6`, `skeletonx6`
  new RegExp(`^(?<what>.+?)\\s*(?:[([]\\s*${NUMBER}\\s*[)\\]]|(?:[*:=,]\\s*|x)${NUMBER})$`, 'iu'),
];
/** A count after a plural, as in `skeletons 6`. After a singular it is a token's number. */
const TRAILING_NUMBER = /^(?<what>.*\p{L}\)?)[\s_-]*(?<count>\d+)$/u;
/** A count as an argument of its own, with or without WHERE and fields: `x6`, `(6)`, `*6`, `6x`. */
const COUNT_ARGUMENT =
  /^(?:[([]?[x×*]\s*(?<count>\d+)[)\]]?|[([](?<count>\d+)[x×]?[)\]]|(?<count>\d+)[x×])(?=$|[@,])/i;

function matchCount(pattern: RegExp, text: string): CountedWhat | undefined {
  const groups = pattern.exec(text)?.groups;
  if (!groups) return undefined;
  const { count = '', what = '' } = groups;
  return { count: NUMBER_WORDS.indexOf(count.toLowerCase()) + 1 || Number(count), what };
}

/** Whether `text` has an English plural that its listed name does not have. */
function isPlural(text: string, ruleSet: RuleSet): boolean {
  const countPlurals = (name: string): number => name.match(/\p{L}[^\P{L}isu]s(?!\p{L})/giu)?.length ?? 0;
  return countPlurals(text) > countPlurals(parseCreature(text, ruleSet.id) ?? '');
}

/** Splits `[COUNTx]WHAT`, or another spelling of it. After `1x`, WHAT is taken literally. */
export function splitCount(text: string, ruleSet: RuleSet, path: string): CountedWhat {
  // The library rejects a longer WHAT, and the patterns take quadratic time on one.
  const counted = text.length <= 2 * MAX_TEXT_LENGTH && findCount(text, ruleSet, path);
  if (!counted) return { count: 1, what: text };
  if (!/^1[x×]/i.test(text) && findCount(counted.what, ruleSet, path))
    throw createTurningError(path, 'got two counts; expected one, as in 6xskeleton');
  return counted;
}

function findCount(text: string, ruleSet: RuleSet, path: string): CountedWhat | undefined {
  // "4 HD" is one creature, and "4 ghouls" are four.
  if (parseHitDice(text) !== undefined && !COUNT_SUFFIX.test(text)) return undefined;
  const explicit = matchCount(COUNT_PREFIX, text) ?? matchCount(COUNT_SUFFIX, text);
  if (explicit) return explicit;

  const trailing = matchCount(TRAILING_NUMBER, text);
  const possible =
    POSSIBLE_COUNTS.map((pattern) => matchCount(pattern, text)).find(Boolean) ??
    (trailing && isPlural(trailing.what, ruleSet) ? trailing : undefined);
  if (possible) {
    const { count, what } = possible;
    if (count === 1) return undefined;
    if (isPlural(what, ruleSet) && parseCreature(what, ruleSet.id)) return possible;
    throw createAmbiguityError(path, possible, `${formatValue(`1x${text}`)} for one`);
  }
  // Such as `2d6 skeletons` and `skeletons (6 in all)`, but not `Vampires (8HD)`.
  if (/\d/.test(text) && !/hd|hit di|hit po|hp|turn/i.test(text) && isPlural(text, ruleSet))
    throw createTurningError(
      path,
      'got a number beside a plural; expected the count first, as in 6xskeleton',
    );
  return undefined;
}

/** Joins a count that the shell split from its target, as in `6 x skeleton` and `skeleton x6`. */
export function joinCountArguments(args: readonly string[], ruleSet: RuleSet): string[] {
  const joined: string[] = [];
  for (const [index, arg] of args.entries()) {
    const previous = joined.at(-1) ?? '';
    const next = args[index + 1];
    const path = `targets ${formatValue(`${previous} ${arg}`.trim())}`;
    const isAfterNumber = /^\d+$/.test(previous);
    const isCountPrefix = /^\d+[x×]$/i.test(arg) && next !== undefined;
    const count = isCountPrefix ? undefined : matchCount(COUNT_ARGUMENT, arg)?.count;

    if (/^\d+[x×]$/i.test(previous) || (isAfterNumber && /^[x×]$/i.test(arg) && next !== undefined)) {
      joined[joined.length - 1] += arg;
    } else if (isAfterNumber && /^\p{L}/u.test(arg)) {
      const what = arg.replace(/^x(?=\p{L})/u, '');
      throw createAmbiguityError(path, { count: Number(previous), what }, formatHitDiceAlternative(previous));
    } else if (count !== undefined && previous && /^[x×]\d+$/i.test(arg)) {
      if (count === 1 && COUNT_PREFIX.test(previous))
        throw createTurningError(path, 'got two counts; expected one');
      joined[joined.length - 1] = `${count}x${previous}`;
    } else if (count !== undefined || /^[x×*]$/.test(arg)) {
      const expected = 'the count first, as in 6xskeleton, or a capital X for the class';
      throw createTurningError(path, `got ${formatValue(arg)} as a target; expected ${expected}`);
    } else {
      const number = /^\d+(?=$|[@,])/.exec(arg)?.[0];
      const counted = previous === 'X' ? joined.at(-2) : isUncountedPlural(previous, ruleSet) && previous;
      if (number && counted && !/^[x×]$/i.test(next ?? ''))
        throw createAmbiguityError(
          path,
          { count: Number(number), what: counted },
          formatHitDiceAlternative(number),
        );
      joined.push(arg);
    }
  }
  return joined;
}

function isUncountedPlural(arg: string, ruleSet: RuleSet): boolean {
  const what = arg.replace(/@.*|,[^,]*=.*/s, '');
  return !/\d/.test(what) && isPlural(what, ruleSet);
}

function formatHitDiceAlternative(hitDice: string): string {
  return `${formatValue(`${hitDice}HD`)} for a creature of ${hitDice} Hit Dice`;
}

function createAmbiguityError(path: string, { count, what }: CountedWhat, alternative: string): TurningError {
  return createTurningError(
    path,
    `is ambiguous; write ${formatValue(`${count}x${what}`)} for ${count} of them, or ${alternative}`,
  );
}
