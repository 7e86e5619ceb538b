// The public types that every rule set shares.

/** A number, or one written in decimal, as Roll20's attributes are. */
export type Numeric = number | `${number}`;

/** A number that need not be an integer. Every other number in a response is one. */
export type Real = number;

/** An optional field may be omitted, `null` or blank. */
export type Optional<T> = T | null | undefined | '';

/** Any other string. Unlike `string`, it keeps an editor's completion of the other union members. */
export type OtherText = string & Record<never, never>;

/** A modifier that the GM supplies. */
export interface LabelledModifier {
  /** The name shown in chat. */
  label: string;
  /** Added to the roll or the score. */
  value: Numeric;
}

/** One term of an itemized sum. */
export interface Modifier {
  /** A key such as `bless`, or `gm` for a modifier that the GM supplied. */
  source: string;
  /** In English, or as the GM gave it. */
  label: string;
  /** The amount added. */
  value: number;
}

/** The priest or cleric who made an attempt. */
export interface Actor {
  /** As given in the attempt. */
  id: string | null;
  /** As given in the attempt. */
  name: string | null;
}

/** A hex in axial coordinates, or a step between hexes. */
export interface Hex {
  /** The column. */
  q: number;
  /** The diagonal row. */
  r: number;
}

/** A hex as a host gives it. */
export type HexInput = { [Axis in keyof Hex]: Numeric };

/** The one roll that is compared with every target. */
export interface Check {
  /** The dice, without modifiers. */
  roll: number;
  /** With the modifiers. */
  total: number;
}

/** The lowest check total that beats a target, or `automatic` or `impossible`. */
export type Needs = number | 'automatic' | 'impossible';

export const OUTCOMES = ['succeeded', 'failed', 'refused'] as const;
/** How an attempt ended. A `refused` attempt rolls nothing, and is not counted. */
export type Outcome = (typeof OUTCOMES)[number];

/** A result's outcome, with the fields that depend on it. */
export type ByOutcome<Refusal, IfSucceeded, IfFailed> =
  | ({
      /** How the attempt ended. A `refused` attempt rolls nothing, and is not counted. */
      outcome: 'succeeded';
      /** Why the rules refused the attempt. Absent if they did not. */
      refusal?: undefined;
    } & IfSucceeded)
  | ({ outcome: 'failed'; refusal?: undefined } & IfFailed)
  | ({ outcome: 'refused'; refusal: Refusal } & { [Key in keyof IfFailed]: null });

/** What an attempt did to one target, under any rule set. */
export interface TargetSummary {
  /** As given in the attempt. */
  id: string;
  /** Whether this attempt affected the target. Destruction counts. */
  affected: boolean;
  /** Whether this attempt destroyed the target. */
  destroyed: boolean;
  /** The hit points that the target loses; 0 if none. */
  damage: number;
}

/** What a game loop needs from a result of any rule set. */
export interface TurningSummary {
  /** How the attempt ended. */
  outcome: Outcome;
  /** The priest's or cleric's `id`, as given in the attempt. */
  priestId: string | null;
  /** One for each target, in input order. */
  targets: TargetSummary[];
}
