/** An issue's `path`, split into its first key, that key's array index, and the rest. */
export interface IssuePath {
  /** Such as `priest`, `targets` or `rolls`. */
  readonly root: string;
  readonly index: number | null;
  /** Such as `hitDice` or `position.q`; empty if the issue is about `root` or its element as a whole. */
  readonly field: string;
}

/** Splits a path such as `targets[2].hitDice`, so that a front end can name the token or the control. */
export function parseIssuePath(path: string): IssuePath {
  const [, root = '', index, field = ''] = /^([^.[]*)(?:\[(\d+)\])?\.?(.*)$/s.exec(path) ?? [];
  return { root, index: index === undefined ? null : Number(index), field };
}
