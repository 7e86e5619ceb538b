// Converts a token of either tabletop to a priest or a target of the unified attempt.
import { type Priest, parseCreature, type RuleSet, type Target } from '../unified/index.js';

/** A sheet's raw value, or `null` if nobody has filled it in. */
export type Stat = string | number | null;

export interface CharacterClass {
  /** Empty if the sheet's box is blank. */
  readonly name: string;
  readonly level: Stat;
}

/** A token and its sheet, in one form for both hosts. */
export interface TokenSnapshot {
  readonly id: string;
  readonly name: string;
  readonly isNameVisible: boolean;
  readonly sheetName: string;
  /** `true` for a player's character or a vehicle, whose name says nothing about its kind. */
  readonly hasProperName: boolean;
  /** The sheet says that the creature is undead. */
  readonly hasUndeadTrait: boolean;
  readonly classes: readonly CharacterClass[];
  /** The sheet grants turning without a class, as a GURPS advantage does. */
  readonly hasPriestTrait?: boolean;
  /** The Hit Dice equal a new sheet's, so a listed creature's own take precedence. */
  readonly hasDefaultHitDice: boolean;
  readonly isDetected: boolean;
  readonly isDefeated: boolean;
  readonly priestStats: Readonly<Partial<Record<keyof Priest, unknown>>>;
  readonly targetStats: Readonly<Partial<Record<keyof Target, unknown>>>;
  /** Its location relative to the priest. */
  readonly placement?: Pick<Target, 'distance' | 'position' | 'inArc'>;
  /** The GM's overrides. Any `priestMark` lets the token turn undead. */
  readonly priestMark?: Partial<Priest> | undefined;
  /** The GM's overrides. A `targetMark` without a `kind` makes the token undead. */
  readonly targetMark?: Partial<Target> | undefined;
}

/** Returns `null` for the values that a new sheet holds: blank, 0 and "Nil". */
export function normalizeStat(value: unknown): Stat {
  return /^\s*(?:0|nil|)\s*$/i.test(`${value ?? ''}`) ? null : (value as Stat);
}

function findClass({ classes }: TokenSnapshot, pattern: RegExp): CharacterClass | undefined {
  const matches = classes.filter(({ name }) => pattern.test(name));
  return matches.find(({ level }) => level !== null) ?? matches[0];
}

/** AD&D groups druids under Priest, but they cannot turn undead. */
const PRIEST_CLASS = /cleric|^(?!.*druid).*priest/i;
const PALADIN_CLASS = /paladin/i;

function findTurningClass(token: TokenSnapshot): CharacterClass | undefined {
  const candidates = [findClass(token, PRIEST_CLASS), findClass(token, PALADIN_CLASS)];
  return candidates.find((candidate) => candidate?.level) ?? candidates.find(Boolean);
}

/** A sheet that has a level and names no class does not rule turning out. */
export function canTurnUndead(token: TokenSnapshot): boolean {
  const { priestMark, hasPriestTrait, classes } = token;
  if (priestMark || hasPriestTrait || findTurningClass(token)) return true;
  return (
    classes.every(({ name }) => name === '') && classes.filter(({ level }) => level !== null).length === 1
  );
}

export function createPriest(token: TokenSnapshot): Priest {
  const byDescendingLevel = [...token.classes].sort((a, b) => Number(b.level) - Number(a.level));
  const turningClass = findTurningClass(token) ?? findClass(token, /druid/i) ?? byDescendingLevel[0];
  const className = turningClass?.name ?? '';
  return {
    id: token.id,
    name: token.name,
    level: turningClass?.level ?? null,
    paladin: PALADIN_CLASS.test(className) && !PRIEST_CLASS.test(className),
    ...token.priestStats,
    ...token.priestMark,
  } as Priest;
}

/** Most sheets do not say what is undead, so a listed name or the GM's mark decides. */
export function createTarget(token: TokenSnapshot, ruleSet: RuleSet): Target {
  const { id, name, targetMark, targetStats } = token;
  const [sheetCreature, tokenCreature] = [token.sheetName, name].map((text) =>
    token.hasProperName ? undefined : parseCreature(text, ruleSet.id),
  );
  const isListed = (sheetCreature ?? tokenCreature) !== undefined;
  const paladin = findClass(token, PALADIN_CLASS);
  const isUndead = isListed || token.hasUndeadTrait || targetMark !== undefined;
  const kind = targetMark?.kind ?? (isUndead ? 'undead' : paladin?.level ? 'paladin' : 'other');
  const target = { id, name, ...token.placement, detected: token.isDetected, destroyed: token.isDefeated };
  if (kind === 'other') return { ...target, kind };
  if (kind === 'paladin')
    return {
      ...target,
      ...targetStats,
      level: (paladin ?? token.classes[0])?.level,
      ...targetMark,
      kind,
    } as Target;
  return {
    ...target,
    ...targetStats,
    ...(isListed && token.hasDefaultHitDice && { hitDice: null }),
    creature: sheetCreature === tokenCreature ? null : sheetCreature,
    ...targetMark,
    kind,
  } as Target;
}
