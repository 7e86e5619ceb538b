import { expect, test } from 'vitest';
import { readFixture } from '../support/helpers.js';
import { openPage } from './setup.js';

const RELEASED_LINKS = readFixture('0.2.0/page-links');

function formatClock(seconds) {
  return new Date(seconds * 1000).toISOString().slice(11, 19).replace(/^0/, '');
}

async function expectFight(gm, form, { now, conditions }) {
  // In 0.2.0 a GURPS creature's id was its hex.
  const getId = (targetId) => (targetId.includes('/') ? `A${form.hexes.indexOf(targetId) + 1}` : targetId);
  await gm.expectText('#clock').toBe(formatClock(now));
  const statuses = await gm.page.$$eval('[data-creature]:not([data-status=""])', (chips) =>
    chips.map(({ dataset }) => `${dataset.creature} ${dataset.status}`),
  );
  expect(statuses.sort()).toEqual(
    conditions.map(({ targetId, condition }) => `${getId(targetId)} ${condition}`).sort(),
  );
  for (const endsAt of new Set(conditions.map(({ endsAt }) => endsAt).filter(Boolean)))
    await gm.expectText('.conditions').toContain(`until ${formatClock(endsAt)}`);
}

test.each(RELEASED_LINKS)('a 0.2.0 link opens with its fight intact: $title', async (link) => {
  const { hash, form, gmText, playerText, afterUndo } = link;
  const gm = await openPage({ hash });
  await expectFight(gm, form, link);
  expect(new URL(gm.page.url()).hash).toBe(hash);
  expect(await gm.getTexts('#result .gm-text p')).toEqual(gmText?.split('\n') ?? []);
  expect(await gm.page.locator('.player-text').allTextContents()).toEqual(playerText ? [playerText] : []);
  expect(await gm.getTexts('[role="alert"]')).toEqual([]);

  const expectedValues = { ruleSet: form.rules };
  if (form.rules === 'gurps') {
    expectedValues['priest.will'] = form.faith;
    await gm.expectText('.stats').toBe(`Will ${form.will}`);
    for (const [index, hex] of form.hexes.entries())
      await gm.expectText(`[data-hex="${hex}"] text`).toBe(`A${index + 1}`);
  } else {
    Object.assign(expectedValues, { 'priest.level': form.level, 'priest.alignment': form.alignment });
    for (const { key, creature, count, distance, hitDice, hitPoints, playersCallIt, unseen } of form.groups) {
      expectedValues[`${key}.creature`] = creature;
      expect(await gm.getTexts(`[data-group="${key}"] [data-creature]`)).toHaveLength(Number(count));
      const [stats] = await gm.getTexts(`[data-group="${key}"] .stats`);
      for (const text of [distance, hitDice, hitPoints, playersCallIt, unseen ? 'Undetected' : ''])
        expect(stats).toContain(text);
    }
  }
  const values = await gm.page.$$eval('[name]', (controls) =>
    controls.map(({ name, value }) => [name, value]),
  );
  expect(Object.fromEntries(values)).toMatchObject(expectedValues);

  await gm.page.locator('#undo').click({ force: true });
  await gm.page.reload();
  await expectFight(gm, form, afterUndo);
});

test("a 0.2.0 link's fight continues, and does not reuse the ids of creatures that had left it", async () => {
  const json = JSON.parse(
    decodeURIComponent(RELEASED_LINKS.find(({ form }) => form.rules === 'osric').hash.slice(1)),
  );
  json.groups = [{ ...json.groups[0], count: '2' }];
  const gm = await openPage({ hash: `#${encodeURIComponent(JSON.stringify(json))}` });
  await gm.setFields({ 'A.count': 1 });
  await gm.clickButton('Add to group');
  await gm.addGroup('wight');
  await gm.expectStatuses().toEqual(['A1 destroyed', 'A2 destroyed', 'A7', 'D1']);
  await gm.clickButton('Roll');
  await gm.expectText('#result').toContain('Seed: crypt 3');
});

test('a link carries a version and the whole fight, and Back returns to the previous state', async () => {
  const gm = await openPage();
  await gm.setFields({ 'priest.name': 'Zoë 🕯' });
  await gm.clickButton('Roll');
  const { hash } = new URL(gm.page.url());
  expect(hash).toMatch(/^#v2=[\w-]+$/);
  const expectedTexts = await gm.getTexts('main');
  await gm.page.goBack();
  await gm.expectText('#result').toContain('No attempt');
  expect(await gm.findControl('priest.name').inputValue()).toBe('Zoë 🕯');
  await openPage({ hash });
  await gm.expectTexts('main').toEqual(expectedTexts);
});

test('a damaged or newer link gets a message, and is not overwritten', async () => {
  const gm = await openPage();
  await gm.clickButton('Roll');
  const { hash } = new URL(gm.page.url());
  const replaceCharacter = (index) =>
    hash.slice(0, index) + (hash[index] === 'A' ? 'B' : 'A') + hash.slice(index + 1);
  const releasedHash = RELEASED_LINKS[1].hash;
  const damagedHashes = [
    hash.slice(0, -12),
    replaceCharacter(300),
    replaceCharacter(hash.length - 3),
    releasedHash.slice(0, -20),
    releasedHash.replace('fleeing', 'flying'),
    `#${encodeURIComponent('{"alignment":"grumpy"}')}`,
    '#v2=',
    '#null',
  ];
  const cases = [
    ...damagedHashes.map((text) => [text, 'damaged']),
    [hash.replace('v2', 'v3'), 'newer version'],
  ];
  for (const [invalidHash, message] of cases) {
    await openPage({ hash: invalidHash });
    await gm.expectText('[role="alert"]').toContain(message);
    expect(new URL(gm.page.url()).hash).toBe(invalidHash);
  }
  await gm.clickButton('Start a new fight');
  await gm.expectText('#clock').toBe('0:00:00');
  await gm.page.goBack();
  await gm.expectText('[role="alert"]').toContain('newer version');
});
