import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeTurning } from '../../src/index.js';
import { createChoice, createUnifiedAttempts, unifiedTargets } from '../support/arbitraries.js';
import { createKeyedDice, createRange, roundTripJson } from '../support/helpers.js';
import { createOwnAttempt, getOwnModule, RULE_SET_IDS, resolveOwnAttempt } from '../support/rule-sets.js';

const isAffected = ({ status }) => status === 'affected' || status === 'destroyed';

/** The `currentEffect` that the attempt of `result` would give `target`. */
const getAttemptedEffect = (result, target) =>
  result.effect ?? (result.power === 'control' && target.kind !== 'paladin' ? 'command' : 'turn');

describe.each(RULE_SET_IDS)('%s', (ruleSet) => {
  const { prepareTurning, turningOdds } = getOwnModule(ruleSet);
  const attempts = createUnifiedAttempts(ruleSet);

  test('a better check never affects fewer of the targets not yet under the effect', async () => {
    // In GURPS a lower total is better.
    const totals =
      { gurps: createRange(3, 18).reverse(), bx: createRange(2, 12) }[ruleSet] ?? createRange(1, 20);
    let increaseCount = 0;
    await fc.assert(
      fc.property(attempts, fc.nat(), (attempt, seed) => {
        const targets = attempt.targets.map(({ resistance, ...target }) => target);
        const prepared = prepareTurning(createOwnAttempt({ ...attempt, targets }));
        const counts = totals.map((total) => {
          const result = prepared.roll(createKeyedDice(seed, { check: total, faith: total }));
          const isFresh = (target) => target.currentEffect !== getAttemptedEffect(result, target);
          return result.targets.filter((target, index) => isAffected(target) && isFresh(targets[index]))
            .length;
        });
        expect(counts).toEqual(counts.toSorted((a, b) => a - b));
        if (counts.at(-1) > counts[0]) increaseCount++;
      }),
    );
    expect(increaseCount).toBeGreaterThan(10);
  });

  test("a dead or undetected target changes nothing for the others, nor the player's view", async () => {
    const exclusions = createChoice(
      { detected: false },
      { destroyed: true },
      { currentEffect: 'destroy' },
      ruleSet === 'gurps' ? { destroyed: true, detected: false } : { hitPoints: 0 },
    );
    await fc.assert(
      fc.property(attempts, unifiedTargets, exclusions, fc.nat(), (attempt, [fields], exclusion, seed) => {
        fc.pre(attempt.targets.some(({ detected }) => detected !== false));
        const index = seed % (attempt.targets.length + 1);
        const added = roundTripJson({ ...fields, ...exclusion, id: 'added' });
        const extended = { ...attempt, targets: attempt.targets.toSpliced(index, 0, added) };
        const expected = resolveOwnAttempt(attempt, createKeyedDice(seed));
        const result = resolveOwnAttempt(extended, createKeyedDice(seed));

        const rolls = result.rolls.filter(({ targetId }) => targetId !== 'added');
        const remainder = { ...result, targets: result.targets.toSpliced(index, 1), rolls };
        // In GURPS the contest is rolled only if a target can take part, which an undetected one can.
        if (ruleSet === 'gurps' && !expected.contest) expect(remainder.targets).toEqual(expected.targets);
        else expect(remainder).toEqual(expected);
        expect(describeTurning(result)).toBe(describeTurning(expected));
        expect(turningOdds(createOwnAttempt(extended)).targets.toSpliced(index, 1)).toEqual(
          turningOdds(createOwnAttempt(attempt)).targets,
        );
      }),
    );
  });
});
