// How avoidance and destruction behave in an encounter.
import type { ConditionSpec, EncounterAdapter } from '../../core/encounter-adapter.js';
import { SECONDS } from '../../core/time.js';
import type { ValidatedResult } from './schema.js';

function listConditionSpecs({ status, hours }: ValidatedResult['targets'][number]): ConditionSpec[] {
  if (status === 'destroyed') return [{ condition: 'destroyed', startsAfter: 0, seconds: null }];
  return status === 'affected'
    ? [{ condition: 'avoiding', startsAfter: 0, seconds: hours * SECONDS.hours }]
    : [];
}

export const encounterAdapter: EncounterAdapter<ValidatedResult> = {
  actor: 'cleric',
  signature: ['cleric'],
  actions: ['faith'],
  readResult: ({ cleric, targets }) => ({
    actor: cleric,
    action: 'faith',
    specsByTarget: targets.map(listConditionSpecs),
  }),
  getBehavior: ({ condition }) =>
    condition === 'destroyed'
      ? { until: 'forever', facts: {}, effect: 'destroy' }
      : { until: 'time', facts: {}, effect: null, isPerPriest: true, followsSymbol: true },
  resolveStacking: () => 'renews',
  getActorPatch: ({ hasSymbol }, { hasLostSymbol }) => ({ hasSymbol: !hasLostSymbol && (hasSymbol ?? true) }),
  getTargetPatch: ({ destroyed }, history) => ({
    destroyed: history?.currentEffect === 'destroy' || (destroyed ?? false),
    ...(history?.isBanished && { insubstantial: true, detected: false }),
  }),
};
