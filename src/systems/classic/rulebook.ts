// Merges an edition with an attempt's `rules`.

import type { DiceFormula } from '../../core/dice/distribution.js';
import { createTurningError, formatMismatch } from '../../core/errors.js';
import { normalizeName } from '../../core/stat-block/creature-names.js';
import { ADND_SUPPLEMENT_UNDEAD, type ListedCreature } from '../../core/stat-block/undead.js';
import { createValidator, joinPath } from '../../core/validation/validator.js';
import { BASIC_FANTASY_SUPPLEMENT_CREATURES } from './editions/basic-fantasy.js';
import { EDITIONS } from './editions/index.js';
import { createRowFinder, type RowFinder } from './row-finder.js';
import type { EditionId } from './rules/constants.js';
import { DASH, type Mark, type Row, type Rules } from './rules/plan.js';
import { parseDice, rulesSchema, type ValidatedRules } from './rules-schema.js';
import type { Edition } from './types.js';

/** The rules, with the settings that rank the priest and the targets. */
export interface Rulebook extends Rules, Pick<Edition, 'name' | 'paladinLevelOffset'> {
  readonly finder: RowFinder;
}

const validateRules = createValidator(rulesSchema, 'rules');

/** Returns one object for each distinct formula, so that the rules can compare formulas by identity. */
function createFormulaParser(): (text: string | number) => DiceFormula {
  const formulas: DiceFormula[] = [];
  return (text) => {
    const formula = parseDice(text) as DiceFormula;
    const equal = formulas.find(
      ({ count, sides, plus }) => count === formula.count && sides === formula.sides && plus === formula.plus,
    );
    if (!equal) formulas.push(formula);
    return equal ?? formula;
  };
}

/** Unlike `??`, it keeps an `override` of `null`. */
function applyOverride<T>(override: T | undefined, published: T): T {
  return override === undefined ? published : override;
}

const SUPPLEMENT_CREATURES = new Set([...ADND_SUPPLEMENT_UNDEAD, ...BASIC_FANTASY_SUPPLEMENT_CREATURES]);

/** Other games name rows for creatures such as the haunt, so a custom row replaces a supplement's listing. */
function omitRowNames(creatures: readonly ListedCreature[], rows: readonly Row[]): ListedCreature[] {
  const rowKeys = new Set(rows.map(({ name }) => normalizeName(name)));
  return creatures.filter(
    (creature) => !(SUPPLEMENT_CREATURES.has(creature) && rowKeys.has(normalizeName(creature.name))),
  );
}

/** `publishedFinder` is reused, with its cached names, unless `overrides` change how rows are found. */
function createRulebook(
  edition: Edition,
  overrides: Partial<ValidatedRules>,
  publishedFinder?: RowFinder,
): Rulebook {
  const toFormula = createFormulaParser();
  const getOptionalDice = (key: 'limit' | 'extra' | 'damagePerLevel'): DiceFormula | null => {
    const text = applyOverride(overrides[key], edition[key]);
    return text === null ? null : toFormula(text);
  };
  const marks = [...(overrides.marks ?? Object.entries(edition.marks))].map(
    ([key, { fate, pool, extra }]): [string, Mark] => [
      key,
      { fate, pool: pool ? toFormula(pool) : null, extra: extra ?? false },
    ],
  );
  const flight = applyOverride(overrides.flight, edition.flight);
  const rules: Rules = {
    check: toFormula(overrides.check ?? edition.check),
    levels: overrides.levels ?? edition.levels,
    rows: overrides.rows ?? edition.rows,
    marks: new Map(marks),
    pool: toFormula(overrides.pool ?? edition.pool),
    poolUnit: overrides.poolUnit ?? edition.poolUnit,
    order: overrides.order ?? edition.order,
    limit: getOptionalDice('limit'),
    extra: getOptionalDice('extra'),
    damagePerLevel: getOptionalDice('damagePerLevel'),
    flight: flight && { dice: toFormula(flight.dice), unit: flight.unit },
    secondsPerRound: overrides.secondsPerRound ?? edition.secondsPerRound,
    retry: overrides.retry ?? edition.retry,
    retryWaitSeconds: applyOverride(overrides.retryWaitSeconds, edition.retryWaitSeconds),
    control: applyOverride(overrides.control, edition.control),
  };
  assertConsistentRules(rules, overrides);
  const keepsFinder = !overrides.rows && !overrides.creatures && overrides.maxHitDice === undefined;
  return {
    ...rules,
    name: overrides.name ?? edition.name,
    paladinLevelOffset: overrides.paladinLevelOffset ?? edition.paladinLevelOffset,
    finder:
      (keepsFinder && publishedFinder) ||
      createRowFinder(
        rules.rows,
        applyOverride(overrides.maxHitDice, overrides.rows ? null : edition.maxHitDice) ?? Infinity,
        overrides.rows ? omitRowNames(edition.creatures, overrides.rows) : edition.creatures,
        overrides.creatures ?? [],
      ),
  };
}

const publishedRulebooks = new Map<EditionId, Rulebook>();

/** `overrides` is an attempt's unvalidated `rules`, or `null` for the edition as published. */
export function resolveRulebook(id: EditionId, overrides: unknown): Rulebook {
  const published = publishedRulebooks.get(id) ?? createRulebook(EDITIONS[id], {});
  publishedRulebooks.set(id, published);
  return overrides === null
    ? published
    : createRulebook(EDITIONS[id], validateRules(overrides), published.finder);
}

/** `extra: null` alone disables an edition's extras. It is an error only if custom marks ask for them. */
function assertConsistentRules(rules: Rules, overrides: Partial<ValidatedRules>): void {
  const { levels, rows, marks } = rules;
  if (levels.length === 0)
    throw createTurningError('rules.levels', formatMismatch(levels, 'at least one level'));
  levels.forEach((level, index) => {
    const previous = levels[index - 1] ?? 0;
    if (level <= previous)
      throw createTurningError(`rules.levels[${index}]`, formatMismatch(level, `a level above ${previous}`));
  });
  if (rows.length === 0) throw createTurningError('rules.rows', formatMismatch(rows, 'at least one row'));
  const rowKeys = rows.map(({ name }) => normalizeName(name));
  rows.forEach(({ name }, index) => {
    if (!rowKeys[index] || rowKeys.indexOf(rowKeys[index]) < index)
      throw createTurningError(`rules.rows[${index}].name`, formatMismatch(name, 'a unique, nonblank name'));
    assertConsistentRow(rules, index);
  });
  for (const [key, { fate, extra }] of marks) {
    const path = joinPath(['marks', key]);
    if (fate === 'damaged' && !rules.damagePerLevel)
      throw createMissingDiceError(`${path}.fate`, 'damagePerLevel');
    if (extra && !rules.extra && overrides.marks) throw createMissingDiceError(`${path}.extra`, 'extra');
  }
  if (rules.control?.paladinsLimited && !rules.limit)
    throw createMissingDiceError('.control.paladinsLimited', 'limit');
}

function assertConsistentRow({ rows, levels, marks, limit }: Rules, index: number): void {
  const { cells, limited, starred, hitDice } = rows[index] as Rules['rows'][number];
  const path = `rules.rows[${index}]`;

  if (cells.length !== levels.length)
    throw createTurningError(
      `${path}.cells`,
      formatMismatch(cells, `${levels.length} cells, one for each of rules.levels`),
    );
  const invalidIndex = cells.findIndex(
    (cell) => typeof cell === 'string' && cell !== DASH && !marks.has(cell),
  );
  if (invalidIndex >= 0)
    throw createTurningError(
      `${path}.cells[${invalidIndex}]`,
      formatMismatch(cells[invalidIndex], 'an integer, "-" or a key of rules.marks'),
    );
  if (limited && !limit) throw createMissingDiceError(`.rows[${index}].limited`, 'limit');
  if (starred && !hitDice)
    throw createTurningError(`${path}.starred`, 'got true without hitDice; expected hitDice on the same row');
}

function createMissingDiceError(path: string, key: string): Error {
  return createTurningError(`rules${path}`, `requires dice in rules.${key}; got null`);
}
