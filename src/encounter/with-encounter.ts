// Sets the fields of an attempt that the encounter determines.
import * as z from 'zod/mini';
import type { ActorHistory, InputRecord, TargetHistory } from '../core/encounter-adapter.js';
import { createTurningError, formatMismatch } from '../core/errors.js';
import type { ResultAdapter } from '../core/system.js';
import type { Numeric } from '../core/types.js';
import { createArraySchema, idSchema, isAbsent, MAX_TARGETS } from '../core/validation/schemas.js';
import { createAttemptValidator } from '../core/validation/validator.js';
import type { Attempts } from '../systems/registry.js';
import { RESULT_ADAPTERS } from '../systems/result-adapters.js';
import { replayEncounter } from './query.js';
import { getPriest, type ReplayState, removeEnded } from './replay.js';
import type { Encounter } from './types.js';

/** Returns a copy of `input` with `patch` applied. `role` selects the schema that `input` will be read with. */
type Patcher = (input: InputRecord, patch: InputRecord, role: keyof ResultAdapter['inputs']) => InputRecord;

/**
 * The core of `withEncounter`, for an attempt that its rule set's schema has already parsed.
 *
 * @param adapter - The attempt's rule set.
 * @param attempt - The parsed attempt. It is neither validated nor mutated.
 * @param encounter - The host's encounter.
 * @param at - The host's time.
 * @param actorPath - The key under which the host wrote the priest, for error paths.
 * @param applyPatch - Copies a part of `attempt`. The default suits a parsed attempt.
 * @returns A copy of `attempt` with the encounter's fields set.
 * @throws {TurningError} If `encounter` or `at` is invalid, or the priest has no id or is dead.
 */
export function applyEncounter<T>(
  adapter: ResultAdapter,
  attempt: T,
  encounter: unknown,
  at: unknown,
  actorPath: string,
  applyPatch: Patcher = (input, patch) => ({ ...input, ...patch }),
): T {
  const {
    actor: actorKey,
    actions,
    getAttemptPatch,
    getActorPatch,
    getTargetPatch,
  } = adapter.encounterAdapter;
  const input = attempt as InputRecord;
  const actor = input[actorKey] as InputRecord;
  const id = actor.id as string;
  const createIdError = (expected: string): Error =>
    createTurningError(`${actorPath}.id`, formatMismatch(id, expected));
  if (isAbsent(id)) throw createIdError('the id that the encounter has for the priest');
  const { replay, now } = replayEncounter(encounter, at);
  if (replay.deadIds.has(id)) throw createIdError('a priest who has not been killed or destroyed');

  const priest = getPriest(replay, id);
  const history: ActorHistory = {
    attempts: priest.attempts.filter(({ action }) => actions.includes(action)),
    isWaiting: priest.retryAt > now,
    hasLostSymbol: priest.lostSymbol !== undefined,
  };
  const actorPatch = getActorPatch?.(actor, history);
  // lua-cjson writes an empty array as `{}`, which `Array.from` reads as empty.
  const targets = Array.from(input.targets as InputRecord[], (target) => {
    const patch = getTargetPatch(target, getTargetHistory(replay, target.id as string, now));
    return patch ? applyPatch(target, patch, 'target') : target;
  });
  const patch = {
    ...getAttemptPatch?.(input, history),
    [actorKey]: actorPatch ? applyPatch(actor, actorPatch, 'actor') : actor,
    targets,
  };
  return applyPatch(input, patch, 'attempt') as T;
}

function getTargetHistory(replay: ReplayState, id: string, now: number): TargetHistory | undefined {
  if (replay.deadIds.has(id)) return { currentEffect: 'destroy', isBanished: false };
  const target = replay.targets.get(id);
  if (!target) return undefined;
  const instance = removeEnded(target.shared, now)[0] ?? removeEnded(target.repels, now)[0];
  return { currentEffect: instance?.behavior.effect ?? null, isBanished: instance?.condition === 'banished' };
}

const idValidators = new Map<string, (attempt: unknown) => unknown>();

/** Validates only the ids. The rule set validates the other fields when the attempt is made. */
function validateIds(attempt: unknown, actorKey: string): void {
  if (!idValidators.has(actorKey)) {
    const creature = z.object({ id: idSchema });
    const schema = z.object({ [actorKey]: creature, targets: createArraySchema(creature, MAX_TARGETS) });
    idValidators.set(actorKey, createAttemptValidator(schema));
  }
  idValidators.get(actorKey)?.(attempt);
}

function applyEncounterToInput(
  attempt: InputRecord | null | undefined,
  encounter: unknown,
  at: unknown,
): unknown {
  if (attempt?.ruleSet !== undefined) {
    const expected = 'no ruleSet; set encounter and at on a unified attempt instead of calling withEncounter';
    throw createTurningError('ruleSet', formatMismatch(attempt.ruleSet, expected));
  }
  const countSignatureKeys = ({ encounterAdapter }: ResultAdapter): number =>
    encounterAdapter.signature.filter((key) => attempt?.[key] !== undefined).length;
  const adapter = RESULT_ADAPTERS.reduce((a, b) => (countSignatureKeys(b) > countSignatureKeys(a) ? b : a));
  const actorKey = adapter.encounterAdapter.actor;
  validateIds(attempt, actorKey);
  return applyEncounter(adapter, attempt, encounter, at, actorKey, (input, patch, role) => {
    const copy = { ...input };
    // A spread omits inherited getters, which the rule set's schema would read.
    for (const key in adapter.inputs[role].shape) if (input[key] !== undefined) copy[key] = input[key];
    for (const key in patch) {
      if (patch[key] === null) delete copy[key];
      else copy[key] = patch[key];
    }
    return copy;
  });
}

/** One signature of `withEncounter` for each attempt type in `List`. A generic one would accept a misspelled key. */
export type WithEncounterOverloads<List> = List extends [infer Attempt, ...infer Rest]
  ? ((attempt: Attempt, encounter: Encounter, at: Numeric) => Attempt) & WithEncounterOverloads<Rest>
  : (attempt: Attempts[number], encounter: Encounter, at: Numeric) => Attempts[number];

/**
 * Sets the fields of an attempt that the encounter determines: the priest's earlier attempts, a lost
 * symbol and each target's effect. Where the encounter has no record, the host's value stays.
 *
 * @param attempt - An attempt of one rule set, with no `ruleSet`. The priest or cleric needs an `id`.
 * @param encounter - The encounter.
 * @param at - The time of the attempt, in seconds on the host's clock.
 * @returns A copy of `attempt` with those fields set.
 * @throws {TurningError} If an argument is invalid, `at` is before `encounter.since`, or the priest is dead.
 * @example
 * const result = attemptTurning(withEncounter(attempt, encounter, now), dice);
 */
export const withEncounter = applyEncounterToInput as unknown as WithEncounterOverloads<Attempts>;
