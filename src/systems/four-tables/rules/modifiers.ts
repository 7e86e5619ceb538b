import type { Modifier } from '../../../core/types.js';
import type { HolySymbol, Light } from './constants.js';

export interface ModifierRule {
  readonly label: string;
  readonly value: number;
  /** Starred in the printed table: the value is negated for an evil priest. */
  readonly reversed: boolean;
}

// biome-ignore format: laid out as printed
export const MODIFIERS = {
  'no-holy-symbol':        { label: 'no holy symbol',        value: -10, reversed: false },
  'common-holy-symbol':    { label: 'common holy symbol',    value:  -1, reversed: false },
  'fine-holy-symbol':      { label: 'fine holy symbol',      value:   0, reversed: false },
  'exquisite-holy-symbol': { label: 'exquisite holy symbol', value:  +1, reversed: false },
  'charisma-3-4':          { label: 'Charisma',              value:  -2, reversed: true },
  'charisma-5-7':          { label: 'Charisma',              value:  -1, reversed: true },
  'charisma-8-13':         { label: 'Charisma',              value:   0, reversed: false },
  'charisma-14-16':        { label: 'Charisma',              value:  +1, reversed: false },
  'charisma-17-18':        { label: 'Charisma',              value:  +2, reversed: false },
  'bless':                 { label: 'bless',                 value:  +1, reversed: false },
  'curse':                 { label: 'curse',                 value:  -1, reversed: false },
  'sunlight':              { label: 'sunlight',              value:  +2, reversed: true },
  'magical-light':         { label: 'magical light',         value:  +1, reversed: true },
  'magical-darkness':      { label: 'magical darkness',      value:  -1, reversed: true },
} satisfies Record<string, ModifierRule>;

/** The key of a printed modifier. */
export type ModifierSource = keyof typeof MODIFIERS;
export const MODIFIER_SOURCES = Object.keys(MODIFIERS) as ModifierSource[];

/** Maps each printed modifier to a value. */
export function mapModifiers<T>(
  transform: (rule: ModifierRule, source: ModifierSource) => T,
): Record<ModifierSource, T> {
  const entries = MODIFIER_SOURCES.map((source) => [source, transform(MODIFIERS[source], source)]);
  return Object.fromEntries(entries);
}

/** The modifiers with any house rules applied. */
export type ModifierTable = Readonly<Record<ModifierSource, ModifierRule>>;

/** The priest's fields that the modifiers depend on. */
export interface PriestModifierInputs {
  readonly paladin: boolean;
  readonly charisma: number | null;
  readonly holySymbol: HolySymbol | null;
  readonly blessed: boolean;
  readonly cursed: boolean;
}

const SYMBOLS: Readonly<Record<HolySymbol, ModifierSource>> = {
  none: 'no-holy-symbol',
  common: 'common-holy-symbol',
  fine: 'fine-holy-symbol',
  exquisite: 'exquisite-holy-symbol',
};

/** Scores beyond the printed 3 to 18 take the nearest band. */
function getCharismaBand(charisma: number): ModifierSource {
  if (charisma <= 4) return 'charisma-3-4';
  if (charisma <= 7) return 'charisma-5-7';
  if (charisma <= 13) return 'charisma-8-13';
  return charisma <= 16 ? 'charisma-14-16' : 'charisma-17-18';
}

/** The nonzero printed modifiers that apply, in the printed order. */
export function listModifiers(
  table: ModifierTable,
  priest: PriestModifierInputs,
  isEvil: boolean,
  light: Light,
): Modifier[] {
  const items: Modifier[] = [];
  const addModifier = (source: ModifierSource, penaltyOnly = false): void => {
    const { label, value: printed, reversed } = table[source];
    const value = reversed && isEvil ? 0 - printed : printed;
    if (value < 0 || (value > 0 && !penaltyOnly)) items.push({ source, label, value });
  };
  const { holySymbol, charisma } = priest;
  if (holySymbol) addModifier(SYMBOLS[holySymbol]);
  if (charisma !== null) addModifier(getCharismaBand(charisma), priest.paladin);
  if (priest.blessed) addModifier('bless');
  if (priest.cursed) addModifier('curse');
  if (light !== 'normal') addModifier(light);
  return items;
}
