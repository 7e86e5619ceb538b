import type { ExclusionInputs } from '../../../core/allocation.js';
import type { Alignment, Effect, Kind, Power } from '../../../core/constants.js';
import type { NamedTarget } from '../../../core/participants/types.js';
import type { Actor } from '../../../core/types.js';
import type { Light, PoolRule, WrenchDirection } from './constants.js';
import type { ModifierTable, PriestModifierInputs } from './modifiers.js';
import type { Tables } from './tables.js';

export interface RankedTarget extends Readonly<NamedTarget>, ExclusionInputs {
  /** The table's column. `class` and `level` are `null` only for an excluded target. */
  readonly class: number | null;
  /** The target's cost from the pool. */
  readonly level: number | null;
  readonly neverTurned: boolean;
  readonly resistance: number;
  readonly distance: number | null;
  readonly kind: Kind;
  readonly alignment: Alignment | null;
  readonly corporeal: boolean;
  readonly intelligence: number | null;
}

/** The published rules with any house rules applied. */
export interface Rules {
  readonly pool: PoolRule;
  readonly atLeastOne: boolean;
  readonly continueAfterSuccess: boolean;
  readonly secondsPerRound: number;
  readonly tables: Tables;
  readonly modifiers: ModifierTable;
}

/** A validated attempt with every target ranked, and without its effect. */
export interface ResolvedAttempt {
  readonly priest: Readonly<Actor> & PriestModifierInputs;
  readonly alignment: Alignment;
  readonly power: Power;
  readonly turningLevel: number;
  readonly targets: readonly RankedTarget[];
  readonly light: Light;
  readonly wrenchTo: WrenchDirection;
  readonly modifiers: readonly { readonly label: string; readonly value: number }[];
  readonly previous: readonly { readonly effect: Effect; readonly succeeded: boolean }[];
  readonly rules: Rules;
}
