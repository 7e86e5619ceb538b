// Each format escapes lines for its host, and then adds its markup.
import { CONTROL_CHARACTERS, createTurningError, formatMismatch } from '../core/errors.js';
import { createEnumField, parseField } from '../core/validation/fields.js';

interface Format {
  escape: (line: string) => string;
  /** Takes lines that are already escaped. */
  assemble: (headline: string, lines: string[]) => string;
  /** The host's limit on the length of a message. */
  maxLength?: number;
}

/** Invisible, and no host's trigger pattern matches across it. */
const ZERO_WIDTH_SPACE = '\u200b';

/**
 * Foundry enriches text after decoding entities, and a backslash does not disable Discord's mentions
 * or links. So this splits every trigger: mentions, `[[`, `@UUID[`, `&{`, `{{`, `](`, `://`.
 */
function breakChatTriggers(line: string): string {
  return line.replace(
    /[@<]|[[\]{}](?=[[\]{}(])|[^\s[\]{}@<](?=[[{])|:(?=\S)|[a-z](?=\.[a-z]{2})/gi,
    `$&${ZERO_WIDTH_SPACE}`,
  );
}

const NAMED_ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function encodeEntity(character: string): string {
  return NAMED_ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;
}

const FORMATS = {
  text: {
    escape: (line) => line,
    assemble: (headline, lines) => [headline, ...lines].join('\n'),
  },
  markdown: {
    escape: (line) =>
      breakChatTriggers(line)
        .replace(/[\\*_~`|[\]<>]|^[#+-]/g, '\\$&')
        .replace(/^(\d+)\./, '$1\\.'),
    assemble: (headline, lines) => [`**${headline}**`, ...lines].join('\n'),
    maxLength: 2000,
  },
  html: {
    // Foundry's GURPS system turns any text in single brackets into an action button, and URI-decodes it.
    escape: (line) =>
      breakChatTriggers(line)
        .replace(/\[(?!\u200b)|%(?=[\da-f]{2})/gi, `$&${ZERO_WIDTH_SPACE}`)
        .replace(/[&<>"']/g, encodeEntity),
    assemble: (headline, lines) =>
      `<div class="turn-undead"><p><strong>${headline}</strong></p>${lines.map((line) => `<p>${line}</p>`).join('')}</div>`,
  },
  roll20: {
    escape: (line) => breakChatTriggers(line).replace(/[&<>"'[\]{}@%?#$*`\\/!]/g, encodeEntity),
    // One line only: Roll20 reads each line as a message, so a whisper would cover just the first.
    assemble: (headline, lines) => [`<b>${headline}</b>`, ...lines].join('<br>'),
  },
} satisfies Record<string, Format>;

/** The markup of a host's chat. */
export type FormatName = keyof typeof FORMATS;
export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

export function toPlainLine(text: string): string {
  return text.replace(CONTROL_CHARACTERS, ' ').trim();
}

export function escapeLine(name: FormatName, line: string): string {
  return FORMATS[name].escape(toPlainLine(line));
}

export function renderMarkup(name: FormatName, headline: string, lines: string[]): string {
  return FORMATS[name].assemble(
    escapeLine(name, headline),
    lines.map((line) => escapeLine(name, line)),
  );
}

export function getHostLimit(name: FormatName): number {
  return (FORMATS[name] as Format).maxLength ?? Infinity;
}

const formatField = createEnumField(FORMAT_NAMES);

/**
 * Escapes one line for a host's chat, as `describeTurning` escapes names.
 *
 * @param text - Plain text, such as an error's message.
 * @param format - The chat's markup.
 * @returns `text` on one line, unable to start a roll, a link, a mention or a tag.
 * @throws {TurningError} If `text` is not a string or `format` is unknown.
 * @example
 * sendChat('GM', `/w gm ${escapeText(error.message, 'roll20')}`);
 */
export function escapeText(text: string, format: FormatName): string {
  if (typeof text !== 'string') throw createTurningError('text', formatMismatch(text, 'a string'));
  return escapeLine(parseField(formatField, format, 'format'), text);
}
