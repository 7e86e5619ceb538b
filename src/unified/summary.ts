import { createResultValidator } from '../core/system.js';
import type { TurningSummary } from '../core/types.js';
import type { AnyResult } from '../systems/registry.js';
import { RESULT_ADAPTERS } from '../systems/result-adapters.js';

const validateResult = createResultValidator(RESULT_ADAPTERS, 'result');

/**
 * Reduces a result of any rule set to what a game loop applies.
 *
 * @param result - A fresh or stored result.
 * @returns The outcome, and for each target whether this attempt affected, destroyed or damaged it.
 * @throws {TurningError} If `result` is invalid.
 * @example
 * for (const { id, damage } of summarizeTurning(result).targets) applyDamage(id, damage);
 */
export function summarizeTurning(result: AnyResult): TurningSummary {
  const { adapter, result: validated } = validateResult(result);
  return adapter.summarizeResult(validated);
}
