/** A creature as a rulebook lists it. */
export interface ListedCreature {
  /** In lower case. */
  readonly name: string;
  /** Whole dice; `null` if they vary. */
  readonly hitDice: number | null;
  /** The creature or row that it is turned as, or `never`. */
  readonly turnedAs?: string;
  /** Added to the number needed, unless the target has its own `resistance` or `turnedAs`. */
  readonly resistance?: number;
  /** Allocation reaches it after the other targets of its row and Hit Dice, whatever its distance. */
  readonly sortLast?: boolean;
}

/** From OSRIC 3 and 2nd edition's other bestiaries. */
// biome-ignore format: a table
export const ADND_SUPPLEMENT_UNDEAD: readonly ListedCreature[] = [
  { name: 'dread wraith',          hitDice:   16, turnedAs: 'vampire' },
  { name: 'necrophidius',          hitDice:    2, turnedAs: 'never' },
  { name: 'yellowmusk vine zombie', hitDice:    2, turnedAs: 'never' },
  { name: 'haunt',                 hitDice:    5, turnedAs: 'never' },
  { name: 'phantom',               hitDice: null, turnedAs: 'never' },
  { name: 'demilich',              hitDice: null, turnedAs: 'never' },
  { name: 'greater mummy',         hitDice:    8, turnedAs: 'vampire' },
  { name: 'ghoul lord',            hitDice:    6, turnedAs: 'mummy' },
  { name: 'agarat',                hitDice:    4, turnedAs: 'spectre' },
  { name: 'greater agarat',        hitDice:    8, turnedAs: 'special' },
];

/** The undead of AD&D, with 2nd edition's figures. */
// biome-ignore format: a table
export const ADND_UNDEAD: readonly ListedCreature[] = [
  { name: 'skeleton',              hitDice:    1 },
  { name: 'zombie',                hitDice:    2 },
  { name: 'ghoul',                 hitDice:    2 },
  { name: 'shadow',                hitDice:    3 },
  { name: 'wight',                 hitDice:    4 },
  { name: 'ghast',                 hitDice:    4 },
  { name: 'wraith',                hitDice:    5 },
  { name: 'mummy',                 hitDice:    6 },
  { name: 'spectre',               hitDice:    7 },
  { name: 'vampire',               hitDice:    8 },
  { name: 'ghost',                 hitDice:   10 },
  { name: 'lich',                  hitDice:   11 },
  { name: 'lacedon',               hitDice:    2, turnedAs: 'ghoul' },
  { name: 'monster skeleton',      hitDice:    6 },
  { name: 'giant skeleton',        hitDice:    4, turnedAs: 'mummy' },
  { name: 'monster zombie',        hitDice:    6 },
  { name: 'juju zombie',           hitDice:    3, turnedAs: 'spectre' },
  { name: 'zombie lord',           hitDice:    6, turnedAs: 'vampire' },
  { name: 'heucuva',               hitDice:    2, turnedAs: 'wight' },
  { name: 'poltergeist',           hitDice:    1, turnedAs: 'ghoul' },
  { name: 'wandering poltergeist', hitDice:    1, turnedAs: 'skeleton' },
  { name: 'apparition',            hitDice:    8, turnedAs: 'spectre' },
  { name: 'banshee',               hitDice:    7, turnedAs: 'special' },
  { name: 'crawling claw',         hitDice:    1, turnedAs: 'never' },
  { name: 'sea zombie',            hitDice:    5, turnedAs: 'never' },
  { name: 'crypt thing',           hitDice:    6, turnedAs: 'never' },
  { name: 'revenant',              hitDice:    8, turnedAs: 'never' },
  { name: 'skeleton warrior',      hitDice:    9, turnedAs: 'never' },
  { name: 'death knight',          hitDice:    9, turnedAs: 'never' },
  { name: 'dracolich',             hitDice: null, turnedAs: 'never' },
  { name: 'coffer corpse',         hitDice:    2, turnedAs: 'wraith' },
  { name: 'sheet phantom',         hitDice: null, turnedAs: 'wraith' },
  { name: 'sheet ghoul',           hitDice: null, turnedAs: 'spectre' },
  { name: 'son of kyuss',          hitDice: null, turnedAs: 'mummy' },
  ...ADND_SUPPLEMENT_UNDEAD,
];

// biome-ignore format: a list of names
export const INCORPOREAL_UNDEAD: readonly string[] = [
  'shadow', 'wraith', 'dread wraith', 'spectre', 'banshee', 'ghost', 'poltergeist', 'wandering poltergeist',
  'apparition', 'haunt', 'phantom',
];

/** Basic Fantasy's undead whose names mean nothing else in other games, so `parseCreature` lists them. */
export const SHARED_BASIC_FANTASY_UNDEAD: readonly ListedCreature[] = [
  { name: 'zombraire', hitDice: 2, turnedAs: 'wight' },
  { name: 'skeletaire', hitDice: 1, turnedAs: 'zombie' },
];

/** The thirteen rows of AD&D's table, which bestiaries call types 1 to 13. */
export const ADND_TYPES: readonly string[] = [...ADND_UNDEAD.slice(0, 12).map(({ name }) => name), 'special'];
