import type { Facts } from '../core/conditions.js';
import type { HeldCondition } from '../core/encounter-adapter.js';
import type { Hex, HexInput, Numeric, Optional, Real } from '../core/types.js';
import type { AnyResult } from '../systems/registry.js';

/** Plain JSON for the host to store. Read it with the queries, and change it with `recordEvent`. */
export interface Encounter {
  /** The format's version. */
  version: 1 | 2 | 3;
  /** When this encounter began; `null` for the first. */
  since: Real | null;
  /** Each priest's and target's id, once. */
  ids: string[];
  /** Conditions from earlier encounters. */
  running: unknown[];
  /** Holy symbols lost in earlier encounters. */
  lostSymbols: unknown[];
  /** Timed waits from earlier encounters. Absent before version 3. */
  waits?: unknown[];
  /** Identifies the last events before this encounter, so that a redelivery is ignored. */
  seen: string[];
  /** The `since` of the version 1 or 2 encounter that this one was migrated from, if any. */
  seenIdsUntil?: Real;
  /** This encounter's events. */
  log: unknown[];
}

/** An event to record in an encounter. */
export type EncounterEvent = {
  /** Unique within one encounter: an event whose id it already has is ignored. */
  id: string;
  /** Seconds on the host's clock, rounded to milliseconds. */
  at: Numeric;
} & (
  | {
      /** The kind of event. */
      type: 'attempt';
      /** A result of any rule set. Its priest or cleric needs an `id`. */
      result: AnyResult;
    }
  | {
      type: 'concentration-ended' | 'symbol-recovered';
      /** The priest's or cleric's id. */
      priestId: string;
    }
  | {
      type: 'symbol-lost';
      priestId: string;
      /** The symbol's position. */
      position?: Optional<HexInput>;
    }
  | {
      type: 'attacked' | 'dismissed';
      /** The creature's id. */
      targetId: string;
    }
  | {
      type: 'cornered';
      targetId: string;
      /** Whether the creature is now unable to flee. */
      cornered: boolean;
    }
  | {
      type: 'save';
      targetId: string;
      /** Whether the dominated creature passed its save. */
      passed: boolean;
    }
  | {
      type: 'killed';
      /** The id of the target or priest that died by other means than an attempt. */
      creatureId: string;
    }
  | { type: 'new-encounter' }
);

/** A condition that applies to a creature at the queried time. */
export interface ActiveCondition {
  /** The affected creature's id. */
  targetId: string;
  /** The id of the priest or cleric who applied the condition. */
  priestId: string;
  /** The condition's name. Only a GURPS attempt applies `avoiding`. */
  condition: HeldCondition;
  /** The start time, inclusive. */
  startedAt: Real;
  /** The end time, exclusive; `null` if open-ended. */
  endsAt: Real | null;
  /** The condition's mechanical effects. */
  facts: Facts;
  /** On `dominated`: when a save is due, in the past if it is overdue; `null` if Intelligence is unknown. */
  nextSaveAt?: Real | null;
  /** On `fleeing`, while the creature cannot flee, and so fights. */
  cornered?: true;
  /** On `avoiding`: what the creature keeps away from. */
  avoids?: 'cleric' | 'symbol';
  /** The position of the avoided symbol, if the `symbol-lost` event had one. */
  symbolPosition?: Hex;
}

/** How a creature acts. If several apply, the first in this order wins. */
export type Behavior =
  'destroyed' | 'absent' | 'stunned' | 'obey' | 'assist' | 'flee' | 'ignore' | 'avoid' | 'normal';

/** A creature that has a condition, or was killed. */
export interface TargetSnapshot {
  /** The creature's id. */
  id: string;
  /** How the creature acts. */
  behavior: Behavior;
  /** The priest of the condition that decided `behavior`; `null` for `normal` and for the killed. */
  priestId: string | null;
  /** Multiplies the creature's speed; 1 by default. */
  movementMultiplier: Real;
  /** Multiplies the creature's attacks per round; 1 by default. */
  attackRateMultiplier: Real;
  /** The penalty to the creature's THAC0; 0 by default. */
  thac0Penalty: number;
  /** The penalty to the creature's Armor Class; 0 by default. */
  armorClassPenalty: number;
  /** The creature's conditions, as `conditionsAt` returns them. */
  conditions: ActiveCondition[];
}

/** A priest who has made an attempt in this encounter, is concentrating, has lost a symbol or must wait. */
export interface PriestSnapshot {
  /** The priest's or cleric's id. */
  id: string;
  /** Whether the priest is maintaining a repel. */
  concentrating: boolean;
  /** `false` from a `symbol-lost` event until `symbol-recovered`. */
  hasSymbol: boolean;
  /** When a timed wait ends; `null` if none is running. */
  retryAt: Real | null;
}

/** An encounter's state at one time. A creature that is not listed acts normally. */
export interface EncounterSnapshot {
  /** Each creature that has a condition, or was killed. */
  targets: TargetSnapshot[];
  /** Each priest who has made an attempt in this encounter, is concentrating, has lost a symbol or must wait. */
  priests: PriestSnapshot[];
}
