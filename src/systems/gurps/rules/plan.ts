// Everything that the rules determine before a die is rolled.

import { createGmModifier, sumModifiers } from '../../../core/modifiers.js';
import type { Actor, Modifier } from '../../../core/types.js';
import type { Exclusion, Kind, Refusal } from './constants.js';

/** The terms of a faith score, for a cleric or a target. */
export interface FaithTerms {
  readonly will: number | null;
  readonly iq: number | null;
  readonly strongWill: number;
  readonly powerInvestiture: number;
  readonly modifiers: readonly { readonly label: string; readonly value: number }[];
}

export interface ResolvedCleric extends Readonly<Actor>, FaithTerms {
  readonly hasSymbol: boolean;
  readonly concentrated: boolean;
}

export interface ResolvedTarget extends FaithTerms {
  readonly id: string;
  readonly name: string | null;
  readonly inArc: boolean;
  readonly detected: boolean;
  readonly kind: Kind;
  readonly insubstantial: boolean;
  readonly destroyed: boolean;
}

export interface ResolvedAttempt {
  readonly cleric: ResolvedCleric;
  readonly targets: readonly ResolvedTarget[];
}

const LOWEST_FAITH = 3;

export interface AssessedTarget {
  readonly target: ResolvedTarget;
  readonly faith: number | null;
  readonly exclusion: Exclusion | null;
}

export interface Plan {
  readonly cleric: ResolvedCleric;
  readonly faith: number;
  readonly modifiers: readonly Modifier[];
  readonly refusal: Refusal | undefined;
  readonly targets: readonly AssessedTarget[];
}

export function createPlan({ cleric, targets }: ResolvedAttempt): Plan {
  const modifiers = listFaithTerms(cleric);
  const faith = sumModifiers(modifiers);
  const refusal = findRefusal(cleric, faith);
  const assessTarget = (target: ResolvedTarget): AssessedTarget => ({
    target,
    faith: (target.will ?? target.iq) === null ? null : sumModifiers(listFaithTerms(target)),
    exclusion: refusal ? 'not-attempted' : findExclusion(target, cleric),
  });
  return { cleric, faith, modifiers, refusal, targets: targets.map(assessTarget) };
}

function listFaithTerms({ will, iq, strongWill, powerInvestiture, modifiers }: FaithTerms): Modifier[] {
  const terms: Modifier[] = [];
  if (will !== null) terms.push({ source: 'will', label: 'Will', value: will });
  if (iq !== null) terms.push({ source: 'iq', label: 'IQ', value: iq });
  if (strongWill > 0) terms.push({ source: 'strong-will', label: 'Strong Will', value: strongWill });
  if (strongWill < 0) terms.push({ source: 'weak-will', label: 'Weak Will', value: strongWill });
  if (powerInvestiture > 0)
    terms.push({ source: 'power-investiture', label: 'Power Investiture', value: powerInvestiture });
  for (const modifier of modifiers) terms.push(createGmModifier(modifier));
  return terms;
}

/** An empty `targets` is not refused: the arc also affects undetected undead. */
function findRefusal(cleric: ResolvedCleric, faith: number): Refusal | undefined {
  if (!cleric.hasSymbol) return 'no-symbol';
  if (!cleric.concentrated) return 'not-concentrating';
  return faith < LOWEST_FAITH ? 'faith-too-low' : undefined;
}

function findExclusion(target: ResolvedTarget, cleric: ResolvedCleric): Exclusion | null {
  if (target.destroyed) return 'already-destroyed';
  if (target.kind !== 'undead' || target.insubstantial || target.id === cleric.id) return 'immune';
  return target.inArc ? null : 'out-of-arc';
}
