// Rolls an attempt's dice and builds its result. A seed's rolls depend on the order of the requests.

import { allocatePool, getMissStatus } from '../../../core/allocation.js';
import type { DiceFormula } from '../../../core/dice/distribution.js';
import type { Roll, Roller, RollRequest } from '../../../core/dice/types.js';
import { createGmModifier } from '../../../core/modifiers.js';
import type { Check } from '../../../core/types.js';
import type { FurtherPool, Preview, TargetPreview, TargetResult, TurningResult } from '../types.js';
import { createCondition, getLethalDamage, getRetryDelay, mayFlee, takesDamage } from './conditions.js';
import type { Purpose } from './constants.js';
import { type AssessedTarget, listBeatenTargets, type Plan, type Rules } from './plan.js';

/** What the dice decided. `null` or 0 means that the dice were not rolled. */
export interface RollOutcome {
  readonly check: Check;
  /** In the order that they were rolled. */
  readonly pools: readonly FurtherPool[];
  readonly limit: number | null;
  readonly extra: number | null;
  readonly affected: readonly AssessedTarget[];
  readonly damage: number;
  readonly flight: number;
}

const UNROLLED: RollOutcome = {
  check: { roll: 0, total: 0 },
  pools: [],
  limit: null,
  extra: null,
  affected: [],
  damage: 0,
  flight: 0,
};

/** A constant has no request. */
function listRequests(
  purpose: Purpose,
  dice: DiceFormula | null | undefined,
  targetId?: string,
): RollRequest<Purpose>[] {
  return dice?.count ? [{ purpose, count: dice.count, sides: dice.sides, targetId }] : [];
}

/** The check decides which pools are rolled, so `pool` is listed with each formula and each target. */
export function listPossibleRolls({ attempt: { rules }, damageDice, targets }: Plan): RollRequest<Purpose>[] {
  const pooled = targets.filter(({ limited }) => !limited);
  const formulas = new Set(pooled.map(({ countDice }) => countDice));
  return [
    ...listRequests('check', rules.check),
    ...[rules.pool, ...formulas].flatMap((dice) => listRequests('pool', dice)),
    ...(formulas.size > 1 ? pooled : []).flatMap(({ countDice, target }) =>
      listRequests('pool', countDice, target.id),
    ),
    ...listRequests('limit', rules.limit),
    ...listRequests('extra', rules.extra),
    ...listRequests('damage', damageDice),
    ...listRequests('duration', rules.flight?.dice),
  ];
}

export function rollAttemptDice(plan: Plan, roller: Roller<Purpose>): RollOutcome {
  if (plan.refusal) return UNROLLED;
  const { rules } = plan.attempt;
  const rollFormula = (purpose: Purpose, { count, sides, plus }: DiceFormula, targetId?: string): number =>
    count === 0 ? plus : roller.rollTotal({ purpose, count, sides, targetId }) + plus;

  // The check is rolled even if it cannot matter, so that the request reveals nothing.
  const checkRoll = rollFormula('check', rules.check);
  const check = { roll: checkRoll - rules.check.plus, total: checkRoll + plan.modifier };
  const firstPooled = plan.pooled.find(({ minimumTotal }) => check.total >= minimumTotal);
  const limited = listBeatenTargets(plan.limited, check.total);
  roller.endBatch();

  const poolDice: DiceFormula[] = [];
  const pools: FurtherPool[] = [];
  const getPoolSize = ({ countDice, target }: AssessedTarget): number => {
    if (!poolDice.includes(countDice)) {
      const isFurther = pools.length > 0;
      if (isFurther) roller.endBatch();
      const size = rollFormula('pool', countDice, isFurther ? target.id : undefined);
      poolDice.push(countDice);
      pools.push({ roll: size - countDice.plus, size, spent: 0, targetId: target.id });
    }
    return (pools[poolDice.indexOf(countDice)] as FurtherPool).size;
  };
  // The first pool is requested together with the limit.
  if (firstPooled) getPoolSize(firstPooled);
  const limit = limited[0] ? rollFormula('limit', limited[0].countDice) : null;
  const allocation = allocatePool(plan.pooled, check.total, getPoolSize, true);
  for (const pool of pools) pool.spent = Math.min(allocation.cost, pool.size);
  roller.endBatch();

  const extraCandidates = plan.extraCandidates.slice(
    allocation.affected.filter(({ takesExtra }) => takesExtra).length,
  );
  const extra = rules.extra && extraCandidates.length > 0 ? rollFormula('extra', rules.extra) : null;
  const affected = [...allocation.affected];
  if (extra) affected.push(...selectExtras(extraCandidates, extra));
  if (limit) affected.push(...limited.slice(0, limit));
  roller.endBatch();
  return {
    check,
    pools,
    limit,
    extra,
    affected,
    damage: plan.damageDice && affected.some(takesDamage) ? rollFormula('damage', plan.damageDice) : 0,
    flight: rules.flight && affected.some(mayFlee) ? rollFormula('duration', rules.flight.dice) : 0,
  };
}

/** Selects the first `extra` candidates of each row. */
function selectExtras(candidates: readonly AssessedTarget[], extra: number): AssessedTarget[] {
  const countByRow: number[] = [];
  return candidates.filter(({ target }) => {
    const row = target.row as number;
    countByRow[row] = (countByRow[row] ?? 0) + 1;
    return countByRow[row] <= extra;
  });
}

export function buildResult(plan: Plan, rollOutcome: RollOutcome, rolls: Roll<Purpose>[]): TurningResult {
  const { attempt, refusal, modifier } = plan;
  const { edition, priest, power, turningLevel, rules } = attempt;
  const { check, pools, limit, extra, affected, damage, flight } = rollOutcome;

  const targets = plan.targets.map((assessed) => buildUnaffectedTarget(rules, assessed, check.total));
  for (const assessed of affected) {
    const target = targets[assessed.index] as TargetResult;
    target.status = 'affected';
    target.damage = takesDamage(assessed) ? damage : 0;
    target.conditions = [createCondition(rules, assessed, target.damage, flight)];
    const isSurvivalUnknown = assessed.target.hitPoints === null && damage < getLethalDamage(assessed);
    if (target.damage > 0 && isSurvivalUnknown) target.mayBeDestroyed = true;
  }
  const [pool] = pools;
  const result = {
    system: 'classic',
    edition,
    outcome: affected.length > 0 ? 'succeeded' : 'failed',
    priest: { id: priest.id, name: priest.name },
    power,
    turningLevel,
    modifier,
    modifiers: attempt.modifiers.map(createGmModifier),
    check,
    pool: pool ? { roll: pool.roll, size: pool.size, spent: pool.spent } : null,
    limit,
    extra,
    retryAfter: getRetryDelay(plan, check.total, affected.length > 0),
    targets,
    rolls,
  } as const;
  if (!refusal) return pools.length > 1 ? { ...result, furtherPools: pools.slice(1) } : result;
  const refused = { ...result, outcome: 'refused', check: null, retryAfter: null, refusal } as const;
  return refusal === 'already-tried' && rules.retryWaitSeconds !== null
    ? { ...refused, timedWait: true }
    : refused;
}

function buildUnaffectedTarget(rules: Rules, assessed: AssessedTarget, total: number): TargetResult {
  const { target, cell, needs, exclusion } = assessed;
  const { id, name, creature, detected, rowBy, hitDice, currentEffect } = target;
  const row = target.row === null ? null : (rules.rows[target.row]?.name as string);
  const status = exclusion ?? getMissStatus(assessed, total);
  const result: TargetResult = {
    id,
    name,
    creature,
    detected,
    row,
    rowBy,
    hitDice,
    cell,
    needs,
    status,
    conditions: [],
    damage: 0,
  };
  if (currentEffect) result.currentEffect = currentEffect;
  return result;
}

export function buildPreview(plan: Plan): Preview {
  const { outcome, check, pool, limit, extra, retryAfter, rolls, targets, ...shared } = buildResult(
    plan,
    UNROLLED,
    [],
  );
  return {
    ...shared,
    targets: targets.map((target, index) =>
      buildTargetPreview(target, plan.targets[index] as AssessedTarget),
    ),
  };
}

function buildTargetPreview(target: TargetResult, { exclusion }: AssessedTarget): TargetPreview {
  const { id, name, creature, detected, row, rowBy, hitDice, cell, needs } = target;
  return { id, name, creature, detected, row, rowBy, hitDice, cell, needs, status: exclusion ?? 'eligible' };
}
