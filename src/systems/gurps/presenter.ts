import type { Presenter } from '../../core/presenter.js';
import { ADND_UNDEAD } from '../../core/stat-block/undead.js';
import type { Plan } from './rules/plan.js';
export const presenter: Presenter<Plan> = {
  presentPlan: ({ targets }) => ({
    title: 'turn',
    highestRoll: null,
    table: null,
    targets: targets.map(({ faith }) => ({
      rank: faith === null ? 'no Will' : `faith ${faith}`,
      cell: null,
    })),
  }),
  listCreatures: () => ADND_UNDEAD.map(({ name }) => name),
};
