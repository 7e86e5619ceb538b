import { expect, test } from 'vitest';
import { createAttempt } from '../support/helpers.js';
import { runCli } from '../support/hosts.js';
import { getErrorMessage, PRIEST, writeInputFile } from './support.js';

test.each([
  ['attempt --levle 7', '"--levle": unknown option'],
  ['attempt --level --alignment LG', '--level: needs a value'],
  ['attempt --blessed=no', '--blessed: takes no value'],
  [`attempt ${PRIEST} --effect turn`, 'targets: got none'],
  ['odds --level seven --alignment LG wight', '--level: got "seven"'],
  [`odds ${PRIEST} ghoul 3xwigth@30`, 'target "3xwigth@30", creature: got "wigth"'],
  [`odds ${PRIEST} 5xghoul@near`, 'target "5xghoul@near", distance: got "near"'],
  [`odds ${PRIEST} 99999999999xghoul`, 'expected 1 to 10000 targets'],
  [`odds ${PRIEST} @5`, 'a form such as'],
  [`odds ${PRIEST} --modifier 2 ghoul`, '--modifier: got "2"'],
  [`attempt ${PRIEST} --effect turn --format pdf ghoul`, '--format: got "pdf"'],
  [`attempt --file ${writeInputFile('cut.json', '{"priest": \u001b[2J')}`, 'is not JSON'],
  [`attempt --file ${writeInputFile('wide.json', Buffer.from('\ufeff{}', 'utf16le'))}`, 'saved as UTF-8'],
  [`attempt --file ${writeInputFile('ansi.json', Buffer.from('{"é":1}', 'latin1'))}`, 'saved as UTF-8'],
  [`attempt --file ${writeInputFile('list.json', [])}`, 'expected a JSON object'],
  [
    `attempt --file ${writeInputFile('bad.json', createAttempt({ priest: { level: 0 } }))}`,
    'priest.level: got 0',
  ],
  ['table smite', 'table: got "smite"'],
  ['gurps --will 12 --facing 2/0 ghoul,will=8', '--facing: got 2, 0'],
  [`odds ${PRIEST} 6 skeleton`, 'write "6xskeleton" for 6 of them, or "6HD"'],
  [`odds ${PRIEST} 6 xskeleton`, 'write "6xskeleton"'],
  [`odds ${PRIEST} skeleton x 6`, 'the count first'],
  [`odds ${PRIEST} wight,protcted,hitDice=4`, 'protcted: unknown key'],
  [
    'gurps --will 12 skeleton@2',
    'target "skeleton@2": got "2"; expected a hex as Q/R, counted from the cleric',
  ],
  [`attempt ${PRIEST} --effect turn --json --audience player wight`, '--audience: --json prints'],
  [`attempt ${PRIEST} --effect turn --json --format html wight`, '--format: has no effect'],
  [`odds ${PRIEST} --audience Player wight`, '--audience: the odds reveal'],
  [`odds ${PRIEST} --audience crowd wight`, '--audience: got "crowd"'],
  ['gurps --will 12 --odds --audience player ghoul,will=8', '--audience: the odds reveal'],
  ...['--seed 1', '--roll 9', '--ask', '--format html'].map((option) => [
    `odds ${PRIEST} ${option} wight`,
    `${option.split(' ')[0]}: `,
  ]),
  ['attempt --edition 2e --level 3 --blessed wight', '--blessed: has no effect'],
  ['attempt --edition 5e --level 3 wight', '--edition: got "5e"'],
  ['table turn --edition 2e', 'only one table'],
  [`odds ${PRIEST} --succeeded smite wight`, '--succeeded: got "smite"'],
  [
    `attempt ${PRIEST} --effect turn --roll 21 wight`,
    '--roll "21": got 21; expected an integer total from 1 to 20',
  ],
  [
    `attempt ${PRIEST} --effect turn --roll 9 --roll luck=3 wight`,
    '--roll "luck=3": got "luck"; expected one of check, pool',
  ],
  [`attempt ${PRIEST} --effect turn --roll 9 --roll check=3 wight`, 'repeats the check roll'],
  ['gurps --will 12 --roll will=9 --roll will=9 ghoul,will=8', 'one more than there are targets'],
  [`attempt ${PRIEST} --effect turn --ask --seed 1 wight`, '--seed: has no effect with --ask'],
  ['attempt --ask --file -', 'standard input: can serve only one'],
  ...[
    `--rules ${writeInputFile('empty.json', {})} --rules other.json`,
    '--level 8',
    '--seed 1 --seed=2',
    '--format html --format text',
  ].map((options) => [`attempt ${PRIEST} ${options} wight`, 'expected the option once']),
  ['table --edition 1e --edition 2e', '--edition: got "1e" and "2e"'],
  ['table --edition gurps', 'expected a rule set that has a table'],
  ...[
    '--effect turn',
    '--light sunlight',
    '--failed turn',
    '--wrench-to away',
    '--charisma 9',
    '--holy-symbol none',
  ].map((option) => [
    `odds --edition bx --level 3 ${option} wight`,
    `${option.split(' ')[0]}: has no effect`,
  ]),
  ['gurps --will 12 --level 3 wight,will=9', '"--level": unknown option'],
  [`odds ${PRIEST} wight,will=9`, 'will: unknown key'],
  ['odds --edition 2e --level 3 VII', 'class: unknown key'],
  ['gurps --will 12 wight,will=9,hitDice=4', 'hitDice: unknown key'],
  [`odds ${PRIEST} wight,level=4,level=5`, 'level: got two values'],
  [`odds ${PRIEST} wight@5,distance=9`, 'distance: got two values'],
  [`odds ${PRIEST} --modifier relic=lots wight`, '--modifier: got "lots"'],
  [
    `attempt --file ${writeInputFile('light.json', { edition: 'bx', light: 'sunlight' })}`,
    'light: unknown key',
  ],
  [`attempt --file ${writeInputFile('will.json', { priest: { will: 3 } })}`, 'priest.will: unknown key'],
  [
    `attempt --file ${writeInputFile('arc.json', { targets: [{ inArc: true }] })}`,
    'targets[0].inArc: unknown key',
  ],
  [
    `gurps --file ${writeInputFile('cleric.json', { cleric: { will: 'x' }, targets: [] })}`,
    'cleric.will: got "x"',
  ],
  [
    `gurps --file ${writeInputFile('modifiers.json', { cleric: { will: 9, modifiers: [{ label: '' }] }, targets: [] })}`,
    'cleric.modifiers[0].value: got undefined',
  ],
  [`attempt --file ${writeInputFile('unknown.json', { ruleSet: '5e' })}`, 'ruleSet: got "5e"'],
  ['attempt --edition 1e --level 8 --roll 20 --roll pool=8 skeleton', '(the dice alone; the rules add 6)'],
])('%s fails with a one-line message', async (commandText, expected) => {
  const message = await getErrorMessage(commandText);
  expect(message).toMatch(/^\P{Cc}+$/u);
  expect(message).toContain(expected);
});

test.each([
  ['exorcise', /^turn-undead: command: got "exorcise".*\n$/],
  ['attempt --file missing.json', /^turn-undead: .*no such file.*\n$/],
  ['rpc missing.jsonl', /^turn-undead: .*no such file.*\n$/],
])('%s exits with status 2', (commandText, expected) => {
  expect(runCli(commandText)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(expected),
  });
});
