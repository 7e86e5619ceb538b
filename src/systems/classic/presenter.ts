import { isRankRelevant } from '../../core/allocation.js';
import type { Power } from '../../core/constants.js';
import { type DiceFormula, getMaximumRoll } from '../../core/dice/distribution.js';
import { formatBand, type Presenter, type TableView } from '../../core/presenter.js';
import { EDITIONS } from './editions/index.js';
import { type Rulebook, resolveRulebook } from './rulebook.js';
import type { EditionId, Purpose } from './rules/constants.js';
import type { Mark, Plan, Rules } from './rules/plan.js';

function formatDice({ count, sides, plus }: DiceFormula): string {
  return count === 0 ? `${plus}` : `${count}d${sides}${plus ? `+${plus}` : ''}`;
}

function formatMark({ fate, pool, extra }: Mark, rules: Rules, power: Power, unit: string): string {
  const count = pool ? `, ${formatDice(pool)} ${unit}` : '';
  if (power === 'control') return `commanded${fate === 'turned' ? '' : ' and wholly obedient'}${count}`;
  const effect =
    fate === 'damaged' && rules.damagePerLevel ? `${formatDice(rules.damagePerLevel)} damage a level` : fate;
  return `${effect}${count}${extra && rules.extra ? `, and ${formatDice(rules.extra)} more` : ''}`;
}

function createTableView(rules: Rulebook, power: Power): TableView {
  const { name, levels, rows, check, pool, marks } = rules;
  const headings = levels.map((from, index) =>
    formatBand(from, index + 1 < levels.length ? (levels[index + 1] as number) - 1 : null),
  );
  const unit = rules.poolUnit === 'creatures' ? 'creatures' : 'Hit Dice';
  const verb = power === 'control' ? 'command' : 'affect';
  const legend = [
    `The least that ${formatDice(check)} must reach, to ${verb} ${formatDice(pool)} ${unit}.`,
    ...[...marks].map(([key, mark]) => `${key}: ${formatMark(mark, rules, power, unit)}.`),
    '-: impossible.',
  ];
  return {
    grid: [[name, ...headings], ...rows.map((row) => [row.name, ...row.cells.map(String)])],
    legend: legend.join(' '),
  };
}

export const presenter: Presenter<Plan> = {
  presentPlan: ({ attempt: { power, rules }, targets }) => ({
    title: power,
    highestRoll: getMaximumRoll(rules.check),
    table: createTableView(rules as Rulebook, power),
    targets: targets.map((assessed) => {
      const { row, hitDice } = assessed.target;
      const hasCell = row !== null && assessed.cell !== null && isRankRelevant(assessed);
      return {
        rank: `${row === null ? 'no' : rules.rows[row]?.name} row${hitDice ? `, ${hitDice} HD` : ''}`,
        cell: hasCell ? { row: row + 1, column: assessed.column + 1 } : null,
      };
    }),
  }),
  getRollBonus({ attempt: { rules }, pooled, damageDice }, { purpose, count, sides, targetId }) {
    const pool = pooled.find(
      ({ target, countDice }) =>
        (targetId ?? target.id) === target.id && countDice.count === count && countDice.sides === sides,
    )?.countDice;
    const { check, limit, extra, flight } = rules;
    return (
      { check, pool, limit, extra, damage: damageDice, duration: flight?.dice }[purpose as Purpose]?.plus ?? 0
    );
  },
  listTables(id: EditionId, overrides) {
    const rulebook = resolveRulebook(id, overrides);
    const { name, levels, rows } = rulebook;
    return { tables: [createTableView(rulebook, 'turn')], json: { name, levels, rows } };
  },
  listCreatures: (id: EditionId) => EDITIONS[id].creatures.map(({ name }) => name),
};
