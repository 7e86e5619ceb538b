// Validates an attempt, and connects it to the pure rules.
import { createTurningError, formatMismatch, type Issue } from '../../core/errors.js';
import { assertUniqueIds } from '../../core/participants/resolve.js';
import { isIncorporeal } from '../../core/stat-block/creature-names.js';
import type { Engine } from '../../core/system.js';
import type { Hex } from '../../core/types.js';
import { DeferredIssues, getParsedValue, UnparsedValue } from '../../core/validation/deferred-issues.js';
import { createAttemptValidator } from '../../core/validation/validator.js';
import { getHexDistance, isInArc } from './rules/arc.js';
import { computeOdds } from './rules/odds.js';
import { createPlan, type FaithTerms, type Plan, type ResolvedTarget } from './rules/plan.js';
import {
  buildPreview,
  buildResult,
  listPossibleRolls,
  type RollOutcome,
  rollAttemptDice,
} from './rules/resolve.js';
import { attemptSchema, type ValidatedAttempt } from './schema.js';
import type { Odds, Preview, TurningResult } from './types.js';

type ValidatedCleric = ValidatedAttempt['cleric'];
type ValidatedTarget = ValidatedAttempt['targets'][number];

const EXPECTED_FACING = 'the offset of an adjacent hex: q, r of 0, -1; 1, -1; 1, 0; 0, 1; -1, 1 or -1, 0';

const WILL_KEYS = ['will', 'powerInvestiture'] as const;
const ALL_SCORE_KEYS = ['will', 'iq', 'strongWill', 'powerInvestiture'] as const;

export function assertValidFacing({ q, r }: Hex, path: string): void {
  if (getHexDistance(q, r) !== 1)
    throw createTurningError(path, `got ${q}, ${r}; expected ${EXPECTED_FACING}`);
}

/** `clericPath` is the key under which the caller wrote the cleric. */
export function planValidatedAttempt({ cleric, targets }: ValidatedAttempt, clericPath: string): Plan {
  const clericIssue = findFaithIssue(cleric);
  if (clericIssue) throw createTurningError(`${clericPath}.${clericIssue.path}`, clericIssue.message);
  if (cleric.facing) assertValidFacing(cleric.facing, `${clericPath}.facing`);
  assertUniqueIds(targets);

  const issues = new DeferredIssues();
  const isPositionInArc = (position: Hex | null, index: number): boolean => {
    if (!position)
      throw createTurningError(`targets[${index}].position`, formatMismatch(undefined, 'a hex, or inArc'));
    if (cleric.facing) return isInArc(cleric.position, cleric.facing, position);
    const expected = `${EXPECTED_FACING}, since a target has a position`;
    throw createTurningError(`${clericPath}.facing`, formatMismatch(undefined, expected));
  };
  const resolveTarget = (target: ValidatedTarget, index: number): ResolvedTarget => {
    const issue = findFaithIssue(target);
    if (issue) issues.addIssue(index, issue.path, () => issue.message);
    const { id, name, detected, kind, destroyed } = target;
    const inArc = target.inArc ?? isPositionInArc(target.position, index);
    const insubstantial = target.insubstantial ?? isIncorporeal(name);
    return { id, name, inArc, detected, kind, insubstantial, destroyed, ...resolveFaithTerms(target) };
  };
  const plan = createPlan({
    cleric: { ...cleric, ...resolveFaithTerms(cleric) },
    targets: targets.map(resolveTarget),
  });
  issues.throwIssues((index) => !plan.targets[index]?.exclusion);
  return plan;
}

function resolveFaithTerms({
  will,
  iq,
  strongWill,
  powerInvestiture,
  modifiers,
}: ValidatedCleric | ValidatedTarget): FaithTerms {
  const parsedWill = getParsedValue(will);
  return {
    will: parsedWill,
    iq: parsedWill === null ? getParsedValue(iq) : null,
    strongWill: parsedWill === null ? (getParsedValue(strongWill) ?? 0) : 0,
    powerInvestiture: getParsedValue(powerInvestiture) ?? 0,
    modifiers,
  };
}

/** The issue's `path` is a key of `input`. */
function findFaithIssue(input: ValidatedCleric | ValidatedTarget): Issue | undefined {
  const { will, iq, strongWill } = input;
  // A sheet has both Will and IQ, and then `iq` and `strongWill` are not read.
  for (const key of will !== null && iq !== null ? WILL_KEYS : ALL_SCORE_KEYS) {
    const score = input[key];
    if (score instanceof UnparsedValue) return { path: key, message: score.formatIssue() };
  }
  if (iq !== null) return undefined;
  if (will === null) return { path: 'will', message: formatMismatch(undefined, 'will, or iq') };
  if (!strongWill) return undefined;
  return {
    path: 'strongWill',
    message: formatMismatch(strongWill, 'it only with iq, since will includes it'),
  };
}

const validateAttempt = createAttemptValidator(attemptSchema);

export const engine: Engine<Plan, RollOutcome, TurningResult, Preview, Odds> = {
  createPlan: (attempt) => planValidatedAttempt(validateAttempt(attempt), 'cleric'),
  listPossibleRolls,
  rollDice: rollAttemptDice,
  buildResult,
  buildPreview,
  computeOdds,
};
