import * as fc from 'fast-check';
import { roundTripJson } from './helpers.js';

export const EFFECTS = ['repel', 'turn', 'neutralize', 'wrench', 'command', 'destroy', 'dominate'];
export const FACINGS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
].map(([q, r]) => ({ q, r }));

export const createInteger = (min, max) => fc.integer({ min, max });
export const createChoice = (...values) => fc.constantFrom(...values);
export const createRareOptional = (arbitrary) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, { arbitrary, weight: 1 });
export const assignIds = (targets) => targets.map((target, index) => ({ id: `t${index}`, ...target }));

const rank = fc.oneof(
  fc.record({ class: createInteger(1, 10) }),
  fc.record({ level: createInteger(1, 4) }),
  fc.record({ class: createInteger(1, 10), level: createInteger(1, 12) }),
  fc.record({ creature: createChoice('skeleton', 'ghoul', 'shadow', 'wight', 'lich') }),
);

const target = fc
  .tuple(
    rank,
    fc.record({
      distance: fc.option(createInteger(0, 4)),
      corporeal: createRareOptional(fc.boolean()),
      kind: createRareOptional(
        createChoice('undead', 'paladin', 'good-extraplanar', 'evil-extraplanar', 'other'),
      ),
      detected: createRareOptional(fc.boolean()),
      protected: createRareOptional(fc.boolean()),
      currentEffect: createRareOptional(createChoice(...EFFECTS)),
    }),
  )
  .map(([rankFields, rest]) => ({ ...rankFields, ...rest }));

export const fourTablesAttempts = fc
  .record({
    priest: fc.record({
      id: fc.constant('priest'),
      level: createInteger(1, 16),
      alignment: createChoice('lawful good', 'neutral', 'chaotic evil'),
      charisma: createRareOptional(createInteger(1, 25)),
      holySymbol: createRareOptional(createChoice('none', 'common', 'fine', 'exquisite')),
      paladin: createRareOptional(fc.boolean()),
    }),
    tier: createInteger(0, 3),
    anyEffect: createRareOptional(createChoice(...EFFECTS)),
    light: createRareOptional(createChoice('sunlight', 'magical-darkness')),
    wrenchTo: createRareOptional(createChoice('away', 'material')),
    previous: createRareOptional(
      fc.array(fc.record({ effect: createChoice(...EFFECTS), succeeded: fc.boolean() }), { maxLength: 2 }),
    ),
    rules: fc.option(fc.record({ atLeastOne: fc.boolean(), pool: createChoice('per-level', 'multiplied') }), {
      freq: 2,
    }),
    targets: fc.array(target, { maxLength: 10 }).map(assignIds),
  })
  .map(({ tier, anyEffect, ...attempt }) => {
    const evil = attempt.priest.alignment === 'chaotic evil';
    const allowedEffects = evil
      ? ['repel', 'neutralize', 'command', 'dominate']
      : ['repel', 'turn', 'wrench', 'destroy'];
    return roundTripJson({ ...attempt, effect: anyEffect ?? allowedEffects[tier] });
  });

export const gurpsAttempts = fc
  .record({
    cleric: fc.record({
      id: fc.constant('cleric'),
      will: createInteger(1, 18),
      powerInvestiture: createRareOptional(createInteger(0, 4)),
      hasSymbol: createRareOptional(fc.boolean()),
      facing: createChoice(...FACINGS),
    }),
    targets: fc
      .array(
        fc.record({
          will: createInteger(1, 19),
          position: fc.record({ q: createInteger(-3, 3), r: createInteger(-3, 3) }),
          inArc: fc.option(fc.constant(true)),
          insubstantial: createRareOptional(fc.boolean()),
          destroyed: createRareOptional(fc.boolean()),
        }),
        { maxLength: 5 },
      )
      .map(assignIds),
  })
  .map(roundTripJson);

export const EDITIONS = ['adnd2e', 'adnd1e', 'osric', 'bx', 'basic-fantasy'];

const classicTarget = fc
  .tuple(
    fc.oneof(
      {
        weight: 4,
        arbitrary: fc.record({ creature: createChoice('skeleton', 'zombie', 'ghoul', 'wight', 'spectre') }),
      },
      fc.record({ hitDice: createInteger(1, 12) }),
      fc.record({ hitDice: createInteger(1, 9), turnedAs: createChoice('type 1', 'type 8', 'never') }),
      fc.record({ kind: createChoice('paladin', 'evil-extraplanar', 'other'), level: createInteger(1, 12) }),
    ),
    fc.record({
      name: createRareOptional(createChoice('Bones', 'Stranger')),
      distance: fc.option(createInteger(0, 3)),
      resistance: createRareOptional(createInteger(-3, 3)),
      hitPoints: fc.option(createInteger(1, 90)),
      detected: createRareOptional(fc.boolean()),
      protected: createRareOptional(fc.boolean()),
      currentEffect: createRareOptional(createChoice('turn', 'command', 'destroy')),
    }),
    createChoice(1, 1, 1, 2, 7),
  )
  .map(([rankFields, rest, copies]) => new Array(copies).fill({ ...rankFields, ...rest }));

export const createClassicAttempts = (edition) =>
  fc
    .record({
      edition,
      priest: fc.record({
        id: fc.constant('priest'),
        level: createInteger(1, 20),
        alignment: createChoice('LG', 'N', 'CE'),
        paladin: createRareOptional(fc.boolean()),
      }),
      modifiers: createRareOptional(
        fc.array(fc.record({ label: fc.constant('holy ground'), value: createInteger(-4, 4) }), {
          maxLength: 2,
        }),
      ),
      targets: fc.array(classicTarget, { maxLength: 7 }).map((groups) => assignIds(groups.flat())),
    })
    .map(roundTripJson);
export const classicAttempts = createClassicAttempts(createChoice(...EDITIONS));

export const ATTEMPTS_BY_SYSTEM = {
  adnd: fourTablesAttempts,
  classic: classicAttempts,
  gurps: gurpsAttempts,
};

const gmModifiers = fc.array(fc.record({ label: fc.constant('relic'), value: createInteger(-3, 3) }), {
  maxLength: 2,
});
const hexes = fc.record({ q: createInteger(-2, 2), r: createInteger(-2, 2) });
const commonUndead = createChoice('skeleton', 'skeleton', 'zombie', 'ghoul', 'wight', 'wraith', 'vampire');

/** A token with the fields of every rule set. */
export const unifiedTargets = fc
  .tuple(
    fc.oneof(
      fc.record({ creature: commonUndead, name: createChoice('Bones', 'Ghost', undefined) }),
      fc.record({ name: commonUndead.map((name) => `${name} 2`) }),
      fc.record({
        hitDice: createChoice(1, 2, '2*', '4+3', 7, 11),
        name: createChoice('Stranger', undefined),
      }),
      fc.record({ hitDice: createInteger(1, 9), turnedAs: createChoice('ghoul', 'mummy', 'never') }),
      fc.record({
        kind: createChoice('paladin', 'evil-extraplanar', 'good-extraplanar', 'other'),
        level: createInteger(1, 12),
      }),
    ),
    fc.oneof(fc.record({ will: createInteger(4, 16) }), fc.record({ iq: createInteger(4, 16) })),
    fc.record({
      class: createRareOptional(createInteger(1, 10)),
      distance: createRareOptional(createInteger(0, 3)),
      resistance: createRareOptional(createInteger(-3, 3)),
      hitPoints: createRareOptional(createChoice(-2, 0, 5, 30, 60)),
      intelligence: createRareOptional(createChoice(3, 'Low', 'High+')),
      corporeal: createRareOptional(fc.boolean()),
      insubstantial: createRareOptional(fc.boolean()),
      destroyed: createRareOptional(createChoice(true, false, false)),
      detected: createRareOptional(fc.boolean()),
      protected: createRareOptional(createChoice(true, false, false)),
      currentEffect: createRareOptional(createChoice(...EFFECTS)),
      position: hexes,
      inArc: createChoice(true, true, true, false, undefined),
      powerInvestiture: createRareOptional(createInteger(0, 2)),
      modifiers: createRareOptional(gmModifiers),
    }),
    createChoice(1, 1, 1, 2, 6),
  )
  .map(([identity, will, rest, copyCount]) => new Array(copyCount).fill({ ...identity, ...will, ...rest }));

/** Unified attempts under `ruleSet`, whose priest and targets have the fields of every rule set. */
export const createUnifiedAttempts = (ruleSet) =>
  fc
    .record({
      ruleSet: fc.constant(ruleSet),
      priest: fc.record({
        id: fc.constant('priest'),
        name: createRareOptional(fc.constant('Aldo')),
        level: createInteger(1, 20),
        alignment: createChoice('LG', 'LG', 'N', 'CE'),
        paladin: createRareOptional(fc.boolean()),
        levelAdjustment: createRareOptional(createInteger(-2, 2)),
        charisma: createRareOptional(createInteger(3, 18)),
        holySymbol: createRareOptional(createChoice('none', 'common', 'exquisite')),
        hasSymbol: createRareOptional(createChoice(true, true, false)),
        blessed: createRareOptional(fc.boolean()),
        will: createInteger(8, 18),
        powerInvestiture: createRareOptional(createInteger(0, 3)),
        concentrated: createRareOptional(createChoice(true, true, false)),
        position: createRareOptional(hexes),
        facing: createChoice(...FACINGS),
      }),
      effect:
        ruleSet === 'four-tables'
          ? createChoice(undefined, undefined, ...EFFECTS)
          : createChoice(undefined, 'turn'),
      modifiers: createRareOptional(gmModifiers),
      light: createRareOptional(createChoice('sunlight', 'magical-darkness')),
      wrenchTo: createRareOptional(createChoice('away', 'material')),
      previous: createRareOptional(createChoice([], [{ effect: 'repel', succeeded: false }])),
      alreadyTried: createRareOptional(createChoice(true, false, false)),
      rules: createRareOptional(
        fc.constant(ruleSet === 'gurps' ? undefined : { paladinLevelOffset: -1, secondsPerRound: 6 }),
      ),
      targets: fc
        .array(unifiedTargets, { maxLength: 6, size: 'max' })
        .map((groups) => assignIds(groups.flat())),
    })
    .map(roundTripJson);
