// Rolls an attempt, posts its cards and sets its markers.
import { type Attempt, attemptTurning, summarizeTurning } from '../../unified/index.js';
import {
  findPriestError,
  formatCards,
  getTokenName,
  type ValidatedAttempt,
  validateAttempt,
} from '../attempt.js';
import { canTurnUndead } from '../tokens.js';
import { escapeChatText, formatButton, formatText, postPublicMessage, whisperToGm } from './chat.js';
import { recordEvents, syncTokens } from './encounter.js';
import type { Graphic } from './sandbox.js';
import { findSheet, getRuleSet, readToken } from './sheets.js';
import { getState } from './state.js';

export const MARK_PRIEST_BUTTON = formatButton(
  'Mark as priest',
  'mark-priest',
  'Level, or blank to use the sheet|',
);

export function formatTokenName(token: Graphic): string {
  return escapeChatText(getTokenName({ name: token.get('name') }, formatText));
}

/** Why `token` cannot turn undead, as markup; `undefined` if it can. */
export function formatPriestError(token: Graphic, audience: 'gm' | 'player'): string | undefined {
  const priest = readToken(token);
  const error = findPriestError(priest, formatText);
  if (!error) return undefined;
  const markup =
    findSheet(token) || priest.priestMark
      ? escapeChatText(error)
      : `${formatTokenName(token)} must represent a character on the AD&amp;D 2e, AD&amp;D 1e or OSE sheet, or be marked as a priest.`;
  return audience === 'gm' && !canTurnUndead(priest)
    ? `${markup} Select it and click ${MARK_PRIEST_BUTTON}`
    : markup;
}

export function validateTokens(
  priest: Graphic,
  targets: readonly Graphic[],
  effect?: string,
): ValidatedAttempt {
  syncTokens();
  const { encounter, time } = getState();
  return validateAttempt(
    {
      ruleSet: getRuleSet(priest),
      effect: effect as Attempt['effect'],
      priest: readToken(priest),
      targets: targets.filter(({ id }) => id !== priest.id).map((token) => readToken(token, priest)),
      encounter,
      at: time,
    },
    formatText,
  );
}

function formatSetupError(priest: Graphic, targets: readonly Graphic[]): string | undefined {
  if (targets.every((token) => token.get('_pageid') === priest.get('_pageid')))
    return formatPriestError(priest, 'gm');
  return `${formatTokenName(priest)} is on another page. Select the priest's token on the targets' page, and type ${escapeChatText('!turn priest')}.`;
}

/** Returns `false`, after whispering the reason to the GM, if the attempt is invalid. */
export function resolveAttempt(priest: Graphic, targets: readonly Graphic[], effect?: string): boolean {
  const setupError = formatSetupError(priest, targets);
  if (setupError) {
    whisperToGm(setupError);
    return false;
  }
  const validated = validateTokens(priest, targets, effect);
  if (validated.issues.length > 0) {
    whisperToGm(...validated.issues.map(({ text }) => escapeChatText(text)));
    return false;
  }
  const result = attemptTurning(validated.attempt, {
    roll: ({ count, sides }) => Array.from({ length: count }, () => randomInteger(sides)),
  });
  getState().secondsPerRound = validated.setup.ruleSet.secondsPerRound;
  if (result.outcome !== 'refused') recordEvents([{ type: 'attempt', result }]);
  for (const { id, affected, destroyed } of summarizeTurning(result).targets) {
    // The GM may have cleared a marker by hand while its condition still ran.
    const markers = destroyed ? ['dead'] : affected ? (getState().markers[id] ?? []) : [];
    for (const marker of markers) getObj('graphic', id)?.set(`status_${marker}`, true);
  }

  const { playerCard, gmCard, gmNotes } = formatCards(validated, result, {
    format: 'roll20',
    formatText,
    markHint: 'If one is undead, select it and type !turn undead.',
    isPriestHidden: priest.get('layer') !== 'objects',
  });
  if (playerCard) postPublicMessage(playerCard);
  const buttons = [
    formatButton('+1 round', 'time 1 round'),
    formatButton('New encounter', 'new-encounter'),
    formatButton('Menu', 'menu'),
  ];
  whisperToGm(gmCard, ...gmNotes.map(escapeChatText), buttons.join(' '));
  return true;
}
