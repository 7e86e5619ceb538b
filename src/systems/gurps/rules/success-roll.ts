import type { SuccessRoll } from '../types.js';
import type { Critical } from './constants.js';

export const THREE_D6 = { count: 3, sides: 6 } as const;

/** At least 0 on a success and at most -1 on a failure, so the sign distinguishes them. */
export function computeMargin(score: number, roll: number): number {
  const margin = score - roll;
  if (roll <= 4) return Math.max(margin, 0);
  return roll >= 17 ? Math.min(margin, -1) : margin;
}

export function getCritical(score: number, roll: number): Critical | null {
  if (roll <= 4 || (roll <= 6 && score >= roll + 10)) return 'success';
  const isCriticalFailure = roll === 18 || (roll === 17 && score <= 15) || roll >= score + 10;
  return isCriticalFailure ? 'failure' : null;
}

export function createSuccessRoll(score: number, roll: number): SuccessRoll {
  const margin = computeMargin(score, roll);
  return { roll, success: margin >= 0, margin, critical: getCritical(score, roll) };
}
