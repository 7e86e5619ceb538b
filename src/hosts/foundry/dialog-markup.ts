// The markup of the GM's dialog: the priest, the targets, how each was read, and the odds of each effect.
import { getEncounterSnapshot, prepareTurning, type TargetSnapshot } from '../../unified/index.js';
import {
  createForecasts,
  type Forecast,
  formatPercent,
  type TargetForecast,
} from '../../view-models/forecasts.js';
import { getTokenName, type ValidatedAttempt } from '../attempt.js';
import { createPriest, createTarget } from '../tokens.js';
import type { AttemptRequest } from './attempt.js';
import { formatText, getRuleSet, getTokenId } from './client.js';
import { getEncounter, getEncounterTime, isClockBehind } from './encounter.js';
import { measureDistance } from './geometry.js';
import { buildHtml, buildOptions, type Markup } from './html.js';
import { listKindOptions } from './marks.js';
import { readToken } from './sheets.js';

export interface DialogState {
  request: AttemptRequest;
  /** The choices for the priest. */
  readonly priests: readonly TokenDocument[];
  /** The table's rows. Those that are checked are `request.targets`. */
  rows: readonly TokenDocument[];
  /** The name of the player who asked for the attempt. */
  readonly requesterName?: string | undefined;
}

interface TableContext {
  readonly request: AttemptRequest;
  readonly validated: ValidatedAttempt;
  /** Empty while the attempt is invalid. */
  readonly forecasts: readonly Forecast[];
  readonly selectedForecast: Forecast | undefined;
  readonly snapshots: readonly TargetSnapshot[];
}

function buildButton(command: 'edit' | 'free' | 'saveFailed' | 'endConcentration' | 'newEncounter'): Markup {
  return buildHtml`<button type="button" name="${command}">${formatText(command)}</button>`;
}

function buildIssue(text: string): Markup {
  return buildHtml`<p class="turn-undead-issue" role="alert">${text}</p>`;
}

function buildPriestLine({ request: { priest }, priests }: DialogState, isConcentrating: boolean): Markup {
  const values = createPriest(readToken(priest));
  const stats = (['level', 'alignment', 'charisma', 'will', 'powerInvestiture'] as const)
    .filter((field) => values[field] && getRuleSet().priestFields.includes(field))
    .map((field) => `${formatText(`field.${field}`)} ${values[field]}`);
  const options = priests.map((token) => [getTokenId(token), getTokenName(token, formatText)] as const);
  return buildHtml`<div class="turn-undead-line" data-token="${priest.uuid}">
    <label>${formatText('priest')} <select name="priest">${buildOptions(options, getTokenId(priest))}</select></label>
    <span class="turn-undead-grow">${[...stats, ...(values.paladin ? [formatText('field.paladin')] : [])].join(' · ')}</span>
    ${isConcentrating && buildButton('endConcentration')}${buildButton('edit')}
  </div>`;
}

function formatReading({ creature, rank }: TargetForecast): string {
  return creature && !rank.startsWith(creature) ? `${creature}: ${rank}` : rank;
}

function buildRow(token: TokenDocument, context: TableContext): Markup {
  const { request, validated, forecasts, selectedForecast, snapshots } = context;
  const snapshot = readToken(token);
  const name = getTokenName(token, formatText);
  const { kind } = createTarget(snapshot, getRuleSet());
  const index = validated.setup.targets.findIndex(({ id }) => id === token.uuid);
  const conditions = (snapshots.find(({ id }) => id === token.uuid)?.conditions ?? []).filter(
    ({ condition }) => condition !== 'destroyed',
  );
  const isSaveDue = conditions.some(({ nextSaveAt }) => (nextSaveAt ?? Infinity) <= getEncounterTime());
  const details = [
    `${Math.round(measureDistance(request.priest, token))} ${token.parent?.grid.units}`,
    ...(!snapshot.isDetected || request.unseenTargets.has(token) ? [formatText('unseen')] : []),
    ...(snapshot.isDefeated ? [formatText('defeated')] : []),
    ...conditions.map(({ condition }) => formatText(`condition.${condition}`)),
    ...(isSaveDue ? [formatText('saveDue')] : []),
  ];
  const issues = [...validated.issues, ...validated.omissions].filter(
    (issue) => issue.token?.id === token.uuid,
  );
  const reading = kind === 'other' ? undefined : selectedForecast?.targets[index];
  const oddsCells = getRuleSet().effects.map((_, column) => {
    const forecast = forecasts[column];
    const odds = forecast?.preview.refusal ? undefined : forecast?.targets[index];
    const isSelected = forecast !== undefined && forecast === selectedForecast;
    return buildHtml`<td class="turn-undead-odds ${isSelected && 'turn-undead-selected'}" title="${odds?.zeroChanceReason}">${
      odds ? formatPercent(odds.chance) : '–'
    }</td>`;
  });
  return buildHtml`<tr data-token="${token.uuid}">
    <td><input type="checkbox" name="include" aria-label="${formatText('include', { name })}" ${request.targets.includes(token) && 'checked'}></td>
    <th scope="row">${name}<small>${details.join(' · ')}</small></th>
    <td><select name="kind" aria-label="${formatText('kindLabel', { name })}">${buildOptions(listKindOptions(), `${kind}`)}</select></td>
    <td>${reading && formatReading(reading)}<small>${reading?.status !== 'not-attempted' && reading?.zeroChanceReason}</small>${issues.map(({ text }) => buildIssue(text))}</td>
    ${oddsCells}
    <td class="turn-undead-actions">${isSaveDue && buildButton('saveFailed')}${conditions.length > 0 && buildButton('free')}${buildButton('edit')}</td>
  </tr>`;
}

function buildTable(rows: readonly TokenDocument[], context: TableContext): Markup {
  const { request, forecasts, selectedForecast } = context;
  const { effects } = getRuleSet();
  const selectedEffect = selectedForecast?.effect ?? request.effect;
  const effectHeadings = effects.map(
    (effect, column) =>
      buildHtml`<th scope="col" class="turn-undead-odds" title="${forecasts[column]?.refusalReason}"><label>${
        effects.length > 1 &&
        buildHtml`<input type="radio" name="effect" value="${effect}" ${effect === selectedEffect && 'checked'}>`
      }${formatText(effects.length > 1 ? `effect.${effect}` : 'chance')}</label></th>`,
  );
  const totals = effects.map((_, column) => {
    const forecast = forecasts[column];
    return buildHtml`<td class="turn-undead-odds">${!forecast || forecast.preview.refusal ? '–' : forecast.odds.expectedAffected.toFixed(1)}</td>`;
  });
  return buildHtml`<div class="turn-undead-table"><table>
    <thead><tr>
      <td><input type="checkbox" name="includeAll" aria-label="${formatText('selectAll')}" ${request.targets.length === rows.length && 'checked'}></td>
      ${(['target', 'kindHeading', 'readingHeading'] as const).map((key) => buildHtml`<th scope="col">${formatText(key)}</th>`)}
      ${effectHeadings}<td></td>
    </tr></thead>
    <tbody>${rows.map((token) => buildRow(token, context))}</tbody>
    <tfoot><tr><th scope="row" colspan="4">${formatText('expectedAffected')}</th>${totals}<td></td></tr></tfoot>
  </table></div>`;
}

/** The part of the dialog that is rebuilt after each change. */
export function buildAttemptView(state: DialogState, validated: ValidatedAttempt): Markup {
  const { request, rows, requesterName } = state;
  const { attempt, issues } = validated;
  const forecasts = issues.length > 0 ? [] : createForecasts(attempt);
  // Without a choice of the GM's, the rules pick the effect.
  const preview: object = issues.length > 0 ? {} : prepareTurning(attempt).preview;
  const selectedForecast = forecasts.find(
    ({ effect }) => !('effect' in preview) || effect === preview.effect,
  );
  const { targets: snapshots, priests } = getEncounterSnapshot(getEncounter(), getEncounterTime());
  const reason = selectedForecast?.refusalReason;
  const warnings = [
    ...issues.filter(({ token }) => !rows.some(({ uuid }) => uuid === token?.id)).map(({ text }) => text),
    ...(reason ? [formatText('refused', { reason })] : []),
    ...(isClockBehind() ? [formatText('clockBehind')] : []),
  ];
  return buildHtml`${requesterName !== undefined && buildHtml`<p>${formatText('requestedBy', { name: requesterName })}</p>`}
    ${buildPriestLine(
      state,
      priests.some(({ id, concentrating }) => concentrating && id === request.priest.uuid),
    )}
    ${buildTable(rows, { request, validated, forecasts, selectedForecast, snapshots })}
    ${warnings.map(buildIssue)}`;
}

/** The modifier's inputs are outside the view, so that rebuilding it does not interrupt typing. */
export function buildDialogContent(view: Markup): Markup {
  return buildHtml`<div class="turn-undead-view">${view}</div>
    <div class="turn-undead-line">
      <label>${formatText('modifier')} <input type="number" name="modifierValue" step="1" placeholder="0"></label>
      <label class="turn-undead-grow">${formatText('modifierLabel')} <input type="text" name="modifierLabel"></label>
      ${buildButton('newEncounter')}
    </div>`;
}
