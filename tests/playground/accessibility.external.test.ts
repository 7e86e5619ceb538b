import axe from 'axe-core';
import { expect, test } from 'vitest';
import { isFocusedInView, openPage } from './setup.js';

const PHONE = { width: 390, height: 750 };

/** Runs in the page. Lists what is clipped or wider than the window, and the targets below 44 px. */
function listLayoutFaults() {
  const describeElement = (element) => element.outerHTML.slice(0, 100);
  const clipped = [...document.querySelectorAll('.panel, th, td, button, #effects label')].filter(
    (element) =>
      element.scrollWidth > element.clientWidth + 1 || element.getBoundingClientRect().right > innerWidth,
  );
  const small = [...document.querySelectorAll('button, select, input, .hex')].filter((element) => {
    const { width, height } = (element.closest('.checkbox') ?? element).getBoundingClientRect();
    return Math.round(Math.min(width, height)) < 44;
  });
  return [...clipped, ...small].map(describeElement);
}

test('at 390 px the result comes into view, and no table is clipped', async () => {
  const gm = await openPage(PHONE);
  for (const [ruleSet, columnCount] of [
    ['four-tables', 10],
    ['basic-fantasy', 20],
    ['adnd2e', 12],
  ]) {
    await gm.setFields({ ruleSet });
    await gm.expectTexts('th[scope="col"]').toHaveLength(columnCount);
    expect(await gm.page.evaluate(listLayoutFaults)).toEqual([]);
  }
  await gm.findButton('Roll').dblclick();
  expect(await isFocusedInView('#result')).toBe(true);
  const result = await gm.page.locator('#result').boundingBox();
  expect(result.y + result.height).toBeLessThan((await gm.page.locator('#roll-bar').boundingBox()).y);
});

test('at 390 px the map does not move under a tap', async () => {
  const gm = await openPage(PHONE);
  await gm.setFields({ ruleSet: 'gurps' });
  await gm.clickButton('Roll');
  await gm.page.locator('#map').evaluate((map) => map.scrollIntoView());
  const getMapBounds = () => gm.page.locator('#map svg').boundingBox();
  const expectedBounds = await getMapBounds();
  for (const hex of ['0/-2', '0/3', '0/0', '1/1', '0/3']) {
    await gm.page.locator(`[data-hex="${hex}"]`).tap();
    expect(await getMapBounds()).toEqual(expectedBounds);
  }
  await gm.expectText('[data-hex="0/3"] text').toBe('A1');
  expect(await gm.page.evaluate(listLayoutFaults)).toEqual([]);
});

test('by keyboard, the focus moves to the result or a neighbour, in view', async () => {
  const gm = await openPage(PHONE);
  const { page } = gm;
  const pressButton = (name) => gm.findButton(name).press('Enter');
  const expectFocus = (selector) => gm.expectValue(() => isFocusedInView(selector)).toBe(true);
  await gm.selectEffect('repel');
  await pressButton('Real dice');
  await page.keyboard.type('15\n');
  await expectFocus('[name="pool 7d4"]');
  await page.keyboard.type('20\n');
  await expectFocus('#result');

  await page.locator('[data-creature="A1"]').press('Space');
  await pressButton('Free');
  await expectFocus('[data-creature="A1"]');
  await pressButton('Stop concentrating');
  await expectFocus('#priests');
  await gm.findControl('add.creature').fill('20 zombies');
  await pressButton('Add undead');
  await expectFocus('#add-group button');
  await page.locator('[data-creature="D1"]').press('Space');
  await pressButton('Remove');
  await expectFocus('[data-group="D"]');
  await pressButton('Remove group D');
  await expectFocus('#add-group');

  await gm.setFields({ ruleSet: 'gurps' });
  await page.locator('[data-hex="0/0"]').focus();
  for (const key of ['Space', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await gm.expectText('[data-hex="0/1"] title').toContain('The priest');
});

test.each([
  ['four-tables', 'light', 1280],
  ['adnd2e', 'dark', 390],
  ['gurps', 'light', 390],
  ['gurps', 'dark', 1280],
])('axe finds no violation in mid-fight: %s, %s, %i px', async (ruleSet, colorScheme, width) => {
  const gm = await openPage({ width, colorScheme });
  await gm.setFields({ ruleSet, 'attempt.seed': 'crypt' });
  await gm.addGroup('100 zombies');
  await gm.clickButton('Roll');
  await gm.clickButton('Add priest');
  await gm.applyAction('Kill', 'B1');
  await gm.enterRolls(99);
  await gm.selectCreatures('C1');
  await gm.clickButton('Own stats');
  await gm.page.evaluate(axe.source);
  const listViolations = async () => {
    const { violations } = await globalThis.axe.run({ resultTypes: ['violations'], preload: false });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => [id, html, failureSummary]),
    );
  };
  expect(await gm.page.evaluate(listViolations)).toEqual([]);
  expect(await gm.page.evaluate(listLayoutFaults)).toEqual([]);
});

test.runIf(process.env.SCREENSHOT)("takes the README's picture", async () => {
  const gm = await openPage({ height: 900 });
  await gm.setFields({ 'priest.name': 'Aldo', 'attempt.seed': 'crypt' });
  await gm.clickButton('Options');
  await gm.clickButton('Roll');
  await gm.clickButton('+1 round');
  await gm.applyAction('Kill', 'A2');
  await gm.applyAction('Cornered', 'A3');
  await gm.clickButton('Add priest');
  await gm.setFields({ 'priest-2.name': 'Mirel', 'priest-2.level': 5 });
  await gm.page.mouse.move(0, 0);
  await gm.page.evaluate(() => scrollTo(0, 0));
  const picture = await gm.page.screenshot({ path: process.env.SCREENSHOT });
  expect(picture.length).toBeLessThan(250_000);
});
