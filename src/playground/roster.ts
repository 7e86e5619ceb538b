// The fight's priests and creatures, joined with their conditions at the current time.
import {
  getEncounterSnapshot,
  type PriestSnapshot,
  type RuleSet,
  type TargetSnapshot,
} from '../unified/index.js';
import { isDestroyedByHitPoints } from '../view-models/form-options.js';
import type { Fight, Group, Priest, Stats } from './state.js';

export interface Creature {
  readonly id: string;
  readonly number: number;
  readonly group: Group;
  readonly stats: Stats;
  /** The hit points left; `null` if they are not given, or are not an integer. */
  readonly hitPoints: number | null;
  readonly snapshot: TargetSnapshot | undefined;
  readonly isDead: boolean;
}

export interface RosterPriest extends Priest {
  readonly snapshot: PriestSnapshot | undefined;
  readonly isDead: boolean;
}

export interface RosterGroup {
  readonly group: Group;
  readonly members: readonly Creature[];
}

export interface Roster {
  readonly priests: readonly RosterPriest[];
  /** The groups that have creatures. */
  readonly groups: readonly RosterGroup[];
  readonly creatures: readonly Creature[];
}

export function createRoster(fight: Fight, ruleSet: RuleSet): Roster {
  const { targets, priests } = getEncounterSnapshot(fight.encounter, fight.now);
  const snapshots = new Map(targets.map((target) => [target.id, target]));
  const fatalityCache = new Map<number, boolean>();
  const isFatal = (hitPoints: number): boolean => {
    if (!fatalityCache.has(hitPoints))
      fatalityCache.set(hitPoints, isDestroyedByHitPoints(ruleSet.id, hitPoints));
    return fatalityCache.get(hitPoints) as boolean;
  };
  const listMembers = (group: Group): Creature[] => {
    const killedNumbers = new Set(group.killedNumbers);
    return listNumbers(group).map((number) => {
      const id = `${group.key}${number}`;
      const stats = getStats(group, number);
      const fullHitPoints = parseInteger(stats.hitPoints);
      const hitPoints = fullHitPoints === null ? null : fullHitPoints - stats.damage;
      const snapshot = snapshots.get(id);
      const isDead =
        killedNumbers.has(number) ||
        snapshot?.behavior === 'destroyed' ||
        (hitPoints !== null && isFatal(hitPoints));
      return { id, number, group, stats, hitPoints, snapshot, isDead };
    });
  };
  const groups = fight.groups
    .filter((group) => countMembers(group) > 0)
    .map((group) => ({ group, members: listMembers(group) }));
  return {
    priests: fight.priests
      .filter(({ isRemoved }) => !isRemoved)
      .map((priest) => ({
        ...priest,
        snapshot: priests.find(({ id }) => id === priest.id),
        isDead: snapshots.get(priest.id)?.behavior === 'destroyed',
      })),
    groups,
    creatures: groups.flatMap(({ members }) => members),
  };
}

/** Parses an integer of up to six digits; `null` for any other text. */
export function parseInteger(text: string): number | null {
  return /^\s*[+-]?\d{1,6}\s*$/.test(text) ? Number(text) : null;
}

/** Splits a text such as `8 zombies`. `count` is `null` if the text does not start with one. */
export function parseGroupText(text: string): { count: number | null; creature: string } {
  const [, digits, creature = ''] = /^(?:(\d+)\s*[x×]?\s+)?(.*)$/s.exec(text.trim()) ?? [];
  return { count: digits === undefined ? null : Number(digits), creature };
}

export function countMembers({ lastNumber, removedNumbers }: Group): number {
  return lastNumber - removedNumbers.length;
}

export function createRange(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function listNumbers({ lastNumber, removedNumbers }: Group): number[] {
  const removed = new Set(removedNumbers);
  return createRange(1, lastNumber).filter((number) => !removed.has(number));
}

/** Creatures without overrides share the group's object. */
export function getStats({ stats, overrides }: Group, number: number): Stats {
  return overrides[number] ? ({ ...stats, ...overrides[number] } as Stats) : stats;
}

/** The group key and the number of a creature's `id`. */
export function parseCreatureId(id: string): [key: string, number: number] {
  const numberIndex = id.search(/\d/);
  return [id.slice(0, numberIndex), Number(id.slice(numberIndex))];
}

/** The GM's name for a creature. */
export function getCreatureName({ group, stats }: Pick<Creature, 'group' | 'stats'>): string {
  return stats.name.trim() || group.creature.trim() || stats.kind;
}

export function getPriestName({ priests }: Fight, priestId: string): string {
  const index = priests.findIndex(({ id }) => id === priestId);
  return priests[index]?.name.trim() || (index > 0 ? `Priest ${index + 1}` : 'The priest');
}

/** Parses creature numbers such as `1-40, 55` or `A1–A40`; `null` if `text` has another form. */
export function parseNumberRanges(text: string, { key, lastNumber }: Group): Set<number> | null {
  const parts =
    text
      .toUpperCase()
      .replaceAll(key, '')
      .replace(/\s*[-–]\s*/g, '-')
      .match(/[^\s,]+/g) ?? [];
  if (!parts.every((part) => /^\d+(-\d+)?$/.test(part))) return null;
  return new Set(
    parts.flatMap((part) => {
      const bounds = part.split('-').map(Number);
      return createRange(Math.min(...bounds), Math.min(Math.max(...bounds), lastNumber));
    }),
  );
}

/** The priest with `priestId`, or else the first. */
export function findPriest({ priests }: Roster, priestId: string): RosterPriest {
  return priests.find(({ id }) => id === priestId) ?? (priests[0] as RosterPriest);
}
