/** Groups are ordered by their first members. `Map.groupBy` is not in ES2020. */
export function groupBy<T, Key>(values: readonly T[], getKey: (value: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const value of values) {
    const key = getKey(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

/** Returns a deeply frozen copy of `json`, for exported data. */
export function createFrozenCopy<T>(json: T): T {
  const freezeDeeply = (value: unknown): unknown => {
    if (typeof value === 'object' && value !== null)
      Object.values(Object.freeze(value)).forEach(freezeDeeply);
    return value;
  };
  return freezeDeeply(JSON.parse(JSON.stringify(json))) as T;
}
