import { resolveWithTotals } from '../support/helpers.js';

const skeleton = { name: 'Skeleton', creature: 'skeleton' };

/** A result with modifiers, identical targets and four statuses. */
export const cryptResult = resolveWithTotals(
  {
    priest: { name: 'Aldo', cursed: true, holySymbol: 'common' },
    modifiers: [{ label: 'holy ground', value: 1 }],
    targets: [
      { name: 'Count', creature: 'vampire' },
      skeleton,
      skeleton,
      { creature: 'ghoul', detected: false },
      { name: 'Deva', kind: 'good-extraplanar', class: 3 },
    ],
  },
  { check: 10, pool: 9, duration: 1 },
);
