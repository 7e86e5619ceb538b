import { createDriver, PAGE_URL } from '../playground/page-driver.js';
import { findChromium, launchChromium } from '../support/browser-launch.js';
import { computeMedian, formatNumber, printTable } from './measure.js';

const RULE_SETS = ['four-tables', 'adnd2e', 'gurps'];
const CREATURE_COUNTS = [12, 1000, 10_000];
const WARMUP_ROUND_COUNT = 2;
const ROUND_COUNT = 5;

/** Runs in the page. Returns the milliseconds from each action's event to the end of its layout. */
async function measureRound(roundIndex) {
  const clickElement = (selector) => document.querySelector(selector).click();
  const findInput = () => document.querySelector('[name="priest.level"], [name="priest.will"]');
  const actions = {
    keystroke() {
      const input = findInput();
      input.value = `${11 + (roundIndex % 2)}`;
      input.dispatchEvent(new Event('input'));
    },
    'leave field': () => findInput().dispatchEvent(new Event('blur')),
    roll: () => clickElement('#roll'),
    'next round': () => clickElement('#clock-steps button'),
    select: () => clickElement('#roster .chip:last-of-type'),
    kill: () => clickElement('.selection .buttons button'),
    undo: () => clickElement('#undo'),
    'open link': () => dispatchEvent(new PopStateEvent('popstate')),
  };
  const durations = {};
  for (const [name, runAction] of Object.entries(actions)) {
    const start = performance.now();
    runAction();
    // The page renders in a microtask, and reading a position forces the layout.
    await new Promise(queueMicrotask);
    document.body.getBoundingClientRect();
    durations[name] = performance.now() - start;
    await new Promise(setTimeout);
  }
  const linkLength = location.hash.length;
  // Undoes the round and the attempt.
  for (let count = 0; count < 2; count++) clickElement('#undo');
  return { ...durations, 'link, kB': linkLength / 1000 };
}

export async function benchmarkPage() {
  if (!findChromium()) {
    console.log('\nThe page is not measured, since Chromium is not installed.');
    return;
  }
  const browser = await launchChromium();
  const rows = [];
  let columns = [];
  try {
    for (const ruleSet of RULE_SETS) {
      for (const creatureCount of CREATURE_COUNTS) {
        const page = await browser.newPage();
        await page.goto(PAGE_URL);
        const groupTexts = ['skeleton', 'wight'].map((name) => `${creatureCount / 2} ${name}`);
        await createDriver(page).startFight({ ruleSet, 'attempt.seed': 'crypt' }, ...groupTexts);
        const rounds = [];
        for (let index = 0; index < WARMUP_ROUND_COUNT + ROUND_COUNT; index++)
          rounds.push(await page.evaluate(measureRound, index));
        columns = Object.keys(rounds[0]);
        const medians = columns.map((name) =>
          computeMedian(rounds.slice(WARMUP_ROUND_COUNT).map((round) => round[name])),
        );
        rows.push([ruleSet, creatureCount, ...medians.map(formatNumber)]);
        await page.close();
      }
    }
    printTable(`The page in Chromium ${browser.version()}, ms from an event to its layout`, [
      ['rule set', 'creatures', ...columns],
      ...rows,
    ]);
  } finally {
    await browser.close();
  }
}
