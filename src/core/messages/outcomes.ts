// Builds one card line per outcome, with identical targets grouped.
import { groupBy } from '../collections.js';
import type { CardLine, ListItem, MessageFormatter } from './card.js';

interface CardTarget {
  readonly id: string;
  readonly name: string | null;
  readonly status: string;
}

/** The last group of a label omits its ids above this size, since it is all the remaining targets. */
const MAX_REMAINDER_IDS = 20;

function createOutcomeLine(formatMessage: MessageFormatter, outcome: string, items: ListItem[]): CardLine {
  return { items, wrapList: (list) => formatMessage('list.outcome', { outcome, list }) };
}

/**
 * `formatEffect` returns `null` for an unaffected target, so all misses read the same. An id or a
 * `creature` would reveal what a target is, so targets without a `name` are only counted.
 */
export function buildPlayerOutcomes<Target extends CardTarget>(
  formatMessage: MessageFormatter,
  visibleTargets: readonly Target[],
  formatEffect: (target: Target) => string | null,
): CardLine[] {
  const groups = [...groupBy(visibleTargets, formatEffect)];
  const missesLast = groups.sort(([a], [b]) => Number(a === null) - Number(b === null));
  return missesLast.map(([effect, targets]) => {
    const items = [...groupBy(targets, ({ name }) => name)].map(([name, { length: count }]): ListItem => {
      if (name !== null) return { text: name, count };
      return {
        text: formatMessage(count === 1 ? 'creatures.one' : 'creatures.many', { count }),
        count,
        includesCount: true,
      };
    });
    return createOutcomeLine(formatMessage, effect ?? formatMessage('status.unaffected'), items);
  });
}

interface GmFormatters<Target> {
  /** The order of the output lines. */
  readonly statuses: readonly string[];
  formatOutcome(target: Target): string;
  /** The target's name in the GM's view. */
  getLabel(target: Target): string;
  /** `label` with the reasons for the target's outcome. */
  formatDetails(target: Target, label: string): string;
}

/** Lists every target with its reason, and with its id where one label has several outcomes. */
export function buildGmOutcomes<Target extends CardTarget>(
  formatMessage: MessageFormatter,
  targets: readonly Target[],
  { statuses, formatOutcome, getLabel, formatDetails }: GmFormatters<Target>,
): CardLine[] {
  const byStatus = groupBy(targets, ({ status }) => status);
  const ordered = ([] as Target[]).concat(...statuses.map((status) => byStatus.get(status) ?? []));
  const groups = [...groupBy(ordered, formatOutcome)];
  const outcomesByLabel = new Map<string, { first: string; last: string }>();
  for (const [outcome, group] of groups) {
    for (const label of new Set(group.map(getLabel)))
      outcomesByLabel.set(label, { first: outcomesByLabel.get(label)?.first ?? outcome, last: outcome });
  }
  return groups.map(([outcome, group]) => {
    const byDetails = groupBy(group, (target) => formatDetails(target, getLabel(target)));
    const items = [...byDetails].map(([text, members]): ListItem => {
      const labelOutcomes = outcomesByLabel.get(getLabel(members[0] as Target));
      const isRemainder = labelOutcomes?.last === outcome && members.length > MAX_REMAINDER_IDS;
      if (labelOutcomes?.first === labelOutcomes?.last || isRemainder) return { text, count: members.length };
      return { text, count: members.length, ids: members.map(({ id }) => id) };
    });
    return createOutcomeLine(formatMessage, outcome, items);
  });
}
