// A player's attempt. It travels by socket, whose sender id is set by the server on 13 and 14;
// a query's handler is not told the sender on 13.
import { findPriestError } from '../attempt.js';
import { createRequest, resolveRequest } from './attempt.js';
import {
  findToken,
  formatText,
  getRuleSet,
  getTokenId,
  MODULE_ID,
  SOCKET_NAME,
  sendWhisper,
  showWarning,
} from './client.js';
import { openReviewDialog } from './dialog.js';
import { buildHtml } from './html.js';
import { enqueueJob } from './jobs.js';
import { readToken } from './sheets.js';

/** Every client receives it, so it holds only what the sender already sees. */
interface RequestMessage {
  readonly priestId: string;
  readonly targetIds: readonly string[];
  readonly effect?: string | undefined;
}

/** Resolves to `null` if the player closes the dialog. */
export async function askForEffect(priest: TokenDocument): Promise<string | null> {
  const { effects } = getRuleSet();
  if (effects.length === 1) return effects[0] as string;
  return (await foundry.applications.api.DialogV2.wait({
    window: { title: formatText('title') },
    classes: ['turn-undead-dialog'],
    position: { width: 420 },
    content: buildHtml`<p>${formatText('chooseEffect', { name: priest.name })}</p>`.source,
    buttons: effects.map((effect) => ({
      action: effect,
      label: formatText(`effect.${effect}`),
      default: effect === 'turn',
    })),
  })) as string | null;
}

export function sendRequest(priest: TokenDocument, targets: readonly TokenDocument[], effect?: string): void {
  if (!game.users.activeGM) {
    showWarning(formatText('noGm'));
    return;
  }
  const message: RequestMessage = {
    priestId: getTokenId(priest),
    targetIds: targets.map(getTokenId),
    effect,
  };
  game.socket.emit(SOCKET_NAME, message);
  ui.notifications.info(formatText('requestSent'));
}

function isRequestMessage(message: unknown): message is RequestMessage {
  const { priestId, targetIds, effect } = Object(message);
  const isTokenId = (id: unknown): boolean => typeof id === 'string' && /^Scene\.\w+\.Token\.\w+$/.test(id);
  return (
    isTokenId(priestId) &&
    Array.isArray(targetIds) &&
    typeof (effect ?? '') === 'string' &&
    targetIds.every(isTokenId)
  );
}

export async function handleRequestMessage(message: unknown, senderId: string): Promise<unknown> {
  const sender = game.users.get(senderId);
  if (!game.user.isActiveGM || !sender || !isRequestMessage(message)) return;
  const sendReply = (lines: readonly string[]): Promise<unknown> => sendWhisper([senderId], lines);
  const priest = findToken(message.priestId);
  if (!priest?.actor?.testUserPermission(sender, 'OWNER')) return sendReply([formatText('notOwner')]);
  const priestError = findPriestError(readToken(priest), formatText);
  if (priestError) return sendReply([priestError]);
  const effects: readonly string[] = getRuleSet().effects;
  const effect = message.effect?.toLowerCase();
  if (effect && !effects.includes(effect))
    return sendReply([
      formatText('unknownEffect', { effect: effect.slice(0, 40), effects: effects.join(', ') }),
    ]);

  const request = createRequest(
    priest,
    message.targetIds.flatMap((id) => findToken(id) ?? []),
    effect,
  );
  if (!game.settings.get(MODULE_ID, 'reviewRequests')) {
    const { issues } = await enqueueJob(() => resolveRequest(request));
    if (issues.length === 0) return;
  }
  // An error can reveal what a target is, so only the GM sees it, in the dialog where it can be corrected.
  const wasRolled = await openReviewDialog(request, sender.name);
  if (!wasRolled) await sendReply([formatText('requestDeclined')]);
}
