// Rolls an attempt's dice and builds its result. A seed's rolls depend on the order of the requests.

import { type Allocation, allocatePool, EMPTY_ALLOCATION, getMissStatus } from '../../../core/allocation.js';
import type { Roll, Roller, RollRequest } from '../../../core/dice/types.js';
import { copyModifier } from '../../../core/modifiers.js';
import type { Outcome } from '../../../core/types.js';
import type { Assessment, Preview, TargetPreview, TargetResult, TurningResult } from '../types.js';
import { createConditions, type DurationRolls, takesDuration } from './conditions.js';
import type { Purpose } from './constants.js';
import type { AssessedTarget, Plan } from './plan.js';

export const CHECK: RollRequest<Purpose> = { purpose: 'check', count: 1, sides: 20 };
const DURATION: RollRequest<Purpose> = { purpose: 'duration', count: 1, sides: 6 };
const STUN: RollRequest<Purpose> = { purpose: 'stun', count: 1, sides: 6 };
const SLOW: RollRequest<Purpose> = { purpose: 'slow', count: 1, sides: 6 };

/** What the dice decided. A total of 0 means that the dice were not rolled. */
export interface RollOutcome extends DurationRolls {
  readonly check: number;
  readonly pool: number;
  readonly allocation: Allocation<AssessedTarget>;
}

const UNROLLED: RollOutcome = {
  check: 0,
  pool: 0,
  allocation: EMPTY_ALLOCATION,
  duration: 0,
  stun: 0,
  slow: 0,
};

export function listPossibleRolls(plan: Plan): RollRequest<Purpose>[] {
  return [CHECK, plan.poolDice, DURATION, STUN, SLOW];
}

export function rollAttemptDice(plan: Plan, roller: Roller<Purpose>): RollOutcome {
  // The d20 is rolled even if no target can be beaten, so that the request reveals nothing.
  const check = plan.refusal ? 0 : roller.rollTotal(CHECK);
  const total = check + plan.modifier;
  if (!plan.candidates.some(({ minimumTotal }) => total >= minimumTotal))
    return { check, pool: 0, allocation: EMPTY_ALLOCATION, duration: 0, stun: 0, slow: 0 };
  roller.endBatch();
  const pool = roller.rollTotal(plan.poolDice);
  roller.endBatch();
  const allocation = allocatePool(
    plan.candidates,
    total,
    () => pool * plan.poolMultiplier,
    plan.attempt.rules.atLeastOne,
  );
  const { affected } = allocation;
  const duration = affected.some(({ targetEffect }) => takesDuration(targetEffect))
    ? roller.rollTotal(DURATION)
    : 0;
  const stun = affected.some(({ targetEffect }) => targetEffect === 'wrench') ? roller.rollTotal(STUN) : 0;
  const slow = stun && roller.rollTotal(SLOW);
  return { check, pool, allocation, duration, stun, slow };
}

export function buildResult(plan: Plan, rollOutcome: RollOutcome, rolls: Roll<Purpose>[]): TurningResult {
  const { attempt, refusal, modifier } = plan;
  const { check, pool, allocation } = rollOutcome;
  const total = check + modifier;
  const levels = pool * plan.poolMultiplier;

  const targets = plan.targets.map((assessed) => buildUnaffectedTarget(plan, assessed, total));
  for (const assessed of allocation.affected) {
    const target = targets[assessed.index] as TargetResult;
    target.status = 'affected';
    target.conditions = createConditions(
      assessed.targetEffect,
      rollOutcome,
      assessed.target.intelligence,
      attempt.rules.secondsPerRound,
    );
  }
  if (refusal) return { ...createResult(plan, 'refused', null, null, targets, rolls), refusal };
  const checkResult = { roll: check, total };
  const poolResult = pool ? { roll: pool, levels, spent: Math.min(allocation.cost, levels) } : null;
  return poolResult && allocation.affected.length > 0
    ? createResult(plan, 'succeeded', checkResult, poolResult, targets, rolls)
    : createResult(plan, 'failed', checkResult, poolResult, targets, rolls);
}

/** The type parameters make each call return one member of the `TurningResult` union. */
function createResult<O extends Outcome, C, P>(
  { attempt: { priest, turningLevel }, effect, frownedUpon, tier, row, modifier, modifiers }: Plan,
  outcome: O,
  check: C,
  pool: P,
  targets: TargetResult[],
  rolls: Roll<Purpose>[],
): Assessment & Pick<TurningResult, 'targets' | 'rolls'> & { outcome: O; check: C; pool: P } {
  return {
    system: 'adnd',
    outcome,
    priest: { id: priest.id, name: priest.name },
    effect,
    frownedUpon,
    turningLevel,
    table: tier.turning,
    row: row ? { from: row.from, to: row.to } : null,
    modifier,
    modifiers: modifiers.map(copyModifier),
    check,
    pool,
    targets,
    rolls,
  };
}

function buildUnaffectedTarget(
  { effect, tier }: Plan,
  assessed: AssessedTarget,
  total: number,
): TargetResult {
  const { target, needs, exclusion } = assessed;
  const { id, name, creature, detected, level } = target;
  const status = exclusion ?? getMissStatus(assessed, total);
  const result: TargetResult = {
    id,
    name,
    creature,
    detected,
    class: target.class,
    level,
    needs,
    status,
    conditions: [],
  };
  if (target.currentEffect) result.currentEffect = target.currentEffect;
  if (status === 'wrong-effect') result.useInstead = effect === tier.turning ? tier.control : tier.turning;
  return result;
}

export function buildPreview(plan: Plan): Preview {
  const { outcome, check, pool, rolls, targets, ...shared } = buildResult(plan, UNROLLED, []);
  const { count, sides } = plan.poolDice;
  return {
    ...shared,
    poolDice: { count, sides, multiplier: plan.poolMultiplier },
    targets: targets.map((target, index) =>
      buildTargetPreview(target, plan.targets[index] as AssessedTarget),
    ),
  };
}

function buildTargetPreview(target: TargetResult, { exclusion }: AssessedTarget): TargetPreview {
  const { id, name, creature, detected, level, needs, useInstead } = target;
  const preview: TargetPreview = {
    id,
    name,
    creature,
    detected,
    class: target.class,
    level,
    needs,
    status: exclusion ?? 'eligible',
  };
  return useInstead ? { ...preview, useInstead } : preview;
}
