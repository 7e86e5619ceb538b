// Input and result types of the four tables. Results are for the GM.

import type { Condition } from '../../core/conditions.js';
import type { Effect } from '../../core/constants.js';
import type { Roll } from '../../core/dice/types.js';
import type { CountDistribution } from '../../core/odds.js';
import type { BasicPriest, BasicTarget, NamedTarget } from '../../core/participants/types.js';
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
  ClassNumeral,
  ClassScale,
  Exclusion,
  HolySymbol,
  Light,
  PoolRule,
  Purpose,
  Refusal,
  Status,
  TableName,
  WrenchDirection,
} from './rules/constants.js';
import type { ModifierSource } from './rules/modifiers.js';
import type { Band, Cell } from './rules/tables.js';

/** The priest who makes the attempt. `alignment` is required, except for a paladin. */
export interface Priest extends BasicPriest {
  /** 1 to 25. A paladin gets no bonus from it. */
  charisma?: Optional<Numeric>;
  /** If omitted, no modifier applies. */
  holySymbol?: Optional<HolySymbol>;
  /** Under a bless spell: +1. */
  blessed?: Optional<boolean>;
  /** Under a curse: -1. */
  cursed?: Optional<boolean>;
}

/** A creature that the priest faces. It requires `hitDice`, a listed name, `turnedAs`, `level` or `class`. */
export interface Target extends BasicTarget {
  /** The table's column, I to X. By default its level, capped at X. */
  class?: Optional<Numeric | ClassNumeral>;
}

/** One of a priest's earlier attempts. */
export interface EarlierTry {
  /** The attempted effect. */
  effect: Effect;
  /** Whether it affected any target. */
  succeeded: boolean;
}

/** An attempt for `turningOptions`, which needs no `effect`. */
export interface AttemptWithoutEffect {
  /** The priest who makes the attempt. */
  priest: Priest;
  /** Ignored. */
  effect?: Optional<Effect>;
  /** The creatures in range, up to 10,000. */
  targets: readonly Target[];
  /** `normal` by default. */
  light?: Optional<Light>;
  /** Where a wrench sends noncorporeal targets. `away` by default. */
  wrenchTo?: Optional<WrenchDirection>;
  /** The GM's modifiers to the d20. */
  modifiers?: Optional<readonly LabelledModifier[]>;
  /** This priest's earlier attempts in this encounter. `withEncounter` sets it. */
  previous?: Optional<readonly EarlierTry[]>;
  /** Changes to the published rules. */
  rules?: Optional<HouseRules>;
}

/** One priest's attempt at one effect, on the four tables. */
export interface Attempt extends AttemptWithoutEffect {
  /** The effect to attempt. */
  effect: Effect;
}

/** A row of a table, for a band of turning levels. */
export interface HouseRow {
  /** The band's first level. */
  from: Numeric;
  /** The band's last level; `null` if unbounded. */
  to: Numeric | null;
  /** Ten cells, for classes I to X: a number, `A` for automatic or `-` for impossible. */
  cells: readonly Cell[];
}

/** Rows, by the name of their table. */
export type HouseTables = { [Name in TableName]?: Optional<readonly HouseRow[]> };

/** A change to one of the printed modifiers. */
export interface HouseModifier {
  /** The amount added. */
  value?: Optional<Numeric>;
  /** Whether the value is negated for an evil priest. */
  reversed?: Optional<boolean>;
}

/** Changes to the printed modifiers, by their source. */
export type HouseModifiers = { [Source in ModifierSource]?: Optional<HouseModifier> };

/** A creature to add to the creature list, or a change to a listed one. */
export interface HouseCreature {
  /** The name that a target's `creature` or `name` matches. */
  name: string;
  /** A number, or as a stat block has it. */
  hitDice?: Optional<number | string>;
  /** The class on the monster-level scale. */
  monsterLevel?: Optional<Numeric | ClassNumeral>;
  /** Another listed creature, `special`, `type 9` or `never`. */
  turnedAs?: Optional<string>;
  /** Sets dominate's save interval. */
  intelligence?: Optional<number | string>;
  /** `true` by default. */
  corporeal?: Optional<boolean>;
}

/** Changes to the published rules. An omitted key keeps its published value. */
export interface HouseRules {
  /** `multiplied`: one d4 times the turning level, not one d4 for each level. */
  pool?: Optional<PoolRule>;
  /** The first beaten target is affected even if its cost exceeds the pool. */
  atLeastOne?: Optional<boolean>;
  /** Each effect may still be attempted once after a success. */
  continueAfterSuccess?: Optional<boolean>;
  /** `monster-level`: a creature's class is its 1st-edition monster level, not its Hit Dice. */
  classScale?: Optional<ClassScale>;
  /** Added to a paladin's level. -2 as published. */
  paladinLevelOffset?: Optional<Numeric>;
  /** The length of a round, 1 to 600. 60 as published. */
  secondsPerRound?: Optional<Numeric>;
  /** Whole tables that replace the published ones. */
  tables?: Optional<HouseTables>;
  /** Rows that replace a table's cells, only for the levels that they cover. */
  rows?: Optional<HouseTables>;
  /** Changes to the printed modifiers. */
  modifiers?: Optional<HouseModifiers>;
  /** Creatures to add to the creature list, or changes to listed ones. */
  creatures?: Optional<readonly HouseCreature[]>;
}

/** The fields that a target's preview and its result share. */
export interface TargetAssessment extends NamedTarget {
  /** The table's column, 1 to 10. `null` only for an excluded target that has no rank. */
  class: number | null;
  /** The target's cost from the pool; `null` if unknown. */
  level: number | null;
  /** The target's cell in the table, plus its `resistance`. */
  needs: Needs;
  /** With the status `wrong-effect`: the effect of the same rank that would work. */
  useInstead?: Effect;
}

/** What an attempt did to one target, and why. */
export interface TargetResult extends TargetAssessment {
  /** The effect that the target was already under, if the attempt gave one. */
  currentEffect?: Effect;
  /** `affected`, or the reason why the target was not. */
  status: Status;
  /** The conditions applied. Empty unless `status` is `affected`. */
  conditions: Condition[];
}

/** One target's assessment before the dice. */
export interface TargetPreview extends TargetAssessment {
  /** `eligible`, or the reason why no roll can affect the target. */
  status: Exclusion | 'eligible';
}

/** The fields that a preview and a result share. */
export interface Assessment {
  /** The rule set. */
  system: 'adnd';
  /** The priest who made the attempt. */
  priest: Actor;
  /** The attempted effect. */
  effect: Effect;
  /** A good priest chose neutralize, command or dominate, which most good faiths frown on. */
  frownedUpon: boolean;
  /** The priest's level, with its adjustments. */
  turningLevel: number;
  /** The table that was used. */
  table: TableName;
  /** The band of the row that was used; `null` below the table's first row. */
  row: Band | null;
  /** The sum of `modifiers`. */
  modifier: number;
  /** Each modifier to the d20. Printed modifiers of 0 are omitted. */
  modifiers: Modifier[];
}

/** The levels of undead that an attempt could affect. */
export interface Pool {
  /** The dice total. */
  roll: number;
  /** The size of the pool, in levels. */
  levels: number;
  /** The levels spent. */
  spent: number;
}

/** The fields of a result that the dice determine. */
export interface RolledFields {
  /** The d20; `null` if the attempt was refused. */
  check: Check;
  /** `null` if the check beat no target. */
  pool: Pool | null;
}

/** The result of an attempt on the four tables. It is for the GM: show players `describeTurning(result)`. */
export type TurningResult = Assessment &
  ByOutcome<Refusal, RolledFields & { pool: Pool }, RolledFields> & {
    /** One for each target, in input order. */
    targets: TargetResult[];
    /** Every roll, in order. `stepTurning` replays them. */
    rolls: Roll<Purpose>[];
  };

/** The dice that a pool is rolled with. */
export interface PoolDice {
  /** The number of dice. */
  count: number;
  /** The number of sides per die. */
  sides: number;
  /** Multiplies the dice total. */
  multiplier: number;
}

/** Everything that is determined before the dice. */
export interface Preview extends Assessment {
  /** Present if the rules refuse the attempt. */
  refusal?: Refusal;
  /** The pool's dice. */
  poolDice: PoolDice;
  /** One for each target, in input order. */
  targets: TargetPreview[];
}

/** One target's odds. */
export interface TargetOdds {
  /** As given in the attempt. */
  id: string;
  /** The probability that the target is affected. */
  chance: Real;
}

/** The exact odds of one effect. */
export interface Odds extends CountDistribution {
  /** The effect that the odds are for. */
  effect: Effect;
  /** Present if the rules would refuse the attempt. */
  refusal?: Refusal;
  /** One for each target, in input order. */
  targets: TargetOdds[];
}
