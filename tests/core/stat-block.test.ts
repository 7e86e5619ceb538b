import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAlignment, parseHitDice, parseIntelligence } from '../../src/index.js';
import { captureError, getPreview, resolveWithMaximumDice } from '../support/helpers.js';

function expectParsedValues(parse, cases) {
  for (const [expected, ...texts] of cases)
    for (const text of texts) expect(parse(text), `${text}`).toBe(expected);
}

test('parseHitDice reads whole dice, and returns undefined for ambiguous text', () => {
  expectParsedValues(parseHitDice, [
    [
      21,
      21,
      21.5,
      '21',
      ' 21 ',
      '21.0',
      '21+5',
      '21 + 5',
      '21d8+5',
      '21D10',
      '21+5r2',
      '21*** (94hp)',
      '21hd',
      'HD: 21',
      '21 Hit Dice',
      '21+1d4+2',
      '21 + 1-4',
      '21+',
      '21 or more',
      '21-2',
      '21 − 2',
      '21 [see text]',
      '21½',
      '21 1/2',
      '21 (21d8)',
    ],
    [2, '2-2', '2–1', '2d8-5'],
    [1, 0, 0.25, '0.5', '1—1', '¾', '1/4 hd', '1d3 hp', '1d8 hit points', '3 hp', '1-4 hp'],
    [
      undefined,
      '13-15',
      '13–15',
      '2-3',
      '13 to 15',
      '6, 9, or 13',
      '6/9',
      '6 or 9',
      '45 hp',
      '9 hp',
      '3d6 hp',
      '1d20 hp',
      '22 (4d8+4)',
      '2d8+3d6',
      'Special',
      '',
      '(4)',
      '-3',
      '4 4',
      '101',
      -1,
      Number.NaN,
      Infinity,
      null,
      {},
    ],
  ]);
});

test('parseIntelligence reads scores, ratings and closed ranges', () => {
  expectParsedValues(parseIntelligence, [
    [0, 0, '0', 'NON', 'non-intelligent', 'mindless'],
    [1, 'animal'],
    [3, 'semi', 'Semi-intelligent', '2–4'],
    [6, 'low', 'Low (cunning)', '6.0'],
    [9, 'average', '8 to 11', 'low (9)', 'Average: 9', '9 (average)'],
    [11, 'very', 'Very intelligent'],
    [13, 'high', 'highly'],
    [15, 'exceptional', 'very 14-17'],
    [17, 'genius'],
    [19, 'supra genius', 'SUPRA-GENIUS'],
    [20, 'supra-genius to god-like'],
    [21, 'god-like', '21+'],
    [4, 'semi- to low', 'animal-low'],
    [
      undefined,
      'varies',
      'low or high',
      'high (low by day)',
      'very+',
      'low (5) (7)',
      '12-9',
      '+2',
      '4.5',
      '',
      'as in life',
      4.5,
      -1,
      101,
      [],
    ],
  ]);
});

test('parseAlignment reads exactly one of the nine alignments', () => {
  expectParsedValues(parseAlignment, [
    [
      'lawful good',
      'lawful good',
      'lg',
      'L.G.',
      'LAWFUL_GOOD',
      ' Lawful-Good ',
      'LawfulGood',
      'always lawful good',
    ],
    ['neutral good', 'good', 'ng'],
    ['neutral evil', 'Evil', 'NE'],
    ['neutral', 'n', 'True Neutral', 'TN', 'neutral (lawful leanings)'],
    ['chaotic neutral', 'cn'],
    ['lawful neutral', 'ln'],
    ['chaotic evil', 'ce', 'chaotic\u00a0evil'],
    [
      undefined,
      'lawful',
      'chaotic',
      'any non-lawful',
      'LN or LE',
      'LN/LE',
      'neutral (or evil)',
      'evil (75%)',
      'usually evil',
      '',
      'constructor',
      3,
    ],
  ]);
});

test('an attempt takes the same strings', () => {
  const targets = [{ hitDice: '2+1* (10hp)', intelligence: 'Genius (18)', alignment: 'Always CE' }];
  const [target] = resolveWithMaximumDice({
    priest: { alignment: 'Neutral evil (lawful)' },
    effect: 'dominate',
    targets,
  }).targets;
  expect([target.level, target.conditions[0].facts.saveInterval.amount]).toEqual([2, 2]);
});

test.each([
  [{ hitDice: '13-15' }, /hitDice: got "13-15"; expected one count .*level .*ambiguous/],
  [{ hitDice: '45 hp' }, /hit points are ambiguous/],
  [{ hitDice: '3 (cannot be turned)' }, /hitDice: .*turnedAs/],
  [{ hitDice: '2 (turned as a wight)', level: 2 }, /hitDice: .*turnedAs/],
  [
    { kind: 'paladin', alignment: 'Lawful' },
    /alignment: got "Lawful".*"lawful good", "lawful neutral" or "lawful evil"/,
  ],
])('the error for %j names the cause', (target, message) => {
  expect(captureError(() => getPreview({ targets: [target] })).message).toMatch(message);
});

test('no text makes a parser throw or hang', async () => {
  const tokens = fc.constantFrom(
    '1',
    '12',
    ' ',
    '+',
    '-',
    'd',
    '(',
    ')',
    '[',
    'to',
    'hp',
    'low',
    '*',
    '/',
    '½',
    '.',
    '+1-1',
    '+1d1',
  );
  const repeated = fc
    .tuple(fc.array(tokens, { maxLength: 4 }), fc.constantFrom(1, 20, 49, 190, 100_000), tokens)
    .map(([unit, repeatCount, end]) => `1${unit.join('').repeat(repeatCount)}${end}!`);
  await fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: tokens }), repeated), (text) => {
      for (const score of [parseHitDice(text), parseIntelligence(text)])
        expect(score === undefined || Number.isInteger(score)).toBe(true);
      expect(['string', 'undefined']).toContain(typeof parseAlignment(text));
    }),
    { numRuns: 3000 },
  );
});
