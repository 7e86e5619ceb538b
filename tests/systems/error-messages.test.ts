import { expect, test } from 'vitest';
import { prepareTurning } from '../../src/unified/index.js';
import { captureError } from '../support/helpers.js';
import { createUnifiedAttempt } from '../support/rule-sets.js';

const MONSTER_LEVELS = { classScale: 'monster-level' };
const MATRIX = {
  levels: [1],
  rows: [
    { name: 'lesser', hitDice: 2, cells: [9] },
    { name: 'greater', cells: [11] },
  ],
};

// biome-ignore format: a table
const TARGET_CASES = [
  ['four-tables', { name: 'Bone Golem' }, null, '.name', /^"Bone Golem" is not a listed creature; set hitDice, level, class or turnedAs$/],
  ['four-tables', { name: 'Bone Golem' }, MONSTER_LEVELS, '.name', /; set level, class or turnedAs$/],
  ['four-tables', {}, null, '', /no creature or name; set hitDice/],
  ['four-tables', { creature: 'ogre' }, null, '.creature', /^got "ogre"; expected one of skeleton, .*, \.\.\.; .*hitDice/],
  ['four-tables', { name: 'Wisp' }, { creatures: [{ name: 'wisp', monsterLevel: 2 }] }, '.name', /^"wisp" has no hitDice/],
  ['four-tables', { name: 'Revenant', hitDice: 11 }, null, '.name', /^"Revenant" with 11 Hit Dice is ambiguous/],
  ['four-tables', { level: 2, hitDice: '2 (turned as a wight)' }, null, '.hitDice', /turnedAs/],
  ['2e', { name: 'Bone Golem' }, null, '.name', /^"Bone Golem" is not a listed creature; set hitDice or turnedAs$/],
  ['2e', {}, null, '', /no creature or name; set hitDice/],
  ['2e', { creature: 'ogre' }, null, '.creature', /^got "ogre"; expected one of skeleton, .*, \.\.\.; .*hitDice/],
  ['2e', { name: 'Revenant', hitDice: 11 }, null, '.name', /^"Revenant" with 11 Hit Dice is ambiguous/],
  ['2e', { turnedAs: 'ogre' }, null, '.turnedAs', /^got "ogre"; expected a row \(skeleton, .*, lich, special\)/],
  ['2e', { hitDice: 1 }, MATRIX, '.hitDice', /^got 1, which matches no row; set turnedAs$/],
  ['2e', { creature: 'sheet ghoul' }, MATRIX, '.hitDice', /^got undefined; .*"sheet ghoul" has no row/],
  ['2e', { kind: 'paladin' }, null, '.level', /^got undefined; expected the paladin's level$/],
  ['1e', { kind: 'evil-extraplanar' }, null, '.hitDice', /^got undefined; expected hitDice, level or turnedAs/],
  ['bx', { turnedAs: 'greater' }, MATRIX, '.hitDice', /^got undefined; expected Hit Dice.*pool/],
  ['bfrpg', { name: 'Lich', hitDice: 14 }, null, '.name', /^"Lich" with 14 Hit Dice is ambiguous/],
];

const captureIssues = (ruleSet, overrides) =>
  captureError(() => prepareTurning(createUnifiedAttempt(ruleSet, overrides))).issues;

test.each(TARGET_CASES)('in %s, the error for %j names its cause', (ruleSet, target, rules, key, message) => {
  const priest = { alignment: target.kind === 'paladin' ? 'CE' : 'LG' };
  expect(captureIssues(ruleSet, { priest, rules, targets: [{ name: null, ...target }] })).toEqual([
    { path: `targets[0]${key}`, message: expect.stringMatching(message) },
  ]);
});

test.each([
  [
    '2e',
    { targets: [{ id: 'a' }, { id: 'b' }, { id: 'c' }, { id: 'b' }] },
    'targets[3].id',
    /^got "b"; .*targets\[1\]/,
  ],
  ['2e', { priest: { level: 100, paladin: true }, rules: { paladinLevelOffset: 1 } }, 'priest.level', /101/],
  [
    '2e',
    { rules: { creatures: [{ name: 'imp' }] } },
    'rules.creatures[0]',
    /^"imp" .*set hitDice or turnedAs$/,
  ],
  ['bx', { priest: { power: 'control' } }, 'priest.power', /^got "control"; expected "turn"/],
  [
    'four-tables',
    { targets: [{}, { kind: 'paladin', level: 1, alignment: 'Lawful' }] },
    'targets[1].alignment',
    /^got "Lawful"/,
  ],
  ['gurps', { priest: { will: null } }, 'priest.will', /^got undefined; expected will, or iq/],
  ['gurps', { priest: { will: null, iq: 'bright' } }, 'priest.iq', /^got "bright"/],
  ['gurps', { priest: { will: null, iq: 9, strongWill: 'iron' } }, 'priest.strongWill', /^got "iron"/],
  ['gurps', { priest: { strongWill: 'iron' } }, 'priest.strongWill', /^got "iron"; expected an integer/],
  ['gurps', { priest: { strongWill: 2 } }, 'priest.strongWill', /^got 2; .*only with iq/],
  ['gurps', { targets: [{ inArc: null }] }, 'targets[0].position', /^got undefined; .*inArc/],
  [
    'gurps',
    { targets: [{ inArc: null, position: { q: 0, r: 1 } }] },
    'priest.facing',
    /^got undefined; .*adjacent hex.*position/,
  ],
  ['gurps', { rules: { pool: 2 } }, 'rules', /^got an object; .*GURPS has none/],
])('in %s, %j is an error at %s', (ruleSet, overrides, path, message) => {
  expect(captureIssues(ruleSet, overrides)).toEqual([{ path, message: expect.stringMatching(message) }]);
});
