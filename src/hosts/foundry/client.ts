// Access to the Foundry client: settings, tokens, text and messages.
import { defaultMessages, escapeText, type RuleSet, ruleSets } from '../../unified/index.js';
import { fillPlaceholders, type TextValues } from '../text.js';
import { createTranslations, getCardKey, type TextKey, TRANSLATION_PREFIX } from './translations.js';

export const MODULE_ID = 'turn-undead';
export const SOCKET_NAME = `module.${MODULE_ID}`;

export function getRuleSet(): RuleSet {
  return ruleSets.find(({ id }) => id === game.settings.get(MODULE_ID, 'rules')) as RuleSet;
}

export function listSelectedTokens(): TokenDocument[] {
  return (canvas.tokens?.controlled ?? []).map(({ document }) => document);
}

export function listTargetedTokens(): TokenDocument[] {
  return [...game.user.targets].map(({ document }) => document);
}

export function listSceneTokens(token: TokenDocument): TokenDocument[] {
  return token.parent?.tokens.contents ?? [];
}

/** Only a token that has not been saved lacks a UUID. */
export function getTokenId({ uuid }: TokenDocument): string {
  return uuid as string;
}

/** `null` if the token has been deleted. */
export function findToken(uuid: string): TokenDocument | null {
  return fromUuidSync(uuid) as TokenDocument | null;
}

export function getTranslationKey(key: TextKey): string {
  return `${TRANSLATION_PREFIX}.${key}`;
}

const ENGLISH_TRANSLATIONS = createTranslations();

/** Foundry loads an updated module's language file only after a restart, and until then returns the key. */
function localizeText(key: string): string {
  const text = game.i18n?.localize(key) ?? key;
  return text === key ? (foundry.utils.getProperty(ENGLISH_TRANSLATIONS, key) as string) : text;
}

export function formatText(key: TextKey, values?: TextValues): string {
  return fillPlaceholders(localizeText(getTranslationKey(key)), values);
}

/** The `messages` option of `describeTurning`, in this client's language. */
export function getCardMessages(): Record<string, string> {
  return Object.fromEntries(
    Object.keys(defaultMessages).map((key) => [
      key,
      localizeText(`${TRANSLATION_PREFIX}.card.${getCardKey(key)}`),
    ]),
  );
}

export function showWarning(text: string): void {
  ui.notifications.warn(escapeText(text, 'html'));
}

/** Foundry shows nobody the rejection of a hook's, a socket's or a button's handler. */
export function showError(error: unknown): void {
  showWarning(`${formatText('title')}: ${error}`);
}

/** Sends `card`, which is markup, and `lines`, which are plain text. It has no `rolls`, which everyone would see. */
export function sendWhisper(userIds: string[], lines: readonly string[], card = ''): Promise<unknown> {
  const content = card + lines.map((line) => `<p>${escapeText(line, 'html')}</p>`).join('');
  return ChatMessage.create({ content, whisper: userIds });
}

export function listGmIds(): string[] {
  return ChatMessage.getWhisperRecipients('GM').map(({ id }) => id);
}
