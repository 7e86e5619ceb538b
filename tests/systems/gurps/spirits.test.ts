import { expect, test } from 'vitest';
import { emptyEncounter, recordEvent, withEncounter } from '../../../src/index.js';
import { prepareTurning, turningOdds } from '../../../src/systems/gurps/index.js';
import { createGurpsAttempt, getStatuses, resolveWithMaximumDice } from '../../support/helpers.js';
import { INCORPOREAL_UNDEAD } from '../../support/rule-sets.js';

const previewStatuses = (targets) => getStatuses(prepareTurning(createGurpsAttempt({ targets })).preview);

test.each([...INCORPOREAL_UNDEAD, 'Ghost 2', 'SPECTERS', 'Wraith (4)', 'Groaning spirit', 'Wraith, Dread'])(
  'a target named %j is insubstantial, unless it has insubstantial: false',
  (name) => {
    const targets = [undefined, null, '', true, false, 'false'].map((insubstantial) => ({
      name,
      insubstantial,
    }));
    expect(previewStatuses(targets)).toEqual([...new Array(4).fill('immune'), 'eligible', 'eligible']);
  },
);

test.each(['Vampire', 'Ghoul 2', 'Dragon, Shadow', 'Ghost bear', 'Ghost of Lady Vey', 'Sheet phantom', null])(
  'a target named %j is substantial',
  (name) => {
    expect(previewStatuses([{ name }])).toEqual(['eligible']);
  },
);

test('a spirit needs no Will, and has no chance of being affected', () => {
  const odds = turningOdds(createGurpsAttempt({ targets: [{ name: 'Ghost', will: null }] }));
  expect(odds.targets).toEqual([{ id: 't0', chance: 0, destroyed: 0, expectedDamage: 0 }]);
});

test('withEncounter marks a target insubstantial and undetected while it is banished', () => {
  const result = resolveWithMaximumDice({
    priest: { id: 'bo' },
    effect: 'wrench',
    targets: [{ corporeal: false }],
  });
  const encounter = recordEvent(emptyEncounter(), { id: 'e', at: 0, type: 'attempt', result });
  const attempt = createGurpsAttempt({ cleric: { id: 'ralph' }, targets: [{ insubstantial: false }, {}] });
  const banishedUntil = 6 * 3600;

  const during = withEncounter(attempt, encounter, banishedUntil - 1);
  expect(during.targets[0]).toMatchObject({ insubstantial: true, detected: false });
  expect(getStatuses(prepareTurning(during).preview)).toEqual(['immune', 'eligible']);
  expect(prepareTurning(withEncounter(attempt, encounter, banishedUntil)).preview.targets).toMatchObject([
    { status: 'eligible', detected: true },
    { status: 'eligible', detected: true },
  ]);
});
