// Runs zod schemas, and converts their issues to a `TurningError`.
import * as z from 'zod/mini';
import {
  createTurningError,
  type ErrorCode,
  formatMismatch,
  formatValue,
  type Issue,
  MAX_ISSUES,
  TurningError,
} from '../errors.js';

export type Schema<T> = z.ZodMiniType<T>;
export type Parser<T> = (input: unknown) => z.core.util.SafeParseResult<T>;

/** Compiling a schema costs about as much as this many uncompiled parses. */
const USES_BEFORE_COMPILING = 200;
const PARSE_OPTIONS = { error: formatZodIssue };

let allowsCodeGeneration: boolean | undefined;

/** Probes once, because a browser reports every blocked attempt to generate code. */
function canCompileSchemas(): boolean {
  if (z.config().jitless) return false;
  const probe = z.object({});
  allowsCodeGeneration ??= z.compile(probe) !== probe;
  return allowsCodeGeneration;
}

/** A `z.lazy` schema is built on its first use, which keeps it out of the load time. */
export function createSchemaParser<T>(schema: Schema<T>): Parser<T> {
  let current = schema;
  let useCount = 0;
  return (input) => {
    useCount++;
    if (useCount === 1 && schema.type === 'lazy') current = (schema as z.ZodMiniLazy<Schema<T>>).def.getter();
    if (useCount === USES_BEFORE_COMPILING && canCompileSchemas()) current = z.compile(current);
    return current.safeParse(input, PARSE_OPTIONS);
  };
}

function formatZodIssue(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'unrecognized_keys':
      return formatUnknownKey(Object.keys((issue.inst as z.ZodMiniObject).shape));
    case 'invalid_type':
      return formatMismatch(issue.input, issue.expected === 'tuple' ? 'an array' : 'an object');
    case 'too_big':
      return formatMismatch(issue.input, `length ${issue.maximum}`);
    case 'too_small':
      return formatMismatch(issue.input, `length ${issue.minimum}`);
    default:
      return formatMismatch(issue.input, 'a value that turn-undead stored');
  }
}

export function formatUnknownKey(keys: readonly string[]): string {
  const listed = keys.length > 30 ? [...keys.slice(0, 8), '...'] : keys;
  return `unknown key; expected ${keys.length > 0 ? `one of ${listed.join(', ')}` : 'none'}`;
}

interface ValidatorOptions {
  code?: ErrorCode;
  /** Omit the argument's name from paths: `targets[2]`, not `attempt.targets[2]`. */
  omitsArgumentName?: boolean;
}

/** Creates a function that returns the parsed value of the parameter `argument`, or throws. */
export function createValidator<T>(
  schema: Schema<T>,
  argument: string,
  { code = 'invalid-input', omitsArgumentName = false }: ValidatorOptions = {},
): (input: unknown) => T {
  const parse = createSchemaParser(schema);
  const formatPath = (keys: PropertyKey[]): string =>
    omitsArgumentName && keys.length > 0 ? joinPath(keys).replace(/^\./, '') : argument + joinPath(keys);
  return (input) => {
    const parsed = parse(input);
    if (parsed.success) return parsed.data;
    throw new TurningError(code, listIssues(parsed.error.issues, formatPath));
  };
}

export function createAttemptValidator<T>(schema: Schema<T>): (input: unknown) => T {
  return createValidator(schema, 'attempt', { omitsArgumentName: true });
}

function listIssues(issues: z.core.$ZodIssue[], formatPath: (keys: PropertyKey[]) => string): Issue[] {
  const unknownKeys: Issue[] = [];
  const others: Issue[] = [];
  for (const issue of issues) {
    const { path, message } = issue;
    if (issue.code !== 'unrecognized_keys') others.push({ path: formatPath(path), message });
    else
      for (const key of issue.keys.slice(0, MAX_ISSUES))
        unknownKeys.push({ path: formatPath([...path, key]), message });
  }
  // A misspelt key usually causes the other issues, so it is listed first.
  return [...unknownKeys, ...others].slice(0, MAX_ISSUES);
}

export function joinPath(keys: PropertyKey[]): string {
  const formatSegment = (key: PropertyKey): string =>
    typeof key === 'string' && /^[\w-]{1,40}$/.test(key) ? `.${key}` : `[${formatValue(key)}]`;
  return keys.map(formatSegment).join('');
}

/** Rejects data from a later release by its `version`, before schema errors can obscure the cause. */
export function assertSupportedVersion(stored: unknown, argument: string, current: number): void {
  const version = (stored as { version?: unknown } | null | undefined)?.version;
  if (typeof version !== 'number' || !(version > current)) return;
  const message = formatMismatch(version, `at most ${current}; upgrade turn-undead to read this data`);
  throw createTurningError(`${argument}.version`, message, 'newer-version');
}
