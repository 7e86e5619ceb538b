import {
  type AllocationCandidate,
  compareByDistance,
  findSharedExclusion,
  getMinimumTotal,
  hasDetectedTarget,
} from '../../../core/allocation.js';
import { type Effect, getEthos, MAX_LEVEL } from '../../../core/constants.js';
import type { RollRequest } from '../../../core/dice/types.js';
import { createGmModifier, sumModifiers } from '../../../core/modifiers.js';
import type { Modifier, Needs } from '../../../core/types.js';
import { resolveTargetEffect, type TargetEffect } from './conditions.js';
import type { Exclusion, Purpose, Refusal } from './constants.js';
import { type Family, getTier, type Tier } from './effects.js';
import { listModifiers } from './modifiers.js';
import { findRow, getNeeds, type Row } from './tables.js';
import type { RankedTarget, ResolvedAttempt } from './types.js';

// Everything that the rules determine before a die is rolled.

export interface AssessedTarget extends AllocationCandidate {
  readonly target: RankedTarget;
  /** What the attempt's effect would do to this target. */
  readonly targetEffect: TargetEffect;
  readonly needs: Needs;
  readonly exclusion: Exclusion | null;
  /** Ascending sort key. Targets already under the effect sort last, so they do not use up the pool. */
  readonly precedence: number;
}

export interface Plan {
  readonly attempt: ResolvedAttempt;
  readonly effect: Effect;
  readonly frownedUpon: boolean;
  readonly tier: Tier;
  readonly row: Row | undefined;
  readonly refusal: Refusal | undefined;
  readonly modifiers: readonly Modifier[];
  readonly modifier: number;
  readonly poolDice: RollRequest<Purpose>;
  readonly poolMultiplier: number;
  /** In input order. */
  readonly targets: readonly AssessedTarget[];
  /** The eligible targets, in allocation order. */
  readonly candidates: readonly AssessedTarget[];
}

export function createPlan(attempt: ResolvedAttempt, effect: Effect): Plan {
  const { priest, turningLevel, rules, light } = attempt;
  const ethos = getEthos(attempt.alignment);
  const tier = getTier(effect);
  const row = findRow(rules.tables[tier.turning], turningLevel);
  const refusal = findRefusal(attempt, effect, row !== undefined);
  const printed = listModifiers(rules.modifiers, priest, ethos === 'evil', light);
  const modifiers = printed.concat(attempt.modifiers.map(createGmModifier));
  const levels = Math.max(turningLevel, 1);
  const multiplied = rules.pool === 'multiplied';

  const targets = attempt.targets.map((target, index): AssessedTarget => {
    const needs = getNeeds(
      target.class === null ? undefined : row?.cells[target.class - 1],
      target.resistance,
    );
    const exclusion = refusal ? 'not-attempted' : findExclusion(attempt, effect, tier, target, needs);
    const cost = target.level ?? 0;
    return {
      index,
      target,
      targetEffect: resolveTargetEffect(effect, target.corporeal, attempt.wrenchTo),
      needs,
      exclusion,
      minimumTotal: getMinimumTotal(needs),
      cost,
      distance: target.distance,
      precedence: target.currentEffect === effect ? cost + MAX_LEVEL : cost,
    };
  });
  return {
    attempt,
    effect,
    frownedUpon: ethos === 'good' && effect !== tier.turning,
    tier,
    row,
    refusal,
    modifiers,
    modifier: sumModifiers(modifiers),
    poolDice: { purpose: 'pool', count: multiplied ? 1 : levels, sides: 4 },
    poolMultiplier: multiplied ? levels : 1,
    targets,
    candidates: targets.filter(({ exclusion }) => !exclusion).sort(compareAllocationOrder),
  };
}

function compareAllocationOrder(a: AssessedTarget, b: AssessedTarget): number {
  return a.precedence - b.precedence || compareByDistance(a, b);
}

/** The family of effects that the priest can use on the target, or `none`. */
export function getEffectFamily(
  priest: ResolvedAttempt,
  { kind, alignment, neverTurned }: RankedTarget,
): Family | 'none' {
  if (neverTurned) return 'none';
  const turns = priest.power === 'turn';
  switch (kind) {
    case 'undead':
    case 'evil-extraplanar':
      return turns ? 'turning' : 'control';
    case 'good-extraplanar':
      return turns ? 'control' : 'turning';
    case 'paladin':
      if (!turns) return 'turning';
      return (alignment ?? 'lawful good') === priest.alignment ? 'control' : 'none';
    case 'other':
      return 'none';
  }
}

export function findRefusal(
  { previous, rules, targets }: ResolvedAttempt,
  effect: Effect,
  hasRow: boolean,
): Refusal | undefined {
  if (!hasRow) return 'level-too-low';
  if (previous.some((previousAttempt) => previousAttempt.effect === effect)) return 'already-tried';
  if (!rules.continueAfterSuccess && previous.some((previousAttempt) => previousAttempt.succeeded))
    return 'already-succeeded';
  return hasDetectedTarget(targets) ? undefined : 'no-targets';
}

export function findExclusion(
  attempt: ResolvedAttempt,
  effect: Effect,
  tier: Tier,
  target: RankedTarget,
  needs: Needs,
): Exclusion | null {
  const family = getEffectFamily(attempt, target);
  const sharedExclusion = findSharedExclusion(target, family === 'none', attempt.priest.id);
  if (sharedExclusion) return sharedExclusion;
  if (effect !== (family === 'turning' ? tier.turning : tier.control)) return 'wrong-effect';
  if (target.currentEffect && getTier(target.currentEffect).rank > tier.rank) return 'greater-effect';
  return needs === 'impossible' ? 'too-powerful' : null;
}
