import * as z from 'zod/mini';
import { createTurningError, formatMismatch, type TurningError } from '../errors.js';
import { normalizeKeyword } from '../validation/fields.js';
import { assertSchemaKeys } from '../validation/schema-keys.js';
import {
  createArraySchema,
  idSchema,
  integerSchema,
  MAX_TARGETS,
  makeOptional,
} from '../validation/schemas.js';
import { createValidator } from '../validation/validator.js';
import { createRoll, formatRollName, isIntegerInRange } from './rolls.js';
import type { KnownRoll, Roll, RollRequest } from './types.js';

const MAX_FACES = 2000;
/** One per target, plus the rolls of the attempt itself. */
const MAX_ROLLS = MAX_TARGETS + 10;

export const knownRollSchema = assertSchemaKeys<KnownRoll>()(
  z.strictObject({
    purpose: idSchema,
    count: makeOptional(integerSchema),
    sides: makeOptional(integerSchema),
    targetId: makeOptional(idSchema),
    total: makeOptional(integerSchema),
    faces: makeOptional(createArraySchema(integerSchema, MAX_FACES)),
  }),
);
type ValidatedRoll = z.output<typeof knownRollSchema>;

const validateRolls = createValidator(createArraySchema(knownRollSchema, MAX_ROLLS), 'rolls', {
  code: 'invalid-roll',
});

/** The possible requests for one purpose and target, which differ only in their dice. */
interface Slot {
  readonly requests: RollRequest[];
  readonly rolls: { readonly roll: ValidatedRoll; readonly index: number; isUsed: boolean }[];
}

export type FindRoll = (request: RollRequest) => Roll | undefined;

/**
 * Validates every roll in `input` against the `possible` requests, whether or not it will be used.
 * Where a purpose has several formulas, a roll with `count` and `sides` is used only for those dice,
 * and one without them is validated again when it is requested.
 */
export function parseKnownRolls(input: unknown, possible: RollRequest[]): FindRoll {
  /** Keyed by purpose, and then by target id. */
  const slots = new Map<string, Map<string | undefined, Slot>>();
  for (const request of possible) {
    const byTarget = slots.get(request.purpose) ?? new Map<string | undefined, Slot>();
    const slot = byTarget.get(request.targetId) ?? { requests: [], rolls: [] };
    if (!slot.requests.some((other) => allowsDice(other, request))) slot.requests.push(request);
    slots.set(request.purpose, byTarget.set(request.targetId, slot));
  }
  validateRolls(input).forEach((roll, index) => {
    const byTarget = slots.get(roll.purpose) ?? slots.get(normalizeKeyword(roll.purpose));
    if (!byTarget)
      throw createKnownRollError(index, 'purpose', roll.purpose, `one of ${[...slots.keys()].join(', ')}`);
    const targetId = roll.targetId ?? undefined;
    const slot = byTarget.get(targetId);
    if (!slot) {
      const expected =
        byTarget.size === 1 && byTarget.has(undefined) ? 'none for this roll' : 'the id of a target';
      throw createKnownRollError(index, 'targetId', targetId, expected);
    }
    const { requests, rolls } = slot;
    const request =
      requests.find((candidate) => matchesRequest(roll, candidate)) ?? (requests[0] as RollRequest);
    const isRepeat = rolls.some(({ roll: earlier }) =>
      requests.every((candidate) => allowsDice(earlier, candidate) === allowsDice(roll, candidate)),
    );
    if (isRepeat) throw createRepeatError(index, request);
    createKnownRoll(request, roll, index);
    rolls.push({ roll, index, isUsed: false });
  });

  return (request) => {
    const byTarget = slots.get(request.purpose);
    const [exact, repeat] =
      byTarget?.get(request.targetId)?.rolls.filter(({ roll }) => allowsDice(roll, request)) ?? [];
    if (repeat) throw createRepeatError(repeat.index, request);
    // A record with one `pool` for a mixed group identifies it by its dice alone.
    const known =
      exact ??
      byTarget
        ?.get(undefined)
        ?.rolls.find(
          ({ roll, isUsed }) => !isUsed && roll.count === request.count && roll.sides === request.sides,
        );
    if (!known) return undefined;
    known.isUsed = true;
    return createKnownRoll(request, known.roll, known.index);
  };
}

function allowsDice({ count, sides }: Pick<ValidatedRoll, 'count' | 'sides'>, request: RollRequest): boolean {
  return (count ?? request.count) === request.count && (sides ?? request.sides) === request.sides;
}

function matchesRequest(roll: ValidatedRoll, request: RollRequest): boolean {
  const { total, faces } = roll;
  if (!allowsDice(roll, request)) return false;
  if (!faces) return isIntegerInRange(total, request.count, request.count * request.sides);
  return faces.length === request.count && faces.every((face) => face <= request.sides);
}

function createRepeatError(index: number, request: RollRequest): TurningError {
  return createTurningError(
    `rolls[${index}]`,
    `repeats ${formatRollName(request)}; expected it once`,
    'invalid-roll',
  );
}

function createKnownRoll(request: RollRequest, known: ValidatedRoll, index: number): Roll {
  const getPath = (): string => `rolls[${index}].${known.faces ? 'faces' : 'total'}`;
  const roll = createRoll(request, known.faces ?? known.total ?? undefined, getPath);
  const assertEqual = (key: string, input: number | null, actual: number): void => {
    if ((input ?? actual) !== actual)
      throw createKnownRollError(index, key, input, `${actual} for ${formatRollName(request)}`);
  };
  assertEqual('count', known.count, roll.count);
  assertEqual('sides', known.sides, roll.sides);
  assertEqual('total', known.total, roll.total);
  return roll;
}

function createKnownRollError(index: number, key: string, input: unknown, expected: string): TurningError {
  return createTurningError(`rolls[${index}].${key}`, formatMismatch(input, expected), 'invalid-roll');
}
