import { createFrozenCopy } from '../../core/collections.js';
import { MAX_LEVEL } from '../../core/constants.js';
import { createTurningError, formatMismatch } from '../../core/errors.js';

import { createValidator } from '../../core/validation/validator.js';
import { type Bestiary, CREATURES, type Creature, createBestiary } from './bestiary.js';
import { CLASS_NUMERALS, type ClassScale, type PoolRule, TABLE_NAMES } from './rules/constants.js';
import { type ModifierSource, mapModifiers } from './rules/modifiers.js';
import { findRow, type Row, TABLES, type Tables } from './rules/tables.js';
import type { Rules } from './rules/types.js';
import { houseRulesSchema, PUBLISHED_SETTINGS, type ValidatedRules } from './rules-schema.js';

/** The published tables, replaced by `tables` and then overlaid with `rows`. */
export function mergeTables({ tables, rows }: ValidatedRules): Tables {
  if (!tables && !rows) return TABLES;
  const merged = { ...TABLES };
  for (const name of TABLE_NAMES) {
    const whole = tables?.[name];
    const overlay = rows?.[name];
    if (whole) merged[name] = overlayRows([], whole, `rules.tables.${name}`);
    if (overlay) merged[name] = overlayRows(merged[name], overlay, `rules.rows.${name}`);
  }
  return merged;
}

/** A table must have no gap above its first level, which is the minimum level for its effects. */
function overlayRows(baseRows: readonly Row[], overrides: readonly Row[], path: string): Row[] {
  overrides.forEach((row, index) => {
    assertValidRow(row, overrides.slice(0, index), `${path}[${index}]`);
  });
  const edges = [...baseRows, ...overrides].flatMap(({ from, to }) => [from, (to ?? MAX_LEVEL) + 1]);
  const starts = [...new Set(edges)].filter((level) => level <= MAX_LEVEL).sort((a, b) => a - b);
  if (starts.length === 0) throw createTurningError(path, formatMismatch(overrides, 'at least one row'));

  const table: { from: number; to: number | null; cells: Row['cells'] }[] = [];
  starts.forEach((from, index) => {
    const next = starts[index + 1];
    const to = next ? next - 1 : null;
    const cells = (findRow(overrides, from) ?? findRow(baseRows, from))?.cells;
    if (!cells)
      throw createTurningError(path, `got no row for ${formatLevels(from, to)}; expected rows without a gap`);
    const last = table[table.length - 1];
    if (last?.cells === cells) last.to = to;
    else table.push({ from, to, cells });
  });
  return table;
}

function assertValidRow({ from, to, cells }: Row, earlier: readonly Row[], path: string): void {
  if (cells.length !== CLASS_NUMERALS.length) {
    throw createTurningError(`${path}.cells`, formatMismatch(cells, 'ten cells, for classes I to X'));
  }
  if (to !== null && to < from)
    throw createTurningError(`${path}.to`, formatMismatch(to, `${from} or more, or null`));
  const overlapping = earlier.find((row) => row.from <= (to ?? MAX_LEVEL) && from <= (row.to ?? MAX_LEVEL));
  if (overlapping)
    throw createTurningError(
      path,
      `got ${formatLevels(from, to)}, which overlaps the row for ${formatLevels(overlapping.from, overlapping.to)}`,
    );
}

function formatLevels(from: number, to: number | null): string {
  if (to === null) return `levels ${from} and up`;
  return to === from ? `level ${from}` : `levels ${from} to ${to}`;
}

/** The rules, with the settings that rank the priest and the targets. */
export interface Rulebook extends Rules {
  readonly classScale: ClassScale;
  readonly paladinLevelOffset: number;
  readonly bestiary: Bestiary;
}

const validateRules = createValidator(houseRulesSchema, 'rules');
const PUBLISHED_BESTIARY = createBestiary([], PUBLISHED_SETTINGS.classScale);

function createRulebook(houseRules: ValidatedRules): Rulebook {
  const {
    pool,
    atLeastOne,
    continueAfterSuccess,
    classScale,
    paladinLevelOffset,
    secondsPerRound,
    creatures,
  } = houseRules;
  const ranksAsPublished = !creatures && classScale === PUBLISHED_SETTINGS.classScale;
  return {
    pool,
    atLeastOne,
    continueAfterSuccess,
    classScale,
    paladinLevelOffset,
    secondsPerRound,
    tables: mergeTables(houseRules),
    modifiers: mapModifiers(({ label, value, reversed }, source) => {
      const change = houseRules.modifiers?.[source];
      return { label, value: change?.value ?? value, reversed: change?.reversed ?? reversed };
    }),
    bestiary: ranksAsPublished ? PUBLISHED_BESTIARY : createBestiary(creatures ?? [], classScale),
  };
}

const PUBLISHED = createRulebook({
  ...PUBLISHED_SETTINGS,
  tables: null,
  rows: null,
  modifiers: null,
  creatures: null,
});

export function resolveRulebook(houseRules: unknown): Rulebook {
  return houseRules === null ? PUBLISHED : createRulebook(validateRules(houseRules));
}

/** House rules with every key present. `HouseRules` documents each. */
export interface PublishedRules {
  readonly pool: PoolRule;
  readonly atLeastOne: boolean;
  readonly continueAfterSuccess: boolean;
  readonly classScale: ClassScale;
  readonly paladinLevelOffset: number;
  readonly secondsPerRound: number;
  readonly tables: Tables;
  readonly modifiers: Readonly<
    Record<ModifierSource, { readonly value: number; readonly reversed: boolean }>
  >;
  readonly creatures: readonly Creature[];
}

/** The published rules in the form of house rules, frozen. */
export const publishedRules: PublishedRules = /* @__PURE__ */ createFrozenCopy({
  ...PUBLISHED_SETTINGS,
  tables: TABLES,
  modifiers: mapModifiers(({ value, reversed }) => ({ value, reversed })),
  creatures: CREATURES,
});
