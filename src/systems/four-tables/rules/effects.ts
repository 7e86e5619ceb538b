import type { Effect } from '../../../core/constants.js';
import type { TableName } from './constants.js';

export type Family = 'turning' | 'control';

/** The two effects of one rank. Their table is named for the `turning` effect. */
export interface Tier {
  readonly rank: number;
  readonly turning: TableName;
  readonly control: Effect;
}

const TIERS: readonly Tier[] = [
  { rank: 1, turning: 'repel', control: 'repel' },
  { rank: 2, turning: 'turn', control: 'neutralize' },
  { rank: 3, turning: 'wrench', control: 'command' },
  { rank: 4, turning: 'destroy', control: 'dominate' },
];

const TIER_BY_EFFECT: ReadonlyMap<Effect, Tier> = new Map(
  TIERS.flatMap((tier) => [[tier.turning, tier] as const, [tier.control, tier] as const]),
);

export function getTier(effect: Effect): Tier {
  return TIER_BY_EFFECT.get(effect) as Tier;
}
