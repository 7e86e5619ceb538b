import * as z from 'zod/mini';
import { AUDIENCES, type Audience } from '../core/messages/card.js';
import { createResultValidator } from '../core/system.js';
import type { Numeric, Optional } from '../core/types.js';
import { assertSchemaKeys } from '../core/validation/schema-keys.js';
import {
  createEnumSchema,
  createIntegerSchema,
  createKeyedSchema,
  createScalarSchema,
  isAbsent,
  makeOptional,
  requirePlainObject,
} from '../core/validation/schemas.js';
import { createValidator } from '../core/validation/validator.js';
import type { AnyResult } from '../systems/registry.js';
import { RESULT_ADAPTERS } from '../systems/result-adapters.js';
import { FORMAT_NAMES, type FormatName, getHostLimit, renderMarkup } from './formats.js';
import {
  createMessageFormatter,
  createTranslationField,
  defaultMessages,
  type MessageKey,
  type Messages,
} from './messages.js';
import { truncateCard } from './truncate.js';

/** Options for `describeTurning`. */
export interface DescribeOptions {
  /** `text` by default. `markdown` is Discord's, and `html` is safe in Foundry. */
  format?: Optional<FormatName>;
  /** `player` by default, which omits everything that only the GM knows. */
  audience?: Optional<Audience>;
  /** In UTF-16 units, markup included. 2,000 by default for `markdown`; otherwise no limit. */
  maxLength?: Optional<Numeric>;
  /** Plain-text replacements for any of `defaultMessages`. */
  messages?: Optional<Partial<Messages>>;
}

export const describeOptionsSchema = assertSchemaKeys<DescribeOptions>()(
  requirePlainObject(
    z.strictObject({
      format: makeOptional(createEnumSchema(FORMAT_NAMES), 'text'),
      audience: makeOptional(createEnumSchema(AUDIENCES), 'player'),
      maxLength: makeOptional(createIntegerSchema(0, Number.MAX_SAFE_INTEGER)),
      // An empty translation is valid, and suppresses the default.
      messages: makeOptional(
        z.lazy(() =>
          createKeyedSchema(Object.keys(defaultMessages) as MessageKey[], (key) =>
            z.nullish(createScalarSchema(createTranslationField(key))),
          ),
        ),
      ),
    }),
  ),
);

const validateOptions = createValidator(describeOptionsSchema, 'options');
const validateResult = createResultValidator(RESULT_ADAPTERS, 'result');

/**
 * Formats a result of any rule set for chat. Names and labels are escaped in every format.
 *
 * @param result - A fresh or stored result.
 * @param options - The format, audience, length limit and translations.
 * @returns The text, by default plain and for players.
 * @throws {TurningError} If `result` or `options` is invalid.
 * @example
 * const forPlayers = describeTurning(result, { format: 'html' });
 * const forTheGm = describeTurning(result, { format: 'html', audience: 'gm' });
 */
export function describeTurning(result: AnyResult, options?: Optional<DescribeOptions>): string {
  const { adapter, result: validated } = validateResult(result);
  const { format, audience, maxLength, messages } = validateOptions(isAbsent(options) ? {} : options);
  const formatMessage = createMessageFormatter(messages);
  const card = adapter.buildCard(validated, audience, formatMessage);
  return truncateCard(
    card,
    formatMessage,
    (headline, lines) => renderMarkup(format, headline, lines),
    maxLength ?? getHostLimit(format),
  );
}
