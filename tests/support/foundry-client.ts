// A mock of one user's Foundry client, which runs its own copy of the module. It runs in Node and in a browser.
import { DISPLAY_MODES, getProperty } from './foundry-documents.js';

const cloneJson = (value) => JSON.parse(JSON.stringify(value));

function testSegmentIntersection(a, b, c, d) {
  const getSide = (p, q, r) => (p.y - r.y) * (q.x - r.x) - (p.x - r.x) * (q.y - r.y);
  return getSide(a, b, c) * getSide(a, b, d) <= 0 && getSide(c, d, a) * getSide(c, d, b) <= 0;
}

/** `DialogV2.wait`. Without a DOM it skips `render`, and a test submits the dialog through `click`. */
function waitForDialog(dialogs, config) {
  const { promise, resolve } = Promise.withResolvers();
  const dialog = {
    config,
    element: globalThis.document?.createElement('dialog'),
    close(value = null) {
      dialogs.splice(dialogs.indexOf(dialog), 1);
      dialog.element?.remove();
      resolve(value);
    },
    async click(action, button) {
      const { callback } = config.buttons.find((candidate) => candidate.action === action);
      dialog.close((await callback?.(new Event('submit'), button, dialog)) ?? action);
    },
  };
  dialogs.push(dialog);
  if (!dialog.element) return promise;
  const buttons = config.buttons.map(
    ({ action, label }) => `<button type="submit" data-action="${action}">${label}</button>`,
  );
  dialog.element.className = ['application', 'dialog', ...(config.classes ?? [])].join(' ');
  dialog.element.style.width = `${config.position?.width}px`;
  dialog.element.innerHTML = `<header class="window-header"></header><form class="dialog-form standard-form">
    <div class="dialog-content standard-form">${config.content}</div><footer class="form-footer">${buttons.join('')}</footer></form>`;
  dialog.element.querySelector('header').textContent = config.window.title;
  dialog.element.querySelector('form').addEventListener('submit', (event) => {
    event.preventDefault();
    dialog.click(event.submitter.dataset.action, event.submitter);
  });
  document.body.append(dialog.element);
  dialog.element.show();
  config.render?.(new Event('render'), dialog);
  return promise;
}

export function createClient(server, user) {
  const { manifest, source, translations } = server.build;
  const [hooks, socketHandlers, notifications, dialogs] = [[], [], [], []];
  const settingConfigs = {};
  const module = {};
  const addHook = (name, handler) => hooks.push({ name, handler });
  const game = {
    system: { id: server.system },
    user,
    users: server.users,
    time: server.time,
    modules: new Map([[manifest.id, module]]),
    i18n: { localize: (key) => getProperty(translations, key) ?? key },
    settings: {
      register: (_, key, config) => Object.assign(settingConfigs, { [key]: config }),
      get(_, key) {
        server.settingReadCount++;
        return cloneJson(server.settings[key] ?? settingConfigs[key].default);
      },
      async set(_, key, value) {
        if (!user.isGM) throw new Error(`User ${user.name} lacks permission to update Setting`);
        // The round trip to the server, during which another job can read the old value.
        server.pendingWriteCount++;
        await new Promise((resolve) => setTimeout(resolve));
        server.pendingWriteCount--;
        server.settings[key] = cloneJson(value);
      },
    },
    socket: {
      on: (name, handler) => socketHandlers.push({ name, handler }),
      /** The server relays it to every other client, with the sender's id. */
      emit(name, data) {
        if (!manifest.socket) return;
        for (const other of server.clients)
          if (other !== client && other.user.active) other.receiveSocketMessage(name, data, user.id);
      },
    },
  };
  const canvas = { tokens: { controlled: [] }, scene: server.scene, grid: server.scene.grid };
  const CONFIG = {
    time: { roundTime: server.roundTime },
    specialStatusEffects: { DEFEATED: 'dead', INVISIBLE: 'invisible' },
  };
  const addNotification = (text) => void notifications.push(text);
  const globals = {
    game,
    canvas,
    CONFIG,
    CONST: {
      TOKEN_DISPLAY_MODES: DISPLAY_MODES,
      TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1 },
      WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
      ...(server.generation >= 14 && { ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } }),
    },
    Hooks: { on: addHook, once: addHook },
    ui: { notifications: { warn: addNotification, info: addNotification } },
    foundry: {
      utils: { getProperty, randomID: server.createId, lineSegmentIntersects: testSegmentIntersection },
      applications: { api: { DialogV2: { wait: (config) => waitForDialog(dialogs, config) } } },
    },
    fromUuidSync: server.findToken,
    ChatMessage: {
      create: async (data) => server.messages.push({ ...data, authorId: user.id }),
      getWhisperRecipients: () => server.clients.map((other) => other.user).filter(({ isGM }) => isGM),
    },
    Roll: class {
      constructor(formula) {
        this.formula = formula;
      }
      async evaluate() {
        const [count, sides] = this.formula.split('d').map(Number);
        const face = server.faceQueue.shift() ?? server.faces[`d${sides}`] ?? sides;
        return { dice: [{ values: new Array(count).fill(face) }] };
      }
    },
  };

  function selectTokens(selected, targeted = []) {
    canvas.tokens.controlled = selected.map(({ object }) => object);
    user.targets = new Set(targeted.map(({ object }) => object));
  }

  const client = {
    ...globals,
    user,
    notifications,
    dialogs,
    settingConfigs,
    selectTokens,
    /** Foundry does not await a hook's handlers. */
    callHooks(name, ...args) {
      for (const hook of hooks) if (hook.name === name) hook.handler(...args);
    },
    receiveSocketMessage(name, data, senderId) {
      for (const entry of socketHandlers) if (entry.name === name) entry.handler(cloneJson(data), senderId);
    },
    /** Calls the module's `api` with `selected` controlled and `targeted` targeted. */
    async callApi(name, selected, targeted = [], ...args) {
      selectTokens(selected, targeted);
      await module.api[name](...args);
      await server.waitUntilIdle();
    },
    async clickTokenControl(selected, targeted) {
      selectTokens(selected, targeted);
      const controls = { tokens: { tools: {} } };
      client.callHooks('getSceneControlButtons', controls);
      controls.tokens.tools['turn-undead'].onChange(new Event('click'), true);
      await server.waitUntilIdle();
    },
    async clickDialogButton(action) {
      await dialogs.at(-1).click(action);
      await server.waitUntilIdle();
    },
    /** Everyone sees a message with rolls, and an author sees their own whispers. */
    readChat: () =>
      server.messages
        .filter(
          ({ whisper, rolls, authorId }) =>
            !whisper?.length || rolls?.length || whisper.includes(user.id) || authorId === user.id,
        )
        .map(({ content }) => content.replaceAll('\u200b', '')),
    readLastMessage: () => client.readChat().at(-1),
  };
  new Function(...Object.keys(globals), source)(...Object.values(globals));
  for (const name of ['init', 'i18nInit', 'setup', 'ready']) client.callHooks(name);
  return client;
}
