// What the script stores in `state.TurnUndead`.
import { type Encounter, emptyEncounter } from '../../unified/index.js';
import type { TokenSnapshot } from '../tokens.js';

/** An attempt that waits for the GM to confirm its targets. */
export interface PendingRequest {
  readonly id: string;
  readonly playerId: string;
  readonly priestId: string;
  readonly effect: string;
  /** Nearest first. */
  targetIds: string[];
}

interface ScriptState {
  /** The GM's choice of rule set. By default the priest's sheet decides. */
  rules?: string;
  /** The token that `!turn priest` chose. */
  priestId?: string;
  /** By character id, or by token id for a token without a character. */
  marks: Record<string, TokenSnapshot['targetMark']>;
  /** Keyed as `marks` is. */
  priestMarks: Record<string, TokenSnapshot['priestMark']>;
  encounter: Encounter;
  /** The game time in seconds. Roll20 has no clock, so only the GM's commands advance it. */
  time: number;
  /** The length of a round in the rule set of the last attempt. */
  secondsPerRound: number;
  /** The markers that the script has set and must clear, by token id. */
  markers: Record<string, string[]>;
  requests: PendingRequest[];
  lastId: number;
}

/** 0.2.0 stored only `rules`, `priestId` and `marks`. */
export function getState(): ScriptState {
  const stored = state.TurnUndead as Partial<ScriptState> | undefined;
  if (!stored?.encounter) {
    state.TurnUndead = {
      marks: {},
      priestMarks: {},
      encounter: emptyEncounter(),
      time: 0,
      secondsPerRound: 60,
      markers: {},
      requests: [],
      lastId: 0,
      ...stored,
    } satisfies ScriptState;
  }
  return state.TurnUndead as ScriptState;
}

export function createId(): string {
  return `${++getState().lastId}`;
}
