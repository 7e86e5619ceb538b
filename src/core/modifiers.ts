import type { Modifier } from './types.js';

export function createGmModifier({ label, value }: Omit<Modifier, 'source'>): Modifier {
  return { source: 'gm', label, value };
}

export function copyModifier({ source, label, value }: Modifier): Modifier {
  return { source, label, value };
}

export function sumModifiers(modifiers: readonly { readonly value: number }[]): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}
