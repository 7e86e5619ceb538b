// Undo steps. Each stores only the difference to the previous fight, so that the steps fit in a link.
import type { Fight, State } from './state.js';

const MAX_UNDO_STEPS = 200;

type JsonObject = Record<string, unknown>;
/** A new value, or changes by key. A `null` change deletes its key. An array is cut to `length`, before `tail`. */
type Patch =
  { value: unknown } | { changes: Record<string, Patch | null>; length?: number; tail?: unknown[] };

function isContainer(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null;
}

/** The patch that turns `source` into `target`; `undefined` if they are equal. */
function createPatch(source: unknown, target: unknown): Patch | undefined {
  if (source === target) return undefined;
  if (!isContainer(source) || !isContainer(target) || Array.isArray(source) !== Array.isArray(target))
    return { value: target };
  const changes: Record<string, Patch | null> = {};
  const addChange = (key: string | number): void => {
    const change = key in target ? createPatch(source[key], target[key]) : null;
    if (change !== undefined) changes[key] = change;
  };
  if (Array.isArray(source) && Array.isArray(target)) {
    const length = Math.min(source.length, target.length);
    for (let index = 0; index < length; index++) addChange(index);
    if (source.length !== target.length) return { changes, length, tail: target.slice(length) };
  } else for (const key of Object.keys({ ...source, ...target })) addChange(key);
  return Object.keys(changes).length > 0 ? { changes } : undefined;
}

function applyPatch(source: unknown, patch: Patch): unknown {
  if ('value' in patch) return patch.value;
  const { changes, length, tail = [] } = patch;
  const entries = new Map(Object.entries(source as JsonObject));
  for (const [key, change] of Object.entries(changes)) {
    if (change) entries.set(key, applyPatch(entries.get(key), change));
    else entries.delete(key);
  }
  if (!Array.isArray(source)) return Object.fromEntries(entries);
  return [...entries.values()].slice(0, length).concat(tail);
}

/** Replaces the state's fight, and adds a step that restores it. */
export function commitFight(
  state: State,
  fight: Fight,
  label: string,
  controlName: string | null = null,
): State {
  const continuesEdit = controlName !== null && state.undoSteps.at(-1)?.controlName === controlName;
  const base = continuesEdit ? undoLastStep(state) : state;
  const patch = createPatch(fight, base.fight);
  const undoSteps = patch ? [...base.undoSteps, { label, controlName, patch }] : base.undoSteps;
  return { ...state, fight, undoSteps: undoSteps.slice(-MAX_UNDO_STEPS) };
}

/** Undoing an attempt with real dice reopens those dice, for correction. */
export function undoLastStep(state: State): State {
  const step = state.undoSteps.at(-1);
  if (!step) return state;
  const fight = applyPatch(state.fight, step.patch as Patch) as Fight;
  const { typedRolls = {}, priestId = '' } = state.fight.log[fight.log.length] ?? {};
  const settings =
    Object.keys(typedRolls).length > 0
      ? { ...state.settings, typedRolls, priestId, usesRealDice: true }
      : state.settings;
  return { settings, fight, undoSteps: state.undoSteps.slice(0, -1) };
}
