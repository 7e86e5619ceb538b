import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../support/browser-launch.js';
import { PAGE_URL } from './page-driver.js';

test('Firefox runs a short fight, and reopens it from its link', async () => {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox'),
    defaultViewport: { width: 1280, height: 1000 },
    timeout: 90_000,
  });
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  const pageErrors = [];
  page.on('pageerror', (error) => pageErrors.push(error.message));
  const clickButton = (label) => page.click(`::-p-xpath(//button[normalize-space()="${label}"])`);
  const expectConditions = () =>
    expect.poll(() => page.$$eval('.conditions li', (items) => items.map(({ textContent }) => textContent)), {
      timeout: 20_000,
    });

  await page.goto(PAGE_URL);
  await page.select('[name="ruleSet"]', 'adnd2e');
  await clickButton('Start over');
  await page.type('[name="add.creature"]', '6 ghouls');
  await clickButton('Add undead');
  await clickButton('Real dice');
  await page.keyboard.type('10\n4\n');
  await page.click('[data-creature="A2"]');
  await clickButton('Kill');
  const expectedConditions = ['A1, A3–A4 Fleeing from the priest for this encounter', 'A2 Killed'];
  await expectConditions().toEqual(expectedConditions);

  await clickButton('New encounter');
  await expectConditions().toEqual([]);
  await page.reload();
  await clickButton('Undo');
  await expectConditions().toEqual(expectedConditions);
  expect(pageErrors).toEqual([]);
});
