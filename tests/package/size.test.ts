import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bundleImports } from '../support/bundle.js';

/** The modules that hold each rule set's tables. GURPS has none, so its engine is listed. */
const TABLE_MODULES = {
  'four-tables': /^dist\/systems\/four-tables\/rules\/tables\.js$/,
  classic: /^dist\/systems\/classic\/editions\//,
  gurps: /^dist\/systems\/gurps\/engine\.js$/,
};

test.each([
  ['*', 'turn-undead', ['four-tables']],
  ['*', 'turn-undead/classic', ['classic']],
  ['*', 'turn-undead/gurps', ['gurps']],
  ['*', 'turn-undead/unified', ['four-tables', 'classic', 'gurps']],
  ['*', 'turn-undead/rpc', ['four-tables', 'classic', 'gurps']],
  ['describeTurning, recordEvent, withEncounter', 'turn-undead', []],
])('importing %s from %s bundles the tables of %j only', async (importNames, specifier, expected) => {
  const { modulePaths } = await bundleImports(importNames, specifier);
  const bundled = Object.keys(TABLE_MODULES).filter((ruleSet) =>
    modulePaths.some((path) => TABLE_MODULES[ruleSet].test(path)),
  );
  expect(bundled).toEqual(expected);
});

test.each([
  ['turn-undead', 'four-tables'],
  ['turn-undead/classic', 'classic'],
  ['turn-undead/gurps', 'gurps'],
])('attemptTurning from %s bundles no module of a rule set other than %s', async (specifier, expected) => {
  const { modulePaths } = await bundleImports('attemptTurning, seededDice', specifier);
  const ruleSets = modulePaths.flatMap((path) => /^dist\/systems\/([^/]+)\//.exec(path)?.[1] ?? []);
  expect(new Set(ruleSets)).toEqual(new Set([expected]));
});

test('requiredRoll alone is under 3 kB gzipped', async () => {
  expect(gzipSync((await bundleImports('requiredRoll')).code).length).toBeLessThan(3000);
});

test('the global script is under 64 kB gzipped', () => {
  expect(gzipSync(readFileSync('dist/turn-undead.global.min.js')).length).toBeLessThan(64_000);
});
