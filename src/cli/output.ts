// Formats odds, tables and JSON for a terminal.
import { styleText } from 'node:util';
import { toPlainLine } from '../chat/formats.js';
import { escapeJsonCharacter } from '../core/errors.js';
import { sumModifiers } from '../core/modifiers.js';
import { type Forecast, formatPercent } from '../view-models/forecasts.js';
import {
  getZeroChanceReason,
  groupTargets,
  listMembers,
  summarizeChances,
  type TargetGroup,
} from '../view-models/target-groups.js';

const BAR_WIDTH = 5;
const PARTIAL_BLOCKS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
/** The characters that `JSON.stringify` leaves raw, and that a terminal would interpret. */
const UNESCAPED_CONTROLS = /[\u007f-\u009f\u2028\u2029\p{Bidi_Control}]/gu;

export function formatJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(UNESCAPED_CONTROLS, escapeJsonCharacter);
}

/** Aligns the first column left and the others right. The first row is the header. */
export function formatColumns(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(toPlainLine));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  const [header = '', ...lines] = cells.map((row) =>
    row
      .map((cell, column) => cell[column ? 'padStart' : 'padEnd'](widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
  return [process.stdout.isTTY ? styleText('bold', header) : header, ...lines].join('\n');
}

export function joinParagraphs(...paragraphs: string[]): string {
  return paragraphs.filter(Boolean).join('\n\n');
}

/** Formats a row for each group of identical targets, and then the reason for each chance of 0. */
export function formatOdds(forecasts: readonly Forecast[]): string {
  const groups = groupTargets(forecasts);
  const [first] = forecasts as [Forecast];
  const hasFaithRoll = 'critical' in first.odds;
  if (hasFaithRoll && first.refusalReason) return `No odds: ${first.refusalReason}.`;
  return joinParagraphs(
    'critical' in first.odds
      ? formatFaithChart(first, first.odds.critical, groups)
      : formatEffectsChart(forecasts, groups),
    forecasts.flatMap((forecast) => listZeroChanceLines(forecast, groups)).join('\n'),
  );
}

/** Has a column for each effect that can succeed, and is empty if none can. */
function formatEffectsChart(forecasts: readonly Forecast[], groups: readonly TargetGroup[]): string {
  const possible = forecasts.filter(({ odds }) => odds.chance > 0);
  if (possible.length === 0) return '';
  const destroying = possible.filter(
    ({ effect, targets }) => effect !== 'destroy' && targets.some(({ destroyed }) => destroyed > 0),
  );
  return formatColumns([
    ['', ...possible.map(({ title }) => title), ...destroying.map(() => 'destroyed')],
    ['Success', ...possible.map(({ odds }) => formatBar(odds.chance))],
    ['Expected number', ...possible.map(({ odds }) => odds.expectedAffected.toFixed(2))],
    ...groups.map((group) => [
      group.label,
      ...possible.map((forecast) => formatChanceCell(group, forecast, 'chance')),
      ...destroying.map((forecast) => formatChanceCell(group, forecast, 'destroyed')),
    ]),
  ]);
}

function formatFaithChart(
  forecast: Forecast,
  criticalChance: number,
  groups: readonly TargetGroup[],
): string {
  const rows = groups.map((group) => [
    group.label,
    formatChanceCell(group, forecast, 'chance'),
    formatChanceCell(group, forecast, 'destroyed'),
    Math.max(...listMembers(group, forecast).map(({ expectedDamage }) => expectedDamage ?? 0)).toFixed(2),
  ]);
  const faith = sumModifiers(forecast.preview.modifiers);
  const chances = `${formatPercent(forecast.odds.chance)} to succeed, ${formatPercent(criticalChance)} for a critical`;
  return `Odds at faith ${faith}: ${chances}.\n${formatColumns([['', 'harmed', 'destroyed', 'expected damage'], ...rows])}`;
}

function formatChanceCell(group: TargetGroup, forecast: Forecast, key: 'chance' | 'destroyed'): string {
  const summary = summarizeChances(listMembers(group, forecast).map((target) => target[key]));
  return typeof summary === 'number' ? formatBar(summary) : summary;
}

function formatBar(chance: number): string {
  const eighths = Math.round(chance * BAR_WIDTH * 8);
  const blocks = '█'.repeat(eighths >> 3) + PARTIAL_BLOCKS[eighths & 7];
  return `${formatPercent(chance).padStart(4)} ${blocks.padEnd(BAR_WIDTH, '·')}`;
}

function listZeroChanceLines(forecast: Forecast, groups: readonly TargetGroup[]): string[] {
  const { title, refusalReason } = forecast;
  if (refusalReason) return [`${title}: refused, as ${refusalReason}`];
  const groupsByReason = Map.groupBy(groups, (group) => getZeroChanceReason(group, forecast));
  groupsByReason.delete(null);
  return [...groupsByReason].map(([reason, matching]) => {
    const isEveryGroup = matching.length > 1 && matching.length === groups.length;
    const labels = isEveryGroup ? 'each' : matching.map(({ label }) => label).join(', ');
    return toPlainLine(`${title}: 0% for ${labels}, as ${reason}`);
  });
}
