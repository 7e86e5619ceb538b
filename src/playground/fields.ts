// The form's fields. A field is shown, and sent to the library, if the rule set reads it.
import type { RuleSet } from '../unified/index.js';
import { listPowers } from '../view-models/form-options.js';
import { ALIGNMENTS, HOLY_SYMBOLS, KINDS } from '../view-models/rule-sets.js';
import { capitalizeText } from './format.js';
import type { Priest, Stats } from './state.js';

export type MenuOption = readonly [value: string, label: string];

export interface Field<Values> {
  readonly key: keyof Values & string;
  readonly label: string;
  /** Makes the field a menu. A boolean field is a checkbox, and any other is text. */
  readonly options?: readonly MenuOption[];
  readonly placeholder?: string;
  readonly isNumeric?: boolean;
  /** The id of a `datalist`. */
  readonly list?: string;
  /** Shown without opening the details. */
  readonly isPrimary?: boolean;
  /** A checkbox's summary while it is off. */
  readonly offLabel?: string;
}

export const CREATURE_LIST_ID = 'creature-names';

export function createOptions(values: readonly string[]): MenuOption[] {
  return values.map((value) => [value, capitalizeText(value.replace('-', ' '))]);
}

export function listPriestFields(ruleSet: RuleSet, { alignment, paladin }: Priest): Field<Priest>[] {
  const powers = listPowers(ruleSet.id, { alignment, paladin });
  const fields: (Field<Priest> | false)[] = [
    { key: 'name', label: 'Name', isPrimary: true },
    { key: 'level', label: 'Level', isNumeric: true, isPrimary: true },
    { key: 'alignment', label: 'Alignment', options: createOptions(ALIGNMENTS), isPrimary: true },
    { key: 'will', label: 'Will', isNumeric: true, isPrimary: true },
    {
      key: 'powerInvestiture',
      label: 'Power Investiture',
      isNumeric: true,
      placeholder: '0',
      isPrimary: true,
    },
    { key: 'charisma', label: 'Charisma', isNumeric: true },
    { key: 'holySymbol', label: 'Holy symbol', options: createOptions(HOLY_SYMBOLS) },
    powers.length > 1 && {
      key: 'power',
      label: 'Power',
      options: [['', 'By alignment'], ...createOptions(powers)],
    },
    { key: 'levelAdjustment', label: 'Level adjustment', placeholder: '0' },
    { key: 'paladin', label: 'Paladin' },
    { key: 'blessed', label: 'Blessed' },
    { key: 'cursed', label: 'Cursed' },
    { key: 'concentrated', label: 'Concentrated for a round', offLabel: 'Has not concentrated' },
  ];
  return fields
    .filter((field) => field !== false)
    .filter(({ key }) => ruleSet.priestFields.includes(key as never));
}

/** The page uses these under every rule set. */
const PAGE_STAT_KEYS = ['playerName', 'hitPoints'];

export function listStatFields(ruleSet: RuleSet, kind: Stats['kind']): Field<Stats>[] {
  const isPaladin = kind === 'paladin';
  const fields: (Field<Stats> | false)[] = [
    { key: 'name', label: 'Name' },
    { key: 'playerName', label: 'Players call it', placeholder: 'creature' },
    { key: 'hitPoints', label: 'Hit points', isNumeric: true },
    { key: 'distance', label: 'Distance', isNumeric: true },
    { key: 'will', label: 'Will', isNumeric: true },
    { key: 'powerInvestiture', label: 'Power Investiture', isNumeric: true, placeholder: '0' },
    { key: 'hitDice', label: isPaladin ? 'Level' : 'Hit Dice' },
    { key: 'turnedAs', label: 'Turned as', list: CREATURE_LIST_ID },
    { key: 'resistance', label: 'Resistance', placeholder: '0' },
    ruleSet.effects.includes('dominate') && { key: 'intelligence', label: 'Intelligence' },
    { key: 'kind', label: 'Kind', options: createOptions(KINDS) },
    isPaladin && { key: 'alignment', label: 'Alignment', options: createOptions(ALIGNMENTS) },
    {
      key: 'corporeal',
      label: 'Body',
      options: [
        ['', 'As listed'],
        ['true', 'Solid'],
        ['false', 'Insubstantial'],
      ],
    },
    { key: 'detected', label: 'Detected', offLabel: 'Undetected' },
    { key: 'protected', label: 'Protected' },
    { key: 'inArc', label: 'Always in the arc' },
  ];
  return fields
    .filter((field) => field !== false)
    .filter(({ key }) => PAGE_STAT_KEYS.includes(key) || ruleSet.targetFields.includes(key as never));
}

/** The values of `fields` that are not blank. */
export function pickValues<Values>(
  fields: readonly Field<Values>[],
  values: Values,
): Record<string, unknown> {
  return Object.fromEntries(
    fields.map(({ key }) => [key, values[key]]).filter(([, value]) => `${value}`.trim() !== ''),
  );
}

/** Describes each of `fields` whose value differs from its value in `defaults`. */
export function summarizeValues<Values>(
  fields: readonly Field<Values>[],
  values: Values,
  defaults: Values,
): string[] {
  return fields
    .filter(({ key }) => values[key] !== defaults[key])
    .map(({ key, label, options, offLabel = `Not ${label.toLowerCase()}` }) => {
      const value = values[key];
      if (typeof value === 'boolean') return value ? label : offLabel;
      const optionLabel = options?.find(([optionValue]) => optionValue === value)?.[1].toLowerCase();
      const text = optionLabel ?? `${value || 'blank'}`;
      return /^[+-]?\d/.test(text) ? `${label} ${text}` : `${label}: ${text}`;
    });
}
