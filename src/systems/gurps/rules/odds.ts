// Outcomes are counted as integers, well below 2^53, and divided once at the end.
import { listTotals } from '../../../core/dice/distribution.js';
import type { Odds, TargetOdds } from '../types.js';
import type { Plan } from './plan.js';
import { computeDamage, getNextStage, getWillStatus } from './resolve.js';
import { computeMargin, THREE_D6 } from './success-roll.js';

const OUTCOMES_PER_ROLL = THREE_D6.sides ** THREE_D6.count;
/** The number of outcomes of the faith, contest and will rolls together. */
const TOTAL_OUTCOME_COUNT = OUTCOMES_PER_ROLL ** 3;
const TOTALS = listTotals({ ...THREE_D6, plus: 0 });

/** The faith and contest outcomes that lead to will rolls with one `contestMargin`. */
interface ContestCase {
  contestMargin: number | null;
  outcomeCount: number;
}

type Chances = Omit<TargetOdds, 'id'>;
const NO_CHANCE: Chances = { chance: 0, destroyed: 0, expectedDamage: 0 };

export function computeOdds(plan: Plan): Odds {
  const stageCounts = { nothing: 0, 'will-rolls': 0, contest: 0 };
  if (!plan.refusal)
    for (const { total, outcomeCount } of TOTALS)
      stageCounts[getNextStage(plan.faith, total)] += outcomeCount;
  const contestCases: ContestCase[] = TOTALS.map(({ total, outcomeCount }) => ({
    contestMargin: computeMargin(plan.faith, total),
    outcomeCount: stageCounts.contest * outcomeCount,
  }));
  contestCases.push({ contestMargin: null, outcomeCount: stageCounts['will-rolls'] * OUTCOMES_PER_ROLL });

  const byScore = new Map<number, Chances>();
  const getChances = (score: number): Chances => {
    if (!byScore.has(score)) byScore.set(score, computeChances(contestCases, score));
    return byScore.get(score) as Chances;
  };
  const targets = plan.targets.map(({ target, faith, exclusion }) => {
    const { chance, destroyed, expectedDamage } = exclusion ? NO_CHANCE : getChances(faith as number);
    return { id: target.id, chance, destroyed, expectedDamage };
  });
  const odds = {
    chance: (stageCounts['will-rolls'] + stageCounts.contest) / OUTCOMES_PER_ROLL,
    critical: stageCounts.contest / OUTCOMES_PER_ROLL,
    expectedAffected: targets.reduce((sum, { chance }) => sum + chance, 0),
    targets,
  };
  return plan.refusal ? { ...odds, refusal: plan.refusal } : odds;
}

function computeChances(contestCases: readonly ContestCase[], score: number): Chances {
  let affected = 0;
  let destroyed = 0;
  let damage = 0;
  for (const will of TOTALS) {
    const margin = computeMargin(score, will.total);
    for (const { contestMargin, outcomeCount: caseCount } of contestCases) {
      const outcomeCount = will.outcomeCount * caseCount;
      const status = getWillStatus(margin, contestMargin);
      if (status !== 'resisted') affected += outcomeCount;
      if (status === 'destroyed') destroyed += outcomeCount;
      damage += outcomeCount * computeDamage(margin, contestMargin);
    }
  }
  return {
    chance: affected / TOTAL_OUTCOME_COUNT,
    destroyed: destroyed / TOTAL_OUTCOME_COUNT,
    expectedDamage: damage / TOTAL_OUTCOME_COUNT,
  };
}
