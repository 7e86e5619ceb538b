// The page's wording for times, ranges of creatures, conditions and odds.
import type { ActiveCondition, TargetSnapshot } from '../unified/index.js';
import { formatPercent, type TargetForecast } from '../view-models/forecasts.js';
import { formatHex } from './hex-grid.js';
import { type Creature, getPriestName } from './roster.js';
import type { Fight } from './state.js';

const MAX_RANGES = 6;

export function capitalizeText(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function formatCount(count: number): string {
  return count.toLocaleString('en');
}

/** Formats seconds since the start of the fight as `1:05:00` or `day 3, 1:05:00`. */
export function formatClock(seconds: number): string {
  const dayCount = Math.floor(seconds / 86_400);
  const padDigits = (amount: number): string => `${Math.floor(amount) % 60}`.padStart(2, '0');
  const time = `${Math.floor(seconds / 3600) % 24}:${padDigits(seconds / 60)}:${padDigits(seconds)}`;
  return dayCount > 0 ? `day ${dayCount + 1}, ${time}` : time;
}

/** Formats one group's creatures, in ascending order, as `A1–A4, A7`. */
export function formatRanges(creatures: readonly Creature[]): string {
  const ranges: [first: Creature, last: Creature][] = [];
  for (const creature of creatures) {
    const range = ranges.at(-1);
    if (range?.[1].number === creature.number - 1) range[1] = creature;
    else ranges.push([creature, creature]);
  }
  const omittedCount = ranges.slice(MAX_RANGES).reduce((sum, [a, b]) => sum + b.number - a.number + 1, 0);
  const texts = ranges.slice(0, MAX_RANGES).map(([a, b]) => (a === b ? a.id : `${a.id}–${b.id}`));
  return texts.join(', ') + (omittedCount > 0 ? ` and ${formatCount(omittedCount)} more` : '');
}

/** One word for a creature's state; empty if it has no condition. */
export function getStatusLabel({ isDead, snapshot }: Creature): string {
  const conditions = snapshot?.conditions ?? [];
  if (isDead) return conditions[0]?.condition === 'destroyed' ? 'destroyed' : 'killed';
  return conditions.some(({ cornered }) => cornered) ? 'cornered' : (conditions[0]?.condition ?? '');
}

function formatEnding({ condition, endsAt, nextSaveAt }: ActiveCondition, now: number): string {
  if (endsAt !== null) return `until ${formatClock(endsAt)}`;
  if (condition === 'repelled') return 'while concentrating';
  if (condition === 'fleeing') return 'for this encounter';
  if (nextSaveAt === undefined) return 'until freed';
  if (nextSaveAt === null) return 'until it saves';
  return `until it saves (${nextSaveAt <= now ? 'a save is due' : `next at ${formatClock(nextSaveAt)}`})`;
}

function formatCondition(fight: Fight, active: ActiveCondition): string {
  const { condition, priestId, cornered, avoids, symbolPosition, facts } = active;
  const priestName = getPriestName(fight, priestId).replace(/^The priest$/, 'the priest');
  if (condition === 'destroyed') return `Destroyed by ${priestName}`;
  const ending = formatEnding(active, fight.now);
  if (avoids === 'symbol')
    return `Avoiding ${priestName}'s symbol${symbolPosition ? ` at hex ${formatHex(symbolPosition)}` : ''} ${ending}`;
  if (avoids) return `Avoiding ${priestName} ${ending}`;
  const note = cornered ? ', but cornered and fighting' : facts.obeysAbsolutely ? ', wholly obedient' : '';
  return `${capitalizeText(condition)} ${condition === 'fleeing' ? 'from' : 'by'} ${priestName} ${ending}${note}`;
}

function listCombatModifiers(snapshot: TargetSnapshot): string[] {
  const { movementMultiplier, attackRateMultiplier, thac0Penalty, armorClassPenalty } = snapshot;
  return [
    movementMultiplier !== 1 && `speed ×${movementMultiplier}`,
    attackRateMultiplier !== 1 && `attacks ×${attackRateMultiplier}`,
    thac0Penalty !== 0 && `THAC0 penalty ${thac0Penalty}`,
    armorClassPenalty !== 0 && `AC penalty ${armorClassPenalty}`,
  ].filter((text) => text !== false);
}

/** Describes a creature's conditions, each with its priest; empty if it has none. */
export function formatConditions(fight: Fight, creature: Creature): string {
  if (getStatusLabel(creature) === 'killed') return 'Killed';
  const { snapshot } = creature;
  if (!snapshot) return '';
  const conditions = snapshot.conditions.map((condition) => formatCondition(fight, condition));
  return [conditions.join('. '), ...listCombatModifiers(snapshot)].join(' · ');
}

/** By a forecast's `title`, what happens to a target that is affected but not destroyed. */
const OUTCOME_LABELS: Readonly<Record<string, string>> = {
  repel: 'repelled',
  turn: 'turned',
  neutralize: 'neutralized',
  wrench: 'wrenched',
  command: 'commanded',
  control: 'commanded',
  dominate: 'dominated',
};

export function getOutcomeLabel(title: string, creatures: readonly Creature[]): string {
  // Only the undead are certain to be controlled by a controlling priest.
  const isAmbiguous = title === 'control' && creatures.some(({ stats }) => stats.kind !== 'undead');
  return (!isAmbiguous && OUTCOME_LABELS[title]) || 'affected';
}

export interface OutcomeOdds {
  readonly label: string;
  readonly expectedCount: number;
  /** The chance that every target shares or, if their chances differ, the expected count. */
  readonly text: string;
}

/** The odds of destruction, and of being affected otherwise. An impossible outcome is omitted. */
export function listOutcomeOdds(targets: readonly TargetForecast[], affectedLabel: string): OutcomeOdds[] {
  const outcomes = {
    [affectedLabel]: targets.map(({ chance, destroyed }) => chance - destroyed),
    destroyed: targets.map(({ destroyed }) => destroyed),
  };
  return Object.entries(outcomes).flatMap(([label, chances]) => {
    const expectedCount = chances.reduce((sum, chance) => sum + chance, 0);
    // The subtraction may leave a rounding error in place of 0.
    if (expectedCount < 1e-12) return [];
    const [first = 0] = chances;
    const text = chances.every((chance) => chance === first)
      ? formatPercent(first)
      : `${formatExpectedCount(expectedCount)} of ${formatCount(chances.length)}`;
    return [{ label, expectedCount, text }];
  });
}

export function formatExpectedCount(count: number): string {
  if (count >= 100) return formatCount(Math.round(count));
  return count > 0 && count < 0.05 ? '<0.1' : count.toFixed(1);
}
