import { computePoolChances, createCountDistribution, listCheckCases } from '../../../core/odds.js';
import type { Odds, TargetOdds } from '../types.js';
import type { Plan } from './plan.js';
import { CHECK } from './resolve.js';

/** Sums count faces of the d20 and are divided last, so that certainty is exactly 1. */
export function computeOdds({
  effect,
  refusal,
  modifier,
  poolDice,
  poolMultiplier,
  attempt,
  candidates,
}: Plan): Odds {
  const pool = {
    dice: { count: poolDice.count, sides: poolDice.sides, plus: 0 },
    multiplier: poolMultiplier,
    atLeastOne: attempt.rules.atLeastOne,
  };
  const targets = attempt.targets.map(({ id }) => ({ id, chance: 0 }));
  const moreThan: number[] = [];
  for (const { total, outcomeCount } of listCheckCases(
    { count: 1, sides: CHECK.sides, plus: 0 },
    modifier,
    candidates,
  )) {
    const { affected, chances } = computePoolChances(candidates, total, pool);
    affected.forEach(({ index }, position) => {
      const twentieths = outcomeCount * (chances[position] as number);
      (targets[index] as TargetOdds).chance += twentieths;
      moreThan[position] = (moreThan[position] ?? 0) + twentieths;
    });
  }
  for (const target of targets) target.chance /= CHECK.sides;
  const { chance, expectedAffected, affected } = createCountDistribution(moreThan, CHECK.sides);
  const odds = { effect, chance, expectedAffected, affected, targets };
  return refusal ? { ...odds, refusal } : odds;
}
