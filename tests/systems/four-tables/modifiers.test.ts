import { describe, expect, test } from 'vitest';
import { createRange, getPreview } from '../../support/helpers.js';

const PRIESTS = {
  good: { alignment: 'chaotic good' },
  neutral: { alignment: 'lawful neutral' },
  'neutral controller': { alignment: 'chaotic neutral', power: 'control' },
  evil: { alignment: 'lawful evil' },
  paladin: { alignment: 'lawful good', paladin: true },
};

const createCharismaCases = (from, to, ...values) =>
  createRange(from, to).map((charisma) => [{ charisma }, {}, ...values]);

// Priest's fields, attempt's fields, then the value for most priests, an evil one and a paladin.
const CASES = [
  [{}, {}, 0, 0, 0],
  [{ holySymbol: 'none' }, {}, -10, -10, -10],
  [{ holySymbol: 'common' }, {}, -1, -1, -1],
  [{ holySymbol: 'fine' }, {}, 0, 0, 0],
  [{ holySymbol: 'exquisite' }, {}, 1, 1, 1],
  ...createCharismaCases(1, 4, -2, 2, -2),
  ...createCharismaCases(5, 7, -1, 1, -1),
  ...createCharismaCases(8, 13, 0, 0, 0),
  ...createCharismaCases(14, 16, 1, 1, 0),
  ...createCharismaCases(17, 25, 2, 2, 0),
  [{ blessed: true }, {}, 1, 1, 1],
  [{ cursed: true }, {}, -1, -1, -1],
  [{ blessed: true, cursed: true }, {}, 0, 0, 0],
  [{}, { light: 'sunlight' }, 2, -2, 2],
  [{}, { light: 'magical-light' }, 1, -1, 1],
  [{}, { light: 'normal' }, 0, 0, 0],
  [{}, { light: 'magical-darkness' }, -1, 1, -1],
  [{}, { modifiers: [{ label: 'holy ground', value: 3 }] }, 3, 3, 3],
];

describe.each(Object.keys(PRIESTS))('a %s priest', (kind) => {
  test('gets each modifier as printed', () => {
    for (const [priest, rest, standard, evil, paladin] of CASES) {
      const { modifier } = getPreview({ priest: { ...PRIESTS[kind], ...priest }, ...rest });
      expect(modifier, JSON.stringify([priest, rest])).toBe({ evil, paladin }[kind] ?? standard);
    }
  });
});

test('modifiers are itemised in the printed order, omitting those of zero', () => {
  const priest = { holySymbol: 'common', charisma: 17, blessed: true, cursed: true };
  expect(
    getPreview({ priest, light: 'sunlight', modifiers: [{ label: 'relic', value: -4 }] }).modifiers,
  ).toEqual([
    { source: 'common-holy-symbol', label: 'common holy symbol', value: -1 },
    { source: 'charisma-17-18', label: 'Charisma', value: 2 },
    { source: 'bless', label: 'bless', value: 1 },
    { source: 'curse', label: 'curse', value: -1 },
    { source: 'sunlight', label: 'sunlight', value: 2 },
    { source: 'gm', label: 'relic', value: -4 },
  ]);
  expect(getPreview({ priest: { holySymbol: 'fine', charisma: 10 } }).modifiers).toEqual([]);
});

test.each([
  [{ holySymbol: 'none' }, 'normal', 'no holy symbol'],
  [{ holySymbol: 'exquisite' }, 'normal', 'exquisite holy symbol'],
  ...[3, 6, 15].map((charisma) => [{ charisma }, 'normal', 'Charisma']),
  [{}, 'magical-light', 'magical light'],
  [{}, 'magical-darkness', 'magical darkness'],
])('%j in %s light is labelled %s', (priest, light, label) => {
  expect(getPreview({ priest, light }).modifiers[0].label).toBe(label);
});

test.each([
  [{ level: 7 }, 7],
  [{ level: 7, levelAdjustment: 3 }, 10],
  [{ level: 7, paladin: true }, 5],
  [{ level: 7, paladin: true, levelAdjustment: -1 }, 4],
  [{ level: 100, paladin: true, levelAdjustment: 2 }, 100],
])('%j turns at level %i, and rolls as many d4', (priest, turningLevel) => {
  const poolDice = { count: turningLevel, sides: 4, multiplier: 1 };
  expect(getPreview({ priest })).toMatchObject({ turningLevel, poolDice });
});
