import { attemptTurning, prepareTurning } from '../../src/systems/classic/index.js';
import { runWithTotals } from './helpers.js';

/** A classic attempt. A numeric `priest` is a level, and a string in `targets` is a `creature`. */
export function createClassicAttempt(edition, priest, targets, rest = {}) {
  return {
    edition,
    priest: { id: 'ann', ...(typeof priest === 'number' ? { level: priest } : priest) },
    targets: targets.map((target, index) => ({
      id: `t${index}`,
      ...(typeof target === 'string' ? { creature: target } : target),
    })),
    ...rest,
  };
}

export const resolveClassicAttempt = (attempt, totals) =>
  runWithTotals(totals, (dice) => attemptTurning(attempt, dice));
export const getClassicPreview = (...args) => prepareTurning(createClassicAttempt(...args)).preview;
export const repeatTarget = (count, target) => new Array(count).fill(target);

/** A target's status or, if it was affected, its condition and seconds. */
export const formatTargetOutcomes = ({ targets }) =>
  targets.map(({ status, conditions: [applied] }) =>
    applied ? `${applied.condition} ${applied.duration?.seconds ?? ''}`.trim() : status,
  );
