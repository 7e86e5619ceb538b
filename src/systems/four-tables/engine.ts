import { isRankRelevant } from '../../core/allocation.js';
import { type Alignment, EFFECTS, type Effect, getEthos, type Power } from '../../core/constants.js';
import { createTurningError, formatMismatch, formatValue } from '../../core/errors.js';
import {
  assertUniqueIds,
  computeTurningLevel,
  formatAmbiguousName,
  formatUnlistedCreature,
  formatUnrankedTarget,
  getCreatureText,
  isDestroyed,
  isNamesake,
  resolveAlignment,
  resolveHitDice,
} from '../../core/participants/resolve.js';
import { alignmentField } from '../../core/stat-block/alignment.js';
import type { Engine } from '../../core/system.js';
import {
  DeferredIssues,
  getParsedValue,
  getValueOrFallback,
  UnparsedValue,
} from '../../core/validation/deferred-issues.js';
import { formatFieldIssue } from '../../core/validation/fields.js';
import { createAttemptValidator } from '../../core/validation/validator.js';
import { type Bestiary, type Creature, EXPECTED_TURNED_AS, HIGHEST_CLASS } from './bestiary.js';
import { type Rulebook, resolveRulebook } from './rulebook.js';
import { computeOdds } from './rules/odds.js';
import { type AssessedTarget, createPlan, type Plan } from './rules/plan.js';
import {
  buildPreview,
  buildResult,
  listPossibleRolls,
  type RollOutcome,
  rollAttemptDice,
} from './rules/resolve.js';
import type { RankedTarget, ResolvedAttempt } from './rules/types.js';
import {
  attemptSchema,
  attemptWithoutEffectSchema,
  type ValidatedAttempt,
  type ValidatedTarget,
} from './schema.js';
import type { Odds, Preview, TurningResult } from './types.js';

// Validates an attempt, ranks its targets, and connects it to the pure rules.

function resolveAttempt(attempt: ValidatedAttempt, issues: DeferredIssues): ResolvedAttempt {
  const { priest, light, wrenchTo, modifiers, previous } = attempt;
  const rules = resolveRulebook(attempt.rules);
  const alignment = resolveAlignment(priest);
  if (!alignment) throw createTurningError('priest.alignment', formatFieldIssue(alignmentField, undefined));
  const power = resolvePower(priest.power, alignment);
  const turningLevel = computeTurningLevel(priest, rules.paladinLevelOffset);
  assertUniqueIds(attempt.targets);
  if (power === 'turn') attempt.targets.forEach(assertPaladinAlignment);
  const targets = attempt.targets.map((target, index) => rankTarget(target, index, rules, issues));
  return { priest, alignment, power, turningLevel, targets, light, wrenchTo, modifiers, previous, rules };
}

function resolvePower(power: Power | null, alignment: Alignment): Power {
  const ethos = getEthos(alignment);
  const defaultPower = ethos === 'evil' ? 'control' : 'turn';
  if (power === null) return defaultPower;
  if (power === defaultPower || ethos === 'neutral') return power;
  throw createTurningError(
    'priest.power',
    formatMismatch(power, `"${defaultPower}" for a ${alignment} priest`),
  );
}

/** A paladin's alignment decides whether a turning priest can affect them. */
function assertPaladinAlignment(target: ValidatedTarget, index: number): void {
  const { kind, alignment, detected } = target;
  if (kind === 'paladin' && alignment instanceof UnparsedValue && detected && !isDestroyed(target)) {
    throw createTurningError(`targets[${index}].alignment`, alignment.formatIssue());
  }
}

const validateAttempt = createAttemptValidator(attemptSchema);
const validateAttemptWithoutEffect = createAttemptValidator(attemptWithoutEffectSchema);

/** Ranks the targets once, for a plan of any effect. Without one, it plans the priest's basic effect. */
export function createPlanner(attempt: ValidatedAttempt): (effect: Effect | null) => Plan {
  const issues = new DeferredIssues();
  const resolved = resolveAttempt(attempt, issues);
  return (effect) => {
    const plan = createPlan(resolved, effect ?? (resolved.power === 'control' ? 'neutralize' : 'turn'));
    issues.throwIssues((index) => isRankRelevant(plan.targets[index] as AssessedTarget));
    return plan;
  };
}

export const engine: Engine<Plan, RollOutcome, TurningResult, Preview, Odds> = {
  createPlan(attempt) {
    const validated = validateAttempt(attempt);
    return createPlanner(validated)(validated.effect);
  },
  listPossibleRolls,
  rollDice: rollAttemptDice,
  buildResult,
  buildPreview,
  computeOdds,
};

export function computeOddsPerEffect(attempt: unknown): Odds[] {
  const planEffect = createPlanner(validateAttemptWithoutEffect(attempt));
  return EFFECTS.map((effect) => computeOdds(planEffect(effect)));
}

/** Determines a target's class and level. The source never defines its classes, so both are rulings. */
function rankTarget(
  input: ValidatedTarget,
  index: number,
  rules: Rulebook,
  issues: DeferredIssues,
): RankedTarget {
  const { bestiary } = rules;
  const byHitDice = rules.classScale === 'hit-dice';
  const inputClass = issues.unwrapValue<number>(index, 'class', input.class);
  const inputLevel = issues.unwrapValue<number>(index, 'level', input.level);
  const hitDice = resolveHitDice(input, byHitDice && inputLevel === null, index, issues)?.dice ?? null;
  const match = bestiary.find(getCreatureText(input));
  const listing = isNamesake(input, inputLevel ?? hitDice, match) ? undefined : match;

  const ownTurnedAs = issues.unwrapValue(index, 'turnedAs', input.turnedAs);
  const turnedAs = ownTurnedAs ?? (inputClass === null ? listing?.turnedAs : undefined);
  const turnedAsClass = turnedAs && bestiary.resolveClass(turnedAs);
  if (ownTurnedAs && !turnedAsClass && inputClass === null) {
    issues.addIssue(index, 'turnedAs', () => formatMismatch(ownTurnedAs.text, EXPECTED_TURNED_AS));
  }
  const explicitClass = inputClass ?? (typeof turnedAsClass === 'number' ? turnedAsClass : null);
  const scaleLevel = byHitDice
    ? (hitDice ?? inputClass ?? listing?.hitDice)
    : (inputClass ?? listing?.monsterLevel);
  const level = inputLevel ?? scaleLevel ?? explicitClass;
  if (level === null) deferRankIssue(input, index, listing, rules, issues);
  else if (
    match &&
    !listing &&
    inputClass === null &&
    !ownTurnedAs &&
    isAmbiguousNamesake(match, level, bestiary)
  ) {
    issues.addIssue(index, 'name', () => formatAmbiguousName(input.name, level, match.name));
  }

  return {
    id: input.id,
    name: input.name,
    creature: listing?.name ?? null,
    detected: input.detected,
    currentEffect: input.currentEffect,
    class:
      explicitClass ??
      (byHitDice ? null : listing?.monsterLevel) ??
      (level && Math.min(level, HIGHEST_CLASS)),
    level,
    neverTurned: turnedAsClass === 'never',
    resistance: issues.unwrapValue<number>(index, 'resistance', input.resistance) ?? 0,
    distance: input.distance,
    kind: input.kind,
    alignment: getParsedValue(input.alignment),
    corporeal: input.corporeal ?? match?.corporeal ?? true,
    intelligence: getValueOrFallback(input.intelligence, match?.intelligence),
    protected: input.protected,
    isDestroyed: isDestroyed(input),
  };
}

/** Whether a namesake has more Hit Dice than `listing`, and yet would be easier to turn. */
function isAmbiguousNamesake(listing: Creature, level: number, bestiary: Bestiary): boolean {
  if (level < (listing.hitDice as number)) return false;
  const listedClass = bestiary.resolveClass(listing.turnedAs ?? listing.name) ?? 0;
  return listedClass === 'never' || listedClass > level;
}

function deferRankIssue(
  { creature, name, hitDice }: ValidatedTarget,
  index: number,
  listing: Creature | undefined,
  { classScale, bestiary }: Rulebook,
  issues: DeferredIssues,
): void {
  const remedy = `set ${classScale === 'hit-dice' ? 'hitDice, ' : ''}level, class or turnedAs`;
  if (listing) {
    const missingKey = classScale === 'hit-dice' ? 'hitDice' : 'monsterLevel';
    issues.addIssue(
      index,
      creature ? 'creature' : 'name',
      () => `${formatValue(listing.name)} has no ${missingKey} in the rules; ${remedy}`,
    );
  } else if (hitDice) {
    issues.addIssue(index, 'hitDice', () => `is not used on the monster-level scale; ${remedy}`);
  } else if (creature) {
    issues.addIssue(index, 'creature', () => formatUnlistedCreature(creature, bestiary.creatures));
  } else {
    issues.addIssue(index, name ? 'name' : null, () => formatUnrankedTarget(name, remedy));
  }
}
