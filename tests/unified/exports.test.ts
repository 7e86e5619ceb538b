import { expect, test } from 'vitest';
import * as root from '../../src/index.js';
import { editions } from '../../src/systems/classic/index.js';
import * as unified from '../../src/unified/index.js';
import { EDITIONS, EFFECTS } from '../support/arbitraries.js';
import { captureErrorPath } from '../support/helpers.js';
import { getOwnFields, RULE_SET_IDS } from '../support/rule-sets.js';

const { parseCreature, ruleSets } = unified;

test('the entry point has exactly the documented exports, and shares those that the root has', () => {
  const sharedNames = [
    ...['seededDice', 'restoreDice', 'randomDice', 'TurningError'],
    ...['parseHitDice', 'parseIntelligence', 'parseAlignment'],
    ...['emptyEncounter', 'recordEvent', 'undoEvent', 'conditionsAt', 'nextChangeAt', 'getEncounterSnapshot'],
    ...['describeTurning', 'defaultMessages', 'escapeText', 'summarizeTurning'],
  ];
  const ownNames = [
    ...['attemptTurning', 'attemptTurningAsync', 'stepTurning', 'prepareTurning', 'turningOdds'],
    ...['turningOptions', 'ruleSets', 'parseCreature'],
  ];
  expect(Object.keys(unified).sort()).toEqual([...sharedNames, ...ownNames].sort());
  const rootExports = { ...root };
  for (const [name, value] of Object.entries(unified))
    if (sharedNames.includes(name)) expect(value, name).toBe(rootExports[name]);
});

test('ruleSets lists the seven rule sets, deeply frozen', () => {
  expect(ruleSets.map(({ id }) => id).sort()).toEqual(RULE_SET_IDS.toSorted());
  expect(new Set(ruleSets.map(({ name }) => name.trim())).size).toBe(7);
  for (const ruleSet of ruleSets)
    for (const value of [ruleSets, ruleSet, ...Object.values(ruleSet)])
      expect(Object.isFrozen(value)).toBe(true);
});

test.each([
  ['four-tables', 60, ['hasSymbol'], ['destroyed']],
  ['gurps', 1, ['holySymbol'], ['currentEffect', 'protected', 'turnedAs', 'corporeal', 'creature']],
  ...EDITIONS.map((id) => [id, ['bx', 'basic-fantasy'].includes(id) ? 10 : 60, [], ['destroyed']]),
])('ruleSets describes %s', (id, secondsPerRound, mappedPriestFields, mappedTargetFields) => {
  const { priestFields, targetFields, ...description } = ruleSets.find((ruleSet) => ruleSet.id === id);
  expect(description).toStrictEqual({
    id,
    name: editions[id]?.name ?? expect.stringMatching(id === 'gurps' ? /GURPS/ : /four tables/i),
    effects: id === 'four-tables' ? EFFECTS : ['turn'],
    secondsPerRound,
  });
  // The lists may also name the fields of other rule sets that are mapped to this one's.
  const expectFields = (fields, mappedFields, ownFields) =>
    expect(fields.filter((key) => !mappedFields.includes(key)).sort()).toEqual(ownFields.toSorted());
  expectFields(priestFields, mappedPriestFields, getOwnFields(id).priestFields);
  expectFields(targetFields, mappedTargetFields, getOwnFields(id).targetFields);
});

test.each([
  ['Ghouls', undefined, 'ghoul'],
  ['Barghest', undefined, undefined],
  ['Barghest', null, undefined],
  ['Barghests', 'basic-fantasy', 'barghest'],
  ['Bear, Ghost', 'BFRPG', 'ghost bear'],
  ['Barghest', 'adnd2e', undefined],
  ['Barghest', 'four-tables', undefined],
  ['Barghest', 'gurps', undefined],
  ['Wight 2', 'gurps', 'wight'],
  ['Zombie, Juju', 'basic-fantasy', 'juju zombie'],
  ['Zombraire', 'bx', 'zombraire'],
  [7, 'bx', undefined],
])('parseCreature(%j, %j) is %j', (text, ruleSet, expected) => {
  expect(parseCreature(text, ruleSet)).toBe(expected);
});

test('parseCreature rejects an unknown ruleSet', () => {
  expect(captureErrorPath(() => parseCreature('ghoul', '5e'))).toBe('ruleSet');
});

test("the root's parseCreature can still be passed to Array.prototype.map", () => {
  expect(['Ghouls', 'Wights'].map(root.parseCreature)).toEqual(['ghoul', 'wight']);
});
