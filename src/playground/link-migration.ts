// Migrates a link of release 0.2.0, which had one priest, rows with a count, and GURPS creatures named by hex.
import * as z from 'zod/mini';
import { type Encounter, emptyEncounter, undoEvent } from '../unified/index.js';
import { resolveRuleSet } from '../view-models/rule-sets.js';
import { hasMap } from './hex-grid.js';
import { createRange, parseCreatureId, parseInteger } from './roster.js';
import {
  addCreatures,
  createEmptyFight,
  createGroup,
  getNextGroupKey,
  updateGroup,
} from './roster-actions.js';
import {
  DEFAULT_PRIEST,
  DEFAULT_SETTINGS,
  type Fight,
  type LogEntry,
  type Priest,
  type Settings,
  type State,
  type Stats,
} from './state.js';
import { commitFight } from './undo.js';

const MAX_ROW_COUNT = 200;

const rowSchema = z.object({
  key: z.string(),
  count: z.string(),
  creature: z.string(),
  distance: z.string(),
  kind: z.custom<Stats['kind']>(),
  hitDice: z.string(),
  turnedAs: z.string(),
  hitPoints: z.string(),
  playersCallIt: z.string(),
  unseen: z.boolean(),
});
type Row = z.output<typeof rowSchema>;

const DEFAULT_ROWS = (
  [
    ['A', '3', 'shadow', '10'],
    ['B', '2', 'wight', '20'],
    ['C', '1', 'wraith', '30'],
    ['D', '1', 'vampire', '40'],
  ] as const
).map(([key, count, creature, distance]): Row => {
  const details = { hitDice: '', turnedAs: '', hitPoints: '', playersCallIt: '', unseen: false };
  return { key, count, creature, distance, kind: 'undead', ...details };
});
const DEFAULT_HEXES = ['0/-1', '-2/0', '2/-3', '1/2', '-1/-3'];

/** A key that `stateSchema` validates after the migration. A link omits a key that has its default. */
function createCopiedSchema<Value>(defaultValue: Value): z.ZodMiniType<Value> {
  return z._default(z.custom<Value>(), defaultValue as never) as z.ZodMiniType<Value>;
}

const linkSchema = z.strictObject({
  rules: createCopiedSchema<Settings['ruleSet']>('four-tables'),
  effect: createCopiedSchema<Settings['effect']>(null),
  wrenchTo: createCopiedSchema<Settings['wrenchTo']>('away'),
  light: createCopiedSchema<Settings['light']>('normal'),
  modifier: createCopiedSchema(''),
  seed: createCopiedSchema(''),
  level: createCopiedSchema('7'),
  charisma: createCopiedSchema('15'),
  alignment: createCopiedSchema<Priest['alignment']>('lawful good'),
  power: createCopiedSchema<Priest['power']>('turn'),
  holySymbol: createCopiedSchema<Priest['holySymbol']>('fine'),
  paladin: createCopiedSchema(false),
  blessed: createCopiedSchema(false),
  cursed: createCopiedSchema(false),
  faith: createCopiedSchema('14'),
  will: createCopiedSchema('8'),
  facing: createCopiedSchema(0),
  now: createCopiedSchema(0),
  encounter: createCopiedSchema<Encounter>(emptyEncounter()),
  groups: z.optional(z.array(rowSchema).check(z.maxLength(26))),
  hexes: z.optional(z.array(z.string().check(z.regex(/^-?\d\/-?\d$/)))),
  deeds: z._default(
    z.array(
      z.object({
        at: z.number(),
        eventIds: z.array(z.string()),
        forGm: z.string(),
        forPlayers: z.nullable(z.string()),
      }),
    ),
    [],
  ),
});
type Link = z.output<typeof linkSchema>;

function migratePriest(link: Link): Priest {
  const { level, charisma, alignment, holySymbol, paladin, blessed, cursed, facing } = link;
  // That page sent `power` only for a priest who is neither good nor evil.
  const power = /good|evil/.test(alignment) ? '' : link.power;
  const fields = { level, charisma, alignment, power, holySymbol, paladin, blessed, cursed, facing };
  return { ...DEFAULT_PRIEST, ...fields, will: link.faith };
}

/** Marks as removed the numbers up to `lastNumber` that `key`'s group lacks, so that they are not reused. */
function reserveNumbers(fight: Fight, key: string, lastNumber: number): Fight {
  const hasGroup = fight.groups.some((group) => group.key === key);
  const groups = hasGroup ? fight.groups : [...fight.groups, createGroup(key, '', {})];
  return updateGroup({ ...fight, groups }, key, (group) => ({
    lastNumber: Math.max(group.lastNumber, lastNumber),
    removedNumbers: [...group.removedNumbers, ...createRange(group.lastNumber + 1, lastNumber)],
  }));
}

/**
 * That page had a list of rows and a list of hexes, and the rule set read one of them. The other is kept if
 * it was edited or was in the fight, and its creatures are out of the attempt's reach.
 */
function migrateRoster(link: Link): Fight {
  const usesMap = hasMap(resolveRuleSet(link.rules));
  const rowIds = link.encounter.ids.filter((id) => /^[A-Z]\d{1,3}$/.test(id));
  const hexIds = link.encounter.ids.filter((id) => id.includes('/'));
  const rows = link.groups ?? (!usesMap || rowIds.length > 0 ? DEFAULT_ROWS : []);
  const hexes = link.hexes ?? (usesMap || hexIds.length > 0 ? DEFAULT_HEXES : []);

  let fight = createEmptyFight([migratePriest(link)]);
  for (const { key, count, creature, playersCallIt, unseen, ...stats } of rows) {
    const group = createGroup(key, creature, { ...stats, playerName: playersCallIt, detected: !unseen });
    const memberCount = Math.min(Math.max(parseInteger(count) ?? 1, 1), MAX_ROW_COUNT);
    fight = addCreatures({ ...fight, groups: [...fight.groups, group] }, key, memberCount);
    if (hexes.length > 0) fight = updateGroup(fight, key, () => ({ overrides: {} }));
  }
  for (const id of rowIds) fight = reserveNumbers(fight, ...parseCreatureId(id));
  const allHexes = [...new Set([...hexes, ...hexIds])];
  if (allHexes.length === 0) return { ...fight, encounter: link.encounter };

  const key = getNextGroupKey(fight.groups);
  const overrides = hexes.map((hex, index) => {
    const [q, r] = hex.split('/').map(Number);
    return [index + 1, { position: { q, r } }];
  });
  const group = {
    ...createGroup(key, '', { will: link.will, detected: usesMap }),
    lastNumber: hexes.length,
    overrides: Object.fromEntries(overrides),
  };
  const ids = link.encounter.ids.map((id) =>
    hexIds.includes(id) ? `${key}${allHexes.indexOf(id) + 1}` : id,
  );
  const groups = [...fight.groups, group];
  return reserveNumbers({ ...fight, groups, encounter: { ...link.encounter, ids } }, key, allHexes.length);
}

/** Throws if `json` is not a 0.2.0 link. The caller validates the returned state. */
export function migrateLink(json: unknown): State {
  const link = linkSchema.parse(json);
  const { rules: ruleSet, effect, wrenchTo, light, modifier, seed, deeds, now } = link;
  // The id of a `new-encounter` event was the number of encounters before it.
  const encounterNumber = (parseInteger(link.encounter.seen.at(-1) ?? '') ?? 0) + 1;
  const log = deeds.flatMap(({ at, forGm: gmText, forPlayers: playerView }): LogEntry[] =>
    playerView === null
      ? []
      : [
          {
            at,
            encounterNumber,
            priestId: DEFAULT_PRIEST.id,
            seed: null,
            typedRolls: {},
            gmText,
            playerView,
          },
        ],
  );

  // Each stored action becomes an undo step, from the fight as it was before that action.
  let fight: Fight = { ...migrateRoster(link), now, encounterNumber, log };
  const steps = deeds.toReversed().map(({ at, eventIds, forPlayers }) => {
    const later = fight;
    const encounter = eventIds.reduce(undoEvent, later.encounter);
    fight = { ...later, now: at, encounter, log: forPlayers === null ? later.log : later.log.slice(0, -1) };
    const otherLabel = eventIds.length > 0 ? 'Change conditions' : 'Advance the clock';
    return { fight: later, label: forPlayers === null ? otherLabel : 'Attempt' };
  });
  const settings = { ...DEFAULT_SETTINGS, ruleSet, effect, wrenchTo, light, modifier, seed };
  return steps.reduceRight<State>((state, step) => commitFight(state, step.fight, step.label), {
    settings,
    fight,
    undoSteps: [],
  });
}
