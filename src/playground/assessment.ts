// Builds the next attempt from the roster, and gets its odds or the issues in its fields.
import {
  type AnyOdds,
  type Attempt,
  type Effect,
  type Issue,
  type RuleSet,
  type Target,
  TurningError,
} from '../unified/index.js';
import { createForecaster, type Forecast, type TargetForecast } from '../view-models/forecasts.js';
import { getDefaultEffect } from '../view-models/form-options.js';
import { parseIssuePath } from '../view-models/issue-paths.js';
import { listPriestFields, listStatFields, pickValues } from './fields.js';
import { capitalizeText } from './format.js';
import { FACINGS } from './hex-grid.js';
import { type Creature, getCreatureName, getPriestName, type Roster, type RosterPriest } from './roster.js';
import type { Fight, Settings, Stats } from './state.js';

export const ATTEMPT_OWNER = 'attempt';

export interface FieldIssue {
  /** A group's key, a creature's or a priest's id, or `ATTEMPT_OWNER`. */
  readonly owner: string;
  /** The key of the group whose row shows the issue. */
  readonly groupKey?: string;
  readonly field: string;
  readonly message: string;
}

export interface Prediction {
  readonly attempt: Attempt;
  /** The odds of each of the rule set's effects; empty if it has only one. */
  readonly options: readonly { readonly effect: Effect; readonly odds: AnyOdds }[];
  /** The selected effect's. */
  readonly forecast: Forecast;
  readonly targetsById: ReadonlyMap<string, TargetForecast>;
}

export interface Assessment {
  readonly issues: readonly FieldIssue[];
  /** Absent if there is an issue, or the priest is dead. */
  readonly prediction?: Prediction;
}

export type AttemptSettings = Pick<Settings, 'effect' | 'modifier' | 'light' | 'wrenchTo'>;

function createTargets(ruleSet: RuleSet, creatures: readonly Creature[]): Target[] {
  const fieldsByKind = new Map<string, ReturnType<typeof listStatFields>>();
  const createTemplate = (creature: Creature): Omit<Target, 'id'> => {
    const { group, stats, hitPoints } = creature;
    const fields = fieldsByKind.get(stats.kind) ?? listStatFields(ruleSet, stats.kind);
    fieldsByKind.set(stats.kind, fields);
    const { playerName, corporeal, ...values } = pickValues(fields, stats);
    return {
      ...values,
      name: getCreatureName(creature),
      creature: group.creature.trim() || null,
      hitPoints,
      corporeal: corporeal ? corporeal === 'true' : null,
      position: stats.position,
      // A creature that is not on the map is out of the arc, unless the GM says otherwise.
      inArc: stats.inArc || (stats.position ? null : false),
    };
  };
  const templates = new Map<Stats, Omit<Target, 'id'>>();
  return creatures.map((creature) => {
    const template = templates.get(creature.stats) ?? createTemplate(creature);
    templates.set(creature.stats, template);
    return { id: creature.id, ...template };
  });
}

function createCreatureIssue({ id, number, group }: Creature, field: string, message: string): FieldIssue {
  const isOverridden = field in (group.overrides[number] ?? {});
  return { owner: isOverridden ? id : group.key, groupKey: group.key, field, message };
}

/** Rewords the library's `got X; expected Y` for a form, which shows X already. */
function formatIssueMessage(message: string): string {
  if (message.startsWith('got undefined')) return 'A value is required.';
  const expectation = message.replace(/^got .*?; (?=expected)/, '');
  return `${capitalizeText(expectation.replaceAll('hitDice', 'Hit Dice').replaceAll('turnedAs', 'Turned as'))}.`;
}

function mapIssue(
  { path, message }: Issue,
  priest: RosterPriest,
  creatures: readonly Creature[],
): FieldIssue {
  const { root, index, field } = parseIssuePath(path);
  const creature = root === 'targets' ? creatures[index ?? 0] : undefined;
  if (!creature)
    return root === 'priest'
      ? { owner: priest.id, field, message: formatIssueMessage(message) }
      : { owner: ATTEMPT_OWNER, field: 'modifier', message: formatIssueMessage(message) };
  if (field !== 'level' && field in creature.stats && field !== 'name')
    return createCreatureIssue(creature, field, formatIssueMessage(message));
  // Any other issue means that nothing ranks the creature.
  const remedy =
    creature.stats.kind === 'undead'
      ? `These rules do not list “${creature.group.creature.trim() || 'undead'}”. Enter its Hit Dice, or what it is turned as.`
      : 'A value is required.';
  return createCreatureIssue(creature, 'hitDice', remedy);
}

/** The GM's choice stands unless it is refused, since a player may attempt the impossible. */
function selectEffect(attempt: Attempt, options: Prediction['options'], choice: Effect | null): Effect {
  const allowedOptions = options.filter(({ odds }) => !odds.refusal);
  if (choice && allowedOptions.some(({ effect }) => effect === choice)) return choice;
  const defaultEffect = getDefaultEffect(attempt.ruleSet, attempt.priest);
  const usableOptions = allowedOptions.filter(({ odds }) => odds.chance > 0);
  const candidates = (usableOptions.length > 0 ? usableOptions : allowedOptions).map(({ effect }) => effect);
  return candidates.includes(defaultEffect) ? defaultEffect : (candidates[0] ?? defaultEffect);
}

export function assessAttempt(
  fight: Fight,
  ruleSet: RuleSet,
  roster: Roster,
  priest: RosterPriest,
  { effect: choice, modifier, light, wrenchTo }: AttemptSettings,
): Assessment {
  const creatures = roster.creatures.filter(({ isDead }) => !isDead);
  // The page subtracts damage from hit points, so it validates them under every rule set.
  const invalid = creatures.find(({ stats, hitPoints }) => hitPoints === null && stats.hitPoints.trim());
  if (invalid) return { issues: [createCreatureIssue(invalid, 'hitPoints', 'Expected an integer.')] };
  if (priest.isDead) return { issues: [] };
  const baseAttempt: Attempt = {
    ruleSet: ruleSet.id,
    priest: {
      ...pickValues(listPriestFields(ruleSet, priest), priest),
      id: priest.id,
      name: getPriestName(fight, priest.id),
      position: priest.position,
      facing: FACINGS[priest.facing],
    },
    targets: createTargets(ruleSet, creatures),
    modifiers: modifier.trim() ? [{ label: "GM's modifier", value: modifier as `${number}` }] : [],
    light,
    wrenchTo,
    encounter: fight.encounter,
    at: fight.now,
  };
  try {
    const { computeOdds, createForecast } = createForecaster(baseAttempt);
    const options =
      ruleSet.effects.length > 1
        ? ruleSet.effects.map((effect) => ({ effect, odds: computeOdds(effect) }))
        : [];
    const effect = selectEffect(baseAttempt, options, choice);
    const forecast = createForecast(effect);
    const targetsById = new Map(forecast.targets.map((target) => [target.id, target]));
    return {
      issues: [],
      prediction: { attempt: { ...baseAttempt, effect }, options, forecast, targetsById },
    };
  } catch (error) {
    if (!(error instanceof TurningError)) throw error;
    const issues = error.issues.map((issue) => mapIssue(issue, priest, creatures));
    return { issues: [...new Map(issues.map((issue) => [`${issue.owner}.${issue.field}`, issue])).values()] };
  }
}
