/** What was invalid: an argument, a roll, or stored data. */
export type ErrorCode = 'invalid-input' | 'invalid-roll' | 'async-dice' | 'invalid-state' | 'newer-version';

/** One validation failure, at a path such as `targets[2].class`. */
export interface Issue {
  /** The path of the invalid value. */
  path: string;
  /** The value received and the value expected. It quotes the input, so escape it for a page or a chat. */
  message: string;
}

export const MAX_ISSUES = 10;
const ISSUES_IN_MESSAGE = 3;
const QUOTED_LENGTH = 40;

/** Thrown for malformed input or dice. A rule that forbids something is an outcome instead. */
export class TurningError extends Error {
  override readonly name = 'TurningError';
  /** The category of the error. */
  readonly code: ErrorCode;
  /** Up to ten validation failures. */
  readonly issues: Issue[];

  constructor(code: ErrorCode, issues: Issue[]) {
    const lines = issues.slice(0, ISSUES_IN_MESSAGE).map(({ path, message }) => `${path}: ${message}`);
    super(lines.join('\n') + (issues.length > ISSUES_IN_MESSAGE ? '\n(and more)' : ''));
    this.code = code;
    this.issues = issues;
  }
}

/** Line breaks, terminal controls and bidirectional overrides, which output must not contain. */
export const CONTROL_CHARACTERS: RegExp =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the pattern matches control characters
  /[\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

/** Returns the `\uXXXX` escape of one UTF-16 unit. */
export function escapeJsonCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Formats any value as short, printable text for an error message. */
export function formatValue(input: unknown): string {
  if (typeof input === 'string') {
    const start = input.slice(0, QUOTED_LENGTH);
    const quoted = JSON.stringify(start).replace(CONTROL_CHARACTERS, '?');
    return start === input ? quoted : `${quoted}... (${input.length} characters)`;
  }
  if (input === undefined) return 'undefined';
  if (input === null || typeof input === 'number' || typeof input === 'boolean') return `${input}`;
  if (Array.isArray(input)) return `an array of length ${input.length}`;
  if (typeof input !== 'object') return `a ${typeof input}`;
  return isRecord(input) ? 'an object' : `a ${getTypeTag(input).replace(/\W/g, '').slice(0, QUOTED_LENGTH)}`;
}

function getTypeTag(input: unknown): string {
  return Object.prototype.toString.call(input).slice('[object '.length, -1);
}

/** Whether `value` is an object that holds its data in properties, unlike a Promise or a Map. */
export function isRecord(input: unknown): input is Record<string, unknown> {
  return getTypeTag(input) === 'Object';
}

export function formatMismatch(input: unknown, expected: string): string {
  return `got ${formatValue(input)}; expected ${expected}`;
}

export function createTurningError(
  path: string,
  message: string,
  code: ErrorCode = 'invalid-input',
): TurningError {
  return new TurningError(code, [{ path, message }]);
}
