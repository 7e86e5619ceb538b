import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const FRONT_END_IMPORTS = ['../systems/classic/engine.js', '../core/dice/drivers.js', '../unified/plan.js'];
const FORBIDDEN = [
  ...['cli', 'playground', 'hosts'].flatMap((directory) =>
    FRONT_END_IMPORTS.map((path) => [directory, path]),
  ),
  ['unified', '../systems/gurps/system.js'],
  ['core', '../systems/registry.js'],
];
const ALLOWED = [
  ['cli', '../unified/index.js'],
  ['unified', '../systems/registry.js'],
];

test('the linter rejects exactly the imports that cross a boundary', () => {
  using project = mkdtempDisposableSync(join(tmpdir(), 'turn-undead-lint-'));
  for (const file of ['biome.json', '.gitignore']) cpSync(file, join(project.path, file));
  const files = [...FORBIDDEN, ...ALLOWED].map(([directory, path], index) => {
    const file = `src/${directory}/case-${index}.ts`;
    mkdirSync(dirname(join(project.path, file)), { recursive: true });
    writeFileSync(join(project.path, file), `export { value } from '${path}';\n`);
    return file;
  });
  const args = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--reporter=github'];
  const { stdout } = spawnSync(process.execPath, args, { cwd: project.path, encoding: 'utf8' });
  const reports = stdout.split('\n').filter((line) => line.includes('noRestrictedImports'));
  const rejected = files.filter((file) => reports.some((line) => line.includes(file)));
  expect(rejected).toEqual(files.slice(0, FORBIDDEN.length));
});
