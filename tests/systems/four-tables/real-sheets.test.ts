import { describe, expect, test } from 'vitest';
import { attemptTurning, parseHitDice, parseIntelligence, turningOptions } from '../../../src/index.js';
import {
  captureError,
  captureErrorPath,
  createAttempt,
  getPreview,
  getStatuses,
  maximumDice,
  resolveWithMaximumDice,
  resolveWithTotals,
} from '../../support/helpers.js';

/** A target with only `fields`, without the default class of `createAttempt`. */
const createSheet = (fields) => ({ class: null, ...fields });
const previewTarget = (fields, rules) => getPreview({ rules, targets: [createSheet(fields)] }).targets[0];
const getRanking = (fields, rules) => {
  const target = previewTarget(fields, rules);
  return [target.class, target.level, target.status];
};

describe('a field that cannot change the outcome', () => {
  const unparsableStats = {
    hitDice: 'as in life',
    level: 'varies',
    class: 'Fighter',
    alignment: 'Any',
    intelligence: 'See below',
    turnedAs: 'who knows',
    resistance: '50%',
    hitPoints: 'many',
    creature: 'innkeeper',
  };

  test.each([
    [{ kind: 'other' }, 'immune'],
    [{ turnedAs: 'never' }, 'immune'],
    [{ hitPoints: 0 }, 'already-destroyed'],
    [{ protected: true }, 'protected'],
    [{ currentEffect: 'destroy' }, 'already-destroyed'],
    [{ kind: 'good-extraplanar' }, 'wrong-effect'],
  ])('is not an error on a target that is %j', (fields, status) => {
    expect(getRanking({ ...unparsableStats, ...fields })).toEqual([null, null, status]);
  });

  test('is not an error on an undetected target', () => {
    const targets = [{ ...unparsableStats, detected: false }, {}];
    expect(getStatuses(getPreview({ targets }))).toEqual(['undetected', 'eligible']);
  });

  test('is unknown on an undead: its alignment, its Intelligence and its hit points', () => {
    const targets = [
      { hitDice: 3, alignment: 'Any evil', intelligence: 'Clever or better', hitPoints: 'lots' },
    ];
    const [target] = resolveWithMaximumDice({
      priest: { alignment: 'CE' },
      effect: 'dominate',
      targets,
    }).targets;
    expect([target.status, target.conditions[0].facts.saveInterval]).toEqual(['affected', null]);
  });

  test.each(['hitDice', 'level', 'class', 'turnedAs', 'resistance'])(
    'excludes %s on an eligible target',
    (key) => {
      expect(captureErrorPath(() => previewTarget({ creature: 'ghoul', [key]: unparsableStats[key] }))).toBe(
        `targets[0].${key}`,
      );
      expect(
        captureErrorPath(() =>
          turningOptions(
            createAttempt({ targets: [createSheet({ creature: 'ghoul', [key]: unparsableStats[key] })] }),
          ),
        ),
      ).toBe(`targets[0].${key}`);
    },
  );

  test("is Hit Dice beside a level, and a paladin's alignment before an evil priest", () => {
    expect(getRanking({ level: 8, hitDice: '7-9' })).toEqual([8, 8, 'eligible']);
    const targets = [{ kind: 'paladin', level: 2, alignment: 'Lawful' }];
    expect(getStatuses(resolveWithMaximumDice({ priest: { alignment: 'CE' }, targets }))).toEqual([
      'affected',
    ]);
  });

  test('is the alignment of a paladin who is undetected or dead', () => {
    const paladin = { kind: 'paladin', alignment: 'Lawful' };
    const targets = [
      { ...paladin, hitPoints: 0 },
      { ...paladin, detected: false },
    ];
    expect(getStatuses(getPreview({ effect: 'command', targets }))).toEqual([
      'already-destroyed',
      'undetected',
    ]);
  });

  test('an error lists up to ten invalid targets', () => {
    const targets = new Array(12).fill({ hitDice: '2-5' });
    expect(captureError(() => getPreview({ targets })).issues).toHaveLength(10);
  });
});

test('a blank string in an optional field counts as omitted', () => {
  const createBlankFields = (...keys) =>
    Object.fromEntries(keys.map((key, index) => [key, index % 2 ? '' : ' ']));
  const priest = createBlankFields(
    'id',
    'name',
    'power',
    'paladin',
    'levelAdjustment',
    'charisma',
    'holySymbol',
    'blessed',
    'cursed',
  );
  const target = createBlankFields(
    'name',
    'creature',
    'class',
    'level',
    'turnedAs',
    'resistance',
    'distance',
    'kind',
    'alignment',
    'corporeal',
    'intelligence',
    'detected',
    'protected',
    'currentEffect',
  );
  const rest = createBlankFields('light', 'wrenchTo', 'modifiers', 'previous', 'rules');
  expect(resolveWithMaximumDice({ ...rest, priest, targets: [{ ...target, hitDice: 2 }] })).toStrictEqual(
    resolveWithMaximumDice({ targets: [{ hitDice: 2 }] }),
  );
});

test('a paladin needs no alignment, and any other priest gets an error that lists the choices', () => {
  const resolvePriest = (priest) =>
    attemptTurning({ ...createAttempt(), priest: { level: 5, ...priest } }, maximumDice);
  for (const alignment of [undefined, '', 'Lawful'])
    expect(resolvePriest({ paladin: true, alignment }).outcome).toBe('succeeded');
  expect(captureErrorPath(() => resolvePriest({}))).toBe('priest.alignment');
  expect(captureError(() => resolvePriest({ alignment: 'Chaotic' })).message).toContain(
    '"chaotic good", "chaotic neutral" or "chaotic evil"',
  );
});

test('resistance raises a number, and leaves automatic and impossible cells as they are', () => {
  const targets = [
    { class: 1, resistance: 100 },
    { class: 3, resistance: '+3' },
    { class: 4, resistance: -2 },
  ];
  const result = resolveWithTotals({ targets }, { check: 4, pool: 28, duration: 1 });
  expect(result.targets.map(({ needs, status }) => [needs, status])).toEqual([
    ['automatic', 'affected'],
    [5, 'roll-too-low'],
    [2, 'affected'],
  ]);
  expect(
    getPreview({ priest: { level: 1 }, targets: [{ class: 9, resistance: -100 }] }).targets[0].needs,
  ).toBe('impossible');
});

test('hit points after Hit Dice, and the ratings of a 1st-edition sheet, are read', () => {
  expect(['5+20hp', '2 + 1d4 hp'].map(parseHitDice)).toEqual([5, 2]);
  expect(
    [
      'Non-intelligent/not ratable',
      'Genius-level intelligence',
      'Semi-intelligent',
      'Highly intelligent',
      'Average (human) intelligence',
      'Godlike intelligence',
    ].map(parseIntelligence),
  ).toEqual([0, 17, 3, 13, 9, 21]);
});
