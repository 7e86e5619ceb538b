import { isRankRelevant } from '../../core/allocation.js';
import { formatBand, type Presenter, type TableView } from '../../core/presenter.js';
import { CREATURES } from './bestiary.js';
import { resolveRulebook } from './rulebook.js';
import { CLASS_NUMERALS, TABLE_NAMES } from './rules/constants.js';
import { getTier } from './rules/effects.js';
import type { Plan } from './rules/plan.js';
import { CHECK } from './rules/resolve.js';
import type { Row } from './rules/tables.js';

const LEGEND = 'The least that d20 + modifiers must reach. A: automatic. -: impossible.';

function createTableView(title: string, rows: readonly Row[]): TableView {
  const grid = rows.map(({ from, to, cells }) => [formatBand(from, to), ...cells.map(String)]);
  return { grid: [[title, ...CLASS_NUMERALS], ...grid], legend: LEGEND };
}

export const presenter: Presenter<Plan> = {
  presentPlan({ attempt, effect, tier, row, targets }) {
    const rows = attempt.rules.tables[tier.turning];
    return {
      title: effect,
      highestRoll: CHECK.sides,
      table: createTableView(effect, rows),
      targets: targets.map((assessed) => {
        const { class: column, level } = assessed.target;
        if (column === null) return { rank: 'unranked', cell: null };
        const cell = row && isRankRelevant(assessed) ? { row: rows.indexOf(row) + 1, column } : null;
        return { rank: `class ${CLASS_NUMERALS[column - 1]}, level ${level}`, cell };
      }),
    };
  },
  listTables(_, rules, effects) {
    const { tables } = resolveRulebook(rules);
    const names = effects.length > 0 ? effects.map((effect) => getTier(effect).turning) : TABLE_NAMES;
    return {
      tables: names.map((name) => createTableView(name, tables[name])),
      json: Object.fromEntries(names.map((name) => [name, tables[name]])),
    };
  },
  listCreatures: () => CREATURES.map(({ name }) => name),
};
