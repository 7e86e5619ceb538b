import {
  mapDestroyed,
  priestShape,
  targetShape,
  turnOnlyEffectSchema,
} from '../../core/participants/schema.js';
import type { System, ValidatedUnifiedAttempt } from '../../core/system.js';
import { booleanSchema, makeOptional } from '../../core/validation/schemas.js';
import { EDITIONS } from './editions/index.js';
import { engine, planValidatedAttempt } from './engine.js';
import { resultAdapter } from './result-adapter.js';
import { resolveRulebook } from './rulebook.js';
import { EDITION_IDS, type EditionId } from './rules/constants.js';
import { EDITION_ALIASES } from './rules-schema.js';
import { attemptSchema, type ValidatedAttempt } from './schema.js';

const { edition: _, ...attemptShape } = attemptSchema.shape;
const shapes = {
  attempt: { ...attemptShape, effect: turnOnlyEffectSchema },
  priest: priestShape,
  target: { ...targetShape, destroyed: makeOptional(booleanSchema) },
};

function mapAttempt(attempt: ValidatedUnifiedAttempt<typeof shapes>, edition: EditionId): ValidatedAttempt {
  const { priest, targets, modifiers, alreadyTried, rules } = attempt;
  return { edition, priest, targets: targets.map(mapDestroyed), modifiers, alreadyTried, rules };
}

export const system: System = {
  ...resultAdapter,
  engine,
  ruleSets: EDITION_IDS.map((id) => ({
    id,
    name: EDITIONS[id].name,
    aliases: [...EDITION_ALIASES.keys()].filter((alias) => EDITION_ALIASES.get(alias) === id),
    effects: ['turn'],
    secondsPerRound: EDITIONS[id].secondsPerRound,
    findCreature: (text) => resolveRulebook(id, null).finder.findCreature(text)?.name,
  })),
  unified: {
    shapes,
    mapAttempt,
    createPlanner: (attempt: ValidatedAttempt) => () => planValidatedAttempt(attempt),
  },
  methods: {
    'classic.editions': {
      description: 'The five editions, as data.',
      params: {},
      result: 'Editions',
      call: () => EDITIONS,
    },
  },
};
