import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { expect, test } from 'vitest';
import { describeTurning } from '../../src/index.js';
import { browser } from '../support/browser.js';
import { resolveWithMaximumDice } from '../support/helpers.js';
import { EXERCISE_SCRIPT, NODE_RESULTS } from '../support/hosts.js';

const CONTENT_TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

/** Serves the checkout, and the in-memory `files`, under a strict CSP and without network access. */
async function openPage(path, { files }) {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.route('**/*', (route) => {
    const file = new URL(route.request().url()).pathname.slice(1);
    const headers = {
      'content-type': `${CONTENT_TYPES[extname(file)]}; charset=utf-8`,
      'content-security-policy': "script-src 'self'",
    };
    return route.fulfill({ headers, body: files[file] ?? readFileSync(file) });
  });
  await page.goto(`http://localhost/${path}`);
  return { page, errors };
}

test.each([
  [
    'global script',
    '<script src="dist/turn-undead.global.min.js"></script><script src="run.js"></script>',
    '',
  ],
  [
    'module',
    '<script type="module" src="run.js"></script>',
    "import * as TurnUndead from './dist/turn-undead.bundle.js';",
  ],
])("the %s matches Node under script-src 'self'", async (_, html, imports) => {
  const script = `${imports} try { new Function(''); } catch { window.output = ${EXERCISE_SCRIPT}; }`;
  const { page, errors } = await openPage('index.html', { files: { 'index.html': html, 'run.js': script } });
  expect(errors).toEqual([]);
  expect(JSON.parse(await page.evaluate(() => window.output))).toEqual(NODE_RESULTS);
});

test('markup in a name is plain text after a browser parses the card', async () => {
  const name = '<img src=x onerror=alert(1)> &#91;&#91;1d6]] [[1d6]] @UUID[x]';
  const html = describeTurning(resolveWithMaximumDice({ targets: [{ name }] }), { format: 'html' });
  const { page } = await openPage('card.html', { files: { 'card.html': html } });
  const text = await page.textContent('.turn-undead');
  expect(await page.locator('img').count()).toBe(0);
  expect(text).not.toMatch(/\[\[|@UUID\[/);
  expect(text.replaceAll('\u200b', '')).toContain(name);
});
