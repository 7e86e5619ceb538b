// Validates a unified attempt, and hands it to its rule set. This is the only dispatch on `ruleSet`.

import * as z from 'zod/mini';
import type { Effect } from '../core/constants.js';
import type { Engine, System, UnifiedMapping } from '../core/system.js';
import {
  createArraySchema,
  createScalarSchema,
  isAbsent,
  MAX_TARGETS,
  makeOptional,
} from '../core/validation/schemas.js';
import { createAttemptValidator, type Schema } from '../core/validation/validator.js';
import { timeField } from '../encounter/state.js';
import { applyEncounter } from '../encounter/with-encounter.js';
import type { AnyOdds, AnyPreview, AnyResult } from '../systems/registry.js';
import { type RegisteredRuleSet, ruleSetField } from './rule-sets.js';
import type { Attempt, Priest, Target } from './types.js';

// The keys of every rule set. They are listed here, so that a build without a rule set still ignores its keys.
// biome-ignore format: lists of names
const KEYS = {
  attempt: ['ruleSet', 'effect', 'modifiers', 'light', 'wrenchTo', 'previous', 'alreadyTried', 'rules', 'encounter'],
  priest: [
    'id', 'name', 'level', 'alignment', 'power', 'paladin', 'levelAdjustment', 'charisma', 'holySymbol', 'blessed',
    'cursed', 'will', 'iq', 'strongWill', 'powerInvestiture', 'position', 'facing', 'hasSymbol', 'concentrated',
  ],
  target: [
    'id', 'name', 'creature', 'hitDice', 'level', 'class', 'turnedAs', 'resistance', 'hitPoints', 'distance', 'kind',
    'alignment', 'corporeal', 'intelligence', 'detected', 'protected', 'currentEffect', 'will', 'iq', 'strongWill',
    'powerInvestiture', 'modifiers', 'position', 'inArc', 'insubstantial', 'destroyed',
  ],
} satisfies { attempt: (keyof Attempt)[]; priest: (keyof Priest)[]; target: (keyof Target)[] };

interface SharedFields {
  readonly effect: Effect | null;
  readonly encounter?: unknown;
  readonly at: number | null;
}

export interface UnifiedPlanner {
  readonly ruleSet: RegisteredRuleSet;
  readonly engine: Engine<unknown, unknown, AnyResult, AnyPreview, AnyOdds>;
  /** Plans `effect`, or by default the attempt's own. */
  createPlan(effect?: Effect): unknown;
}

const validateRuleSet = createAttemptValidator(z.object({ ruleSet: createScalarSchema(ruleSetField) }));
const validators = new Map<System, (attempt: unknown) => SharedFields>();

function createUnifiedValidator({ shapes }: UnifiedMapping): (attempt: unknown) => SharedFields {
  const ignored = z.optional(z.unknown());
  const createSchema = (part: keyof typeof KEYS, overrides?: z.core.$ZodShape): z.ZodMiniObject => {
    const ignoredKeys = KEYS[part].filter((key) => !(key in shapes[part]));
    return z.strictObject({
      ...shapes[part],
      ...Object.fromEntries(ignoredKeys.map((key) => [key, ignored])),
      ...overrides,
    });
  };
  const schema = createSchema('attempt', {
    priest: createSchema('priest'),
    targets: createArraySchema(createSchema('target'), MAX_TARGETS),
    at: makeOptional(createScalarSchema(timeField)),
  });
  return createAttemptValidator(schema as Schema<unknown> as Schema<SharedFields>);
}

export function createUnifiedPlanner(input: unknown): UnifiedPlanner {
  const { ruleSet } = validateRuleSet(input);
  const { system } = ruleSet;
  const validate = validators.get(system) ?? createUnifiedValidator(system.unified);
  validators.set(system, validate);
  const validated = validate(input);
  const { effect, encounter, at } = validated;
  const attempt = system.unified.mapAttempt(validated as never, ruleSet.id);
  const planEffect = system.unified.createPlanner(
    isAbsent(encounter) ? attempt : applyEncounter(system, attempt, encounter, at ?? undefined, 'priest'),
  );
  return {
    ruleSet,
    engine: system.engine as UnifiedPlanner['engine'],
    createPlan: (otherEffect) => planEffect(otherEffect ?? effect),
  };
}
