import { expect, test } from 'vitest';
import {
  attemptTurning,
  describeTurning,
  prepareTurning,
  ruleSets,
  seededDice,
} from '../../src/unified/index.js';
import { openPage } from './setup.js';

const getOptionValues = (gm, name) =>
  gm
    .findControl(name)
    .locator('option')
    .evaluateAll((options) => options.map(({ value }) => value));

const parseCell = (text) => (text === '-' ? 'impossible' : Number(text) || 'automatic');

/** Runs in the page. Selects each available effect, and lists the group key and the text of each lit cell. */
async function listLitCellsByEffect() {
  const radios = [...document.querySelectorAll('[name="effect"]:enabled')];
  const entries = [];
  for (const radio of radios.length > 0 ? radios : [undefined]) {
    radio?.click();
    await new Promise(setTimeout);
    const cells = [...document.querySelectorAll('[data-groups]')].flatMap(({ dataset, textContent }) =>
      dataset.groups.split(' ').map((key) => [key, textContent]),
    );
    entries.push({ effect: radio?.value, cells });
  }
  return entries;
}

test("a double click on Roll makes one attempt, and the log's seeds reproduce each", async () => {
  const gm = await openPage();
  // In OSRIC a success allows another attempt at once.
  await gm.startFight({ ruleSet: 'osric' }, '24 skeleton');
  await gm.findButton('Roll').dblclick();
  await gm.expectTexts('#log li').toHaveLength(1);
  const firstLines = await gm.getTexts('#result .gm-text p');
  await gm.clickButton('+1 round');
  await gm.clickButton('Roll');
  const seeds = (await gm.getTexts('#log .note')).map((text) => text.replace('Seed: ', ''));
  expect(new Set(seeds).size).toBe(2);

  const targets = Array.from({ length: 24 }, (_, index) => ({ id: `A${index + 1}`, name: 'skeleton' }));
  const result = attemptTurning({ ruleSet: 'osric', priest: { level: 7 }, targets }, seededDice(seeds[1]));
  expect(firstLines).toEqual(describeTurning(result, { audience: 'gm' }).split('\n'));
  await gm.clickButton('1. The priest, 0:00:00');
  await gm.expectTexts('#log .gm-text p').toEqual(firstLines);
});

test('in 2nd edition the lit cell against a paladin is the one used, and an immune target has none', async () => {
  const gm = await openPage();
  await gm.startFight({ ruleSet: 'adnd2e', 'priest.alignment': 'lawful evil' }, 'paladin');
  await gm.setFields({ 'A.hitDice': 5 });
  await gm.expectTexts('mark').toEqual(['13']);
  await gm.expectText('.odds').toContain('needs 13');
  await gm.setFields({ 'priest.alignment': 'lawful good' });
  await gm.expectText('.odds').toContain('immune');
  await gm.expectTexts('mark').toEqual([]);
});

test("the lit cell equals each target's needs, for every rule set and kind of target", async () => {
  const targets = [
    ...['skeleton', 'wight', 'lich'].map((creature) => ({
      creature,
      hitDice: creature === 'lich' ? '11' : '',
    })),
    { creature: 'bog horror', hitDice: '6+3' },
    { creature: 'barrow king', hitDice: '8', turnedAs: 'mummy' },
    { creature: 'bone golem', hitDice: '8', turnedAs: 'never' },
    { creature: 'ghoul', protected: true },
    { creature: 'wraith', detected: false },
    ...['paladin', 'good-extraplanar', 'evil-extraplanar', 'other'].map((kind) => ({
      creature: kind,
      kind,
      hitDice: '5',
    })),
  ].map((target, index) => ({ id: String.fromCharCode(65 + index), ...target }));
  const gm = await openPage();
  await gm.startFight({}, ...targets.map(({ creature }) => creature));
  for (const { id, creature, kind, ...stats } of targets)
    for (const [key, value] of Object.entries(stats))
      if (value !== '') await gm.setFields({ [`${id}.${key}`]: value });

  const litKinds = new Set();
  for (const { id: ruleSet } of ruleSets.filter(({ priestFields }) => priestFields.includes('level'))) {
    for (const [alignment, level] of [
      ['lawful good', 9],
      ['chaotic evil', 7],
      ['chaotic evil', 4],
    ]) {
      await gm.setFields({ ruleSet, 'priest.alignment': alignment, 'priest.level': level });
      for (const { effect, cells } of await gm.page.evaluate(listLitCellsByEffect)) {
        const { preview } = prepareTurning({ ruleSet, effect, priest: { level, alignment }, targets });
        // A lich is too powerful for every row of B/X, so it has no cell.
        const ranked = preview.targets.filter(
          ({ status, row }) => ['eligible', 'too-powerful'].includes(status) && row !== null,
        );
        expect(
          Object.fromEntries(cells.map(([key, text]) => [key, parseCell(text)])),
          `${ruleSet} ${alignment} ${level} ${effect}`,
        ).toEqual(Object.fromEntries(ranked.map(({ id, needs }) => [id, needs])));
        for (const [key] of cells) litKinds.add(targets.find(({ id }) => id === key).kind ?? 'undead');
      }
    }
  }
  expect([...litKinds].sort()).toEqual(['evil-extraplanar', 'good-extraplanar', 'paladin', 'undead']);
  await gm.setFields({ ruleSet: 'gurps' });
  await gm.expectTexts('table').toEqual([]);
});

test('an evil priest gets a usable effect, and a key that says commanded', async () => {
  const gm = await openPage();
  const expectEffect = () => gm.expectValue(() => gm.page.locator('[name="effect"]:checked').inputValue());
  await gm.selectEffect('destroy');
  await gm.setFields({ 'priest.alignment': 'chaotic evil' });
  await expectEffect().toBe('neutralize');
  // A player may still attempt the impossible.
  await gm.selectEffect('turn');
  await expectEffect().toBe('turn');
  await gm.expectText('#forecast').toContain('No creature can be affected');
  await gm.setFields({ ruleSet: 'adnd2e' });
  await gm.expectText('#legend').toContain('T: commanded');
  await gm.expectText('[data-group="A"] .odds').toContain('commanded');
});

test('after a Basic Fantasy failure the page gives the time of the next attempt', async () => {
  const gm = await openPage();
  await gm.startFight({ ruleSet: 'basic-fantasy', 'priest.level': 1 }, 'skeleton');
  await gm.enterRolls(1);
  await gm.clickButton('New encounter');
  await gm.expectText('#forecast').toContain('The next attempt is at 0:10:00');
  await gm.clickButton('Next change');
  await gm.expectText('#clock').toBe('0:10:00');
  // A skeleton needs 13 on a d20.
  await gm.expectText('#forecast').toContain('40%');
});

test('real dice stay visible, can be corrected, and the prompt for 1d6+6 is unambiguous', async () => {
  const gm = await openPage();
  await gm.startFight({ ruleSet: 'adnd1e', 'priest.level': 8 }, '12 skeleton');
  await gm.enterRolls(11, 8);
  await gm
    .expectTexts('.roll-prompt')
    .toEqual([
      'Check: 1d20Enter the die as rolled, 1 to 20.',
      'Pool: 1d6+61d6 cannot roll that. Enter the die as rolled, 1 to 6. The page adds the 6.',
    ]);
  await gm.clickButton('Roll the rest');
  await gm.expectTexts('#log li').toEqual([]);
  await gm.enterRolls(11, 3);
  await gm.expectTexts('.conditions b').toEqual(['A1–A9']);
  await gm.expectText('#result').toContain('Real dice: check 1d20 = 11; pool 1d6 = 3');

  await gm.clickButton('Correct the dice');
  await gm.setFields({ 'pool 1d6': 2 });
  await gm.clickButton('Resolve');
  await gm.expectTexts('.conditions b').toEqual(['A1–A8']);
  await gm.expectTexts('#log .note').toEqual(['Real dice: check 1d20 = 11; pool 1d6 = 2']);
});

test('real dice survive a change on the map, and Roll supplies only the missing ones', async () => {
  const gm = await openPage();
  await gm.startFight({ ruleSet: 'gurps' }, '3 skeleton');
  await gm.enterRolls('3 3 4', 12, 13);
  await gm.clickHex('0/-2');
  await gm.clickHex('0/3');
  await gm.expectText('#unused-rolls').toContain('will 3d6 for A1 = 12');
  await gm.page.reload();
  await gm.clickButton('Roll the rest');
  await gm.expectText('#result').toContain('Real dice: faith 3d6 = 3 3 4; will 3d6 for A2 = 13 · Seed: ');
  await gm.expectText('.gm-text').toContain('rolled 13 against 10');
});

test('no issue is shown until its field is left, and a closed section shows its values and issues', async () => {
  const gm = await openPage();
  await gm.startFight({}, 'zombie');
  for (const [name, text] of [
    ['A.creature', 'wraith'],
    ['B.turnedAs', 'ghoul'],
  ]) {
    if (name === 'B.turnedAs') await gm.clickButton('Details of group B');
    await gm.findControl(name).clear();
    for (const character of text) {
      await gm.page.keyboard.type(character);
      expect(await gm.page.locator('[role="alert"], [aria-invalid="true"]').count()).toBe(0);
    }
    await gm.page.keyboard.press('Tab');
    expect(await gm.page.locator('.disclosed').count()).toBe(name === 'A.creature' ? 0 : 1);
  }
  await gm.setFields({ 'B.turnedAs': 'teapot' });
  await gm.clickButton('Details of group B');
  await gm.expectText('.stats').toBe('Turned as: teapot');
  await gm.expectText('[role="alert"]').toMatch(/^Turned as: Expected/);
  await gm.clickButton('Fix Turned as');
  await gm.page.keyboard.press('ControlOrMeta+A');
  await gm.page.keyboard.type('wight');
  await gm.expectTexts('[role="alert"]').toEqual([]);
});

test('the odds tell destroyed from turned, and the Creature field decides over the name and Hit Dice', async () => {
  const gm = await openPage();
  await gm.startFight({ ruleSet: 'adnd2e' }, 'skeleton', 'wight');
  await gm.setFields({ 'B.name': 'Lich', 'B.hitDice': 10 });
  // A skeleton is a D at level 7, and a wight needs 4 on a d20.
  await gm.expectTexts('.outcomes').toEqual(['100% destroyed', '85% turned']);
});

test("the players' text follows a name given after the roll, and users' text stays text", async () => {
  const markup = '<img src=x onerror=console.log(1)>';
  const gm = await openPage();
  await gm.startFight({ 'priest.level': 12 }, '2 skeleton', markup, 'ghoul');
  await gm.expectText('[role="alert"]').toContain(markup);
  await gm.setFields({ 'B.hitDice': 1, 'C.detected': false });
  await gm.clickButton('Roll');
  await gm.expectText('.player-text').toMatch(/: 3 creatures\.$/);
  await gm.setFields({
    'A.playerName': 'rattler',
    'B.playerName': markup,
    'C.playerName': 'lurker',
    'priest.name': markup,
  });
  await gm.clickButton('Copy');
  await gm.expectText('.player-view [role="status"]').toBe('Copied.');
  const lines = (await gm.page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect(lines).toEqual([
    `${markup} calls on the power to turn, and it answers.`,
    expect.stringContaining(`: 2 × rattler, ${markup}.`),
  ]);
  expect(await gm.page.locator('img').count()).toBe(0);
});

test('a menu offers only the values that the rules accept', async () => {
  const gm = await openPage();
  await gm.clickButton('Details of The priest');
  expect(await getOptionValues(gm, 'priest.power')).toEqual([]);
  await gm.setFields({ 'priest.alignment': 'neutral' });
  expect(await getOptionValues(gm, 'priest.power')).toEqual(['', 'turn', 'control']);
  await gm.setFields({ 'priest.power': 'control', ruleSet: 'bx' });
  expect(await getOptionValues(gm, 'priest.power')).toEqual([]);
  expect(await gm.findControl('priest.charisma').count()).toBe(0);
  await gm.expectTexts('[role="alert"]').toEqual([]);
});
