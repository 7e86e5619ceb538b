import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createFullEncounter } from '../support/full-encounter.js';
import { readFixture } from '../support/helpers.js';
import { createGame, decodeChatText, MANIFEST, SCRIPT } from '../support/roll20.js';

const createPriest = (level, controlledby) => ({
  class1: 'Priest',
  'level-class1': level,
  alignment: 'LG',
  controlledby,
});

const readLastMessage = (game, playerId) => decodeChatText(game.readChat(playerId).at(-1));

async function requestTurn(game, playerId, label = 'Turn') {
  await game.sendCommand('!turn', [], playerId);
  return game.clickButton(playerId, label);
}

test("script.json has the package's version, and the script has none of the GURPS rule", () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(MANIFEST).toMatchObject({ name: 'TurnUndead', version });
  expect(SCRIPT).not.toMatch(/Herneson|faith-failed|blazes/);
});

test('a whole fight, as the GM and a player see it', async () => {
  const game = createGame('2e', { faces: { d20: 10, d6: 2 } });
  game.addToken('Aldo', createPriest(5, 'player'));
  game.addToken('Bea', createPriest(3, 'other'));
  const skeleton = game.addToken('Bones', { character_name: 'Skeleton' });
  const ghoul = game.addToken('Ghoul', {}, { showplayers_name: false });
  game.addToken('Pale stranger', { character_name: 'Vampire' });
  game.addToken('Farmer');
  const distantMummy = game.addToken('Mummy', undefined, { left: 2100 });
  game.addToken('Lurking wight', { character_name: 'Wight' }, { layer: 'gmlayer' });
  game.addToken('Spectre', {}, { _pageid: 'page-2' });

  // At level 5 a skeleton is turned and a ghoul needs 4.
  await requestTurn(game, 'player');
  expect(readLastMessage(game, 'gm')).toMatch(
    /Pat Lee asks to turn with Aldo.*Bones \(2 sq\., skeleton row.*100%\).*Ghoul \(3 sq\., ghoul row.*85%\).*Farmer \(5 sq\., living\).*Mummy/,
  );
  expect(readLastMessage(game, 'gm')).not.toMatch(/Bea|Lurking|Spectre/);
  await game.clickButton('gm', 'Up to here', { index: 3 });
  expect(game.readChat('player').map(decodeChatText)).toEqual([
    '/w "Pat Lee" Aldo: [Turn](!turn request -M0 turn)',
    '/w "Pat Lee" Your attempt was sent to the GM.',
    '<b>Aldo calls on the power to turn, and it answers.</b><br>Fleeing: Bones, 1 creature.<br>Unaffected: Pale stranger, Farmer.',
  ]);
  expect(readLastMessage(game, 'gm')).toMatch(/Rolled 10 .*Dice: check 1d20 \(10\); pool 2d6 \(2, 2\)/);
  expect([skeleton, ghoul, distantMummy].map(game.listMarkers)).toEqual([['screaming'], ['screaming'], []]);
  expect(await game.clickButton('gm', 'Confirm all')).toEqual([
    '/w gm That request was already answered or replaced.',
  ]);

  // A round later the ghoul is killed, a zombie arrives, and the sandbox restarts.
  await game.clickButton('gm', '+1 round');
  await game.setDeadMarker(ghoul, true);
  const zombie = game.addToken('Zombie');
  game.restartSandbox();
  await requestTurn(game, 'player');
  expect(readLastMessage(game, 'gm')).toContain('It will be refused: it has been tried already');
  await game.clickButton('gm', 'Confirm all');
  expect(readLastMessage(game, 'player')).toContain('Aldo cannot try to turn');
  await requestTurn(game, 'other');
  await game.clickButton('gm', 'Use selected tokens', { selectedIds: [ghoul, zombie] });
  expect(readLastMessage(game, 'player')).toBe(
    '<b>Bea calls on the power to turn, and it answers.</b><br>Fleeing: Zombie.',
  );
  expect([ghoul, zombie].map(game.listMarkers)).toEqual([['dead'], ['screaming']]);

  // The ghoul was marked dead by mistake. Then the fight ends.
  await game.setDeadMarker(ghoul, false);
  expect(game.listMarkers(ghoul)).toEqual(['screaming']);
  await game.clickButton('gm', 'New encounter');
  expect([skeleton, ghoul, zombie].flatMap(game.listMarkers)).toEqual([]);
  await requestTurn(game, 'player');
  await game.clickButton('gm', 'Omit');
  await game.clickButton('gm', 'Up to here');
  expect([skeleton, ghoul].map(game.listMarkers)).toEqual([[], ['screaming']]);
  expect(game.readChat('player').join()).not.toMatch(
    /wight|vampire|skeleton|ghoul|spectre|&#37;|Rolled|Dice|Pool/i,
  );
});

describe("a player's request", () => {
  test.each([
    ["another player's character", createPriest(5, 'other'), { controlledby: 'player' }],
    ["the GM's character", createPriest(5, ''), {}],
    ["their own token on the GM's layer", createPriest(5, 'player'), { layer: 'gmlayer' }],
    ['their own token on another page', createPriest(5, 'player'), { _pageid: 'page-2' }],
  ])('is refused for %s, as for a token that does not exist', async (_, attributes, properties) => {
    const game = createGame('2e');
    for (const id of [game.addToken('Aldo', attributes, properties), '-missing'])
      expect(await game.sendCommand(`!turn request ${id} turn`, [], 'player')).toEqual([
        '/w "Pat Lee" You can turn undead only with a priest that you control.',
      ]);
  });

  test.each(['all', 'other,player'])(
    'is accepted for controlledby %s, on their own page',
    async (controlledby) => {
      const game = createGame('2e');
      game.campaign.playerspecificpages = { player: 'page-2' };
      game.addToken('Aldo', createPriest(5, controlledby), { _pageid: 'page-2' });
      await requestTurn(game, 'player');
      await game.clickButton('gm', 'Decline');
      expect(readLastMessage(game, 'player')).toContain('The GM declined');
    },
  );

  test("cannot be confirmed by a player, who cannot run the GM's other commands either", async () => {
    const game = createGame('2e');
    game.addToken('Aldo', createPriest(5, 'player'));
    const zombie = game.addToken('Zombie');
    await requestTurn(game, 'player');
    const storedState = JSON.stringify(game.state);
    for (const command of ['', 'confirm 1', 'review 1', 'new-encounter', 'time 1 day', 'living', 'rules bx'])
      expect(await game.sendCommand(`!turn ${command}`, [zombie], 'player')).toEqual([
        '/w "Pat Lee" Aldo: [Turn](!turn request -M0 turn)',
      ]);
    expect(JSON.stringify(game.state)).toBe(storedState);
  });

  test('looks the same in an empty room as among hidden undead, and spends no attempt', async () => {
    const chats = [];
    for (const hiddenNames of [[], ['Zombie', 'Wight']]) {
      const game = createGame('2e');
      game.addToken('Aldo', createPriest(5, 'player'));
      const hiddenIds = hiddenNames.map((name) =>
        game.addToken(name, { hitdice: 'many' }, { layer: 'gmlayer' }),
      );
      await requestTurn(game, 'player');
      await game.clickButton('gm', hiddenIds.length > 0 ? 'Use selected tokens' : 'Confirm all', {
        selectedIds: hiddenIds,
      });
      game.addToken('Skeleton');
      await requestTurn(game, 'player');
      await game.clickButton('gm', 'Confirm all');
      chats.push(game.readChat('player'));
    }
    expect(chats[0].join()).toMatch(/nothing happens.*it answers/);
    expect(chats[1]).toEqual(chats[0]);
  });

  test("stays open while the GM corrects a target's error, which the player never sees", async () => {
    const game = createGame('2e');
    game.addToken('Aldo', createPriest(5, 'player'));
    const horror = game.addToken('Horror');
    await game.sendCommand('!turn undead', [horror]);
    await requestTurn(game, 'player');
    expect(await game.clickButton('gm', 'Confirm all')).toEqual([
      expect.stringMatching(/^\/w gm Horror.*hitDice/),
    ]);
    await game.sendCommand('!turn');
    await game.clickButton('gm', 'Undead', { selectedIds: [horror], answer: 'ghoul' });
    await game.clickButton('gm', 'Review');
    await game.clickButton('gm', 'Confirm all');
    expect(game.readChat('player').slice(2)).toEqual([expect.stringContaining('Fleeing: Horror.')]);
  });
});

describe("the GM's menu", () => {
  async function createFourTablesGame(alignment) {
    const game = createGame('2e', { faces: { d6: 2 } });
    game.addToken('Aldo', { ...createPriest(9, ''), alignment });
    const zombie = game.addToken('Zombie', { monsterintelligence: '17-18 (Genius)' });
    await game.sendCommand('!turn');
    await game.clickButton('gm', 'Change', { answer: 'four-tables' });
    return [game, zombie];
  }

  test("advances time, which replaces and clears the script's markers but not the GM's", async () => {
    const [game, zombie] = await createFourTablesGame('LG');
    game.objects.graphic[zombie].status_red = true;
    await requestTurn(game, 'gm', 'Wrench');
    await game.clickButton('gm', 'Confirm all');
    const markersByRound = [];
    for (let round = 0; round < 5; round++, await game.clickButton('gm', '+1 round'))
      markersByRound.push(game.listMarkers(zombie).join());
    expect(markersByRound).toEqual(['red,stopwatch', 'red,stopwatch', 'red,snail', 'red,snail', 'red']);
  });

  test('a marker that the GM cleared by hand is set again by the next attempt', async () => {
    const [game, zombie] = await createFourTablesGame('LG');
    for (const _ of [1, 2]) {
      await requestTurn(game, 'gm');
      await game.clickButton('gm', 'Confirm all');
      expect(game.listMarkers(zombie)).toEqual(['screaming']);
      game.objects.graphic[zombie].status_screaming = false;
      await game.clickButton('gm', 'New encounter');
    }
  });

  test('shows when a save is due, records its failure, and frees a creature', async () => {
    const [game, zombie] = await createFourTablesGame('CE');
    await requestTurn(game, 'gm', 'Dominate');
    await game.clickButton('gm', 'Confirm all');
    expect(await game.sendCommand('!turn time 3 days')).toEqual([
      expect.stringContaining('dominated, a save is due'),
    ]);
    await game.clickButton('gm', 'Save failed');
    expect(await game.sendCommand('!turn')).toEqual([expect.stringContaining('Zombie: dominated [Free]')]);
    await game.clickButton('gm', 'Free');
    expect(game.listMarkers(zombie)).toEqual([]);
  });

  test('defers each query until the click, and has no colon in a command', async () => {
    const [game] = await createFourTablesGame('LG');
    const [menu] = await game.sendCommand('!turn');
    expect(menu).toContain('&#63;{');
    expect(menu).not.toMatch(/\?\{|\]\(![^)]*:|\n/);
  });

  test('does not list an OSE monster, whose sheet starts as a cleric', async () => {
    const game = createGame('ose');
    for (const [name, attributes] of Object.entries({ Aldo: {}, Zombie: {}, Ogre: { monsterHitDice: '4' } }))
      game.addToken(name, attributes);
    const [menu] = await game.sendCommand('!turn');
    expect(menu.match(/\w+(?=: \[Turn\])/g)).toEqual(['Aldo']);
  });
});

test('players see no hidden name or token, and no name can run', async () => {
  const game = createGame('ose');
  const addGhoul = (name, properties) => game.addToken(name, { character_name: 'Ghoul' }, properties);
  const priest = game.addToken('/em Aldo', { controlledby: 'player' });
  const targets = [
    addGhoul('[[1d6]] Ghoul'),
    addGhoul('Lurker', { layer: 'gmlayer' }),
    addGhoul('Secret', { showplayers_name: false }),
    addGhoul('Plateless', { showname: false }),
    game.addToken('[[2d6]]\n[x](!turn new-encounter)'),
  ];
  expect(await game.turnUndead(priest, targets)).toEqual([
    expect.stringMatching(/^<b>.*Ghoul, 2 creatures/),
    expect.stringMatching(/^\/w gm <b>.*Undetected: Lurker/),
  ]);
  expect(game.readChat('player').join()).not.toMatch(/Lurker|Secret|Plateless|-M/);
  game.objects.player.player._displayname = 'Pat" [[1d6]]';
  await requestTurn(game, 'player');
  await game.sendCommand('!turn');
  expect([...game.readChat('gm'), ...game.readChat('player')].join()).not.toMatch(/\[\[|\n|\[x\]/);
});

test('a new encounter recovers from a full log that has no room for a death', async () => {
  const game = createGame('2e');
  const priest = game.addToken('Aldo', createPriest(5, ''));
  const [ghoul, wight] = [game.addToken('Ghoul'), game.addToken('Wight')];
  await game.sendCommand('!turn');
  game.state.TurnUndead.encounter = createFullEncounter(ghoul);
  expect(await game.setDeadMarker(wight, false)).toEqual([]);
  expect(await game.setDeadMarker(ghoul, true)).toEqual([expect.stringContaining('limit of 5000 events')]);
  expect(await game.sendCommand('!turn new-encounter')).toEqual(['/w gm A new encounter has started.']);
  await game.turnUndead(priest, [wight]);
  expect(game.listMarkers(wight)).toEqual(['screaming']);
});

test("freeing bystanders stores no event, and a deleted priest's request is dropped", async () => {
  const game = createGame('2e');
  const priests = ['Aldo', 'Bea'].map((name) => game.addToken(name, createPriest(5, 'player')));
  await game.sendCommand('!turn free', priests);
  await requestTurn(game, 'player');
  delete game.objects.graphic[priests[0]];
  await requestTurn(game, 'player');
  expect(game.state.TurnUndead).toMatchObject({
    encounter: { log: [] },
    requests: [{ priestId: priests[1] }],
  });
});

test('an incomplete command gets help, and other messages are ignored', async () => {
  const game = createGame('ose');
  const zombie = game.addToken('Zombie');
  for (const command of [
    '!turn',
    '!turn help',
    '!turn rules gurps',
    '!turn time -1 day',
    '!turn turn @{target|Priest|token_id}',
  ])
    expect((await game.sendCommand(command, [zombie])).map(decodeChatText)).toEqual([
      expect.stringContaining('type !turn priest'),
    ]);
  expect(await game.sendCommand('!turnorder', [zombie])).toEqual([]);
  expect(await game.sendCommand('!turn', [], 'API')).toEqual([]);
});

test('a game stored by 0.2.0 keeps its rules, its priest, its marks and its markers', async () => {
  const { state, graphics, characters } = readFixture('0.2.0/roll20-game');
  const game = createGame('2e', { state: structuredClone(state) });
  for (const [id, attributes] of Object.entries(characters)) game.addCharacter(id, attributes);
  const [, ...targets] = Object.values(graphics).map((graphic) =>
    game.addToken(graphic.name, undefined, graphic),
  );
  await game.sendCommand('!turn new-encounter');
  expect(targets.map(game.listMarkers)).toEqual([['dead'], ['screaming'], ['screaming'], []]);
  const [, gmCard] = await game.sendCommand('!turn', targets);
  // OSRIC's flight lasts 3d4 rounds, where the sheet's own edition has no duration.
  expect(gmCard).toMatch(
    /turning level 6.*for 12 rounds: Bog horror \(.* by Hit Dice.*Pale thing \(turned as wight.*Already destroyed: Skeleton.*Taken as living: Zombie\./,
  );
  expect(game.state.TurnUndead).toMatchObject(state.TurnUndead);
});
