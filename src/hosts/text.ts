// The interface text that both tabletops use.

export const SHARED_TEXT = {
  unnamedToken: 'An unnamed token',
  notPriest: '{name} is not a cleric, priest or paladin. The GM can mark it as a priest.',
  priestDefeated: '{name} is defeated, and cannot turn undead.',
  notOwner: 'You can turn undead only with a priest that you control.',
  unknownEffect: 'effect: got "{effect}"; expected one of {effects}',
  requestSent: 'Your attempt was sent to the GM.',
  requestDeclined: 'The GM declined your attempt.',
  targetNumber: 'no. {number}',
  dice: 'Dice: {list}.',
  takenAsLiving: 'Taken as living: {names}.',
  omittedTarget: 'Omitted, because it is undetected and its stats are invalid: {issue}',
};

export type TextValues = Readonly<Record<string, string | number>>;

/** Returns the text for `key` as plain text, with each `{placeholder}` replaced from `values`. */
export type TextFormatter = (key: keyof typeof SHARED_TEXT, values?: TextValues) => string;

export function fillPlaceholders(template: string, values: TextValues = {}): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => `${values[name] ?? placeholder}`);
}
