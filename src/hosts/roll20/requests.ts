// An attempt from a button. It targets the tokens on the priest's page, once the GM confirms them.
import { createForecasts, type Forecast, formatPercent } from '../../view-models/forecasts.js';
import type { ValidatedAttempt } from '../attempt.js';
import { createTarget } from '../tokens.js';
import { formatPriestError, formatTokenName, resolveAttempt, validateTokens } from './attempt.js';
import {
  escapeChatText,
  formatButton,
  formatText,
  getPlayerName,
  whisperToGm,
  whisperToPlayer,
} from './chat.js';
import { findTokens } from './encounter.js';
import type { Graphic } from './sandbox.js';
import {
  getMarkKey,
  getRuleSet,
  listControllerIds,
  listPageTokens,
  measureDistance,
  readToken,
} from './sheets.js';
import { createId, getState, type PendingRequest } from './state.js';

export function getPageId(playerId: string): string {
  const pageIdsByPlayer = Campaign().get('playerspecificpages') || {};
  const viewedPageId = playerIsGM(playerId)
    ? getObj('player', playerId)?.get('_lastpage')
    : pageIdsByPlayer[playerId];
  return viewedPageId || Campaign().get('playerpageid');
}

/** A player cannot see a token on the GM's layer or on another page, even one that they control. */
export function canControl(playerId: string, token: Graphic): boolean {
  if (playerIsGM(playerId)) return true;
  const isVisible = token.get('layer') === 'objects' && token.get('_pageid') === getPageId(playerId);
  return isVisible && listControllerIds(token).some((id) => id === playerId || id === 'all');
}

/** Includes the living, except the party: a card that listed only the undead would reveal what they are. */
function listCandidates(priest: Graphic): Graphic[] {
  const ruleSet = getRuleSet(priest);
  return listPageTokens(priest.get('_pageid'))
    .filter((token) => {
      const isCreature = token.get('name') || token.get('represents') || getState().marks[getMarkKey(token)];
      if (token.id === priest.id || !isCreature) return false;
      const { kind, detected, destroyed } = createTarget(readToken(token), ruleSet);
      const isPartyMember = kind !== 'undead' && listControllerIds(token).length > 0;
      return detected && !destroyed && !(isPartyMember && listControllerIds(priest).length > 0);
    })
    .sort((a, b) => measureDistance(a, priest) - measureDistance(b, priest));
}

/** The attempt's errors or refusal, and each target's reading and chance, as plain text. */
function formatForecast({ attempt, issues }: ValidatedAttempt): {
  notes: string[];
  readings: Map<string, string>;
} {
  if (issues.length > 0) return { notes: issues.map(({ text }) => text), readings: new Map() };
  const [{ refusalReason, targets }] = createForecasts(attempt, [attempt.effect || 'turn']) as [Forecast];
  const readings = targets.map(({ id, rank, chance }, index): [string, string] => [
    id,
    attempt.targets[index]?.kind === 'other' ? 'living' : `${rank}, ${formatPercent(chance)}`,
  ]);
  return {
    notes: refusalReason ? [`It will be refused: ${refusalReason}.`] : [],
    readings: new Map(readings),
  };
}

function whisperRequest({ id, playerId, targetIds, effect }: PendingRequest, priest: Graphic): void {
  const targets = findTokens(targetIds);
  const { notes, readings } = formatForecast(validateTokens(priest, targets, effect));
  const targetLines = targets.map((token) => {
    const details = [`${Math.round(measureDistance(token, priest))} sq.`, readings.get(token.id)].filter(
      Boolean,
    );
    const buttons = [
      formatButton('Omit', `omit ${id} ${token.id}`),
      formatButton('Up to here', `confirm ${id} ${token.id}`),
    ];
    return `${formatTokenName(token)} ${escapeChatText(`(${details.join(', ')})`)} ${buttons.join(' ')}`;
  });
  whisperToGm(
    `<b>${escapeChatText(getPlayerName(playerId))} asks to ${effect} with ${formatTokenName(priest)}.</b>`,
    'Players will see the outcome for each target that you confirm.',
    ...targetLines,
    ...notes.map(escapeChatText),
    [
      formatButton('Confirm all', `confirm ${id}`),
      formatButton('Use selected tokens', `confirm ${id} selected`),
      formatButton('Refresh', `review ${id}`),
      formatButton('Decline', `decline ${id}`),
    ].join(' '),
  );
}

/** The reply to a player depends only on their own priest, so it reveals nothing about the page. */
export function createRequest(playerId: string, priestId: string, effect = 'turn'): void {
  const priest = getObj('graphic', priestId);
  if (!priest || !canControl(playerId, priest)) {
    whisperToPlayer(playerId, formatText('notOwner'));
    return;
  }
  const priestError = formatPriestError(priest, playerIsGM(playerId) ? 'gm' : 'player');
  if (priestError) {
    whisperToPlayer(playerId, priestError);
    return;
  }
  const effects: readonly string[] = getRuleSet(priest).effects;
  if (!effects.includes(effect)) {
    whisperToPlayer(
      playerId,
      escapeChatText(formatText('unknownEffect', { effect, effects: effects.join(', ') })),
    );
    return;
  }

  const request = {
    id: createId(),
    playerId,
    priestId,
    effect,
    targetIds: listCandidates(priest).map(({ id }) => id),
  };
  const stored = getState();
  const isPending = (other: PendingRequest): boolean =>
    other.priestId !== priestId && getObj('graphic', other.priestId) !== undefined;
  stored.requests = [...stored.requests.filter(isPending), request];
  if (!playerIsGM(playerId)) whisperToPlayer(playerId, formatText('requestSent'));
  whisperRequest(request, priest);
}

export type RequestAction = 'confirm' | 'omit' | 'review' | 'decline';

/** `argument` is a target's id, or `selected` to confirm the GM's selection. */
export function handleRequestAction(
  action: RequestAction,
  [requestId, argument]: readonly string[],
  selectedTokens: readonly Graphic[],
): void {
  const stored = getState();
  const request = stored.requests.find(({ id }) => id === requestId);
  const priest = request && getObj('graphic', request.priestId);
  if (!request || !priest) {
    whisperToGm('That request was already answered or replaced.');
    return;
  }
  const { playerId, targetIds, effect } = request;
  if (action === 'omit' || action === 'review') {
    request.targetIds = targetIds.filter((id) => id !== argument);
    whisperRequest(request, priest);
    return;
  }
  if (action === 'confirm') {
    const targetCount = argument === undefined ? targetIds.length : targetIds.indexOf(argument) + 1;
    const targets = argument === 'selected' ? selectedTokens : findTokens(targetIds.slice(0, targetCount));
    if (argument !== undefined && targets.length === 0) {
      whisperToGm(argument === 'selected' ? 'Select the targets first.' : 'That target was omitted.');
      return;
    }
    if (!resolveAttempt(priest, targets, effect)) return;
  } else {
    whisperToPlayer(playerId, formatText('requestDeclined'));
  }
  stored.requests = stored.requests.filter((other) => other !== request);
}
