// A rule set's tables and menu values, for display.

import type { Effect } from '../core/constants.js';
import type { Presenter, TableView } from '../core/presenter.js';
import { parseField } from '../core/validation/fields.js';
import { PRESENTERS } from '../systems/registry.js';
import { type RegisteredRuleSet, ruleSetField, ruleSets } from '../unified/rule-sets.js';
import type { RuleSet } from '../unified/types.js';

export { ALIGNMENTS, EFFECTS, HOLY_SYMBOLS, KINDS, POWERS } from '../core/constants.js';
export { MAX_TEXT_LENGTH } from '../core/validation/fields.js';
export { MAX_TARGETS } from '../core/validation/schemas.js';
export { classField, effectField } from '../systems/four-tables/fields.js';
export { LIGHTS, WRENCH_DIRECTIONS } from '../systems/four-tables/rules/constants.js';

export function getPresenter({ system }: RegisteredRuleSet): Presenter {
  return PRESENTERS[system.name] as Presenter;
}

/** Finds a rule set by any of its names, or throws an error at `path`. */
export function resolveRuleSet(name: unknown, path = 'ruleSet'): RuleSet {
  const { id } = parseField(ruleSetField, name, path);
  return ruleSets.find((ruleSet) => ruleSet.id === id) as RuleSet;
}

/** The tables of `effects`, or by default all of the rule set's, with the same data as JSON. GURPS has none. */
export function listTables(
  ruleSetName: string,
  rules: unknown = null,
  effects: readonly Effect[] = [],
): { tables: TableView[]; json: object } {
  const ruleSet = parseField(ruleSetField, ruleSetName, 'ruleSet');
  return getPresenter(ruleSet).listTables?.(ruleSet.id, rules, effects) ?? { tables: [], json: {} };
}

export function listCreatureNames(ruleSetName: string): string[] {
  const ruleSet = parseField(ruleSetField, ruleSetName, 'ruleSet');
  return getPresenter(ruleSet).listCreatures(ruleSet.id);
}

/** Whether an attempt may have `rules`, which change a rule set's tables. */
export function acceptsRules(ruleSetName: string): boolean {
  return getPresenter(parseField(ruleSetField, ruleSetName, 'ruleSet')).listTables !== undefined;
}

/** The keys of an attempt that the rule set reads, besides those that every rule set reads. */
export function listAttemptFields(ruleSetName: string): string[] {
  return Object.keys(parseField(ruleSetField, ruleSetName, 'ruleSet').system.unified.shapes.attempt);
}
