// Spends a pool on the sorted targets that the check beats.
import type { Effect } from './constants.js';
import type { Needs } from './types.js';

/** The target fields that can exclude it, whatever its rank. */
export interface ExclusionInputs {
  readonly id: string;
  readonly detected: boolean;
  readonly protected: boolean;
  readonly isDestroyed: boolean;
  readonly currentEffect: Effect | null;
}

export const SHARED_EXCLUSIONS = ['already-destroyed', 'immune', 'undetected', 'protected'] as const;

/** Returns the first exclusion that applies. A priest is immune to their own attempt. */
export function findSharedExclusion(
  target: ExclusionInputs,
  immune: boolean,
  priestId: string | null,
): (typeof SHARED_EXCLUSIONS)[number] | null {
  if (target.isDestroyed) return 'already-destroyed';
  if (immune || target.id === priestId) return 'immune';
  if (!target.detected) return 'undetected';
  return target.protected ? 'protected' : null;
}

/** The priest must detect a target. An empty room and undetected undead are refused alike. */
export function hasDetectedTarget(targets: readonly ExclusionInputs[]): boolean {
  return targets.some(({ detected }) => detected);
}

/** Whether the target's rank affects its status. */
export function isRankRelevant({ exclusion }: { readonly exclusion: string | null }): boolean {
  return exclusion === null || exclusion === 'too-powerful';
}

export interface AllocationCandidate {
  /** The index in the attempt's `targets`. */
  readonly index: number;
  readonly distance: number | null;
  /** The lowest check total that beats the target. */
  readonly minimumTotal: number;
  /** The amount that the target takes from the pool. */
  readonly cost: number;
}

export interface Allocation<Target> {
  readonly affected: readonly Target[];
  /** The sum of their costs. */
  readonly cost: number;
}

export const EMPTY_ALLOCATION: Allocation<never> = { affected: [], cost: 0 };

export function getMinimumTotal(needs: Needs): number {
  if (typeof needs === 'number') return needs;
  return needs === 'automatic' ? -Infinity : Infinity;
}

/** The status of a candidate that was not affected. */
export function getMissStatus(target: AllocationCandidate, total: number): 'pool-exhausted' | 'roll-too-low' {
  return total >= target.minimumTotal ? 'pool-exhausted' : 'roll-too-low';
}

/** Ascending order, with `null` last. */
export function compareNullsLast(a: number | null, b: number | null): number {
  if (a === b) return 0;
  return a === null || (b !== null && a > b) ? 1 : -1;
}

/** Final tie-breaker: ascending `distance` with `null` last, then ascending `index`. */
export function compareByDistance(a: AllocationCandidate, b: AllocationCandidate): number {
  return compareNullsLast(a.distance, b.distance) || a.index - b.index;
}

/** The smallest pool that affects the first `count` candidates, whose costs sum to `cost`. */
export function getRequiredPool(count: number, cost: number, atLeastOne: boolean): number {
  return count === 1 && atLeastOne ? 0 : cost;
}

/** Selects the beaten `candidates` in order, and stops at the first whose cumulative cost exceeds its pool. */
export function allocatePool<Target extends AllocationCandidate>(
  candidates: readonly Target[],
  total: number,
  getPool: (target: Target) => number,
  atLeastOne: boolean,
): Allocation<Target> {
  const affected: Target[] = [];
  let cost = 0;
  for (const target of candidates) {
    if (total < target.minimumTotal) continue;
    if (getRequiredPool(affected.length + 1, cost + target.cost, atLeastOne) > getPool(target)) break;
    affected.push(target);
    cost += target.cost;
  }
  return { affected, cost };
}
