import { describe, expect, test } from 'vitest';
import { repeatTarget } from '../support/classic.js';
import { getErrorMessage, getJsonOutput, PRIEST, writeInputFile } from './support.js';

const FOUR_TABLES = 'attempt --level 20 --alignment LG --seed 1';
const GURPS = 'gurps --will 12 --seed 1';

test.each([
  [['2 HD', '3', '4+1'], [2, 3, 4].map((level) => [null, level])],
  [
    ['2HD', 'ghoul'],
    [
      [null, 2],
      ['ghoul', 2],
    ],
  ],
  [
    ['wight', '6'],
    [
      ['wight', 4],
      [null, 6],
    ],
  ],
  [
    ['1xwights', '6'],
    [
      ['wight', 4],
      [null, 6],
    ],
  ],
  [['Ghoul 2', 'ghoul#3', 'Ghoul (1)', '1xGhoul (4)'], repeatTarget(4, ['ghoul', 2])],
  [
    ['Sphinx 2,hitDice=3', '2*'],
    [
      [null, 3],
      [null, 2],
    ],
  ],
  [['4+3', 'x2'], repeatTarget(2, [null, 4])],
  [['ghouls', '2', 'x', 'ghoul'], repeatTarget(3, ['ghoul', 2])],
  [['2xVampires (9HD)'], repeatTarget(2, ['vampire', 9])],
  [
    ['Skeleton, Giant@10, protected', '2xZombie,Juju'],
    [['giant skeleton', 4], ...repeatTarget(2, ['juju zombie', 3])],
  ],
  [
    ['Horror, Bog,hitDice=3', 'paladin,level=5'],
    [
      [null, 3],
      [null, 5],
    ],
  ],
])('%j has the expected creatures and levels', async (args, expected) => {
  const { targets } = await getJsonOutput(FOUR_TABLES, ...args);
  expect(targets.map(({ creature, level }) => [creature, level])).toEqual(expected);
});

// biome-ignore format: a list of spellings
const COUNT_SPELLINGS = [
  '6xskeleton', '6 × skeleton', '6 skeletons', '6skeletons', '6-skeletons', '(6) skeletons', 'six skeletons', 'skeleton x6',
  'skeleton X 6', 'skeleton×6', 'skeleton (x6)', 'skeleton 6x', 'skeletons (6)', 'skeletons [6]', 'skeletons 6', 'skeletons6',
  'Skeletons, 6', 'skeletons: 6', 'skeletons (six)', 'Skeletons, Giant (6)', 'liches 6', 'mummies 6',
];
// biome-ignore format: a list of spellings
const AMBIGUOUS_SPELLINGS = [
  'Zombie (6)', '6zombie', 'zombie*6', '6*zombie', 'zombiex6', 'x6 zombie', 'orcs 6', '6orcs', '2d6 zombies',
  'zombies (6 in all)', '2x6 zombies', '2xzombies (6)', '6 zombies x2',
];

describe.each([
  [FOUR_TABLES, ''],
  ['attempt --edition 2e --level 5 --seed 1', '@10'],
  [GURPS, ',will=8'],
])('a count in %s', (commandText, suffix) => {
  test.each([
    ...COUNT_SPELLINGS.map((text) => [[text + suffix]]),
    [[`skeleton${suffix}`, 'x6']],
    [['6', 'x', `skeleton${suffix}`]],
    [['6x', `skeleton${suffix}`]],
  ])('%j is six targets', async (args) => {
    expect((await getJsonOutput(commandText, ...args)).targets).toHaveLength(6);
  });

  test.each([
    ...AMBIGUOUS_SPELLINGS.map((text) => [[text + suffix]]),
    [[`zombies${suffix}`, '6']],
    [['zombies', `6${suffix}`]],
    [['zombie', 'X', '6']],
    [['zombie', 'x', '6']],
    [['x6', 'zombie']],
    [[`zombie${suffix}`, '(6)']],
    [['2xzombie', 'x6']],
  ])('%j is rejected with the spelling to use', async (args) => {
    expect(await getErrorMessage(commandText, ...args)).toMatch(/6x(zombie|orc|skeleton)/i);
  });
});

describe.each([
  [`attempt ${PRIEST}`, '8'],
  [`attempt ${PRIEST} --effect wrench`, 'IV'],
  ['attempt --edition 2e --level 9', '3'],
  ['attempt --edition basic-fantasy --level 9', '3'],
  ['gurps --will 14', 'zombie,will=5'],
  ['gurps --will 14', 'ghost,will=5'],
])('%s %s', (commandText, target) => {
  test.each(['Revenant', 'Ghost 2', 'Vampire (12HD)', 'Skeleton'])(
    'name=%s changes only the name',
    async (name) => {
      const expected = await getJsonOutput(`${commandText} --seed 3`, target);
      expected.targets[0].name = name;
      expect(await getJsonOutput(`${commandText} --seed 3`, `${target},name=${name}`)).toEqual(expected);
    },
  );
});

test('WHAT decides whether a GURPS target is insubstantial', async () => {
  const { targets } = await getJsonOutput(
    'gurps --will 14 --roll 9 --roll will=12 ghost,will=5 zombie,will=5',
  );
  expect(targets.map(({ status }) => status)).toEqual(['immune', 'affected']);
});

test.each([
  { cleric: { will: 12, position: { q: 20, r: '-7' }, facing: { q: 0, r: -1 } } },
  { ruleSet: 'gurps', priest: { will: 12, position: { q: 20, r: -7 } } },
])('a hex is relative to the position in %j', async (attempt) => {
  const filePath = writeInputFile('position.json', attempt);
  const { targets } = await getJsonOutput(`gurps --seed 1 --file ${filePath} a@0/-1,will=8 b@20/-8,will=8`);
  expect(targets.map(({ inArc }) => inArc)).toEqual([true, false]);
});
