// Physical dice: what to ask for, and how to read what someone types.
import { createRoll } from '../core/dice/rolls.js';
import type { Roll, RollRequest } from '../core/dice/types.js';
import { createUnifiedPlanner } from '../unified/plan.js';
import type { Attempt } from '../unified/types.js';
import { getPresenter } from './rule-sets.js';

/** Every request that the attempt could make. The first is the check or the faith roll. */
export function listPossibleRequests(attempt: Attempt): RollRequest[] {
  const { engine, createPlan } = createUnifiedPlanner(attempt);
  return engine.listPossibleRolls(createPlan());
}

/** Returns a function that gives the constant that the rules add to a request's dice: 6 for 1d6+6. */
export function createRollBonusLookup(attempt: Attempt): (request: RollRequest) => number {
  const { ruleSet, createPlan } = createUnifiedPlanner(attempt);
  const plan = createPlan();
  return (request) => getPresenter(ruleSet).getRollBonus?.(plan, request) ?? 0;
}

/** Parses the total of the dice, or each die's face with spaces, commas or pluses between. */
export function parseTypedRoll(request: RollRequest, text: string): Roll {
  const parts = text.trim().split(/[\s,+]+/);
  const isNumeric = parts.every((part) => /^\d+$/.test(part));
  const answer = parts.length > 1 ? parts.map(Number) : Number(text);
  return createRoll(request, isNumeric ? answer : text.trim(), () => request.purpose);
}
