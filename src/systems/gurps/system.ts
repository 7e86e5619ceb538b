import { HOLY_SYMBOLS } from '../../core/constants.js';
import { targetShape, turnOnlyEffectSchema } from '../../core/participants/schema.js';
import { isIncorporeal } from '../../core/stat-block/creature-names.js';
import type { System, ValidatedUnifiedAttempt } from '../../core/system.js';
import { getParsedValue } from '../../core/validation/deferred-issues.js';
import type { Field } from '../../core/validation/fields.js';
import { createEnumSchema, createScalarSchema, makeOptional } from '../../core/validation/schemas.js';
import { arcHexes } from './api.js';
import { engine, planValidatedAttempt } from './engine.js';
import { resultAdapter } from './result-adapter.js';
import { clericSchema, targetSchema, type ValidatedAttempt } from './schema.js';

const { modifiers, ...clericShape } = clericSchema.shape;
const { kind, creature, turnedAs, corporeal, currentEffect } = targetShape;
const noRulesField: Field<never> = {
  parse: () => undefined,
  expected: 'no rules, since GURPS has none',
  json: { not: {} },
};
const shapes = {
  attempt: { effect: turnOnlyEffectSchema, modifiers, rules: makeOptional(createScalarSchema(noRulesField)) },
  priest: { ...clericShape, holySymbol: makeOptional(createEnumSchema(HOLY_SYMBOLS)) },
  target: {
    ...targetSchema.shape,
    kind,
    creature,
    turnedAs,
    corporeal,
    currentEffect,
    protected: targetShape.protected,
  },
};
type UnifiedAttempt = ValidatedUnifiedAttempt<typeof shapes>;

function mapAttempt({ priest, targets, modifiers }: UnifiedAttempt): ValidatedAttempt {
  return {
    cleric: { ...priest, modifiers, hasSymbol: priest.hasSymbol && priest.holySymbol !== 'none' },
    targets: targets.map(mapTarget),
  };
}

function mapTarget(target: UnifiedAttempt['targets'][number]): ValidatedAttempt['targets'][number] {
  const { id, name, will, iq, strongWill, powerInvestiture, modifiers, position, inArc, detected } = target;
  const isImmune =
    target.kind !== 'undead' || target.protected || getParsedValue(target.turnedAs)?.name === 'never';
  // `null` leaves the decision to the target's name.
  const corporeal = target.corporeal ?? (target.creature === null ? null : !isIncorporeal(target.creature));
  return {
    id,
    name,
    will,
    iq,
    strongWill,
    powerInvestiture,
    modifiers,
    position,
    inArc,
    detected,
    kind: isImmune ? 'other' : 'undead',
    insubstantial: target.insubstantial ?? (corporeal === null ? null : !corporeal),
    destroyed: target.destroyed || target.currentEffect === 'destroy',
  };
}

export const system: System = {
  ...resultAdapter,
  engine,
  ruleSets: [{ id: 'gurps', name: 'GURPS', effects: ['turn'], secondsPerRound: 1 }],
  unified: {
    shapes,
    mapAttempt,
    createPlanner: (attempt: ValidatedAttempt) => () => planValidatedAttempt(attempt, 'priest'),
  },
  methods: {
    arcHexes: {
      description: 'The 15 hexes that a GURPS attempt reaches, nearest first.',
      params: { position: 'Hex', facing: 'Hex' },
      result: 'Hex[]',
      call: arcHexes,
    },
  },
};
