import type { Effect } from '../core/constants.js';
import type { LabelledModifier, Numeric, Optional, OtherText } from '../core/types.js';
import type { Encounter } from '../encounter/types.js';
import type { AnyAttemptFields, AnyPriestFields, AnyTargetFields, RuleSetId } from '../systems/registry.js';

/** One character sheet for every rule set. GURPS requires `will` or `iq`, and the others `level`. */
export interface Priest extends AnyPriestFields {}

/** One token for every rule set. A field that only other rule sets have is ignored. */
export interface Target extends AnyTargetFields {}

/** One priest's attempt, under a rule set that is chosen at run time. */
export interface Attempt extends AnyAttemptFields {
  /** `four-tables`, `gurps`, or an edition by any of its names. */
  ruleSet: RuleSetId | OtherText;
  /** The priest or cleric who makes the attempt. */
  priest: Priest;
  /** The creatures in range, up to 10,000. */
  targets: readonly Target[];
  /** One of the rule set's `effects`. `turn` by default, or `neutralize` for a controlling priest on the four tables. */
  effect?: Optional<Effect>;
  /** The GM's modifiers to the check or the faith roll. */
  modifiers?: Optional<readonly LabelledModifier[]>;
  /** The fight so far, which is applied as `withEncounter` applies it. It requires `at` and `priest.id`. */
  encounter?: Optional<Encounter>;
  /** The time of the attempt, in seconds on the host's clock. */
  at?: Optional<Numeric>;
}

/** A rule set's description, for menus and forms. */
export interface RuleSet {
  /** The value for an attempt's `ruleSet`. */
  readonly id: RuleSetId;
  /** The display name. */
  readonly name: string;
  /** The values of an attempt's `effect`; `['turn']` where there is no choice. */
  readonly effects: readonly Effect[];
  /** The length of a combat round. */
  readonly secondsPerRound: number;
  /** The keys of `priest` that the rule set reads. */
  readonly priestFields: readonly (keyof Priest)[];
  /** The keys of a target that the rule set reads. */
  readonly targetFields: readonly (keyof Target)[];
}
