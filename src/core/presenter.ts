// What a rule set tells the command, the page and the tabletops, beyond its public results.
import type { Effect } from './constants.js';
import type { RollRequest } from './dice/types.js';

/** A table as it is printed. */
export interface TableView {
  /** A header row, and then rows that each start with a heading. The first header cell is the title. */
  readonly grid: readonly (readonly string[])[];
  /** What the cells mean. */
  readonly legend: string;
}

/** Indexes in a `TableView`'s `grid`. */
export interface GridCell {
  readonly row: number;
  readonly column: number;
}

export interface PlanView {
  /** What the priest attempts: the effect, or in the classic rules the power. */
  readonly title: string;
  /** The highest check before modifiers; `null` where targets have no number to beat. */
  readonly highestRoll: number | null;
  /** The table that the attempt reads, with a legend for this priest; `null` if the rule set has none. */
  readonly table: TableView | null;
  /** In input order. `rank` is the target's class, row or faith, and `cell` the one that decides its status. */
  readonly targets: readonly { readonly rank: string; readonly cell: GridCell | null }[];
}

export interface Presenter<Plan = unknown> {
  presentPlan(plan: Plan): PlanView;
  /** The constant that the rules add to the dice of `request`: 6 for a pool of 1d6+6. */
  getRollBonus?(plan: Plan, request: RollRequest): number;
  /** The tables for `effects`, or all of them, and the same data as JSON. `rules` is unvalidated, or `null`. */
  listTables?(
    ruleSetId: string,
    rules: unknown,
    effects: readonly Effect[],
  ): { tables: TableView[]; json: object };
  /** The names in the rule set's creature list. */
  listCreatures(ruleSetId: string): string[];
}

/** Formats a band of levels as a table heading. `to` is `null` if the band is unbounded. */
export function formatBand(from: number, to: number | null): string {
  if (to === null) return `${from}+`;
  return to === from ? `${from}` : `${from}-${to}`;
}
