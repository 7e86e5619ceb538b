import { describe, expect, test } from 'vitest';
import { createGame, decodeChatText } from '../support/roll20.js';

/** The GM's last message after the character with `attributes` turns a zombie. */
async function turnZombie(game, attributes) {
  const messages = await game.turnUndead(game.addToken('Aldo', attributes), [game.addToken('Zombie')]);
  return decodeChatText(messages.at(-1));
}

const createXpRow = (className) => ({ 'repeating_XP_-Nrow_expclassname': className });

describe.each(['', undefined])('where a field without a default reads as %j', (blankValue) => {
  test.each([
    ['2e', 8, { class1: 'Rogue', 'level-class1': '2', class4: 'Priest', 'level-class4': '8' }],
    ['2e', 5, { class1: 'Priest', 'level-class1': '5', class3: 'Wizard', 'level-class3': '11' }],
    ['2e', 4, { class5: 'Priest', 'level-class5': 4, 'level-class3': '9' }],
    ['2e', 6, { class1: 'Warrior', 'level-class1': '2', 'level-class3': '6' }],
    ['2e', 7, { 'level-class1': '7', ...createXpRow('Cleric') }],
    ['2e', 3, { class1: 'Paladin', 'level-class1': '5' }],
    ['2e', 3, { class2: 'Warrior', 'level-class2': '5', ...createXpRow('Paladin') }],
    ['2e', 9, { hitdice: '4', 'level-priest': '9', monsteralignment: 'Lawful good' }],
    ['2e', 4, { hitdice: '4', 'level-priest': '@{hitdice}' }],
    [
      '1e',
      6,
      {
        class: 'Fighter',
        level: '3',
        secondclass: 'Thief',
        level_2: '4',
        thirdclass: 'Cleric',
        level_3: '6',
      },
    ],
    ['1e', 5, { level: '5' }],
    ['ose', 1, {}],
  ])('the %s sheet has turning level %i with %j', async (sheet, level, attributes) => {
    expect(await turnZombie(createGame(sheet, { blankValue }), attributes)).toContain(
      `turning level ${level}.`,
    );
  });

  test.each([
    ['2e', { class1: 'Warrior', 'level-class1': '7' }],
    ['2e', { class3: 'Rogue', 'level-class3': '7' }],
    ['2e', { 'level-class4': '7' }],
    ['2e', { class1: 'Priest', 'level-class1': '7', 'repeating_XP2_-Nrow_expclassname2': 'Druid' }],
    ['2e', { 'level-class3': '7', ...createXpRow('Druid') }],
    ['2e', { class1: 'Warrior', 'level-class1': '7', 'level-priest': '2', ...createXpRow('Ranger') }],
    ['1e', { class: 'Druid', level: '7' }],
    ['ose', { class: 'Fighter', level: '7' }],
  ])('on the %s sheet, %j turns only after the GM marks it as a priest', async (sheet, attributes) => {
    const game = createGame(sheet, { blankValue });
    const [priest, zombie] = [game.addToken('Bran', attributes), game.addToken('Zombie')];
    expect(await game.turnUndead(priest, [zombie])).toEqual([
      expect.stringMatching(/^\/w gm Bran is not a cleric, priest or paladin/),
    ]);
    await game.clickButton('gm', 'Mark as priest', { selectedIds: [priest], answer: '' });
    expect((await game.sendCommand('!turn', [zombie]))[1]).toContain('turning level 7.');
  });

  describe.each([
    [
      '2e',
      { class3: 'Priest', 'level-class3': '7', alignment: 'Lawful Good' },
      { hitdice: '4', monsterintelligence: '8-10 (Average)', monsteralignment: 'Lawful evil' },
      'needs 4',
    ],
    [
      '1e',
      { class: 'Fighter', level: '2', secondclass: 'Cleric', level_2: '7', alignment: 'LG' },
      { monsterHD: '4+3', intelligence_npc: 'Average (human) intelligence' },
      'T: automatic',
    ],
    ['ose', { level: '7', alignment: 'Lawful' }, { class: 'Monster', monsterHitDice: '3' }, 'D: automatic'],
  ])('on the %s sheet', (sheet, cleric, wight, expectedCell) => {
    test("a wight is turned by that sheet's edition, with filled, blank or no stats", async () => {
      const game = createGame(sheet, { blankValue });
      const wights = [
        game.addToken('Wight 1', wight),
        game.addToken('Barrow thing', { character_name: 'Wight' }),
        game.addToken('Wight 3'),
      ];
      const [, gmCard] = await game.turnUndead(game.addToken('Aldo', cleric), wights);
      expect(gmCard).toMatch(/^\/w gm .*turning level 7/);
      expect(gmCard.split(`(wight row, ${expectedCell})`)).toHaveLength(4);
      expect(wights.map(game.listMarkers)).toEqual(
        wights.map(() => [sheet === 'ose' ? 'dead' : 'screaming']),
      );
    });

    test("a player's character named Ghoul is living, and a player's skeleton is not", async () => {
      const game = createGame(sheet, { blankValue });
      const targets = [
        game.addToken('Ghoul', { ...cleric, controlledby: 'player' }),
        game.addToken('Skeleton', {
          controlledby: 'player',
          ...(sheet === 'ose' && { sheetTab: 'monster' }),
        }),
      ];
      const [, gmCard] = await game.turnUndead(game.addToken('Aldo', cleric), targets);
      expect(gmCard).toMatch(/Skeleton \(skeleton row.*Taken as living: Ghoul\./);
    });

    test('only the first attempt logs sandbox errors for missing fields', async () => {
      const game = createGame(sheet, { blankValue });
      await turnZombie(game, cleric);
      game.sandboxErrors.length = 0;
      await game.turnUndead(game.addToken('Bea', cleric), [game.addToken('Wight', wight)]);
      expect(game.sandboxErrors).toEqual([]);
    });
  });
});

test('on the OSE sheet, wraiths whose monsterHitDice is still 1 cost their listed 4 Hit Dice', async () => {
  const game = createGame('ose');
  const wraiths = [1, 2, 3, 4, 5].map((number) => game.addToken(`Wraith ${number}`, {}));
  await game.turnUndead(game.addToken('Aldo', { level: '6' }), wraiths);
  // The pool is 12 Hit Dice.
  expect(wraiths.flatMap(game.listMarkers)).toEqual(['screaming', 'screaming', 'screaming']);
});

test('the OSE sheet is recognised with its monsterHitDice cleared', async () => {
  const game = createGame('ose');
  expect(await turnZombie(game, { level: '5', monsterHitDice: '' })).toContain('zombie row, D: automatic');
});

test("a priest's missing level is whispered", async () => {
  expect(await turnZombie(createGame('1e'), { class: 'Cleric' })).toMatch(
    /^\/w gm Aldo, level: .*expected an integer/,
  );
});

test("the 1e sheet's type marks the undead, and it supports the four tables", async () => {
  const game = createGame('1e');
  const priest = game.addToken('Mort', { class: 'Cleric', level: '9', alignment: 'Chaotic Evil' });
  const [genius, unrated] = ['Genius-level intelligence', 'Nil'].map((intelligence_npc) =>
    game.addToken('Horror', { race: 'Undead', monsterHD: '3+12hp', intelligence_npc }),
  );
  await game.sendCommand('!turn rules four-tables');
  const [, gmCard] = await game.turnUndead(priest, [genius, unrated, priest], '!turn Dominate');
  expect(gmCard).toMatch(/every 3 days: Horror \(class III.*as its Intelligence allows: Horror/);
  expect(game.listMarkers(genius)).toEqual(['padlock']);
});

describe('marks', () => {
  const CLERIC = { class: 'Cleric', level: '7' };

  test('an unlisted creature is living until the GM marks it, and a missing stat is whispered', async () => {
    const game = createGame('1e');
    const [priest, horror] = [game.addToken('Aldo', CLERIC), game.addToken('Horror', {})];
    const turnHorror = async () => {
      await game.sendCommand('!turn new-encounter');
      return decodeChatText((await game.turnUndead(priest, [horror])).at(-1));
    };
    expect(await turnHorror()).toContain(
      'Taken as living: Horror. If one is undead, select it and type !turn undead.',
    );
    expect(await game.sendCommand('!turn undead', [horror])).toEqual([
      expect.stringMatching(/Horror.*hitDice/),
    ]);
    expect(await turnHorror()).toMatch(/^\/w gm Horror.*hitDice/);
    await game.sendCommand('!turn undead as a ghoul', [horror]);
    expect(await turnHorror()).toContain('Horror (turned as ghoul');
    await game.sendCommand('!turn living', [horror]);
    expect(await turnHorror()).toContain('Taken as living: Horror');
  });

  test.each([{}, undefined])(
    'a misspelled creature is rejected at once, with the sheet %j',
    async (attributes) => {
      const game = createGame('1e');
      const [priest, skeleton] = [game.addToken('Aldo', CLERIC), game.addToken('Skeleton', attributes)];
      expect((await game.sendCommand('!turn undead skelleton', [skeleton])).map(decodeChatText)).toEqual([
        expect.stringMatching(/^\/w gm .*turnedAs: .*"skelleton"/),
      ]);
      expect((await game.turnUndead(priest, [skeleton]))[1]).toContain('Skeleton (skeleton row');
    },
  );

  test('a token without a sheet turns with the level and alignment of its mark', async () => {
    const game = createGame('2e');
    const [priest, zombie] = [game.addToken('Hermit'), game.addToken('Zombie')];
    expect(await game.turnUndead(priest, [zombie])).toEqual([
      expect.stringContaining('must represent a character'),
    ]);
    expect(await game.sendCommand('!turn mark-priest high', [priest])).toEqual([
      expect.stringContaining('Hermit, '),
    ]);
    await game.sendCommand('!turn mark-priest 6 lawful good', [priest]);
    expect((await game.sendCommand('!turn', [zombie]))[1]).toContain('turning level 6.');
    await game.sendCommand('!turn unmark', [priest]);
    expect(await game.sendCommand('!turn', [zombie])).toEqual([
      expect.stringContaining('must represent a character'),
    ]);
  });
});

test('a priest on another page is reported, and nothing is rolled', async () => {
  const game = createGame('ose');
  const zombie = game.addToken('Zombie', undefined, { _pageid: 'page-2' });
  expect(await game.turnUndead(game.addToken('Aldo', { level: '5' }), [zombie])).toEqual([
    expect.stringMatching(/^\/w gm Aldo is on another page/),
  ]);
  expect(game.listMarkers(zombie)).toEqual([]);
});
