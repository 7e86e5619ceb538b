import { globSync, readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { createFoundryManifest } from '../../src/build/tabletops.js';
import { addCleric, MODULE_BUILD, readModuleFile } from '../support/foundry.js';
import { createWorldFromBuild } from '../support/foundry-world.js';

const { manifest } = MODULE_BUILD;

test("the manifest has the package's version, and requests a socket", () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(manifest).toMatchObject({ id: 'turn-undead', version, socket: true });
});

test('the zip has the manifest at its root, and every file that it lists', () => {
  const files = unzipSync(readFileSync('dist/foundry/turn-undead.zip'));
  const paths = [
    'module.json',
    ...manifest.esmodules,
    ...manifest.styles,
    ...manifest.languages.map(({ path }) => path),
  ];
  expect(Object.keys(files).sort()).toEqual(paths.toSorted());
  expect(globSync('**/*.*', { cwd: 'dist/foundry/turn-undead' })).toHaveLength(paths.length);
  for (const path of paths) expect(strFromU8(files[path]) === readModuleFile(path), path).toBe(true);
});

test("one URL gives both of the manifest's addresses", () => {
  for (const url of ['https://example.com/latest', 'https://example.com/latest/'])
    expect(createFoundryManifest(url)).toMatchObject({
      manifest: 'https://example.com/latest/module.json',
      download: 'https://example.com/latest/turn-undead.zip',
    });
  expect(createFoundryManifest(undefined)).not.toHaveProperty('download');
  expect(() => createFoundryManifest('example.com')).toThrow('FOUNDRY_RELEASE_URL: got "example.com"');
});

test('a translation reaches the settings, the dialog, the statuses and both cards', async () => {
  const translations = JSON.parse(JSON.stringify(MODULE_BUILD.translations), (_, value) =>
    typeof value === 'string' ? `«${value}»` : value,
  );
  const world = createWorldFromBuild({ ...MODULE_BUILD, translations });
  const wight = world.addToken('Wight', 'monster');
  await world.gm.clickTokenControl([addCleric(world, 5)], [wight]);
  const { content, buttons } = world.gm.dialogs[0].config;
  await world.gm.clickDialogButton('roll');
  const texts = [
    world.gm.game.i18n.localize(world.gm.settingConfigs.rules.name),
    content,
    buttons[0].label,
    wight.actor.effects.contents[0].name,
    ...world.gm.readChat(),
  ];
  expect(texts).toEqual(
    ['«Rules for', '«Read as»', '«Roll»', '«Fleeing»', '«Aldo calls', '«Dice: '].map((text) =>
      expect.stringContaining(text),
    ),
  );
  expect(texts.join()).not.toContain('TURN_UNDEAD');
});
