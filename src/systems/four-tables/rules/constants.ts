import { SHARED_EXCLUSIONS } from '../../../core/allocation.js';

/** In order of rank. */
export const TABLE_NAMES = ['repel', 'turn', 'wrench', 'destroy'] as const;
/** One of the four tables. */
export type TableName = (typeof TABLE_NAMES)[number];

export const CLASS_NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'] as const;
/** A column of the four tables. */
export type ClassNumeral = (typeof CLASS_NUMERALS)[number];

export { HOLY_SYMBOLS, type HolySymbol } from '../../../core/constants.js';

/** The kinds of light, from brightest to darkest. */
export const LIGHTS = /* @__PURE__ */ Object.freeze([
  'sunlight',
  'magical-light',
  'normal',
  'magical-darkness',
] as const);
/** The light that an attempt is made in. */
export type Light = (typeof LIGHTS)[number];

export const WRENCH_DIRECTIONS = ['away', 'material'] as const;
/** Where a wrench sends a noncorporeal target: off this plane, or wholly into it. */
export type WrenchDirection = (typeof WRENCH_DIRECTIONS)[number];

export const POOL_RULES = ['per-level', 'multiplied'] as const;
/** Whether the pool is a d4 for each level, or one d4 times the level. */
export type PoolRule = (typeof POOL_RULES)[number];

export const CLASS_SCALES = ['hit-dice', 'monster-level'] as const;
/** What a creature's class is taken from. */
export type ClassScale = (typeof CLASS_SCALES)[number];

export const REFUSALS = ['level-too-low', 'already-tried', 'already-succeeded', 'no-targets'] as const;
/** Why the rules forbid an attempt. */
export type Refusal = (typeof REFUSALS)[number];

/** Why a target is excluded before any die is rolled. */
export type Exclusion = Exclude<Status, 'affected' | 'pool-exhausted' | 'roll-too-low'>;

export const STATUSES = [
  'affected',
  'pool-exhausted',
  'roll-too-low',
  'not-attempted',
  ...SHARED_EXCLUSIONS,
  'wrong-effect',
  'greater-effect',
  'too-powerful',
] as const;
/** A target's outcome, with its reason. */
export type Status = (typeof STATUSES)[number];

/** The purpose of a roll on the four tables. */
export type Purpose = 'check' | 'pool' | 'duration' | 'stun' | 'slow';
