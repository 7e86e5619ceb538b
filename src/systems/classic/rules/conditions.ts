// The conditions that an attempt applies, and when the priest may retry.

import { isRankRelevant } from '../../../core/allocation.js';
import {
  type Condition,
  createOpenEndedCondition,
  createTimedCondition,
  type Facts,
} from '../../../core/conditions.js';
import { createDuration, createRoundsDuration } from '../../../core/time.js';
import type { Control } from '../types.js';
import type { AssessedTarget, Plan, Rules } from './plan.js';

export const FLEEING: Facts = { fightsOnlyIfCornered: true };

export function takesDamage({ mark, controlled }: AssessedTarget): boolean {
  return mark.fate === 'damaged' && !controlled;
}

export function mayFlee({ mark, controlled }: AssessedTarget): boolean {
  return mark.fate !== 'destroyed' && !controlled;
}

/** The lowest damage that destroys an affected target. */
export function getLethalDamage(assessed: AssessedTarget): number {
  if (takesDamage(assessed)) return assessed.target.hitPoints ?? assessed.target.maxHitPoints;
  return assessed.controlled || mayFlee(assessed) ? Infinity : 0;
}

export function createCondition(
  rules: Rules,
  assessed: AssessedTarget,
  damage: number,
  flight: number,
): Condition {
  if (assessed.controlled) return createCommandCondition(rules.control as Control, assessed);
  if (damage >= getLethalDamage(assessed)) return createOpenEndedCondition('destroyed', 'forever', {});
  if (!rules.flight) return createOpenEndedCondition('fleeing', 'encounter', { ...FLEEING });
  const { unit } = rules.flight;
  return createTimedCondition(
    'fleeing',
    unit === 'rounds' ? createRoundsDuration(flight, rules.secondsPerRound) : createDuration(flight, unit),
    { ...FLEEING },
  );
}

function createCommandCondition(control: Control, { mark, cell }: AssessedTarget): Condition {
  const obeysAbsolutely = mark.fate !== 'turned';
  const hours = obeysAbsolutely ? control.subjectHours : control.hours;
  if (hours === null) return createOpenEndedCondition('commanded', 'dismissed', { obeysAbsolutely });
  const reduction = control.hoursLessNeeded && typeof cell === 'number' ? cell : 0;
  return createTimedCondition('commanded', createDuration(Math.max(hours - reduction, 1), 'hours'), {
    obeysAbsolutely,
  });
}

export function getRetryDelay(plan: Plan, total: number, succeeded: boolean): number | null {
  return canRetryNextRound(plan, total, succeeded) ? 0 : plan.attempt.rules.retryWaitSeconds;
}

function canRetryNextRound({ attempt, targets }: Plan, total: number, succeeded: boolean): boolean {
  switch (attempt.rules.retry) {
    case 'never':
      return false;
    case 'always':
      return true;
    case 'after-success':
      return succeeded;
    case 'after-success-on-mixed': {
      const rows = new Set(targets.filter(isRankRelevant).map(({ target }) => target.row));
      rows.delete(null);
      return succeeded && rows.size > 1;
    }
    case 'after-full-success':
      return succeeded && targets.every((entry) => !isRankRelevant(entry) || total >= entry.minimumTotal);
  }
}
