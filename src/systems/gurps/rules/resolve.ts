// Rolls an attempt's dice and builds its result. A seed's rolls depend on the order of the requests.
import type { Roll, Roller, RollRequest } from '../../../core/dice/types.js';
import { copyModifier } from '../../../core/modifiers.js';
import type { Preview, TargetPreview, TargetResult, TurningResult } from '../types.js';
import type { Purpose } from './constants.js';
import type { AssessedTarget, Plan } from './plan.js';
import { computeMargin, createSuccessRoll, getCritical, THREE_D6 } from './success-roll.js';

const FAITH: RollRequest<Purpose> = { purpose: 'faith', ...THREE_D6 };
const CONTEST: RollRequest<Purpose> = { purpose: 'contest', ...THREE_D6 };

/** What the dice decided. A total of 0 means that the dice were not rolled. */
export interface RollOutcome {
  readonly faith: number;
  readonly contest: number;
  /** One per target, or empty if the faith roll failed. */
  readonly wills: readonly number[];
}

function createWillRequest({ target }: AssessedTarget): RollRequest<Purpose> {
  return { purpose: 'will', count: THREE_D6.count, sides: THREE_D6.sides, targetId: target.id };
}

export function listPossibleRolls(plan: Plan): RollRequest<Purpose>[] {
  return [FAITH, CONTEST, ...plan.targets.map(createWillRequest)];
}

/** The stage that follows the cleric's faith `roll`. */
export function getNextStage(score: number, roll: number): 'nothing' | 'will-rolls' | 'contest' {
  if (computeMargin(score, roll) < 0) return 'nothing';
  return getCritical(score, roll) === 'success' ? 'contest' : 'will-rolls';
}

/** A target that ties or wins the contest uses its will roll as if there were no contest. */
export function getWillStatus(
  willMargin: number,
  contestMargin: number | null,
): 'destroyed' | 'affected' | 'resisted' {
  if (contestMargin !== null && willMargin < contestMargin) return 'destroyed';
  return willMargin < 0 ? 'affected' : 'resisted';
}

/** The points of damage, which are also the hours of avoidance. */
export function computeDamage(willMargin: number, contestMargin: number | null): number {
  return getWillStatus(willMargin, contestMargin) === 'affected' ? -willMargin : 0;
}

export function rollAttemptDice(plan: Plan, roller: Roller<Purpose>): RollOutcome {
  // Faith is rolled even if no target is eligible, so that the request reveals nothing.
  const faith = plan.refusal ? 0 : roller.rollTotal(FAITH);
  const nextStage = faith ? getNextStage(plan.faith, faith) : 'nothing';
  if (nextStage === 'nothing') return { faith, contest: 0, wills: [] };
  roller.endBatch();
  const contested = nextStage === 'contest' && plan.targets.some(({ exclusion }) => !exclusion);
  const contest = contested ? roller.rollTotal(CONTEST) : 0;
  const wills = plan.targets.map((target) =>
    target.exclusion ? 0 : roller.rollTotal(createWillRequest(target)),
  );
  return { faith, contest, wills };
}

export function buildResult(plan: Plan, rollOutcome: RollOutcome, rolls: Roll<Purpose>[]): TurningResult {
  const { cleric, faith, refusal } = plan;
  const check = createSuccessRoll(faith, rollOutcome.faith);
  const contest = rollOutcome.contest ? createSuccessRoll(faith, rollOutcome.contest) : null;
  const contestMargin = contest ? contest.margin : null;
  const result = {
    system: 'gurps',
    outcome: check.success ? 'succeeded' : 'failed',
    cleric: { id: cleric.id, name: cleric.name },
    faith,
    modifiers: plan.modifiers.map(copyModifier),
    check,
    contest,
    targets: plan.targets.map((target, index) =>
      buildTargetResult(target, rollOutcome.wills[index], contestMargin),
    ),
    rolls,
  } as const;
  return refusal ? { ...result, outcome: 'refused', check: null, refusal } : result;
}

function buildTargetResult(
  { target, faith, exclusion }: AssessedTarget,
  roll: number | undefined,
  contestMargin: number | null,
): TargetResult {
  const { id, name, detected, inArc } = target;
  const check = roll ? createSuccessRoll(faith as number, roll) : null;
  const status = check ? getWillStatus(check.margin, contestMargin) : (exclusion ?? 'faith-failed');
  const damage = check ? computeDamage(check.margin, contestMargin) : 0;
  return { id, name, detected, inArc, faith, status, check, damage, hours: damage };
}

export function buildPreview(plan: Plan): Preview {
  const { outcome, check, contest, rolls, ...shared } = buildResult(
    plan,
    { faith: 0, contest: 0, wills: [] },
    [],
  );
  return { ...shared, targets: plan.targets.map(buildTargetPreview) };
}

function buildTargetPreview({
  target: { id, name, detected, inArc },
  faith,
  exclusion,
}: AssessedTarget): TargetPreview {
  return { id, name, detected, inArc, faith, status: exclusion ?? 'eligible' };
}
