// Rolls an attempt with the totals of `--roll`, and then with `--ask` or a seed.
import { createInterface } from 'node:readline';
import { toPlainLine } from '../chat/formats.js';
import type { RollRequest } from '../core/dice/types.js';
import { createTurningError, formatMismatch, formatValue } from '../core/errors.js';
import { createIntegerField, normalizeKeyword } from '../core/validation/fields.js';
import {
  type AnyResult,
  type Attempt,
  attemptTurningAsync,
  prepareTurning,
  seededDice,
  TurningError,
} from '../unified/index.js';
import { createRollBonusLookup, listPossibleRequests, parseTypedRoll } from '../view-models/rolls.js';
import type { AttemptInput } from './attempt-input.js';

type RollAnswer = number | readonly number[];
type RollParser = (request: RollRequest, text: string, path: string) => RollAnswer;

interface RollOption {
  /** The option's whole value, such as `pool=9`. */
  readonly text: string;
  readonly purpose: string;
  readonly total: string;
}

export interface RolledAttempt {
  readonly result: AnyResult;
  /** The values of `--roll` that the attempt did not request. */
  readonly unusedRolls: readonly string[];
  readonly isSeedUsed: boolean;
}

const totalField = createIntegerField(0, Infinity);

export async function rollAttempt(input: AttemptInput, seed: string): Promise<RolledAttempt> {
  const { attempt, commandLine } = input;
  const rollTexts = commandLine.options.get('roll') ?? [];
  let bonusLookup: ReturnType<typeof createRollBonusLookup> | undefined;
  const formatBonus = (request: RollRequest): string => {
    bonusLookup ??= createRollBonusLookup(attempt);
    const bonus = bonusLookup(request);
    return bonus ? ` (the dice alone; the rules add ${bonus})` : '';
  };
  const parseRoll: RollParser = (request, text, path) => {
    try {
      const { faces, total } = parseTypedRoll(request, `${totalField.parse(text) ?? text}`);
      return faces ?? total;
    } catch (error) {
      if (!(error instanceof TurningError)) throw error;
      throw createTurningError(path, `${error.issues[0]?.message}${formatBonus(request)}`, error.code);
    }
  };

  const queues = parseRollOptions(rollTexts, attempt, parseRoll);
  const prompter = commandLine.options.has('ask') ? createPrompter(input, parseRoll, formatBonus) : undefined;
  const otherDice = prompter ?? seededDice(seed);
  let hasOtherRolls = false;
  try {
    const result = await attemptTurningAsync(attempt, {
      roll(request) {
        const option = queues.get(request.purpose)?.shift();
        if (option) return parseRoll(request, option.total, formatOptionPath(option));
        hasOtherRolls = true;
        return otherDice.roll(request);
      },
    });
    const unusedRolls = [...queues.values()].flat().map(({ text }) => text);
    return { result, unusedRolls, isSeedUsed: !prompter && (hasOtherRolls || rollTexts.length === 0) };
  } finally {
    prompter?.close();
  }
}

function formatOptionPath({ text }: RollOption): string {
  return `--roll ${formatValue(text)}`;
}

/** Returns the options by purpose, in order. Each is validated, whether or not the attempt will request it. */
function parseRollOptions(
  texts: readonly string[],
  attempt: Attempt,
  parseRoll: RollParser,
): Map<string, RollOption[]> {
  if (texts.length === 0) return new Map();
  const requestsByPurpose = Map.groupBy(listPossibleRequests(attempt), ({ purpose }): string => purpose);
  const purposes = [...requestsByPurpose.keys()];
  const options = texts.map((text): RollOption => {
    const [total = '', purpose = purposes[0] ?? ''] = text.split(/=(.*)/s, 2).reverse();
    return { text, purpose: normalizeKeyword(purpose), total };
  });
  const queues = Map.groupBy(options, ({ purpose }) => purpose);
  for (const [purpose, queue] of queues) {
    const requests = requestsByPurpose.get(purpose);
    if (!requests) {
      const path = formatOptionPath(queue[0] as RollOption);
      throw createTurningError(
        path,
        formatMismatch(purpose, `one of ${purposes.join(', ')}`),
        'invalid-roll',
      );
    }
    assertRollCount(queue, requests, attempt);
    const formulas = [...Map.groupBy(requests, ({ count, sides }) => `${count}d${sides}`).values()];
    for (const option of queue) {
      const total = totalField.parse(option.total) ?? 0;
      const isInRange = ([{ count, sides }]: [RollRequest]): boolean =>
        total >= count && total <= count * sides;
      const [request] = (formulas as [RollRequest][]).find(isInRange) ?? (requests as [RollRequest]);
      parseRoll({ ...request, targetId: undefined }, option.total, formatOptionPath(option));
    }
  }
  return queues;
}

/** A purpose is requested once, or at most once for each eligible target if its requests name targets. */
function assertRollCount(
  queue: readonly RollOption[],
  requests: readonly RollRequest[],
  attempt: Attempt,
): void {
  const sharedCount = Number(requests.some(({ targetId }) => targetId === undefined));
  const targetCount = requests.some(({ targetId }) => targetId !== undefined)
    ? prepareTurning(attempt).preview.targets.filter(({ status }) => status === 'eligible').length
    : 0;
  const surplus = queue[Math.max(sharedCount, targetCount)];
  if (!surplus) return;
  const message =
    sharedCount > targetCount
      ? `repeats the ${surplus.purpose} roll; expected it once`
      : `is one more than there are targets to roll it; expected at most ${targetCount}`;
  throw createTurningError(formatOptionPath(surplus), message, 'invalid-roll');
}

/** Prompts on standard error, and reads one line of standard input for each roll. */
function createPrompter(
  { targetArguments }: AttemptInput,
  parseRoll: RollParser,
  formatBonus: (request: RollRequest) => string,
): { roll(request: RollRequest): Promise<RollAnswer>; close(): void } {
  const labelsById = new Map(targetArguments.map(({ target, label }) => [target.id, label]));
  const reader = createInterface({ input: process.stdin });
  const lines = reader[Symbol.asyncIterator]();

  async function promptForRoll(request: RollRequest): Promise<RollAnswer> {
    const { purpose, count, sides, targetId } = request;
    const owner = targetId === undefined ? '' : ` of ${labelsById.get(targetId) ?? 'target'} [${targetId}]`;
    const prompt = toPlainLine(`Roll ${count}d${sides} for the ${purpose}${owner}${formatBonus(request)}:`);
    for (;;) {
      process.stderr.write(`${prompt} `);
      const { value, done } = await lines.next();
      if (!process.stdin.isTTY || done) process.stderr.write('\n');
      if (done) throw createTurningError('--ask', `the input ended before the ${purpose} roll was given`);
      try {
        return parseRoll(request, value, '--ask');
      } catch (error) {
        if (!(error instanceof TurningError)) throw error;
        process.stderr.write(`${error.issues[0]?.message}\n`);
      }
    }
  }

  // The library requests independent rolls concurrently, and a terminal shows one prompt at a time.
  let lastAnswer: Promise<RollAnswer> = Promise.resolve(0);
  return {
    roll(request) {
      lastAnswer = lastAnswer.then(() => promptForRoll(request));
      return lastAnswer;
    },
    close: () => reader.close(),
  };
}
