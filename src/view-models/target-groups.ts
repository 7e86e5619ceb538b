// Groups targets that differ only in their token number or their position in the allocation order.
import { groupBy } from '../core/collections.js';
import type { Forecast, TargetForecast } from './forecasts.js';

export interface TargetGroup {
  /** Such as `6 × skeleton`. */
  readonly label: string;
  /** The members' indexes in the attempt's `targets`. */
  readonly indexes: readonly number[];
}

/** `labels` holds, by id, a label for each target that has no name. */
export function groupTargets(
  forecasts: readonly Forecast[],
  labels?: ReadonlyMap<string, string>,
): TargetGroup[] {
  const targets = forecasts[0]?.targets ?? [];
  const getName = (index: number): string => {
    const { id, name, creature, rank } = targets[index] as TargetForecast;
    return name ?? creature ?? labels?.get(id) ?? rank;
  };
  const getGroupName = (index: number): string => {
    const { name, creature } = targets[index] as TargetForecast;
    return creature ?? (name?.replace(/[\s#(]*\d+\)?$/, '') || getName(index));
  };
  const getKey = (index: number): string => {
    const assessments = forecasts.map((forecast) => {
      const { rank, needs, status } = forecast.targets[index] as TargetForecast;
      return [rank, needs, status];
    });
    return JSON.stringify([getGroupName(index), assessments]);
  };
  return [...groupBy([...targets.keys()], getKey).values()].map((indexes) => {
    const first = indexes[0] as number;
    return {
      label: indexes.length > 1 ? `${indexes.length} × ${getGroupName(first)}` : getName(first),
      indexes,
    };
  });
}

export function listMembers({ indexes }: TargetGroup, { targets }: Forecast): TargetForecast[] {
  return indexes.map((index) => targets[index] as TargetForecast);
}

/** Why no member of `group` can be affected; `null` if one can. */
export function getZeroChanceReason(group: TargetGroup, forecast: Forecast): string | null {
  const members = listMembers(group, forecast);
  return members.every(({ chance }) => chance === 0) ? (members[0] as TargetForecast).zeroChanceReason : null;
}

/** The chance that all members share or, if their chances differ, the expected count as `2.4 of 6`. */
export function summarizeChances(chances: readonly number[]): number | string {
  const expectedCount = chances.reduce((sum, chance) => sum + chance, 0);
  return chances.every((chance) => chance === chances[0])
    ? (chances[0] as number)
    : `${expectedCount.toFixed(1)} of ${chances.length}`;
}
