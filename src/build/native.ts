// Builds dist/native/ (the C source, the bindings, the two scripts and the notices) and the data for ports.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import type { Options } from 'tsup';
import { createLicenseBanner, createStandaloneOptions, WITHOUT_GURPS_PLUGIN } from './options.js';

const QUICKJS_COPYRIGHT = 'Copyright (c) 2017-2021 Fabrice Bellard\nCopyright (c) 2017-2021 Charlie Gordon';

function createScriptOptions(outputName: string, includesGurps: boolean): Options {
  return createStandaloneOptions(`native/${outputName}`, 'src/rpc/index.ts', 'iife', {
    globalName: 'TurnUndead',
    minify: true,
    banner: createLicenseBanner({ includesGurps }),
    esbuildPlugins: includesGurps ? [] : [WITHOUT_GURPS_PLUGIN],
  });
}

/** Bytecode has no comments, so a game ships the script's licence banner as a file. */
function createNotices(): string {
  const { js: banner } = createLicenseBanner({ includesGurps: false });
  const license = readFileSync('LICENSE', 'utf8');
  const quickJsNotice = `QuickJS\n\n${QUICKJS_COPYRIGHT}\n\n${license.slice(license.indexOf('Permission'))}`;
  return `${banner.slice('/*!\n'.length, -'*/'.length)}\n${quickJsNotice}`;
}

export async function createNativeBuilds(): Promise<Options[]> {
  // A dynamic import, so that the other build parts do not load the library.
  const { writePortData } = await import('./port-data.js');
  writePortData();
  cpSync('src/native', 'dist/native', { recursive: true });
  writeFileSync('dist/native/NOTICES.txt', createNotices());
  return [createScriptOptions('turn-undead', false), createScriptOptions('turn-undead-gurps', true)];
}
