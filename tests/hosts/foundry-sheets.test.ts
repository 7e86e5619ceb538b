import { describe, expect, test } from 'vitest';
import { addCleric, createFourTablesWorld, createWorld, VISIBLE_NAME } from '../support/foundry.js';
import { getHexCenter } from '../support/foundry-documents.js';

/** The GM's card for an attempt through the `api`. */
async function turnUndead(world, priest, targets) {
  await world.gm.callApi('turnUndead', [priest], targets);
  return world.gm.readLastMessage();
}

test.each([
  ['ose', 'bx', 10],
  ['basicfantasyrpg', 'basic-fantasy', 10],
  ['gurps', 'gurps', 1],
  ['worldbuilding', 'four-tables', 60],
])('under %s the rule set is %s, and a round takes %i seconds', (system, ruleSet, seconds) => {
  const { game, CONFIG } = createWorld({ system }).gm;
  expect([game.settings.get('turn-undead', 'rules'), CONFIG.time.roundTime]).toEqual([ruleSet, seconds]);
});

describe('the OSE sheet', () => {
  test('undead are read by name, Hit Dice and stars, and the GM is told who was read as living', async () => {
    const world = createWorld({ faces: { d6: 5 } });
    const horror = world.addToken('Bog horror', 'monster', { 'hp.hd': '2d8', 'details.specialAbilities': 1 });
    const targets = [
      world.addToken('Skeleton (2)', 'monster'),
      world.addToken('Pale stranger', 'monster', {}, { actorName: 'Vampire' }),
      horror,
      world.addToken('Farmer', 'character'),
    ];
    expect(await turnUndead(world, addCleric(world, 1), targets)).toMatch(
      /Fleeing: Skeleton \(2\) \(skeleton row.*Too powerful: Pale stranger \(vampire row.*Taken as living: Bog horror, Farmer\./,
    );
    await world.gm.callApi('mark', [horror]);
    expect(await turnUndead(world, addCleric(world, 1), [horror])).toContain(
      'Bog horror (ghoul row by Hit Dice, needs 11)',
    );
  });

  test('a sheet without a class turns at its level, and a paladin two levels lower', async () => {
    const world = createWorld();
    const wight = world.addToken('Wight', 'monster');
    expect(await turnUndead(world, world.addToken('New', 'character'), [wight])).toContain(
      'turning level 1.',
    );
    expect(await turnUndead(world, addCleric(world, 5, { 'details.class': 'Paladin' }), [wight])).toContain(
      'turning level 3.',
    );
  });

  test.each(['Fighter', 'Thief', 'Druid'])(
    'a %s turns only after the GM marks it as a priest',
    async (name) => {
      const world = createWorld();
      const [priest, wight] = [
        addCleric(world, 5, { 'details.class': name }),
        world.addToken('Wight', 'monster'),
      ];
      expect(await turnUndead(world, priest, [wight])).toContain('Aldo is not a cleric, priest or paladin');
      expect(world.player.readChat()).toEqual([]);
      await world.gm.callApi('markPriest', [priest]);
      expect(await turnUndead(world, priest, [wight])).toContain('turning level 5.');
    },
  );

  test('undead at 0 hit points are already destroyed, and spend none of the pool', async () => {
    const world = createWorld({ faces: { d6: 1 } });
    const priest = addCleric(world, 2);
    const skeletons = [0, -3, 4, 4].map((value) =>
      world.addToken('Skeleton', 'monster', { 'hp.value': value }),
    );
    expect(await turnUndead(world, priest, skeletons)).toContain('Already destroyed: 2 × Skeleton');
    expect(skeletons.map(({ listIcons }) => listIcons())).toEqual([[], [], ['fear'], ['fear']]);
  });

  test("a player's character named Ghoul is living, and a player's skeleton is not", async () => {
    const world = createWorld();
    const targets = [
      world.addToken('Ghoul', 'character', {}, { ownerId: 'other-player' }),
      world.addToken('Wraith', 'character', { 'details.class': 'Thief' }),
      world.addToken('Skeleton', 'monster', {}, { ownerId: 'other-player' }),
    ];
    await turnUndead(world, addCleric(world, 9), targets);
    expect(targets.map(({ listIcons }) => listIcons())).toEqual([[], [], ['dead']]);
  });

  test('a paladin is a target for an evil priest, by class level', async () => {
    const world = createWorld({ settings: { rules: 'adnd1e' } });
    const priest = addCleric(world, 9, { 'details.alignment': 'Chaotic Evil' }, { ownerId: undefined });
    const paladin = addCleric(world, 2, { 'details.class': 'Paladin' }, { name: 'Bea' });
    expect(await turnUndead(world, priest, [paladin])).toContain('Bea (mummy row by kind');
  });

  test('a monster with the Undead ability is undead under any name', async () => {
    const world = createWorld();
    const targets = ['ability', 'item'].map((type) =>
      world.addToken(`Horror ${type}`, 'monster', { 'hp.hd': '3d8' }, { items: [{ type, name: 'Undead' }] }),
    );
    expect(await turnUndead(world, addCleric(world, 5), targets)).toMatch(
      /Horror ability \(wight row by Hit Dice.*Taken as living: Horror item\./,
    );
  });

  test('a three-way alignment on the four tables is reported, and a mark overrides it', async () => {
    const [world] = createFourTablesWorld();
    const [priest, zombie] = [
      addCleric(world, 7, { 'scores.cha.value': 17 }),
      world.addToken('Zombie', 'monster'),
    ];
    expect(await turnUndead(world, priest, [zombie])).toMatch(
      /Aldo, alignment: got &quot;Lawful&quot;.*lawful good/,
    );
    expect(world.player.readChat()).toEqual([]);
    await world.gm.callApi('markPriest', [priest], [], { alignment: 'LG' });
    expect(await turnUndead(world, priest, [zombie])).toContain('Charisma +2');
    expect(zombie.listIcons()).toEqual(['fear']);
  });

  test('an invalid mark is rejected at once, and the previous reading stays', async () => {
    const world = createWorld();
    const [priest, skeleton] = [addCleric(world, 2), world.addToken('Skeleton', 'monster')];
    await world.gm.callApi('mark', [skeleton], [], { turnedAs: 'skelleton' });
    await world.gm.callApi('markPriest', [priest], [], { level: 'high' });
    expect(world.gm.notifications).toEqual([
      expect.stringMatching(/Skeleton, turnedAs: .*skelleton/),
      expect.stringMatching(/Aldo, level: .*high/),
    ]);
    expect(await turnUndead(world, priest, [skeleton])).toMatch(/turning level 2\..*Skeleton \(skeleton row/);
  });
});

describe('the Basic Fantasy sheet', () => {
  function createBasicFantasyWorld(faces, level = 11) {
    const world = createWorld({ system: 'basicfantasyrpg', faces });
    return [world, world.addToken('Aldo', 'character', { 'class.value': 'Cleric', 'level.value': level })];
  }

  test('damage reduces hit points, and a failure starts a wait of 600 seconds', async () => {
    const [world, priest] = createBasicFantasyWorld({ d20: 1, d8: 1 });
    const skeletons = [10, 15].map((value) =>
      world.addToken('Skeleton', 'monster', { 'hitPoints.value': value }),
    );
    const wight = world.addToken('Wight*', 'monster', { 'hitDice.number': 3, 'specialAbility.value': 1 });
    await turnUndead(world, priest, [...skeletons, wight]);
    expect(skeletons.map(({ listIcons, actor }) => [listIcons(), actor.system.hitPoints.value])).toEqual([
      [['dead'], 0],
      [['fear'], 4],
    ]);
    await world.advanceTime(599);
    expect(await turnUndead(world, priest, [wight])).toContain('cannot try');
    await world.advanceTime(1);
    expect(await turnUndead(world, priest, [wight])).toContain('Rolled 1');
  });

  test('damage to null hit points is told to the GM, and the sheet is not written', async () => {
    const [world, priest] = createBasicFantasyWorld({ d8: 1 }, 13);
    const zombie = world.addToken('Zombie', 'monster', { 'hitDice.number': 2 });
    const gmCard = await turnUndead(world, priest, [zombie]);
    expect([zombie.actor.system.hitPoints.value, zombie.actor.updateCount]).toEqual([null, 0]);
    expect(gmCard).toMatch(/Fleeing.*Apply this damage by hand: Zombie \(no\. 1\) 13\./);
  });

  test('a renamed Vampire (7hd) is undead, and a vehicle named Wraith is not', async () => {
    const [world, priest] = createBasicFantasyWorld();
    const targets = [
      world.addToken('The Count', 'monster', { 'hitDice.number': 7 }, { actorName: 'Vampire (7hd)' }),
      world.addToken('Wraith', 'vehicle'),
    ];
    expect(await turnUndead(world, priest, targets)).toMatch(
      /The Count \(vampire row.*Taken as living: Wraith\./,
    );
  });
});

test('an unknown game system reads only names and marks', async () => {
  const world = createWorld({ system: 'ars' });
  const [priest, zombie] = [world.addToken('Aldo', 'character'), world.addToken('Zombie', 'npc')];
  expect(await turnUndead(world, priest, [zombie])).toContain('is not a cleric');
  await world.gm.callApi('markPriest', [priest], [], { level: 5, alignment: 'LG' });
  await turnUndead(world, priest, [zombie]);
  expect(zombie.listIcons()).toEqual(['fear']);
});

describe('the GURPS sheet', () => {
  const ORIGIN = { x: 0, y: 0 };
  const INVESTITURE = { name: 'Power Investiture', level: 2 };

  /** Every roll is 12, so the cleric succeeds and an undead with Will 8 fails by 4. */
  function createGurpsWorld({ grid = 'hex', rotation = 0, advantage = INVESTITURE } = {}) {
    const world = createWorld({ system: 'gurps', grid, faces: { d6: 4 } });
    const sheet = { 'attributes.WILL.value': 12, ads: { '00000': advantage } };
    return [
      world,
      world.addToken('Ralph', 'character', sheet, { ownerId: 'player', center: ORIGIN, rotation }),
    ];
  }
  const addSkeleton = (world, center, options) =>
    world.addToken(
      'Skeleton',
      'enemy',
      { 'attributes.WILL.value': 8, 'HP.value': 3 },
      { center, ...options },
    );
  const getHitPoints = ({ actor }) => actor.system.HP.value;

  test.each([
    [14, INVESTITURE],
    [15, { name: 'Power Investiture (Rizzo) 3' }],
    [13, { name: 'Power Investiture' }],
    [12, { name: 'Clerical Investment' }],
  ])('faith is %i with Will 12 and %j', async (faith, advantage) => {
    const [world, cleric] = createGurpsWorld({ advantage });
    expect(await turnUndead(world, cleric, [])).toContain(`Faith ${faith}:`);
  });

  test('a character without either advantage is not a cleric', async () => {
    const [world, fighter] = createGurpsWorld({ advantage: { name: 'Combat Reflexes' } });
    expect(await turnUndead(world, fighter, [])).toContain('Ralph is not a cleric');
  });

  test.each([
    [0, [-1, -1, 3, 3, 3]],
    [180, [3, 3, 3, -1, -1]],
    [60, [-1, 3, 3, 3, -1]],
  ])(
    'at rotation %i on hexes, the undead in the arc are left with %j hit points',
    async (rotation, expected) => {
      const [world, cleric] = createGurpsWorld({ rotation });
      // South by 3, south-east by 3, south by 4, north by 1 and north-west by 2.
      const hexes = [
        [0, 3],
        [3, 0],
        [0, 4],
        [0, -1],
        [-2, 0],
      ];
      const skeletons = hexes.map(([q, r]) => addSkeleton(world, getHexCenter(q, r)));
      await turnUndead(world, cleric, []);
      expect(skeletons.map(getHitPoints)).toEqual(expected);
    },
  );

  test('on squares the arc is 3 squares and 60 degrees each way, and a closed door blocks it', async () => {
    const [world, cleric] = createGurpsWorld({ grid: 'square', rotation: 270 });
    const squares = [
      [3, 0],
      [1, 1],
      [4, 0],
      [0, 1],
      [0, -1],
      [2, -2],
    ];
    const skeletons = squares.map(([x, y]) => addSkeleton(world, { x: x * 100, y: y * 100 }));
    const door = { c: [150, -300, 150, -100], move: 20, sight: 20, ds: 0 };
    world.scene.walls.contents.push(door, { ...door, c: [250, -50, 250, 50], ds: 1 });
    await turnUndead(world, cleric, skeletons);
    expect(skeletons.map(getHitPoints)).toEqual([-1, -1, 3, 3, 3, 3]);
  });

  test('an undead below 0 hit points takes more damage, and avoids the cleric for 4 hours', async () => {
    const [world, cleric] = createGurpsWorld();
    const skeleton = addSkeleton(world, getHexCenter(0, 1));
    await turnUndead(world, cleric, [skeleton]);
    await turnUndead(world, cleric, [skeleton]);
    await world.advanceTime(4 * 3600 - 1);
    expect([getHitPoints(skeleton), skeleton.listIcons()]).toEqual([-5, ['fear']]);
    await world.advanceTime(1);
    expect(skeleton.listIcons()).toEqual([]);
  });

  test('a player cannot tell an empty room from one of unseen undead, which are affected', async () => {
    const [[emptyWorld, firstCleric], [world, cleric]] = [createGurpsWorld(), createGurpsWorld()];
    const hidden = addSkeleton(world, getHexCenter(0, 1), { hidden: true, ...VISIBLE_NAME });
    const untargeted = addSkeleton(world, getHexCenter(0, 2), VISIBLE_NAME);
    // It has no Will, which is an error for an undead.
    world.addToken('Zombie', null, {}, { actor: null, hidden: true, center: getHexCenter(0, 3) });
    await emptyWorld.player.clickTokenControl([firstCleric]);
    await world.player.clickTokenControl([cleric]);
    expect(world.player.readChat()).toEqual([expect.stringContaining('Ralph')]);
    expect(world.player.readChat()).toEqual(emptyWorld.player.readChat());
    expect(world.player.notifications).toEqual(emptyWorld.player.notifications);
    expect([hidden, untargeted].map(getHitPoints)).toEqual([-1, -1]);
    expect(world.gm.readLastMessage()).toMatch(/Omitted.*Zombie/);
  });

  test("the GM's dialog includes a hidden undead in the arc, with its faith", async () => {
    const [world, cleric] = createGurpsWorld();
    const skeleton = addSkeleton(world, getHexCenter(0, 2), { hidden: true });
    await world.gm.clickTokenControl([cleric]);
    expect(world.gm.dialogs[0].config.content).toMatch(
      /Will 12 · Power Investiture 2.*2 yd · unseen.*faith 8/s,
    );
    await world.gm.clickDialogButton('roll');
    expect(getHitPoints(skeleton)).toBe(-1);
    expect(world.player.readChat()).toEqual([expect.not.stringContaining('creature')]);
  });

  test('a name in single brackets cannot become an action button', async () => {
    const [world, cleric] = createGurpsWorld();
    const skeleton = addSkeleton(world, getHexCenter(0, 1), { name: '[/hp -5]', ...VISIBLE_NAME });
    await turnUndead(world, cleric, [skeleton]);
    const contents = world.messages.map(({ content }) => content);
    expect(contents).toEqual([expect.stringContaining('/hp'), expect.stringContaining('/hp')]);
    expect(contents.join()).not.toMatch(/\[(?!\u200b)/);
  });
});
