// Real dice: which rolls an attempt needs, given the texts typed so far.
import {
  type AnyResult,
  type Attempt,
  attemptTurning,
  type Roll,
  type RollRequest,
  seededDice,
  stepTurning,
  TurningError,
} from '../unified/index.js';
import { parseTypedRoll } from '../view-models/rolls.js';
import type { DiceSource, Settings } from './state.js';

export interface RollPrompt {
  readonly key: string;
  readonly request: RollRequest;
  readonly text: string;
  /** Absent while `text` is blank or impossible. */
  readonly roll: Roll | undefined;
}

/** Includes the dice, so that a total is never applied to a different formula. */
function getRequestKey({ purpose, count, sides, targetId }: RollRequest): string {
  return `${purpose} ${count}d${sides}${targetId ? ` for ${targetId}` : ''}`;
}

function parseRoll(request: RollRequest, text: string): Roll | undefined {
  if (!text.trim()) return undefined;
  try {
    return parseTypedRoll(request, text) as Roll;
  } catch (error) {
    if (error instanceof TurningError) return undefined;
    throw error;
  }
}

/** Lists the requests up to the first batch that lacks a roll. */
export function listRollPrompts(attempt: Attempt, typedRolls: Settings['typedRolls']): RollPrompt[] {
  const prompts: RollPrompt[] = [];
  while (prompts.every(({ roll }) => roll)) {
    const { needs, result } = stepTurning(
      attempt,
      prompts.map(({ roll }) => roll as Roll),
    );
    if (result) break;
    for (const request of needs) {
      const key = getRequestKey(request);
      const text = typedRolls[key] ?? '';
      prompts.push({ key, request, text, roll: parseRoll(request, text) });
    }
  }
  return prompts;
}

/** Resolves `attempt` with the valid `typedRolls` that it requests, and with `seed` for every other roll. */
export function rollRemainingDice(
  attempt: Attempt,
  typedRolls: Settings['typedRolls'],
  seed: string,
): { result: AnyResult; source: DiceSource } {
  const dice = seededDice(seed);
  const source: DiceSource = { seed: null, typedRolls: {} };
  const getAnswer = (request: RollRequest): number | number[] => {
    const key = getRequestKey(request);
    const text = typedRolls[key] ?? '';
    const roll = parseRoll(request, text);
    if (roll) source.typedRolls[key] = text;
    else source.seed = seed;
    return roll ? (roll.faces ?? roll.total) : dice.roll(request);
  };
  return { result: attemptTurning(attempt, { roll: getAnswer }), source };
}
