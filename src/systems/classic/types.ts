// Input and result types of the classic rules. Results are for the GM.

import type { Condition } from '../../core/conditions.js';
import type { Effect, Power } from '../../core/constants.js';
import type { Roll } from '../../core/dice/types.js';
import type { CountDistribution } from '../../core/odds.js';
import type { BasicPriest, BasicTarget, NamedTarget } from '../../core/participants/types.js';
import type { ListedCreature } from '../../core/stat-block/undead.js';
import type {
  Actor,
  ByOutcome,
  Check,
  LabelledModifier,
  Modifier,
  Needs,
  Numeric,
  Optional,
  Real,
} from '../../core/types.js';
import type {
  EditionId,
  Exclusion,
  Fate,
  FlightUnit,
  Order,
  PoolUnit,
  Purpose,
  Refusal,
  RetryRule,
  RowBy,
  Status,
} from './rules/constants.js';

/** The priest who makes the attempt. Only `level` is required; `alignment` is read in editions with control. */
export interface Priest extends BasicPriest {}

/** A creature that the priest faces. An undead requires `hitDice`, a listed name or `turnedAs`. */
export interface Target extends BasicTarget {}

/** One priest's attempt under a rulebook's matrix. */
export interface Attempt {
  /** The rulebook. */
  edition: EditionId | '2e' | '1e' | 'ose' | 'b/x' | 'bfrpg';
  /** The priest who makes the attempt. */
  priest: Priest;
  /** The creatures in range, up to 10,000. */
  targets: readonly Target[];
  /** The GM's modifiers to the check. The books have none. */
  modifiers?: Optional<readonly LabelledModifier[]>;
  /** The priest has made an attempt, and may not yet make another. `withEncounter` sets it. */
  alreadyTried?: Optional<boolean>;
  /** Changes to the edition. */
  rules?: Optional<EditionRules>;
}

/** A row of the matrix. */
export interface EditionRow {
  /** The undead that the row is named for. */
  readonly name: string;
  /** One for each of `levels`: the lowest total that succeeds, `-` for impossible, or a key of `marks`. */
  readonly cells: readonly (number | string)[];
  /** An unlisted undead takes the last row whose `hitDice` it reaches. */
  readonly hitDice?: number;
  /** The row matches only exactly `hitDice`, written with a star. */
  readonly starred?: boolean;
  /** A paladin takes the last row whose `paladinLevel` they reach. */
  readonly paladinLevel?: number;
  /** The row matches evil extraplanar creatures of up to these Hit Dice. */
  readonly fiendHitDice?: number;
  /** The row's creatures are counted by `limit`, not from the pool. */
  readonly limited?: boolean;
}

/** The meaning of a mark such as `T` or `D`. A mark succeeds on any check. */
export interface Mark {
  /** The mark's effect on a target. */
  readonly fate: Fate;
  /** Dice that replace the edition's `pool` for targets with this mark. */
  readonly pool?: string | number;
  /** Whether `extra` more targets of the row are affected. */
  readonly extra?: boolean;
}

/** How long turned creatures flee. */
export interface Flight {
  /** Dice such as `3d4`, or a constant from 1 to 100. */
  readonly dice: string | number;
  /** The unit of the dice total. */
  readonly unit: FlightUnit;
}

/** An evil priest's power over the undead. */
export interface Control {
  /** The duration of a command that replaces turning; `null` for until dismissed. */
  readonly hours: number | null;
  /** Whether the cell's number is subtracted from `hours`. */
  readonly hoursLessNeeded: boolean;
  /** The duration of a command that replaces destruction; `null` for until dismissed. */
  readonly subjectHours: number | null;
  /** Added to the turning level against paladins. */
  readonly levelAgainstPaladins: number;
  /** Whether paladins are counted by `limit`. */
  readonly paladinsLimited: boolean;
}

/** A rulebook's turning rules, as data. Dice are written `2d6` or `1d6+6`, and a constant as a number. */
export interface Edition {
  /** The display name. */
  readonly name: string;
  /** The dice of the check. */
  readonly check: string;
  /** The first turning level of each column, ascending. The last column is unbounded. */
  readonly levels: readonly number[];
  /** The matrix, weakest undead first. */
  readonly rows: readonly EditionRow[];
  /** Above this, no row matches by Hit Dice. */
  readonly maxHitDice: number | null;
  /** What each mark in the matrix means. */
  readonly marks: { readonly [mark: string]: Mark };
  /** The dice that determine how many targets are affected. */
  readonly pool: string | number;
  /** What the pool counts. */
  readonly poolUnit: PoolUnit;
  /** The primary sort key of allocation. */
  readonly order: Order;
  /** The dice that count the targets in `limited` rows. */
  readonly limit: string | number | null;
  /** The dice for a mark's `extra`. */
  readonly extra: string | number | null;
  /** The dice of damage for each turning level. */
  readonly damagePerLevel: string | null;
  /** The duration of flight; `null` for the rest of the encounter. */
  readonly flight: Flight | null;
  /** The length of a round. */
  readonly secondsPerRound: number;
  /** When the priest may make another attempt in the next round. */
  readonly retry: RetryRule;
  /** The wait when `retry` does not apply; `null` for the rest of the encounter. */
  readonly retryWaitSeconds: number | null;
  /** Added to a paladin's level. */
  readonly paladinLevelOffset: number;
  /** `null` if the edition has no control. */
  readonly control: Control | null;
  /** The book's undead. */
  readonly creatures: readonly ListedCreature[];
}

/** Editions by their ids. */
export type Editions = { readonly [Id in EditionId]: Edition };

/** A creature to add to an edition's list, or a change to a listed one. */
export interface EditionCreature {
  /** The name that a target's `creature` or `name` matches. */
  readonly name: string;
  /** A number, or as a stat block has it. */
  readonly hitDice?: Optional<number | string>;
  /** A row, another listed creature, or `never`. */
  readonly turnedAs?: Optional<string | number>;
  /** Added to the number needed, unless the target has its own `resistance` or `turnedAs`: -100 to 100. */
  readonly resistance?: Optional<Numeric>;
  /** Allocation reaches it after the other targets of its row and Hit Dice, whatever its distance. */
  readonly sortLast?: Optional<boolean>;
}

/** Changes to an edition. Each key replaces the edition's whole value. */
export interface EditionRules extends Partial<Omit<Edition, 'creatures'>> {
  /** Creatures to add to the edition's list, or changes to listed ones. */
  readonly creatures?: readonly EditionCreature[];
}

/** The fields that a target's preview and its result share. */
export interface TargetAssessment extends NamedTarget {
  /** The name of the target's row in the matrix; `null` if it has none. */
  row: string | null;
  /** How that row was found. */
  rowBy: RowBy | null;
  /** Whole dice, or a paladin's level; `null` if unknown. */
  hitDice: number | null;
  /** As printed: a number, a mark or a dash. `null` if the target has no row, or the priest no column. */
  cell: number | string | null;
  /** The lowest total that beats the target, including its `resistance`. */
  needs: Needs;
}

/** What an attempt did to one target, and why. */
export interface TargetResult extends TargetAssessment {
  /** The effect that the target was already under, if the attempt gave one. */
  currentEffect?: Effect;
  /** `affected`, or the reason why the target was not. */
  status: Status;
  /** The conditions applied. Empty unless `status` is `affected`. */
  conditions: Condition[];
  /** The hit points that the target loses; 0 if none. */
  damage: number;
  /** Present if the target flees with `damage`, and has no `hitPoints` to compare it with. */
  mayBeDestroyed?: true;
}

/** One target's assessment before the dice. */
export interface TargetPreview extends TargetAssessment {
  /** `eligible`, or the reason why no roll can affect the target. */
  status: Exclusion | 'eligible';
}

/** The fields that a preview and a result share. */
export interface Assessment {
  /** The rule set. */
  system: 'classic';
  /** The rulebook. */
  edition: EditionId;
  /** The priest who made the attempt. */
  priest: Actor;
  /** Whether the priest turns or controls. */
  power: Power;
  /** The priest's level, with its adjustments. */
  turningLevel: number;
  /** The sum of `modifiers`. */
  modifier: number;
  /** The GM's modifiers to the check. */
  modifiers: Modifier[];
  /** Present on an `already-tried` refusal whose wait is timed, and does not end with the encounter. */
  timedWait?: true;
}

/** How many creatures, or Hit Dice, an attempt could affect. */
export interface Pool {
  /** The dice total; 0 for a constant pool. */
  roll: number;
  /** `roll` plus the formula's constant. */
  size: number;
  /** The amount spent. */
  spent: number;
}

/** A pool that was rolled because allocation reached a target with other dice than those before it. */
export interface FurtherPool extends Pool {
  /** The first target that has these dice. */
  targetId: string;
}

/** The fields of a result that the dice determine. */
export interface RolledFields {
  /** The one roll that is compared with every target; `null` if the attempt was refused. */
  check: Check;
  /** Seconds until the priest may retry: 0 for the next round, and `null` for not in this encounter. */
  retryAfter: number | null;
}

/** The result of a classic attempt. It is for the GM: show players `describeTurning(result)`. */
export type TurningResult = Assessment &
  ByOutcome<Refusal, RolledFields, RolledFields> & {
    /** The first pool rolled; `null` if the check beat no target that is counted from a pool. */
    pool: Pool | null;
    /** Present if a mixed group needed more pools than the first. */
    furtherPools?: FurtherPool[];
    /** The maximum number of affected targets in `limited` rows; `null` if not rolled. */
    limit: number | null;
    /** The maximum number of extra targets in each starred row; `null` if not rolled. */
    extra: number | null;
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
  /** The probability that the target is affected. */
  chance: Real;
  /** The probability that the target is destroyed. */
  destroyed: Real;
}

/** The exact odds of an attempt. */
export interface Odds extends CountDistribution {
  /** Present if the rules would refuse the attempt. */
  refusal?: Refusal;
  /** One for each target, in input order. */
  targets: TargetOdds[];
}
