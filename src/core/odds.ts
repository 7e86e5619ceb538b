// Probability helpers for one check against sorted candidates.

import { type AllocationCandidate, allocatePool, getRequiredPool } from './allocation.js';
import {
  countOutcomesByTotal,
  createTailProbability,
  type DiceFormula,
  getMaximumRoll,
} from './dice/distribution.js';
import type { Real } from './types.js';

/** A range of check totals that beat the same targets: its lowest `total`, and its number of outcomes. */
export interface CheckCase {
  readonly total: number;
  readonly outcomeCount: number;
}

/** Partitions the check's totals into cases, from the highest total down. */
export function listCheckCases(
  check: DiceFormula,
  modifier: number,
  targets: readonly AllocationCandidate[],
): CheckCase[] {
  const outcomeCounts = countOutcomesByTotal(check.count, check.sides);
  const bonus = check.plus + modifier;
  const isThreshold = outcomeCounts.map((_, roll) => roll === check.count);
  for (const { minimumTotal } of targets) {
    const roll = minimumTotal - bonus;
    if (roll > check.count && roll < outcomeCounts.length) isThreshold[roll] = true;
  }
  const cases: CheckCase[] = [];
  for (let roll = outcomeCounts.length - 1, outcomeCount = 0; roll >= check.count; roll--) {
    outcomeCount += outcomeCounts[roll] as number;
    if (!isThreshold[roll]) continue;
    cases.push({ total: roll + bonus, outcomeCount });
    outcomeCount = 0;
  }
  return cases;
}

export interface PoolSpec {
  readonly dice: DiceFormula;
  readonly multiplier: number;
  readonly atLeastOne: boolean;
}

/** The candidates that the largest pool affects, with each one's chance. A smaller pool affects a prefix. */
export function computePoolChances<Target extends AllocationCandidate>(
  candidates: readonly Target[],
  total: number,
  { dice, multiplier, atLeastOne }: PoolSpec,
): { affected: readonly Target[]; chances: number[] } {
  const { affected } = allocatePool(candidates, total, () => getMaximumRoll(dice) * multiplier, atLeastOne);
  const atLeast = createTailProbability(dice);
  let cost = 0;
  const chances = affected.map((target, index) => {
    cost += target.cost;
    return atLeast(Math.ceil(getRequiredPool(index + 1, cost, atLeastOne) / multiplier));
  });
  return { affected, chances };
}

/** The distribution of the number of affected targets. */
export interface CountDistribution {
  /** The probability that at least one target is affected. */
  chance: Real;
  /** The expected number of affected targets. */
  expectedAffected: Real;
  /** `affected[k]` is the probability of exactly k. Trailing zeros are omitted. */
  affected: Real[];
}

/** `moreThan[k]` counts the outcomes that affect more than k targets. Dividing last keeps 1 exact. */
export function createCountDistribution(
  moreThan: readonly number[],
  totalOutcomeCount: number,
): CountDistribution {
  return {
    chance: (moreThan[0] ?? 0) / totalOutcomeCount,
    expectedAffected: moreThan.reduce((sum, outcomeCounts) => sum + outcomeCounts, 0) / totalOutcomeCount,
    affected: [totalOutcomeCount, ...moreThan].map(
      (outcomeCounts, count) => Math.max(outcomeCounts - (moreThan[count] ?? 0), 0) / totalOutcomeCount,
    ),
  };
}
