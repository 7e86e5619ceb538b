import {
  type Audience,
  type MessageFormatter as BaseFormatter,
  type Card,
  formatDuration,
} from '../../core/messages/card.js';
import { buildGmOutcomes } from '../../core/messages/outcomes.js';
import {
  buildCheckLines,
  buildPlayerCard,
  formatHeadline,
  formatNeeds,
  getLabel,
} from '../../core/messages/priest-card.js';
import type { Duration } from '../../core/time.js';
import { CLASS_NUMERALS, STATUSES } from './rules/constants.js';
import { MODIFIER_SOURCES, MODIFIERS, type ModifierSource } from './rules/modifiers.js';
import type { ValidatedResult } from './schema.js';

const modifierLabels = Object.fromEntries(
  MODIFIER_SOURCES.map((source) => [`modifier.${source}`, MODIFIERS[source].label]),
) as Record<`modifier.${ModifierSource}`, string>;

export const messages = {
  'adnd.frownedUpon': 'Most good faiths frown on this, except in dire need.',
  'adnd.pool': 'Pool: {spent} of {levels} levels spent.',
  'adnd.target': '{name} (class {class}, level {level}, {needs})',

  'effect.repel': 'repel',
  'effect.neutralize': 'neutralize',
  'effect.wrench': 'wrench',
  'effect.command': 'command',
  'effect.destroy': 'destroy',
  'effect.dominate': 'dominate',

  'condition.repelled': 'Held at bay while the priest concentrates, and one round more',
  'condition.stunned': 'Stunned for {duration}',
  'condition.slowed': 'then slowed for {duration}',
  'condition.banished': 'Banished from this plane for {duration}',
  'condition.materialized': 'Dragged wholly into this plane',
  'condition.neutralized': 'Ignoring the priest for {duration}',
  'condition.commanded': 'Friendly and helpful for {duration}',
  'condition.dominated': 'Dominated',
  'condition.saves': 'with a save every {duration}',
  'condition.savesUnknown': 'with saves as its Intelligence allows',
  'every.days': 'day',
  'every.weeks': 'week',
  'every.months': 'month',

  'refusal.already-succeeded': 'an earlier try in this encounter succeeded',
  'status.greater-effect': 'Already under a greater effect',
  'status.wrong-effect': 'Wrong effect, try to {effect}',

  ...modifierLabels,
};

type Formatter = BaseFormatter<keyof typeof messages>;
type Target = ValidatedResult['targets'][number];

export function buildCard(result: ValidatedResult, audience: Audience, formatMessage: Formatter): Card {
  const effect = formatMessage(`effect.${result.effect}`);
  if (audience === 'player')
    return buildPlayerCard(formatMessage, result, effect, (target) =>
      formatConditions(formatMessage, target, audience),
    );
  const details = buildCheckLines(formatMessage, result);
  if (result.pool) details.push(formatMessage('adnd.pool', result.pool));
  if (result.check && result.frownedUpon) details.push(formatMessage('adnd.frownedUpon'));
  return {
    headline: formatHeadline(formatMessage, result, effect),
    details,
    outcomes: buildGmOutcomes<Target>(formatMessage, result.targets, {
      statuses: STATUSES,
      formatOutcome: (target) => formatStatus(formatMessage, target),
      getLabel,
      formatDetails: (target, name) => formatRank(formatMessage, target, name),
    }),
  };
}

function formatStatus(formatMessage: Formatter, target: Target): string {
  const { status, useInstead } = target;
  if (status === 'affected') return formatConditions(formatMessage, target, 'gm');
  return formatMessage(
    `status.${status}`,
    useInstead ? { effect: formatMessage(`effect.${useInstead}`) } : undefined,
  );
}

function formatConditions(formatMessage: Formatter, { conditions }: Target, audience: Audience): string {
  const phrases: string[] = [];
  for (const { condition, duration, until, facts } of conditions) {
    phrases.push(
      formatMessage(
        `condition.${condition}`,
        duration ? { duration: formatDuration(formatMessage, duration) } : undefined,
      ),
    );
    // The save interval reveals the creature's Intelligence.
    if (until !== 'save' || audience !== 'gm') continue;
    const { saveInterval } = facts;
    phrases.push(
      saveInterval
        ? formatMessage('condition.saves', { duration: formatInterval(formatMessage, saveInterval) })
        : formatMessage('condition.savesUnknown'),
    );
  }
  return phrases.join(formatMessage('list.separator'));
}

/** Returns "month" for "every month", unless only "1 month" has a translation. */
function formatInterval(formatMessage: Formatter, interval: Duration): string {
  const key = `every.${interval.unit}`;
  const source = interval.amount === 1 ? formatMessage.getSource(key) : undefined;
  const isConsistent = source === 'translation' || source === formatMessage.getSource(`${interval.unit}.one`);
  return isConsistent ? formatMessage(key as 'every.days') : formatDuration(formatMessage, interval);
}

function formatRank(formatMessage: Formatter, target: Target, name: string): string {
  const { needs, level } = target;
  if (target.class === null || level === null) return name;
  const numeral = CLASS_NUMERALS[target.class - 1] as string;
  return formatMessage('adnd.target', {
    name,
    class: numeral,
    level,
    needs: formatNeeds(formatMessage, needs),
  });
}
