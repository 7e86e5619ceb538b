// Validation and defaults that span several fields of a priest or a target.

import { type Alignment, MAX_LEVEL } from '../constants.js';
import { createTurningError, formatMismatch, formatValue } from '../errors.js';
import { parseHitDiceInName } from '../stat-block/creature-names.js';
import { type HitDice, hasTurningNote, parseIgnoringNotes } from '../stat-block/hit-dice.js';
import { type DeferredIssues, getParsedValue, UnparsedValue } from '../validation/deferred-issues.js';
import type { ValidatedPriest, ValidatedTarget } from './schema.js';

const MAX_NAMES_IN_MESSAGE = 13;
const MAX_HIT_DICE_DIFFERENCE = 2;

export function computeTurningLevel(priest: ValidatedPriest, paladinLevelOffset: number): number {
  const turningLevel = priest.level + priest.levelAdjustment + (priest.paladin ? paladinLevelOffset : 0);
  if (turningLevel <= MAX_LEVEL) return turningLevel;
  const path = priest.levelAdjustment ? 'priest.levelAdjustment' : 'priest.level';
  throw createTurningError(path, `gives a turning level of ${turningLevel}; expected at most ${MAX_LEVEL}`);
}

/** Throws if `alignment` is unparsable, except for a paladin, who defaults to lawful good. */
export function resolveAlignment({ alignment, paladin }: ValidatedPriest): Alignment | null {
  if (paladin) return getParsedValue(alignment) ?? 'lawful good';
  if (alignment instanceof UnparsedValue)
    throw createTurningError('priest.alignment', alignment.formatIssue());
  return alignment;
}

/** A turning note in `hitDice` is an issue even when not `isRequired`, unless `turnedAs` is set. */
export function resolveHitDice(
  target: ValidatedTarget,
  isRequired: boolean,
  index: number,
  issues: DeferredIssues,
): HitDice | null {
  const { turnedAs } = target;
  const hitDice = target.hitDice ?? parseHitDiceInName(getCreatureText(target)) ?? null;
  if (!(hitDice instanceof UnparsedValue)) return hitDice;
  const hasNote = hasTurningNote(hitDice.input);
  const parsed = hasNote && turnedAs !== null ? parseIgnoringNotes(hitDice.input) : undefined;
  if (parsed) return parsed;
  return isRequired || (hasNote && turnedAs === null)
    ? issues.unwrapValue<HitDice>(index, 'hitDice', hitDice)
    : null;
}

/** The text that says what a target is: its `creature`, or else an undead's `name`. */
export function getCreatureText({ creature, name, kind }: ValidatedTarget): string | null {
  return creature ?? (kind === 'undead' ? name : null);
}

/** An unparsable `hitPoints` counts if it starts with a number of 0 or less, as `0/12` does. */
export function isDestroyed({ currentEffect, hitPoints }: ValidatedTarget): boolean {
  if (currentEffect === 'destroy') return true;
  if (!(hitPoints instanceof UnparsedValue)) return hitPoints !== null && hitPoints <= 0;
  const { input } = hitPoints;
  return (typeof input === 'string' || typeof input === 'number') && Number.parseFloat(`${input}`) <= 0;
}

/** Whether a target shares only its name with `listing`, as another game's creature may. */
export function isNamesake(
  { creature }: ValidatedTarget,
  hitDice: number | null,
  listing: { readonly hitDice: number | null } | undefined,
): boolean {
  if (creature !== null || hitDice === null || !listing?.hitDice) return false;
  return Math.abs(hitDice - listing.hitDice) > MAX_HIT_DICE_DIFFERENCE;
}

/** The issue of a namesake that its Hit Dice would make easier to turn than its listing. */
export function formatAmbiguousName(name: string | null, hitDice: number, listedName: string): string {
  const readings = `set creature to ${formatValue(listedName)} if it is one, or else turnedAs to "${hitDice} HD"`;
  return `${formatValue(name)} with ${hitDice} Hit Dice is ambiguous; ${readings}`;
}

export function formatNames(list: readonly { readonly name: string }[]): string {
  const names = list.slice(0, MAX_NAMES_IN_MESSAGE).map(({ name }) => formatValue(name).slice(1, -1));
  return names.join(', ') + (list.length > MAX_NAMES_IN_MESSAGE ? ', ...' : '');
}

/** The issue of a target that has no listed name and no stat to rank it by. */
export function formatUnrankedTarget(name: string | null, remedy: string): string {
  return `${name ? `${formatValue(name)} is not a listed creature` : 'has no creature or name'}; ${remedy}`;
}

export function formatUnlistedCreature(creature: string, list: readonly { readonly name: string }[]): string {
  return formatMismatch(creature, `one of ${formatNames(list)}; for any other, set hitDice or turnedAs`);
}

export function assertUniqueIds(targets: readonly { readonly id: string }[]): void {
  const seenIds = new Set<string>();
  targets.forEach(({ id }, index) => {
    if (seenIds.add(id).size > index) return;
    const first = targets.findIndex((target) => target.id === id);
    throw createTurningError(
      `targets[${index}].id`,
      formatMismatch(id, `a unique id; targets[${first}] has the same one`),
    );
  });
}
