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
import { createDuration, SECONDS } from '../../core/time.js';
import { STATUSES } from './rules/constants.js';
import type { ValidatedResult } from './schema.js';

export const messages = {
  'classic.control': 'command',
  'classic.pool': 'Pool: {spent} of {size} spent.',
  'classic.furtherPool': 'Pool from {name} on: {size} in all.',
  'classic.limit': 'Counted apart: up to {count}.',
  'classic.extra': 'Extra: {count} more of each starred row.',
  'classic.retry.now': 'The priest may try again next round.',
  'classic.retry.later': 'The priest may try again in {seconds} seconds.',
  'classic.retry.turns': 'The priest may try again in {duration}.',
  'classic.retry.never': 'No more tries in this encounter.',

  'classic.target': '{name} ({row}, {needs})',
  'classic.mark': '{mark}: automatic',
  'classic.by.turned-as': 'turned as {row}',
  'classic.by.creature': '{row} row',
  'classic.by.hit-dice': '{row} row by Hit Dice',
  'classic.by.kind': '{row} row by kind',

  'classic.fleeing': 'Fleeing',
  'classic.commanded': 'In service',
  'classic.subject': 'Wholly obedient',
  'classic.lasting': '{condition} for {duration}',
  'classic.damaged': '{condition}, with {damage} damage',
  'classic.mayBeDestroyed': '{condition}, which may have destroyed it',
};

type Formatter = BaseFormatter<keyof typeof messages>;
type Target = ValidatedResult['targets'][number];

export function buildCard(result: ValidatedResult, audience: Audience, formatMessage: Formatter): Card {
  const effect = formatMessage(result.power === 'control' ? 'classic.control' : 'effect.turn');
  if (audience === 'player')
    return buildPlayerCard(formatMessage, result, effect, (target) =>
      formatCondition(formatMessage, target, audience),
    );
  const { check, pool, limit, extra, retryAfter } = result;
  const details = buildCheckLines(formatMessage, result);
  if (pool) details.push(formatMessage('classic.pool', pool));
  for (const { targetId, size } of result.furtherPools) {
    const target = result.targets.find(({ id }) => id === targetId);
    details.push(formatMessage('classic.furtherPool', { name: target ? getLabel(target) : targetId, size }));
  }
  if (limit !== null) details.push(formatMessage('classic.limit', { count: limit }));
  if (extra !== null) details.push(formatMessage('classic.extra', { count: extra }));
  if (check) details.push(formatRetry(formatMessage, retryAfter));
  return {
    headline: formatHeadline(formatMessage, result, effect),
    details,
    outcomes: buildGmOutcomes<Target>(formatMessage, result.targets, {
      statuses: STATUSES,
      formatOutcome: (target) =>
        target.status === 'affected'
          ? formatCondition(formatMessage, target, audience)
          : formatMessage(`status.${target.status}`),
      getLabel,
      formatDetails: (target, name) => formatRow(formatMessage, target, name),
    }),
  };
}

function formatRetry(formatMessage: Formatter, seconds: number | null): string {
  if (!seconds) return formatMessage(seconds === 0 ? 'classic.retry.now' : 'classic.retry.never');
  const turns = seconds / SECONDS.turns;
  if (!Number.isInteger(turns)) return formatMessage('classic.retry.later', { seconds });
  return formatMessage('classic.retry.turns', {
    duration: formatDuration(formatMessage, createDuration(turns, 'turns')),
  });
}

/** Hidden from players: a command's duration reveals the number needed, and damage reveals the mark. */
function formatCondition(
  formatMessage: Formatter,
  { conditions: [applied], damage, mayBeDestroyed }: Target,
  audience: Audience,
): string {
  const duration = applied?.duration && formatDuration(formatMessage, applied.duration);
  if (applied?.condition === 'commanded') {
    const condition = formatMessage(applied.facts.obeysAbsolutely ? 'classic.subject' : 'classic.commanded');
    return duration && audience === 'gm'
      ? formatMessage('classic.lasting', { condition, duration })
      : condition;
  }
  const flight = duration
    ? formatMessage('condition.fleeing', { duration })
    : formatMessage('classic.fleeing');
  const condition = applied?.condition === 'destroyed' ? formatMessage('condition.destroyed') : flight;
  if (damage === 0 || audience !== 'gm') return condition;
  const damaged = formatMessage('classic.damaged', { condition, damage });
  return mayBeDestroyed ? formatMessage('classic.mayBeDestroyed', { condition: damaged }) : damaged;
}

function formatRow(formatMessage: Formatter, { row, rowBy, cell, needs }: Target, name: string): string {
  if (row === null || rowBy === null) return name;
  const needed =
    needs === 'automatic'
      ? formatMessage('classic.mark', { mark: `${cell}` })
      : formatNeeds(formatMessage, needs);
  return formatMessage('classic.target', {
    name,
    row: formatMessage(`classic.by.${rowBy}`, { row }),
    needs: needed,
  });
}
