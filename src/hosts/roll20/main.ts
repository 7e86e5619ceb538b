// The Roll20 script: the `!turn` command and its subcommands.
import { SECONDS } from '../../core/time.js';
import { ruleSets } from '../../unified/index.js';
import { validateMark } from '../attempt.js';
import { createReleaseEvents } from '../encounter.js';
import type { TokenSnapshot } from '../tokens.js';
import { formatPriestError, formatTokenName, resolveAttempt } from './attempt.js';
import { escapeChatText, formatText, whisperToGm } from './chat.js';
import { findTokens, recordEvents, syncTokens } from './encounter.js';
import { formatTimeButtons, listConditionLines, whisperMenu } from './menu.js';
import { createRequest, handleRequestAction, type RequestAction } from './requests.js';
import type { Graphic, Message } from './sandbox.js';
import { getMarkKey, getRuleSet, readToken } from './sheets.js';
import { getState } from './state.js';

const HELP_LINES = [
  '!turn with nothing selected shows a menu of buttons, to players too.',
  "To turn without the menu, select the priest's token and type !turn priest. Then select the others and type !turn, with an effect on the four tables.",
  '!turn undead marks the selected as undead, and may be followed by what they are turned as. !turn living marks them as living.',
  '!turn mark-priest lets the selected turn undead, and may be followed by a level and an alignment. !turn unmark removes both marks.',
  "!turn free ends the selected creatures' conditions, and a selected priest's concentration.",
  '!turn time 3 rounds advances time by rounds, turns, hours or days. !turn new-encounter restores attempts.',
  `!turn rules NAME picks one of ${ruleSets.map(({ id }) => id).join(', ')}.`,
];

function whisperHelp(): void {
  whisperToGm(...HELP_LINES.map(escapeChatText));
}

function setRuleSet([name = '']: readonly string[]): void {
  const ruleSet = ruleSets.find(({ id }) => id === name.toLowerCase());
  if (!ruleSet) {
    whisperHelp();
    return;
  }
  Object.assign(getState(), { rules: ruleSet.id, secondsPerRound: ruleSet.secondsPerRound });
  whisperToGm(escapeChatText(`The rules are now ${ruleSet.name}.`));
}

function advanceTime(words: readonly string[]): void {
  const [, count, unit = ''] =
    /^\+?(\d{1,6}) ?(round|turn|hour|day)s?$/.exec(words.join(' ').toLowerCase()) ?? [];
  if (!count) {
    whisperHelp();
    return;
  }
  const stored = getState();
  const unitSeconds = unit === 'round' ? stored.secondsPerRound : SECONDS[`${unit}s` as keyof typeof SECONDS];
  stored.time += Number(count) * unitSeconds;
  syncTokens();
  whisperToGm(
    `Time advanced by ${count} ${unit}${count === '1' ? '' : 's'}.`,
    ...listConditionLines(),
    formatTimeButtons(),
  );
}

function startEncounter(): void {
  // In this order, because a full log has no room for a death.
  recordEvents([{ type: 'new-encounter' }]);
  syncTokens();
  whisperToGm('A new encounter has started.', ...listConditionLines());
}

function releaseTokens(_: readonly string[], tokens: readonly Graphic[]): void {
  const { encounter, time } = getState();
  recordEvents(
    createReleaseEvents(
      encounter,
      time,
      tokens.map(({ id }) => id),
    ),
  );
  whisperToGm(`Freed ${tokens.map(formatTokenName).join(', ')}.`);
}

/** A dominated creature that passes its save is freed instead. */
function recordFailedSaves(ids: readonly string[]): void {
  recordEvents(findTokens(ids).map(({ id }) => ({ type: 'save', targetId: id, passed: false })));
  whisperToGm('The failed save was recorded.');
}

/** Stores nothing if `mark` is invalid for any of `tokens`. */
function markTokens<Role extends 'priest' | 'target'>(
  tokens: readonly Graphic[],
  role: Role,
  mark: TokenSnapshot[`${Role}Mark`],
  label: string,
): void {
  const ruleSet = getRuleSet(tokens[0] as Graphic);
  const results = tokens.map((token) =>
    validateMark({ ...readToken(token), [`${role}Mark`]: mark }, role, ruleSet, formatText),
  );
  const listMessages = (key: 'errors' | 'warnings'): string[] =>
    [...new Set(results.flatMap((result) => result[key]))].map(escapeChatText);
  if (listMessages('errors').length > 0) {
    whisperToGm('Nothing was marked.', ...listMessages('errors'));
    return;
  }
  const marks: Record<string, unknown> = getState()[role === 'priest' ? 'priestMarks' : 'marks'];
  for (const token of tokens) marks[getMarkKey(token)] = mark;
  whisperToGm(`Marked ${tokens.length} as ${label}.`, ...listMessages('warnings'));
}

function markPriests(words: readonly string[], tokens: readonly Graphic[]): void {
  const [, level, alignment] = /^(\d*) ?(.*)$/.exec(words.join(' ')) ?? [];
  const mark = { ...(level && { level: Number(level) }), ...(alignment && { alignment }) };
  markTokens(tokens, 'priest', mark, 'a priest');
}

function unmarkTokens(tokens: readonly Graphic[]): void {
  const { marks, priestMarks } = getState();
  for (const key of tokens.map(getMarkKey)) {
    delete marks[key];
    delete priestMarks[key];
  }
  whisperToGm(`Unmarked ${tokens.length}.`);
}

function choosePriest(token: Graphic): void {
  getState().priestId = token.id;
  whisperToGm(formatPriestError(token, 'gm') ?? `The priest is now ${formatTokenName(token)}.`);
}

function turnSelection(playerId: string, tokens: readonly Graphic[], effect?: string): void {
  const priest = getObj('graphic', getState().priestId ?? '');
  if (!priest) whisperHelp();
  else if (tokens.every(({ id }) => id === priest.id)) createRequest(playerId, priest.id, effect);
  else resolveAttempt(priest, tokens, effect);
}

type Command = (words: readonly string[], tokens: readonly Graphic[]) => void;

function requireSelection(command: Command): Command {
  return (words, tokens) =>
    tokens.length > 0 ? command(words, tokens) : whisperToGm('Select one or more tokens first.');
}

const REQUEST_ACTIONS: readonly RequestAction[] = ['confirm', 'omit', 'review', 'decline'];

const GM_COMMANDS = new Map<string | undefined, Command>([
  ['help', whisperHelp],
  ['rules', setRuleSet],
  ['time', advanceTime],
  ['new-encounter', startEncounter],
  ['free', (ids, tokens) => requireSelection(releaseTokens)([], ids.length > 0 ? findTokens(ids) : tokens)],
  ['failed-save', recordFailedSaves],
  ['priest', requireSelection((_, [token]) => choosePriest(token as Graphic))],
  ['mark-priest', requireSelection(markPriests)],
  [
    'undead',
    requireSelection((words, tokens) =>
      markTokens(tokens, 'target', { turnedAs: words.join(' ') }, 'undead'),
    ),
  ],
  ['living', requireSelection((_, tokens) => markTokens(tokens, 'target', { kind: 'other' }, 'living'))],
  ['unmark', requireSelection((_, tokens) => unmarkTokens(tokens))],
  ...REQUEST_ACTIONS.map((action): [string, Command] => [
    action,
    (words, tokens) => handleRequestAction(action, words, tokens),
  ]),
]);

function handleChatMessage({ type, content, playerid: playerId, selected = [] }: Message): void {
  const [prefix, firstWord, ...words] = content.trim().split(/\s+/);
  if (type !== 'api' || prefix !== '!turn' || playerId === 'API') return;
  const name = firstWord?.toLowerCase();
  const tokens = findTokens(selected.map(({ _id }) => _id));
  const command = GM_COMMANDS.get(name);
  if (name === 'request') createRequest(playerId, words[0] ?? '', words[1]?.toLowerCase());
  else if (!playerIsGM(playerId) || name === 'menu' || (!name && tokens.length === 0)) whisperMenu(playerId);
  else if (command) command(words, tokens);
  else if (tokens.length === 0 || words.length > 0) whisperHelp();
  else turnSelection(playerId, tokens, name);
}

/** An uncaught error would stop every script in the game. */
function catchErrors<Argument>(handler: (argument: Argument) => void): (argument: Argument) => void {
  return (argument) => {
    try {
      handler(argument);
    } catch (error) {
      whisperToGm(escapeChatText(`${error}`));
    }
  };
}

on('chat:message', catchErrors(handleChatMessage));
// Only the encounter's own tokens are tracked, so a game that never turns undead stores no events.
on(
  'change:graphic:statusmarkers',
  catchErrors(({ id }: Graphic) => {
    if (getState().encounter.ids.includes(id)) syncTokens([id]);
  }),
);
