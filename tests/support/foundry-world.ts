// A mock of a Foundry world with a GM and two players, since Foundry cannot run in the tests.
import { createClient } from './foundry-client.js';
import { createActor, createScene, createTokenDocument, GRID_SIZE } from './foundry-documents.js';

/** `build` has the module's `manifest`, `source` and `translations`. `faces` fixes each die's face, by `d6` and so on. */
export function createWorldFromBuild(
  build,
  { system = 'ose', generation = 13, settings = {}, roundTime = 0, faces = {}, grid = 'square' } = {},
) {
  let idCount = 0;
  const scenes = [createScene('s', grid)];
  const server = {
    build,
    system,
    generation,
    settings: structuredClone(settings),
    // The GURPS system sets its own round, and replaces the list of statuses.
    roundTime: system === 'gurps' ? 1 : roundTime,
    statusIds: system === 'gurps' ? ['dead', 'stun'] : ['dead', 'stun', 'fear', 'sleep', 'invisible'],
    faces,
    /** Faces for the next rolls, one entry for each roll. */
    faceQueue: [],
    scene: scenes[0],
    time: { worldTime: 0 },
    clients: [],
    messages: [],
    pendingWriteCount: 0,
    settingReadCount: 0,
    users: {
      get: (id) => server.clients.find(({ user }) => user.id === id)?.user,
      get activeGM() {
        return server.clients.find(({ user }) => user.isGM && user.active)?.user ?? null;
      },
    },
    createId: () => `key${idCount++}`,
    findToken: (uuid) =>
      scenes.flatMap(({ tokens }) => tokens.contents).find((token) => token.uuid === uuid) ?? null,
    callHooks(name, ...args) {
      for (const client of server.clients) if (client.user.active) client.callHooks(name, ...args);
    },
    /** Writing a setting is the only step that takes longer than a microtask. */
    async waitUntilIdle() {
      do await new Promise((resolve) => setTimeout(resolve));
      while (server.pendingWriteCount > 0);
    },
  };

  /** Connecting a user again replaces their client, as a reload does. */
  function connectUser(id, isGM = false) {
    const user = {
      id,
      name: id,
      isGM,
      active: true,
      targets: new Set(),
      get isActiveGM() {
        return server.users.activeGM === user;
      },
    };
    server.clients = server.clients.filter((client) => client.user.id !== id);
    const client = createClient(server, user);
    server.clients.push(client);
    return client;
  }

  const world = Object.assign(server, {
    connectUser,
    gm: connectUser('gm', true),
    player: connectUser('player'),
    otherPlayer: connectUser('other-player'),
    addScene(id) {
      scenes.push(createScene(id, grid));
      return scenes.at(-1);
    },
    /** Each token is one square east of the last, unless it has a `center`. `actor` makes a linked token. */
    addToken(name, type, sheet, options = {}) {
      const { actorName = name, ownerId, items, isToken, scene = server.scene, actor, ...rest } = options;
      return createTokenDocument(
        server,
        scene,
        actor === undefined
          ? createActor(server, { name: actorName, type, sheet, ownerId, items, isToken })
          : actor,
        { name, center: { x: scene.tokens.contents.length * GRID_SIZE, y: 0 }, ...rest },
      );
    },
    async deleteToken(token) {
      for (const tokens of [token.parent.tokens.contents, token.actor.tokens])
        tokens.splice(tokens.indexOf(token), 1);
      server.callHooks('deleteToken', token);
      await server.waitUntilIdle();
    },
    /** The copy has the token's flags and, if it is unlinked, copies of its actor's effects. */
    async pasteToken(token) {
      const { name, actor, actorLink, flags } = token;
      const copy = world.addToken(name, actor.type, {}, actorLink ? { actor } : {});
      copy.flags = structuredClone(flags);
      if (!actorLink) await copy.actor.createEmbeddedDocuments('ActiveEffect', actor.effects.contents);
      server.callHooks('createToken', copy);
      await server.waitUntilIdle();
      return copy;
    },
    async advanceTime(seconds) {
      server.time.worldTime += seconds;
      // The hook can fire twice for one change.
      for (const _ of [1, 2]) server.callHooks('updateWorldTime', server.time.worldTime, seconds);
      await server.waitUntilIdle();
    },
    advanceRound: () => world.advanceTime(world.gm.CONFIG.time.roundTime),
    async deleteCombat(tokens, { started = true } = {}) {
      const combatants = { contents: tokens.map(({ combatant }) => combatant) };
      server.callHooks('deleteCombat', { started, round: started ? 1 : 0, combatants });
      await server.waitUntilIdle();
    },
    async updateSheet(token, changes) {
      await token.actor.update(changes);
      await server.waitUntilIdle();
    },
  });
  return world;
}
