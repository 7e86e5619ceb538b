import { createFrozenCopy } from '../core/collections.js';
import { parseCreature as parseSharedCreature } from '../core/stat-block/creature-names.js';
import type { RuleSetDefinition, System } from '../core/system.js';
import type { Optional } from '../core/types.js';
import {
  createEnumField,
  createTextParser,
  type Field,
  normalizeKeyword,
  parseField,
} from '../core/validation/fields.js';
import { isAbsent } from '../core/validation/schemas.js';
import { SYSTEMS } from '../systems/registry.js';
import type { Attempt, RuleSet } from './types.js';

export interface RegisteredRuleSet extends RuleSetDefinition {
  readonly system: System;
}

const REGISTERED: readonly RegisteredRuleSet[] = SYSTEMS.flatMap((system) =>
  system.ruleSets.map((ruleSet) => ({ ...ruleSet, system })),
);

export const ruleSetField: Field<RegisteredRuleSet> = {
  ...createEnumField(REGISTERED.map(({ id }) => id)),
  parse: createTextParser((text) =>
    REGISTERED.find(({ id, aliases = [] }) =>
      [id, ...aliases].map(normalizeKeyword).includes(normalizeKeyword(text)),
    ),
  ),
  aliases: REGISTERED.flatMap(({ aliases = [] }) => aliases),
};

/** The rule sets in this build, frozen, for menus and forms. */
export const ruleSets = /* @__PURE__ */ createFrozenCopy(
  REGISTERED.map(({ id, name, effects, secondsPerRound, system: { unified } }) => ({
    id,
    name,
    effects,
    secondsPerRound,
    priestFields: Object.keys(unified.shapes.priest),
    targetFields: Object.keys(unified.shapes.target),
  })),
) as readonly RuleSet[];

/**
 * Finds the listed undead that a token's or a bestiary's name refers to.
 *
 * @param text - A name, in any case, with or without a plural, a count or a token's number.
 * @param ruleSet - If given, the names that only this rule set lists also match.
 * @returns The listed name, or `undefined` if `text` is unlisted.
 * @throws {TurningError} If `ruleSet` is unknown.
 * @example
 * parseCreature('Bear, Ghost', 'basic-fantasy'); // 'ghost bear'
 */
export function parseCreature(text: string, ruleSet?: Optional<Attempt['ruleSet']>): string | undefined {
  const ownName = isAbsent(ruleSet)
    ? undefined
    : parseField(ruleSetField, ruleSet, 'ruleSet').findCreature?.(text);
  return ownName ?? parseSharedCreature(text);
}
