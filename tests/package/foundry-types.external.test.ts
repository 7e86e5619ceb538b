import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempDisposableSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const TYPES_PACKAGE = 'fvtt-types@13.346.0-beta.20251209192131';

/** The declarations that those types require of a module. */
const MODULE_DECLARATIONS = `
interface AssumeHookRan { ready: never }
interface SettingConfig {
  'turn-undead.rules': string;
  'turn-undead.reviewRequests': boolean;
  'turn-undead.encounter': ObjectConstructor;
  'turn-undead.clockOffset': number;
}
interface ModuleConfig { 'turn-undead': { api?: object } }
interface RequiredModules { 'turn-undead': true }
interface FlagConfig {
  Actor: { 'turn-undead': { priest?: object; target?: object } };
  Token: { 'turn-undead': { destroyedId?: string } };
  ActiveEffect: { 'turn-undead': { tokenId?: string; condition?: string } };
}`;

test("the Foundry module compiles against the community's types for 13, without their GitHub dependencies", () => {
  using directory = mkdtempDisposableSync(join(tmpdir(), 'foundry-types-'));
  const options = { cwd: directory.path, encoding: 'utf8' };
  const getPath = (path) => join(directory.path, path);
  const tarballName = execFileSync('npm', ['pack', '--silent', TYPES_PACKAGE], options).trim();
  execFileSync('tar', ['xzf', tarballName], options);
  cpSync(getPath('package'), getPath('node_modules/fvtt-types'), { recursive: true });
  symlinkSync(resolve('node_modules/zod'), getPath('node_modules/zod'));
  cpSync('src', getPath('src'), { recursive: true });
  writeFileSync(getPath('module.d.ts'), MODULE_DECLARATIONS);
  const flags =
    '--strict --noEmit --skipLibCheck --target esnext --module esnext --moduleResolution bundler --types fvtt-types';
  const files = ['module.d.ts', 'src/hosts/foundry/main.ts', 'src/core/dice/tychei.d.ts'];
  const compilerPath = resolve('node_modules/typescript-7/bin/tsc');
  const { stdout, status } = spawnSync(
    process.execPath,
    [compilerPath, ...flags.split(' '), ...files],
    options,
  );
  expect([stdout, status]).toEqual(['', 0]);
});
