// Matches names as written on tokens and in bestiaries. Only a whole name matches: a vampire bat is no vampire.

import { createTurningError, formatMismatch } from '../errors.js';
import { UnparsedValue } from '../validation/deferred-issues.js';
import { createTextParser, normalizeKeyword, type ValueParser } from '../validation/fields.js';
import { type HitDice, hitDiceField } from './hit-dice.js';
import { ADND_UNDEAD, INCORPOREAL_UNDEAD, SHARED_BASIC_FANTASY_UNDEAD } from './undead.js';

interface Named {
  readonly name: string;
}

const TOKEN_SUFFIX = /(?:[\s_.#-]*\d+|[\s_#-](?:[a-z]\d*|[ivx]+)|[([]\s*#?(?:\d+|[a-z])\s*[)\]])$/i;
const COUNT_PREFIX = /^\d+(?: ?[x×] ?| )/i;
const HIT_DICE_SUFFIX = /(?:[([] ?|, ?| )(\d[\d +*/-]*(?:hd|hit dice)\**|hd:? ?\d[\d +*/-]*) ?[)\]]?/i;
const QUALIFIED_NAME = /^([^,(]+)(?:,([^,(]+)|\(([^()]+)\))$/;

/** Returns the same key for every spelling of a name. */
export const normalizeName: ValueParser<string> = createTextParser((name) =>
  normalizeKeyword(name.normalize('NFC')).replace('specter', 'spectre').replace('huecuva', 'heucuva'),
);

/** Creates a function that finds an entry of `list` by any spelling of its name. */
export function createNameFinder<Entry extends Named>(list: readonly Entry[]): ValueParser<Entry> {
  let byKey: Map<string | undefined, Entry> | undefined;
  const findSingularOrPlural = (name: string): Entry | undefined => {
    byKey ??= new Map(list.map((entry) => [normalizeName(entry.name), entry]));
    const key = normalizeName(name) as string;
    return (
      byKey.get(key) ??
      byKey.get(key.replace(/s$/, '')) ??
      byKey.get(key.replace(/es$/, '')) ??
      byKey.get(key.replace(/ies$/, 'y')) ??
      byKey.get(key.replace('sof', 'of').replace(/^groaningspirits?$/, 'banshee'))
    );
  };
  const findQualified = (name: string): Entry | undefined => {
    const [, noun, afterComma, qualifier = afterComma] = QUALIFIED_NAME.exec(name.trim()) ?? [];
    const whole = findSingularOrPlural(name);
    if (whole || !noun || !qualifier) return whole;
    const base = findSingularOrPlural(noun);
    return (
      findSingularOrPlural(qualifier + noun) ??
      findSingularOrPlural(noun + qualifier) ??
      // The qualifier alone is not enough: "Dragon, Shadow" is alive.
      (base && (normalizeName(qualifier) === 'common' ? base : findSingularOrPlural(qualifier)))
    );
  };
  return createTextParser((text) => {
    const name = text.replace(HIT_DICE_SUFFIX, ' ').replace(COUNT_PREFIX, '').replace(/\*/g, '').trim();
    return findSingularOrPlural(text) ?? findQualified(name) ?? findQualified(name.replace(TOKEN_SUFFIX, ''));
  });
}

/** Parses the Hit Dice in a name such as `Vampire (8HD)`. */
export const parseHitDiceInName: ValueParser<HitDice | UnparsedValue> = createTextParser((text) => {
  const figure = HIT_DICE_SUFFIX.exec(text)?.[1];
  return figure === undefined
    ? undefined
    : (hitDiceField.parse(figure) ?? new UnparsedValue(hitDiceField, figure));
});

/** Applies `rules.creatures` to `list`. Each override changes the entry that its name matches, or adds one. */
export function mergeCreatures<Listing extends Named, Override extends Named>(
  list: readonly Listing[],
  overrides: readonly Override[],
  mergeCreature: (override: Override, listed: Listing | undefined, path: string) => Listing,
): Listing[] {
  const findListed = createNameFinder(list);
  const byKey = new Map(list.map((listed) => [normalizeName(listed.name), listed]));
  const overriddenKeys = new Set<string>();
  overrides.forEach((override, index) => {
    const path = `rules.creatures[${index}]`;
    const listed = findListed(override.name);
    const key = normalizeName((listed ?? override).name);
    if (!key || overriddenKeys.has(key)) {
      const expected = 'a name that matches no other entry of rules.creatures';
      throw createTurningError(`${path}.name`, formatMismatch(override.name, expected));
    }
    overriddenKeys.add(key);
    byKey.set(key, mergeCreature(override, listed, path));
  });
  return [...byKey.values()];
}

const findUndead = /* @__PURE__ */ createNameFinder([...ADND_UNDEAD, ...SHARED_BASIC_FANTASY_UNDEAD]);

/**
 * Finds the listed undead that a token's or a bestiary's name refers to.
 *
 * @param text - A name, in any case, with or without a plural, a count or a token's number.
 * @returns The listed name, or `undefined` if `text` is unlisted.
 * @example
 * parseCreature('Zombie, Juju (2)'); // 'juju zombie'
 */
export function parseCreature(text: string): string | undefined {
  return findUndead(text)?.name;
}

/** Whether `text` names a listed undead that has no body. */
export function isIncorporeal(text: string | null): boolean {
  return INCORPOREAL_UNDEAD.includes(findUndead(text)?.name ?? '');
}
