import { describe, expect, test } from 'vitest';
import { describeTurning, emptyEncounter, recordEvent } from '../../src/index.js';
import { createFixedDice, getStatuses } from '../support/helpers.js';
import {
  createOwnAttempt,
  createUnifiedAttempt,
  favorableDice,
  getOwnModule,
  RULE_SET_IDS,
  resolveOwnAttempt,
  TABLE_RULE_SET_IDS,
} from '../support/rule-sets.js';

describe.each(TABLE_RULE_SET_IDS)('%s', (ruleSet) => {
  const resolveTargets = (targets, dice = favorableDice, options = {}) =>
    resolveOwnAttempt(createUnifiedAttempt(ruleSet, { targets, ...options }), dice);

  test('a target with hitPoints of 0 or less is already destroyed', () => {
    const targets = [0, -7, '0', 1].map((hitPoints) => ({ hitPoints }));
    const attempt = createOwnAttempt(createUnifiedAttempt(ruleSet, { targets }));
    const { prepareTurning, turningOdds } = getOwnModule(ruleSet);
    const destroyed = new Array(3).fill('already-destroyed');
    expect(getStatuses(resolveTargets(targets))).toEqual([...destroyed, 'affected']);
    expect(getStatuses(prepareTurning(attempt).preview)).toEqual([...destroyed, 'eligible']);
    expect(turningOdds(attempt).targets.map(({ chance }) => chance > 0)).toEqual([false, false, false, true]);
  });

  test('a target whose hitPoints start with a number of 0 or less is already destroyed', () => {
    const targets = ['0/12', '-3 of 12', -0.5, '5/12', 0.5, 'many', [0]].map((hitPoints) => ({
      hitPoints,
      protected: true,
    }));
    expect(getStatuses(resolveTargets(targets))).toEqual([
      ...new Array(3).fill('already-destroyed'),
      ...new Array(4).fill('protected'),
    ]);
  });

  test('already-destroyed precedes every other exclusion, and needs no readable stats', () => {
    const targets = [
      { kind: 'other' },
      { detected: false },
      { protected: true },
      { currentEffect: 'turn' },
      { name: 'Stranger', hitDice: 'varies' },
      { name: 'Death knight', hitDice: 14 },
    ].map((target) => ({ ...target, hitPoints: 0 }));
    expect(new Set(getStatuses(resolveTargets(targets)))).toEqual(new Set(['already-destroyed']));
  });

  test('dead targets do not spend the smallest pool', () => {
    const corpses = new Array(8).fill({ hitPoints: 0 });
    const dice = createFixedDice({ check: ruleSet === 'bx' ? 12 : 20 });
    expect(resolveTargets([...corpses, { name: 'Zombie' }], dice).targets[8].status).toBe('affected');
  });

  test("a result's target carries the currentEffect that it was given, if any", () => {
    const { targets } = resolveTargets([
      { currentEffect: 'Turn' },
      { currentEffect: 'destroy' },
      { currentEffect: 'command', detected: false },
      {},
      { hitPoints: 0 },
    ]);
    expect(targets.map(({ currentEffect }) => currentEffect ?? null)).toEqual([
      ...['turn', 'destroy', 'command'],
      ...[null, null],
    ]);
  });

  test("the player's view omits a target under an effect, unless this attempt affects it", () => {
    const targets = [
      { name: 'Fresh', creature: 'skeleton' },
      { name: 'Again', creature: 'skeleton', currentEffect: 'turn' },
      { name: 'Fleeing', turnedAs: 'never', currentEffect: 'turn' },
      { name: 'Commanded', creature: 'skeleton', protected: true, currentEffect: 'command' },
      { name: 'Corpse', creature: 'skeleton', hitPoints: 0 },
      { name: 'Dust', creature: 'skeleton', currentEffect: 'destroy' },
      { name: 'Villager', kind: 'other' },
    ];
    const result = resolveTargets(targets);
    const listNames = (audience) =>
      targets
        .map(({ name }) => name)
        .filter((name) => new RegExp(`[:,] ${name}\\b`).test(describeTurning(result, { audience })));
    expect(listNames('player')).toEqual(['Fresh', 'Again', 'Villager']);
    expect(listNames('gm')).toHaveLength(targets.length);
  });

  test("the encounter does not override the host's currentEffect of destroy", () => {
    const priest = { id: 'bo', level: 1 };
    const result = resolveTargets([{}], favorableDice, { priest });
    expect(result.targets[0].conditions[0].condition).toBe('fleeing');
    const encounter = recordEvent(emptyEncounter(), { id: 'e', at: 0, type: 'attempt', result });
    for (const target of [{ currentEffect: 'destroy' }, { currentEffect: ' Destroy' }, { hitPoints: 0 }])
      expect(getStatuses(resolveTargets([target], favorableDice, { encounter, at: 1 }))).toEqual([
        'already-destroyed',
      ]);
  });
});

test.each(RULE_SET_IDS)("in %s the player's view does not count an unnamed destroyed target", (ruleSet) => {
  const formatPlayerView = (targets) =>
    describeTurning(resolveOwnAttempt(createUnifiedAttempt(ruleSet, { targets }), favorableDice));
  const villager = { name: null, kind: 'other' };
  expect(formatPlayerView([villager, { name: null, hitDice: 1, destroyed: true }])).toMatch(
    /\nUnaffected: 1 creature\.$/,
  );
});
