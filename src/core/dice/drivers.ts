// Runs an engine with synchronous dice, known rolls or asynchronous dice.

import { createTurningError, formatMismatch } from '../errors.js';
import type { Engine } from '../system.js';
import { type FindRoll, parseKnownRolls } from './known-rolls.js';
import { copyRequest, createRoll } from './rolls.js';
import type { AsyncDice, Dice, Prepared, Roll, Roller, RollRequest, Step } from './types.js';

const getDicePath = (): string => 'dice';

export function resolveAttemptSync<Plan, RollOutcome, Result>(
  engine: Engine<Plan, RollOutcome, Result>,
  plan: Plan,
  dice: Dice,
): Result {
  assertDice(dice);
  const roller = new SyncRoller(dice);
  return engine.buildResult(plan, engine.rollDice(plan, roller), roller.rolls);
}

export function prepareAttempt<Plan, RollOutcome, Result, Preview>(
  engine: Engine<Plan, RollOutcome, Result, Preview>,
  plan: Plan,
): Prepared<Preview, Result> {
  return { preview: engine.buildPreview(plan), roll: (dice) => resolveAttemptSync(engine, plan, dice) };
}

export function resolveAttemptFromRolls<Plan, RollOutcome, Result>(
  engine: Engine<Plan, RollOutcome, Result>,
  plan: Plan,
  rolls: unknown,
): Step<Result> {
  return replayRolls(engine, plan, parseKnownRolls(rolls, engine.listPossibleRolls(plan))) as Step<Result>;
}

export async function resolveAttemptAsync<Plan, RollOutcome, Result>(
  engine: Engine<Plan, RollOutcome, Result>,
  plan: Plan,
  dice: AsyncDice,
): Promise<Result> {
  assertDice(dice);
  const requestRoll = async (request: RollRequest): Promise<Roll> =>
    createRoll(request, await dice.roll(copyRequest(request)), getDicePath);
  let rolls: Roll[] = [];
  for (;;) {
    // The engine requests rolls in the same order on every pass.
    let next = 0;
    const step = replayRolls(engine, plan, () => rolls[next++]);
    if (!step.needs) return step.result;
    rolls = rolls.concat(await Promise.all(step.needs.map(requestRoll)));
  }
}

class SyncRoller implements Roller {
  readonly rolls: Roll[] = [];

  constructor(private readonly dice: Dice) {}

  rollTotal(request: RollRequest): number {
    const answer: unknown = this.dice.roll(copyRequest(request));
    if (typeof answer === 'object' && !Array.isArray(answer)) rejectPromise(answer);
    const roll = createRoll(request, answer, getDicePath);
    this.rolls.push(roll);
    return roll.total;
  }

  endBatch(): void {}
}

/** When `find` returns no roll, uses a placeholder total, discards the outcome and returns the missing requests. */
function replayRolls<Plan, RollOutcome, Result>(
  engine: Engine<Plan, RollOutcome, Result>,
  plan: Plan,
  find: FindRoll,
): Step<Result, string> {
  const rolls: Roll[] = [];
  const needs: RollRequest[] = [];
  let isWaiting = false;
  const rollOutcome = engine.rollDice(plan, {
    rollTotal(request: RollRequest): number {
      if (isWaiting) return request.count;
      const roll = find(request);
      if (roll) rolls.push(roll);
      else needs.push(copyRequest(request));
      return roll ? roll.total : request.count;
    },
    endBatch(): void {
      isWaiting = needs.length > 0;
    },
  });
  return needs.length > 0 ? { needs } : { result: engine.buildResult(plan, rollOutcome, rolls) };
}

function assertDice(dice: AsyncDice | null | undefined): void {
  if (typeof dice?.roll === 'function') return;
  throw createTurningError('dice', formatMismatch(dice, 'dice with a roll method, such as seededDice(seed)'));
}

function rejectPromise(answer: Partial<PromiseLike<unknown>> | null): void {
  if (typeof answer?.then !== 'function') return;
  // The promise is never awaited, and an unhandled rejection would terminate the host's process.
  answer.then(undefined, () => {});
  throw createTurningError('dice', 'got a promise; use attemptTurningAsync with these dice', 'async-dice');
}
