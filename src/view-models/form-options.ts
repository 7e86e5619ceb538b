// What a form may offer under a rule set. Each function queries the rules, so that no front end repeats them.
import { type Effect, POWERS, type Power } from '../core/constants.js';
import { TurningError } from '../core/errors.js';
import type { Hex } from '../core/types.js';
import { prepareTurning } from '../unified/api.js';
import type { Priest } from '../unified/types.js';

/** A priest whose attempt every rule set accepts. */
const PROBE_PRIEST: Priest = { level: 10, will: 10, alignment: 'neutral' };

/** The values of `power` that the rule set accepts for `priest`. */
export function listPowers(ruleSet: string, priest: Pick<Priest, 'alignment' | 'paladin'>): Power[] {
  return POWERS.filter((power) => {
    try {
      prepareTurning({ ruleSet, priest: { ...PROBE_PRIEST, ...priest, power }, targets: [] });
      return true;
    } catch (error) {
      if (error instanceof TurningError) return false;
      throw error;
    }
  });
}

/** The effect of an attempt by `priest` that names none. */
export function getDefaultEffect(ruleSet: string, priest: Priest): Effect {
  const { preview } = prepareTurning({ ruleSet, priest, targets: [] });
  return 'effect' in preview ? preview.effect : 'turn';
}

/** The members of `hexes` that an attempt from `position` reaches. Empty if the rule set has no arc. */
export function filterHexesInArc(ruleSet: string, position: Hex, facing: Hex, hexes: readonly Hex[]): Hex[] {
  const { preview } = prepareTurning({
    ruleSet,
    priest: { ...PROBE_PRIEST, position, facing },
    targets: hexes.map((hex, index) => ({ id: `${index}`, creature: 'zombie', will: 10, position: hex })),
  });
  return hexes.filter((_, index) => (preview.targets[index] as { inArc?: boolean }).inArc);
}

/** Whether the rule set counts a creature with `hitPoints` as destroyed. */
export function isDestroyedByHitPoints(ruleSet: string, hitPoints: number): boolean {
  const targets = [{ id: 'probe', creature: 'zombie', will: 10, inArc: true, hitPoints }];
  const { preview } = prepareTurning({ ruleSet, priest: PROBE_PRIEST, targets });
  return preview.targets[0]?.status === 'already-destroyed';
}
