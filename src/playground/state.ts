// The page's whole state, as the JSON that a link stores. A text field holds what was typed, valid or not.
import * as z from 'zod/mini';
import { type Encounter, ruleSets } from '../unified/index.js';
import {
  ALIGNMENTS,
  EFFECTS,
  HOLY_SYMBOLS,
  KINDS,
  LIGHTS,
  MAX_TARGETS,
  MAX_TEXT_LENGTH,
  POWERS,
  WRENCH_DIRECTIONS,
} from '../view-models/rule-sets.js';

/** Every creature on the roster can be a target of one attempt. */
export const MAX_CREATURES = MAX_TARGETS;
/** The limit on a group's creature numbers, which include the numbers of removed creatures. */
export const MAX_CREATURE_NUMBER = 100_000;

const text = z.string().check(z.maxLength(MAX_TEXT_LENGTH));
const count = z.int().check(z.gte(0));
const creatureNumber = count.check(z.lte(MAX_CREATURE_NUMBER));
const hex = z.object({ q: z.int(), r: z.int() });

const priestSchema = z.object({
  id: text,
  name: text,
  level: text,
  alignment: z.enum(ALIGNMENTS),
  power: z.enum(['', ...POWERS]),
  paladin: z.boolean(),
  levelAdjustment: text,
  charisma: text,
  holySymbol: z.enum(HOLY_SYMBOLS),
  blessed: z.boolean(),
  cursed: z.boolean(),
  will: text,
  powerInvestiture: text,
  concentrated: z.boolean(),
  position: hex,
  /** An index in `FACINGS`. */
  facing: count.check(z.lte(5)),
  /** Where the priest last dropped the holy symbol. */
  symbolPosition: z.nullable(hex),
  /** A removed priest is kept, since conditions and the log show the name. */
  isRemoved: z.boolean(),
});

const statsSchema = z.object({
  name: text,
  playerName: text,
  hitPoints: text,
  damage: count,
  distance: text,
  hitDice: text,
  turnedAs: text,
  resistance: text,
  intelligence: text,
  will: text,
  powerInvestiture: text,
  kind: z.enum(KINDS),
  alignment: z.enum(ALIGNMENTS),
  corporeal: z.enum(['', 'true', 'false']),
  detected: z.boolean(),
  protected: z.boolean(),
  inArc: z.boolean(),
  position: z.nullable(hex),
});

/** Creatures that were added together. A creature's id is `key` and then its number, from 1 to `lastNumber`. */
const groupSchema = z.object({
  key: z.string().check(z.regex(/^[A-Z]{1,4}$/)),
  /** The `key` of the first group that had this row. A replacement keeps the row, and so the focus. */
  rowKey: text,
  creature: text,
  stats: statsSchema,
  /** By creature number, the stats that differ from the group's. */
  overrides: z.record(z.string(), z.partial(statsSchema)),
  lastNumber: creatureNumber,
  killedNumbers: z.array(creatureNumber),
  removedNumbers: z.array(creatureNumber),
});

/** A result whose targets are run-length encoded, so that a horde's result fits in a link. */
const packedResultSchema = z.object({
  fields: z.record(z.string(), z.unknown()),
  /** The distinct targets, without their ids. */
  variants: z.array(z.record(z.string(), z.unknown())),
  /** A variant's index, a group key, and the first and last creature numbers. */
  runs: z.array(z.tuple([count, text, creatureNumber, creatureNumber])),
});

const typedRollsSchema = z.record(z.string(), text);

const logEntrySchema = z.object({
  at: z.number(),
  encounterNumber: count,
  priestId: text,
  /** `null` if no die came from a seed, or if the link did not store it. */
  seed: z.nullable(z.string()),
  typedRolls: typedRollsSchema,
  gmText: z.string(),
  /** The result that the players' text is generated from. A 0.2.0 link has only the text. */
  playerView: z.union([packedResultSchema, z.string()]),
});

/** The part of the state that Undo restores. */
const fightSchema = z.object({
  priests: z.array(priestSchema).check(z.refine((priests) => priests.some(({ isRemoved }) => !isRemoved))),
  groups: z
    .array(groupSchema)
    .check(z.refine((groups) => new Set(groups.map(({ key }) => key)).size === groups.length)),
  now: z.number().check(z.gte(0)),
  encounter: z.custom<Encounter>(),
  encounterNumber: count,
  eventCount: count,
  log: z.array(logEntrySchema),
});

const settingsSchema = z.object({
  ruleSet: z.enum(ruleSets.map(({ id }) => id)),
  priestId: text,
  /** `null` selects a usable effect. */
  effect: z.nullable(z.enum(EFFECTS)),
  modifier: text,
  light: z.enum(LIGHTS),
  wrenchTo: z.enum(WRENCH_DIRECTIONS),
  seed: text,
  usesRealDice: z.boolean(),
  /** The real dice of the next attempt, by `getRequestKey`. */
  typedRolls: typedRollsSchema,
});

const undoStepSchema = z.object({
  label: z.string(),
  /** The edited control. Consecutive edits of one control are one step. */
  controlName: z.nullable(z.string()),
  patch: z.record(z.string(), z.unknown()),
});

export const stateSchema = z.object({
  settings: settingsSchema,
  fight: fightSchema,
  undoSteps: z.array(undoStepSchema),
});

export type State = z.output<typeof stateSchema>;
export type Settings = State['settings'];
export type Fight = State['fight'];
export type Priest = z.output<typeof priestSchema>;
export type Stats = z.output<typeof statsSchema>;
export type Group = z.output<typeof groupSchema>;
export type LogEntry = z.output<typeof logEntrySchema>;
export type DiceSource = Pick<LogEntry, 'seed' | 'typedRolls'>;
export type PackedResult = z.output<typeof packedResultSchema>;
export type Hex = z.output<typeof hex>;

export const DEFAULT_PRIEST: Priest = {
  id: 'priest',
  name: '',
  level: '7',
  alignment: 'lawful good',
  power: '',
  paladin: false,
  levelAdjustment: '',
  charisma: '',
  holySymbol: 'fine',
  blessed: false,
  cursed: false,
  will: '14',
  powerInvestiture: '',
  concentrated: true,
  position: { q: 0, r: 0 },
  facing: 0,
  symbolPosition: null,
  isRemoved: false,
};

export const DEFAULT_STATS: Stats = {
  name: '',
  playerName: '',
  hitPoints: '',
  damage: 0,
  distance: '',
  hitDice: '',
  turnedAs: '',
  resistance: '',
  intelligence: '',
  will: '10',
  powerInvestiture: '',
  kind: 'undead',
  alignment: 'lawful good',
  corporeal: '',
  detected: true,
  protected: false,
  inArc: false,
  position: null,
};

export const DEFAULT_SETTINGS: Settings = {
  ruleSet: 'four-tables',
  priestId: DEFAULT_PRIEST.id,
  effect: null,
  modifier: '',
  light: 'normal',
  wrenchTo: 'away',
  seed: '',
  usesRealDice: false,
  typedRolls: {},
};
