import { describe, expect, test } from 'vitest';
import { getPreview, resolveWithMaximumDice } from '../../support/helpers.js';

describe('class and level', () => {
  test.each([
    [{ hitDice: '4+3' }, 4, 4],
    [{ hitDice: 0.5 }, 1, 1],
    [{ level: 14 }, 10, 14],
    [{ class: 'VII' }, 7, 7],
    [{ level: 2, hitDice: 5 }, 2, 2],
    [{ class: 3, hitDice: 5 }, 3, 5],
    [{ class: 3, creature: 'lich' }, 3, 3],
    [{ hitDice: 2, creature: 'lich' }, 2, 2],
    [{ creature: ' Specter ' }, 7, 7],
  ])('%j is class %i and level %i', (target, column, level) => {
    expect(getPreview({ targets: [target] }).targets[0]).toMatchObject({ class: column, level });
  });

  test.each([
    ['skeleton', 1, 1, 90, 'stunned'],
    ['zombie', 2, 1, 90, 'stunned'],
    ['ghoul', 2, 3, 60, 'stunned'],
    ['shadow', 3, 4, 60, 'banished'],
    ['ghast', 4, 4, 21, 'stunned'],
    ['wight', 4, 6, 30, 'stunned'],
    ['wraith', 5, 6, 21, 'banished'],
    ['mummy', 6, 7, 60, 'stunned'],
    ['spectre', 7, 7, 14, 'banished'],
    ['banshee', 7, 7, 7, 'banished'],
    ['vampire', 8, 8, 7, 'stunned'],
    ['ghost', 10, 8, 14, 'banished'],
    ['lich', 11, 10, 1, 'stunned'],
  ])(
    'a %s has %i Hit Dice and monster level %i, saves every %i days, and is %s by a wrench',
    (creature, hitDice, monsterLevel, days, wrenchCondition) => {
      const resolveTarget = (overrides, priest) =>
        resolveWithMaximumDice({ priest: { level: 20, ...priest }, targets: [{ creature }], ...overrides })
          .targets[0];
      expect(resolveTarget({})).toMatchObject({ creature, level: hitDice, class: Math.min(hitDice, 10) });
      expect(resolveTarget({ rules: { classScale: 'monster-level' } })).toMatchObject({
        level: monsterLevel,
        class: monsterLevel,
      });
      expect(resolveTarget({ effect: 'wrench' }).conditions[0].condition).toBe(wrenchCondition);
      expect(
        resolveTarget({ effect: 'dominate' }, { alignment: 'CE' }).conditions[0].facts.saveInterval.seconds,
      ).toBe(days * 86_400);
    },
  );
});
