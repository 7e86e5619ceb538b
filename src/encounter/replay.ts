// Replays the log to find the state at one time. Each entry takes amortized constant time for each
// condition that it applies, however many priests have conditions on the same target.
import { groupBy } from '../core/collections.js';
import type {
  AppliedCondition,
  AttemptRecord,
  ConditionBehavior,
  EncounterAdapter,
  HeldCondition,
  StackingResult,
  StoredFacts,
} from '../core/encounter-adapter.js';
import type { ValidatedResult } from '../core/system.js';
import type { Hex } from '../core/types.js';
import { RESULT_ADAPTERS } from '../systems/result-adapters.js';
import {
  type AttemptEntry,
  type EncounterState,
  type LogEntry,
  roundTime,
  type SaveSchedule,
} from './state.js';

/** The conditions that one attempt applied. */
export interface ConditionGroup {
  readonly action: string;
  readonly instances: ConditionInstance[];
}

/** One condition on one target, from `start` inclusive to `end` exclusive. */
export interface ConditionInstance extends AppliedCondition {
  readonly targetId: string;
  readonly group: ConditionGroup;
  readonly storedFacts: StoredFacts | undefined;
  readonly start: number;
  /** `Infinity` while open-ended. */
  end: number;
  cornered: boolean;
  saves: SaveSchedule | null;
}

/** A target's instances, in order of application. The arrays may include instances that have ended. */
interface TargetState {
  readonly all: ConditionInstance[];
  /** Those that are not per priest. Stacking keeps their count constant. */
  shared: ConditionInstance[] | undefined;
  /** Those that are per priest and have an effect. */
  repels: ConditionInstance[] | undefined;
}

export interface PriestState {
  readonly attempts: AttemptRecord[];
  /** The instances applied since concentration last ended. `endConcentration` indexes them below. */
  recent: ConditionInstance[];
  /** The latest instance of each per-priest condition, by target id. */
  readonly latest: Partial<Record<HeldCondition, Map<string, ConditionInstance>>>;
  /** The instances that end if the priest dies. */
  readonly controlled: ConditionInstance[];
  /** The position of a lost symbol, `null` if unknown; `undefined` if the priest has the symbol. */
  lostSymbol?: Hex | null | undefined;
  retryAt: number;
}

export interface ReplayState {
  readonly targets: Map<string, TargetState>;
  readonly priests: Map<string, PriestState>;
  /** The creatures that were killed or destroyed. */
  readonly deadIds: Set<string>;
  /** The entries after the time replayed to. */
  readonly laterEntries: LogEntry[];
}

/** Applies every entry up to and including the time `at`. */
export function replayLog(state: EncounterState, at: number): ReplayState {
  const replay: ReplayState = {
    targets: new Map(),
    priests: new Map(),
    deadIds: new Set(),
    laterEntries: [],
  };
  for (const carried of state.running) {
    const { condition, priestId, action, start, end, cornered, saves, facts } = carried;
    // The targets of one repel have equal conditions, so they are always in one row.
    const group: ConditionGroup = { action, instances: [] };
    const seconds = saves?.interval ?? (end === null ? null : end - start);
    const behavior = findAdapter(action).getBehavior({ condition, startsAfter: 0, seconds, facts }, action);
    for (const targetId of carried.targetIds) {
      // biome-ignore format: the fields of an instance
      const instance = { condition, priestId, behavior, targetId, group, storedFacts: facts, start, end: end ?? Infinity, cornered, saves };
      addInstance(replay, instance);
      getPriest(replay, priestId).recent.push(instance);
    }
  }
  for (const [priestId, position] of state.lostSymbols) getPriest(replay, priestId).lostSymbol = position;
  for (const [priestId, retryAt] of state.waits) getPriest(replay, priestId).retryAt = retryAt;
  for (const entry of state.log) {
    if (entry.at <= at) applyEvent(replay, entry);
    else replay.laterEntries.push(entry);
  }
  return replay;
}

export function applyEvent(replay: ReplayState, entry: LogEntry): void {
  const { at, subjectId } = entry;
  const target = replay.targets.get(subjectId);
  switch (entry.type) {
    case 'attempt':
      applyAttempt(replay, entry);
      break;
    case 'attacked':
      for (const { group } of removeEnded(target?.repels, at)) endInstances(group.instances, at);
      break;
    case 'dismissed':
      if (!replay.deadIds.has(subjectId)) endInstances(removeEnded(target?.all, at), at);
      break;
    case 'killed':
      applyDeath(replay, subjectId, at);
      break;
    case 'cornered':
      for (const instance of removeEnded(target?.shared, at))
        if (instance.behavior.facts.fightsOnlyIfCornered) instance.cornered = entry.value;
      break;
    case 'save':
      for (const instance of removeEnded(target?.shared, at))
        if (instance.behavior.until === 'save') applySave(instance, entry.value, at);
      break;
    case 'concentration-ended':
      endConcentration(getPriest(replay, subjectId), at);
      break;
    case 'symbol-lost':
      getPriest(replay, subjectId).lostSymbol = entry.value ?? null;
      break;
    case 'symbol-recovered':
      getPriest(replay, subjectId).lostSymbol = undefined;
  }
}

function applyAttempt(replay: ReplayState, entry: AttemptEntry): void {
  const { at, subjectId: priestId, action, assignments, retryAfter } = entry;
  const priest = getPriest(replay, priestId);
  endConcentration(priest, at);
  priest.attempts.push({ action, retryAfter, succeeded: assignments.length > 0 });
  if (retryAfter !== null) priest.retryAt = roundTime(at + retryAfter);

  // The attempt of a dead priest is in the log if the death was recorded late.
  const isDead = replay.deadIds.has(priestId);
  const group: ConditionGroup = { action, instances: [] };
  priest.recent = group.instances;
  const instances: ConditionInstance[] = [];
  for (const assignment of assignments) {
    const { condition, startsAfter, seconds, facts } = assignment;
    const behavior = findAdapter(action).getBehavior(assignment, action);
    if (isDead && behavior.endsWithPriest) continue;
    const start = roundTime(at + startsAfter);
    const expiry = roundTime(start + (seconds ?? Infinity));
    const hasSaves = behavior.until === 'save';
    const saves = hasSaves && seconds ? { interval: seconds, next: expiry } : null;
    const end = hasSaves ? Infinity : expiry;
    for (const targetId of assignment.targetIds) {
      // biome-ignore format: the fields of an instance
      instances.push({ condition, priestId, behavior, targetId, group, storedFacts: facts, start, end, cornered: false, saves });
    }
  }
  for (const sequence of groupBy(instances, ({ targetId }) => targetId).values())
    stackConditions(replay, sequence, at);
  if (isDead) endConcentration(priest, at);
}

/** Applies one attempt's conditions to one target. Any after the first start when it ends, as `slowed` does. */
function stackConditions(replay: ReplayState, sequence: ConditionInstance[], at: number): void {
  const first = sequence[0] as ConditionInstance;
  if (replay.deadIds.has(first.targetId)) return;
  if (isPermanent(first.behavior)) {
    applyDeath(replay, first.targetId, at);
    addInstance(replay, first);
    return;
  }
  const older = listConflicts(replay, first, at);
  // The usual case, which needs none of the arrays below.
  if (older.length + sequence.length === 1) {
    addInstance(replay, first);
    return;
  }
  const results = older.map((instance) => resolveStacking(instance, first));
  if (results.includes('is-blocked')) return;

  first.cornered = first.condition === 'fleeing' && older.some(({ cornered }) => cornered);
  const [lead, ...followers] = sequence.map(
    (newer) =>
      older.find(
        ({ condition, end }, index) =>
          results[index] === 'renews' && condition === newer.condition && end > newer.end,
      ) ?? newer,
  ) as [ConditionInstance, ...ConditionInstance[]];
  const rescheduled = followers.map((instance) => ({ ...instance, start: lead.end }));
  endInstances(
    older.filter((instance, index) => results[index] !== 'coexists' && instance !== lead),
    at,
  );
  if (lead === first) addInstance(replay, lead);
  for (const instance of rescheduled) if (instance.end > instance.start) addInstance(replay, instance);
}

/** The instances that `newer` may replace or be blocked by. */
function listConflicts(replay: ReplayState, newer: ConditionInstance, at: number): ConditionInstance[] {
  const { condition, priestId, targetId, behavior } = newer;
  const target = replay.targets.get(targetId);
  if (!target) return [];
  const shared = behavior.effect ? removeEnded(target.shared, at) : [];
  const own = getPriest(replay, priestId).latest[condition]?.get(targetId);
  return [...shared, ...removeEnded(behavior.isPerPriest ? own && [own] : target.repels, at)];
}

function resolveStacking(older: ConditionInstance, newer: ConditionInstance): StackingResult {
  // Either of a timed flight and a flight for the encounter may end first, so both apply.
  const areFlights = older.condition === 'fleeing' && newer.condition === 'fleeing';
  if (areFlights && older.behavior.until !== newer.behavior.until) return 'coexists';
  return findAdapter(newer.group.action).resolveStacking(older, newer);
}

function addInstance(replay: ReplayState, instance: ConditionInstance): void {
  const { targetId, behavior } = instance;
  let target = replay.targets.get(targetId);
  if (target) target.all.push(instance);
  else {
    target = { all: [instance], shared: undefined, repels: undefined };
    replay.targets.set(targetId, target);
  }
  instance.group.instances.push(instance);
  if (behavior.effect) {
    const key = behavior.isPerPriest ? 'repels' : 'shared';
    if (target[key]) target[key].push(instance);
    else target[key] = [instance];
  }
}

function applyDeath(replay: ReplayState, creatureId: string, at: number): void {
  replay.deadIds.add(creatureId);
  endInstances(removeEnded(replay.targets.get(creatureId)?.all, at), at);
  const priest = replay.priests.get(creatureId);
  if (!priest) return;
  endConcentration(priest, at);
  endInstances(priest.controlled.splice(0), at);
}

function applySave(instance: ConditionInstance, passed: boolean, at: number): void {
  if (passed) instance.end = at;
  else if (instance.saves) {
    const { interval, next } = instance.saves;
    // A save before `next` gives a count of 0, and so keeps the schedule.
    const elapsedCount = Math.floor(roundTime(at - next) / interval) + 1;
    instance.saves = { interval, next: roundTime(next + elapsedCount * interval) };
  }
}

function endConcentration(priest: PriestState, at: number): void {
  for (const instance of priest.recent) {
    const { condition, targetId, behavior } = instance;
    if (behavior.until === 'concentration')
      instance.end = Math.min(instance.end, roundTime(at + (behavior.facts.lingersSeconds as number)));
    if (behavior.isPerPriest)
      priest.latest[condition] = (priest.latest[condition] ?? new Map()).set(targetId, instance);
    if (behavior.endsWithPriest) priest.controlled.push(instance);
  }
  priest.recent = [];
}

function endInstances(instances: readonly ConditionInstance[], at: number): void {
  for (const instance of instances) instance.end = Math.min(instance.end, at);
}

/** Removes the instances that have ended by `at` from `instances`, and returns that array. */
export function removeEnded(
  instances: ConditionInstance[] | undefined = [],
  at: number,
): ConditionInstance[] {
  let length = 0;
  for (const instance of instances) if (instance.end > at) instances[length++] = instance;
  if (length < instances.length) instances.length = length;
  return instances;
}

/** The instances that have not ended by `at`, grouped by target. Some may start later. */
export function listInstances({ targets }: ReplayState, at: number): ConditionInstance[] {
  const instances: ConditionInstance[] = [];
  for (const { all } of targets.values())
    for (const instance of removeEnded(all, at)) instances.push(instance);
  return instances;
}

export function getPriest({ priests }: ReplayState, priestId: string): PriestState {
  if (!priests.has(priestId))
    priests.set(priestId, { attempts: [], latest: {}, controlled: [], recent: [], retryAt: -Infinity });
  return priests.get(priestId) as PriestState;
}

export function isPermanent({ until }: ConditionBehavior): boolean {
  return until === 'forever';
}

function findAdapter(action: string): EncounterAdapter<ValidatedResult> {
  const adapter = RESULT_ADAPTERS.find(({ encounterAdapter }) => encounterAdapter.actions.includes(action));
  return adapter?.encounterAdapter as EncounterAdapter<ValidatedResult>;
}
