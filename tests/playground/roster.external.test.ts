import { expect, test } from 'vitest';
import { openPage } from './setup.js';

// In B/X a priest of level 2 turns skeletons without a check, and one of level 4 destroys them.
const TURNS_SKELETONS = { ruleSet: 'bx', 'priest.level': 2 };
const DESTROYS_SKELETONS = { ruleSet: 'bx', 'priest.level': 4 };

test('a name typed over a row makes new creatures, which inherit nothing', async () => {
  const gm = await openPage();
  await gm.startFight({}, '3 skeleton');
  await gm.setFields({ 'A.hitDice': 1, 'A.playerName': 'bones' });
  await gm.clickButton('Roll');
  await gm.clickButton('New encounter');
  await gm.expectStatuses().toEqual(['A1 fleeing', 'A2 fleeing', 'A3 fleeing']);
  await gm.setFields({ 'A.creature': 'Skeletons' });
  await gm.expectStatuses().toEqual(['A1 fleeing', 'A2 fleeing', 'A3 fleeing']);

  await gm.setFields({ 'A.creature': 'lich' });
  await gm.expectStatuses().toEqual(['B1', 'B2', 'B3']);
  await gm.clickButton('Details of group B');
  expect(await gm.findControl('B.hitDice').inputValue()).toBe('');
  expect(await gm.findControl('B.playerName').inputValue()).toBe('');
  await gm.setFields({ 'B.creature': '2 wights' });
  await gm.expectStatuses().toEqual(['C1', 'C2']);
});

test('removing the destroyed leaves the survivors untouched, and their ids are not reused', async () => {
  const gm = await openPage();
  await gm.startFight(DESTROYS_SKELETONS, '6 skeleton');
  await gm.enterRolls(7, 4);
  await gm.expectTexts('.conditions li').toEqual(['A1–A4 Destroyed by the priest']);
  await gm.applyAction('Remove', 'A1', 'A2', 'A3', 'A4');
  await gm.setFields({ 'A.count': 2 });
  await gm.clickButton('Add to group');
  await gm.expectStatuses().toEqual(['A5', 'A6', 'A7', 'A8']);
});

test('when six flee, two die and two arrive, four are fleeing; a revival restores the flight', async () => {
  const gm = await openPage();
  await gm.startFight(TURNS_SKELETONS, '6 skeleton');
  await gm.enterRolls(7, 6);
  await gm.applyAction('Kill', 'A2', 'A5');
  await gm.addGroup('skeleton', { count: 2 });
  await gm.page.reload();
  await gm
    .expectStatuses()
    .toEqual(['A1 fleeing', 'A2 killed', 'A3 fleeing', 'A4 fleeing', 'A5 killed', 'A6 fleeing', 'B1', 'B2']);
  await gm.applyAction('Revive', 'A2');
  await gm.expectTexts('.conditions b').toEqual(['A1–A4, A6', 'A5']);
});

test('each priest has their own attempts, and each condition names its priest', async () => {
  const gm = await openPage();
  await gm.startFight({ ruleSet: 'adnd2e', 'priest.name': 'Aldo', 'priest.level': 4 }, '4 skeleton');
  await gm.enterRolls(10, 2);
  await gm.expectText('#forecast').toContain('No attempt');
  await gm.clickButton('Add priest');
  await gm.setFields({ 'priest-2.name': 'Bors', 'priest-2.level': 6, 'priest-2.paladin': true });
  await gm.enterRolls(10, 2);
  await gm.expectText('#result').toContain('turning level 4');
  await gm
    .expectTexts('.conditions li')
    .toEqual(['A1–A2 Fleeing from Aldo for this encounter', 'A3–A4 Fleeing from Bors for this encounter']);
});

test('one creature is freed or cornered by itself', async () => {
  const gm = await openPage();
  await gm.startFight({ 'priest.level': 12 }, '3 wight');
  await gm.clickButton('Roll');
  await gm.applyAction('Free', 'A2');
  await gm.applyAction('Cornered', 'A3');
  await gm.expectStatuses().toEqual(['A1 fleeing', 'A2', 'A3 cornered']);
  await gm.applyAction('Can flee', 'A3');
  await gm.expectStatuses().toEqual(['A1 fleeing', 'A2', 'A3 fleeing']);
});

test("an attack on one creature ends a repel, a save frees one, and a priest's death frees the rest", async () => {
  const gm = await openPage();
  await gm.startFight({ 'priest.level': 20, 'priest.alignment': 'chaotic evil' }, '3 ghoul');
  await gm.selectEffect('repel');
  await gm.clickButton('Roll');
  await gm.expectStatuses().toEqual(['A1 repelled', 'A2 repelled', 'A3 repelled']);
  await gm.applyAction('Attacked', 'A2');
  await gm.expectStatuses().toEqual(['A1', 'A2', 'A3']);

  await gm.clickButton('New encounter');
  await gm.selectEffect('dominate');
  await gm.clickButton('Roll');
  await gm.clickButton('Next change');
  await gm.applyAction('Save passed', 'A1');
  await gm.applyAction('Save failed', 'A2');
  await gm
    .expectTexts('.conditions li')
    .toEqual([
      expect.stringMatching(/^A2 Dominated .*next at day 121/),
      expect.stringMatching(/^A3 Dominated .*a save is due/),
    ]);
  await gm.clickButton('Details of The priest');
  await gm.clickButton('Kill priest');
  await gm.expectStatuses().toEqual(['A1', 'A2', 'A3']);
  await gm.expectText('#forecast').toContain('is dead');
  await gm.clickButton('Revive priest');
  await gm.expectStatuses().toEqual(['A1', 'A2 dominated', 'A3 dominated']);
});

test('a new encounter removes the dead, can be undone after a reload, and has new repeatable dice', async () => {
  const gm = await openPage();
  await gm.startFight({ ...DESTROYS_SKELETONS, 'attempt.seed': 'crypt' }, '20 skeleton');
  await gm.enterRolls(7, 3);
  await gm.applyAction('Kill', 'A20');
  await gm.clickButton('New encounter');
  await gm.expectText('#roster-count').toBe('16 standing');
  await gm.page.reload();
  await gm.clickButton('Undo: New encounter');
  await gm.expectTexts('.conditions li').toEqual(['A1–A3 Destroyed by the priest', 'A20 Killed']);

  const rollAndUndo = async () => {
    await gm.clickButton('Roll');
    const texts = await gm.getTexts('#result .gm-text p:nth-child(2), #result > .summary-row');
    await gm.clickButton('Undo: Attempt by The priest');
    return texts;
  };
  await gm.clickButton('New encounter');
  const secondEncounterTexts = await rollAndUndo();
  expect(await rollAndUndo()).toEqual(secondEncounterTexts);
  await gm.clickButton('New encounter');
  expect([secondEncounterTexts[1], (await rollAndUndo())[1]]).toEqual(['Seed: crypt 2.1', 'Seed: crypt 3.1']);
});

test("damage reduces a creature's own hit points, and kills it at 0", async () => {
  const gm = await openPage();
  await gm.startFight({ ruleSet: 'basic-fantasy', 'priest.level': 15 });
  await gm.addGroup('2 zombies', { hitPoints: 50 });
  await gm.selectCreatures('A2');
  await gm.setFields({ damage: 35 });
  await gm.clickButton('Damage');
  await gm.enterRolls(10, 12, 20, 4);
  await gm.expectTexts('[data-creature]').toEqual(['A1 fleeing 30/50 hp', 'A2 destroyed']);
  await gm.selectCreatures('A1');
  await gm.setFields({ damage: 30 });
  await gm.clickButton('Damage');
  await gm.expectStatuses().toEqual(['A1 killed', 'A2 destroyed']);
  expect(await gm.findButton('Next change').isDisabled()).toBe(true);
});

test('a horde of 10,000 is shown and selected by ranges, and one more is refused', async () => {
  const gm = await openPage();
  await gm.startFight(TURNS_SKELETONS, '10000 skeleton');
  await gm.enterRolls(7, 12);
  await gm.setFields({ 'A.numbers': 'A11–A9000, 9500' });
  await gm.clickButton('Kill');
  await gm.page.reload();
  await gm
    .expectTexts('[data-creature]')
    .toEqual([
      'A1–A10 10 fleeing',
      'A11–A9000, A9500 8,991 killed',
      'A9001–A9499, A9501–A10000 999 unaffected',
    ]);
  await gm.expectText('.player-text').toContain('9988 creatures');
  expect(gm.page.url().length).toBeLessThan(50_000);
  await gm.addGroup('zombie');
  await gm.expectText('#error').toContain('the limit is 10000');
});

test('in GURPS each creature has its own Will and name, and the cleric has Power Investiture', async () => {
  const gm = await openPage();
  await gm.startFight({ ruleSet: 'gurps', 'priest.will': 12, 'priest.powerInvestiture': 2 });
  await gm.addGroup('2 skeleton', { will: 8 });
  await gm.addGroup('vampire', { will: 14, hitPoints: 20 });
  await gm.selectCreatures('A2');
  await gm.setFields({ 'A2.will': 9, 'A2.name': 'Captain' });
  await gm.expectTexts('.odds small').toEqual(['A1: Faith 8', 'A2: Faith 9', 'Faith 14']);
  await gm.enterRolls(10, 8, 12, 16);
  await gm.expectText('.gm-text').toContain('Faith 14: Will 12, Power Investiture +2');
  await gm.expectText('.gm-text').toContain('Captain (rolled 12 against 9)');
  await gm
    .expectTexts('[data-creature]')
    .toEqual(['A1', 'A2 avoiding Captain 3 damage', 'B1 avoiding 18/20 hp']);
});

test('in GURPS a condition follows its creature on the map, and names what it avoids', async () => {
  const gm = await openPage();
  await gm.startFight({ ruleSet: 'gurps', 'priest.name': 'Aldo' }, 'skeleton');
  expect(await gm.page.locator('.hex.in-arc').count()).toBe(15);
  await gm.enterRolls(10, 12);
  await gm.clickHex('0/-2');
  await gm.clickHex('2/2');
  await gm.addGroup('zombie');
  await gm
    .expectTexts('.hex[data-status="avoiding"] title')
    .toEqual(['A1 skeleton, Avoiding Aldo until 2:00:00, hex 2/2']);
  await gm.expectText('[data-hex="0/-2"] title').toBe('B1 zombie, hex 0/-2, in the arc');
  await gm.expectText('[data-group="A"] .odds').toContain('out of the arc');

  await gm.clickButton('Drop symbol');
  await gm.clickHex('0/0');
  await gm.clickHex('-1/1');
  await gm.expectTexts('.conditions li').toEqual(["A1 Avoiding Aldo's symbol at hex 0/0 until 2:00:00"]);
  await gm.expectText('[data-hex="0/0"] title').toContain('dropped symbol');
  await gm.expectText('#forecast').toContain('symbol is not in hand');
  await gm.clickButton('Recover symbol');
  await gm.expectTexts('.conditions li').toEqual(['A1 Avoiding Aldo until 2:00:00']);
});
