// Operates the built page as a GM does, through a Playwright page.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export const PAGE_URL = pathToFileURL(resolve('dist/playground.html')).href;

export function createDriver(page) {
  const findControl = (name) => page.locator(`[name="${name}"]`);
  const findButton = (name, scope = 'body') => page.locator(scope).getByRole('button', { name, exact: true });
  const clickButton = (name, scope) => findButton(name, scope).click();

  /** Opens the section that has the controls of `owner`. */
  async function openSection(owner) {
    if (owner === 'attempt') await clickButton('Options');
    else if (owner.startsWith('priest'))
      await page.getByRole('button', { name: /^Details of (?!group)/ }).click();
    else await clickButton(/\d/.test(owner) ? 'Own stats' : `Details of group ${owner}`);
  }

  /** Sets each control by name, and then leaves it. */
  async function setFields(values) {
    for (const [name, value] of Object.entries(values)) {
      const control = findControl(name);
      const getTagName = () => page.evaluate((key) => document.getElementsByName(key)[0]?.tagName, name);
      let tagName = await getTagName();
      if (!tagName) {
        await openSection(name.split('.')[0]);
        tagName = await getTagName();
      }
      if (typeof value === 'boolean') await control.setChecked(value);
      else if (tagName === 'SELECT') await control.selectOption(value);
      else {
        await control.fill(`${value}`);
        await control.blur();
      }
    }
  }

  async function addGroup(text, stats = {}) {
    for (const [key, value] of Object.entries({ ...stats, creature: text }))
      await findControl(`add.${key}`).fill(`${value}`);
    await page.keyboard.press('Enter');
  }

  async function selectCreatures(...ids) {
    for (const id of ids) await page.locator(`[data-creature="${id}"]`).click();
  }

  return {
    page,
    findControl,
    findButton,
    clickButton,
    setFields,
    addGroup,
    selectCreatures,
    /** Empties the roster, sets `fields`, and adds a group for each text, such as `6 skeleton`. */
    async startFight(fields, ...groupTexts) {
      await clickButton('Start over');
      await setFields(fields);
      for (const text of groupTexts) await addGroup(text);
    },
    async applyAction(action, ...ids) {
      await selectCreatures(...ids);
      await clickButton(action, '.selection');
    },
    /** Makes an attempt with real dice, one text for each prompt in order. */
    async enterRolls(...texts) {
      if ((await page.locator('#real-dice').count()) === 0) await clickButton('Real dice');
      for (const [index, text] of texts.entries())
        await page.locator('#real-dice input').nth(index).fill(`${text}`);
      await page.keyboard.press('Enter');
    },
    selectEffect: (effect) => page.locator(`[name="effect"][value="${effect}"]`).check(),
    clickHex: (hex) => page.locator(`[data-hex="${hex}"]`).click(),
    getTexts: (selector) =>
      page.$$eval(selector, (elements) =>
        elements.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()),
      ),
  };
}
