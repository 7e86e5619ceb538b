// Character sheets hold prose in fields that often do not affect the outcome. An unparsable stat is
// therefore a deferred issue, thrown only if its target is not excluded from the attempt.
import { type Issue, MAX_ISSUES, TurningError } from '../errors.js';
import { type Field, formatFieldIssue } from './fields.js';

export class UnparsedValue {
  constructor(
    private readonly field: Field<unknown>,
    readonly input: unknown,
  ) {}

  formatIssue(): string {
    return formatFieldIssue(this.field, this.input);
  }
}

export type DeferredValue<T> = T | UnparsedValue | null;

/** Treats an unparsable stat as absent. */
export function getParsedValue<T>(value: DeferredValue<T>): T | null {
  return value instanceof UnparsedValue ? null : value;
}

/** Returns `fallback` only for an absent stat. An unparsable one is unknown, so it is `null`. */
export function getValueOrFallback<T>(value: DeferredValue<T>, fallback: T | null | undefined): T | null {
  return getParsedValue(value ?? fallback ?? null);
}

/** Collects the first issue of each target. */
export class DeferredIssues {
  private byTarget: Map<number, () => Issue> | undefined;

  /** `key` is the invalid field, or `null` for the whole target. */
  addIssue(index: number, key: string | null, message: () => string): null {
    const getPath = (): string => `targets[${index}]${key ? `.${key}` : ''}`;
    this.byTarget ??= new Map();
    if (!this.byTarget.has(index)) this.byTarget.set(index, () => ({ path: getPath(), message: message() }));
    return null;
  }

  /** Returns the parsed `value`, or records an issue and returns `null`. */
  unwrapValue<T>(index: number, key: string, value: DeferredValue<T>): T | null {
    return value instanceof UnparsedValue ? this.addIssue(index, key, () => value.formatIssue()) : value;
  }

  throwIssues(isRelevant: (index: number) => boolean): void {
    if (!this.byTarget) return;
    const issues: Issue[] = [];
    for (const [index, issue] of this.byTarget) {
      if (issues.length < MAX_ISSUES && isRelevant(index)) issues.push(issue());
    }
    if (issues.length > 0) throw new TurningError('invalid-input', issues);
  }
}
