// Builds the Foundry module and the Roll20 script, each with its manifest.

import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import type { Options } from 'tsup';
import { VERSION } from '../version.js';
import {
  createLicenseBanner,
  createStandaloneOptions,
  WITHOUT_GURPS_PLUGIN,
  writeJsonFile,
} from './options.js';

const EDITIONS = 'AD&D 2e and 1e, OSRIC, B/X, Basic Fantasy';
const AUTHORS = 'The turn-undead authors';
const MODULE_DIRECTORY = 'dist/foundry/turn-undead';
const ZIP_NAME = 'turn-undead.zip';

/** `releaseUrl` is the directory that serves module.json and the zip. Without it the module installs only by hand. */
export function createFoundryManifest(releaseUrl: string | undefined): object {
  const directoryUrl = releaseUrl?.replace(/\/?$/, '/');
  if (releaseUrl && !/^https?:$/.test(URL.parse(releaseUrl)?.protocol ?? ''))
    throw new Error(`FOUNDRY_RELEASE_URL: got "${releaseUrl}"; expected an http or https URL`);
  return {
    id: 'turn-undead',
    title: 'Turn Undead',
    description: `Turning undead by the book (${EDITIONS}), on four house-rule tables, or by a GURPS house rule.`,
    version: VERSION,
    authors: [{ name: AUTHORS }],
    compatibility: { minimum: '13' },
    esmodules: ['main.js'],
    styles: ['style.css'],
    languages: [{ lang: 'en', name: 'English', path: 'lang/en.json' }],
    socket: true,
    ...(releaseUrl && { manifest: `${directoryUrl}module.json`, download: `${directoryUrl}${ZIP_NAME}` }),
  };
}

async function writeFoundryFiles(manifest: object): Promise<void> {
  // A dynamic import, so that the other build parts do not load the library.
  const { createTranslations } = await import('../hosts/foundry/translations.js');
  writeJsonFile(`${MODULE_DIRECTORY}/module.json`, manifest);
  writeJsonFile(`${MODULE_DIRECTORY}/lang/en.json`, createTranslations());
  copyFileSync('src/hosts/foundry/style.css', `${MODULE_DIRECTORY}/style.css`);
  const files = ['module.json', 'main.js', 'style.css', 'lang/en.json'].map((path) => [
    path,
    readFileSync(`${MODULE_DIRECTORY}/${path}`),
  ]);
  // A fixed time keeps the zip reproducible.
  writeFileSync(
    `dist/foundry/${ZIP_NAME}`,
    zipSync(Object.fromEntries(files), { mtime: '2000-01-01T00:00' }),
  );
}

function createRoll20Manifest(): object {
  return {
    name: 'TurnUndead',
    script: 'TurnUndead.js',
    version: VERSION,
    previousversions: [],
    description: `Turning undead by the book (${EDITIONS}) or on four house-rule tables. It reads the AD&D 2e, AD&D 1e and OSE sheets. Type \`!turn\` for a menu.`,
    authors: AUTHORS,
    roll20userid: '',
    useroptions: [],
    dependencies: [],
    modifies: {
      'state.TurnUndead': 'read,write',
      'attribute.current': 'read',
      'graphic.statusmarkers': 'read,write',
    },
    conflicts: [],
  };
}

export function createTabletopBuilds(): Options[] {
  const foundryManifest = createFoundryManifest(process.env.FOUNDRY_RELEASE_URL);
  return [
    createStandaloneOptions('foundry/turn-undead/main', 'src/hosts/foundry/main.ts', 'esm', {
      target: 'es2024',
      onSuccess: () => writeFoundryFiles(foundryManifest),
    }),
    // The GURPS rule is for not-for-profit use only, and no supported Roll20 sheet has its stats.
    createStandaloneOptions('roll20/TurnUndead', 'src/hosts/roll20/main.ts', 'iife', {
      banner: createLicenseBanner({ includesGurps: false }),
      esbuildPlugins: [WITHOUT_GURPS_PLUGIN],
      onSuccess: async () => writeJsonFile('dist/roll20/script.json', createRoll20Manifest()),
    }),
  ];
}
