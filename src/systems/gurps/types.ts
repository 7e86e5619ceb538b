// Input and result types of the GURPS rule. Results are for the GM.

import type { Roll } from '../../core/dice/types.js';
import type {
  Actor,
  ByOutcome,
  HexInput,
  LabelledModifier,
  Modifier,
  Numeric,
  Optional,
  Real,
} from '../../core/types.js';
import type { Critical, Exclusion, Kind, Purpose, Refusal, Status } from './rules/constants.js';

/** Set `will`, or `iq` and optionally `strongWill`. */
export interface Faith {
  /** 0 to 100, including any Strong or Weak Will. */
  will?: Optional<Numeric>;
  /** Used when `will` is not given. */
  iq?: Optional<Numeric>;
  /** Added to `iq`. Negative for Weak Will. */
  strongWill?: Optional<Numeric>;
  /** Levels of the advantage, each adding 1 to faith. */
  powerInvestiture?: Optional<Numeric>;
  /** The GM's modifiers, such as Blessed. */
  modifiers?: Optional<readonly LabelledModifier[]>;
}

/** The cleric who makes the attempt. Set `will`, or `iq` and optionally `strongWill`. */
export interface Cleric extends Faith {
  /** Required by encounters. */
  id?: Optional<string>;
  /** The name shown in chat. */
  name?: Optional<string>;
  /** Whether the holy symbol is in hand. `true` by default. */
  hasSymbol?: Optional<boolean>;
  /** Whether a round was spent concentrating. `true` by default. */
  concentrated?: Optional<boolean>;
  /** The origin by default. */
  position?: Optional<HexInput>;
  /** The offset to the hex faced, such as `{ q: 0, r: -1 }`. Required if a target has a `position`. */
  facing?: Optional<HexInput>;
}

/** A creature that the cleric faces. It requires `position` or `inArc`, and a Will unless it is excluded. */
export interface Target extends Faith {
  /** Unique within the attempt. Players never see it. */
  id: string;
  /** The name shown to players. A listed creature with no body, such as `Ghost 2`, is `insubstantial` by default. */
  name?: Optional<string>;
  /** The target's hex. */
  position?: Optional<HexInput>;
  /** For hosts with walls or without hexes. It overrides `position`. */
  inArc?: Optional<boolean>;
  /** `undead` by default. */
  kind?: Optional<Kind>;
  /** A spirit, or a vampire in gaseous form. */
  insubstantial?: Optional<boolean>;
  /** Already destroyed. `withEncounter` sets it. */
  destroyed?: Optional<boolean>;
  /** Whether the players know of the target. It changes no roll. `true` by default. */
  detected?: Optional<boolean>;
}

/** One cleric's attempt under the GURPS rule. */
export interface Attempt {
  /** The cleric who makes the attempt. */
  cleric: Cleric;
  /** The nearby creatures, up to 10,000. */
  targets: readonly Target[];
}

/** 3d6 against a score. */
export interface SuccessRoll {
  /** The dice total. */
  roll: number;
  /** Whether the roll succeeded. */
  success: boolean;
  /** Score minus roll, but at least 0 on a success and at most -1 on a failure. */
  margin: number;
  /** `null` for an ordinary roll. */
  critical: Critical | null;
}

/** The fields that a target's preview and its result share. */
export interface TargetAssessment {
  /** As given in the attempt. */
  id: string;
  /** As given in the attempt. */
  name: string | null;
  /** As given in the attempt. The player's view omits an undetected target. */
  detected: boolean;
  /** Whether the target is in the arc. The player's view omits one that is not. */
  inArc: boolean;
  /** The score that the target rolls against; `null` for an excluded target without a Will. */
  faith: number | null;
}

/** What an attempt did to one target, and why. */
export interface TargetResult extends TargetAssessment {
  /** `destroyed`, `affected`, or the reason why the target was neither. */
  status: Status;
  /** The target's will roll, if it made one. */
  check: SuccessRoll | null;
  /** Armour does not reduce it. */
  damage: number;
  /** How long the target must avoid the cleric. */
  hours: number;
}

/** One target's assessment before the dice. */
export interface TargetPreview extends TargetAssessment {
  /** `eligible`, or the reason why no roll can affect the target. */
  status: Exclusion | 'eligible';
}

/** The fields that a preview and a result share. */
export interface Assessment {
  /** The rule set. */
  system: 'gurps';
  /** The cleric who made the attempt. */
  cleric: Actor;
  /** The cleric's score: the sum of `modifiers`. */
  faith: number;
  /** The terms of `faith`. */
  modifiers: Modifier[];
}

/** The fields of a result that the dice determine. */
export interface RolledFields {
  /** The faith roll; `null` if the attempt was refused. */
  check: SuccessRoll;
}

/** The result of a GURPS attempt. It `succeeded` if the faith roll did, even if every target resisted. */
export type TurningResult = Assessment &
  ByOutcome<Refusal, RolledFields, RolledFields> & {
    /** The cleric's side of the contest that follows a critical success. */
    contest: SuccessRoll | null;
    /** One for each target, in input order. */
    targets: TargetResult[];
    /** Every roll, in order. `stepTurning` replays them. */
    rolls: Roll<Purpose>[];
  };

/** Everything that is determined before the dice. */
export interface Preview extends Assessment {
  /** Present if the rules refuse the attempt. */
  refusal?: Refusal;
  /** One for each target, in input order. */
  targets: TargetPreview[];
}

/** One target's odds. */
export interface TargetOdds {
  /** As given in the attempt. */
  id: string;
  /** The probability that the target is affected or destroyed. */
  chance: Real;
  /** The probability that the target is destroyed. */
  destroyed: Real;
  /** The expected damage to the target. */
  expectedDamage: Real;
}

/** The exact odds of an attempt. */
export interface Odds {
  /** Present if the rules would refuse the attempt. */
  refusal?: Refusal;
  /** The probability that the faith roll succeeds, critically or not. */
  chance: Real;
  /** The probability of a critical success. */
  critical: Real;
  /** The expected number of affected or destroyed targets: the sum of their `chance`. */
  expectedAffected: Real;
  /** One for each target, in input order. */
  targets: TargetOdds[];
}
