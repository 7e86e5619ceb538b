// Builds a unified attempt from `--file`, the other options and the target arguments.
import { createTurningError, formatMismatch, formatValue, isRecord, TurningError } from '../core/errors.js';
import { parseField } from '../core/validation/fields.js';
import { formatUnknownKey, joinPath } from '../core/validation/validator.js';
import type { Attempt, RuleSet } from '../unified/index.js';
import { parseIssuePath } from '../view-models/issue-paths.js';
import { effectField, listAttemptFields, resolveRuleSet } from '../view-models/rule-sets.js';
import {
  type CommandLine,
  getOptionValue,
  type JsonObject,
  type OptionDefinition,
  type OptionDefinitions,
  readJsonFile,
} from './command-line.js';
import { parseHex, parseTargets, type TargetArgument } from './targets.js';

export const DEFAULT_RULE_SET = 'four-tables';
const NORTH = { q: 0, r: -1 };
/** The attempt keys that `listAttemptFields` may omit, since every rule set reads them. */
const COMMON_KEYS = ['priest', 'targets', 'encounter', 'at'];

function definePreviousOption(succeeded: boolean): OptionDefinition {
  return {
    path: 'previous',
    type: 'list',
    parse: (text, optionName) => ({ effect: parseField(effectField, text, optionName), succeeded }),
  };
}

function parseModifier(text: string, optionName: string): JsonObject {
  const [, label, value] = /^(.+)[=:]([^=:]+)$/.exec(text) ?? [];
  if (label) return { label: label.trim(), value };
  throw createTurningError(optionName, formatMismatch(text, 'a label and a value, such as "holy ground=+2"'));
}

const SHARED_OPTIONS: OptionDefinitions = {
  file: {},
  seed: {},
  roll: { type: 'list' },
  ask: { type: 'flag' },
  json: { type: 'flag' },
  format: {},
  audience: {},
  name: { path: 'priest.name' },
  modifier: { path: 'modifiers', type: 'list', parse: parseModifier },
};

export const ATTEMPT_OPTIONS: OptionDefinitions = {
  ...SHARED_OPTIONS,
  edition: {},
  rules: { path: 'rules', parse: readJsonFile },
  effect: { path: 'effect' },
  light: { path: 'light' },
  'wrench-to': { path: 'wrenchTo' },
  failed: definePreviousOption(false),
  succeeded: definePreviousOption(true),
  level: { path: 'priest.level' },
  alignment: { path: 'priest.alignment' },
  power: { path: 'priest.power' },
  paladin: { path: 'priest.paladin', type: 'flag' },
  'level-adjustment': { path: 'priest.levelAdjustment' },
  charisma: { path: 'priest.charisma' },
  'holy-symbol': { path: 'priest.holySymbol' },
  blessed: { path: 'priest.blessed', type: 'flag' },
  cursed: { path: 'priest.cursed', type: 'flag' },
};

export const GURPS_OPTIONS: OptionDefinitions = {
  ...SHARED_OPTIONS,
  odds: { type: 'flag' },
  will: { path: 'priest.will' },
  iq: { path: 'priest.iq' },
  'strong-will': { path: 'priest.strongWill' },
  'power-investiture': { path: 'priest.powerInvestiture' },
  facing: { path: 'priest.facing', parse: parseHex },
};

export interface AttemptInput {
  readonly commandLine: CommandLine;
  readonly ruleSet: RuleSet;
  /** Not yet validated. The targets from arguments have no `name`, so that it cannot change a rule. */
  readonly attempt: Attempt;
  /** Parallel to `attempt.targets`; empty if the targets come from the file. */
  readonly targetArguments: readonly TargetArgument[];
  /** Whether the file is a GURPS attempt, which calls the priest `cleric`. */
  readonly hasCleric: boolean;
}

/** `commandRuleSet` is the rule set that the command implies. It overrides the file's, as `--edition` does. */
export function readAttemptInput(commandLine: CommandLine, commandRuleSet?: string): AttemptInput {
  const filePath = getOptionValue(commandLine, 'file');
  const stdinReaders = ['file', 'rules'].filter((name) => getOptionValue(commandLine, name) === '-');
  if (stdinReaders.length + Number(commandLine.options.has('ask')) > 1)
    throw createTurningError('standard input', 'can serve only one of --file -, --rules - and --ask');

  const file = filePath === undefined ? {} : readJsonFile(filePath);
  const isUnified = 'ruleSet' in file;
  const hasCleric = !isUnified && 'cleric' in file;
  const { ruleSet: fileRuleSet, ...fields } = isUnified ? file : convertAttempt(file);
  const override = commandRuleSet ?? getOptionValue(commandLine, 'edition');
  const ruleSetPath = override ? '--edition' : isUnified ? 'ruleSet' : 'edition';
  const ruleSet = resolveRuleSet(override ?? fileRuleSet, ruleSetPath);

  const attempt: JsonObject = { ...fields, ruleSet: ruleSet.id, priest: fields.priest ?? {} };
  if (commandLine.positionals.length > 0) delete fields.targets;
  else if (filePath === undefined)
    throw createTurningError('targets', 'got none; list some, or give --file. See turn-undead --help');
  // A unified file is a sheet for every rule set, so its other fields are ignored, as the library ignores them.
  if (!isUnified) rejectUnreadFields(fields, ruleSet, hasCleric ? 'cleric' : 'priest');
  applyOptions(attempt, commandLine, ruleSet);

  const priest = isRecord(attempt.priest) ? attempt.priest : {};
  const targetArguments = parseTargets(commandLine.positionals, ruleSet, priest.position);
  if (targetArguments.length > 0) {
    attempt.targets = targetArguments.map(({ target }) => target);
    if (ruleSet.priestFields.includes('facing')) priest.facing ??= NORTH;
  }
  return { commandLine, ruleSet, attempt: attempt as unknown as Attempt, targetArguments, hasCleric };
}

/** Renames the keys of a rule set's own attempt to those of a unified attempt. */
function convertAttempt(file: JsonObject): JsonObject {
  if (!('cleric' in file)) {
    const { edition = DEFAULT_RULE_SET, ...fields } = file;
    return { ...fields, ruleSet: edition };
  }
  const { cleric, targets } = file;
  rejectUnknownKeys(file, ['cleric', 'targets'], '');
  if (!isRecord(cleric)) throw createTurningError('cleric', formatMismatch(cleric, 'an object'));
  const { modifiers, ...priest } = cleric;
  return { ruleSet: 'gurps', priest, modifiers, targets };
}

/** Rejects the keys that the rule set's own entry point rejects, and that a unified attempt would ignore. */
function rejectUnreadFields(fields: JsonObject, ruleSet: RuleSet, priestKey: string): void {
  rejectUnknownKeys(fields, [...new Set([...COMMON_KEYS, ...listAttemptFields(ruleSet.id)])], '');
  rejectUnknownKeys(fields.priest, ruleSet.priestFields, priestKey);
  if (!Array.isArray(fields.targets)) return;
  for (const [index, target] of fields.targets.entries())
    rejectUnknownKeys(target, ruleSet.targetFields, `targets[${index}]`);
}

function rejectUnknownKeys(value: unknown, keys: readonly string[], path: string): void {
  const unknownKey = isRecord(value) ? Object.keys(value).find((key) => !keys.includes(key)) : undefined;
  if (unknownKey !== undefined)
    throw createTurningError((path + joinPath([unknownKey])).replace(/^\./, ''), formatUnknownKey(keys));
}

/** Overrides the fields of `attempt` with the options. The values of two lists for one field are joined. */
function applyOptions(attempt: JsonObject, { definitions, options }: CommandLine, ruleSet: RuleSet): void {
  const readPaths = new Set([
    ...listAttemptFields(ruleSet.id),
    ...ruleSet.priestFields.map((key) => `priest.${key}`),
  ]);
  if (ruleSet.effects.length === 1) readPaths.delete('effect');
  const listsByPath = new Map<string, unknown[]>();
  for (const [name, { type, path, parse }] of Object.entries(definitions)) {
    const texts = options.get(name);
    if (!texts || !path) continue;
    if (!readPaths.has(path))
      throw createTurningError(`--${name}`, `has no effect, since ${ruleSet.name} has no such rule`);
    const values = texts.map((text) => (parse ? parse(text, `--${name}`) : text));
    if (type === 'list') listsByPath.getOrInsert(path, []).push(...values);
    const { root, field } = parseIssuePath(path);
    const owner = field ? attempt[root] : attempt;
    if (isRecord(owner)) owner[field || root] = listsByPath.get(path) ?? values[0] ?? true;
  }
}

/** Rewrites the paths of `error` to name what the user wrote: `--level`, not `priest.level`. */
export function translateError(error: TurningError, input: AttemptInput): TurningError {
  const issues = error.issues.map(({ path, message }) => ({ path: translatePath(path, input), message }));
  // The copies of a counted target repeat one issue.
  const distinctIssues = new Map(issues.map((issue) => [issue.path + issue.message, issue]));
  return new TurningError(error.code, [...distinctIssues.values()]);
}

function translatePath(path: string, { commandLine, targetArguments, hasCleric }: AttemptInput): string {
  const { definitions, options } = commandLine;
  const { root, index, field } = parseIssuePath(path);
  const targetArgument = root === 'targets' && index !== null ? targetArguments[index] : undefined;
  if (targetArgument) return `target ${formatValue(targetArgument.text)}${field && `, ${field}`}`;

  const optionPath =
    root === 'priest' ? `priest.${parseIssuePath(field).root}` : index === null ? path : root;
  const name = Object.keys(definitions).find(
    (candidate) =>
      definitions[candidate]?.path === optionPath && (options.has(candidate) || !options.has('file')),
  );
  if (name) return `--${name}`;
  if (hasCleric && root === 'priest') return `cleric${field && `.${field}`}`;
  return hasCleric && root === 'modifiers' ? `cleric.${path}` : path;
}
