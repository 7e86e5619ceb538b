// Parses a command's arguments, and reads the JSON files that they name.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { toPlainLine } from '../chat/formats.js';
import { createTurningError, formatMismatch, formatValue, isRecord } from '../core/errors.js';

export type JsonObject = Record<string, unknown>;

export interface OptionDefinition {
  /** A `flag` takes no value, and a `list` may be repeated. By default an option takes one value. */
  readonly type?: 'flag' | 'list';
  /** The field of the unified attempt that the option sets, such as `priest.level`. */
  readonly path?: string;
  /** Converts the option's text to the field's value. */
  readonly parse?: (text: string, optionName: string) => unknown;
}

export type OptionDefinitions = Readonly<Record<string, OptionDefinition>>;

export interface CommandLine {
  readonly definitions: OptionDefinitions;
  /** The values of each option that was given, in order. A flag has none. */
  readonly options: ReadonlyMap<string, readonly string[]>;
  readonly positionals: readonly string[];
}

export function parseCommandLine(args: string[], definitions: OptionDefinitions): CommandLine {
  const { tokens, positionals } = parseArgs({
    args,
    options: Object.fromEntries(
      Object.entries(definitions).map(([name, { type }]) => [
        name,
        { type: type === 'flag' ? 'boolean' : 'string' } as const,
      ]),
    ),
    // Strict mode rejects a negative number as a value, so the tokens are validated below.
    strict: false,
    tokens: true,
  });
  const options = new Map<string, string[]>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    if (!Object.hasOwn(definitions, name))
      throw createTurningError(formatValue(rawName), 'unknown option; see turn-undead --help');
    const type = definitions[name]?.type;
    const values = options.getOrInsert(name, []);
    if (type === 'flag') {
      if (value !== undefined) throw createTurningError(rawName, `takes no value; got ${formatValue(value)}`);
    } else if (!value || value.startsWith('--')) {
      throw createTurningError(rawName, 'needs a value');
    } else if (type === 'list' || values.length === 0) {
      values.push(value);
    } else if (value !== values[0]) {
      const received = `${formatValue(values[0])} and ${formatValue(value)}`;
      throw createTurningError(rawName, `got ${received}; expected the option once`);
    }
  }
  return { definitions, options, positionals };
}

export function getOptionValue({ options }: CommandLine, name: string): string | undefined {
  return options.get(name)?.[0];
}

/** Throws if any of `names` was given. An option with no effect is an error, so that nobody relies on it. */
export function rejectOptions({ options }: CommandLine, names: readonly string[], reason: string): void {
  const name = names.find((candidate) => options.has(candidate));
  if (name) throw createTurningError(`--${name}`, reason);
}

/** Reads a JSON object from `filePath`, or from standard input if it is `-`. */
export function readJsonFile(filePath: string): JsonObject {
  const displayPath = filePath === '-' ? 'standard input' : toPlainLine(filePath);
  const bytes = readFileSync(filePath === '-' ? 0 : filePath);
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    throw createTurningError(
      displayPath,
      `is not JSON saved as UTF-8: ${toPlainLine((error as Error).message)}`,
    );
  }
  if (!isRecord(json)) throw createTurningError(displayPath, formatMismatch(json, 'a JSON object'));
  // Editors use `$schema` to find the JSON Schema.
  const { $schema, ...data } = json;
  return data;
}
