// Shorthand that lets an edition's source read like its printed table.
import type { ListedCreature } from '../../../core/stat-block/undead.js';
import type { EditionRow } from '../types.js';

export const _ = '-';
export const T = 'T';
export const D = 'D';

export function createRow(
  name: string,
  cells: EditionRow['cells'],
  headings?: Omit<EditionRow, 'name' | 'cells'>,
): EditionRow {
  return { name, ...headings, cells };
}

/** Returns the `own` entries, by name or with overrides, followed by the remaining entries of `list`. */
export function extendCreatures(
  list: readonly ListedCreature[],
  own: readonly (string | (Partial<ListedCreature> & { name: string }))[],
): ListedCreature[] {
  const changes = own.map((entry) => (typeof entry === 'string' ? { name: entry } : entry));
  return [
    ...changes.map((change) => ({
      ...(list.find(({ name }) => name === change.name) as ListedCreature),
      ...change,
    })),
    ...list.filter(({ name }) => !changes.some((change) => change.name === name)),
  ];
}
