// An attempt's preview and odds together, in one form for every rule set. All of it is for the GM.
import { defaultMessages } from '../chat/messages.js';
import type { Effect } from '../core/constants.js';
import { getRefusalKey } from '../core/messages/priest-card.js';
import { sumModifiers } from '../core/modifiers.js';
import type { GridCell, PlanView } from '../core/presenter.js';
import type { Needs } from '../core/types.js';
import type { AnyOdds, AnyPreview } from '../systems/registry.js';
import { createUnifiedPlanner } from '../unified/plan.js';
import type { Attempt } from '../unified/types.js';
import { getPresenter } from './rule-sets.js';

export interface TargetForecast {
  readonly id: string;
  readonly name: string | null;
  /** The listed creature that the target was read as. */
  readonly creature: string | null;
  /** The target's class, row or faith, as text. */
  readonly rank: string;
  /** `eligible`, or the status that excludes the target. */
  readonly status: string;
  /** `null` in GURPS. It includes the target's `resistance`, which `cell` does not. */
  readonly needs: Needs | null;
  /** The cell of the forecast's `table` that decides the target's status; `null` if none does. */
  readonly cell: GridCell | null;
  /** The probability that the target is affected, destruction included. */
  readonly chance: number;
  /** The probability that the target is destroyed. */
  readonly destroyed: number;
  /** `null` where the rule set's odds do not have it. */
  readonly expectedDamage: number | null;
  /** Why `chance` is 0, as a clause that can follow "as". */
  readonly zeroChanceReason: string | null;
}

export interface Forecast extends Pick<PlanView, 'title' | 'table'> {
  /** The value for the attempt's `effect`. */
  readonly effect: Effect;
  /** Why the attempt would be refused, as a clause that can follow "as". */
  readonly refusalReason: string | null;
  readonly preview: AnyPreview;
  readonly odds: AnyOdds;
  /** In input order. */
  readonly targets: readonly TargetForecast[];
}

/** The fields of every rule set's target preview. */
interface TargetDetails {
  readonly id: string;
  readonly name: string | null;
  readonly status: string;
  readonly creature?: string | null;
  readonly needs?: Needs;
  readonly useInstead?: Effect;
}

/** The fields of every rule set's target odds. */
interface TargetChances {
  readonly chance: number;
  readonly destroyed?: number;
  readonly expectedDamage?: number;
}

const EXCLUSION_REASONS: Readonly<Record<string, string>> = {
  'not-attempted': 'the attempt is refused',
  'already-destroyed': 'it is destroyed already',
  immune: 'it is immune',
  undetected: 'it is undetected',
  protected: 'it is protected',
  'greater-effect': 'it is under a greater effect',
  'too-powerful': 'it is too powerful',
  'out-of-arc': 'it is out of the arc',
};

/** The odds and forecasts of one attempt, by effect. */
export interface Forecaster {
  readonly effects: readonly Effect[];
  computeOdds(effect: Effect): AnyOdds;
  createForecast(effect: Effect): Forecast;
}

/** Returns a forecast for each of `effects`, or by default for each of the rule set's. */
export function createForecasts(attempt: Attempt, effects?: readonly Effect[]): Forecast[] {
  const forecaster = createForecaster(attempt);
  return (effects ?? forecaster.effects).map(forecaster.createForecast);
}

/** Validates `attempt` once, which takes most of the time for a large one. */
export function createForecaster(attempt: Attempt): Forecaster {
  const { ruleSet, engine, createPlan } = createUnifiedPlanner(attempt);
  const createForecast = (effect: Effect): Forecast => {
    const plan = createPlan(effect);
    const preview = engine.buildPreview(plan);
    const odds = engine.computeOdds(plan);
    const view = getPresenter(ruleSet).presentPlan(plan);
    const highestTotal = (view.highestRoll ?? Infinity) + sumModifiers(preview.modifiers);
    const targets = view.targets.map(({ rank, cell }, index): TargetForecast => {
      const target = preview.targets[index] as TargetDetails;
      const { id, name, status, creature = null, needs = null } = target;
      const {
        chance,
        destroyed = effect === 'destroy' ? chance : 0,
        expectedDamage = null,
      } = odds.targets[index] as TargetChances;
      const zeroChanceReason = chance > 0 ? null : formatZeroChance(target, highestTotal);
      return {
        id,
        name,
        creature,
        rank,
        status,
        needs,
        cell,
        chance,
        destroyed,
        expectedDamage,
        zeroChanceReason,
      };
    });
    const refusalKey = preview.refusal && getRefusalKey(preview.refusal, 'timedWait' in preview);
    const refusalReason = refusalKey ? defaultMessages[refusalKey] : null;
    return { effect, title: view.title, table: view.table, refusalReason, preview, odds, targets };
  };
  const computeOdds = (effect: Effect): AnyOdds => engine.computeOdds(createPlan(effect));
  return { effects: ruleSet.effects, computeOdds, createForecast };
}

function formatZeroChance({ status, needs, useInstead }: TargetDetails, highestTotal: number): string {
  if (useInstead) return `this priest must ${useInstead} it instead`;
  if (status !== 'eligible') return EXCLUSION_REASONS[status] as string;
  if (typeof needs === 'number' && needs > highestTotal)
    return `it needs ${needs}, and the best total is ${highestTotal}`;
  return 'the roll can beat it, but the pool can never cover it';
}

/** Only a certainty formats as 100%, and only an impossibility as 0%. */
export function formatPercent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return '<1%';
  return rounded === 100 && chance < 1 ? '>99%' : `${rounded}%`;
}
