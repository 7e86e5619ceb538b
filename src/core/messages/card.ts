// A card holds plain text. Markup and escaping are applied last, to whole lines.
import type { Duration } from '../time.js';
import type { Modifier } from '../types.js';

export const AUDIENCES = ['player', 'gm'] as const;
/** Who reads the text. */
export type Audience = (typeof AUDIENCES)[number];

/** Formats the message with this `key`, which is shared or one of the rule set's `OwnKey`. */
export interface MessageFormatter<OwnKey extends string = never> {
  (key: SharedKey | OwnKey, values?: Record<string, string | number>): string;
  /** Whether the message is the default or a translation; `undefined` for an unknown `key`. */
  getSource(key: string): 'default' | 'translation' | undefined;
}

/** `count` identical entries of a list. */
export interface ListItem {
  text: string;
  count: number;
  /** `text` already includes the count. */
  includesCount?: true;
  /** Target ids, where `text` alone is ambiguous. */
  ids?: string[];
}

/** A line whose list may be truncated to fit `maxLength`. */
export interface ListLine {
  items: ListItem[];
  wrapList: (list: string) => string;
}

export type CardLine = string | ListLine;

export interface Card {
  headline: string;
  /** Lines about the dice, which truncation removes before `outcomes`. */
  details: CardLine[];
  outcomes: CardLine[];
}

export function formatDuration(formatMessage: MessageFormatter, { amount, unit, seconds }: Duration): string {
  return formatMessage(`${unit}.${amount === 1 ? 'one' : 'many'}`, { count: amount, minutes: seconds / 60 });
}

export function formatSigned(value: number): string {
  return value < 0 ? `${value}` : `+${value}`;
}

export function createModifierItem(
  formatMessage: MessageFormatter,
  { source, label }: Modifier,
  value: string,
): ListItem {
  const key = `modifier.${source}`;
  return {
    text: `${formatMessage.getSource(key) ? formatMessage(key as SharedKey) : label} ${value}`,
    count: 1,
  };
}

/** Messages that more than one rule set uses. */
export const SHARED_MESSAGES = {
  'condition.fleeing': 'Fleeing for {duration}',
  'condition.destroyed': 'Destroyed',

  'refusal.level-too-low': 'that power is not yet granted',
  'refusal.already-tried': 'it has been tried already in this encounter',
  'refusal.waiting': 'the wait after the last attempt is not over',
  'refusal.no-targets': 'there is nothing to affect',

  'status.unaffected': 'Unaffected',
  'status.pool-exhausted': 'Beaten, but the pool ran out',
  'status.roll-too-low': 'The roll was too low',
  'status.too-powerful': 'Too powerful',
  'status.protected': 'Protected',
  'status.undetected': 'Undetected',
  'status.immune': 'Immune',
  'status.already-destroyed': 'Already destroyed',
  'status.not-attempted': 'Not attempted',

  'adnd.actor': 'The priest',
  'adnd.succeeded': '{actor} calls on the power to {effect}, and it answers.',
  'adnd.failed': '{actor} calls on the power to {effect}, but nothing happens.',
  'adnd.refused': '{actor} cannot try to {effect}: {reason}.',
  'adnd.check': 'Rolled {roll} {modifier} = {total} at turning level {level}.',
  'adnd.modifiers': 'Modifiers: {list}.',
  'adnd.needs': 'needs {number}',
  'adnd.automatic': 'automatic',
  'adnd.impossible': 'impossible',
  'effect.turn': 'turn',

  'rounds.one': '1 round',
  'rounds.many': '{count} rounds',
  'turns.one': '1 turn ({minutes} minutes)',
  'turns.many': '{count} turns ({minutes} minutes)',
  'hours.one': '1 hour',
  'hours.many': '{count} hours',
  'days.one': '1 day',
  'days.many': '{count} days',
  'weeks.one': '1 week',
  'weeks.many': '{count} weeks',
  'months.one': '1 month',
  'months.many': '{count} months',
  'creatures.one': '1 creature',
  'creatures.many': '{count} creatures',

  'list.outcome': '{outcome}: {list}.',
  'list.group': '{count} × {name}',
  'list.which': '{group} [{ids}]',
  'list.separator': ', ',
  'list.more': 'and {count} more',
  'list.count': '{count} in all',
};

/** The key of a message that every rule set uses. */
export type SharedKey = keyof typeof SHARED_MESSAGES;
