/** `count`d`sides` + `plus`. A constant has a `count` of 0. */
export interface DiceFormula {
  readonly count: number;
  readonly sides: number;
  readonly plus: number;
}

const MAX_OUTCOME_COUNT = 2 ** 500;

export function getMaximumRoll({ count, sides, plus }: DiceFormula): number {
  return count * sides + plus;
}

function memoizeByDice<T>(compute: (count: number, sides: number) => T): (count: number, sides: number) => T {
  const cache = new Map<number, T>();
  return (count, sides) => {
    const key = count * 1000 + sides;
    if (!cache.has(key)) cache.set(key, compute(count, sides));
    return cache.get(key) as T;
  };
}

/** The number of outcomes for each total, indexed by total. Rounded above 2^53, and scaled down above 2^500. */
export const countOutcomesByTotal: (count: number, sides: number) => readonly number[] = memoizeByDice(
  (count, sides) => {
    let outcomeCounts = [1];
    for (let die = 0; die < count; die++) {
      const scale = outcomeCounts.some((outcomeCount) => outcomeCount > MAX_OUTCOME_COUNT)
        ? MAX_OUTCOME_COUNT
        : 1;
      const next = new Array<number>(outcomeCounts.length + sides).fill(0);
      outcomeCounts.forEach((outcomeCount, total) => {
        for (let face = 1; face <= sides; face++) (next[total + face] as number) += outcomeCount / scale;
      });
      outcomeCounts = next;
    }
    return outcomeCounts;
  },
);

/** Each possible total, with its number of outcomes. */
export function listTotals({ count, sides, plus }: DiceFormula): { total: number; outcomeCount: number }[] {
  return countOutcomesByTotal(count, sides)
    .slice(count)
    .map((outcomeCount, offset) => ({ total: count + offset + plus, outcomeCount }));
}

const sumTails = memoizeByDice((count, sides): readonly number[] => {
  let sum = 0;
  return [...countOutcomesByTotal(count, sides)]
    .reverse()
    .map((outcomeCount) => (sum += outcomeCount))
    .reverse();
});

/** Returns a function that counts the outcomes of `total` or more. */
export function createTailCounter({ count, sides, plus }: DiceFormula): (total: number) => number {
  const tails = sumTails(count, sides);
  return (total) => tails[Math.max(total - plus, 0)] ?? 0;
}

/** Returns P(roll >= `total`): exactly 1 up to the minimum, and 0 above the maximum. */
export function createTailProbability(dice: DiceFormula): (total: number) => number {
  const countAtLeast = createTailCounter(dice);
  // Dividing by the sum, not by sides ** count, keeps rounding errors from exceeding 1.
  return (total) => countAtLeast(total) / countAtLeast(0);
}
