import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  addCleric,
  createFourTablesWorld,
  createWorld,
  MODULE_BUILD,
  VISIBLE_NAME,
} from '../support/foundry.js';
import { DISPLAY_MODES } from '../support/foundry-documents.js';
import { createWorldFromBuild } from '../support/foundry-world.js';

const stripTags = (html) =>
  html
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();

/** Everything that the module has shown to `client`'s user. */
const readScreen = (client) =>
  [...client.readChat(), ...client.notifications, ...client.dialogs.map(({ config }) => config.content)].map(
    stripTags,
  );

const SENT = 'Your attempt was sent to the GM.';

describe.each([13, 14])('on version %i', (generation) => {
  test('a whole fight, as the GM and a player see it', async () => {
    const world = createWorld({ generation, settings: { rules: 'adnd2e' }, faces: { d20: 10, d6: 2 } });
    const { player, otherPlayer } = world;
    const aldo = addCleric(world, 5, { 'details.alignment': 'Lawful Good' });
    const bea = addCleric(
      world,
      3,
      { 'details.alignment': 'Lawful Good' },
      { name: 'Bea', ownerId: 'other-player' },
    );
    const skeleton = world.addToken('Bones', 'monster', {}, { actorName: 'Skeleton', ...VISIBLE_NAME });
    const ghoul = world.addToken('Ghoul', 'monster');
    const vampire = world.addToken('Pale stranger', 'monster', {}, { actorName: 'Vampire', ...VISIBLE_NAME });
    const lurker = world.addToken(
      'Lurking wight',
      'monster',
      {},
      { actorName: 'Wight', hidden: true, ...VISIBLE_NAME },
    );

    // The GM looks at another scene. At level 5 a skeleton is turned, a ghoul needs 4, and a vampire is too powerful.
    Object.assign(world.gm.canvas, { scene: world.addScene('town'), grid: null });
    await player.clickTokenControl([aldo], [skeleton, ghoul, vampire, lurker]);
    const firstCard =
      'Aldo calls on the power to turn, and it answers. Fleeing: Bones, 1 creature. Unaffected: Pale stranger.';
    expect(readScreen(player)).toEqual([firstCard, SENT]);
    expect(stripTags(world.gm.readLastMessage())).toMatch(
      /Rolled 10 .*Ghoul \(ghoul row, needs 4\).*Undetected: Lurking wight.*Dice: check 1d20 \(10\); pool 2d6 \(2, 2\)/,
    );
    expect([skeleton, ghoul, vampire, lurker].map((token) => token.listIcons())).toEqual([
      ['fear'],
      ['fear'],
      [],
      [],
    ]);

    // A round later the ghoul is killed, a zombie arrives, and the GM reloads.
    await world.advanceRound();
    await world.updateSheet(ghoul, { 'system.hp.value': 0 });
    const zombie = world.addToken('Zombie', 'monster', {}, VISIBLE_NAME);
    world.gm = world.connectUser('gm', true);
    await player.clickTokenControl([aldo], [zombie]);
    expect(stripTags(player.readLastMessage())).toBe(
      'Aldo cannot try to turn: it has been tried already in this encounter.',
    );
    await otherPlayer.clickTokenControl([bea], [ghoul, zombie]);
    expect(stripTags(player.readLastMessage())).toBe(
      'Bea calls on the power to turn, and it answers. Fleeing: Zombie.',
    );
    expect([ghoul, zombie].map((token) => token.listIcons())).toEqual([[], ['fear']]);

    // The combat ends, and the GM turns the revealed wight for Aldo from the dialog. It needs 10.
    await world.deleteCombat([aldo, bea, vampire]);
    expect([skeleton, zombie].map((token) => token.listIcons())).toEqual([[], []]);
    lurker.hidden = false;
    await world.gm.clickTokenControl([aldo], [lurker]);
    expect(readScreen(world.gm).at(-1)).toMatch(/Lurking wight .*wight row.* 55%/);
    expect(readScreen(player).join()).not.toMatch(/wight|vampire|skeleton|ghoul|%|Rolled|Dice|Pool|Scene\./i);
    await world.gm.clickDialogButton('roll');
    expect(stripTags(player.readLastMessage())).toContain('Fleeing: Lurking wight.');
  });

  test('a player who does not own the priest is refused, whatever sender the message claims', async () => {
    const world = createWorld({ generation });
    const [priest, zombie] = [addCleric(world, 5), world.addToken('Zombie', 'monster')];
    const request = { priestId: priest.uuid, targetIds: [zombie.uuid], userId: 'player', senderId: 'player' };
    await world.otherPlayer.clickTokenControl([priest], [zombie]);
    world.otherPlayer.game.socket.emit('module.turn-undead', request);
    world.otherPlayer.game.socket.emit('module.turn-undead', {
      ...request,
      priestId: 'Scene.s.Token.deleted',
    });
    await world.waitUntilIdle();
    const refusal = '<p>You can turn undead only with a priest that you control.</p>';
    expect(world.otherPlayer.readChat()).toEqual([refusal, refusal, refusal]);
    expect([world.player.readChat(), zombie.listIcons(), world.settings.encounter]).toEqual([
      [],
      [],
      undefined,
    ]);
  });
});

test('two requests at once are both recorded, by only one of two GMs', async () => {
  const world = createWorld();
  world.connectUser('assistant', true);
  const priests = [addCleric(world, 5), addCleric(world, 5, {}, { ownerId: 'other-player' })];
  const wights = priests.map(() => world.addToken('Wight', 'monster'));
  await Promise.all(
    [world.player, world.otherPlayer].map((client, index) =>
      client.callApi('turnUndead', [priests[index]], [wights[index]]),
    ),
  );
  expect(wights.map((token) => token.listIcons())).toEqual([['fear'], ['fear']]);
  expect([world.settings.encounter.log.length, world.player.readChat().length]).toEqual([2, 2]);
});

test("a second GM's attempt and a player's at once are both recorded", async () => {
  const world = createWorld();
  const clients = [world.connectUser('assistant', true), world.player];
  const wights = clients.map(() => world.addToken('Wight', 'monster'));
  await Promise.all(
    clients.map((client, index) => client.callApi('turnUndead', [addCleric(world, 5)], [wights[index]])),
  );
  expect(wights.map((token) => token.listIcons())).toEqual([['fear'], ['fear']]);
  expect(world.settings.encounter.log).toHaveLength(2);
});

test("a second GM's attempt is rolled after a timeout if the active GM's client does not respond", async () => {
  const world = createWorld();
  const assistant = world.connectUser('assistant', true);
  world.gm.receiveSocketMessage = () => {};
  const wight = world.addToken('Wight', 'monster');
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  await Promise.all([
    assistant.callApi('turnUndead', [addCleric(world, 5)], [wight]),
    vi.runAllTimersAsync(),
  ]);
  expect(wight.listIcons()).toEqual(['fear']);
});

test.each([
  ['a target', 1, /Fleeing: Ghoul \(/],
  ['the priest', 0, /^The token of Aldo was deleted\.$/],
])('%s can be deleted while the dialog is open', async (_, index, expected) => {
  const world = createWorld();
  const tokens = [
    addCleric(world, 4),
    world.addToken('Wight', 'monster'),
    world.addToken('Ghoul', 'monster'),
  ];
  await world.gm.clickTokenControl([tokens[0]]);
  await world.deleteToken(tokens[index]);
  await world.gm.clickDialogButton('roll');
  expect(readScreen(world.gm)).toContainEqual(expect.stringMatching(expected));
  expect(readScreen(world.gm).join()).not.toContain('Wight');
});

test('until Foundry has loaded the language file, the text is in English', async () => {
  const world = createWorldFromBuild({ ...MODULE_BUILD, translations: {} });
  await world.player.clickTokenControl([addCleric(world, 5)], [world.addToken('Wight', 'monster')]);
  expect(readScreen(world.player)).toEqual([
    'Aldo calls on the power to turn, and it answers. Fleeing: 1 creature.',
    SENT,
  ]);
});

test('with no GM online, a player gets a message', async () => {
  const world = createWorld();
  world.gm.user.active = false;
  await world.player.clickTokenControl([addCleric(world, 5)], [world.addToken('Zombie', 'monster')]);
  expect(readScreen(world.player)).toEqual(['No GM is online to resolve the attempt.']);
});

test('a player chooses among the four tables’ effects, and sees no odds', async () => {
  const [world, priest] = createFourTablesWorld();
  const zombie = world.addToken('Zombie', 'monster');
  await world.player.clickTokenControl([priest], [zombie]);
  expect(readScreen(world.player)).toEqual(['Which effect does Aldo attempt?']);
  await world.player.clickDialogButton('repel');
  expect(zombie.listIcons()).toEqual(['restrain']);
});

test.each(['four-tables', 'adnd2e', 'bx'])(
  'under %s, hidden undead look like an empty room, and spend no attempt',
  async (rules) => {
    const screens = [];
    for (const hasHiddenUndead of [false, true]) {
      const [world, priest] = createFourTablesWorld({ settings: { rules } });
      const hiddenTokens = ['Zombie', 'Horror'].map((name) =>
        world.addToken(name, 'monster', { 'hp.hd': 'many' }, { hidden: true }),
      );
      await world.gm.callApi('mark', hiddenTokens);
      if (!hasHiddenUndead) world.scene.tokens.contents.length = 1;
      await world.player.callApi('turnUndead', [priest], hiddenTokens);
      await world.player.callApi('turnUndead', [priest], [world.addToken('Skeleton', 'monster')]);
      screens.push(readScreen(world.player));
    }
    expect(screens[0].slice(0, 2)).toEqual([
      expect.stringContaining('nothing happens'),
      expect.stringContaining('it answers'),
    ]);
    expect(screens[1]).toEqual(screens[0]);
  },
);

test("a target's error goes to the GM's dialog, and never to the player", async () => {
  const world = createWorld();
  const horror = world.addToken(
    'Horror',
    'monster',
    { 'hp.hd': 'many' },
    { items: [{ type: 'ability', name: 'Undead' }] },
  );
  await world.player.clickTokenControl([addCleric(world, 5)], [horror]);
  expect(readScreen(world.player)).toEqual([SENT]);
  expect(readScreen(world.gm)).toEqual([
    expect.stringMatching(/player asks for this attempt.*Horror, hitDice: got/),
  ]);
  await world.gm.clickDialogButton('cancel');
  expect(readScreen(world.player)).toEqual(['The GM declined your attempt.', SENT]);
});

test('with reviewRequests, an attempt waits for the GM', async () => {
  const world = createWorld({ settings: { reviewRequests: true } });
  const wight = world.addToken('Wight', 'monster');
  await world.player.clickTokenControl([addCleric(world, 5)], [wight]);
  expect(wight.listIcons()).toEqual([]);
  await world.gm.clickDialogButton('roll');
  expect([wight.listIcons(), world.player.readChat().length]).toEqual([['fear'], 1]);
});

test('players see a name only where its token shows it, and no name can run', async () => {
  const [world, priest] = createFourTablesWorld();
  const addSkeleton = (name, options) =>
    world.addToken(name, 'monster', {}, { actorName: 'Skeleton', ...options });
  const targets = [
    addSkeleton('Vampire Lord'),
    addSkeleton('Owned', { displayName: DISPLAY_MODES.OWNER }),
    addSkeleton('Secret', { ...VISIBLE_NAME, disposition: -2 }),
    addSkeleton('Lurker', { ...VISIBLE_NAME, hidden: true }),
    addSkeleton('[[/r 1d6]] <b>Bones', VISIBLE_NAME),
    world.addToken('@UUID[Actor.x]', 'character'),
  ];
  await world.gm.callApi('turnUndead', [priest], targets);
  expect(world.player.readChat()).toEqual([
    expect.stringMatching(
      />Aldo calls.*: 3 creatures, \[\[\/r 1d6\]\] &lt;b&gt;Bones\..*Unaffected: 1 creature\.<\/p><\/div>$/,
    ),
  ]);
  expect(world.messages.map(({ content }) => content).join()).not.toMatch(/\[\[|@UUID|<b>/);
});

test.each(['hidden', 'invisible'])(
  "the attempt of the GM's %s priest is shown only to the GM",
  async (state) => {
    const world = createWorld();
    const priest = addCleric(world, 5, {}, { ownerId: undefined, hidden: state === 'hidden' });
    await priest.actor.toggleStatusEffect('invisible', { active: state === 'invisible' });
    await world.gm.callApi('turnUndead', [priest], [world.addToken('Wight', 'monster')]);
    expect([world.player.readChat(), world.gm.readChat()]).toEqual([
      [],
      [expect.stringContaining('it answers')],
    ]);
  },
);

test('each mistake by a player gets a message, and a malformed socket message is ignored', async () => {
  const world = createWorld();
  const { player } = world;
  const [priest, zombie] = [addCleric(world, 3), world.addToken('Zombie', 'monster')];
  await player.clickTokenControl([], [zombie]);
  await player.clickTokenControl([priest], []);
  await player.callApi('newEncounter', []);
  await player.callApi('turnUndead', [priest], [zombie], 'wrench');
  await player.callApi('turnUndead', [addCleric(world, 3, { 'details.class': 'Thief' })], [zombie]);
  for (const message of [null, 'turn', { priestId: priest.uuid, targetIds: [7] }])
    player.game.socket.emit('module.turn-undead', message);
  await world.waitUntilIdle();
  expect(readScreen(player)).toEqual(
    [
      'expected one of turn',
      'Aldo is not a cleric',
      'Select the priest',
      'Target the',
      'Only the GM',
      SENT,
      SENT,
    ].map((text) => expect.stringContaining(text)),
  );
});
