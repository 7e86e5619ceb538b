// JSON-RPC 2.0: https://www.jsonrpc.org/specification
import { escapeJsonCharacter, formatMismatch, formatValue, TurningError } from '../core/errors.js';
import { callMethod, METHODS } from './methods.js';

/** In UTF-16 units. The largest result that the library can return fits. */
export const MAX_REQUEST_LENGTH = 16_000_000;
/** Parsing needs memory for each value, so length alone does not bound it. */
const MAX_JSON_VALUES = 1_500_000;
const MAX_JSON_OBJECTS = 300_000;
/** A response repeats the id, escaped at up to six characters for each one. */
const MAX_ID_LENGTH = 10_000;
const MAX_BATCH_LENGTH = 10_000;
/** In characters. Once a batch's responses exceed it, its remaining requests get an error. */
const MAX_BATCH_RESPONSE_LENGTH = 32_000_000;
const ESCAPE_SLICE_LENGTH = 65_536;

const ERRORS = {
  parse: { code: -32700, message: 'Parse error' },
  request: { code: -32600, message: 'Invalid Request' },
  method: { code: -32601, message: 'Method not found' },
  params: { code: -32602, message: 'Invalid params' },
  internal: { code: -32603, message: 'Internal error' },
};

type RequestId = string | number | null;

/** Godot on Windows decodes a process's output as ANSI, which preserves only ASCII. */
function stringifyAsAscii(response: object): string {
  const json = JSON.stringify(response);
  let ascii = '';
  // QuickJS keeps every match of a global `replace` in memory, so a long response is escaped in slices.
  for (let start = 0; start < json.length; start += ESCAPE_SLICE_LENGTH) {
    ascii += json.slice(start, start + ESCAPE_SLICE_LENGTH).replace(/[\u007f-\uffff]/g, escapeJsonCharacter);
  }
  return ascii;
}

function createErrorResponse(
  id: RequestId,
  type: keyof typeof ERRORS,
  detail: string,
  data?: object,
): string {
  const { code, message } = ERRORS[type];
  return stringifyAsAscii({ jsonrpc: '2.0', id, error: { code, message: `${message}: ${detail}`, data } });
}

export const TOO_LONG: string = createErrorResponse(
  null,
  'request',
  `the request is longer than ${MAX_REQUEST_LENGTH} characters`,
);
export const NOT_UTF8: string = createErrorResponse(null, 'parse', 'the line is not UTF-8');

/**
 * Counts without parsing: every value but the first follows a comma, or is the first in its container.
 * An object, and a key that may be an array index, take up to 300 bytes each, so they have a lower limit.
 */
function findExceededLimit(json: string): string | undefined {
  let valueCount = 1;
  let objectCount = 0;
  let isContainerStart = false;
  let isNumericString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index] as string;
    if (character <= ' ') continue;
    if (character === ',' || (isContainerStart && character !== ']' && character !== '}')) valueCount++;
    if (character === '{' || (character === ':' && isNumericString)) objectCount++;
    if (valueCount > MAX_JSON_VALUES) return `${MAX_JSON_VALUES} JSON values`;
    if (objectCount > MAX_JSON_OBJECTS) return `${MAX_JSON_OBJECTS} objects and numeric keys`;
    isContainerStart = character === '[' || character === '{';
    if (character !== '"') continue;
    isNumericString = '0123456789\\'.includes(json[index + 1] as string);
    while (++index < json.length && json[index] !== '"') if (json[index] === '\\') index++;
  }
  return undefined;
}

/**
 * Handles a JSON-RPC 2.0 request or batch. It never throws.
 *
 * @param json - The request, as JSON text.
 * @returns The response as ASCII JSON, or the empty string for a notification.
 * @example
 * handleRpc('{"jsonrpc":"2.0","id":1,"method":"requiredRoll","params":["turn",7,"VIII"]}');
 */
export function handleRpc(json: string): string {
  if (typeof json !== 'string') return createErrorResponse(null, 'parse', formatMismatch(json, 'JSON text'));
  if (json.length > MAX_REQUEST_LENGTH) return TOO_LONG;
  const exceededLimit = json.length > MAX_JSON_OBJECTS && findExceededLimit(json);
  if (exceededLimit)
    return createErrorResponse(null, 'request', `the request has more than ${exceededLimit}`);
  let message: unknown;
  try {
    message = JSON.parse(json);
  } catch {
    return createErrorResponse(null, 'parse', `${formatValue(json)} is not JSON`);
  }
  if (!Array.isArray(message)) return handleRequest(message, false);
  if (message.length === 0 || message.length > MAX_BATCH_LENGTH) {
    return createErrorResponse(
      null,
      'request',
      formatMismatch(message, `a batch of 1 to ${MAX_BATCH_LENGTH} requests`),
    );
  }
  let responses = '';
  for (const request of message) {
    const response = handleRequest(request, responses.length > MAX_BATCH_RESPONSE_LENGTH);
    if (response) responses += (responses ? ',' : '[') + response;
  }
  return responses && `${responses}]`;
}

function handleRequest(request: unknown, isBatchFull: boolean): string {
  const { jsonrpc, id, method, params } = (request ?? {}) as Record<string, unknown>;
  // JSON.parse has already rounded a larger number, and a rounded id would match the wrong request.
  if (typeof id === 'number' && Math.abs(id) > Number.MAX_SAFE_INTEGER) {
    return createErrorResponse(
      null,
      'request',
      'id: got a number of 2^53 or more; expected a smaller one, or a string',
    );
  }
  if (typeof id === 'string' && id.length > MAX_ID_LENGTH)
    return createErrorResponse(
      null,
      'request',
      `id: ${formatMismatch(id, `at most ${MAX_ID_LENGTH} characters`)}`,
    );
  const isValidId = id === null || typeof id === 'string' || typeof id === 'number';
  const responseId = isValidId ? id : null;
  const hasValidParams = params === undefined || (typeof params === 'object' && params !== null);
  if (
    jsonrpc !== '2.0' ||
    typeof method !== 'string' ||
    !hasValidParams ||
    !(isValidId || id === undefined)
  ) {
    return createErrorResponse(
      responseId,
      'request',
      'expected { "jsonrpc": "2.0", "id", "method", "params" }',
    );
  }
  // No method has side effects, so a notification needs no work.
  if (id === undefined) return '';
  if (isBatchFull) {
    const detail = `the batch's responses exceed ${MAX_BATCH_RESPONSE_LENGTH} characters; send this request in another`;
    return createErrorResponse(responseId, 'request', detail);
  }
  const definition = METHODS.get(method);
  if (!definition)
    return createErrorResponse(
      responseId,
      'method',
      formatMismatch(method, `one of ${[...METHODS.keys()].join(', ')}`),
    );
  try {
    return stringifyAsAscii({ jsonrpc: '2.0', id, result: callMethod(definition, params) ?? null });
  } catch (error) {
    if (!(error instanceof TurningError)) return createErrorResponse(responseId, 'internal', String(error));
    return createErrorResponse(responseId, 'params', error.message, {
      code: error.code,
      issues: error.issues,
    });
  }
}
