import { describeTurning } from '../chat/describe.js';
import { defaultMessages } from '../chat/messages.js';
import { seededDice } from '../core/dice/sources.js';
import { createTurningError, formatMismatch } from '../core/errors.js';
import { parseAlignment } from '../core/stat-block/alignment.js';
import { parseHitDice } from '../core/stat-block/hit-dice.js';
import { parseIntelligence } from '../core/stat-block/intelligence.js';
import type { Method } from '../core/system.js';
import { formatUnknownKey, joinPath } from '../core/validation/validator.js';
import { conditionsAt, nextChangeAt } from '../encounter/query.js';
import { emptyEncounter, recordEvent, undoEvent } from '../encounter/record.js';
import { getEncounterSnapshot } from '../encounter/snapshot.js';
import { withEncounter } from '../encounter/with-encounter.js';
import { SYSTEMS } from '../systems/registry.js';
import { parseCreature, ruleSets } from '../unified/rule-sets.js';
import { summarizeTurning } from '../unified/summary.js';
import { VERSION } from '../version.js';
import { createMethod, createSystemMethods, UNIFIED_METHODS } from './attempt-methods.js';

const statParams = { text: 'string | number' };
const timeParams = { encounter: 'Encounter', at: 'number' };

// biome-ignore format: a table
const SHARED_METHODS: Readonly<Record<string, Method>> = {
  parseHitDice:         createMethod('Whole Hit Dice from a stat block.', statParams, 'integer | null', parseHitDice),
  parseIntelligence:    createMethod('An Intelligence score from a stat block.', statParams, 'integer | null', parseIntelligence),
  parseAlignment:       createMethod('An alignment from a stat block.', { text: 'string' }, 'Alignment | null', parseAlignment),
  parseCreature:        createMethod('The listed undead that a text names.', { text: 'string', 'ruleSet?': 'string' }, 'string | null', parseCreature),
  seededDice:           createMethod('The state of newly seeded dice.', { seed: 'string | number' }, 'DiceState', (seed) => seededDice(seed).state()),
  emptyEncounter:       createMethod('An encounter without events.', {}, 'Encounter', emptyEncounter),
  recordEvent:          createMethod('The encounter with this event recorded.', { encounter: 'Encounter', event: 'EncounterEvent' }, 'Encounter', recordEvent),
  undoEvent:            createMethod('The encounter without this event.', { encounter: 'Encounter', eventId: 'string' }, 'Encounter', undoEvent),
  conditionsAt:         createMethod('Every condition that is active at a time.', timeParams, 'ActiveCondition[]', conditionsAt),
  nextChangeAt:         createMethod('The first later time at which anything changes.', timeParams, 'number | null', nextChangeAt),
  getEncounterSnapshot: createMethod("Each creature's behavior and each priest's state at a time.", timeParams, 'EncounterSnapshot', getEncounterSnapshot),
  withEncounter:        createMethod("The attempt, with the encounter's state applied.", { attempt: 'AnyAttempt', ...timeParams }, 'AnyAttempt', withEncounter),
  summarizeTurning:     createMethod('Who a result affected, destroyed or damaged.', { result: 'AnyResult' }, 'TurningSummary', summarizeTurning),
  describeTurning:      createMethod('A result as chat text.', { result: 'AnyResult', 'options?': 'DescribeOptions' }, 'string', describeTurning),
  defaultMessages:      createMethod('Every message that describeTurning uses.', {}, 'Messages', () => defaultMessages),
  listRuleSets:         createMethod('The rule sets in this build.', {}, 'RuleSet[]', () => ruleSets),
  getVersion:           createMethod("The package's version.", {}, 'string', () => VERSION),
};

export const METHODS: ReadonlyMap<string, Method> = new Map(
  [...SYSTEMS.map(createSystemMethods), UNIFIED_METHODS, SHARED_METHODS].flatMap((methods) =>
    Object.entries(methods),
  ),
);

/** `params` is an object or an array. Only its keys are validated here, since each method validates its values. */
export function callMethod(method: Method, params: object = []): unknown {
  const names = Object.keys(method.params).map((name) => name.replace('?', ''));
  if (Array.isArray(params)) {
    if (params.length <= names.length) return method.call(...(params as never[]));
    throw createTurningError('params', formatMismatch(params, `[${names.join(', ')}]`));
  }
  const unknownKey = Object.keys(params).find((key) => !names.includes(key));
  if (unknownKey === undefined) return method.call(...names.map((name) => params[name as never]));
  throw createTurningError(`params${joinPath([unknownKey])}`, formatUnknownKey(names));
}
