// The interface between a rule set and the encounter.
import type { ConditionName, Ending, Facts } from './conditions.js';
import type { Effect } from './constants.js';
import type { Actor } from './types.js';
import { normalizeKeyword } from './validation/fields.js';
import type { ValidatedCondition } from './validation/result-schemas.js';

/** A condition that an encounter tracks. GURPS results give `avoiding` as hours. */
export type HeldCondition = ConditionName | 'avoiding';

/** The facts that can differ between attempts. The rule set supplies the others. */
export type StoredFacts = Pick<Facts, 'lingersSeconds' | 'obeysAbsolutely'>;

/** The part of a condition that is stored. */
export interface ConditionSpec {
  readonly condition: HeldCondition;
  readonly startsAfter: number;
  /** The duration or, if the condition lasts until a save, the save interval. */
  readonly seconds: number | null;
  readonly facts?: StoredFacts | undefined;
}

export function createConditionSpec(
  { condition, startsAfter, duration, facts }: ValidatedCondition,
  storedFacts?: StoredFacts,
): ConditionSpec {
  const seconds = (duration ?? facts.saveInterval)?.seconds ?? null;
  return { condition, startsAfter, seconds, facts: storedFacts };
}

/** How a condition responds to events and to other conditions. */
export interface ConditionBehavior {
  readonly until: Ending;
  readonly facts: Facts;
  /** The target's `currentEffect`; `null` if the condition is independent of all effects. */
  readonly effect: Effect | null;
  /** If true, each priest has a separate instance on the target, which does not stack with the others. */
  readonly isPerPriest?: boolean;
  /** If true, the condition ends when its priest dies. */
  readonly endsWithPriest?: boolean;
  /** If true, the target avoids the priest's holy symbol, wherever that is. */
  readonly followsSymbol?: boolean;
}

export interface AppliedCondition {
  readonly condition: HeldCondition;
  readonly priestId: string;
  readonly behavior: ConditionBehavior;
}

/**
 * What a newer condition does to an older one. `renews` is `replaces`, except that a condition that
 * both attempts apply keeps the later end.
 */
export type StackingResult = 'coexists' | 'is-blocked' | 'replaces' | 'renews';

export interface AttemptRecord {
  readonly action: string;
  readonly succeeded: boolean;
  readonly retryAfter: number | null;
}

/** What the encounter has on the priest who is about to make an attempt. */
export interface ActorHistory {
  /** The priest's attempts under this rule set in this encounter, oldest first. */
  readonly attempts: readonly AttemptRecord[];
  /** Whether a timed wait is running. */
  readonly isWaiting: boolean;
  readonly hasLostSymbol: boolean;
}

/** What the encounter has on a target that has had a condition, or was killed. */
export interface TargetHistory {
  readonly currentEffect: Effect | null;
  readonly isBanished: boolean;
}

/** An attempt, its priest or a target, either validated or as the host wrote it. */
export type InputRecord = Record<string, unknown>;

/** Returns the fields to set on `input`, in which `null` clears a field, or `undefined` for no change. */
type PatchGetter<History> = (input: InputRecord, history: History) => InputRecord | undefined;

export interface EncounterAdapter<Result> {
  /** The key of the priest or cleric, in attempts and results. */
  readonly actor: string;
  /** The keys that distinguish its attempts from those of other rule sets. */
  readonly signature: readonly string[];
  /** The names of its attempts in the stored log. */
  readonly actions: readonly string[];
  readResult(result: Result): {
    actor: Actor;
    action: string;
    retryAfter?: number | null;
    /** The conditions of each target, in the result's order. */
    specsByTarget: ConditionSpec[][];
  };
  getBehavior(spec: ConditionSpec, action: string): ConditionBehavior;
  /** Called only if both conditions have an `effect`, or both are the same per-priest condition. */
  resolveStacking(older: AppliedCondition, newer: AppliedCondition): StackingResult;
  readonly getAttemptPatch?: PatchGetter<ActorHistory>;
  readonly getActorPatch?: PatchGetter<ActorHistory>;
  readonly getTargetPatch: PatchGetter<TargetHistory | undefined>;
}

/** Sets `currentEffect`, unless the host's is `destroy`, and marks a banished target undetected. */
export function getEffectPatch(
  { currentEffect }: InputRecord,
  history: TargetHistory | undefined,
): InputRecord | undefined {
  const isDestroyed = typeof currentEffect === 'string' && normalizeKeyword(currentEffect) === 'destroy';
  return (
    history && {
      currentEffect: isDestroyed ? currentEffect : history.currentEffect,
      ...(history.isBanished && { detected: false }),
    }
  );
}
