import { createTurningError, formatMismatch, formatValue } from '../../core/errors.js';
import { createNameFinder, mergeCreatures } from '../../core/stat-block/creature-names.js';
import { MAX_TURNED_AS_DEPTH, type TurnedAs, turnedAsField } from '../../core/stat-block/turned-as.js';
import {
  ADND_TYPES,
  ADND_UNDEAD,
  INCORPOREAL_UNDEAD,
  type ListedCreature,
} from '../../core/stat-block/undead.js';
import { getValueOrFallback } from '../../core/validation/deferred-issues.js';
import type { ValueParser } from '../../core/validation/fields.js';
import { CLASS_NUMERALS, type ClassScale } from './rules/constants.js';
import type { ValidatedRules } from './rules-schema.js';

/** An entry in the creature list. */
export interface Creature extends Pick<ListedCreature, 'name' | 'hitDice' | 'turnedAs'> {
  /** The 1st-edition monster level, 1 to 10. */
  readonly monsterLevel: number | null;
  /** Sets dominate's save interval. */
  readonly intelligence: number | null;
  /** Whether the creature has a body, which a wrench stuns. */
  readonly corporeal: boolean;
}

// biome-ignore format: a table
const COMMON_UNDEAD: readonly Omit<Creature, 'corporeal'>[] = [
  { name: 'skeleton', hitDice:  1, monsterLevel:  1, intelligence:  0 },
  { name: 'zombie',   hitDice:  2, monsterLevel:  1, intelligence:  0 },
  { name: 'ghoul',    hitDice:  2, monsterLevel:  3, intelligence:  6 },
  { name: 'shadow',   hitDice:  3, monsterLevel:  4, intelligence:  6 },
  { name: 'ghast',    hitDice:  4, monsterLevel:  4, intelligence: 11 },
  { name: 'wight',    hitDice:  4, monsterLevel:  6, intelligence:  9 },
  { name: 'wraith',   hitDice:  5, monsterLevel:  6, intelligence: 11 },
  { name: 'mummy',    hitDice:  6, monsterLevel:  7, intelligence:  6 },
  { name: 'spectre',  hitDice:  7, monsterLevel:  7, intelligence: 13 },
  { name: 'banshee',  hitDice:  7, monsterLevel:  7, intelligence: 15 },
  { name: 'vampire',  hitDice:  8, monsterLevel:  8, intelligence: 15 },
  { name: 'ghost',    hitDice: 10, monsterLevel:  8, intelligence: 13 },
  { name: 'lich',     hitDice: 11, monsterLevel: 10, intelligence: 19 },
];

export const CREATURES: readonly Creature[] = [
  ...COMMON_UNDEAD,
  ...ADND_UNDEAD.filter(({ name }) => !COMMON_UNDEAD.some((common) => common.name === name)).map(
    (listed) => ({ ...listed, monsterLevel: null, intelligence: null }),
  ),
].map((creature) => ({ ...creature, corporeal: !INCORPOREAL_UNDEAD.includes(creature.name) }));

// The creature list with `rules.creatures` applied, and the class that a `turnedAs` resolves to.

export const HIGHEST_CLASS: number = CLASS_NUMERALS.length;
export const EXPECTED_TURNED_AS =
  'a listed creature that has a class, "special", "type 1" to "type 13", "7 HD", or "never"';

export interface Bestiary {
  readonly creatures: readonly Creature[];
  readonly find: ValueParser<Creature>;
  /** Returns `undefined` if `turnedAs` has no class on the scale in use. */
  resolveClass(turnedAs: TurnedAs | string): number | 'never' | undefined;
}

type Change = NonNullable<ValidatedRules['creatures']>[number];

function mergeCreature(input: Change, listed: Creature | undefined, path: string): Creature {
  // The listing's `turnedAs` would otherwise override the house rule's own figures.
  const hasOwnRank = input.hitDice !== null || input.monsterLevel !== null;
  const creature = {
    name: listed?.name ?? input.name.trim(),
    hitDice: input.hitDice ?? listed?.hitDice ?? null,
    monsterLevel: input.monsterLevel ?? listed?.monsterLevel ?? null,
    turnedAs: input.turnedAs?.text ?? (hasOwnRank ? undefined : listed?.turnedAs),
    intelligence: getValueOrFallback(input.intelligence, listed?.intelligence),
    corporeal: input.corporeal ?? listed?.corporeal ?? true,
  };
  if (creature.hitDice || creature.monsterLevel || creature.turnedAs) return creature;
  throw createTurningError(
    path,
    `${formatValue(input.name)} is not a listed creature; set hitDice, monsterLevel or turnedAs`,
  );
}

export function createBestiary(overrides: readonly Change[], scale: ClassScale): Bestiary {
  const creatures = mergeCreatures(CREATURES, overrides, mergeCreature);
  const find = createNameFinder(creatures);

  const resolveClass = (
    turnedAs: TurnedAs | string,
    from?: Creature,
    depth = 0,
  ): number | 'never' | undefined => {
    const { name, type, hitDice } =
      typeof turnedAs === 'string' ? (turnedAsField.parse(turnedAs) as TurnedAs) : turnedAs;
    if (hitDice) return Math.min(hitDice.dice, HIGHEST_CLASS);
    // A bare number is ambiguous between a class and Hit Dice.
    const creatureName = type !== null && name.startsWith('type') ? ADND_TYPES[type - 1] : name;
    if (creatureName === 'never') return creatureName;
    if (creatureName === 'special') return HIGHEST_CLASS;
    const model = (typeof turnedAs !== 'string' && find(turnedAs.text)) || find(creatureName);
    if (!model || depth > MAX_TURNED_AS_DEPTH) return undefined;
    if (model.turnedAs && model !== from) return resolveClass(model.turnedAs, model, depth + 1);
    const level = scale === 'hit-dice' ? model.hitDice : model.monsterLevel;
    return level === null ? undefined : Math.min(level, HIGHEST_CLASS);
  };

  overrides.forEach(({ turnedAs }, index) => {
    if (!turnedAs || resolveClass(turnedAs)) return;
    throw createTurningError(
      `rules.creatures[${index}].turnedAs`,
      formatMismatch(turnedAs.text, EXPECTED_TURNED_AS),
    );
  });
  return { creatures, find, resolveClass };
}
