import { describe, expect, test } from 'vitest';
import { defaultMessages, describeTurning } from '../../src/index.js';
import * as gurps from '../../src/systems/gurps/index.js';
import {
  captureError,
  captureErrorPath,
  createGurpsAttempt,
  createRange,
  resolveWithMaximumDice,
  resolveWithTotals,
  runWithTotals,
} from '../support/helpers.js';
import { cryptResult } from './crypt-result.js';

const formatGmLines = (result) => describeTurning(result, { audience: 'gm' }).split('\n');
const resolveGurpsAttempt = (overrides, totals) =>
  runWithTotals(totals, (dice) => gurps.attemptTurning(createGurpsAttempt(overrides), dice));

test("the GM's view has every detail, with identical targets grouped", () => {
  expect(formatGmLines(cryptResult)).toEqual([
    'Aldo calls on the power to turn, and it answers.',
    'Rolled 10 - 1 = 9 at turning level 7.',
    'Modifiers: common holy symbol -1, curse -1, holy ground +1.',
    'Pool: 2 of 9 levels spent.',
    'Fleeing for 1 turn (10 minutes): 2 × Skeleton (class I, level 1, automatic).',
    'The roll was too low: Count (class VIII, level 8, needs 12).',
    'Undetected: ghoul (class II, level 2, automatic).',
    'Wrong effect, try to neutralize: Deva (class III, level 3, needs 2).',
  ]);
});

test('the default audience is the player, whose view has only the effects', () => {
  expect(describeTurning(cryptResult)).toBe(
    'Aldo calls on the power to turn, and it answers.\nFleeing for 1 turn (10 minutes): 2 × Skeleton.\nUnaffected: Count, Deva.',
  );
});

test("the GM's view has saves, disapproval and refusals", () => {
  const dominated = resolveWithMaximumDice({
    effect: 'dominate',
    targets: [{ kind: 'paladin', intelligence: 11 }, { kind: 'paladin' }],
  });
  expect(formatGmLines(dominated).join('\n')).toMatch(
    /good faiths frown.*\nDominated, with a save every 3 weeks: t0.*\nDominated, with saves as its Intelligence allows: t1/,
  );
  expect(describeTurning(dominated)).toMatch(/\nDominated: 2 creatures\.$/);
  expect(formatGmLines(resolveWithMaximumDice({ targets: [] }))).toEqual([
    'The priest cannot try to turn: there is nothing to affect.',
  ]);
  expect(formatGmLines(resolveWithMaximumDice({ effect: 'wrench' })).at(-1)).toMatch(
    /^Stunned for 6 rounds, then slowed for 6 rounds: /,
  );
});

test('a GURPS result is formatted for both audiences', () => {
  const result = resolveGurpsAttempt(
    { cleric: { name: 'Ralph', powerInvestiture: 2 }, targets: [{}, {}, {}, { inArc: false }] },
    { faith: 4, contest: 17, t0: 8, t1: 9, t2: 12 },
  );
  expect(formatGmLines(result)).toEqual([
    'Ralph presents the holy symbol, and it blazes with faith.',
    'Faith 14: Will 12, Power Investiture +2.',
    'Rolled 4: a critical success, by 10.',
    'Rolled 17 in the contest: a critical failure, by 3.',
    'Destroyed: t2 (rolled 12 against 8).',
    '1 damage, and driven off for 1 hour: t1 (rolled 9 against 8).',
    'Resisted: t0 (rolled 8 against 8).',
    'Out of the arc: t3.',
  ]);
  expect(describeTurning(result).split('\n').slice(1)).toEqual([
    '1 damage, and driven off for 1 hour: 1 creature.',
    'Destroyed: 1 creature.',
    'Unaffected: 1 creature.',
  ]);
});

describe("a player's view", () => {
  const countPlayerViews = (results) => new Set(results.map((result) => describeTurning(result))).size;

  test('is the same for every reason why a target is unaffected', () => {
    const exclusions = [
      { kind: 'other' },
      { protected: true },
      { creature: 'lich' },
      { class: 1, level: 99 },
      { kind: 'good-extraplanar' },
    ];
    const results = exclusions.map((exclusion) =>
      resolveWithMaximumDice({ priest: { level: 4, cursed: exclusion.protected }, targets: [exclusion] }),
    );
    expect(countPlayerViews([...results, resolveWithTotals({ priest: { level: 4 } }, { check: 1 })])).toBe(1);
  });

  test('omits an undetected target, whatever its status', () => {
    const hiddenTargets = [{}, { kind: 'other' }, { currentEffect: 'destroy' }].map((target) => ({
      ...target,
      detected: false,
    }));
    for (const [visible, effect] of [
      [[{}], 'turn'],
      [[], 'turn'],
      [[{}], 'destroy'],
    ]) {
      expect(
        countPlayerViews(
          [visible, [...visible, ...hiddenTargets]].map((targets) =>
            resolveWithMaximumDice({ priest: { level: 5 }, effect, targets }),
          ),
        ),
      ).toBe(1);
    }
  });

  test('is the same for failed faith, immunity and resistance', () => {
    const results = [
      resolveGurpsAttempt({}, { faith: 15 }),
      resolveGurpsAttempt({}, { faith: 9, t0: 5 }),
      ...[{ kind: 'other' }, { insubstantial: true }].map((target) =>
        resolveGurpsAttempt({ targets: [target] }, { faith: 3 }),
      ),
    ];
    expect(countPlayerViews(results)).toBe(1);
  });

  test('omits a GURPS target that is out of the arc or undetected, whatever its status', () => {
    const visible = { name: 'Ghoul' };
    const hiddenTargets = [
      { inArc: false },
      { inArc: false, kind: 'other' },
      { inArc: false, destroyed: true },
      { inArc: false, insubstantial: true },
    ];
    const results = [
      resolveGurpsAttempt({ targets: [visible] }, { faith: 9, t0: 5 }),
      ...hiddenTargets.map((hiddenTarget) =>
        resolveGurpsAttempt({ targets: [visible, { name: 'Lurker', ...hiddenTarget }] }, { faith: 9, t0: 5 }),
      ),
      resolveGurpsAttempt(
        { targets: [visible, { name: 'Lurker', detected: false }] },
        { faith: 9, t0: 5, t1: 15 },
      ),
    ];
    expect(countPlayerViews(results)).toBe(1);
    const stored = results[1].targets.map(({ detected, inArc, ...target }) => target);
    expect(describeTurning({ ...results[1], targets: stored })).toBe(describeTurning(results[0]));
  });

  test('counts unnamed targets, and never shows an id or a creature', () => {
    const targets = [
      { id: 'vampire-1', creature: 'vampire' },
      { id: 'ghoul-1', name: ' ' },
      { name: 'Bones' },
    ];
    expect(describeTurning(resolveWithMaximumDice({ targets }))).toMatch(/: 2 creatures, Bones\.$/);
    const stored = resolveWithMaximumDice({});
    expect(describeTurning({ ...stored, targets: [{ ...stored.targets[0], name: '' }] })).toMatch(
      /: 1 creature\.$/,
    );
  });
});

describe("identical targets with different statuses, in the GM's view", () => {
  const resolveGhouls = (count) =>
    resolveWithMaximumDice({
      priest: { level: 1 },
      targets: createRange(1, count).map((distance) => ({ creature: 'ghoul', distance: 100 - distance })),
    });

  test('are listed by id, unlike those with one status', () => {
    expect(formatGmLines(resolveGhouls(4)).slice(-2)).toEqual([
      'Fleeing for 6 turns (60 minutes): 2 × ghoul (class II, level 2, needs 16) [t2, t3].',
      'Beaten, but the pool ran out: 2 × ghoul (class II, level 2, needs 16) [t0, t1].',
    ]);
    expect(formatGmLines(resolveGhouls(2)).join()).not.toContain('[');
  });

  test('omit the ids of a last group of more than 20, and lose their ids first under maxLength', () => {
    expect(formatGmLines(resolveGhouls(23)).join()).toMatch(/\[t21, t22\].*21 × ghoul \([^)]*\)\.$/);
    const fullText = describeTurning(resolveGhouls(4), { audience: 'gm' });
    expect(describeTurning(resolveGhouls(4), { audience: 'gm', maxLength: fullText.length - 1 })).toBe(
      fullText.replace(/ \[.*\]/g, ''),
    );
  });
});

test('a save interval of one unit omits the number, and can be translated', () => {
  const resolveDominate = (intelligence) =>
    resolveWithMaximumDice({ priest: { alignment: 'CE' }, effect: 'dominate', targets: [{ intelligence }] });
  const formatInterval = (intelligence, messages) =>
    /every (.*):/.exec(describeTurning(resolveDominate(intelligence), { audience: 'gm', messages }))[1];
  expect([9, 15, 19, 5].map((score) => formatInterval(score))).toEqual(['month', 'week', 'day', '2 months']);
  expect(formatInterval(9, { 'months.one': '1 Monat' })).toBe('1 Monat');
  expect(formatInterval(9, { 'every.months': 'Monat' })).toBe('Monat');
});

test('every message can be replaced, for one call only', () => {
  const messages = Object.fromEntries(
    Object.entries(defaultMessages).map(([key, text]) => [
      key,
      text.replace(/(\{\w+\})|[a-z]+/gi, (_, placeholder) => placeholder ?? 'ж'),
    ]),
  );
  const numbered = resolveWithMaximumDice({
    priest: { blessed: true },
    effect: 'wrench',
    targets: [{ id: '1' }, { id: '2', class: 10 }],
  });
  expect(describeTurning(numbered, { audience: 'gm', messages })).not.toMatch(/[a-z]/);
  expect(
    captureError(() => describeTurning(numbered, { messages: { 'adnd.succeeded': '{actor} {constructor}' } }))
      .message,
  ).toMatch(/adnd.succeeded.*no placeholder but \{actor\}, \{effect\}/);
  expect(
    captureErrorPath(() => describeTurning(numbered, { messages: { 'status.immune': '{name}' } })),
  ).toContain('status.immune');
  expect(describeTurning(numbered, { messages: { 'adnd.succeeded': '' } })).toMatch(/^\nStunned/);
  expect(describeTurning(resolveWithMaximumDice({ priest: { name: '{effect} $&' } }))).toMatch(
    /^\{effect\} \$& calls on/,
  );
});

test('an invalid argument is named in the error', () => {
  expect(captureErrorPath(() => describeTurning(cryptResult, { format: 'bbcode' }))).toBe('options.format');
  expect(captureErrorPath(() => describeTurning(cryptResult, { messages: { hello: '' } }))).toBe(
    'options.messages.hello',
  );
  expect(captureErrorPath(() => describeTurning({ result: cryptResult }))).toBe('result.system');
});
