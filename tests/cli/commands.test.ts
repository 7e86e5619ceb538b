import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { attemptTurning, describeTurning, seededDice, turningOptions } from '../../src/index.js';
import * as classic from '../../src/systems/classic/index.js';
import * as gurps from '../../src/systems/gurps/index.js';
import * as unified from '../../src/unified/index.js';
import { repeatTarget } from '../support/classic.js';
import { createAttempt, createGurpsAttempt, readFixture, sumValues } from '../support/helpers.js';
import { runCli } from '../support/hosts.js';
import { getErrorMessage, getJsonOutput, getOutput, PRIEST, runCommand, writeInputFile } from './support.js';

const wightAttempt = createAttempt({ targets: [{ creature: 'wight' }] });
const wightResult = attemptTurning(wightAttempt, seededDice('crypt'));

describe('attempt', () => {
  test("prints the GM's view and the seed", async () => {
    const targets = [
      ...new Array(6).fill({ creature: 'skeleton', distance: 10 }),
      { creature: 'wight', distance: 30 },
    ];
    const gmText = describeTurning(attemptTurning(createAttempt({ targets }), seededDice('crypt')), {
      audience: 'gm',
    });
    expect(await getOutput(`attempt ${PRIEST} --effect turn --seed crypt 6xskeleton@10 wight@30`)).toBe(
      `${gmText}\nSeed: crypt`,
    );
  });

  test('a random seed is printed, and reproduces the result', async () => {
    const command = `attempt ${PRIEST} --effect turn 30xghoul`;
    const first = await getOutput(command);
    expect(await getOutput(`${command} --seed ${/Seed: (\w+)/.exec(first)[1]}`)).toBe(first);
    const { stdout, stderr } = runCli(`${command} --json`);
    expect(await getJsonOutput(`${command} --seed ${/^Seed: (\w+)/.exec(stderr)[1]}`)).toEqual(
      JSON.parse(stdout),
    );
  });

  test('applies every option and each form of target', async () => {
    const options =
      '--level 9 --alignment N --power turn --name Aldo --paladin --level-adjustment -1 --charisma 4 --holy-symbol common --blessed --cursed --light sunlight --modifier relic=+3 --failed turn --wrench-to material';
    const result = await getJsonOutput(
      `attempt ${options} --effect wrench --seed 1 2x4+3@5 vii,protected Shadow@1 X,kind=other,name=Bob 1,current-effect=destroy`,
    );
    expect(result).toMatchObject({ turningLevel: 6, modifier: 2, priest: { name: 'Aldo' } });
    expect(result.targets.map(({ name, creature, level }) => [name ?? creature, level])).toEqual([
      [null, 4],
      [null, 4],
      [null, 7],
      ['shadow', 3],
      ['Bob', 10],
      [null, 1],
    ]);
    expect(result.targets.slice(2)).toMatchObject([
      { status: 'protected' },
      { conditions: [{ condition: 'materialized' }] },
      { status: 'immune' },
      { status: 'already-destroyed' },
    ]);
  });

  test('a file may have a byte-order mark, CRLF or a $schema, or come on standard input', async () => {
    const windowsText = `\ufeff${JSON.stringify({ $schema: 'schema.json', ...wightAttempt }, null, 2).replaceAll('\n', '\r\n')}`;
    expect(
      await getJsonOutput(`attempt --seed crypt --file ${writeInputFile('windows.json', windowsText)}`),
    ).toEqual(wightResult);
    expect(
      JSON.parse(runCli('attempt --seed crypt --json --file -', JSON.stringify(wightAttempt)).stdout),
    ).toEqual(wightResult);
  });

  test('options override the file', async () => {
    expect(
      await getJsonOutput(
        `attempt --seed 1 --level 9 --effect repel --file ${writeInputFile('a.json', wightAttempt)}`,
      ),
    ).toMatchObject({
      turningLevel: 9,
      effect: 'repel',
      targets: [{ creature: 'wight' }],
    });
  });

  test('prints only the card for players', async () => {
    expect(
      await getOutput(
        `attempt --seed crypt --audience player --format html --file ${writeInputFile('a.json', wightAttempt)}`,
      ),
    ).toBe(describeTurning(wightResult, { format: 'html' }));
  });
});

test('odds prints a column for each effect', async () => {
  const text = await getOutput('odds --level 3 --alignment LG 2xskeleton');
  expect(text).toMatch(
    /^ +repel +turn +wrench\nSuccess +75% ███▊· +70% ███▌· +65% ███▎·\nExpected number +1.50 +1.40 +1.30\n2 × skeleton/,
  );
  expect(text).toMatch(/neutralize: 0%.*\n.*\ndestroy: refused/);
  expect(await getJsonOutput(`odds --file ${writeInputFile('a.json', wightAttempt)}`)).toEqual(
    turningOptions(wightAttempt),
  );
});

test('table prints the published rows', async () => {
  const rows = (await getOutput('table neutralize')).split('\n').map((line) => line.split(/ +/).join(' '));
  expect([rows[0], rows[11]]).toEqual(['turn I II III IV V VI VII VIII IX X', '15-19 A A A A A A A 1 3 5']);
  expect(await getJsonOutput('table')).toEqual(readFixture('published-tables'));
});

test('attempt, odds and table all apply --rules', async () => {
  const rules = `--rules ${writeInputFile('rules.json', { rows: { turn: [{ from: 7, to: 7, cells: new Array(10).fill(11) }] } })}`;
  expect(
    (await getJsonOutput(`attempt ${PRIEST} --effect turn --seed 1 skeleton ${rules}`)).targets[0].needs,
  ).toBe(11);
  expect((await getJsonOutput(`odds ${PRIEST} skeleton ${rules}`))[1].chance).toBe(0.5);
  expect(await getOutput(`table turn ${rules}`)).toMatch(/^7( +11){10}$/m);
});

test('odds groups identical targets, and explains each chance of 0', async () => {
  const text = await getOutput(
    'odds --level 1 --alignment LG --effect repel 500xskeleton@5 500xskeleton@9 wraith lich',
  );
  // A 10 or more, 55% of the time, and then 2.5 levels on average.
  expect(text.split('\n').slice(3, 4)).toEqual([expect.stringMatching(/^1000 × skeleton +1\.4 of 1000$/)]);
  expect(text.split('\n\n')[1]).toBe(
    'repel: 0% for wraith, as the roll can beat it, but the pool can never cover it\nrepel: 0% for lich, as it is too powerful',
  );
  expect(await getOutput('odds --edition bx --level 1 --modifier gloom=-2 ghoul')).toBe(
    'turn: 0% for ghoul, as it needs 11, and the best total is 10',
  );
});

test('--succeeded and --failed may be combined', async () => {
  const refusals = (await getJsonOutput(`odds ${PRIEST} --failed repel --succeeded turn wight`)).map(
    ({ refusal }) => refusal,
  );
  expect(refusals.slice(0, 4)).toEqual([
    'already-tried',
    'already-tried',
    'already-succeeded',
    'already-succeeded',
  ]);
});

describe('physical dice', () => {
  const listTotals = (result) => result.rolls.map(({ purpose, total }) => `${purpose} ${total}`);

  test('--roll totals are used, and the other rolls come from the seed', async () => {
    const result = await getJsonOutput(
      `attempt ${PRIEST} --effect turn --seed crypt --roll Duration=3 --roll 14 wight`,
    );
    const pool = sumValues(seededDice('crypt').roll({ count: 7, sides: 4 }));
    expect(listTotals(result)).toEqual(['check 14', `pool ${pool}`, 'duration 3']);
  });

  test('will rolls are assigned to the targets in the arc, in order', async () => {
    const result = await getJsonOutput(
      'gurps --will 12 --roll 9 --roll will=12 --roll will=5 a,will=8 b@0/2,will=8 c,will=8',
    );
    expect(result.targets.map(({ status, damage }) => `${status} ${damage}`)).toEqual([
      'affected 4',
      'out-of-arc 0',
      'resisted 0',
    ]);
  });

  test('an unused --roll is reported on standard error', async () => {
    const { stderr, status } = runCli(`attempt ${PRIEST} --effect turn --roll 1 --roll pool=9 wight`);
    expect([status, stderr]).toEqual([0, '--roll pool=9 was not needed\n']);
  });

  test('--ask takes totals or faces, and prompts again after an impossible roll', () => {
    const { stdout, stderr, status } = runCli(
      'attempt --edition 1e --level 3 --ask --json --roll pool=4 zombie',
      '21\r\n\r\nnine\r\n 14 \r\n1 5 1\r\n1, 2+4',
    );
    expect([status, listTotals(JSON.parse(stdout))]).toEqual([0, ['check 14', 'pool 4', 'duration 7']]);
    expect(stderr.match(/Roll \w+/g)).toEqual([
      ...repeatTarget(4, 'Roll 1d20'),
      ...repeatTarget(2, 'Roll 3d4'),
    ]);
    expect(stderr).toContain('got 21; expected an integer total from 1 to 20');
  });

  test('--ask fails if its input ends', () => {
    const { stderr, status } = runCli('gurps --will 12 --ask ghoul,will=8', '9\n');
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/will of ghoul.*\n.*ended before the will roll/),
    ]);
  });
});

describe('an edition', () => {
  const attempt = {
    edition: 'bx',
    priest: { level: 4 },
    targets: ['skeleton', 'wight'].map((creature, index) => ({ id: `t${index + 1}`, creature })),
  };

  test('is resolved from options or from a file', async () => {
    const result = classic.attemptTurning(attempt, seededDice('crypt'));
    expect(await getJsonOutput('attempt --edition OSE --level 4 --seed crypt skeleton wight')).toEqual(
      result,
    );
    expect(await getJsonOutput(`attempt --seed crypt --file ${writeInputFile('bx.json', attempt)}`)).toEqual(
      result,
    );
    expect(await getJsonOutput('odds --edition bx --level 4 skeleton wight')).toEqual(
      classic.turningOdds(attempt),
    );
    expect(await getOutput('odds --edition bx --level 4 skeleton wight')).toMatch(
      /turn +destroyed\n.*\n.*\nskeleton +100% █████ +100% █████\nwight +\d+%.* 0%/,
    );
  });

  test('has its table printed, with any changes', async () => {
    const lines = (await getOutput('table --edition 1e'))
      .split('\n')
      .map((line) => line.split(/ {2,}/).join(' '));
    expect([lines[0], lines[1], lines.at(-1)]).toEqual([
      'AD&D 1st edition 1 2 3 4 5 6 7 8 9-13 14+',
      'skeleton 10 7 4 T T D D D* D* D*',
      'The least that 1d20 must reach, to affect 1d12 creatures. T: turned. D: destroyed. D*: destroyed, 1d6+6 creatures. -: impossible.',
    ]);
    expect((await getJsonOutput('table --edition bx')).rows).toEqual(readFixture('classic-editions').bx.rows);
    expect(
      await getOutput(`table --edition bx --rules ${writeInputFile('d20.json', { check: 'd20' })}`),
    ).toContain('that 1d20 must');
  });
});

describe('gurps', () => {
  test('prints the odds, and then the result', async () => {
    const text = await getOutput(
      'gurps --iq 11 --strong-will 1 --power-investiture 2 --seed 3 2xskeleton,iq=8 lich@0/4,will=16',
    );
    expect(text).toMatch(
      /^Odds at faith 14: 91% to succeed, 2% for a critical\.\n.*\n2 × skeleton.*\nlich +0%[\s\S]*Out of the arc: lich\.\nSeed: 3$/,
    );
    expect(
      (await getJsonOutput('gurps --will 12 --facing 0,1 --odds lich@0/2,will=8')).targets[0].chance,
    ).toBeGreaterThan(0);
  });

  test('reads a GURPS attempt from a file', async () => {
    const filePath = writeInputFile('faith.json', createGurpsAttempt());
    expect(await getJsonOutput(`gurps --seed 1 --file ${filePath}`)).toEqual(
      gurps.attemptTurning(createGurpsAttempt(), seededDice(1)),
    );
    expect(await getJsonOutput(`gurps --odds --file ${filePath}`)).toEqual(
      gurps.turningOdds(createGurpsAttempt()),
    );
  });
});

test("--version is the package's, and every example in --help runs", async () => {
  expect(runCli('--version').stdout).toBe(`${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`);
  const examples = runCli('attempt --help').stdout.split('Examples\n')[1].split('\n\n')[0].split('\n');
  expect(examples).toHaveLength(5);
  for (const example of examples) expect(await getOutput(example.replace('  turn-undead ', ''))).not.toBe('');
});

test.each(unified.ruleSets.map(({ id }) => id))('a unified file is resolved under %s', async (ruleSet) => {
  const attempt = {
    ruleSet,
    priest: { level: 7, alignment: 'LG', charisma: 15, will: 13 },
    targets: [{ id: 'a', name: 'Wight', will: 9, inArc: true }],
  };
  const filePath = writeInputFile('unified.json', attempt);
  const expected = unified.attemptTurning(attempt, seededDice('crypt'));
  expect(await getJsonOutput(`attempt --seed crypt --file ${filePath}`)).toEqual(expected);
  expect(await getOutput(`odds --file ${filePath}`)).toMatch(/^Wight +\d+%/m);
  expect(await getJsonOutput(`gurps --seed 1 --file ${filePath}`)).toMatchObject({
    system: 'gurps',
    faith: 13,
  });
  expect(await getJsonOutput(`attempt --seed 1 --edition ose --file ${filePath}`)).toMatchObject({
    edition: 'bx',
  });
});

test('--json escapes C1 and bidirectional controls', async () => {
  const name = 'é\u007f\u009b\u061c\u200f\u202e\u2066\u2028';
  const output = await getOutput(`attempt ${PRIEST} --seed 1 --json`, `wight,name=${name}.`);
  expect(output).toContain('"é\\u007f\\u009b\\u061c\\u200f\\u202e\\u2066\\u2028."');
});

describe('a mixed group', () => {
  const commandText = 'attempt --edition 1e --level 8 --json 3xskeleton 6xzombie';
  const countAffected = (output) =>
    JSON.parse(output).targets.filter(({ status }) => status === 'affected').length;

  test.each([
    [5, 5],
    [2, 3],
  ])('takes --roll pool= in order: a second pool of %i destroys %i', async (total, expected) => {
    expect(countAffected(await getOutput(`${commandText} --roll 9 --roll pool=1 --roll pool=${total}`))).toBe(
      expected,
    );
  });

  test('--ask names the constant of 1d6+6, and the target of a further pool', () => {
    const { stdout, stderr } = runCli(`${commandText} --ask`, '9\n1\n5\n');
    expect(stderr.split(': \n')).toEqual([
      'Roll 1d20 for the check',
      'Roll 1d6 for the pool (the dice alone; the rules add 6)',
      'Roll 1d12 for the pool of zombie [t4]',
      '',
    ]);
    expect(countAffected(stdout)).toBe(5);
  });
});

describe('--audience player', () => {
  const HIDDEN_LICH = 'lich,will=9,detected=false';

  test('omits WHAT, which the GM sees', async () => {
    const commandText = `attempt ${PRIEST} --roll 20 --roll pool=28 --roll duration=1 vampire 4+3 VII ghoul,name=Bob`;
    expect(await getOutput(commandText)).toMatch(/: vampire \(.*, 4\+3 HD \(.*, class VII \(.*, Bob \(/);
    expect(await getOutput(`${commandText} --audience player`)).toMatch(/\): 3 creatures, Bob\.$/);
  });

  test('has no WHAT in a stored GURPS result', async () => {
    expect(await getOutput('gurps --will 12 --seed 1 --json lich,will=9')).not.toContain('lich');
  });

  test.each(['--roll 9 --roll will=12', '--roll 17 --roll will=12'])(
    'prints the same with and without an undetected target, given %s',
    async (rolls) => {
      const commandText = `gurps --will 12 --audience player ${rolls} zombie,will=8`;
      const expected = await runCommand(commandText);
      expect(expected.stderr).toBe('');
      expect(await runCommand(commandText, HIDDEN_LICH)).toEqual(expected);
    },
  );

  test.each([['--ask'], ['wight,will=x'], ['6', 'wights'], ['--roll', 'will=9', '--roll', 'will=8']])(
    'fails without naming a target or a later roll, given %s',
    async (...args) => {
      const message = await getErrorMessage('gurps --will 12 --audience player', HIDDEN_LICH, ...args);
      expect(message).toMatch(/^--audience: /);
      expect(message).not.toMatch(/lich|wight|will/);
    },
  );

  test("still reports an error in the priest's options or the first roll", async () => {
    expect(await getErrorMessage('gurps --will x --audience player lich,will=9')).toMatch(/^--will: got "x"/);
    expect(await getErrorMessage('gurps --will 9 --roll 19 --audience player lich,will=9')).toContain(
      'got 19',
    );
  });
});
