import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { compileFiles, ENTRY_POINTS } from '../support/compiler.js';

/** Installing from a git URL installs the dev dependencies and runs the whole build. */
const INSTALL_TIMEOUT_MS = 600_000;

const tempDirectory = mkdtempSync(join(tmpdir(), 'package-'));
const tarball = join(tempDirectory, 'turn-undead.tgz');
const repository = join(tempDirectory, 'repository');
afterAll(() => rmSync(tempDirectory, { recursive: true }));

const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(registry|cache))|GIT_)/.test(name)),
);
const runCommand = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const getBinaryPath = (name) => resolve('node_modules/.bin', name);

function copyFiles(names, directory) {
  for (const name of names) cpSync(name, join(directory, name), { recursive: true });
  return directory;
}

beforeAll(() => {
  // Packed from a copy, so that `prepare` cannot rebuild dist/ while other tests read it.
  const packageDirectory = copyFiles(
    ['package.json', 'dist', 'docs', 'README.md', 'LICENSE'],
    join(tempDirectory, 'package'),
  );
  runCommand(packageDirectory, 'npm', 'pkg', 'delete', 'scripts.prepare');
  cpSync(join(packageDirectory, runCommand(packageDirectory, 'npm', 'pack', '--silent').trim()), tarball);
});

function createGitRepository() {
  copyFiles(
    [
      'package.json',
      'package-lock.json',
      'tsconfig.json',
      'tsup.config.ts',
      'LICENSE',
      '.gitignore',
      'src',
      'docs',
    ],
    repository,
  );
  runCommand(repository, 'git', 'init');
  runCommand(repository, 'git', 'add', '.');
  runCommand(
    repository,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--no-gpg-sign',
    '-m',
    'test',
  );
  return `git+${pathToFileURL(repository)}`;
}

const CONSUMER_BODY = `
  const errors = [classic, gurps, unified].map((rules) => { try { rules.attemptTurning({}); } catch (error) { return error; } });
  const attempt = { priest: { level: 7, alignment: 'LG' }, effect: 'turn', targets: [{ id: 'a', class: 1 }] };
  console.log(root.attemptTurning(attempt, root.seededDice('crypt')).check.roll, errors.every((error) => error instanceof root.TurningError), typeof rpc.handleRpc);`;
const IMPORTS = ENTRY_POINTS.map(({ specifier }) => ({
  specifier,
  binding: specifier.split('/')[1] ?? 'root',
}));

describe.each([
  ['the packed tarball', () => tarball],
  ['a git URL', createGitRepository],
])('installed from %s', (name, getSpecifier) => {
  const appDirectory = join(tempDirectory, name.replaceAll(' ', '-'));

  beforeAll(() => {
    mkdirSync(appDirectory);
    writeFileSync(join(appDirectory, 'package.json'), '{ "private": true }');
    runCommand(appDirectory, 'npm', 'install', '--prefer-offline', '--no-audit', getSpecifier());
  }, INSTALL_TIMEOUT_MS);

  test('it runs by import and by require, with one error class', () => {
    writeFileSync(
      join(appDirectory, 'use.mjs'),
      IMPORTS.map(({ binding, specifier }) => `import * as ${binding} from '${specifier}';`).join('') +
        CONSUMER_BODY,
    );
    writeFileSync(
      join(appDirectory, 'use.cjs'),
      IMPORTS.map(({ binding, specifier }) => `const ${binding} = require('${specifier}');`).join('') +
        CONSUMER_BODY,
    );
    for (const script of ['use.mjs', 'use.cjs'])
      expect(runCommand(appDirectory, process.execPath, script)).toBe('11 true function\n');
  });

  test('import and require return the same error class', () => {
    const source = `import('turn-undead').then(({ TurningError }) => console.log(TurningError === require('turn-undead/classic').TurningError))`;
    expect(runCommand(appDirectory, process.execPath, '-e', source)).toBe('true\n');
  });

  test('it runs as npx turn-undead, and its JSON files and bundles resolve', () => {
    expect(runCommand(appDirectory, 'npx', '--no', 'turn-undead', 'table', 'turn')).toContain('15-19');
    for (const file of [
      'schema.json',
      'tables.json',
      'test-vectors.json',
      'dist/turn-undead.global.min.js',
      'dist/turn-undead.bundle.js',
    ]) {
      expect(
        existsSync(
          runCommand(appDirectory, process.execPath, '-p', `require.resolve('turn-undead/${file}')`).trim(),
        ),
      ).toBe(true);
    }
  });

  test('it includes the page, both tabletops and the native source', () => {
    const expectedFiles = [
      'playground.html',
      'foundry/turn-undead/module.json',
      'foundry/turn-undead/main.js',
      'roll20/TurnUndead.js',
      'roll20/script.json',
      'native/Makefile',
      'native/turn_undead.h',
      'native/turn-undead.js',
    ];
    expect(
      expectedFiles.filter((file) => !existsSync(join(appDirectory, 'node_modules/turn-undead/dist', file))),
    ).toEqual([]);
    expect(existsSync(join(appDirectory, 'node_modules/turn-undead/docs/api.md'))).toBe(true);
  });

  test('its types accept a valid attempt and reject a misspelling, by import and by require', () => {
    const code = `import { attemptTurning, describeTurning, publishedRules, seededDice, type Attempt } from 'turn-undead';
      import * as gurps from 'turn-undead/gurps';
      const attempt: Attempt = { priest: { level: '7', alignment: 'LG' }, effect: 'turn', rules: publishedRules, targets: [{ id: 'a', class: 'VII', name: null }] };
      const seconds: number | undefined = attemptTurning(attempt, seededDice(1)).targets[0]?.conditions[0]?.duration?.seconds;
      describeTurning(gurps.attemptTurning({ cleric: { will: 12 }, targets: [] }, seededDice(1)), { format: 'html' });
      // @ts-expect-error
      attemptTurning({ ...attempt, effect: 'trun' }, seededDice(1));
      // @ts-expect-error
      attemptTurning({ ...attempt, priest: { level: 7, alignment: 'LG', charsima: 9 } }, seededDice(1));`;
    for (const script of ['types.mts', 'types.cts']) writeFileSync(join(appDirectory, script), code);
    expect(compileFiles(appDirectory, ['types.mts', 'types.cts'])).toEqual([]);
  });
});

test('publint reports no problems', () => {
  expect(runCommand(tempDirectory, getBinaryPath('publint'), '--strict', tarball)).not.toMatch(
    /Errors|Warnings/,
  );
});

test('are-the-types-wrong resolves each entry point for Node and for bundlers', () => {
  const specifiers = IMPORTS.map(({ specifier }) => specifier);
  const options = [
    '--profile',
    'esm-only',
    '--format',
    'ascii',
    '--no-color',
    '--entrypoints',
    ...specifiers,
  ];
  const report = runCommand(tempDirectory, getBinaryPath('attw'), tarball, ...options);
  expect(report.match(/(node16 \(from ESM\)|bundler): 🟢/g)).toHaveLength(2 * specifiers.length);
});
