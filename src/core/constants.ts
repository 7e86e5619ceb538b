// Constants shared by the four tables and the classic rules.

/** The seven effects of the four tables, from least to greatest. */
export const EFFECTS = /* @__PURE__ */ Object.freeze([
  'repel',
  'turn',
  'neutralize',
  'wrench',
  'command',
  'destroy',
  'dominate',
] as const);
/** The effect that a priest attempts. */
export type Effect = (typeof EFFECTS)[number];

/** The nine alignments. */
export const ALIGNMENTS = /* @__PURE__ */ Object.freeze([
  'lawful good',
  'neutral good',
  'chaotic good',
  'lawful neutral',
  'neutral',
  'chaotic neutral',
  'lawful evil',
  'neutral evil',
  'chaotic evil',
] as const);
/** One of the nine alignments, in full. */
export type Alignment = (typeof ALIGNMENTS)[number];

export type Ethos = 'good' | 'neutral' | 'evil';

export function getEthos(alignment: Alignment): Ethos {
  if (alignment.endsWith('good')) return 'good';
  return alignment.endsWith('evil') ? 'evil' : 'neutral';
}

export const POWERS = ['turn', 'control'] as const;
/** Whether a priest turns the undead or controls them. */
export type Power = (typeof POWERS)[number];

/** The kinds of target. */
export const KINDS = /* @__PURE__ */ Object.freeze([
  'undead',
  'paladin',
  'good-extraplanar',
  'evil-extraplanar',
  'other',
] as const);
/** A target's category. `other` covers the ordinary living, and is immune. */
export type Kind = (typeof KINDS)[number];

/** The highest level of a priest or a target, and the highest turning level. */
export const MAX_LEVEL = 100;

/** The grades of holy symbol, from worst to best. */
export const HOLY_SYMBOLS = /* @__PURE__ */ Object.freeze(['none', 'common', 'fine', 'exquisite'] as const);
/** The grade of a priest's holy symbol. */
export type HolySymbol = (typeof HOLY_SYMBOLS)[number];
