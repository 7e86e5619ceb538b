import { describe, expect, test } from 'vitest';
import { attemptTurning, prepareTurning } from '../../../src/systems/gurps/index.js';
import {
  captureError,
  createGurpsAttempt,
  createRange,
  forbiddenDice,
  getStatuses,
  runWithTotals,
} from '../../support/helpers.js';

const resolveAttempt = (attempt, totals) => runWithTotals(totals, (dice) => attemptTurning(attempt, dice));
const resolveOverrides = (overrides, totals) => resolveAttempt(createGurpsAttempt(overrides), totals);
const getTargetOutcomes = ({ targets }) =>
  targets.map(({ status, damage, hours }) => [status, damage, hours]);

describe("the source's worked example", () => {
  const cleric = { name: 'Ralph', iq: 11, strongWill: 1, powerInvestiture: 2, facing: { q: 0, r: -1 } };
  const getHexAhead = (hexes) => ({ q: 0, r: -hexes });

  test('four skeletons in a file', () => {
    const targets = createRange(1, 4).map((number) => ({
      id: `s${number}`,
      iq: 8,
      position: getHexAhead(number),
    }));
    const result = resolveAttempt({ cleric, targets }, { faith: 10, s1: 11, s2: 6, s3: 17 });
    expect([result.faith, result.outcome]).toEqual([14, 'succeeded']);
    expect(getTargetOutcomes(result)).toEqual([
      ['affected', 3, 3],
      ['resisted', 0, 0],
      ['affected', 9, 9],
      ['out-of-arc', 0, 0],
    ]);
  });

  test('the vampire, as gas and then solid', () => {
    const fred = { id: 'fred', iq: 12, position: getHexAhead(1) };
    expect(
      getStatuses(resolveAttempt({ cleric, targets: [{ ...fred, insubstantial: true }] }, { faith: 10 })),
    ).toEqual(['immune']);
    const solid = resolveAttempt({ cleric, targets: [fred] }, { faith: 16 });
    expect([solid.outcome, ...getTargetOutcomes(solid)]).toEqual(['failed', ['faith-failed', 0, 0]]);
  });

  test('the hell hounds, even on a critical', () => {
    const targets = [{ id: 'hound', kind: 'other', position: getHexAhead(1) }];
    expect(resolveAttempt({ cleric, targets }, { faith: 3 }).targets).toMatchObject([
      { status: 'immune', faith: null },
    ]);
  });
});

test('a result explains the whole attempt', () => {
  const cleric = {
    id: 'c',
    name: 'Ralph',
    will: null,
    iq: 14,
    strongWill: -1,
    powerInvestiture: 2,
    modifiers: [{ label: 'Blessed', value: 1 }],
  };
  const targets = [
    { name: 'Lich', will: 12, powerInvestiture: 3, modifiers: [{ label: 'Desecration', value: -2 }] },
    { inArc: false },
  ];
  const d6s = { count: 3, sides: 6 };
  expect(resolveOverrides({ cleric, targets }, { faith: 6, contest: 18, t0: 15 })).toStrictEqual({
    system: 'gurps',
    outcome: 'succeeded',
    cleric: { id: 'c', name: 'Ralph' },
    faith: 16,
    modifiers: [
      { source: 'iq', label: 'IQ', value: 14 },
      { source: 'weak-will', label: 'Weak Will', value: -1 },
      { source: 'power-investiture', label: 'Power Investiture', value: 2 },
      { source: 'gm', label: 'Blessed', value: 1 },
    ],
    check: { roll: 6, success: true, margin: 10, critical: 'success' },
    contest: { roll: 18, success: false, margin: -2, critical: 'failure' },
    targets: [
      {
        id: 't0',
        name: 'Lich',
        detected: true,
        inArc: true,
        faith: 13,
        status: 'affected',
        check: { roll: 15, success: false, margin: -2, critical: null },
        damage: 2,
        hours: 2,
      },
      {
        id: 't1',
        name: null,
        detected: true,
        inArc: false,
        faith: 8,
        status: 'out-of-arc',
        check: null,
        damage: 0,
        hours: 0,
      },
    ],
    rolls: [
      { purpose: 'faith', ...d6s, total: 6 },
      { purpose: 'contest', ...d6s, total: 18 },
      { purpose: 'will', ...d6s, targetId: 't0', total: 15 },
    ],
  });
});

test('a preview contains what is known before the dice', () => {
  expect(prepareTurning(createGurpsAttempt({ targets: [{}, { inArc: false }] })).preview).toStrictEqual({
    system: 'gurps',
    cleric: { id: null, name: null },
    faith: 12,
    modifiers: [{ source: 'will', label: 'Will', value: 12 }],
    targets: [
      { id: 't0', name: null, detected: true, inArc: true, faith: 8, status: 'eligible' },
      { id: 't1', name: null, detected: true, inArc: false, faith: 8, status: 'out-of-arc' },
    ],
  });
  const strong = prepareTurning(createGurpsAttempt({ cleric: { will: null, iq: 9, strongWill: 2 } }));
  expect(strong.preview.modifiers[1]).toEqual({ source: 'strong-will', label: 'Strong Will', value: 2 });
});

test('success, margin and criticals, for every total at every score', () => {
  for (const score of createRange(1, 20)) {
    const highestSuccess = Math.min(Math.max(score, 4), 16);
    const highestCritical = { 15: 5 }[score] ?? (score > 15 ? 6 : 4);
    const lowestCriticalFailure = Math.min(score + 10, score > 15 ? 18 : 17);
    for (const total of createRange(3, 18)) {
      const success = total <= highestSuccess;
      const margin = success ? Math.max(score - total, 0) : Math.min(score - total, -1);
      const critical =
        total <= highestCritical ? 'success' : total >= lowestCriticalFailure ? 'failure' : null;
      const expected = { roll: total, success, margin, critical };
      expect(
        resolveOverrides({ targets: [{ will: score }] }, { faith: 10, t0: total }).targets[0].check,
      ).toEqual(expected);
      if (score < 3) continue;
      const result = attemptTurning(createGurpsAttempt({ cleric: { will: score } }), { roll: () => total });
      expect([result.check, result.contest !== null, result.outcome]).toEqual([
        expected,
        critical === 'success',
        success ? 'succeeded' : 'failed',
      ]);
    }
  }
});

test('in the contest a lower margin is destroyed, and the rest read their rolls as usual', () => {
  const result = resolveOverrides(
    { targets: [{}, {}, {}, {}] },
    { faith: 4, contest: 14, t0: 11, t1: 10, t2: 9, t3: 8 },
  );
  expect(getTargetOutcomes(result)).toEqual([
    ['destroyed', 0, 0],
    ['affected', 2, 2],
    ['affected', 1, 1],
    ['resisted', 0, 0],
  ]);
});

test.each([
  ['no-symbol', { cleric: { hasSymbol: false, concentrated: false, will: 2 }, targets: [] }],
  ['not-concentrating', { cleric: { concentrated: false, will: 2 } }],
  ['faith-too-low', { cleric: { will: 2 }, targets: [] }],
])('%s is refused first, rolling nothing', (refusal, attempt) => {
  const result = resolveOverrides(attempt, {});
  expect(result).toMatchObject({ outcome: 'refused', refusal, check: null });
  expect(getStatuses(result)).toEqual(result.targets.map(() => 'not-attempted'));
  expect(prepareTurning(createGurpsAttempt(attempt)).preview.refusal).toBe(refusal);
});

test('the first reason that applies is the status, even if faith fails', () => {
  const outOfArc = { inArc: false };
  const targets = [
    { ...outOfArc, kind: 'other', destroyed: true },
    { ...outOfArc, insubstantial: true },
    outOfArc,
  ];
  expect(getStatuses(resolveOverrides({ targets }, { faith: 13 }))).toEqual([
    'already-destroyed',
    'immune',
    'out-of-arc',
  ]);
});

test.each([
  [{ cleric: { facing: { q: 1, r: 1 } } }, 'cleric.facing: got 1, 1; expected'],
  [{ cleric: { facing: { q: 0, r: 0 } } }, 'cleric.facing'],
  [{ targets: [{ inArc: null }] }, 'targets[0].position: got undefined'],
  [{ targets: [{ inArc: null, position: { q: 0, r: 1 } }] }, 'cleric.facing: got undefined'],

  [{ cleric: { will: null } }, 'cleric.will: got undefined'],
  [{ targets: [{ will: null }] }, 'targets[0].will: got undefined'],
  [{ targets: [{ strongWill: 1 }] }, 'targets[0].strongWill'],
  [{ targets: [{ position: { q: 0.5, r: 1 } }] }, 'targets[0].position.q: got 0.5'],
  [{ targets: [{ id: 'a' }, { id: 'a' }] }, 'targets[1].id'],
])('%j is invalid input', (overrides, message) => {
  expect(captureError(() => attemptTurning(createGurpsAttempt(overrides), forbiddenDice)).message).toContain(
    message,
  );
});

test('a cleric among the targets is immune to their own faith', () => {
  const result = resolveOverrides(
    { cleric: { id: 'ralph' }, targets: [{ id: 'ralph' }, {}] },
    { faith: 9, t1: 12 },
  );
  expect(getTargetOutcomes(result)).toEqual([
    ['immune', 0, 0],
    ['affected', 4, 4],
  ]);
});

test('an undetected target rolls and is affected as any other', () => {
  const [detectedTarget, undetectedTarget] = [true, false].map(
    (detected) => resolveOverrides({ targets: [{ detected }] }, { faith: 9, t0: 12 }).targets[0],
  );
  expect(undetectedTarget).toEqual({ ...detectedTarget, detected: false });
});

test('an unparsable Will is an error only if that target would roll', () => {
  const unparsable = { will: 'as in life' };
  const targets = [
    { ...unparsable, kind: 'other' },
    { ...unparsable, inArc: false },
    { will: '', insubstantial: true },
  ];
  expect(resolveOverrides({ targets }, { faith: 9 }).targets.map(({ faith }) => faith)).toEqual([
    null,
    null,
    null,
  ]);
  expect(captureError(() => resolveOverrides({ targets: [...targets, unparsable] }, {})).issues[0].path).toBe(
    'targets[3].will',
  );
});

test.each([{ iq: 3 }, { iq: 3, strongWill: 2 }, { iq: 'varies' }])(
  'will is used when a sheet also has %j',
  (fields) => {
    const totals = { faith: 9, t0: 12 };
    expect(resolveOverrides({ cleric: fields, targets: [fields] }, totals)).toStrictEqual(
      resolveOverrides({}, totals),
    );
  },
);
