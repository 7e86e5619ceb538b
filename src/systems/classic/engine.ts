import { isRankRelevant } from '../../core/allocation.js';
import { getEthos, type Power } from '../../core/constants.js';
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
import type { ValidatedPriest, ValidatedTarget } from '../../core/participants/schema.js';
import { HIT_DIE, type HitDice } from '../../core/stat-block/hit-dice.js';
import type { Engine } from '../../core/system.js';
import { DeferredIssues } from '../../core/validation/deferred-issues.js';
import { createAttemptValidator } from '../../core/validation/validator.js';
import { formatUnknownRow, type Listing, type RowFinder } from './row-finder.js';
import { type Rulebook, resolveRulebook } from './rulebook.js';
import type { RowBy } from './rules/constants.js';
import { computeOdds } from './rules/odds.js';
import { type AssessedTarget, createPlan, type Plan, type RankedTarget } from './rules/plan.js';
import {
  buildPreview,
  buildResult,
  listPossibleRolls,
  type RollOutcome,
  rollAttemptDice,
} from './rules/resolve.js';
import { attemptSchema, type ValidatedAttempt } from './schema.js';
import type { Odds, Preview, TurningResult } from './types.js';

// Validates an attempt, finds each target's row, and connects it to the pure rules.

const validateAttempt = createAttemptValidator(attemptSchema);

function resolvePower(priest: ValidatedPriest, { control }: Rulebook): Power {
  if (priest.power === 'control' && !control)
    throw createTurningError(
      'priest.power',
      formatMismatch(priest.power, '"turn", since this edition has no control'),
    );
  if (priest.power || !control) return priest.power ?? 'turn';
  const alignment = resolveAlignment(priest);
  return alignment && getEthos(alignment) === 'evil' ? 'control' : 'turn';
}

export function planValidatedAttempt(attempt: ValidatedAttempt): Plan {
  const { edition, priest, modifiers, alreadyTried } = attempt;
  const rules = resolveRulebook(edition, attempt.rules);
  const power = resolvePower(priest, rules);
  const turningLevel = computeTurningLevel(priest, rules.paladinLevelOffset);
  assertUniqueIds(attempt.targets);
  const context = { rules, power, rowIssues: new DeferredIssues(), effectIssues: new DeferredIssues() };
  const targets = attempt.targets.map((target, index) => rankTarget(target, index, context));
  const plan = createPlan({ edition, priest, power, turningLevel, targets, modifiers, alreadyTried, rules });
  context.rowIssues.throwIssues((index) => isRankRelevant(plan.targets[index] as AssessedTarget));
  context.effectIssues.throwIssues((index) => !plan.targets[index]?.exclusion);
  return plan;
}

export const engine: Engine<Plan, RollOutcome, TurningResult, Preview, Odds> = {
  createPlan: (attempt) => planValidatedAttempt(validateAttempt(attempt)),
  listPossibleRolls,
  rollDice: rollAttemptDice,
  buildResult,
  buildPreview,
  computeOdds,
};

// Determines a target's row and Hit Dice from its character sheet.

interface RankingContext {
  readonly rules: Rulebook;
  readonly power: Power;
  /** Issues in the stats that select a row. They are thrown for any target whose rank is relevant. */
  readonly rowIssues: DeferredIssues;
  /** Issues in the other stats. They are thrown only for a target that can be beaten. */
  readonly effectIssues: DeferredIssues;
}

type RowMatch = Pick<RankedTarget, 'row' | 'rowBy' | 'immune'>;

const IMMUNE: RowMatch = { row: null, rowBy: null, immune: true };
const NO_ROW: RowMatch = { row: null, rowBy: null, immune: false };

function toRowMatch(row: number | 'never' | undefined, rowBy: RowBy): RowMatch | undefined {
  if (row === undefined) return undefined;
  return row === 'never' ? IMMUNE : { row, rowBy, immune: false };
}

function rankTarget(input: ValidatedTarget, index: number, context: RankingContext): RankedTarget {
  const { rules, effectIssues } = context;
  const { finder } = rules;
  const ownDice = resolveOwnDice(input, index, effectIssues);
  const match = finder.findCreature(getCreatureText(input));
  const namesake = isNamesake(input, ownDice?.dice ?? null, match) ? match : undefined;
  const listing = namesake ? undefined : match;
  const { row, rowBy, immune } = matchRow(input, index, listing, namesake, context);

  const matrixRow = row === null ? undefined : rules.rows[row];
  const hitDice = ownDice?.dice ?? listing?.hitDice ?? finder.findCreature(matrixRow?.name)?.hitDice ?? null;
  if (hitDice === null && rules.poolUnit === 'hit-dice' && !matrixRow?.limited) {
    effectIssues.addIssue(index, 'hitDice', () =>
      formatMismatch(undefined, "Hit Dice, which this edition's pool counts"),
    );
  }
  const listedResistance = input.turnedAs === null ? listing?.resistance : undefined;
  return {
    id: input.id,
    name: input.name,
    creature: listing?.name ?? null,
    detected: input.detected,
    currentEffect: input.currentEffect,
    row,
    rowBy,
    immune,
    isPaladin: input.kind === 'paladin',
    hitDice,
    hitPoints: rules.damagePerLevel && effectIssues.unwrapValue<number>(index, 'hitPoints', input.hitPoints),
    maxHitPoints: hitDice === null ? Infinity : hitDice * HIT_DIE + (ownDice?.bonus ?? 0),
    resistance:
      effectIssues.unwrapValue<number>(index, 'resistance', input.resistance) ?? listedResistance ?? 0,
    sortLast: listing?.sortLast ?? false,
    distance: input.distance,
    protected: input.protected,
    isDestroyed: isDestroyed(input),
  };
}

/** A `level` replaces the number of Hit Dice. */
function resolveOwnDice(input: ValidatedTarget, index: number, issues: DeferredIssues): HitDice | null {
  const level = issues.unwrapValue<number>(index, 'level', input.level);
  const hitDice = resolveHitDice(input, level === null, index, issues);
  return level === null ? hitDice : { dice: level, starred: false, bonus: hitDice?.bonus ?? 0 };
}

function matchRow(
  input: ValidatedTarget,
  index: number,
  listing: Listing | undefined,
  namesake: Listing | undefined,
  { rules, power, rowIssues }: RankingContext,
): RowMatch {
  const { finder } = rules;
  const { kind, creature, name } = input;
  if (kind === 'other' || kind === 'good-extraplanar' || (kind === 'paladin' && power !== 'control'))
    return IMMUNE;
  const turnedAs = rowIssues.unwrapValue(index, 'turnedAs', input.turnedAs);
  if (turnedAs?.name === 'never') return IMMUNE;
  const deferIssue = (key: string | null, getMessage: () => string): RowMatch =>
    rowIssues.addIssue(index, key, getMessage) ?? NO_ROW;

  if (kind === 'paladin') {
    const level = resolveOwnDice(input, index, rowIssues)?.dice;
    if (level === undefined)
      return deferIssue('level', () => formatMismatch(undefined, "the paladin's level"));
    return toRowMatch(finder.findPaladinRow(level), 'kind') ?? IMMUNE;
  }
  if (turnedAs) {
    const turnedAsMatch = toRowMatch(finder.findByTurnedAs(turnedAs), 'turned-as');
    if (turnedAsMatch) return turnedAsMatch;
    if ((turnedAs.hitDice?.dice ?? 0) > finder.maxHitDice) return NO_ROW;
    return deferIssue('turnedAs', () => formatUnknownRow(turnedAs, rules.rows));
  }
  const listedMatch = listing && toRowMatch(finder.findByListing(listing), 'turned-as');
  if (listedMatch) return listedMatch;
  const isFiend = kind === 'evil-extraplanar';
  if (isFiend && finder.findFiendRow(1) === undefined) return IMMUNE;
  const namedMatch =
    isFiend || namesake
      ? undefined
      : toRowMatch(finder.findByName(listing?.name ?? creature ?? name), 'creature');
  if (namedMatch) return namedMatch;

  const ownDice = resolveOwnDice(input, index, rowIssues);
  const dice = ownDice?.dice ?? listing?.hitDice ?? null;
  if (dice === null) {
    if (isFiend)
      return deferIssue('hitDice', () =>
        formatMismatch(undefined, 'hitDice, level or turnedAs, since a strong fiend is immune'),
      );
    if (listing)
      return deferIssue('hitDice', () =>
        formatMismatch(undefined, `Hit Dice, since ${formatValue(listing.name)} has no row in these rules`),
      );
    if (creature) return deferIssue('creature', () => formatUnlistedCreature(creature, finder.creatures));
    return deferIssue(name ? 'name' : null, () => formatUnrankedTarget(name, 'set hitDice or turnedAs'));
  }
  if (isFiend) return toRowMatch(finder.findFiendRow(dice), 'kind') ?? IMMUNE;
  const row = finder.findByHitDice(dice, ownDice?.starred ?? false);
  if (namesake && isAmbiguousNamesake(namesake, dice, row ?? Infinity, finder)) {
    return deferIssue('name', () => formatAmbiguousName(name, dice, namesake.name));
  }
  if (dice > finder.maxHitDice) return NO_ROW;
  return (
    toRowMatch(row, 'hit-dice') ??
    deferIssue('hitDice', () => `got ${dice}, which matches no row; set turnedAs`)
  );
}

/** Whether a namesake has more Hit Dice than `listing`, and yet its `row` may be easier to turn. */
function isAmbiguousNamesake(listing: Listing, hitDice: number, row: number, finder: RowFinder): boolean {
  if (hitDice < (listing.hitDice as number)) return false;
  const listedRow = finder.findByListing(listing) ?? finder.findByName(listing.name) ?? -1;
  return listedRow === 'never' || listedRow > row || (listing.resistance ?? 0) > 0;
}
