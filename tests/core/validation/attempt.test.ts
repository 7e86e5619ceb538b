import { expect, test } from 'vitest';
import { attemptTurning, seededDice, turningOptions } from '../../../src/index.js';
import {
  captureError,
  captureErrorPath,
  createAttempt,
  createRange,
  forbiddenDice,
  getPreview,
} from '../../support/helpers.js';

const captureAttemptError = (attempt) => captureError(() => attemptTurning(attempt, forbiddenDice));

test('every accepted spelling gives the same result as the canonical one', () => {
  const canonical = {
    priest: {
      level: 7,
      alignment: 'lawful good',
      charisma: 15,
      holySymbol: 'exquisite',
      levelAdjustment: -1,
      blessed: true,
    },
    effect: 'wrench',
    light: 'magical-darkness',
    modifiers: [
      { label: 'a', value: 2 },
      { label: 'b', value: 0 },
    ],
    targets: [{ id: 'a', class: 7, kind: 'evil-extraplanar', distance: 2.5, corporeal: false }],
  };
  const variant = {
    priest: {
      level: ' 7 ',
      alignment: 'Lawful_Good',
      charisma: '15.0',
      holySymbol: 'EXQUISITE',
      levelAdjustment: '−1',
      blessed: 'True',
      name: '',
      id: null,
      power: undefined,
    },
    effect: ' Wrench',
    light: 'Magical  Darkness',
    modifiers: [
      { label: 'a', value: '+2' },
      { label: 'b', value: -0 },
    ],
    targets: [
      {
        id: 'a',
        class: 'vii',
        kind: 'evil_extraplanar',
        distance: '2.5',
        corporeal: 'false',
        level: null,
        name: '',
      },
    ],
    wrenchTo: null,
    previous: null,
    rules: null,
  };
  expect(attemptTurning(variant, seededDice(1))).toStrictEqual(attemptTurning(canonical, seededDice(1)));
});

test.each([
  [{ priest: { level: Number.NaN } }, 'priest.level: got NaN; expected an integer from 1 to 100'],
  [{ priest: { level: 10_000_000 } }, 'priest.level: got 10000000; expected an integer from 1 to 100'],
  ...[0, 2.5, '', '0x7', '7e0', '7th', true, [7]].map((level) => [
    { priest: { level } },
    'priest.level: got ',
  ]),
  [{ priest: { level: undefined } }, 'priest.level: got undefined'],
  [{ priest: { level: 99, levelAdjustment: 2 } }, 'priest.levelAdjustment: gives a turning level of 101'],
  [{ priest: { charsima: 15 } }, 'priest.charsima: unknown key; expected one of level, alignment,'],
  [{ priest: { charisma: 26 } }, 'priest.charisma: got 26'],
  [{ priest: { blessed: 'maybe' } }, 'priest.blessed: got "maybe"; expected true or false'],
  [{ priest: { power: 'control' } }, 'priest.power: got "control"; expected "turn" for a lawful good priest'],
  [{ priest: { alignment: 'CE', power: 'turn' } }, 'priest.power: got "turn"; expected "control"'],
  [{ effect: 'trun' }, 'effect: got "trun"; expected one of repel, turn, neutralize,'],
  [{ lihgt: null }, 'lihgt: unknown key'],
  [{ modifiers: [{ label: 'x', value: Infinity }] }, 'modifiers[0].value: got Infinity'],
  [{ modifiers: { value: 1 } }, 'modifiers: got an object; expected an array'],
  [{ targets: [{}, {}, { class: 'XI' }] }, 'targets[2].class: got "XI"; expected a class from I to X'],
  [{ targets: [{ id: 'a' }, {}, { id: 'a' }] }, 'targets[2].id: got "a"; expected a unique id'],
  [{ targets: [{ id: '' }] }, 'targets[0].id: got ""'],
  [{ targets: [{ id: 7 }] }, 'targets[0].id: got 7; expected a string'],
  [{ targets: [{ name: 'x'.repeat(201) }] }, '(201 characters); expected a string of 0 to 200 characters'],
  [{ targets: [{ distance: -1 }] }, 'targets[0].distance: got -1'],
  [{ targets: [{ creature: 'vampire bat' }] }, '"vampire bat"'],
  [{ targets: [{ creature: 'constructor' }] }, '"constructor"'],
  [{ targets: [{ class: null }] }, 'hitDice'],
  [{ targets: createRange(0, 10_000).map(() => ({})) }, 'targets: got an array of length 10001; expected'],
])('invalid input %# is rejected before any die is rolled', (overrides, message) => {
  const error = captureAttemptError(createAttempt(overrides));
  expect(error.message).toContain(message);
  expect(error.message.length).toBeLessThan(300);
  expect(error).toMatchObject({ name: 'TurningError', code: 'invalid-input' });
  expect(error.message).toBe(`${error.issues[0].path}: ${error.issues[0].message}`);
});

test.each([null, undefined, 'turn', [1]])('%j is not an attempt', (attempt) => {
  expect(captureAttemptError(attempt).message).toMatch(/^attempt: got .*; expected an object$/);
});

test('a misspelt key is named before the field that it leaves missing', () => {
  const { issues } = captureAttemptError({ ...createAttempt(), priest: { levle: 7, alignment: 'LG' } });
  expect(issues.map(({ path }) => path)).toEqual(['priest.levle', 'priest.level']);
});

test('malformed fields are all named, and before an error that spans fields', () => {
  const targets = [{ creature: 'imp' }, { distance: -1 }, {}, { hitdice: 2 }];
  const { issues } = captureAttemptError(createAttempt({ priest: { power: 'control' }, targets }));
  expect(issues.map(({ path }) => path)).toEqual(['targets[3].hitdice', 'targets[1].distance']);
});

test('10,000 invalid targets give a short error', () => {
  const invalidTarget = Object.fromEntries(
    'id name class level hitDice creature distance kind alignment corporeal intelligence detected protected currentEffect x'
      .split(' ')
      .map((key) => [key, []]),
  );
  const error = captureAttemptError({
    ...createAttempt(),
    targets: createRange(1, 10_000).map(() => invalidTarget),
  });
  expect([error.issues.length, error.message.split('\n').length]).toEqual([10, 4]);
});

test('an error message contains no control characters', () => {
  const { message } = captureAttemptError(
    createAttempt({ effect: '\u001b[2J\u009b\u202e', '\u001b]0;x\u0007': 1 }),
  );
  expect(message.replace('\n', '')).not.toMatch(/\p{Cc}|\u202e/u);
});

test('a duplicate id is found in an array of any length, however similar the ids are', () => {
  for (const targetCount of [2, 40, 256, 257, 2000]) {
    for (const createId of [(n) => `${n}`, (n) => `${n}.same-ending`]) {
      const targets = createRange(1, targetCount).map((n) => ({ id: createId(n) }));
      expect(getPreview({ targets }).targets).toHaveLength(targetCount);
      targets[targetCount - 1] = targets[0];
      for (const call of [
        () => attemptTurning(createAttempt({ targets }), forbiddenDice),
        () => turningOptions(createAttempt({ targets })),
      ])
        expect(captureErrorPath(call)).toBe(`targets[${targetCount - 1}].id`);
    }
  }
});
