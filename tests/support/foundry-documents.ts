// Mocks of Foundry's documents. They follow the community's types (foundry-vtt-types 13.346 and 14.371),
// and each game system's template.json and compendium for the sheets.

export const DISPLAY_MODES = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 };
export const GRID_SIZE = 100;

const GURPS_TEMPLATE = { attributes: { WILL: { value: 10 } }, HP: { value: 0, max: 0 }, ads: {} };

/** The values of a new sheet, by game system and actor type. */
const TEMPLATES = {
  ose: {
    character: {
      hp: { hd: '1d8', value: 20 },
      details: { class: '', level: 1, alignment: '' },
      scores: { cha: { value: 0 } },
    },
    monster: { hp: { hd: '1d8', value: 20 }, details: { alignment: '', specialAbilities: 0 } },
  },
  basicfantasyrpg: {
    character: {
      hitPoints: { value: 10 },
      class: { value: '' },
      level: { value: 1 },
      abilities: { cha: { value: 10 } },
    },
    // As in the compendium, whose hit points the system rolls without saving.
    monster: {
      hitPoints: { value: null, max: null },
      hitDice: { size: 'd8', number: 1, mod: 0 },
      specialAbility: { value: 0 },
    },
    vehicle: { hitPoints: { aft: { value: 16 }, forward: { value: 16 } } },
  },
  gurps: { character: GURPS_TEMPLATE, enemy: GURPS_TEMPLATE },
};

export const getProperty = (object, path) => path.split('.').reduce((value, key) => value?.[key], object);

function applyChanges(object, changes) {
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split('.');
    keys.slice(0, -1).reduce((parent, key) => parent[key], object)[keys.at(-1)] = value;
  }
}

const SQUARE_GRID = {
  size: GRID_SIZE,
  distance: 5,
  units: 'ft',
  // Foundry's default rule counts a diagonal as one square.
  measurePath: ([a, b]) => ({
    distance: (Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) / GRID_SIZE) * 5,
  }),
};

/** Flat-topped hexes, with hex (0, 0) centred on the origin. */
const HEX_GRID = {
  size: GRID_SIZE,
  distance: 1,
  units: 'yd',
  getCube({ x, y }) {
    const q = x / GRID_SIZE / Math.sin(Math.PI / 3);
    const r = y / GRID_SIZE - q / 2;
    const exact = [q, r, -q - r];
    const rounded = exact.map(Math.round);
    const errors = exact.map((value, index) => Math.abs(value - rounded[index]));
    rounded[errors.indexOf(Math.max(...errors))] -= rounded[0] + rounded[1] + rounded[2];
    return { q: rounded[0] + 0, r: rounded[1] + 0, s: rounded[2] + 0 };
  },
  measurePath(points) {
    const [a, b] = points.map(HEX_GRID.getCube);
    return { distance: Math.max(...['q', 'r', 's'].map((axis) => Math.abs(a[axis] - b[axis]))) };
  },
};

export const getHexCenter = (q, r) => ({
  x: q * GRID_SIZE * Math.sin(Math.PI / 3),
  y: (r + q / 2) * GRID_SIZE,
});

export function createScene(id, gridType) {
  const grid = gridType === 'hex' ? HEX_GRID : SQUARE_GRID;
  return { id, grid, tokens: { contents: [] }, walls: { contents: [] } };
}

/** `server` has the game system's id, `createId`, `callHooks` and the core `statusIds`. */
export function createActor(server, { name, type, sheet = {}, ownerId, items = [], isToken = true }) {
  const effects = [];
  const actor = {
    documentName: 'Actor',
    name,
    type,
    isToken,
    tokens: [],
    flags: {},
    updateCount: 0,
    system: structuredClone(TEMPLATES[server.system]?.[type] ?? {}),
    items: { contents: items },
    hasPlayerOwner: ownerId !== undefined,
    effects: {
      get contents() {
        return [...effects];
      },
    },
    get statuses() {
      return new Set(effects.flatMap(({ statuses }) => [...statuses]));
    },
    testUserPermission: (user) => user.isGM || user.id === ownerId,
    getDependentTokens: () => actor.tokens,
    getFlag: (scope, key) => actor.flags[scope]?.[key],
    /** Merges, as Foundry does. */
    async setFlag(scope, key, value) {
      actor.flags[scope] = { ...actor.flags[scope], [key]: { ...actor.getFlag(scope, key), ...value } };
      server.callHooks('updateActor', actor);
    },
    async unsetFlag(scope, key) {
      delete actor.flags[scope]?.[key];
      server.callHooks('updateActor', actor);
    },
    async update(changes) {
      applyChanges(actor, changes);
      actor.updateCount++;
      server.callHooks('updateActor', actor, changes);
    },
    async toggleStatusEffect(id, { active = !actor.statuses.has(id) } = {}) {
      if (!server.statusIds.includes(id)) throw new Error(`Invalid status ID "${id}"`);
      const existingIds = effects
        .filter(({ statuses }) => statuses.size === 1 && statuses.has(id))
        .map((effect) => effect.id);
      if (!active) await actor.deleteEmbeddedDocuments('ActiveEffect', existingIds);
      else if (existingIds.length === 0)
        await actor.createEmbeddedDocuments('ActiveEffect', [{ statuses: [id], showIcon: 2 }]);
    },
    async createEmbeddedDocuments(_, sources) {
      for (const source of sources) {
        const effect = {
          id: server.createId(),
          ...source,
          parent: actor,
          statuses: new Set(source.statuses),
          getFlag: (scope, key) => source.flags?.[scope]?.[key],
        };
        effects.push(effect);
        server.callHooks('createActiveEffect', effect);
      }
    },
    async deleteEmbeddedDocuments(_, ids) {
      for (const id of ids) {
        const index = effects.findIndex((effect) => effect.id === id);
        if (index < 0) throw new Error(`ActiveEffect "${id}" does not exist!`);
        server.callHooks('deleteActiveEffect', ...effects.splice(index, 1));
      }
    },
  };
  if (server.system === 'gurps')
    actor.findAdvantage = (pattern) =>
      Object.values(actor.system.ads).find((advantage) => new RegExp(pattern, 'i').test(advantage.name));
  applyChanges(actor.system, sheet);
  return actor;
}

export function createTokenDocument(server, scene, actor, { center, ...properties }) {
  const token = {
    uuid: `Scene.${scene.id}.Token.${server.createId()}`,
    parent: scene,
    actor,
    actorLink: actor?.isToken === false,
    flags: {},
    getFlag: (scope, key) => token.flags[scope]?.[key],
    setFlag: async (scope, key, value) => Object.assign(token.flags, { [scope]: { [key]: value } }),
    hidden: false,
    displayName: DISPLAY_MODES.NONE,
    disposition: -1,
    rotation: 0,
    getCenterPoint: () => center,
    combatant: {
      defeated: false,
      get token() {
        return token;
      },
      async update(changes) {
        applyChanges(token.combatant, changes);
        server.callHooks('updateCombatant', token.combatant, changes);
      },
    },
    /** The status ids that are drawn on the token. 14 draws an effect without a duration only on request. */
    listIcons: () =>
      actor.effects.contents
        .filter(({ duration, showIcon }) => server.generation < 14 || duration || showIcon === 2)
        .flatMap(({ statuses }) => [...statuses]),
    ...properties,
  };
  token.object = { document: token, center };
  actor?.tokens.push(token);
  scene.tokens.contents.push(token);
  return token;
}
