// Finds a matrix row from a name, a `turnedAs` or Hit Dice.

import { createTurningError, formatMismatch } from '../../core/errors.js';
import { formatNames, formatUnrankedTarget } from '../../core/participants/resolve.js';
import { createNameFinder, mergeCreatures } from '../../core/stat-block/creature-names.js';
import { MAX_TURNED_AS_DEPTH, type TurnedAs } from '../../core/stat-block/turned-as.js';
import type { ListedCreature } from '../../core/stat-block/undead.js';
import type { ValueParser } from '../../core/validation/fields.js';
import type { Row } from './rules/plan.js';
import type { ValidatedRules } from './rules-schema.js';

export interface Listing extends ListedCreature {
  /** From `rules.creatures`. It overrides the edition's `turnedAs`. */
  readonly customTurnedAs?: TurnedAs | undefined;
}

/** An index in `rules.rows`; `undefined` if no row matches. */
type RowIndex = number | undefined;

export interface RowFinder {
  readonly creatures: readonly Listing[];
  readonly findCreature: ValueParser<Listing>;
  readonly maxHitDice: number;
  findByName(name: string | null): RowIndex;
  findByHitDice(hitDice: number, isStarred: boolean): RowIndex;
  findByTurnedAs(turnedAs: TurnedAs): RowIndex | 'never';
  /** Follows the listing's `turnedAs`, if it has one. */
  findByListing(listing: Listing): RowIndex | 'never';
  findPaladinRow(level: number): RowIndex;
  findFiendRow(hitDice: number): RowIndex;
}

type CreatureOverride = NonNullable<ValidatedRules['creatures']>[number];

function mergeCreature(override: CreatureOverride, listed: Listing | undefined): Listing {
  const { turnedAs } = override;
  return {
    name: listed?.name ?? override.name.trim(),
    hitDice: override.hitDice ?? listed?.hitDice ?? null,
    turnedAs: listed?.turnedAs,
    customTurnedAs: turnedAs && turnedAs.text !== listed?.turnedAs ? turnedAs : undefined,
    resistance: override.resistance ?? listed?.resistance,
    sortLast: override.sortLast ?? listed?.sortLast,
  };
}

export function formatUnknownRow({ text }: TurnedAs, rows: readonly Row[]): string {
  return formatMismatch(
    text,
    `a row (${formatNames(rows)}), its number, a listed creature that has one, "7 HD" or "never"`,
  );
}

export function createRowFinder(
  rows: readonly Row[],
  maxHitDice: number,
  listed: readonly ListedCreature[],
  overrides: readonly CreatureOverride[],
): RowFinder {
  const creatures: readonly Listing[] =
    overrides.length > 0 ? mergeCreatures(listed, overrides, mergeCreature) : listed;
  const findCreature = createNameFinder(creatures);
  const findRow = createNameFinder(rows.map(({ name }, index) => ({ name, index })));
  const findLastRow = (matches: (row: Row) => boolean): RowIndex =>
    rows.reduce<RowIndex>((found, row, index) => (matches(row) ? index : found), undefined);

  const findByName = (name: string | null): RowIndex => findRow(name)?.index;
  const findByHitDice = (dice: number, isStarred: boolean): RowIndex => {
    if (dice > maxHitDice) return undefined;
    return findLastRow(({ hitDice, starred }) =>
      starred ? isStarred && dice === hitDice : dice >= (hitDice ?? Infinity),
    );
  };
  const findByListing = ({ turnedAs, customTurnedAs }: Listing, depth = 0): RowIndex | 'never' => {
    if (customTurnedAs)
      return depth < MAX_TURNED_AS_DEPTH ? findByTurnedAs(customTurnedAs, depth + 1) : undefined;
    return turnedAs === 'never' ? turnedAs : findByName(turnedAs ?? null);
  };
  const findByTurnedAs = ({ text, name, type, hitDice }: TurnedAs, depth = 0): RowIndex | 'never' => {
    if (name === 'never') return name;
    const namedRow = findByName(text) ?? findByName(name);
    if (namedRow !== undefined) return namedRow;
    if (type !== null) return rows[type - 1] && type - 1;
    if (hitDice) return findByHitDice(hitDice.dice, hitDice.starred);
    const model = findCreature(text) ?? findCreature(name);
    const row =
      model &&
      (findByListing(model, depth) ?? findByName(model.name) ?? findByHitDice(model.hitDice ?? -1, false));
    return row === 'never' ? undefined : row;
  };

  overrides.forEach(({ name }, index) => {
    const listing = findCreature(name) as Listing;
    const { customTurnedAs, turnedAs, hitDice } = listing;
    const path = `rules.creatures[${index}]`;
    if (customTurnedAs && findByListing(listing) === undefined)
      throw createTurningError(`${path}.turnedAs`, formatUnknownRow(customTurnedAs, rows));
    if (!(customTurnedAs ?? turnedAs ?? hitDice) && findByName(name) === undefined)
      throw createTurningError(path, formatUnrankedTarget(name, 'set hitDice or turnedAs'));
  });
  return {
    creatures,
    findCreature,
    maxHitDice,
    findByName,
    findByHitDice,
    findByTurnedAs,
    findByListing,
    findPaladinRow: (level) => findLastRow(({ paladinLevel }) => level >= (paladinLevel ?? Infinity)),
    findFiendRow: (dice) => findLastRow(({ fiendHitDice }) => dice <= (fiendHitDice ?? -1)),
  };
}
