// Truncation works on plain text, before markup, so that no tag or escape sequence is cut.
import type { Card, CardLine, ListItem, MessageFormatter } from '../core/messages/card.js';

const ELLIPSIS = '…';

export type RenderMarkup = (headline: string, lines: string[]) => string;

/** Removes ids, then names, then details, then the last outcomes, and then the end of the headline. */
export function truncateCard(
  card: Card,
  formatMessage: MessageFormatter,
  renderMarkup: RenderMarkup,
  maxLength: number,
): string {
  const { headline, details, outcomes } = card;
  const lines = [...details, ...outcomes];
  const renderCandidate = (includedLines: CardLine[], nameCount: number, withIds = false): string =>
    renderMarkup(
      headline,
      includedLines.map((line) => renderLine(line, nameCount, withIds, formatMessage)),
    );
  const longestList = lines.reduce(
    (maximum, line) => Math.max(maximum, typeof line === 'string' ? 0 : line.items.length),
    0,
  );
  const hasIds = lines.some((line) => typeof line !== 'string' && line.items.some(({ ids }) => ids));
  const withIds = hasIds ? renderCandidate(lines, longestList, true) : undefined;
  if (withIds && withIds.length <= maxLength) return withIds;
  const letters = [...headline];
  return (
    // Each name takes at least two characters, so `maxLength` bounds the number that can fit.
    findLongestRendering(Math.min(longestList, maxLength), maxLength, (nameCount) =>
      renderCandidate(lines, nameCount),
    ) ??
    findLongestRendering(outcomes.length, maxLength, (keptCount) => {
      return renderCandidate(
        keptCount === outcomes.length ? outcomes : [...outcomes.slice(0, keptCount), ELLIPSIS],
        0,
      );
    }) ??
    findLongestRendering(letters.length, maxLength, (keptCount) => {
      return renderMarkup(
        keptCount === letters.length ? headline : letters.slice(0, keptCount).join('') + ELLIPSIS,
        [],
      );
    }) ??
    ''
  );
}

function findLongestRendering(
  maximum: number,
  maxLength: number,
  renderCandidate: (size: number) => string,
): string | undefined {
  const whole = renderCandidate(maximum);
  if (whole.length <= maxLength) return whole;
  let best: string | undefined;
  for (let low = 0, high = maximum - 1; low <= high;) {
    const size = (low + high) >>> 1;
    const text = renderCandidate(size);
    if (text.length > maxLength) high = size - 1;
    else [best, low] = [text, size + 1];
  }
  return best;
}

function renderLine(
  line: CardLine,
  nameCount: number,
  withIds: boolean,
  formatMessage: MessageFormatter,
): string {
  if (typeof line === 'string') return line;
  const shown = line.items.slice(0, nameCount).map((item) => renderItem(item, withIds, formatMessage));
  const count = line.items.slice(nameCount).reduce((sum, item) => sum + item.count, 0);
  if (count > 0) shown.push(formatMessage(nameCount > 0 ? 'list.more' : 'list.count', { count }));
  return line.wrapList(shown.join(formatMessage('list.separator')));
}

function renderItem(
  { text, count, includesCount, ids }: ListItem,
  withIds: boolean,
  formatMessage: MessageFormatter,
): string {
  const group = count > 1 && !includesCount ? formatMessage('list.group', { count, name: text }) : text;
  return withIds && ids
    ? formatMessage('list.which', { group, ids: ids.join(formatMessage('list.separator')) })
    : group;
}
