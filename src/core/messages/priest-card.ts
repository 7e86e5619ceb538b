// Card parts shared by the four tables and the classic rules.
import type { Actor, Check, Modifier, Needs, Outcome } from '../types.js';
import {
  type Card,
  type CardLine,
  createModifierItem,
  formatSigned,
  type MessageFormatter,
  type SharedKey,
} from './card.js';
import { buildPlayerOutcomes } from './outcomes.js';

interface PriestResult<Target> {
  readonly outcome: Outcome;
  readonly refusal: string | null;
  readonly timedWait?: boolean;
  readonly priest: Actor;
  readonly turningLevel: number;
  readonly modifiers: readonly Modifier[];
  readonly check: Check | null;
  readonly targets: readonly Target[];
}

interface Target {
  readonly id: string;
  readonly name: string | null;
  readonly creature: string | null;
  readonly detected: boolean;
  readonly status: string;
  readonly currentEffect: string | null;
}

/** `effect` is the translated name of the attempted effect. */
export function formatHeadline(
  formatMessage: MessageFormatter,
  result: PriestResult<Target>,
  effect: string,
): string {
  const { priest, refusal, outcome, timedWait } = result;
  const actor = priest.name ?? formatMessage('adnd.actor');
  if (refusal)
    return formatMessage('adnd.refused', {
      actor,
      effect,
      reason: formatMessage(getRefusalKey(refusal, timedWait)),
    });
  return formatMessage(outcome === 'succeeded' ? 'adnd.succeeded' : 'adnd.failed', { actor, effect });
}

export function getRefusalKey(refusal: string, timedWait?: boolean): SharedKey {
  return timedWait ? 'refusal.waiting' : (`refusal.${refusal}` as SharedKey);
}

/** "Unaffected" would be false of a creature that is destroyed, or still under an earlier effect. */
function isVisible({ detected, status, currentEffect }: Target): boolean {
  return detected && (status === 'affected' || (status !== 'already-destroyed' && !currentEffect));
}

export function buildPlayerCard<T extends Target>(
  formatMessage: MessageFormatter,
  result: PriestResult<T>,
  effect: string,
  formatEffect: (affected: T) => string,
): Card {
  // The `no-targets` message would distinguish an empty room from undetected undead.
  const refusal = result.refusal === 'no-targets' ? null : result.refusal;
  const visibleTargets = refusal ? [] : result.targets.filter(isVisible);
  return {
    headline: formatHeadline(formatMessage, { ...result, refusal }, effect),
    details: [],
    outcomes: buildPlayerOutcomes(formatMessage, visibleTargets, (target) =>
      target.status === 'affected' ? formatEffect(target) : null,
    ),
  };
}

export function buildCheckLines(
  formatMessage: MessageFormatter,
  { check, modifiers, turningLevel }: PriestResult<Target>,
): CardLine[] {
  if (!check) return [];
  const bonus = check.total - check.roll;
  const modifier = `${bonus < 0 ? '-' : '+'} ${Math.abs(bonus)}`;
  const rolled = formatMessage('adnd.check', { ...check, modifier, level: turningLevel });
  const items = modifiers.map((entry) => createModifierItem(formatMessage, entry, formatSigned(entry.value)));
  return items.length > 0
    ? [rolled, { items, wrapList: (list) => formatMessage('adnd.modifiers', { list }) }]
    : [rolled];
}

export function getLabel({ name, creature, id }: Target): string {
  return name ?? creature ?? id;
}

export function formatNeeds(formatMessage: MessageFormatter, needs: Needs): string {
  return typeof needs === 'number'
    ? formatMessage('adnd.needs', { number: needs })
    : formatMessage(`adnd.${needs}`);
}
