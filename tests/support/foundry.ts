// Loads the built Foundry module into the mock world.
import { readFileSync } from 'node:fs';
import { DISPLAY_MODES } from './foundry-documents.js';
import { createWorldFromBuild } from './foundry-world.js';

export const readModuleFile = (path) => readFileSync(`dist/foundry/turn-undead/${path}`, 'utf8');

const manifest = JSON.parse(readModuleFile('module.json'));

export const MODULE_BUILD = {
  manifest,
  source: readModuleFile(manifest.esmodules[0]),
  translations: Object.assign(
    {},
    ...(manifest.languages ?? []).map(({ path }) => JSON.parse(readModuleFile(path))),
  ),
};

/** Token options that show its name to players. */
export const VISIBLE_NAME = { displayName: DISPLAY_MODES.HOVER };

export const createWorld = (options) => createWorldFromBuild(MODULE_BUILD, options);

/** Adds the OSE cleric of `world.player`. */
export function addCleric(world, level, sheet = {}, options = {}) {
  return world.addToken(
    options.name ?? 'Aldo',
    'character',
    { 'details.class': 'Cleric', 'details.level': level, 'details.alignment': 'Lawful', ...sheet },
    { ownerId: 'player', isToken: false, ...options },
  );
}

/** An OSE world on the four tables, and its level 7 cleric. */
export function createFourTablesWorld({ settings, ...options } = {}) {
  const world = createWorld({ settings: { rules: 'four-tables', ...settings }, ...options });
  return [world, addCleric(world, 7, { 'details.alignment': 'Lawful Good' })];
}
