// Release 0.1.0 generated these fixtures. Later releases may add fields, but may change existing ones only
// where support/changed-rules.ts says so.
import { expect, test } from 'vitest';
import * as root from '../src/index.js';
import * as gurps from '../src/systems/gurps/index.js';
import { isNowRefused, isNowRolled } from './support/changed-rules.js';
import { createAttempt, deepFreeze, readFixture } from './support/helpers.js';

const CASES = deepFreeze(readFixture('released-results'));
const UNCHANGED_CASES = CASES.filter((frozen) => !isNowRefused(frozen) && !isNowRolled(frozen));
const ENCOUNTERS = deepFreeze(readFixture('released-encounters'));
const RULE_SETS = { adnd: root, gurps };

const recordResult = (result) =>
  root.recordEvent(root.emptyEncounter(), { id: 'e', at: 0, type: 'attempt', result });

test('a seed keeps its result, its dice state and its odds', () => {
  expect(UNCHANGED_CASES.length).toBeGreaterThan(280);
  for (const { system, seed, attempt, result, dice: diceState, odds } of UNCHANGED_CASES) {
    const dice = root.seededDice(seed);
    expect(RULE_SETS[system].attemptTurning(attempt, dice)).toMatchObject(result);
    expect(dice.state()).toEqual(diceState);
    expect(RULE_SETS[system].turningOdds(attempt)).toMatchObject(odds);
  }
});

test('an attempt keeps its preview, which agrees with the frozen result where none was frozen', () => {
  const ROLLED_STATUSES = [
    'roll-too-low',
    'pool-exhausted',
    'affected',
    'faith-failed',
    'resisted',
    'destroyed',
  ];
  for (const { system, attempt, result, preview } of UNCHANGED_CASES) {
    const { outcome, check, contest, pool, rolls, ...assessment } = result;
    const targets = result.targets.map(({ conditions, check, damage, hours, status, ...target }) => ({
      ...target,
      status: ROLLED_STATUSES.includes(status) ? 'eligible' : status,
    }));
    expect(RULE_SETS[system].prepareTurning(attempt).preview).toMatchObject(
      preview ?? { ...assessment, targets },
    );
  }
});

test('the exempt cases change exactly as the rules say', () => {
  for (const frozen of CASES.filter((frozen) => !UNCHANGED_CASES.includes(frozen))) {
    const { refusal } = RULE_SETS[frozen.system].attemptTurning(frozen.attempt, root.seededDice(frozen.seed));
    expect(refusal).toBe(isNowRefused(frozen) ? 'no-targets' : undefined);
    expect(root.describeTurning(frozen.result, { audience: 'gm' })).toMatch(
      frozen.result.refusal ? /nothing to affect/ : /calls on/,
    );
    expect(root.conditionsAt(recordResult(frozen.result), 0)).toEqual([]);
  }
});

test('stored rolls replay, and stored results are formatted and recorded as new ones are', () => {
  const useResult = (result) => [root.describeTurning(result, { audience: 'gm' }), recordResult(result)];
  for (const { system, attempt, result } of UNCHANGED_CASES) {
    const replayed = RULE_SETS[system].stepTurning(attempt, result.rolls).result;
    expect(replayed).toMatchObject(result);
    expect(useResult(result)).toEqual(useResult(replayed));
  }
});

test('version 1 encounters keep their conditions over time, before and after another event is recorded', () => {
  const noOpEvent = { id: 'later', at: 600, type: 'dismissed', targetId: 'nobody' };
  for (const { encounter, timeline } of ENCOUNTERS)
    timeline.forEach(({ at, conditions }, index) => {
      expect(root.nextChangeAt(encounter, at)).toBe(timeline[index + 1]?.at ?? null);
      for (const state of [encounter, root.recordEvent(encounter, noOpEvent)])
        expect(root.conditionsAt(state, at)).toMatchObject(conditions);
    });
});

test('version 1 encounters fill in an attempt as before, except that a lost symbol now applies', () => {
  const attempt = createAttempt({
    priest: { id: 'ann', alignment: 'LG' },
    targets: [...'abcde'].map((id) => ({ id })),
  });
  for (const { encounter, filled } of ENCOUNTERS) {
    const priestIndex = encounter.ids.indexOf('ann');
    const lastSymbolEvent = encounter.log.findLast(
      ([, at, type, index]) => at <= 600 && type.startsWith('symbol-') && index === priestIndex,
    );
    const isSymbolLost = lastSymbolEvent
      ? lastSymbolEvent[2] === 'symbol-lost'
      : encounter.lostSymbols.some(([index]) => index === priestIndex);
    const priest = isSymbolLost ? { ...filled.priest, holySymbol: 'none' } : filled.priest;
    expect(root.withEncounter(attempt, encounter, 600)).toEqual({ ...filled, priest });
  }
});

test('every message keeps its key and its text, except the refusal that a timed wait also uses', () => {
  const messages = { ...readFixture('released-messages'), 'refusal.already-tried': expect.any(String) };
  expect(root.defaultMessages).toMatchObject(messages);
});

test('a stored copy of the published rules still gives the published results', () => {
  const rules = readFixture('released-house-rules');
  const cases = UNCHANGED_CASES.filter(({ system, attempt }) => system === 'adnd' && !attempt.rules);
  expect(cases.length).toBeGreaterThan(50);
  for (const { seed, attempt, result } of cases)
    expect(root.attemptTurning({ ...attempt, rules }, root.seededDice(seed))).toMatchObject(result);
});
