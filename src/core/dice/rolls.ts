import { createTurningError, formatMismatch, formatValue, type TurningError } from '../errors.js';
import type { Roll, RollRequest } from './types.js';

/** Evaluated only for an error, since an attempt may have thousands of rolls. */
type GetPath = () => string;

/** Requests are shared between attempts, so a host's dice receive a copy. */
export function copyRequest({ purpose, count, sides, targetId }: RollRequest): RollRequest {
  return targetId === undefined ? { purpose, count, sides } : { purpose, count, sides, targetId };
}

export function formatRollName({ purpose, count, sides, targetId }: RollRequest): string {
  return `the ${purpose} roll (${count}d${sides})${targetId === undefined ? '' : ` of ${formatValue(targetId)}`}`;
}

/** Validates that `answer` is possible for `request`, and returns the roll record. */
export function createRoll(request: RollRequest, answer: unknown, getPath: GetPath): Roll {
  const { purpose, count, sides, targetId } = request;
  if (!Array.isArray(answer)) {
    if (!isIntegerInRange(answer, count, count * sides)) {
      throw createRollError(request, answer, `an integer total from ${count} to ${count * sides}`, getPath);
    }
    return targetId === undefined
      ? { purpose, count, sides, total: answer }
      : { purpose, count, sides, targetId, total: answer };
  }
  if (answer.length !== count) throw createRollError(request, answer, `an array of length ${count}`, getPath);
  const faces = new Array<number>(count);
  let total = 0;
  for (let die = 0; die < count; die++) {
    const face: unknown = answer[die];
    if (!isIntegerInRange(face, 1, sides))
      throw createRollError(request, face, `a face from 1 to ${sides}`, getPath);
    faces[die] = face;
    total += face;
  }
  return targetId === undefined
    ? { purpose, count, sides, total, faces }
    : { purpose, count, sides, targetId, total, faces };
}

export function isIntegerInRange(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

function createRollError(
  request: RollRequest,
  input: unknown,
  expected: string,
  getPath: GetPath,
): TurningError {
  return createTurningError(
    getPath(),
    formatMismatch(input, `${expected} for ${formatRollName(request)}`),
    'invalid-roll',
  );
}
