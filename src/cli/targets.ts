// Parses target arguments: [COUNTx]WHAT[@WHERE][,field[=value]]...
import { createTurningError, formatMismatch, formatValue, isRecord } from '../core/errors.js';
import {
  createEnumField,
  createIntegerField,
  createStringField,
  parseField,
} from '../core/validation/fields.js';
import { MAX_TARGETS } from '../core/validation/schemas.js';
import { formatUnknownKey, joinPath } from '../core/validation/validator.js';
import { parseCreature, parseHitDice, type RuleSet } from '../unified/index.js';
import { classField, KINDS } from '../view-models/rule-sets.js';
import type { JsonObject } from './command-line.js';
import { joinCountArguments, splitCount } from './target-counts.js';

const EXPECTED_HEX =
  'a hex as Q/R, counted from the cleric at 0/0: 0/-1 is next to the cleric, to the north, and 0/-2 beyond it';

const kindField = createEnumField(KINDS);
const nameField = createStringField(0);
const coordinateField = createIntegerField(-1e9, 1e9);

export interface TargetArgument {
  /** The argument, for error messages. */
  readonly text: string;
  /** WHAT, for the GM only. */
  readonly label: string;
  /** The value of `name=`, which is what players see. */
  readonly name: string | null;
  /** The target's other fields, not yet validated. */
  readonly target: JsonObject;
}

/** `origin` is the priest's unvalidated `position`, to which a hex in WHERE is relative. */
export function parseTargets(args: readonly string[], ruleSet: RuleSet, origin: unknown): TargetArgument[] {
  const knownKeys: readonly string[] = ruleSet.targetFields;
  const targets: TargetArgument[] = [];
  for (const text of joinCountArguments(args, ruleSet)) {
    const path = `target ${formatValue(text)}`;
    const { head, fieldTexts } = splitFields(text.trim(), ruleSet);
    const [countedWhat, where, ...surplus] = head.split('@').map((part) => part.trim());
    if (!countedWhat || where === '' || surplus.length > 0)
      throw createTurningError('target', formatMismatch(text, 'a form such as 6xskeleton@10'));
    const { count, what } = splitCount(countedWhat, ruleSet, path);
    const totalCount = targets.length + count;
    if (count < 1 || totalCount > MAX_TARGETS)
      throw createTurningError(path, `got a count of ${count}; expected 1 to ${MAX_TARGETS} targets in all`);

    const { label, identity } = parseWhat(what, ruleSet);
    const location = knownKeys.includes('position')
      ? parseLocation(where, origin, path)
      : where && { distance: where };
    const explicitFields = fieldTexts.map(parseFieldText);
    const fields: JsonObject = { ...identity, ...location, ...Object.fromEntries(explicitFields) };
    const seenKeys = new Set(where && Object.keys(location || {}));
    for (const [key] of explicitFields) {
      if (seenKeys.has(key))
        throw createTurningError(formatFieldPath(path, key), 'got two values; expected one');
      seenKeys.add(key);
    }
    // A unified attempt would ignore the fields of other rule sets.
    const unknownKey = Object.keys(fields).find((key) => !knownKeys.includes(key));
    if (unknownKey !== undefined)
      throw createTurningError(formatFieldPath(path, unknownKey), formatUnknownKey(knownKeys));

    const { name: nameText, ...target } = fields;
    const name = nameText === undefined ? null : parseField(nameField, nameText, `${path}, name`);
    while (targets.length < totalCount)
      targets.push({ text, label, name, target: { id: `t${targets.length + 1}`, ...target } });
  }
  return targets;
}

function formatFieldPath(targetPath: string, key: string): string {
  return `${targetPath}, ${joinPath([key]).replace(/^\./, '')}`;
}

/** A comma starts a field, except within a name such as "Skeleton, Giant". */
function splitFields(text: string, ruleSet: RuleSet): { head: string; fieldTexts: string[] } {
  const knownKeys: readonly string[] = ruleSet.targetFields;
  let [head = '', ...fieldTexts] = text.split(',');
  for (const part of fieldTexts) {
    if (head.includes('@') || part.includes('=') || knownKeys.includes(parseFieldText(part)[0])) break;
    const longerHead = `${head},${part}`;
    if (!part.startsWith(' ') && !parseCreature(longerHead.replace(/@.*/, ''), ruleSet.id)) break;
    [head, fieldTexts] = [longerHead, fieldTexts.slice(1)];
  }
  return { head, fieldTexts };
}

/** Parses `key=value`, or `key` alone as `true`. The key may be in kebab case. */
function parseFieldText(text: string): [key: string, value: string | true] {
  const [key = '', value] = text.split(/=(.*)/s);
  return [key.trim().replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase()), value ?? true];
}

function parseWhat(what: string, { targetFields }: RuleSet): { label: string; identity: JsonObject } {
  if (targetFields.includes('hitDice')) {
    if (/^[\d.¼½¾]/.test(what) || parseHitDice(what))
      return { label: `${what.replace(/ ?hd$/i, '')} HD`, identity: { hitDice: what } };
    if (classField.parse(what)) return { label: `class ${what.toUpperCase()}`, identity: { class: what } };
    if (kindField.parse(what)) return { label: what, identity: { kind: what } };
  }
  return { label: what, identity: { creature: what } };
}

function parseLocation(where: string | undefined, origin: unknown, path: string): JsonObject {
  if (where === undefined) return { inArc: true };
  const offset = parseHex(where, path);
  // The library reports an invalid `origin`.
  const getOrigin = (axis: 'q' | 'r'): number =>
    (isRecord(origin) && coordinateField.parse(origin[axis])) || 0;
  return { position: { q: getOrigin('q') + offset.q, r: getOrigin('r') + offset.r } };
}

export function parseHex(text: string, path: string): { q: number; r: number } {
  const [q, r, ...surplus] = text.split(/[/,]/).map(coordinateField.parse);
  if (q === undefined || r === undefined || surplus.length > 0)
    throw createTurningError(path, formatMismatch(text, EXPECTED_HEX));
  return { q, r };
}
