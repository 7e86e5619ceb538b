// A mock of Roll20's Mod sandbox, which cannot run in the tests. It follows the types in
// Roll20/roll20-api-scripts, and each sheet's HTML for its attributes.
import { readFileSync } from 'node:fs';
import { runInContext } from 'node:vm';
import { createEs2020Context } from './es2020-context.js';

export const MANIFEST = JSON.parse(readFileSync('dist/roll20/script.json', 'utf8'));
export const SCRIPT = readFileSync(`dist/roll20/${MANIFEST.script}`, 'utf8');

const createFieldsWithoutDefault = (names) => Object.fromEntries(names.map((name) => [name, null]));

/** Each sheet's fields and their defaults. `null` is a field whose HTML has no `value`. */
const SHEET_DEFAULTS = {
  '2e': {
    ...createFieldsWithoutDefault([
      ...[1, 2, 3, 4, 5].flatMap((box) => [`class${box}`, `level-class${box}`]),
      ...[
        'level-priest',
        'alignment',
        'monsteralignment',
        'charisma',
        'hitdice',
        'monsterintelligence',
        'race',
      ],
    ]),
    monsterhpextra: '0',
  },
  '1e': {
    ...createFieldsWithoutDefault(['class', 'secondclass', 'thirdclass', 'alignment', 'charisma']),
    level: '0',
    level_2: '0',
    level_3: '0',
    hitdice: '',
    monsterHD: '',
    race: '',
    intelligence_npc: 'Nil',
  },
  ose: {
    class: 'Cleric',
    level: '1',
    alignment: null,
    cha: '10',
    hitdice: '0',
    monsterHitDice: '1',
    sheetTab: 'character',
  },
};

const DISPLAY_NAMES = { gm: 'Dana', player: 'Pat Lee', other: 'Sam' };

export const decodeChatText = (text) =>
  text
    .replaceAll('\u200b', '')
    .replaceAll('&quot;', '"')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/**
 * `blankValue` is what `getAttrByName` returns for a field without a default: the sources do not say
 * whether that is `''` or `undefined`. `faces` fixes each die's face, by `d6` and so on.
 */
export function createGame(sheet, { blankValue, faces = {}, state = {} } = {}) {
  const objects = { graphic: {}, character: {}, attribute: {}, player: {} };
  const campaign = { playerpageid: 'page-1', playerspecificpages: false };
  const [messages, sandboxErrors] = [[], []];
  let handlers = [];
  for (const [id, name] of Object.entries(DISPLAY_NAMES))
    objects.player[id] = { _displayname: name, _lastpage: 'page-1' };

  const getObj = (type, id) =>
    objects[type][id] && {
      id,
      get: (key) => objects[type][id][key],
      set: (key, value) => Object.assign(objects[type][id], { [key]: value }),
    };
  const findObjs = ({ _type, ...properties }) =>
    Object.keys(objects[_type])
      .filter((id) => Object.entries(properties).every(([key, value]) => objects[_type][id][key] === value))
      .map((id) => getObj(_type, id));

  function getAttrByName(characterId, name) {
    if (name === 'character_name') return objects.character[characterId]?.name;
    const [attribute] = findObjs({ _type: 'attribute', _characterid: characterId, name });
    if (attribute) return attribute.get('current');
    if (name in SHEET_DEFAULTS[sheet]) return SHEET_DEFAULTS[sheet][name] ?? blankValue;
    sandboxErrors.push(`No attribute or sheet field found for character_id ${characterId} named ${name}`);
  }

  /** Only `state` outlives the sandbox, and only as JSON. */
  function restartSandbox() {
    handlers = [];
    game.state = JSON.parse(JSON.stringify(game.state));
    const context = Object.assign(createEs2020Context(), {
      state: game.state,
      on: (event, handler) => handlers.push({ event, handler }),
      playerIsGM: (id) => id === 'gm',
      sendChat: (_, text) => messages.push(text),
      randomInteger: (sides) => faces[`d${sides}`] ?? sides,
      Campaign: () => ({ get: (key) => campaign[key] }),
      getAttrByName,
      getObj,
      findObjs,
    });
    runInContext(SCRIPT, context);
  }

  async function emitEvent(name, ...args) {
    const start = messages.length;
    for (const { event, handler } of handlers) if (event === name) handler(...args);
    await new Promise(setImmediate);
    return messages.slice(start);
  }

  function isVisibleTo(playerId, message) {
    const [, quotedName, name = quotedName] = /^\/w (?:"([^"]*)"|(\S+)) /.exec(message) ?? [];
    if (name === undefined) return true;
    return name === 'gm' ? playerId === 'gm' : objects.player[playerId]._displayname.startsWith(name);
  }

  const game = {
    state,
    objects,
    campaign,
    sandboxErrors,
    restartSandbox,
    addCharacter(id, { character_name: name, controlledby = '', ...attributes }) {
      objects.character[id] = { name, controlledby, charactersheetname: sheet };
      for (const [key, current] of Object.entries(attributes))
        objects.attribute[`${id}.${key}`] = { _characterid: id, name: key, current };
    },
    /** Each token is one square east of the last. Without `attributes` it represents no character. */
    addToken(name, attributes, properties = {}) {
      const index = Object.keys(objects.graphic).length;
      const id = `-M${index}`;
      if (attributes) game.addCharacter(`c${id}`, { character_name: name, ...attributes });
      objects.graphic[id] = {
        _pageid: 'page-1',
        _subtype: 'token',
        name,
        represents: attributes ? `c${id}` : '',
        controlledby: '',
        left: 70 * index,
        top: 70,
        layer: 'objects',

        showname: true,
        showplayers_name: true,
        status_dead: false,
        ...properties,
      };
      return id;
    },
    /** Returns the messages that the command causes. One with a target query arrives without `selected`. */
    sendCommand(content, selectedIds = [], playerid = 'gm') {
      const selected =
        selectedIds.length === 0 || content.includes('@{target|')
          ? undefined
          : [...selectedIds.map((_id) => ({ _id, _type: 'graphic' })), { _id: 'drawing', _type: 'path' }];
      return emitEvent('chat:message', { type: 'api', content, playerid, selected });
    },
    /** The GM's two commands for an attempt. Returns the messages of the second. */
    async turnUndead(priestId, targetIds, command = '!turn') {
      await game.sendCommand('!turn priest', [priestId]);
      return game.sendCommand(command, targetIds);
    },
    /** Clicks a button in the last message that has one with `label`. `answer` replies to its query. */
    clickButton(playerId, label, { index = 0, selectedIds = [], answer } = {}) {
      const findCommands = (message) =>
        [...message.matchAll(/\[([^[\]]+)\]\((![^)]*)\)/g)]
          .filter((match) => decodeChatText(match[1]) === label)
          .map((match) => decodeChatText(match[2]).replace(/\?\{[^}]*\}/, answer));
      const commands = game.readChat(playerId).map(findCommands);
      const command = commands.findLast(({ length }) => length > 0)?.[index];
      if (!command) throw new Error(`${playerId} has no button "${label}" at index ${index}`);
      return game.sendCommand(command, selectedIds, playerId);
    },
    setDeadMarker(id, isDead) {
      objects.graphic[id].status_dead = isDead;
      return emitEvent('change:graphic:statusmarkers', getObj('graphic', id));
    },
    readChat: (playerId) => messages.filter((message) => isVisibleTo(playerId, message)),
    listMarkers: (id) =>
      Object.entries(objects.graphic[id])
        .filter(([key, value]) => key.startsWith('status_') && value)
        .map(([key]) => key.replace('status_', '')),
  };
  restartSandbox();
  return game;
}
