import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attemptTurning, publishedRules, seededDice, turningOdds } from '../../../src/index.js';
import { fourTablesAttempts } from '../../support/arbitraries.js';
import {
  captureError,
  createAttempt,
  createRange,
  getPreview,
  resolveWithMaximumDice,
  resolveWithTotals,
  roundTripJson,
} from '../../support/helpers.js';

const createCells = (cell) => createRange(1, 10).map(() => cell);
const createRow = (from, to, cell = 5) => ({ from, to, cells: createCells(cell) });
const getChance = (overrides) => turningOdds(createAttempt(overrides)).chance;

describe('each option takes effect', () => {
  test('pool', () => {
    const attempt = { priest: { level: 2 }, targets: [{ class: 1, level: 7 }] };
    const multiplied = { ...attempt, rules: { pool: 'multiplied' } };
    expect(resolveWithTotals(attempt, { check: 20, pool: 4 }).outcome).toBe('failed');
    const result = resolveWithTotals(multiplied, { check: 20, pool: 4, duration: 1 });
    expect(result.pool).toEqual({ roll: 4, levels: 8, spent: 7 });
    expect(result.rolls[1]).toMatchObject({ count: 1, sides: 4 });
    expect(getChance(attempt)).toBeCloseTo((11 / 20) * (3 / 16), 12);
    expect(getChance(multiplied)).toBeCloseTo((11 / 20) * (1 / 4), 12);
  });

  test('atLeastOne', () => {
    const attempt = { priest: { level: 1 }, effect: 'repel', targets: [{ class: 5 }, { class: 5 }] };
    const withRule = { ...attempt, rules: { atLeastOne: true } };
    expect(resolveWithMaximumDice(attempt).outcome).toBe('failed');
    expect(resolveWithMaximumDice(withRule)).toMatchObject({
      pool: { levels: 4, spent: 4 },
      targets: [{ status: 'affected' }, { status: 'pool-exhausted' }],
    });
    expect([getChance(attempt), getChance(withRule)]).toEqual([0, 0.15]);
  });

  test('continueAfterSuccess', () => {
    const attempt = { previous: [{ effect: 'repel', succeeded: true }] };
    const withRule = { ...attempt, rules: { continueAfterSuccess: true } };
    expect([resolveWithMaximumDice(attempt).outcome, resolveWithMaximumDice(withRule).outcome]).toEqual([
      'refused',
      'succeeded',
    ]);
    expect(resolveWithMaximumDice({ ...withRule, effect: 'repel' }).refusal).toBe('already-tried');
    expect([getChance(attempt), getChance(withRule)]).toEqual([0, 1]);
  });

  test('secondsPerRound', () => {
    const getConditions = (effect) =>
      resolveWithMaximumDice({ effect, rules: { secondsPerRound: 6 } }).targets[0].conditions;
    expect(getConditions('repel')[0].facts.lingersSeconds).toBe(6);
    expect(
      getConditions('wrench').map(({ startsAfter, duration }) => [startsAfter, duration.seconds]),
    ).toEqual([
      [0, 36],
      [36, 36],
    ]);
  });

  test('classScale', () => {
    const attempt = { targets: [{ creature: 'wight' }] };
    const rules = { classScale: 'monster-level' };
    expect(resolveWithTotals(attempt, { check: 4, pool: 7, duration: 1 }).outcome).toBe('succeeded');
    expect(resolveWithTotals({ ...attempt, rules }, { check: 4 }).outcome).toBe('failed');
    expect([getChance(attempt), getChance({ ...attempt, rules })]).toEqual([0.85, 0.65]);
  });
});

test('the monster-level scale never uses Hit Dice', () => {
  const rules = { classScale: 'monster-level' };
  const targets = [
    { creature: 'wight', hitDice: 2 },
    { creature: 'wight', level: 2 },
    { level: 3, hitDice: 9 },
  ];
  expect(getPreview({ rules, targets }).targets.map((target) => [target.class, target.level])).toEqual([
    [6, 6],
    [6, 2],
    [3, 3],
  ]);
  expect(captureError(() => getPreview({ rules, targets: [{ hitDice: 4 }] })).message).toMatch(
    /^targets\[0\]\.hitDice: .*monster-level/,
  );
});

test('a row splits the band that it falls in', () => {
  const rules = { rows: { turn: [createRow(12, 12, 19)] } };
  const previewLevel = (level) => getPreview({ priest: { level }, rules, targets: [{ class: 10 }] });
  expect(
    [11, 12, 13].map((level) => [previewLevel(level).row, previewLevel(level).targets[0].needs]),
  ).toEqual([
    [{ from: 10, to: 11 }, 10],
    [{ from: 12, to: 12 }, 19],
    [{ from: 13, to: 14 }, 10],
  ]);
  const spanningRules = { rows: { turn: [createRow(2, 11)] } };
  expect(getPreview({ rules: spanningRules }).row).toEqual({ from: 2, to: 11 });
});

test("a table's first row is its level limit, and its rows may come in any order", () => {
  const rules = { tables: { destroy: [createRow(4, null, 'a'), createRow(2, 3, '–')] } };
  const previewLevel = (level) => getPreview({ priest: { level }, effect: 'destroy', rules });
  expect([
    previewLevel(1).refusal,
    previewLevel(2).targets[0].needs,
    previewLevel(100).targets[0].needs,
  ]).toEqual(['level-too-low', 'impossible', 'automatic']);
});

test("modifiers, their reversal and the paladin's offset can be changed", () => {
  const rules = {
    modifiers: {
      bless: { value: 4, reversed: true },
      sunlight: { reversed: false },
      'fine-holy-symbol': { value: 3 },
      'charisma-8-13': { value: 5 },
    },
    paladinLevelOffset: 0,
  };
  const priest = { alignment: 'CE', blessed: true, holySymbol: 'fine', charisma: 10 };
  expect(
    getPreview({ priest, light: 'sunlight', rules }).modifiers.map(({ label, value }) => [label, value]),
  ).toEqual([
    ['fine holy symbol', 3],
    ['Charisma', 5],
    ['bless', -4],
    ['sunlight', 2],
  ]);
  expect(getPreview({ priest: { paladin: true }, rules }).turningLevel).toBe(7);
});

test('creatures can be added or changed', () => {
  const rules = {
    creatures: [
      { name: 'Poltergeist Lord', hitDice: '3+1', corporeal: false },
      { name: 'Shadow', hitDice: 1 },
    ],
  };
  const result = resolveWithMaximumDice({
    effect: 'wrench',
    rules,
    targets: [{ creature: 'poltergeist-lord' }, { creature: 'shadow' }],
  });
  expect(
    result.targets.map(({ creature, level, conditions }) => [creature, level, conditions[0].condition]),
  ).toEqual([
    ['Poltergeist Lord', 3, 'banished'],
    ['shadow', 1, 'banished'],
  ]);
  const onOtherScale = {
    rules: { ...rules, classScale: 'monster-level' },
    targets: [{ creature: 'poltergeist lord' }],
  };
  expect(captureError(() => getPreview(onOtherScale)).message).toContain('has no monsterLevel');
});

test('an added creature with no Hit Dice cannot be ranked by them', () => {
  const rules = { creatures: [{ name: 'wisp', monsterLevel: 2 }] };
  expect(captureError(() => getPreview({ rules, targets: [{ creature: 'wisp' }] })).message).toMatch(
    /^targets\[0\].creature: "wisp" has no hitDice/,
  );
});

test('the error for an unlisted creature without a rank names it and the fields to set', () => {
  expect(captureError(() => getPreview({ targets: [{ creature: 'ogre' }] })).message).toMatch(
    /^targets\[0\]\.creature: .*"ogre".*hitDice/,
  );
});

test.each([[Promise.resolve({ pool: 'multiplied' })], [new Map([['pool', 'multiplied']])], [new Date(0)]])(
  'rules given as %o are an error',
  (rules) => {
    expect(captureError(() => getPreview({ rules })).message).toMatch(
      /^rules: got a [A-Z]\w+; expected an object/,
    );
    expect(captureError(() => getPreview({ rules: { modifiers: rules } })).message).toMatch(
      /^rules.modifiers: got a/,
    );
  },
);

test.each([
  [
    { tables: { turn: [createRow(1, 3), createRow(6, null)] } },
    'rules.tables.turn: got no row for levels 4 to 5',
  ],
  [{ tables: { turn: [createRow(1, 20)] } }, 'rules.tables.turn: got no row for levels 21 and up'],
  [{ rows: { destroy: [createRow(4, 4)] } }, 'rules.rows.destroy: got no row for level 5'],
  [
    { tables: { turn: [createRow(1, 3), createRow(3, null)] } },
    'rules.tables.turn[1]: got levels 3 and up, which overlaps the row for levels 1 to 3',
  ],
  [
    { rows: { turn: [createRow(9, null), createRow(2, 9)] } },
    'rules.rows.turn[1]: got levels 2 to 9, which overlaps the row for levels 9 and up',
  ],
  [
    { rows: { repel: [{ from: 7, to: 7, cells: [1, 2] }] } },
    'rules.rows.repel[0].cells: got an array of length 2; expected',
  ],
  [{ rows: { repel: [createRow(7, 6)] } }, 'rules.rows.repel[0].to: got 6'],
  [{ rows: { repel: [createRow(7, 7, 'T')] } }, 'rules.rows.repel[0].cells[0]: got "T"'],
  [{ tables: { turn: [] } }, 'rules.tables.turn: got an array of length 0'],
  [{ tables: { command: [] } }, 'rules.tables.command: unknown key'],
  [{ atLeast1: true }, 'rules.atLeast1: unknown key'],
  [{ modifiers: { blessing: {} } }, 'rules.modifiers.blessing: unknown key'],
  [{ creatures: [{ name: 'imp' }] }, 'rules.creatures[0]: "imp" is not a listed creature; set hitDice'],
  [{ creatures: [{ name: 'ghoul' }, { name: 'GHOUL' }] }, 'rules.creatures[1].name: got "GHOUL"'],
  ['strict', 'rules: got "strict"; expected an object'],
])('invalid rules %# get an error with their path', (rules, message) => {
  expect(captureError(() => getPreview({ rules })).message).toContain(message);
});

test('the published rules are read-only, and change nothing when given as house rules', async () => {
  expect(() => publishedRules.tables.turn[0].cells.push(1)).toThrow(TypeError);
  await fc.assert(
    fc.property(
      fourTablesAttempts,
      fc.constantFrom(publishedRules, roundTripJson(publishedRules)),
      (attempt, rules) => {
        const resolveWithRules = (houseRules) =>
          attemptTurning({ ...attempt, rules: houseRules }, seededDice(1));
        expect(resolveWithRules(rules)).toEqual(resolveWithRules(null));
      },
    ),
  );
});

test('two rules objects do not affect each other, and a mutation takes effect', () => {
  const [easy, hard] = [2, 18].map((cell) => Object.freeze({ rows: { turn: [createRow(7, 7, cell)] } }));
  const getNeeds = (rules) => getPreview({ rules }).targets[0].needs;
  expect([easy, hard, null, easy, hard].map(getNeeds)).toEqual([2, 18, 'automatic', 2, 18]);
  easy.rows.turn[0].cells[0] = 9;
  expect(getNeeds(easy)).toBe(9);
  easy.rows.turn.pop();
  expect(getNeeds(easy)).toBe('automatic');
  delete hard.rows.turn;
  expect(getNeeds(hard)).toBe('automatic');
  hard.rows.trun = [];
  expect(captureError(() => getNeeds(hard)).message).toContain('trun');
});

test('inherited rules and getters are read', () => {
  class Settings {
    get pool() {
      return 'multiplied';
    }
  }
  const rulesList = [Object.create({ pool: 'multiplied' }), {}, new Settings()];
  expect(rulesList.map((rules) => getPreview({ rules }).poolDice.multiplier)).toEqual([7, 1, 7]);
});
