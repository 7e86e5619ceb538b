// Everything that the rules determine before a die is rolled.
import {
  type AllocationCandidate,
  compareByDistance,
  compareNullsLast,
  type ExclusionInputs,
  findSharedExclusion,
  getMinimumTotal,
  hasDetectedTarget,
} from '../../../core/allocation.js';
import type { Power } from '../../../core/constants.js';
import type { DiceFormula } from '../../../core/dice/distribution.js';
import { sumModifiers } from '../../../core/modifiers.js';
import type { NamedTarget } from '../../../core/participants/types.js';
import type { Actor, Needs } from '../../../core/types.js';
import type { Control, Edition, EditionRow } from '../types.js';
import type { EditionId, Exclusion, Fate, FlightUnit, Order, Refusal, RowBy } from './constants.js';

export type Row = Pick<EditionRow, 'name' | 'cells'> & {
  readonly [Heading in Exclude<keyof EditionRow, 'name' | 'cells'>]?: EditionRow[Heading] | null;
};

export interface Mark {
  readonly fate: Fate;
  readonly pool: DiceFormula | null;
  readonly extra: boolean;
}

/** An edition with any changes applied. */
export interface Rules
  extends Pick<Edition, 'levels' | 'poolUnit' | 'order' | 'secondsPerRound' | 'retry' | 'retryWaitSeconds'> {
  readonly rows: readonly Row[];
  readonly marks: ReadonlyMap<string, Mark>;
  readonly check: DiceFormula;
  readonly pool: DiceFormula;
  readonly limit: DiceFormula | null;
  readonly extra: DiceFormula | null;
  readonly damagePerLevel: DiceFormula | null;
  readonly flight: { readonly dice: DiceFormula; readonly unit: FlightUnit } | null;
  readonly control: Control | null;
}

export interface RankedTarget extends Readonly<NamedTarget>, ExclusionInputs {
  /** The index in `rules.rows`. */
  readonly row: number | null;
  readonly rowBy: RowBy | null;
  readonly immune: boolean;
  readonly isPaladin: boolean;
  readonly hitDice: number | null;
  readonly hitPoints: number | null;
  /** The most hit points that its Hit Dice allow; `Infinity` if they are unknown. */
  readonly maxHitPoints: number;
  readonly resistance: number;
  readonly sortLast: boolean;
  readonly distance: number | null;
}

export interface ResolvedAttempt {
  readonly edition: EditionId;
  readonly priest: Readonly<Actor>;
  readonly power: Power;
  readonly turningLevel: number;
  readonly targets: readonly RankedTarget[];
  readonly modifiers: readonly { readonly label: string; readonly value: number }[];
  readonly alreadyTried: boolean;
  readonly rules: Rules;
}

export const DASH = '-';
/** The meaning of a numeric cell, and of any mark against a paladin. */
const PLAIN_TURN: Mark = { fate: 'turned', pool: null, extra: false };

export interface AssessedTarget extends AllocationCandidate {
  readonly target: RankedTarget;
  /** The index in `rules.levels`; -1 below the first. */
  readonly column: number;
  readonly cell: number | string | null;
  readonly needs: Needs;
  readonly exclusion: Exclusion | null;
  readonly mark: Mark;
  /** The target is commanded, whatever its mark. */
  readonly controlled: boolean;
  /** The target is counted by `limit`, not from the pool. */
  readonly limited: boolean;
  /** The dice whose total the cumulative cost must fit: the limit, the mark's pool or the edition's. */
  readonly countDice: DiceFormula;
  /** The target counts towards its row's `extra`. A controlling priest gets no extras. */
  readonly takesExtra: boolean;
  readonly isAlreadyAffected: boolean;
}

export interface Plan {
  readonly attempt: ResolvedAttempt;
  readonly refusal: Refusal | undefined;
  readonly modifier: number;
  /** `damagePerLevel` times the turning level. */
  readonly damageDice: DiceFormula | null;
  /** In input order. */
  readonly targets: readonly AssessedTarget[];
  /** The eligible targets that a pool counts, in allocation order. */
  readonly pooled: readonly AssessedTarget[];
  /** The eligible targets that the limit counts, in allocation order. */
  readonly limited: readonly AssessedTarget[];
  /** The members of `pooled` that `extra` can reach. Their marks succeed on any check. */
  readonly extraCandidates: readonly AssessedTarget[];
}

export function createPlan(attempt: ResolvedAttempt): Plan {
  const { rules, turningLevel, power, priest } = attempt;
  const { control, damagePerLevel } = rules;
  const priestColumn = findColumn(rules.levels, turningLevel);
  const columnForPaladins = findColumn(rules.levels, turningLevel + (control?.levelAgainstPaladins ?? 0));
  const refusal = findRefusal(attempt, priestColumn >= 0);

  const targets = attempt.targets.map((target, index): AssessedTarget => {
    const { isPaladin } = target;
    const row = target.row === null ? undefined : rules.rows[target.row];
    const column = isPaladin ? columnForPaladins : priestColumn;
    const cell = row?.cells[column] ?? null;
    const needs = getNeeds(cell, target.resistance);
    const sharedExclusion = refusal ? 'not-attempted' : findSharedExclusion(target, target.immune, priest.id);
    const controlled = power === 'control' && !isPaladin;
    const limited = row?.limited === true || (isPaladin && control?.paladinsLimited === true);
    const mark = needs === 'automatic' && !isPaladin ? (rules.marks.get(cell as string) as Mark) : PLAIN_TURN;
    return {
      index,
      target,
      column,
      cell,
      needs,
      exclusion: sharedExclusion ?? (needs === 'impossible' ? 'too-powerful' : null),
      mark,
      controlled,
      limited,
      countDice: limited ? (rules.limit as DiceFormula) : (mark.pool ?? rules.pool),
      takesExtra: mark.extra && !controlled && rules.extra !== null,
      isAlreadyAffected: target.currentEffect === (controlled ? 'command' : 'turn'),
      minimumTotal: getMinimumTotal(needs),
      cost: limited || rules.poolUnit === 'creatures' ? 1 : (target.hitDice ?? 0),
      distance: target.distance,
    };
  });
  const candidates = targets
    .filter(({ exclusion }) => !exclusion)
    .sort(createAllocationComparator(rules.order));
  const pooled = candidates.filter(({ limited }) => !limited);
  const levels = Math.max(turningLevel, 1);
  return {
    attempt,
    refusal,
    modifier: sumModifiers(attempt.modifiers),
    damageDice: damagePerLevel && {
      count: damagePerLevel.count * levels,
      sides: damagePerLevel.sides,
      plus: damagePerLevel.plus * levels,
    },
    targets,
    pooled,
    limited: candidates.filter(({ limited }) => limited),
    extraCandidates: pooled.filter(({ takesExtra }) => takesExtra),
  };
}

export function listBeatenTargets(candidates: readonly AssessedTarget[], total: number): AssessedTarget[] {
  return candidates.filter(({ minimumTotal }) => total >= minimumTotal);
}

/** Returns -1 below the first column. */
export function findColumn(levels: readonly number[], turningLevel: number): number {
  return levels.filter((first) => first <= turningLevel).length - 1;
}

function findRefusal({ alreadyTried, targets }: ResolvedAttempt, hasColumn: boolean): Refusal | undefined {
  if (!hasColumn) return 'level-too-low';
  if (alreadyTried) return 'already-tried';
  return hasDetectedTarget(targets) ? undefined : 'no-targets';
}

function getNeeds(cell: number | string | null, resistance: number): Needs {
  if (typeof cell === 'number') return cell + resistance;
  return cell === null || cell === DASH ? 'impossible' : 'automatic';
}

function createAllocationComparator(order: Order): (a: AssessedTarget, b: AssessedTarget) => number {
  return (a, b) => {
    const byRow = compareNullsLast(a.target.row, b.target.row);
    const byHitDice = compareNullsLast(a.target.hitDice, b.target.hitDice);
    const weaker = order === 'table' ? byRow || byHitDice : byHitDice || byRow;
    return (
      Number(a.isAlreadyAffected) - Number(b.isAlreadyAffected) ||
      weaker ||
      Number(a.target.sortLast) - Number(b.target.sortLast) ||
      compareByDistance(a, b)
    );
  };
}
