// Priest and target types shared by the four tables and the classic rules.

import type { Alignment, Effect, Kind, Power } from '../constants.js';
import type { Numeric, Optional, OtherText } from '../types.js';

/** The fields of a priest that the four tables and the classic rules share. */
export interface BasicPriest {
  /** 1 to 100. */
  level: Numeric;
  /** In full, as initials such as `LG`, or as a stat block has it. */
  alignment?: Optional<Alignment | OtherText>;
  /** Required by encounters. */
  id?: Optional<string>;
  /** The name shown in chat. */
  name?: Optional<string>;
  /** By default evil priests control, and others turn. */
  power?: Optional<Power>;
  /** A paladin turns two levels lower. */
  paladin?: Optional<boolean>;
  /** Turning levels gained or lost to spells and items. */
  levelAdjustment?: Optional<Numeric>;
}

/** The fields of a target that the four tables and the classic rules share. */
export interface BasicTarget {
  /** Unique within the attempt. Players never see it. */
  id: string;
  /** The name shown to players. A listed name, such as `Wight 2`, is the default for `creature`. */
  name?: Optional<string>;
  /** The creature type, such as `wight`. A listed creature supplies the stats that are not given here. */
  creature?: Optional<string>;
  /** A number, or as a stat block has it: `4+3`. */
  hitDice?: Optional<number | string>;
  /** A paladin's level. On any other target it replaces `hitDice`. */
  level?: Optional<Numeric>;
  /** A listed creature, `special`, `type 9` or `never`, as a bestiary words it: `as a wight`. */
  turnedAs?: Optional<string | number>;
  /** Added to the number that this target needs: -100 to 100. */
  resistance?: Optional<Numeric>;
  /** At 0 or less the target is already destroyed. Basic Fantasy's damage is compared with it. */
  hitPoints?: Optional<Numeric>;
  /** Distance from the priest, in any one unit. A target without it sorts last. */
  distance?: Optional<Numeric>;
  /** `undead` by default. */
  kind?: Optional<Kind>;
  /** Read only for a paladin on the four tables. `lawful good` by default. */
  alignment?: Optional<Alignment | OtherText>;
  /** Read only by a wrench. `true` unless the listed creature has no body. */
  corporeal?: Optional<boolean>;
  /** Sets dominate's save interval. A number, or as a stat block has it: `Low (5-7)`. */
  intelligence?: Optional<number | string>;
  /** Whether the priest can see or sense it. `true` by default. */
  detected?: Optional<boolean>;
  /** Warded by a spell or an item. */
  protected?: Optional<boolean>;
  /** The effect that the target is already under. `withEncounter` sets it. */
  currentEffect?: Optional<Effect>;
}

/** The fields that identify a target in a result or a preview. */
export interface NamedTarget {
  /** As given in the attempt. */
  id: string;
  /** As given in the attempt. */
  name: string | null;
  /** The target's name in the creature list; `null` if unlisted. */
  creature: string | null;
  /** As given in the attempt. The player's view omits an undetected target. */
  detected: boolean;
}
