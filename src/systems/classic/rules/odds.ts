// Within each case of the check, outcomes are weighted by integer counts, so that certainty is exactly 1.

import { getRequiredPool } from '../../../core/allocation.js';
import {
  createTailCounter,
  createTailProbability,
  type DiceFormula,
  getMaximumRoll,
  listTotals,
} from '../../../core/dice/distribution.js';
import { createCountDistribution, listCheckCases } from '../../../core/odds.js';
import type { Odds, TargetOdds } from '../types.js';
import { getLethalDamage } from './conditions.js';
import { type AssessedTarget, listBeatenTargets, type Plan } from './plan.js';

const NO_DICE: DiceFormula = { count: 0, sides: 1, plus: 0 };

export function computeOdds(plan: Plan): Odds {
  const { rules } = plan.attempt;
  const targets = plan.targets.map(({ target }) => ({ id: target.id, chance: 0, destroyed: 0 }));
  const moreThan: number[] = [];
  const pooled = listReachableTargets(plan.pooled, rules.extra ?? NO_DICE);
  const limited = listReachableTargets(plan.limited, NO_DICE);
  const candidates = [...pooled, ...limited];
  let totalOutcomeCount = 0;
  for (const { total, outcomeCount } of listCheckCases(rules.check, plan.modifier, candidates)) {
    const addQueue = (queue: readonly AssessedTarget[], extraDice: DiceFormula): number[] => {
      const weights = computeAllocationWeights(queue);
      computeTargetChances(queue, weights, extraDice).forEach((chance, position) => {
        (targets[(queue[position] as AssessedTarget).index] as TargetOdds).chance += outcomeCount * chance;
      });
      return computeCountWeights(queue, weights, extraDice);
    };

    const chances = computeChancesOfMoreThan(
      addQueue(listBeatenTargets(pooled, total), rules.extra ?? NO_DICE),
      addQueue(listBeatenTargets(limited, total), NO_DICE),
    );
    chances.forEach((chance, count) => {
      moreThan[count] = (moreThan[count] ?? 0) + outcomeCount * chance;
    });
    totalOutcomeCount += outcomeCount;
  }

  const getDamageChance = createTailProbability(plan.damageDice ?? NO_DICE);
  for (const assessed of candidates) {
    const odds = targets[assessed.index] as TargetOdds;
    odds.chance = Math.min(odds.chance / totalOutcomeCount, 1);
    odds.destroyed = odds.chance * getDamageChance(getLethalDamage(assessed));
  }
  const { chance, expectedAffected, affected } = createCountDistribution(moreThan, totalOutcomeCount);
  const odds = { chance, expectedAffected, affected, targets };
  return plan.refusal ? { ...odds, refusal: plan.refusal } : odds;
}

/**
 * Drops the targets that no roll can affect, so that a horde is not traversed for each case of the check.
 * A check beats all or none of the targets that share a cell, and they are affected in order.
 */
function listReachableTargets(queue: readonly AssessedTarget[], extraDice: DiceFormula): AssessedTarget[] {
  const maximumPool = queue.reduce(
    (maximum, { countDice }) => Math.max(maximum, getMaximumRoll(countDice)),
    0,
  );
  const maximumCount = maximumPool + getMaximumRoll(extraDice);
  if (queue.length <= maximumCount) return [...queue];
  const counts = new Map<string, number>();
  return queue.filter(({ target, minimumTotal }) => {
    const key = `${target.row} ${target.isPaladin} ${minimumTotal}`;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count <= maximumCount;
  });
}

/**
 * Element k weights the outcomes in which allocation affects more than k targets, before extras. That
 * requires each formula's roll to reach the cumulative cost at its last target so far.
 */
function computeAllocationWeights(queue: readonly AssessedTarget[]): number[] {
  const weights: number[] = [];
  const factors = new Map<DiceFormula, number>();
  let cumulativeCost = 0;
  for (const { countDice, cost } of queue) {
    cumulativeCost += cost;
    // Only the first formula contributes counts. A product of counts over many formulas would overflow.
    const createTail = countDice === queue[0]?.countDice ? createTailCounter : createTailProbability;
    factors.set(countDice, createTail(countDice)(getRequiredPool(weights.length + 1, cumulativeCost, true)));
    let weight = 1;
    for (const factor of factors.values()) weight *= factor;
    if (weight === 0) break;
    weights.push(weight);
  }
  return weights;
}

/** The probability that each target of `queue` is affected, by allocation or as an extra. */
function computeTargetChances(
  queue: readonly AssessedTarget[],
  weights: readonly number[],
  extraDice: DiceFormula,
): number[] {
  const totalWeight = weights[0] as number;
  const countExtrasAtLeast = createTailCounter(extraDice);
  const extraOutcomeCount = countExtrasAtLeast(0);
  /** By row. `stopWeights[j]` weights the outcomes in which allocation affects exactly j of the row's targets. */
  const rows: { targetCount: number; lastWeight: number; stopWeights: number[] }[] = [];
  return queue.map((assessed, position) => {
    const weight = weights[position] ?? 0;
    if (!assessed.takesExtra) return weight / totalWeight;
    const row = rows[assessed.target.row as number] ?? {
      targetCount: 0,
      lastWeight: totalWeight,
      stopWeights: [],
    };
    rows[assessed.target.row as number] = row;
    if (row.lastWeight > 0) row.stopWeights.push(row.lastWeight - weight);
    row.lastWeight = weight;
    row.targetCount++;
    if (weight === 0 && row.targetCount - row.stopWeights.length >= getMaximumRoll(extraDice)) return 0;

    let hits = weight * extraOutcomeCount;
    let misses = 0;
    row.stopWeights.forEach((stopWeight, allocatedCount) => {
      const reachingCount = countExtrasAtLeast(row.targetCount - allocatedCount);
      hits += stopWeight * reachingCount;
      misses += stopWeight * (extraOutcomeCount - reachingCount);
    });
    return hits / (hits + misses);
  });
}

/** Element k weights the outcomes in which exactly k targets of `queue` are affected, including extras. */
function computeCountWeights(
  queue: readonly AssessedTarget[],
  weights: readonly number[],
  extraDice: DiceFormula,
): number[] {
  if (queue.length === 0) return [1];
  const remainingByRow: number[] = [];
  for (const assessed of queue.filter(({ takesExtra }) => takesExtra)) {
    const row = assessed.target.row as number;
    remainingByRow[row] = (remainingByRow[row] ?? 0) + 1;
  }
  const extraRolls = listTotals(remainingByRow.length > 0 ? extraDice : NO_DICE).map(
    ({ total, outcomeCount }) => ({
      total,
      outcomeCount,
      extraCount: remainingByRow.reduce((sum, remaining) => sum + Math.min(remaining, total), 0),
    }),
  );

  const maximumCount = weights.length + (extraRolls[extraRolls.length - 1]?.extraCount as number);
  const countWeights = new Array<number>(maximumCount + 1).fill(0);
  weights.forEach((weight, position) => {
    const assessed = queue[position] as AssessedTarget;
    // Allocation takes this target, so a roll that reached all of its row now has one extra fewer.
    const remaining = assessed.takesExtra
      ? (remainingByRow[assessed.target.row as number] as number)--
      : Infinity;
    const stopWeight = weight - (weights[position + 1] ?? 0);
    for (const roll of extraRolls) {
      if (roll.total >= remaining) roll.extraCount--;
      (countWeights[position + 1 + roll.extraCount] as number) += stopWeight * roll.outcomeCount;
    }
  });
  while (countWeights[countWeights.length - 1] === 0) countWeights.pop();
  return countWeights;
}

/** The pooled and the limited counts are independent, so their sum is a convolution. */
function computeChancesOfMoreThan(pooled: readonly number[], limited: readonly number[]): number[] {
  const atLeast = new Array<number>(pooled.length + limited.length - 1).fill(0);
  limited.forEach((limitedWeight, limitedCount) => {
    pooled.forEach((pooledWeight, pooledCount) => {
      (atLeast[pooledCount + limitedCount] as number) += pooledWeight * limitedWeight;
    });
  });
  for (let count = atLeast.length - 1; count > 0; count--)
    (atLeast[count - 1] as number) += atLeast[count] as number;
  return atLeast.slice(1).map((weight) => weight / (atLeast[0] as number));
}
