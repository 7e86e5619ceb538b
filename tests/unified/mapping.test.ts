import { describe, expect, test } from 'vitest';
import {
  attemptTurning,
  emptyEncounter,
  prepareTurning,
  recordEvent,
  stepTurning,
  turningOptions,
} from '../../src/unified/index.js';
import { EDITIONS, EFFECTS } from '../support/arbitraries.js';
import { getStatuses } from '../support/helpers.js';
import {
  createUnifiedAttempt,
  favorableDice,
  getOwnFields,
  RULE_SET_IDS,
  TABLE_RULE_SET_IDS,
} from '../support/rule-sets.js';

const resolveAttempt = (ruleSet, overrides) =>
  attemptTurning(createUnifiedAttempt(ruleSet, overrides), favorableDice);
const getStatus = (ruleSet, target) => resolveAttempt(ruleSet, { targets: [target] }).targets[0].status;

test.each([
  ['four-tables', { system: 'adnd' }],
  ['Four Tables', { system: 'adnd' }],
  [' GURPS', { system: 'gurps' }],
  ...EDITIONS.map((edition) => [edition, { system: 'classic', edition }]),
  ['2e', { edition: 'adnd2e' }],
  ['1E', { edition: 'adnd1e' }],
  ['ose', { edition: 'bx' }],
  ['B/X', { edition: 'bx' }],
  ['bfrpg', { edition: 'basic-fantasy' }],
  ['Basic_Fantasy', { edition: 'basic-fantasy' }],
])('the ruleSet %j gives %j', (ruleSet, expected) => {
  expect(resolveAttempt(ruleSet)).toMatchObject({ ...expected, outcome: 'succeeded' });
});

describe('effect', () => {
  test.each([
    [{ alignment: 'LG' }, 'turn'],
    [{ alignment: 'N' }, 'turn'],
    [{ alignment: null, paladin: true }, 'turn'],
    [{ alignment: 'Chaotic Evil' }, 'neutralize'],
    [{ alignment: 'N', power: 'Control' }, 'neutralize'],
  ])('on the four tables defaults for %j to %s', (priest, expected) => {
    for (const effect of [undefined, null, ''])
      expect(resolveAttempt('four-tables', { priest, effect })).toMatchObject({
        effect: expected,
        outcome: 'succeeded',
      });
  });

  test("of turn means the rule set's one attempt elsewhere, for an evil priest too", () => {
    const result = resolveAttempt('2e', { priest: { alignment: 'CE' }, effect: ' Turn' });
    expect(result.targets[0].conditions[0].condition).toBe('commanded');
  });

  test('does not restrict turningOptions', () => {
    const options = turningOptions(createUnifiedAttempt('four-tables', { effect: 'wrench' }));
    expect(options.map(({ effect }) => effect)).toEqual(EFFECTS);
  });
});

describe.each(RULE_SET_IDS)('in %s', (ruleSet) => {
  test.each([
    { destroyed: true },
    { destroyed: 'TRUE' },
    { currentEffect: 'destroy' },
    { currentEffect: ' Destroy' },
    { destroyed: true, currentEffect: 'turn' },
    { destroyed: false, currentEffect: 'destroy' },
  ])('%j is already destroyed', (target) => {
    expect(getStatus(ruleSet, target)).toBe('already-destroyed');
  });

  test.each([
    { destroyed: false },
    { destroyed: 'false' },
    { destroyed: '' },
    { destroyed: null },
    { currentEffect: 'turn' },
  ])('%j is not', (target) => {
    expect(getStatus(ruleSet, target)).toBe('affected');
  });

  test('hitPoints of 0 or less mean destroyed, except in GURPS', () => {
    for (const hitPoints of [0, -3])
      expect(getStatus(ruleSet, { hitPoints })).toBe(ruleSet === 'gurps' ? 'affected' : 'already-destroyed');
  });

  test("modifiers are the GM's own, on the check or the faith roll", () => {
    const result = resolveAttempt(ruleSet, { modifiers: [{ label: 'relic', value: 2 }] });
    expect(result.modifiers.at(-1)).toEqual({ source: 'gm', label: 'relic', value: 2 });
    expect(result.modifier ?? result.faith - 13).toBe(2);
  });

  test('a field that only other rule sets have is ignored and not validated', () => {
    const mappedFields = {
      'four-tables': ['hasSymbol', 'destroyed'],
      gurps: ['holySymbol', 'currentEffect', 'protected', 'turnedAs', 'corporeal', 'creature'],
    }[ruleSet] ?? ['destroyed'];
    const createInvalidFields = (listName) => {
      const readFields = [...getOwnFields(ruleSet)[listName], ...mappedFields];
      const foreignFields = RULE_SET_IDS.flatMap((id) => getOwnFields(id)[listName]).filter(
        (key) => !readFields.includes(key),
      );
      return Object.fromEntries(foreignFields.map((key) => [key, [{ invalid: true }]]));
    };
    const overrides = {
      priest: createInvalidFields('priestFields'),
      targets: [createInvalidFields('targetFields')],
      ...(ruleSet !== 'four-tables' && { light: 7, wrenchTo: 7, previous: 7 }),
      ...(!EDITIONS.includes(ruleSet) && { alreadyTried: 7 }),
    };
    expect(resolveAttempt(ruleSet, overrides)).toStrictEqual(resolveAttempt(ruleSet));
  });

  test('null, and at without encounter, change nothing', () => {
    const expected = resolveAttempt(ruleSet);
    expect(
      resolveAttempt(ruleSet, { encounter: null, at: null, rules: null, modifiers: null }),
    ).toStrictEqual(expected);
    expect(resolveAttempt(ruleSet, { at: 5 })).toStrictEqual(expected);
  });

  test('the encounter is applied, and does not revive a target that the host marks destroyed', () => {
    const result = resolveAttempt(ruleSet, { priest: { id: 'bo', level: 1 }, targets: [{}, {}] });
    let encounter = recordEvent(emptyEncounter(), { id: 'e1', at: 0, type: 'attempt', result });
    encounter = recordEvent(encounter, { id: 'e2', at: 5, type: 'killed', creatureId: 't1' });
    const resolveStatuses = (at) =>
      getStatuses(resolveAttempt(ruleSet, { targets: [{ destroyed: true }, {}], encounter, at }));
    expect(resolveStatuses(4)).toEqual(['already-destroyed', 'affected']);
    expect(resolveStatuses(5)).toEqual(['already-destroyed', 'already-destroyed']);
  });

  test('a prepared attempt keeps no reference to its input', () => {
    const attempt = createUnifiedAttempt(ruleSet);
    const prepared = prepareTurning(attempt);
    attempt.targets[0].destroyed = true;
    attempt.priest.id = 'changed';
    expect(prepared.roll(favorableDice)).toStrictEqual(resolveAttempt(ruleSet));
  });

  test("a host's getters are read", () => {
    class Token {
      get destroyed() {
        return true;
      }
    }
    const attempt = createUnifiedAttempt(ruleSet);
    const targets = [Object.assign(new Token(), attempt.targets[0])];
    expect(getStatuses(attemptTurning({ ...attempt, targets }, favorableDice))).toEqual([
      'already-destroyed',
    ]);
  });
});

describe('the holy symbol', () => {
  test.each([
    { hasSymbol: false },
    { hasSymbol: 'False', holySymbol: 'exquisite' },
    { holySymbol: 'none' },
    { holySymbol: 'None', hasSymbol: true },
  ])('%j is no symbol on the four tables and in GURPS, and is ignored by the books', (priest) => {
    expect(resolveAttempt('four-tables', { priest }).modifier).toBe(-10);
    expect(resolveAttempt('gurps', { priest }).refusal).toBe('no-symbol');
    expect(resolveAttempt('2e', { priest })).toStrictEqual(resolveAttempt('2e'));
  });

  test('any other symbol is kept', () => {
    const priest = { hasSymbol: true, holySymbol: 'exquisite' };
    expect(resolveAttempt('four-tables', { priest }).modifier).toBe(1);
    expect(resolveAttempt('gurps', { priest }).outcome).toBe('succeeded');
  });
});

describe('in GURPS', () => {
  test.each([
    [{ protected: true }, 'immune'],
    [{ protected: 'true' }, 'immune'],
    [{ protected: 'false' }, 'affected'],
    [{ turnedAs: 'never' }, 'immune'],
    [{ turnedAs: 'Cannot be turned' }, 'immune'],
    [{ turnedAs: 'wight' }, 'affected'],
    [{ turnedAs: 'ghost' }, 'affected'],
    ...['paladin', 'Evil Extraplanar', 'good-extraplanar', 'other'].map((kind) => [
      { kind, will: null },
      'immune',
    ]),
    [{ kind: 'Undead' }, 'affected'],
    [{ insubstantial: true }, 'immune'],
    [{ corporeal: false }, 'immune'],
    [{ corporeal: 'false' }, 'immune'],
    [{ creature: 'Specters' }, 'immune'],
    [{ name: 'Ghost 2' }, 'immune'],
    [{ name: 'Ghost 2', creature: '' }, 'immune'],
    [{ name: 'Ghost 2', creature: 'ghoul' }, 'affected'],
    [{ name: 'Ghost 2', creature: 'bog horror' }, 'affected'],
    [{ name: 'Ghost 2', corporeal: true }, 'affected'],
    [{ creature: 'ghost', corporeal: true }, 'affected'],
    [{ creature: 'ghoul', corporeal: false }, 'immune'],
    [{ creature: 'ghost', corporeal: false, insubstantial: false }, 'affected'],
    [{ creature: 'ghoul', corporeal: true, insubstantial: true }, 'immune'],
    [{ insubstantial: false, protected: true }, 'immune'],
  ])('%j is %s', (target, status) => {
    expect(getStatus('gurps', target)).toBe(status);
  });
});

test.each(TABLE_RULE_SET_IDS)('rules are the house rules of %s', (ruleSet) => {
  const rules = { creatures: [{ name: 'Skeletons', turnedAs: 'never' }] };
  expect(getStatuses(resolveAttempt(ruleSet, { rules }))).toEqual(['immune']);
});

test.each(RULE_SET_IDS)('in %s, stepTurning without rolls requests the first roll', (ruleSet) => {
  expect(stepTurning(createUnifiedAttempt(ruleSet)).needs).toMatchObject([
    { purpose: ruleSet === 'gurps' ? 'faith' : 'check' },
  ]);
});
