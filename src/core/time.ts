export const TIME_UNITS = ['rounds', 'turns', 'hours', 'days', 'weeks', 'months'] as const;
/** The unit of a duration. */
export type TimeUnit = (typeof TIME_UNITS)[number];

/** A length of time, as the rules give it and in seconds. */
export interface Duration {
  /** The number of units. */
  amount: number;
  /** A turn is ten minutes, and a month 30 days. A round's length depends on the rules. */
  unit: TimeUnit;
  /** The total length. */
  seconds: number;
}

const DAY = 86_400;
export const SECONDS = { turns: 600, hours: 3600, days: DAY, weeks: 7 * DAY, months: 30 * DAY } as const;

export function createDuration(amount: number, unit: keyof typeof SECONDS): Duration {
  return { amount, unit, seconds: amount * SECONDS[unit] };
}

export function createRoundsDuration(amount: number, secondsPerRound: number): Duration {
  return { amount, unit: 'rounds', seconds: amount * secondsPerRound };
}
