import { EFFECTS } from '../../core/constants.js';
import { mapDestroyed } from '../../core/participants/schema.js';
import type { System, ValidatedUnifiedAttempt } from '../../core/system.js';
import { booleanSchema, makeOptional } from '../../core/validation/schemas.js';
import { computeOddsPerEffect, createPlanner, engine } from './engine.js';
import { requiredRoll } from './required-roll.js';
import { resultAdapter } from './result-adapter.js';
import { publishedRules } from './rulebook.js';
import { SECONDS_PER_ROUND } from './rules/conditions.js';
import { attemptWithoutEffectSchema, priestSchema, targetSchema, type ValidatedAttempt } from './schema.js';

const optionalFlag = makeOptional(booleanSchema);
const shapes = {
  attempt: attemptWithoutEffectSchema.shape,
  priest: { ...priestSchema.shape, hasSymbol: optionalFlag },
  target: { ...targetSchema.shape, destroyed: optionalFlag },
};

function mapAttempt(attempt: ValidatedUnifiedAttempt<typeof shapes>): ValidatedAttempt {
  const { priest, targets, light, wrenchTo, modifiers, previous, rules } = attempt;
  return {
    priest: priest.hasSymbol === false ? { ...priest, holySymbol: 'none' } : priest,
    targets: targets.map(mapDestroyed),
    light,
    wrenchTo,
    modifiers,
    previous,
    rules,
  };
}

export const system: System = {
  ...resultAdapter,
  engine,
  ruleSets: [
    { id: 'four-tables', name: 'The four tables', effects: EFFECTS, secondsPerRound: SECONDS_PER_ROUND },
  ],
  unified: { shapes, mapAttempt, createPlanner },
  otherInputs: { AttemptWithoutEffect: attemptWithoutEffectSchema },
  methods: {
    'adnd.options': {
      description: 'The odds of each of the seven effects.',
      params: { attempt: 'AttemptWithoutEffect' },
      result: 'AdndOdds[]',
      call: computeOddsPerEffect,
    },
    requiredRoll: {
      description: 'A cell of the published tables.',
      params: { effect: 'Effect', turningLevel: 'integer', class: 'integer | string' },
      result: 'Needs',
      call: requiredRoll,
    },
    publishedRules: {
      description: 'The published four-table rules, in the form of house rules.',
      params: {},
      result: 'PublishedRules',
      call: () => publishedRules,
    },
  },
};
