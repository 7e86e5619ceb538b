// Does not import zod, so that a bundle of only this function stays small.

import { type Effect, MAX_LEVEL } from '../../core/constants.js';
import type { Needs, Numeric } from '../../core/types.js';
import { createIntegerField, parseField } from '../../core/validation/fields.js';
import { classField, effectField } from './fields.js';
import type { ClassNumeral } from './rules/constants.js';
import { getTier } from './rules/effects.js';
import { findRow, getNeeds, TABLES } from './rules/tables.js';

const turningLevelField = createIntegerField(-MAX_LEVEL, MAX_LEVEL);

/**
 * Looks up a cell of the published tables.
 *
 * @param effect - The effect, which selects the table.
 * @param turningLevel - The priest's level, with its adjustments.
 * @param undeadClass - The column: 1 to 10, or `I` to `X`.
 * @returns The lowest total that succeeds, `automatic`, or `impossible`, as it is below the table's first row.
 * @throws {TurningError} If an argument is invalid.
 * @example
 * requiredRoll('turn', 7, 'VIII'); // 12
 */
export function requiredRoll(
  effect: Effect,
  turningLevel: Numeric,
  undeadClass: Numeric | ClassNumeral,
): Needs {
  const table = TABLES[getTier(parseField(effectField, effect, 'effect')).turning];
  const row = findRow(table, parseField(turningLevelField, turningLevel, 'turningLevel'));
  const column = parseField(classField, undeadClass, 'class') - 1;
  return getNeeds(row?.cells[column]);
}
