import { describe, expect, test } from 'vitest';
import { conditionsAt, getEncounterSnapshot } from '../../src/index.js';
import { addCleric, createFourTablesWorld, createWorld } from '../support/foundry.js';
import { createFullEncounter } from '../support/full-encounter.js';
import { readFixture } from '../support/helpers.js';

const listIcons = (tokens) => tokens.map((token) => token.listIcons());

function getBehavior(world, token) {
  const { targets } = getEncounterSnapshot(world.settings.encounter, world.time.worldTime);
  return targets.find(({ id }) => id === token.uuid)?.behavior;
}

describe.each([13, 14])('on version %i', (generation) => {
  test.each([0, 6])(
    'a stun and its slowing end as rounds pass, with a roundTime of %i',
    async (roundTime) => {
      const [world, priest] = createFourTablesWorld({ generation, roundTime, faces: { d6: 2 } });
      const zombie = world.addToken('Zombie', 'monster');
      await world.gm.callApi('turnUndead', [priest], [zombie], 'wrench');
      const iconsByRound = [];
      for (let round = 0; round < 5; round++, await world.advanceRound())
        iconsByRound.push(zombie.listIcons().join());
      expect(iconsByRound).toEqual(['stun', 'stun', 'downgrade', 'downgrade', '']);
    },
  );

  test('a timed flight outlasts the combat, and ends by the clock', async () => {
    const [world, priest] = createFourTablesWorld({ generation });
    const zombie = world.addToken('Zombie', 'monster');
    await world.gm.callApi('turnUndead', [priest], [zombie]);
    await world.deleteCombat([priest, zombie]);
    await world.advanceTime(3599);
    expect(zombie.listIcons()).toEqual(['fear']);
    await world.advanceTime(1);
    expect(zombie.listIcons()).toEqual([]);
  });

  test('an open-ended condition is drawn until it is released or its encounter ends', async () => {
    const world = createWorld({ generation });
    const wights = [world.addToken('Wight 1', 'monster'), world.addToken('Wight 2', 'monster')];
    await world.gm.callApi('turnUndead', [addCleric(world, 5)], wights);
    await world.gm.callApi('release', [wights[0]]);
    expect(listIcons(wights)).toEqual([[], ['fear']]);
    await world.deleteCombat(wights);
    expect(listIcons(wights)).toEqual([[], []]);
  });

  test('a destroyed creature is defeated, and stays so in the next encounter', async () => {
    const world = createWorld({ generation });
    const [priest, ...skeletons] = [
      addCleric(world, 5),
      ...[1, 2].map(() => world.addToken('Skeleton', 'monster')),
    ];
    await world.gm.callApi('turnUndead', [priest], [skeletons[0]]);
    await world.deleteCombat([priest]);
    await world.gm.callApi('turnUndead', [priest], skeletons);
    expect([skeletons[0].listIcons(), skeletons[0].combatant.defeated]).toEqual([['dead'], true]);
    expect(world.gm.readLastMessage()).toContain('Already destroyed');
  });
});

describe('a spent attempt', () => {
  async function spendAttempt() {
    const [world, priest] = createFourTablesWorld();
    await world.advanceTime(600);
    const hasAttempt = async () => {
      await world.gm.callApi('turnUndead', [priest], [world.addToken('Zombie', 'monster')]);
      return !world.gm.readLastMessage().includes('tried already');
    };
    expect(await hasAttempt()).toBe(true);
    return { world, priest, hasAttempt };
  }

  test("is restored by deleting the priest's started combat", async () => {
    const { world, priest, hasAttempt } = await spendAttempt();
    await world.deleteCombat([priest]);
    expect(await hasAttempt()).toBe(true);
  });

  test('is not restored by deleting a combat that never started', async () => {
    const { world, priest, hasAttempt } = await spendAttempt();
    await world.deleteCombat([priest], { started: false });
    expect(await hasAttempt()).toBe(false);
  });

  test('is not restored by deleting an unrelated combat, even one with a death', async () => {
    const { world, hasAttempt } = await spendAttempt();
    const goblin = world.addToken('Goblin', 'monster');
    await world.updateSheet(goblin, { 'system.hp.value': 0 });
    await world.deleteCombat([goblin]);
    expect(await hasAttempt()).toBe(false);
  });

  test('is not restored by deleting the combat of a bystander that the GM freed', async () => {
    const { world, hasAttempt } = await spendAttempt();
    const goblin = world.addToken('Goblin', 'monster');
    await world.gm.callApi('release', [goblin]);
    await world.deleteCombat([goblin]);
    expect(await hasAttempt()).toBe(false);
  });

  test('is not restored by setting the clock back', async () => {
    const { world, hasAttempt } = await spendAttempt();
    await world.advanceTime(-60);
    expect(await hasAttempt()).toBe(false);
  });
});

test.each([
  ['newEncounter()', (world) => world.gm.callApi('newEncounter', [])],
  ['ending the combat', (world, priest) => world.deleteCombat([priest])],
])(
  'after the clock is set back by a day, %s keeps conditions and resumes their durations',
  async (_, startEncounter) => {
    const [world, priest] = createFourTablesWorld();
    const zombie = world.addToken('Zombie', 'monster');
    await world.gm.callApi('turnUndead', [priest], [zombie]);
    await world.advanceTime(-86_400);
    await startEncounter(world, priest);
    await world.advanceTime(3599);
    expect(zombie.listIcons()).toEqual(['fear']);
    await world.advanceTime(1);
    expect(zombie.listIcons()).toEqual([]);
    await world.gm.callApi('turnUndead', [priest], [zombie]);
    expect(zombie.listIcons()).toEqual(['fear']);
  },
);

describe('deaths', () => {
  test.each([
    ['0 hit points', ({ actor }, isDead) => actor.update({ 'system.hp.value': isDead ? 0 : 3 })],
    ['the defeated status', ({ actor }, active) => actor.toggleStatusEffect('dead', { active })],
    ['the combat tracker', ({ combatant }, defeated) => combatant.update({ defeated })],
  ])('a death by %s is recorded as killed, and undone on recovery', async (_, setDead) => {
    const [world, priest] = createFourTablesWorld();
    const zombie = world.addToken('Zombie', 'monster');
    await world.gm.callApi('turnUndead', [priest], [zombie]);
    for (const isDead of [true, false, true, false]) {
      await setDead(zombie, isDead);
      await world.waitUntilIdle();
      expect(getBehavior(world, zombie)).toBe(isDead ? 'destroyed' : 'flee');
      expect(zombie.listIcons().includes('fear')).toBe(!isDead);
      // The record must survive a reload, and a new encounter at the same time.
      world.gm = world.connectUser('gm', true);
      if (!isDead) await world.gm.callApi('newEncounter', []);
    }
  });

  test("a priest's death ends their command and refuses their attempt, until they recover", async () => {
    const world = createWorld({ settings: { rules: 'adnd2e' } });
    const priest = addCleric(world, 5, { 'details.alignment': 'Chaotic Evil' });
    const zombie = world.addToken('Zombie', 'monster');
    await world.gm.callApi('turnUndead', [priest], [zombie]);
    await world.updateSheet(priest, { 'system.hp.value': 0 });
    expect(zombie.listIcons()).toEqual([]);
    await world.gm.callApi('turnUndead', [priest], [zombie]);
    expect(world.gm.readLastMessage()).toContain('Aldo is defeated');
    await world.updateSheet(priest, { 'system.hp.value': 1 });
    expect(zombie.listIcons()).toEqual(['eye']);
  });

  test("a macro's killed event is not undone for a token that looks alive", async () => {
    const [world, priest] = createFourTablesWorld();
    const zombie = world.addToken('Zombie', 'monster');
    await world.gm.callApi('turnUndead', [priest], [zombie]);
    await world.gm.callApi('record', [], [], { type: 'killed', creatureId: zombie.uuid });
    await world.updateSheet(zombie, { 'system.hp.value': 5 });
    expect(getBehavior(world, zombie)).toBe('destroyed');
  });
});

test("release() ends a priest's concentration that began in an earlier encounter", async () => {
  const [world, priest] = createFourTablesWorld();
  const zombie = world.addToken('Zombie', 'monster');
  await world.gm.callApi('turnUndead', [priest], [zombie], 'repel');
  await world.gm.callApi('newEncounter', []);
  await world.advanceRound();
  expect(zombie.listIcons()).toEqual(['restrain']);
  await world.gm.callApi('release', [priest]);
  await world.advanceRound();
  expect(zombie.listIcons()).toEqual([]);
});

test('a pasted copy of a fleeing token is not fleeing', async () => {
  const world = createWorld();
  const wight = world.addToken('Wight', 'monster');
  await world.gm.callApi('turnUndead', [addCleric(world, 5)], [wight]);
  expect(listIcons([wight, await world.pasteToken(wight)])).toEqual([['fear'], []]);
});

test("the hooks of a horde's statuses read the encounter no more often than those of two tokens", async () => {
  const readCounts = [];
  for (const skeletonCount of [2, 60]) {
    const world = createWorld({ system: 'gurps', grid: 'hex', faces: { d6: 4 } });
    const sheet = { 'attributes.WILL.value': 12, ads: { 0: { name: 'Power Investiture', level: 2 } } };
    const priest = world.addToken('Ralph', 'character', sheet, { center: { x: 0, y: 0 } });
    const skeletons = Array.from({ length: skeletonCount }, () =>
      world.addToken('Skeleton', 'enemy', { 'attributes.WILL.value': 8 }, { center: { x: 0, y: 100 } }),
    );
    await world.gm.callApi('turnUndead', [priest], []);
    expect(listIcons(skeletons).flat()).toHaveLength(skeletonCount);
    world.settingReadCount = 0;
    await world.advanceTime(4 * 3600);
    expect(listIcons(skeletons).flat()).toEqual([]);
    readCounts.push(world.settingReadCount);
  }
  expect(readCounts[1]).toBe(readCounts[0]);
});

test('with a full log the GM is told why an attempt fails, and a new encounter recovers', async () => {
  const world = createWorld({ settings: { encounter: createFullEncounter('Scene.s.Token.deleted') } });
  const [priest, wight] = [addCleric(world, 5), world.addToken('Wight', 'monster')];
  await world.player.callApi('turnUndead', [priest], [wight]);
  expect(world.gm.notifications).toEqual([expect.stringContaining('limit of 5000 events')]);
  await world.gm.callApi('newEncounter', []);
  await world.player.callApi('turnUndead', [priest], [wight]);
  expect(wight.listIcons()).toEqual(['fear']);
});

describe('linked tokens', () => {
  function addLinkedPair(world, name, sheet, secondOptions) {
    const first = world.addToken(name, 'monster', sheet, { isToken: false });
    return [first, world.addToken(name, 'monster', {}, { actor: first.actor, ...secondOptions })];
  }

  test('destroying one does not defeat the other, in this encounter or the next', async () => {
    const world = createWorld();
    const priest = addCleric(world, 5);
    const [first, second] = addLinkedPair(world, 'Skeleton');
    await world.gm.callApi('turnUndead', [priest], [first]);
    // Foundry's combat tracker skips every token of an actor that has this status.
    expect(second.actor.statuses.has('dead')).toBe(false);
    first.combatant = null;
    await world.gm.callApi('newEncounter', []);
    await world.gm.callApi('turnUndead', [priest], [first, second]);
    expect(world.gm.readLastMessage()).toMatch(
      /Destroyed: Skeleton.*no\. 2.*Already destroyed: Skeleton.*no\. 1/,
    );
  });

  test('a pasted copy of a destroyed one is not destroyed', async () => {
    const world = createWorld();
    const [first] = addLinkedPair(world, 'Skeleton');
    await world.gm.callApi('turnUndead', [addCleric(world, 5)], [first]);
    await world.gm.callApi('turnUndead', [addCleric(world, 5)], [await world.pasteToken(first)]);
    expect(world.gm.readLastMessage()).toContain('Destroyed: Skeleton');
  });

  test("deleting one removes its status from their actor, and keeps the other's", async () => {
    const world = createWorld();
    const [first, second] = addLinkedPair(world, 'Wight');
    await world.gm.callApi('turnUndead', [addCleric(world, 5)], [first, second]);
    await world.deleteToken(first);
    expect(second.listIcons()).toEqual(['fear']);
    await world.deleteToken(second);
    expect(second.listIcons()).toEqual([]);
  });

  test('destroying one does not defeat a token on another scene', async () => {
    const world = createWorld();
    const scene = world.addScene('crypt');
    const [first, second] = addLinkedPair(world, 'Skeleton', {}, { scene });
    await world.gm.callApi('turnUndead', [addCleric(world, 5)], [first]);
    await world.gm.callApi('turnUndead', [addCleric(world, 5, {}, { scene })], [second]);
    expect(world.gm.readLastMessage()).toContain('Destroyed: Skeleton');
  });

  test('damage to one is not written to the hit points that they share', async () => {
    const world = createWorld({ system: 'basicfantasyrpg' });
    const priest = world.addToken('Aldo', 'character', { 'class.value': 'Cleric', 'level.value': 11 });
    const [first, second] = addLinkedPair(world, 'Skeleton', { 'hitPoints.value': 5 });
    await world.gm.callApi('turnUndead', [priest], [first]);
    expect([first, second].map((token) => getBehavior(world, token))).toEqual(['destroyed', undefined]);
    expect(second.actor.system.hitPoints.value).toBe(5);
  });
});

describe.each(readFixture('0.2.0/foundry-worlds'))('a world stored by 0.2.0 under $system', (stored) => {
  async function loadWorld() {
    const { system, roundTime, settings } = stored;
    const world = createWorld({ system, roundTime, settings: settings['turn-undead'] });
    world.time.worldTime = stored.worldTime;
    const tokens = [];
    for (const { uuid, name, type, system: sheet, flags, effects, defeated } of structuredClone(
      stored.tokens,
    )) {
      const token = world.addToken(name, type, sheet, { uuid });
      Object.assign(token.actor, { flags });
      Object.assign(token.combatant, { defeated });
      await token.actor.createEmbeddedDocuments('ActiveEffect', effects);
      tokens.push(token);
    }
    await world.advanceTime(0);
    return [world, tokens];
  }

  test('keeps its conditions and statuses until their stored end', async () => {
    const [world, tokens] = await loadWorld();
    expect(conditionsAt(world.settings.encounter, stored.worldTime)).toEqual(stored.conditions);
    await world.advanceTime(stored.nextChangeAt - stored.worldTime - 1);
    expect(listIcons(tokens)).toEqual(
      stored.tokens.map(({ effects }) => effects.flatMap(({ statuses }) => statuses)),
    );
    await world.advanceTime(1);
    expect(listIcons(tokens)).toEqual(stored.tokens.map(({ defeated }) => (defeated ? ['dead'] : [])));
  });

  test('keeps its marks', async () => {
    const [world, [priest, ...targets]] = await loadWorld();
    await world.deleteCombat([priest]);
    await world.gm.callApi('turnUndead', [priest], targets);
    expect(world.gm.readLastMessage()).toMatch(/Bog horror \(.*Taken as living: Zombie\./);
    expect(world.gm.readLastMessage()).toMatch(/Pale thing \((turned as ghoul|class II)/);
  });
});
