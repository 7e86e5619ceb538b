// The queries of an encounter's conditions at one time.
import type { Numeric } from '../core/types.js';
import { parseField } from '../core/validation/fields.js';
import {
  applyEvent,
  type ConditionInstance,
  getPriest,
  listInstances,
  type ReplayState,
  replayLog,
} from './replay.js';
import { assertNotBeforeStart, timeField } from './state.js';
import { decodeEncounter, validateEncounter } from './stored.js';
import type { ActiveCondition, Encounter } from './types.js';

/** Validates a query's arguments, and replays the log to the parsed time, `now`. */
export function replayEncounter(encounter: unknown, at: unknown): { replay: ReplayState; now: number } {
  const state = decodeEncounter(validateEncounter(encounter));
  const now = parseField(timeField, at, 'at');
  assertNotBeforeStart(state, now, 'at');
  return { replay: replayLog(state, now), now };
}

/**
 * Lists the conditions that apply at a time.
 *
 * @param encounter - The encounter.
 * @param at - The time, in seconds on the host's clock.
 * @returns Every active condition, grouped by target.
 * @throws {TurningError} If an argument is invalid, or `at` is before `encounter.since`.
 * @example
 * for (const { targetId, condition, endsAt } of conditionsAt(encounter, now)) showIcon(targetId, condition, endsAt);
 */
export function conditionsAt(encounter: Encounter, at: Numeric): ActiveCondition[] {
  const { replay, now } = replayEncounter(encounter, at);
  return listActiveConditions(replay, now);
}

/**
 * Finds when the encounter next changes without a new event.
 *
 * @param encounter - The encounter.
 * @param at - The time, in seconds on the host's clock.
 * @returns The first time after `at` when a condition starts or ends, a save is due, a timed wait ends or
 * a recorded event takes effect; `null` if there is none.
 * @throws {TurningError} If an argument is invalid, or `at` is before `encounter.since`.
 */
export function nextChangeAt(encounter: Encounter, at: Numeric): number | null {
  const { replay, now } = replayEncounter(encounter, at);
  let next = Infinity;
  const includeTime = (time: number): void => {
    if (time > now) next = Math.min(next, time);
  };
  for (const entry of replay.laterEntries) if (entry.type !== 'refused') includeTime(entry.at);
  for (const { retryAt } of replay.priests.values()) includeTime(retryAt);
  for (const { start, end, saves } of listInstances(replay, now))
    [start, end, saves?.next ?? end].forEach(includeTime);
  return next === Infinity ? null : next;
}

/** Also applies `replay.laterEntries`, since a later event may set a condition's `endsAt`. */
export function listActiveConditions(replay: ReplayState, now: number): ActiveCondition[] {
  const instances = listInstances(replay, now).filter(({ start }) => start <= now);
  const conditions = instances.map((instance) => createActiveCondition(instance, replay));
  for (const entry of replay.laterEntries) applyEvent(replay, entry);
  instances.forEach(({ end }, index) => {
    if (end !== Infinity) (conditions[index] as ActiveCondition).endsAt = end;
  });
  return conditions;
}

function createActiveCondition(instance: ConditionInstance, replay: ReplayState): ActiveCondition {
  const { targetId, priestId, condition, behavior, start } = instance;
  const facts = { ...behavior.facts };
  if (facts.saveInterval) facts.saveInterval = { ...facts.saveInterval };
  const active: ActiveCondition = { targetId, priestId, condition, startedAt: start, endsAt: null, facts };
  if (instance.cornered) active.cornered = true;
  if (behavior.until === 'save') active.nextSaveAt = instance.saves?.next ?? null;
  if (behavior.followsSymbol) {
    const { lostSymbol } = getPriest(replay, priestId);
    active.avoids = lostSymbol === undefined ? 'cleric' : 'symbol';
    if (lostSymbol) active.symbolPosition = { ...lostSymbol };
  }
  return active;
}
