import { type MessageFormatter, SHARED_MESSAGES, type SharedKey } from '../core/messages/card.js';
import { createStringField, type Field } from '../core/validation/fields.js';
import type { SystemMessageKey } from '../systems/registry.js';
import { RESULT_ADAPTERS } from '../systems/result-adapters.js';

/** The key of a message. */
export type MessageKey = SharedKey | SystemMessageKey;
/** Message templates by key. */
export type Messages = Readonly<Record<MessageKey, string>>;

/** Every message that `describeTurning` uses, by key. Its `messages` option overrides any of them. */
export const defaultMessages: Messages = Object.freeze(
  Object.assign({}, SHARED_MESSAGES, ...RESULT_ADAPTERS.map(({ messages }) => messages)),
);

/** Splits a template into literal text at even indexes and placeholder names at odd indexes. */
function splitTemplate(template: string): string[] {
  return template.split(/\{(\w+)\}/);
}

function listPlaceholders(template: string): string[] {
  return splitTemplate(template).filter((_, index) => index % 2 === 1);
}

/** A translation may omit a placeholder, but cannot add one. */
export function createTranslationField(key: MessageKey): Field<string> {
  const text = createStringField(0);
  const defaultPlaceholders = listPlaceholders(defaultMessages[key]);
  const allowed =
    defaultPlaceholders.length > 0
      ? `no placeholder but {${defaultPlaceholders.join('}, {')}}`
      : 'no placeholder';
  return {
    ...text,
    parse: (input) => {
      const template = text.parse(input);
      return template && !listPlaceholders(template).every((name) => defaultPlaceholders.includes(name))
        ? undefined
        : template;
    },
    expected: `${text.expected}, with ${allowed}`,
  };
}

const defaultTemplateParts: Map<string, string[]> = new Map();

export function createMessageFormatter(
  translations: Readonly<Partial<Record<string, string | null>>> | null,
): MessageFormatter<string> {
  const defaults: Partial<Record<string, string>> = defaultMessages;
  const partsByKey = translations ? new Map<string, string[]>() : defaultTemplateParts;
  const formatMessage = (key: string, values?: Record<string, string | number>): string => {
    const parts = partsByKey.get(key) ?? splitTemplate(translations?.[key] ?? (defaults[key] as string));
    partsByKey.set(key, parts);
    return parts.reduce((text, part, index) => text + (index % 2 ? (values?.[part] ?? `{${part}}`) : part));
  };
  const getSource: MessageFormatter['getSource'] = (key) => {
    if (defaults[key] === undefined) return undefined;
    return typeof translations?.[key] === 'string' ? 'translation' : 'default';
  };
  return Object.assign(formatMessage, { getSource });
}
