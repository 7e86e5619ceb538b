import {
  type Audience,
  type MessageFormatter as BaseFormatter,
  type Card,
  type CardLine,
  createModifierItem,
  formatDuration,
  formatSigned,
} from '../../core/messages/card.js';
import { buildGmOutcomes, buildPlayerOutcomes } from '../../core/messages/outcomes.js';
import { createDuration } from '../../core/time.js';
import { STATUSES } from './rules/constants.js';
import type { ValidatedResult } from './schema.js';

export const messages = {
  'gurps.actor': 'The cleric',
  'gurps.succeeded': '{actor} presents the holy symbol, and it blazes with faith.',
  'gurps.failed': '{actor} presents the holy symbol, but nothing happens.',
  'gurps.refused': '{actor} cannot try to turn the undead: {reason}.',
  'gurps.modifiers': 'Faith {faith}: {list}.',
  'gurps.check': 'Rolled {roll}: {verdict}.',
  'gurps.contest': 'Rolled {roll} in the contest: {verdict}.',
  'gurps.success': 'a success by {margin}',
  'gurps.failure': 'a failure by {margin}',
  'gurps.critical-success': 'a critical success, by {margin}',
  'gurps.critical-failure': 'a critical failure, by {margin}',
  'gurps.target': '{name} (rolled {roll} against {faith})',
  'gurps.affected': '{damage} damage, and driven off for {duration}',

  'refusal.no-symbol': 'the holy symbol is not in hand',
  'refusal.not-concentrating': 'a round of concentration must come first',
  'refusal.faith-too-low': 'faith is lacking',
  'status.resisted': 'Resisted',
  'status.faith-failed': 'Untouched, as faith failed',
  'status.out-of-arc': 'Out of the arc',

  'modifier.will': 'Will',
  'modifier.iq': 'IQ',
  'modifier.strong-will': 'Strong Will',
  'modifier.weak-will': 'Weak Will',
  'modifier.power-investiture': 'Power Investiture',
};

type Formatter = BaseFormatter<keyof typeof messages>;
type Target = ValidatedResult['targets'][number];

export function buildCard(result: ValidatedResult, audience: Audience, formatMessage: Formatter): Card {
  return audience === 'gm' ? buildGmCard(formatMessage, result) : buildPlayerCard(formatMessage, result);
}

/** Failed faith, immunity and resistance all read the same, since a player cannot tell them apart. */
function buildPlayerCard(formatMessage: Formatter, result: ValidatedResult): Card {
  const refusal = result.refusal === 'no-targets' ? null : result.refusal;
  const visibleTargets = refusal ? [] : result.targets.filter(isVisible);
  return {
    headline: formatHeadline(formatMessage, result, refusal, visibleTargets.some(isHarmed)),
    details: [],
    outcomes: buildPlayerOutcomes(formatMessage, visibleTargets, (target) =>
      isHarmed(target) ? formatStatus(formatMessage, target) : null,
    ),
  };
}

function buildGmCard(formatMessage: Formatter, result: ValidatedResult): Card {
  const { faith, check, contest } = result;
  const items = result.modifiers.map((entry, index) =>
    createModifierItem(formatMessage, entry, index ? formatSigned(entry.value) : `${entry.value}`),
  );
  const details: CardLine[] = [
    { items, wrapList: (list) => formatMessage('gurps.modifiers', { faith, list }) },
  ];
  if (check) details.push(formatMessage('gurps.check', formatRoll(formatMessage, check)));
  if (contest) details.push(formatMessage('gurps.contest', formatRoll(formatMessage, contest)));
  return {
    headline: formatHeadline(formatMessage, result, result.refusal, result.outcome === 'succeeded'),
    details,
    outcomes: buildGmOutcomes(formatMessage, result.targets, {
      statuses: STATUSES,
      formatOutcome: (target) => formatStatus(formatMessage, target),
      getLabel: ({ name, id }) => name ?? id,
      formatDetails: ({ check, faith }, name) =>
        check && faith !== null ? formatMessage('gurps.target', { name, roll: check.roll, faith }) : name,
    }),
  };
}

function isVisible({ detected, inArc, status }: Target): boolean {
  return detected && inArc && status !== 'out-of-arc' && status !== 'already-destroyed';
}

export function isHarmed({ status }: Target): boolean {
  return status === 'affected' || status === 'destroyed';
}

function formatHeadline(
  formatMessage: Formatter,
  { cleric }: ValidatedResult,
  refusal: ValidatedResult['refusal'],
  succeeded: boolean,
): string {
  const actor = cleric.name ?? formatMessage('gurps.actor');
  if (refusal) return formatMessage('gurps.refused', { actor, reason: formatMessage(`refusal.${refusal}`) });
  return formatMessage(succeeded ? 'gurps.succeeded' : 'gurps.failed', { actor });
}

function formatRoll(
  formatMessage: Formatter,
  check: NonNullable<ValidatedResult['check']>,
): { roll: number; verdict: string } {
  const plain = check.success ? 'success' : 'failure';
  const rollOutcome = check.critical ? (`critical-${check.critical}` as const) : plain;
  return {
    roll: check.roll,
    verdict: formatMessage(`gurps.${rollOutcome}`, { margin: Math.abs(check.margin) }),
  };
}

function formatStatus(formatMessage: Formatter, { status, damage, hours }: Target): string {
  if (status === 'destroyed') return formatMessage('condition.destroyed');
  if (status !== 'affected') return formatMessage(`status.${status}`);
  return formatMessage('gurps.affected', {
    damage,
    duration: formatDuration(formatMessage, createDuration(hours, 'hours')),
  });
}
