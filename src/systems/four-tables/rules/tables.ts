import type { Needs } from '../../../core/types.js';
import type { TableName } from './constants.js';

/** As printed: the lowest total of d20 + modifiers that succeeds, `A` for automatic or `-` for impossible. */
export type Cell = number | 'A' | '-';

/** A band of turning levels. */
export interface Band {
  /** The first level. */
  from: number;
  /** The last level; `null` if unbounded. */
  to: number | null;
}

/** A band's ten cells, for classes I to X. */
export interface Row extends Readonly<Band> {
  /** The lowest total of d20 + modifiers that succeeds, `A` for automatic or `-` for impossible. */
  readonly cells: readonly Cell[];
}

/** The rows of each table, by name. */
export type Tables = Readonly<Record<TableName, readonly Row[]>>;

const A = 'A';
const _ = '-';

function createRow(from: number, to: number | null, cells: Cell[]): Row {
  return { from, to, cells };
}

// Two odd cells are as printed: Repel at 7th level (4 4 5 7), and the 1 in Turn at 15th-19th.
// biome-ignore format: laid out as printed
export const TABLES: Tables = {
  repel: [
    // levels       I  II III  IV   V  VI VII VIII IX   X
    createRow( 1,    1, [10, 12, 14, 16, 18, 20,  _,  _,  _,  _]),
    createRow( 2,    2, [ 8, 10, 12, 14, 16, 18, 20,  _,  _,  _]),
    createRow( 3,    3, [ 6,  8, 10, 12, 14, 16, 18, 20,  _,  _]),
    createRow( 4,    4, [ 4,  6,  8, 10, 12, 14, 16, 18, 20,  _]),
    createRow( 5,    5, [ 2,  4,  6,  8, 10, 12, 14, 16, 18, 20]),
    createRow( 6,    6, [ A,  A,  A,  2,  3,  4,  5,  6,  7,  8]),
    createRow( 7,    7, [ A,  A,  A,  A,  2,  3,  4,  4,  5,  7]),
    createRow( 8,    8, [ A,  A,  A,  A,  A,  2,  3,  4,  5,  6]),
    createRow( 9,    9, [ A,  A,  A,  A,  A,  A,  2,  3,  4,  5]),
    createRow(10,   10, [ A,  A,  A,  A,  A,  A,  A,  2,  3,  4]),
    createRow(11,   15, [ A,  A,  A,  A,  A,  A,  A,  A,  2,  3]),
    createRow(16, null, [ A,  A,  A,  A,  A,  A,  A,  A,  A,  A]),
  ],
  turn: [
    // levels       I  II III  IV   V  VI VII VIII IX   X
    createRow( 1,    1, [12, 16, 20,  _,  _,  _,  _,  _,  _,  _]),
    createRow( 2,    2, [10, 14, 18,  _,  _,  _,  _,  _,  _,  _]),
    createRow( 3,    3, [ 7, 10, 13, 16, 19,  _,  _,  _,  _,  _]),
    createRow( 4,    4, [ 5,  8, 11, 14, 17, 20,  _,  _,  _,  _]),
    createRow( 5,    5, [ 3,  6,  9, 12, 15, 18,  _,  _,  _,  _]),
    createRow( 6,    6, [ A,  2,  4,  6,  8, 10, 12, 14, 16, 18]),
    createRow( 7,    7, [ A,  A,  2,  4,  6,  8, 10, 12, 14, 16]),
    createRow( 8,    8, [ A,  A,  A,  2,  4,  6,  8, 10, 12, 14]),
    createRow( 9,    9, [ A,  A,  A,  A,  2,  4,  6,  8, 10, 12]),
    createRow(10,   14, [ A,  A,  A,  A,  A,  2,  4,  6,  8, 10]),
    createRow(15,   19, [ A,  A,  A,  A,  A,  A,  A,  1,  3,  5]),
    createRow(20, null, [ A,  A,  A,  A,  A,  A,  A,  A,  A,  A]),
  ],
  wrench: [
    // levels       I  II III  IV   V  VI VII VIII IX   X
    createRow( 3,    3, [ 8, 12, 16, 20,  _,  _,  _,  _,  _,  _]),
    createRow( 4,    4, [ 6, 10, 14, 18,  _,  _,  _,  _,  _,  _]),
    createRow( 5,    5, [ 4,  8, 12, 16, 20,  _,  _,  _,  _,  _]),
    createRow( 6,    6, [ A,  4,  7, 10, 13, 16, 19,  _,  _,  _]),
    createRow( 7,    7, [ A,  2,  5,  8, 11, 14, 17, 20,  _,  _]),
    createRow( 8,    8, [ A,  A,  3,  6,  9, 12, 15, 18,  _,  _]),
    createRow( 9,    9, [ A,  A,  A,  4,  7, 10, 13, 16, 19,  _]),
    createRow(10,   14, [ A,  A,  A,  2,  5,  8, 11, 14, 17, 20]),
    createRow(15,   19, [ A,  A,  A,  A,  A,  3,  6,  9, 12, 15]),
    createRow(20, null, [ A,  A,  A,  A,  A,  A,  A,  4,  7, 10]),
  ],
  destroy: [
    // levels       I  II III  IV   V  VI VII VIII IX   X
    createRow( 6,    6, [ 2,  6, 10, 14, 18,  _,  _,  _,  _,  _]),
    createRow( 7,    7, [ A,  4,  8, 12, 16, 20,  _,  _,  _,  _]),
    createRow( 8,    8, [ A,  2,  6, 10, 14, 18,  _,  _,  _,  _]),
    createRow( 9,    9, [ A,  A,  4,  8, 12, 16, 20,  _,  _,  _]),
    createRow(10,   14, [ A,  A,  2,  6, 10, 14, 18,  _,  _,  _]),
    createRow(15,   19, [ A,  A,  A,  A,  5,  9, 13, 17,  _,  _]),
    createRow(20, null, [ A,  A,  A,  A,  A,  4,  8, 12, 16, 20]),
  ],
};

/** Returns `undefined` below the first row, which is the minimum level for the table's effects. */
export function findRow(table: readonly Row[], turningLevel: number): Row | undefined {
  return table.find(({ from, to }) => from <= turningLevel && turningLevel <= (to ?? turningLevel));
}

export function getNeeds(cell: Cell | undefined, resistance = 0): Needs {
  if (typeof cell === 'number') return cell + resistance;
  return cell === A ? 'automatic' : 'impossible';
}
