// Opens the built page for a test, and fails the test on any error or console message.
import { afterEach, expect } from 'vitest';
import { browser } from '../support/browser.js';
import { createDriver, PAGE_URL } from './page-driver.js';

const TIMEOUT_MS = 20_000;
const pageErrors = [];
let page = null;
let loadCount = 0;

afterEach(() => expect(pageErrors.splice(0)).toEqual([]));

async function createPage() {
  const newPage = await browser.newPage({
    permissions: ['clipboard-read', 'clipboard-write'],
    hasTouch: true,
  });
  newPage.setDefaultTimeout(TIMEOUT_MS);
  newPage.on('pageerror', (error) => pageErrors.push(error.message));
  newPage.on('console', (message) => pageErrors.push(message.text()));
  return newPage;
}

/** Loads the page anew. The tests of a file share one tab, since a new tab takes longer than most tests. */
export async function openPage({ hash = '', width = 1280, height = 900, colorScheme = 'light' } = {}) {
  page ??= await createPage();
  await page.setViewportSize({ width, height });
  await page.emulateMedia({ colorScheme });
  // A change of the fragment alone would not reload the document.
  await page.goto(`${PAGE_URL}?load=${++loadCount}${hash}`);
  const driver = createDriver(page);
  const expectValue = (getValue) => expect.poll(getValue, { timeout: TIMEOUT_MS });
  return {
    ...driver,
    expectValue,
    expectTexts: (selector) => expectValue(() => driver.getTexts(selector)),
    /** The texts of all matches of `selector`, joined. */
    expectText: (selector) => expectValue(async () => (await driver.getTexts(selector)).join('\n')),
    /** Each creature's id, and then its status if it has one. */
    expectStatuses: () =>
      expectValue(() =>
        page.$$eval('[data-creature]', (chips) =>
          chips.map(({ dataset }) => `${dataset.creature} ${dataset.status}`.trim()),
        ),
      ),
  };
}

/** Whether the focused element matches `selector`, and its top is in the window and not covered. */
export function isFocusedInView(selector) {
  return page.evaluate((expectedSelector) => {
    const element = document.activeElement;
    const { left, top, width } = element.getBoundingClientRect();
    return (
      element.matches(expectedSelector) &&
      element.contains(document.elementFromPoint(left + width / 2, top + 20))
    );
  }, selector);
}
