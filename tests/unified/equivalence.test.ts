import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as unified from '../../src/unified/index.js';
import { createChoice, createUnifiedAttempts } from '../support/arbitraries.js';
import { deepFreeze, roundTripJson } from '../support/helpers.js';
import { createFights, playFight } from '../support/random-fights.js';
import { getRpcResult } from '../support/rpc.js';
import { createOwnAttempt, getOwnModule, RULE_SET_IDS } from '../support/rule-sets.js';

const { seededDice } = unified;

/** Compares every unified function and JSON-RPC method with the rule set's own entry point. */
async function expectOwnOutputs(attempt, seed) {
  deepFreeze(attempt);
  const ownModule = getOwnModule(attempt.ruleSet);
  const ownAttempt = createOwnAttempt(attempt);
  const dice = seededDice(seed);
  const result = ownModule.attemptTurning(ownAttempt, dice);
  const { preview } = ownModule.prepareTurning(ownAttempt);
  const odds = ownModule.turningOdds(ownAttempt);
  const options = ownModule.turningOptions?.(ownAttempt) ?? [odds];

  const prepared = unified.prepareTurning(attempt);
  expect(unified.attemptTurning(attempt, seededDice(seed))).toStrictEqual(result);
  expect(await unified.attemptTurningAsync(attempt, seededDice(seed))).toStrictEqual(result);
  expect(prepared.roll(seededDice(seed))).toStrictEqual(result);
  expect(unified.stepTurning(attempt, result.rolls)).toStrictEqual({ result });
  expect(unified.stepTurning(attempt)).toStrictEqual(ownModule.stepTurning(ownAttempt));
  expect(prepared.preview).toStrictEqual(preview);
  expect(unified.turningOdds(attempt)).toStrictEqual(odds);
  expect(unified.turningOptions(attempt)).toStrictEqual(options);

  expect(getRpcResult('unified.attempt', { attempt, seed })).toStrictEqual({ result, dice: dice.state() });
  expect(getRpcResult('unified.preview', { attempt })).toStrictEqual(preview);
  expect(getRpcResult('unified.odds', { attempt })).toStrictEqual(odds);
  expect(getRpcResult('unified.options', [attempt])).toStrictEqual(options);
}

async function expectOwnOutputsInFight(steps) {
  for (const { attempt, seed } of playFight(steps))
    if (attempt) await expectOwnOutputs(roundTripJson(attempt), seed);
}

describe.each(RULE_SET_IDS)("under %s, results, previews and odds equal the rule set's own", (ruleSet) => {
  test('for random sheets', async () => {
    await fc.assert(fc.property(createUnifiedAttempts(ruleSet), fc.nat(), expectOwnOutputs), { numRuns: 80 });
  });

  test('in random fights', async () => {
    await fc.assert(fc.property(createFights(fc.constant(ruleSet)), expectOwnOutputsInFight), {
      numRuns: 25,
    });
  });
});

test("results, previews and odds equal the rule set's own in fights that change rule set", async () => {
  await fc.assert(fc.property(createFights(createChoice(...RULE_SET_IDS)), expectOwnOutputsInFight), {
    numRuns: 40,
  });
});
