// The GM's dialog: its initial targets, and what its controls do.
import { canTurnUndead } from '../tokens.js';
import { type AttemptRequest, createRequest, resolveGmRequest, validateRequest } from './attempt.js';
import {
  findToken,
  formatText,
  getRuleSet,
  getTokenId,
  listSceneTokens,
  listSelectedTokens,
  listTargetedTokens,
  showError,
} from './client.js';
import { buildAttemptView, buildDialogContent, type DialogState } from './dialog-markup.js';
import { getEncounter, recordEvents, releaseTokens, startEncounter } from './encounter.js';
import { isBehindWall, measureDistance } from './geometry.js';
import { buildHtml } from './html.js';
import { enqueueJob } from './jobs.js';
import { getMark, openMarkDialog, saveMark } from './marks.js';
import { readToken } from './sheets.js';

/** The targets, the encounter's tokens, which may need freeing, and with `includesScene` all others. Nearest first. */
function listRows({ priest, targets }: AttemptRequest, includesScene: boolean): TokenDocument[] {
  const ids = new Set([...getEncounter().ids, ...targets.map(getTokenId)]);
  return listSceneTokens(priest)
    .filter((token) => token !== priest && (ids.has(getTokenId(token)) || (includesScene && token.actor)))
    .sort((a, b) => measureDistance(priest, a) - measureDistance(priest, b));
}

/** Without targeted tokens, it proposes those outside the party that the priest can see. */
function createGmSelection(priest: TokenDocument): Pick<DialogState, 'request' | 'rows'> {
  const targetedTokens = listTargetedTokens();
  const isProposed = (token: TokenDocument): boolean => {
    const { isDetected, isDefeated } = readToken(token);
    const isSameSide = priest.actor?.hasPlayerOwner && token.actor?.hasPlayerOwner;
    return token.actor !== null && isDetected && !isDefeated && !isSameSide && !isBehindWall(priest, token);
  };
  const hasTargets = targetedTokens.length > 0;
  const request = createRequest(
    priest,
    hasTargets ? targetedTokens : listSceneTokens(priest).filter(isProposed),
  );
  return { request, rows: listRows(request, !hasTargets) };
}

async function startEncounterAndNotify(): Promise<void> {
  await enqueueJob(startEncounter);
  ui.notifications.info(formatText('encounterStarted'));
}

function findRowToken(control: Element): TokenDocument | null {
  const uuid = control.closest<HTMLElement>('[data-token]')?.dataset.token;
  return uuid ? findToken(uuid) : null;
}

async function handleInput(state: DialogState, control: HTMLInputElement): Promise<void> {
  const { name, value, checked, form } = control;
  const token = findRowToken(control);
  const updateRequest = (changes: Partial<AttemptRequest>): void => {
    state.request = { ...state.request, ...changes };
  };
  if (name === 'effect') updateRequest({ effect: value });
  else if (name === 'includeAll') updateRequest({ targets: checked ? state.rows : [] });
  else if (name === 'include')
    updateRequest({
      targets: state.rows.filter((row) => (row === token ? checked : state.request.targets.includes(row))),
    });
  else if (name === 'kind' && token)
    await enqueueJob(() => saveMark(token, 'target', { ...getMark(token, 'target'), kind: value }));
  else if (name === 'priest') {
    const { request, rows } = createGmSelection(
      state.priests.find(({ uuid }) => uuid === value) as TokenDocument,
    );
    Object.assign(state, { rows, request: { ...request, modifiers: state.request.modifiers } });
  } else if (form) {
    const formData = new FormData(form);
    const label = `${formData.get('modifierLabel')}`.trim() || formatText('modifier');
    const modifier = Number(formData.get('modifierValue'));
    updateRequest({ modifiers: modifier === 0 ? [] : [{ label, value: modifier }] });
  }
}

async function handleClick(button: HTMLButtonElement): Promise<void> {
  const token = findRowToken(button);
  if (button.name === 'newEncounter') await startEncounterAndNotify();
  else if (token && button.name === 'edit') await openMarkDialog(token);
  else if (token && button.name === 'saveFailed')
    await enqueueJob(() => recordEvents({ type: 'save', targetId: getTokenId(token), passed: false }));
  else if (token) await enqueueJob(() => releaseTokens([token]));
}

function bindDialog(state: DialogState, element: HTMLElement): void {
  const view = element.querySelector('.turn-undead-view') as HTMLElement;
  let renderedSource = '';
  function refreshView(): void {
    const validated = validateRequest(state.request);
    (element.querySelector('[data-action=roll]') as HTMLButtonElement).disabled = validated.issues.length > 0;
    const { source } = buildAttemptView(state, validated);
    if (source === renderedSource) return;
    const listControls = (): HTMLElement[] => [
      ...view.querySelectorAll<HTMLElement>('input, select, button'),
    ];
    const focusIndex = listControls().indexOf(element.ownerDocument.activeElement as HTMLElement);
    const scrollTop = view.querySelector('.turn-undead-table')?.scrollTop;
    view.innerHTML = renderedSource = source;
    view.querySelector('.turn-undead-table')?.scrollTo({ top: scrollTop });
    listControls()[focusIndex]?.focus();
  }
  element.addEventListener('input', ({ target }) =>
    handleInput(state, target as HTMLInputElement)
      .then(refreshView)
      .catch(showError),
  );
  element.querySelector('form')?.addEventListener('click', ({ target }) => {
    if ((target as Element).matches('button[type=button]'))
      handleClick(target as HTMLButtonElement)
        .then(refreshView)
        .catch(showError);
  });
  // The fight goes on while the dialog is open.
  element.addEventListener('pointerenter', refreshView);
  refreshView();
}

/** Resolves to whether the attempt was rolled. */
async function showDialog(state: DialogState): Promise<boolean> {
  const { name, effects } = getRuleSet();
  const dialogResult: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: formatText('dialogTitle', { name }), resizable: true },
    classes: ['turn-undead-dialog'],
    position: { width: 600 + 60 * effects.length },
    content: buildDialogContent(buildAttemptView(state, validateRequest(state.request))).source,
    buttons: [
      { action: 'roll', label: formatText('roll'), default: true },
      { action: 'cancel', label: formatText('cancel') },
    ],
    render: (_: Event, dialog: { element: HTMLElement }) => bindDialog(state, dialog.element),
  });
  return dialogResult === 'roll' && enqueueJob(() => resolveGmRequest(state.request));
}

/** Shows a player's request to the GM. Resolves to whether it was rolled. */
export function openReviewDialog(request: AttemptRequest, requesterName: string): Promise<boolean> {
  return showDialog({ request, rows: listRows(request, false), priests: [request.priest], requesterName });
}

/** The selected tokens come first among the priests, even if they cannot turn undead until they are marked. */
export async function openGmDialog(): Promise<void> {
  const scenePriests = (canvas.scene?.tokens.contents ?? []).filter((token) =>
    canTurnUndead(readToken(token)),
  );
  const priests = [...new Set([...listSelectedTokens(), ...scenePriests])];
  if (priests[0]) {
    await showDialog({ ...createGmSelection(priests[0]), priests });
    return;
  }
  const dialogResult: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: formatText('title') },
    classes: ['turn-undead-dialog'],
    position: { width: 420 },
    content: buildHtml`<p>${formatText('noPriest')}</p>`.source,
    buttons: [
      { action: 'newEncounter', label: formatText('newEncounter') },
      { action: 'cancel', label: formatText('cancel'), default: true },
    ],
  });
  if (dialogResult === 'newEncounter') await startEncounterAndNotify();
}
