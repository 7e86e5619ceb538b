// Runs the module's dialogs in Chromium. Foundry's own stylesheet is not public, so HOST_STYLE approximates it.
import axe from 'axe-core';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { browser } from '../support/browser.js';
import { MODULE_BUILD, readModuleFile } from '../support/foundry.js';

const MOCK_SOURCE = buildSync({
  entryPoints: ['tests/support/foundry-world.ts'],
  bundle: true,
  globalName: 'mock',
  write: false,
}).outputFiles[0].text;

const HOST_STYLE = `
  :root { color-scheme: dark; font: 14px sans-serif; background: #333 }
  .application { top: 1rem; padding: 0; border: 1px solid #555; background: #0b0a13; color: #efe6d8 }
  .window-header { padding: 0.5rem 1rem; background: #000 }
  .dialog-form { padding: 1rem }
  .standard-form, fieldset { display: flex; flex-direction: column; gap: 1rem }
  .form-footer { display: flex; gap: 1rem } .form-footer button { flex: 1 }
  button, select, input:not([type=checkbox], [type=radio]) { box-sizing: border-box; height: 2rem; font: inherit }
  select, input[type=text] { width: 100% }
  tbody tr:nth-child(even) { background: #ffffff10 }`;

/** A level 7 cleric in a crypt, on the four tables unless `rules` says otherwise. */
async function openCrypt(rules = 'four-tables') {
  const page = await browser.newPage({ viewport: { width: 1100, height: 760 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.setContent(`<!doctype html><style>${HOST_STYLE}${readModuleFile('style.css')}</style>`);
  await page.addScriptTag({ content: MOCK_SOURCE });
  await page.evaluate(
    ([build, settings]) => {
      const world = mock.createWorldFromBuild(build, { settings });
      const sheet = { 'details.class': 'Cleric', 'details.level': 7, 'details.alignment': 'Lawful Good' };
      world.addToken('Aldo', 'character', sheet, { ownerId: 'player' });
      for (const name of ['Skeleton', 'Wight', 'Bog horror', 'Vampire', '<img src=x> Farmer'])
        world.addToken(name, 'monster', name === 'Bog horror' ? { 'hp.hd': '' } : {});
      world.addToken('Ghoul', 'monster', {}, { hidden: true });
      world.addToken(
        'Bran',
        'character',
        { ...sheet, 'details.class': 'Fighter' },
        { ownerId: 'other-player' },
      );
      const findToken = (name) => world.scene.tokens.contents.find((token) => token.name === name);
      Object.assign(globalThis, { world, findToken });
    },
    [MODULE_BUILD, { rules }],
  );
  return page;
}

const openDialog = (page, name = 'Aldo') =>
  page.evaluate((name) => world.gm.clickTokenControl([findToken(name)]), name);
const getRow = (page, name) => page.getByRole('row', { name });
const readRow = (page, name) => () => getRow(page, name).innerText();
const readIcons = (page, name) => () => page.evaluate((name) => findToken(name).listIcons(), name);
const clickButton = (scope, name) => scope.getByRole('button', { name, exact: true }).last().click();

/** Saves a screenshot in $SCREENSHOT_DIRECTORY if that is set, and checks accessibility and overflow. */
async function inspectDialog(page, name) {
  const directory = process.env.SCREENSHOT_DIRECTORY;
  if (directory) await page.screenshot({ path: `${directory}/foundry-${name}.png` });
  await page.addScriptTag({ content: axe.source });
  const { violations } = await page.evaluate(() =>
    window.axe.run('dialog', { runOnly: ['wcag2a', 'wcag2aa'] }),
  );
  expect(violations.map(({ id }) => id)).toEqual([]);
  const overflows = await page
    .locator('dialog, .turn-undead-table')
    .evaluateAll((elements) =>
      elements
        .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
        .map(({ className }) => className),
    );
  expect(overflows).toEqual([]);
}

test('the GM corrects a reading, adds a modifier, rolls, frees a creature and starts a new encounter', async () => {
  const page = await openCrypt('adnd2e');
  await openDialog(page);
  const checkedNames = await page
    .locator('tr:has([name=include]:checked) th')
    .evaluateAll((cells) => cells.map((cell) => cell.firstChild.data));
  expect(checkedNames).toEqual(['Skeleton', 'Wight', 'Bog horror', 'Vampire', '<img src=x> Farmer']);

  await page.getByLabel('Kind of Bog horror').selectOption('undead');
  await expect.poll(readRow(page, 'Bog horror')).toContain('hitDice');
  expect(await page.getByRole('button', { name: 'Roll' }).isDisabled()).toBe(true);
  await clickButton(getRow(page, 'Bog horror'), 'Edit');
  await page.getByLabel('Turned as').fill('spektre');
  expect(await page.getByRole('button', { name: 'Save' }).isDisabled()).toBe(true);
  await inspectDialog(page, 'mark');
  await page.getByLabel('Turned as').fill('spectre');
  await clickButton(page, 'Save');
  // At level 7 a spectre needs 16 on a d20. As the third target it also needs 3 on 2d6: 25% of 35/36.
  await expect.poll(readRow(page, 'Bog horror')).toMatch(/spectre row.*24%/s);
  await page.getByLabel("GM's modifier").fill('2');
  await page.getByLabel('Reason').fill('Hallowed ground');
  await expect.poll(readRow(page, 'Bog horror')).toContain('34%');
  await page.getByLabel('Include Wight').uncheck();
  await inspectDialog(page, 'classic');
  await clickButton(page, 'Roll');
  await expect.poll(() => page.evaluate(() => world.gm.readLastMessage())).toContain('Hallowed ground +2');
  expect([await readIcons(page, 'Bog horror')(), await readIcons(page, 'Wight')()]).toEqual([['fear'], []]);

  await openDialog(page);
  expect(await page.getByRole('alert').innerText()).toContain('tried already');
  await inspectDialog(page, 'refused');
  await clickButton(getRow(page, 'Bog horror'), 'Free');
  await expect.poll(readIcons(page, 'Bog horror')).toEqual([]);
  await clickButton(page, 'New encounter');
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
});

test('the four tables show the odds of each effect, and roll the chosen one', async () => {
  const page = await openCrypt();
  await openDialog(page);
  expect(await page.getByRole('radio').count()).toBe(7);
  expect(await page.getByLabel('Turn', { exact: true }).isChecked()).toBe(true);
  await page.getByLabel('Repel').check();
  await inspectDialog(page, 'four-tables');
  await clickButton(page, 'Roll');
  await expect.poll(readIcons(page, 'Skeleton')).toEqual(['restrain']);

  await openDialog(page);
  await clickButton(page, 'End concentration');
  await page.evaluate(() => world.waitUntilIdle().then(world.advanceRound));
  expect(await readIcons(page, 'Skeleton')()).toEqual([]);
});

test("the token HUD marks and unmarks a priest, and has no button on a player's client", async () => {
  const page = await openCrypt('bx');
  await page.evaluate(() => {
    for (const client of [world.gm, world.player]) {
      const hud = Object.assign(document.createElement('div'), { innerHTML: '<div class="col left"></div>' });
      document.body.append(hud);
      client.callHooks('renderTokenHUD', { object: findToken('Bran').object }, hud);
    }
  });
  const readMark = () => page.evaluate(() => findToken('Bran').actor.getFlag('turn-undead', 'priest'));
  await page.getByRole('button', { name: 'Turn Undead' }).click();
  await page.getByLabel('Level').fill('3');
  await clickButton(page, 'Save');
  await expect.poll(readMark).toEqual({ level: '3' });
  await openDialog(page, 'Bran');
  expect(await page.locator('dialog').innerText()).toContain('Level 3');

  await page.getByRole('button', { name: 'Edit' }).first().click();
  await page.getByLabel('Marked as a priest').uncheck();
  await clickButton(page, 'Save');
  await expect.poll(readMark).toBeUndefined();
  await expect.poll(() => page.getByRole('alert').innerText()).toContain('Bran is not a cleric');
});
