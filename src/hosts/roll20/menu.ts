// The menus of buttons that `!turn` whispers.
import { SECONDS } from '../../core/time.js';
import { conditionsAt, ruleSets } from '../../unified/index.js';
import { canTurnUndead, createTarget } from '../tokens.js';
import { formatTokenName, MARK_PRIEST_BUTTON } from './attempt.js';
import { escapeChatText, formatButton, whisperToGm, whisperToPlayer } from './chat.js';
import { findTokens } from './encounter.js';
import { canControl, getPageId } from './requests.js';
import type { Graphic } from './sandbox.js';
import { getRuleSet, listPageTokens, readToken } from './sheets.js';
import { getState } from './state.js';

/** A new OSE sheet is a level 1 cleric, so a monster or an undead is listed only if it is marked. */
function isListedPriest(token: Graphic): boolean {
  const snapshot = readToken(token);
  if (!canTurnUndead(snapshot) || snapshot.isDefeated) return false;
  if (snapshot.priestMark || snapshot.hasProperName) return true;
  return !snapshot.isMonster && createTarget(snapshot, getRuleSet(token)).kind !== 'undead';
}

function listPriestLines(playerId: string): string[] {
  const priests = listPageTokens(getPageId(playerId)).filter(
    (token) => canControl(playerId, token) && isListedPriest(token),
  );
  return priests.map((priest) => {
    const buttons = getRuleSet(priest).effects.map((effect) =>
      formatButton(
        effect.replace(/^./, (letter) => letter.toUpperCase()),
        `request ${priest.id} ${effect}`,
      ),
    );
    return `${formatTokenName(priest)}: ${buttons.join(' ')}`;
  });
}

function formatDuration(seconds: number): string {
  if (seconds > SECONDS.turns) return `${Math.ceil(seconds / 60)} min.`;
  return `${Math.ceil(seconds / getState().secondsPerRound)} rd.`;
}

/** The conditions in force, each with a button that ends it. */
export function listConditionLines(): string[] {
  const { encounter, time } = getState();
  return conditionsAt(encounter, time).flatMap(({ targetId, condition, endsAt, nextSaveAt }) => {
    const [token] = findTokens([targetId]);
    if (!token || condition === 'destroyed') return [];
    const duration = endsAt === null ? '' : `, ${formatDuration(endsAt - time)} left`;
    const save =
      typeof nextSaveAt === 'number' && nextSaveAt <= time
        ? `, a save is due ${formatButton('Save failed', `failed-save ${targetId}`)}`
        : '';
    return `${formatTokenName(token)}: ${condition}${duration}${save} ${formatButton('Free', `free ${targetId}`)}`;
  });
}

export function formatTimeButtons(): string {
  const buttons = ['round', 'turn', 'hour', 'day'].map((unit) =>
    formatButton(`+1 ${unit}`, `time 1 ${unit}`),
  );
  return [...buttons, formatButton('New encounter', 'new-encounter')].join(' ');
}

export function whisperMenu(playerId: string): void {
  const priestLines = listPriestLines(playerId);
  if (!playerIsGM(playerId)) {
    whisperToPlayer(
      playerId,
      ...(priestLines.length > 0
        ? priestLines
        : ['You control no priest on this page. The GM can mark one.']),
    );
    return;
  }
  const { requests, rules } = getState();
  const requestLines = requests.flatMap(({ id, priestId }) =>
    findTokens([priestId]).map(
      (priest) => `${formatTokenName(priest)} is waiting: ${formatButton('Review', `review ${id}`)}`,
    ),
  );
  const selectionButtons = [
    formatButton('Undead', 'undead', 'Turned as, or blank to use its Hit Dice|'),
    formatButton('Living', 'living'),
    MARK_PRIEST_BUTTON,
    formatButton('Unmark', 'unmark'),
    formatButton('Release', 'free'),
  ];
  const ruleSetName = ruleSets.find(({ id }) => id === rules)?.name ?? "The priest's sheet decides";
  whisperToGm(
    '<b>Turn Undead</b>',
    ...(priestLines.length > 0 ? priestLines : ['No priest was found on this page.']),
    ...requestLines,
    ...listConditionLines(),
    `Time: ${formatTimeButtons()}`,
    `Selected tokens: ${selectionButtons.join(' ')}`,
    `Rules: ${escapeChatText(ruleSetName)} ${formatButton('Change', 'rules', `Rules|${ruleSets.map(({ id }) => id).join('|')}`)} ${formatButton('Help', 'help')}`,
  );
}
