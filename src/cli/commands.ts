// The `attempt`, `odds`, `gurps` and `table` commands.
import { FORMAT_NAMES, toPlainLine } from '../chat/formats.js';
import { createTurningError, formatMismatch } from '../core/errors.js';
import { AUDIENCES } from '../core/messages/card.js';
import { createEnumField, parseField } from '../core/validation/fields.js';
import {
  type AnyResult,
  type Audience,
  describeTurning,
  type Issue,
  TurningError,
  turningOdds,
  turningOptions,
} from '../unified/index.js';
import { createForecasts } from '../view-models/forecasts.js';
import { acceptsRules, effectField, listTables, resolveRuleSet } from '../view-models/rule-sets.js';
import {
  ATTEMPT_OPTIONS,
  type AttemptInput,
  DEFAULT_RULE_SET,
  GURPS_OPTIONS,
  readAttemptInput,
  translateError,
} from './attempt-input.js';
import {
  type CommandLine,
  getOptionValue,
  parseCommandLine,
  readJsonFile,
  rejectOptions,
} from './command-line.js';
import { rollAttempt } from './dice.js';
import { formatColumns, formatJson, formatOdds, joinParagraphs } from './output.js';

// The issue paths whose messages cannot quote a target or a later roll. A bare `--roll` is the first roll.
const PUBLIC_OPTION_PATH = /^--(?!roll "[^=]*=)/;
const PRIEST_PATH = /^(?:priest|cleric)\b/;

const audienceField = createEnumField(AUDIENCES);
const formatField = createEnumField(FORMAT_NAMES);

export function runAttemptCommand(args: string[]): Promise<string> {
  return runWithInput(parseCommandLine(args, ATTEMPT_OPTIONS), undefined, reportResult);
}

export function runOddsCommand(args: string[]): Promise<string> {
  return runWithInput(parseCommandLine(args, ATTEMPT_OPTIONS), undefined, reportOddsOnly);
}

export function runGurpsCommand(args: string[]): Promise<string> {
  const commandLine = parseCommandLine(args, GURPS_OPTIONS);
  return runWithInput(commandLine, 'gurps', async (input, audience) => {
    if (commandLine.options.has('odds')) return reportOddsOnly(input, audience);
    const resultText = await reportResult(input, audience);
    return isDefaultOutput(commandLine) ? joinParagraphs(reportOdds(input), resultText) : resultText;
  });
}

export function runTableCommand(args: string[]): string {
  const commandLine = parseCommandLine(args, { edition: {}, rules: {}, json: { type: 'flag' } });
  const { positionals, options } = commandLine;
  const edition = getOptionValue(commandLine, 'edition') ?? DEFAULT_RULE_SET;
  const ruleSet = resolveRuleSet(edition, '--edition');
  if (!acceptsRules(ruleSet.id))
    throw createTurningError('--edition', formatMismatch(edition, 'a rule set that has a table'));
  if (ruleSet.effects.length === 1 && positionals.length > 0)
    throw createTurningError(
      'table',
      formatMismatch(positionals[0], 'no effect, since an edition has only one table'),
    );

  const rulesPath = getOptionValue(commandLine, 'rules');
  const effects = positionals.map((text) => parseField(effectField, text, 'table'));
  const { tables, json } = listTables(ruleSet.id, rulesPath ? readJsonFile(rulesPath) : null, effects);
  if (options.has('json')) return formatJson(json);
  const legends = new Set(tables.map(({ legend }) => toPlainLine(legend)));
  return joinParagraphs(...tables.map(({ grid }) => formatColumns(grid)), ...legends);
}

/** Reads the attempt and calls `report`. An error names what the user wrote, unless players may read it. */
async function runWithInput(
  commandLine: CommandLine,
  commandRuleSet: string | undefined,
  report: (input: AttemptInput, audience: Audience) => string | Promise<string>,
): Promise<string> {
  const audience = parseField(audienceField, getOptionValue(commandLine, 'audience') ?? 'gm', '--audience');
  let input: AttemptInput | undefined;
  try {
    input = readAttemptInput(commandLine, commandRuleSet);
    return await report(input, audience);
  } catch (error) {
    if (!(error instanceof TurningError)) throw error;
    const translated = input ? translateError(error, input) : error;
    // Until `input` is read, a path may be a file's name, and its message may quote the file.
    const isPublic = ({ path }: Issue): boolean =>
      PUBLIC_OPTION_PATH.test(path) || (!!input && PRIEST_PATH.test(path));
    if (audience === 'gm' || translated.issues.every(isPublic)) throw translated;
    throw createTurningError(
      '--audience',
      'the input is invalid, and the message may reveal a target; run it with --audience gm to see the cause',
    );
  }
}

/** With `--json`, `--format` or `--audience`, the output is for a program or a chat, and has only the result. */
function isDefaultOutput({ options }: CommandLine): boolean {
  return !['json', 'format', 'audience'].some((name) => options.has(name));
}

async function reportResult(input: AttemptInput, audience: Audience): Promise<string> {
  const { commandLine } = input;
  const { options } = commandLine;
  const format = parseField(formatField, getOptionValue(commandLine, 'format') ?? 'text', '--format');
  if (options.has('json')) rejectOptions(commandLine, ['format'], 'has no effect with --json');
  if (options.has('ask'))
    rejectOptions(commandLine, ['seed'], 'has no effect with --ask, which rolls no dice');
  if (audience === 'player' && options.has('json'))
    throw createTurningError(
      '--audience',
      "--json prints the GM's whole result, so it has no view for players",
    );
  if (audience === 'player' && options.has('ask'))
    throw createTurningError(
      '--audience',
      "the prompts of --ask reveal what the targets are; give the player's roll with --roll instead",
    );

  const seed = getOptionValue(commandLine, 'seed') ?? Math.random().toString(36).slice(2, 10);
  const { result, unusedRolls, isSeedUsed } = await rollAttempt(input, seed);
  const isLabelled = audience === 'gm' && !options.has('json');
  const namedResult = {
    ...result,
    targets: nameTargets<AnyResult['targets'][number]>(result.targets, input, isLabelled),
  };
  const output = options.has('json')
    ? formatJson(namedResult)
    : describeTurning(namedResult as AnyResult, { format, audience });
  // The seed determines the later rolls, and an unused roll shows which were not requested.
  if (audience === 'player') return output;

  for (const text of unusedRolls) process.stderr.write(`--roll ${toPlainLine(text)} was not needed\n`);
  if (!isSeedUsed) return output;
  const seedLine = `Seed: ${toPlainLine(seed)}`;
  if (isDefaultOutput(commandLine)) return `${output}\n${seedLine}`;
  if (!options.has('seed')) process.stderr.write(`${seedLine}\n`);
  return output;
}

function reportOddsOnly(input: AttemptInput, audience: Audience): string {
  rejectOptions(input.commandLine, ['seed', 'roll', 'ask'], 'has no effect, since the odds roll no dice');
  rejectOptions(input.commandLine, ['format'], 'is for results; the odds are plain text, or --json');
  if (audience === 'player')
    throw createTurningError(
      '--audience',
      'the odds reveal what the targets are, so they have no view for players',
    );
  return reportOdds(input);
}

function reportOdds(input: AttemptInput): string {
  const { attempt, commandLine, ruleSet } = input;
  const effectText = getOptionValue(commandLine, 'effect');
  const effects = effectText ? [parseField(effectField, effectText, '--effect')] : undefined;
  if (!commandLine.options.has('json')) {
    const forecasts = createForecasts(attempt, effects);
    return formatOdds(
      forecasts.map((forecast) => ({ ...forecast, targets: nameTargets(forecast.targets, input, true) })),
    );
  }
  if (ruleSet.effects.length === 1) return formatJson(turningOdds(attempt));
  return formatJson(effects ? [turningOdds(attempt)] : turningOptions(attempt));
}

/** Adds each `name=`. If `isLabelled`, a target with no name and no listed creature is named by its WHAT. */
function nameTargets<Target extends { name: string | null; creature?: string | null }>(
  targets: readonly Target[],
  { targetArguments }: AttemptInput,
  isLabelled: boolean,
): Target[] {
  return targets.map((target, index) => {
    const argument = targetArguments[index];
    if (!argument) return target;
    return { ...target, name: argument.name ?? (isLabelled && !target.creature ? argument.label : null) };
  });
}
