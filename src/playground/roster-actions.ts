// Changes to who is in the fight, and to their stats. Each function returns a new fight.
import { emptyEncounter, parseCreature, ruleSets } from '../unified/index.js';
import { filterHexesInArc } from '../view-models/form-options.js';
import { KINDS } from '../view-models/rule-sets.js';
import { FACINGS, hasMap, listFreeHexes } from './hex-grid.js';
import { type Creature, countMembers } from './roster.js';
import {
  DEFAULT_PRIEST,
  DEFAULT_SETTINGS,
  DEFAULT_STATS,
  type Fight,
  type Group,
  type Hex,
  MAX_CREATURE_NUMBER,
  MAX_CREATURES,
  type Priest,
  type State,
  type Stats,
} from './state.js';

/** A horde leaves hexes free to move to. */
const MAX_PLACED_CREATURES = 24;

/** A refused action. Its message is for the GM. */
export class ActionError extends Error {}

export function createEmptyFight(priests: Priest[]): Fight {
  return {
    priests,
    groups: [],
    now: 0,
    encounter: emptyEncounter(),
    encounterNumber: 1,
    eventCount: 0,
    log: [],
  };
}

/** The example that the page opens with when it has no link. */
export function createInitialState(): State {
  let fight = createEmptyFight([{ ...DEFAULT_PRIEST, charisma: '15' }]);
  fight = addGroup(fight, 'skeleton', 6, { distance: '10', hitPoints: '5', will: '8' });
  fight = addGroup(fight, 'wight', 2, { distance: '20', hitPoints: '21', will: '11' });
  fight = addGroup(fight, 'vampire', 1, { distance: '40', hitPoints: '39', will: '14' });
  return { settings: DEFAULT_SETTINGS, fight, undoSteps: [] };
}

export function createGroup(key: string, creature: string, stats: Partial<Stats>): Group {
  const kind = KINDS.find((name) => name === creature.trim().toLowerCase()) ?? DEFAULT_STATS.kind;
  return {
    key,
    rowKey: key,
    creature,
    stats: { ...DEFAULT_STATS, kind, ...stats },
    overrides: {},
    lastNumber: 0,
    killedNumbers: [],
    removedNumbers: [],
  };
}

/** Keys run from A to Z, and then from AA. An emptied group stays in `groups`, so its key is never reused. */
export function getNextGroupKey(groups: readonly Group[]): string {
  const parseKey = (key: string): number =>
    [...key].reduce((ordinal, letter) => ordinal * 26 + letter.charCodeAt(0) - 64, 0);
  const formatKey = (ordinal: number): string =>
    ordinal > 0
      ? formatKey(Math.floor((ordinal - 1) / 26)) + String.fromCharCode(65 + ((ordinal - 1) % 26))
      : '';
  return formatKey(Math.max(0, ...groups.map(({ key }) => parseKey(key))) + 1);
}

export function updateGroup(fight: Fight, key: string, getChanges: (group: Group) => Partial<Group>): Fight {
  const groups = fight.groups.map((group) =>
    group.key === key ? { ...group, ...getChanges(group) } : group,
  );
  return { ...fight, groups };
}

/** Applies `getChanges` to each group that has some of `creatures`. */
export function updateGroups(
  fight: Fight,
  creatures: readonly Creature[],
  getChanges: (group: Group, members: Creature[]) => Partial<Group>,
): Fight {
  const membersByKey = Map.groupBy(creatures, ({ group }) => group.key);
  const groups = fight.groups.map((group) => {
    const members = membersByKey.get(group.key);
    return members ? { ...group, ...getChanges(group, members) } : group;
  });
  return { ...fight, groups };
}

export function updateCreatures(
  fight: Fight,
  creatures: readonly Creature[],
  getChanges: (creature: Creature) => Partial<Stats>,
): Fight {
  return updateGroups(fight, creatures, (group, members) => {
    const overrides = { ...group.overrides };
    for (const member of members) {
      const entries = Object.entries({ ...overrides[member.number], ...getChanges(member) });
      const differences = entries.filter(([field, value]) => value !== group.stats[field as keyof Stats]);
      if (differences.length > 0) overrides[member.number] = Object.fromEntries(differences);
      else delete overrides[member.number];
    }
    return { overrides };
  });
}

function listOccupiedHexes({ priests, groups }: Fight): Hex[] {
  const creatureHexes = groups.flatMap(({ overrides, removedNumbers }) => {
    const removed = new Set(removedNumbers);
    return Object.entries(overrides).flatMap(([number, { position }]) =>
      position && !removed.has(Number(number)) ? [position] : [],
    );
  });
  return [...priests.filter(({ isRemoved }) => !isRemoved).map(({ position }) => position), ...creatureHexes];
}

/** The free hexes in the first priest's arc, and then the others. Each part starts two hexes ahead of that priest. */
function listStartingHexes(fight: Fight): Hex[] {
  const { position, facing: facingIndex } = fight.priests.find(({ isRemoved }) => !isRemoved) as Priest;
  const facing = FACINGS[facingIndex] as Hex;
  const origin = { q: position.q + 2 * facing.q, r: position.r + 2 * facing.r };
  const freeHexes = listFreeHexes(listOccupiedHexes(fight), origin);
  const arcHexes = ruleSets
    .filter(hasMap)
    .flatMap(({ id }) => filterHexesInArc(id, position, facing, freeHexes));
  return [...new Set([...arcHexes, ...freeHexes])];
}

/** Adds creatures with new numbers. They get hexes under every rule set, since the GM may change it. */
export function addCreatures(fight: Fight, key: string, count: number): Fight {
  if (count < 1) throw new ActionError('The number of creatures must be an integer, 1 or more.');
  const total = fight.groups.reduce((sum, group) => sum + countMembers(group), count);
  if (total > MAX_CREATURES)
    throw new ActionError(`The roster would have ${total} creatures; the limit is ${MAX_CREATURES}.`);
  const freeHexes = listStartingHexes(fight);
  return updateGroup(fight, key, ({ lastNumber, overrides }) => {
    if (lastNumber + count > MAX_CREATURE_NUMBER)
      throw new ActionError(`Group ${key} would exceed number ${MAX_CREATURE_NUMBER}; add a new group.`);
    const positions = freeHexes
      .slice(0, Math.min(count, MAX_PLACED_CREATURES))
      .map((hex, index) => [lastNumber + index + 1, { position: hex }]);
    return { lastNumber: lastNumber + count, overrides: { ...overrides, ...Object.fromEntries(positions) } };
  });
}

export function addGroup(fight: Fight, creature: string, count: number, stats: Partial<Stats>): Fight {
  const group = createGroup(getNextGroupKey(fight.groups), creature, stats);
  return addCreatures({ ...fight, groups: [...fight.groups, group] }, group.key, count);
}

/** Whether two texts name one creature, as `Wights` and `wight` do. */
export function isSameCreature(a: string, b: string, ruleSet: string): boolean {
  const normalizeName = (text: string): string => parseCreature(text, ruleSet) ?? text.trim().toLowerCase();
  return normalizeName(a) === normalizeName(b);
}

/** Puts `count` new creatures, with new ids and default stats, in the row of the emptied `group`. */
export function refillRow(fight: Fight, group: Group, creature: string, count: number): Fight {
  const replacement = { ...createGroup(getNextGroupKey(fight.groups), creature, {}), rowKey: group.rowKey };
  const index = fight.groups.findIndex(({ key }) => key === group.key);
  return addCreatures(
    { ...fight, groups: fight.groups.toSpliced(index + 1, 0, replacement) },
    replacement.key,
    count,
  );
}

export function addPriest(fight: Fight): Fight {
  const [position = DEFAULT_PRIEST.position] = listFreeHexes(listOccupiedHexes(fight), { q: 0, r: 1 });
  const priest = { ...DEFAULT_PRIEST, id: `priest-${fight.priests.length + 1}`, position };
  return { ...fight, priests: [...fight.priests, priest] };
}

export function updatePriest(fight: Fight, priestId: string, changes: Partial<Priest>): Fight {
  const priests = fight.priests.map((priest) =>
    priest.id === priestId ? { ...priest, ...changes } : priest,
  );
  return { ...fight, priests };
}
