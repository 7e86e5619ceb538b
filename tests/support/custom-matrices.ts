import * as fc from 'fast-check';
import { assignIds, createChoice, createInteger, createRareOptional } from './arbitraries.js';
import { roundTripJson } from './helpers.js';

const smallFormulas = createChoice('1d2', '1d4', '1d4+2', '2d3', '1d3+5', 1, 3, 6);
const customMarks = fc.record({
  fate: createChoice('turned', 'destroyed', 'damaged'),
  pool: fc.option(createChoice('1d4', '1d4+2', '2d3', '1d3+5'), { nil: undefined, freq: 3 }),
  extra: fc.boolean(),
});
const CUSTOM_ROW_NAMES = ['husk', 'gaunt', 'shade', 'dread'];

/** Classic attempts on custom matrices with several pools, constants, limits, extras and damage. */
export const customMatrixAttempts = fc
  .record({
    edition: fc.constant('adnd1e'),
    priest: fc.record({ level: createInteger(1, 3), alignment: createChoice('LG', 'LG', 'LG', 'CE') }),
    rules: fc.record({
      check: createChoice('1d4', '2d2', '1d3+1'),
      levels: fc.constant([1]),
      rows: fc.tuple(
        ...CUSTOM_ROW_NAMES.map((name) =>
          fc.record({
            name: fc.constant(name),
            cells: fc.tuple(createChoice('A', 'B', 'C', 'A', 'B', 2, 3, 4, '-')),
            limited: createRareOptional(fc.constant(true)),
          }),
        ),
      ),
      marks: fc.record({ A: customMarks, B: customMarks, C: customMarks }),
      pool: smallFormulas,
      poolUnit: createChoice('creatures', 'hit-dice'),
      order: createChoice('table', 'hit-dice'),
      limit: createChoice('1d2', '1d2+1', 2),
      extra: createChoice('1d2', '1d3+1', '2d2', 1),
      damagePerLevel: createChoice('1d4+3', '1d2+7'),
      flight: createChoice(null, { dice: 2, unit: 'rounds' }, { dice: '1d4', unit: 'turns' }),
    }),
    targets: fc
      .array(
        fc.tuple(
          fc.record({
            turnedAs: createChoice(...CUSTOM_ROW_NAMES),
            hitDice: createChoice(1, 1, '1+2', 2, 3),
            hitPoints: createRareOptional(createInteger(0, 20)),
            distance: createRareOptional(createInteger(0, 3)),
            resistance: createRareOptional(createInteger(-2, 2)),
            currentEffect: createRareOptional(createChoice('turn', 'command')),
          }),
          createChoice(1, 1, 2, 4),
        ),
        { minLength: 2, maxLength: 7, size: 'max' },
      )
      .map((groups) => assignIds(groups.flatMap(([target, copyCount]) => new Array(copyCount).fill(target)))),
  })
  .map(roundTripJson);
