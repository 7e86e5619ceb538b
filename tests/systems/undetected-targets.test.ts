import { describe, expect, test } from 'vitest';
import { describeTurning, emptyEncounter, recordEvent } from '../../src/index.js';
import { forbiddenDice, formatRequest, getStatuses } from '../support/helpers.js';
import {
  createOwnAttempt,
  createUnifiedAttempt,
  favorableDice,
  getOwnModule,
  RULE_SET_IDS,
  resolveOwnAttempt,
  TABLE_RULE_SET_IDS,
} from '../support/rule-sets.js';

const HIDDEN_GROUPS = [
  [],
  [{ detected: false }],
  [{ detected: false, kind: 'other' }, { detected: 'false' }],
  [{ detected: false, destroyed: true }],
];
const recordResult = (result) => recordEvent(emptyEncounter(), { id: 'e', at: 0, type: 'attempt', result });

describe.each(TABLE_RULE_SET_IDS)('%s', (ruleSet) => {
  test.each(HIDDEN_GROUPS.map((targets) => [targets]))('refuses %j with no-targets', (targets) => {
    const attempt = createOwnAttempt(createUnifiedAttempt(ruleSet, { targets }));
    const { attemptTurning, prepareTurning, turningOdds } = getOwnModule(ruleSet);
    const result = attemptTurning(attempt, forbiddenDice);
    expect(result).toMatchObject({ outcome: 'refused', refusal: 'no-targets', rolls: [] });
    expect(getStatuses(result)).toEqual(targets.map(() => 'not-attempted'));
    expect(prepareTurning(attempt).preview.refusal).toBe('no-targets');
    expect(turningOdds(attempt)).toMatchObject({ refusal: 'no-targets', chance: 0 });
  });

  test.each([{ kind: 'other' }, { hitPoints: 0 }, { protected: true }])(
    'rolls the check if the only detected target is %j',
    (target) => {
      const attempt = createUnifiedAttempt(ruleSet, { targets: [{ detected: false }, target] });
      expect(resolveOwnAttempt(attempt, favorableDice)).toMatchObject({
        outcome: 'failed',
        rolls: [{ purpose: 'check' }],
      });
    },
  );

  test('an earlier refusal precedes no-targets', () => {
    const options = { previous: [{ effect: 'turn', succeeded: false }], alreadyTried: true };
    const attempt = createUnifiedAttempt(ruleSet, { targets: [{ detected: false }], ...options });
    expect(resolveOwnAttempt(attempt, forbiddenDice).refusal).toBe('already-tried');
  });
});

describe('gurps', () => {
  const emptyAttempt = createUnifiedAttempt('gurps', { targets: [] });

  test('makes the faith roll for an empty array of targets', () => {
    const result = resolveOwnAttempt(emptyAttempt, favorableDice);
    expect([result.outcome, result.refusal, result.rolls.map(formatRequest)]).toEqual([
      'succeeded',
      undefined,
      ['faith 3d6'],
    ]);
    // 181 of the 216 rolls of 3d6 are 13 or less.
    expect(getOwnModule('gurps').turningOdds(createOwnAttempt(emptyAttempt)).chance).toBe(181 / 216);
  });

  test('a stored result with the refusal no-targets still opens', () => {
    const stored = {
      ...resolveOwnAttempt(
        createUnifiedAttempt('gurps', { priest: { hasSymbol: false }, targets: [] }),
        forbiddenDice,
      ),
      refusal: 'no-targets',
    };
    expect(describeTurning(stored, { audience: 'gm' })).toContain('nothing to affect');
    expect(() => recordResult(stored)).not.toThrow();
  });
});

describe.each(RULE_SET_IDS)('in %s', (ruleSet) => {
  test.each([[[]], [[{}]], [[{ kind: 'other' }]]])(
    "hidden targets beside %j change neither the first request, the attempts spent nor the player's view",
    (visibleTargets) => {
      const observations = HIDDEN_GROUPS.map((hiddenTargets) => {
        const attempt = createUnifiedAttempt(ruleSet, { targets: [...visibleTargets, ...hiddenTargets] });
        const result = resolveOwnAttempt(attempt, favorableDice);
        const nextAttempt = createUnifiedAttempt(ruleSet, { encounter: recordResult(result), at: 1 });
        return {
          firstRequests: getOwnModule(ruleSet).stepTurning(createOwnAttempt(attempt), []).needs,
          nextRefusal: resolveOwnAttempt(nextAttempt, favorableDice).refusal,
          playerView: describeTurning(result),
        };
      });
      for (const observation of observations.slice(1)) expect(observation).toEqual(observations[0]);
    },
  );

  test('the first request is the check or the faith roll alone, whatever the targets are', () => {
    const expected = { gurps: 'faith 3d6', bx: 'check 2d6' }[ruleSet] ?? 'check 1d20';
    for (const target of [
      {},
      { name: 'Vampire' },
      { kind: 'other' },
      { kind: 'evil-extraplanar', hitDice: 3 },
    ]) {
      const attempt = createOwnAttempt(
        createUnifiedAttempt(ruleSet, { priest: { level: 14 }, targets: [target] }),
      );
      expect(getOwnModule(ruleSet).stepTurning(attempt, []).needs.map(formatRequest)).toEqual([expected]);
    }
  });
});
