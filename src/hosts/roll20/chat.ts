// Writes to Roll20's chat. Every `lines` parameter is markup: pass plain text through `escapeChatText`.
import { escapeText } from '../../unified/index.js';
import { fillPlaceholders, SHARED_TEXT, type TextFormatter } from '../text.js';

const SPEAKER = 'Turn Undead';

export const formatText: TextFormatter = (key, values) => fillPlaceholders(SHARED_TEXT[key], values);

export function escapeChatText(text: string): string {
  return escapeText(text, 'roll20');
}

/** `command` follows `!turn`, and may hold ids but never names. `query` is asked on the click, and appended. */
export function formatButton(label: string, command: string, query?: string): string {
  // An entity defers the query, which Roll20 would otherwise expand as the message is sent.
  return `[${escapeChatText(label)}](!turn ${command}${query ? ` &#63;{${query}}` : ''})`;
}

export function postPublicMessage(markup: string): void {
  sendChat(SPEAKER, markup);
}

export function whisperToGm(...lines: string[]): void {
  sendChat(SPEAKER, `/w gm ${lines.join('<br>')}`);
}

export function getPlayerName(playerId: string): string {
  return getObj('player', playerId)?.get('_displayname') ?? '';
}

export function whisperToPlayer(playerId: string, ...lines: string[]): void {
  // A recipient cannot be escaped, but Roll20 accepts a prefix of the name.
  const recipient = playerIsGM(playerId)
    ? 'gm'
    : `"${getPlayerName(playerId).split(/["\n]|\[\[|[@%?&]\{/)[0]}"`;
  sendChat(SPEAKER, `/w ${recipient} ${lines.join('<br>')}`);
}
