import { execFileSync } from 'node:child_process';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ruleSets } from '../../src/unified/index.js';
import { readFixture } from '../support/helpers.js';
import { runCli } from '../support/hosts.js';

const PAGES = ['README.md', 'CHANGELOG.md', ...globSync('docs/*.md')];
const SAMPLE_PATTERN = /^```(\w*)\n([\s\S]*?)^```\n(?:\n```text\n([\s\S]*?)^```\n)?/gm;
/** tests/native runs these in their own runtimes. */
const NATIVE_LANGUAGES = ['c', 'csharp', 'gdscript', 'lua', 'python'];
const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

function listSamples(page) {
  const matches = readFileSync(page, 'utf8').matchAll(SAMPLE_PATTERN);
  return [...matches].map(([, language, code, output], index) => ({ index, language, code, output }));
}

function listAnchors(page) {
  const headings = readFileSync(page, 'utf8').matchAll(/^#+ (.*)$/gm);
  return [...headings].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function runScript(code) {
  const env = { ...process.env, FORCE_COLOR: undefined };
  return execFileSync(process.execPath, ['--input-type=module', '-e', code], { encoding: 'utf8', env });
}

function expectSampleOutput({ language, code, output }) {
  if (language === 'js') return expect(runScript(code)).toBe(output);
  expect(language).toBe('console');
  const [, args, expectedOutput] = /^\$ turn-undead (.*)\n([\s\S]*)$/.exec(code);
  expect(runCli(args).stdout).toBe(expectedOutput);
}

describe.each(PAGES)('%s', (page) => {
  const text = readFileSync(page, 'utf8');
  const samples = listSamples(page).filter(({ language }) => ![...NATIVE_LANGUAGES, 'sh'].includes(language));

  for (const sample of samples)
    test(`${sample.language} sample ${sample.index} prints the output shown`, () =>
      expectSampleOutput(sample));

  test('every link and npm script that it names exists', () => {
    const brokenLinks = [...text.matchAll(/\]\((?!https:)([^)#]*)(?:#([\w-]+))?\)/g)].filter(
      ([, file, anchor]) => {
        const path = file ? join(dirname(page), file) : page;
        if (!existsSync(path)) return true;
        return anchor && !listAnchors(path).includes(anchor);
      },
    );
    const unknownScripts = [...text.matchAll(/npm run ([\w:]+)/g)].filter(([, name]) => !(name in scripts));
    expect([...brokenLinks, ...unknownScripts].map(([match]) => match)).toEqual([]);
  });
});

test('the command in `npm start` resolves an attempt', () => {
  expect(runCli(scripts.start.split('dist/cli.js ')[1]).stdout).toContain('Fleeing');
});

describe("the guide's fight", () => {
  const [{ code }] = listSamples('docs/guide.md');

  test('has one import, and names a rule set once', () => {
    expect(code.match(/^import /gm)).toHaveLength(1);
    expect(ruleSets.flatMap(({ id }) => code.match(new RegExp(`'${id}'`, 'g')) ?? [])).toEqual(["'adnd2e'"]);
  });

  test.each(ruleSets)(
    'plays both rounds under $id, with the mummy dead and the ghoul in the second',
    ({ id }) => {
      const output = runScript(code.replace("'adnd2e'", `'${id}'`));
      expect(output).toMatch(/^Aldo .*^> [^\n]*Mummy is gone\nBrin .*^> [^\n]*Mummy is gone, Ghoul /ms);
      expect(output).not.toContain('cannot try');
    },
  );
});

test.each(readFixture('0.2.0/doc-samples'))(
  'sample %# of 0.2.0, from $page, prints the same output',
  expectSampleOutput,
);
