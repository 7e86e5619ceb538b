// The Foundry module's entry point: its settings, controls, hooks and macro API.
import { emptyEncounter, ruleSets } from '../../unified/index.js';
import { createRequest, resolveGmRequest, usesArc } from './attempt.js';
import {
  formatText,
  getRuleSet,
  getTokenId,
  getTranslationKey,
  listSelectedTokens,
  listTargetedTokens,
  MODULE_ID,
  SOCKET_NAME,
  showError,
  showWarning,
} from './client.js';
import { openGmDialog } from './dialog.js';
import {
  endCombat,
  recordDeaths,
  recordEvents,
  refreshStatuses,
  releaseTokens,
  startEncounter,
} from './encounter.js';
import { enqueueJob, handleLockMessage } from './jobs.js';
import { getMark, openMarkDialog, saveMark } from './marks.js';
import { askForEffect, handleRequestMessage, sendRequest } from './requests.js';
import { getSheet } from './sheets.js';
import { listConditionEffects } from './statuses.js';

const ICON_CLASS = 'fa-solid fa-ankh';

/** Warns and returns `undefined` unless one token is selected and, where the rules need targets, some are targeted. */
function readSelection(): { priest: TokenDocument; targets: TokenDocument[] } | undefined {
  const [priest, ...otherTokens] = listSelectedTokens();
  const targets = listTargetedTokens();
  if (!priest || otherTokens.length > 0) showWarning(formatText('selectPriest'));
  else if (targets.length === 0 && !usesArc()) showWarning(formatText('selectTargets'));
  else return { priest, targets };
}

async function turnUndead(effect?: string): Promise<void> {
  const selection = readSelection();
  if (!selection) return;
  const { priest, targets } = selection;
  if (game.user.isGM) await enqueueJob(() => resolveGmRequest(createRequest(priest, targets, effect)));
  else sendRequest(priest, targets, effect);
}

async function handleControlClick(): Promise<void> {
  if (game.user.isGM) return openGmDialog();
  const selection = readSelection();
  const effect = selection && (await askForEffect(selection.priest));
  if (effect) sendRequest(selection.priest, selection.targets, effect);
}

async function mergeMarks(
  tokens: readonly TokenDocument[],
  role: 'priest' | 'target',
  fields: object,
): Promise<void> {
  for (const token of tokens) await saveMark(token, role, { ...getMark(token, role), ...fields });
}

/** The selection is read at the call, since it can change while the job waits. */
function createGmMethod<Args extends unknown[]>(
  job: (selectedTokens: TokenDocument[], ...args: Args) => Promise<void>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    const selectedTokens = listSelectedTokens();
    return game.user.isGM
      ? enqueueJob(() => job(selectedTokens, ...args))
      : showWarning(formatText('gmOnly'));
  };
}

Hooks.once('init', () => {
  game.settings.register(MODULE_ID, 'rules', {
    scope: 'world',
    requiresReload: true,
    config: true,
    name: getTranslationKey('rulesSetting'),
    type: String,
    choices: Object.fromEntries(ruleSets.map(({ id, name }) => [id, name])),
    default: getSheet().ruleSetId,
  });
  game.settings.register(MODULE_ID, 'reviewRequests', {
    scope: 'world',
    config: true,
    name: getTranslationKey('reviewSetting'),
    hint: getTranslationKey('reviewSettingHint'),
    type: Boolean,
    default: false,
  });
  game.settings.register(MODULE_ID, 'encounter', {
    scope: 'world',
    config: false,
    type: Object,
    default: emptyEncounter(),
  });
  game.settings.register(MODULE_ID, 'clockOffset', {
    scope: 'world',
    config: false,
    type: Number,
    default: 0,
  });
  game.modules.get(MODULE_ID).api = {
    turnUndead,
    newEncounter: createGmMethod(startEncounter),
    release: createGmMethod(releaseTokens),
    record: createGmMethod((_, ...events: Parameters<typeof recordEvents>) => recordEvents(...events)),
    mark: createGmMethod((tokens, fields: object = {}) =>
      mergeMarks(tokens, 'target', { kind: 'undead', ...fields }),
    ),
    markPriest: createGmMethod((tokens, fields: object = {}) => mergeMarks(tokens, 'priest', fields)),
  };
});

Hooks.once('setup', () => {
  // At the default of 0, world time does not advance in combat, and no condition would end.
  CONFIG.time.roundTime ||= getRuleSet().secondsPerRound;
});

Hooks.on('getSceneControlButtons', ({ tokens }) => {
  if (!tokens?.tools) return;
  tokens.tools[MODULE_ID] = {
    name: MODULE_ID,
    title: getTranslationKey('title'),
    icon: ICON_CLASS,
    order: Object.keys(tokens.tools).length + 1,
    button: true,
    onChange: () => void handleControlClick().catch(showError),
  };
});

Hooks.on('renderTokenHUD', ({ object: token }, element) => {
  if (!game.user.isGM || !token) return;
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'control-icon',
    ariaLabel: formatText('title'),
    innerHTML: `<i class="${ICON_CLASS}" inert></i>`,
  });
  button.dataset.tooltip = getTranslationKey('title');
  button.addEventListener('click', () => openMarkDialog(token.document).catch(showError));
  element.querySelector('.col.left')?.append(button);
});

/** Hooks fire on every client, and only one may write. */
async function runOnActiveGm(job: () => Promise<void>): Promise<void> {
  if (game.user.isActiveGM) await enqueueJob(job).catch(showError);
}

/** One job takes every item that arrives while it is queued, since a horde's hooks fire together. */
function createBatchedHandler<Item>(job: (items: Item[]) => Promise<void>): (item: Item) => Promise<void> {
  const pendingItems = new Set<Item>();
  return async (item) => {
    if (!game.user.isActiveGM) return;
    const isQueued = pendingItems.size > 0;
    pendingItems.add(item);
    if (isQueued) return;
    await runOnActiveGm(() => {
      const items = [...pendingItems];
      pendingItems.clear();
      return job(items);
    });
  };
}

const handleTokenChange = createBatchedHandler<string>(recordDeaths);
const handleActorChange = createBatchedHandler<Actor>((actors) =>
  recordDeaths(actors.flatMap((actor) => actor.getDependentTokens({ linked: true })).map(getTokenId)),
);
const handleStaleEffects = createBatchedHandler<Actor>(refreshStatuses);

async function handleEffectChange({ parent }: ActiveEffect): Promise<void> {
  if (parent?.documentName === 'Actor') await handleActorChange(parent);
}

function removeStaleEffects({ actor }: TokenDocument): void {
  if (actor && listConditionEffects(actor).length > 0) handleStaleEffects(actor);
}

Hooks.once('ready', () => {
  game.socket.on(SOCKET_NAME, (message: unknown, senderId: string) => {
    handleLockMessage(message, senderId);
    return handleRequestMessage(message, senderId).catch(showError);
  });
  // Players can change their tokens while no GM is online.
  return runOnActiveGm(() => recordDeaths());
});
Hooks.on('updateWorldTime', () => runOnActiveGm(() => refreshStatuses()));
Hooks.on('updateActor', handleActorChange);
Hooks.on('createActiveEffect', handleEffectChange);
Hooks.on('updateActiveEffect', handleEffectChange);
Hooks.on('deleteActiveEffect', handleEffectChange);
Hooks.on('updateCombatant', ({ token }) => token && handleTokenChange(getTokenId(token)));
// A pasted token has copies of the original's effects, and a linked token's effects outlive it on its actor.
Hooks.on('createToken', removeStaleEffects);
Hooks.on('deleteToken', (token) => {
  if (token.actorLink) removeStaleEffects(token);
});
Hooks.on('deleteCombat', async ({ started, combatants }) => {
  if (!started) return;
  const tokenIds = new Set(combatants.contents.map(({ token }) => token?.uuid));
  await runOnActiveGm(() => endCombat(tokenIds));
});
