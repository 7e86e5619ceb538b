// Builds and validates an attempt from tokens, and formats its result for the players and the GM.
import {
  type AnyResult,
  type Attempt,
  type DescribeOptions,
  describeTurning,
  prepareTurning,
  type RuleSet,
  TurningError,
} from '../unified/index.js';
import { parseIssuePath } from '../view-models/issue-paths.js';
import type { TextFormatter } from './text.js';
import { canTurnUndead, createPriest, createTarget, type TokenSnapshot } from './tokens.js';

export interface AttemptSetup extends Pick<Attempt, 'effect' | 'modifiers' | 'rules' | 'encounter' | 'at'> {
  readonly ruleSet: RuleSet;
  readonly priest: TokenSnapshot;
  readonly targets: readonly TokenSnapshot[];
}

export interface TokenIssue {
  /** Absent if the invalid value belongs to neither the priest nor a target. */
  readonly token?: TokenSnapshot | undefined;
  readonly field?: string | undefined;
  /** Plain text that names the token. An issue with a target is for the GM only. */
  readonly text: string;
}

export interface ValidatedAttempt {
  readonly setup: AttemptSetup;
  readonly attempt: Attempt;
  /** The attempt can be rolled only if this is empty. */
  readonly issues: readonly TokenIssue[];
  /** The issues of the undetected targets that were left out. */
  readonly omissions: readonly TokenIssue[];
}

export function getTokenName({ name }: { name: string }, formatText: TextFormatter): string {
  return name || formatText('unnamedToken');
}

/** Why `priest` cannot make an attempt, in words that its player may see; `undefined` if it can. */
export function findPriestError(priest: TokenSnapshot, formatText: TextFormatter): string | undefined {
  const name = getTokenName(priest, formatText);
  if (!canTurnUndead(priest)) return formatText('notPriest', { name });
  return priest.isDefeated ? formatText('priestDefeated', { name }) : undefined;
}

function createAttempt({ ruleSet, priest, targets, ...options }: AttemptSetup): Attempt {
  return {
    ...options,
    ruleSet: ruleSet.id,
    priest: createPriest(priest),
    targets: targets.map((token) => createTarget(token, ruleSet)),
  };
}

function listIssues(attempt: Attempt, setup: AttemptSetup, formatText: TextFormatter): TokenIssue[] {
  try {
    prepareTurning(attempt);
    return [];
  } catch (error) {
    if (!(error instanceof TurningError)) throw error;
    return error.issues.map(({ path, message }) => {
      const { root, index, field } = parseIssuePath(path);
      const token =
        root === 'priest' ? setup.priest : root === 'targets' ? setup.targets[index ?? -1] : undefined;
      const location = token ? [getTokenName(token, formatText), field].filter(Boolean).join(', ') : path;
      return { token, field, text: `${location}: ${message}` };
    });
  }
}

/** An invalid undetected target is left out, because a blocked attempt would reveal that it exists. */
export function validateAttempt(setup: AttemptSetup, formatText: TextFormatter): ValidatedAttempt {
  const attempt = createAttempt(setup);
  const priestError = findPriestError(setup.priest, formatText);
  const issues = priestError
    ? [{ token: setup.priest, text: priestError }]
    : listIssues(attempt, setup, formatText);
  const omissions = issues.filter(({ token }) => token && token !== setup.priest && !token.isDetected);
  if (omissions.length === 0) return { setup, attempt, issues, omissions };
  const targets = setup.targets.filter((target) => !omissions.some(({ token }) => token === target));
  const retried = validateAttempt({ ...setup, targets }, formatText);
  return { ...retried, omissions: [...omissions, ...retried.omissions] };
}

/** A priest that every rule set accepts, for validating or locating targets on their own. */
export const PLACEHOLDER_PRIEST = { level: 20, alignment: 'LG', will: 10 };

/**
 * Validates `token`'s mark for `role`. `errors` are in the mark's own fields, so it must not be stored.
 * `warnings` are in the sheet, such as missing Hit Dice.
 */
export function validateMark(
  token: TokenSnapshot,
  role: 'priest' | 'target',
  ruleSet: RuleSet,
  formatText: TextFormatter,
): Record<'errors' | 'warnings', string[]> {
  const target = { ...token, isDetected: true, isDefeated: false, placement: { inArc: true } };
  const setup = { ruleSet, priest: token, targets: role === 'target' ? [target] : [] };
  const attempt = { ...createAttempt(setup), ...(role === 'target' && { priest: PLACEHOLDER_PRIEST }) };
  const markedFields = Object.keys(token[`${role}Mark`] ?? {});
  const result = { errors: [] as string[], warnings: [] as string[] };
  for (const { field = '', text } of listIssues(attempt, setup, formatText))
    result[markedFields.includes(field) ? 'errors' : 'warnings'].push(text);
  return result;
}

export interface ResultCards {
  /** Markup. `null` if players cannot see the priest. */
  readonly playerCard: string | null;
  /** Markup. */
  readonly gmCard: string;
  /** Plain text to follow `gmCard`. */
  readonly gmNotes: string[];
}

interface CardOptions extends Pick<DescribeOptions, 'format' | 'messages'> {
  readonly formatText: TextFormatter;
  /** Tells the GM how to mark a creature on this host. */
  readonly markHint: string;
  readonly isPriestHidden: boolean;
}

function hideNames(result: AnyResult, tokens: readonly TokenSnapshot[]): AnyResult {
  const hiddenIds = new Set(tokens.filter(({ isNameVisible }) => !isNameVisible).map(({ id }) => id));
  // Rule sets keep the priest under different keys, so this visits every object that has an id and a name.
  return JSON.parse(JSON.stringify(result), (_, value) =>
    hiddenIds.has(value?.id) && 'name' in value ? { ...value, name: null } : value,
  );
}

export function formatCards(
  { setup, attempt, omissions }: ValidatedAttempt,
  result: AnyResult,
  { formatText, markHint, isPriestHidden, ...options }: CardOptions,
): ResultCards {
  // A token's id means nothing to the GM, so like targets are numbered in input order.
  const numberedTargets = result.targets.map((target, index) => ({
    ...target,
    id: formatText('targetNumber', { number: index + 1 }),
  }));
  const dice = result.rolls.map(
    ({ purpose, count, sides, faces = [] }) => `${purpose} ${count}d${sides} (${faces.join(', ')})`,
  );
  const livingNames = setup.targets
    .filter((_, index) => attempt.targets[index]?.kind === 'other')
    .map((token) => getTokenName(token, formatText));
  const gmNotes = omissions.map(({ text }) => formatText('omittedTarget', { issue: text }));
  if (dice.length > 0) gmNotes.unshift(formatText('dice', { list: dice.join('; ') }));
  if (livingNames.length > 0)
    gmNotes.push(`${formatText('takenAsLiving', { names: livingNames.join(', ') })} ${markHint}`);
  return {
    playerCard: isPriestHidden
      ? null
      : describeTurning(hideNames(result, [setup.priest, ...setup.targets]), options),
    gmCard: describeTurning({ ...result, targets: numberedTargets } as AnyResult, {
      ...options,
      audience: 'gm',
    }),
    gmNotes,
  };
}
