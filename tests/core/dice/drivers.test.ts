import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as adnd from '../../../src/index.js';
import * as gurps from '../../../src/systems/gurps/index.js';
import { fourTablesAttempts, gurpsAttempts } from '../../support/arbitraries.js';
import {
  captureError,
  createAttempt,
  createGurpsAttempt,
  deepFreeze,
  maximumDice,
  mutateDeeply,
  roundTripJson,
} from '../../support/helpers.js';

const { attemptTurning, attemptTurningAsync, seededDice, stepTurning } = adnd;

describe.each([
  ['four tables', adnd, fourTablesAttempts],
  ['GURPS', gurps, gurpsAttempts],
])('%s', (_, ruleSet, attempts) => {
  test('sync, async, prepared, stepped and replayed runs agree, on frozen input, in plain JSON', async () => {
    await fc.assert(
      fc.property(attempts.map(deepFreeze), fc.nat(), async (attempt, seed) => {
        const result = ruleSet.attemptTurning(attempt, seededDice(seed));
        expect(roundTripJson(result)).toStrictEqual(result);

        const asyncSource = seededDice(seed);
        expect(
          await ruleSet.attemptTurningAsync(attempt, { roll: async (request) => asyncSource.roll(request) }),
        ).toStrictEqual(result);
        expect(ruleSet.prepareTurning(attempt).roll(seededDice(seed))).toStrictEqual(result);
        expect(ruleSet.stepTurning(attempt, deepFreeze([...result.rolls].reverse()))).toStrictEqual({
          result,
        });

        const physicalDice = seededDice(seed);
        const rolls = [];
        let step = ruleSet.stepTurning(attempt);
        for (; step.needs; step = ruleSet.stepTurning(attempt, rolls)) {
          for (const request of step.needs)
            rolls.push({
              purpose: request.purpose,
              targetId: request.targetId,
              faces: physicalDice.roll(request),
            });
        }
        expect(step.result).toStrictEqual(result);
      }),
    );
  });

  test('a prepared attempt is unaffected by mutation of its input, preview, requests and results', async () => {
    await fc.assert(
      fc.property(attempts.map(roundTripJson), (attempt) => {
        const expected = roundTripJson(ruleSet.attemptTurning(attempt, seededDice(1)));
        const prepared = ruleSet.prepareTurning(attempt);
        for (const value of [prepared.preview, ruleSet.turningOdds(attempt)])
          expect(roundTripJson(value)).toStrictEqual(value);
        const dice = seededDice(1);
        const mutatingDice = {
          roll(request) {
            const faces = dice.roll(request);
            mutateDeeply(request);
            return faces;
          },
        };
        for (const value of [attempt, prepared.preview, prepared.roll(mutatingDice)]) mutateDeeply(value);
        expect(prepared.roll(seededDice(1))).toEqual(expected);
      }),
    );
  });
});

describe("a host's dice", () => {
  test.each([0, 21, 1.5, Number.NaN, '12', null, undefined, {}, [], [1, 2], [21], [0], ['3']])(
    'may not return %j for a d20',
    async (response) => {
      const error = captureError(() => attemptTurning(createAttempt(), { roll: () => response }));
      expect(error.code).toBe('invalid-roll');
      expect(error.message).toMatch(/^dice: got .*; expected an? .* for the check roll \(1d20\)$/);
      await expect(attemptTurningAsync(createAttempt(), { roll: async () => response })).rejects.toThrow(
        error.message,
      );
    },
  );

  test('get an error that names the valid range', () => {
    const getPoolError = (pool) =>
      captureError(() =>
        attemptTurning(createAttempt(), { roll: ({ purpose }) => ({ check: 1, pool })[purpose] }),
      ).message;
    expect(getPoolError(6)).toContain('from 7 to 28 for the pool roll (7d4)');
    expect(getPoolError([4])).toMatch(/got an array of length 1; expected .*7/);
    expect(getPoolError([1, 1, 1, 1, 1, 1, 5])).toContain('got 5; expected a face from 1 to 4');
  });

  test('may reuse their array of faces', () => {
    const faces = [];
    const reusingDice = { roll: ({ count, sides }) => Object.assign(faces, { length: count }).fill(sides) };
    expect(attemptTurning(createAttempt(), reusingDice).rolls.map((roll) => roll.faces.join(''))).toEqual([
      '20',
      '4444444',
      '6',
    ]);
  });

  test('are validated even if they wrap the built-in dice, as a spy or a proxy does', () => {
    for (const { roll } of [seededDice(1), adnd.randomDice()]) {
      const copied = Object.assign(() => [21], roll);
      const proxied = new Proxy(roll, { apply: () => [21] });
      for (const wrappedRoll of [copied, proxied])
        expect(captureError(() => attemptTurning(createAttempt(), { roll: wrappedRoll })).code).toBe(
          'invalid-roll',
        );
    }
  });

  test("may be a method of the host's own object", () => {
    class FixedDice {
      face = 4;
      roll({ count }) {
        return count * this.face;
      }
    }
    expect(attemptTurning(createAttempt(), new FixedDice()).rolls.map(({ total }) => total)).toEqual([
      4, 28, 4,
    ]);
  });

  test('that return a promise get async-dice, and leave no rejection unhandled', () => {
    const error = captureError(() =>
      attemptTurning(createAttempt(), { roll: () => Promise.reject(new Error('late')) }),
    );
    expect(error).toMatchObject({
      code: 'async-dice',
      message: expect.stringMatching(/^dice: .*attemptTurningAsync/),
    });
  });

  test.each([undefined, null, {}, () => 4])('must have a roll method, unlike %j', async (dice) => {
    expect(captureError(() => attemptTurning(createAttempt(), dice)).message).toMatch(/^dice: .*seededDice/);
    await expect(attemptTurningAsync(createAttempt(), dice)).rejects.toThrow(/^dice: /);
  });

  test('have their own errors rethrown unchanged', async () => {
    const hostError = new Error('The player closed the dialog');
    await expect(
      attemptTurningAsync(createAttempt(), { roll: () => Promise.reject(hostError) }),
    ).rejects.toBe(hostError);
  });

  test('bad input rejects the async call rather than throwing', async () => {
    await expect(attemptTurningAsync(null, maximumDice)).rejects.toBeInstanceOf(adnd.TurningError);
  });

  test('get the requests for the contest and every will roll together', async () => {
    const pendingRequests = [];
    const roll = (request) =>
      request.purpose === 'faith'
        ? Promise.resolve(3)
        : new Promise((response) => pendingRequests.push([request, response]));
    const pending = gurps.attemptTurningAsync(createGurpsAttempt({ targets: [{}, {}] }), { roll });
    await expect
      .poll(() => pendingRequests.map(([{ purpose, targetId }]) => targetId ?? purpose))
      .toEqual(['contest', 't0', 't1']);
    for (const [{ targetId }, response] of pendingRequests.reverse())
      response({ t0: 9, t1: 6 }[targetId] ?? 10);
    expect((await pending).targets.map(({ status }) => status)).toEqual(['destroyed', 'resisted']);
  });
});

describe('stepTurning', () => {
  const wrenchAttempt = createAttempt({ effect: 'wrench', targets: [{}, { corporeal: false }] });
  const check = { purpose: 'check', total: 10 };
  const pool = { purpose: 'pool', total: 7 };
  const createD6Request = (purpose) => ({ purpose, count: 1, sides: 6 });

  test('requests the check, then the pool, then all missing durations', () => {
    expect(stepTurning(wrenchAttempt, [])).toStrictEqual({
      needs: [{ purpose: 'check', count: 1, sides: 20 }],
    });
    expect(stepTurning(wrenchAttempt, [pool])).toEqual(stepTurning(wrenchAttempt, []));
    expect(stepTurning(wrenchAttempt, [check]).needs).toEqual([{ purpose: 'pool', count: 7, sides: 4 }]);
    expect(stepTurning(wrenchAttempt, [pool, check]).needs).toEqual(
      ['duration', 'stun', 'slow'].map(createD6Request),
    );
    expect(stepTurning(wrenchAttempt, [pool, check, { purpose: ' Stun', total: '2' }]).needs).toEqual(
      ['duration', 'slow'].map(createD6Request),
    );
  });

  test('requests faith before any will roll', () => {
    expect(gurps.stepTurning(createGurpsAttempt(), []).needs).toStrictEqual([
      { purpose: 'faith', count: 3, sides: 6 },
    ]);
  });

  test('ignores rolls that are not needed', () => {
    const { result } = stepTurning(createAttempt({ targets: [{ class: 10 }] }), [
      { purpose: 'slow', total: 6 },
      pool,
      check,
    ]);
    expect(result.rolls).toEqual([{ ...check, count: 1, sides: 20 }]);
  });

  test.each([
    [[{ purpose: 'check', total: 21 }], 'rolls[0].total: got 21'],
    [[{ purpose: 'check' }], 'rolls[0].total: got undefined'],
    [[{ purpose: 'slow', faces: [7] }], 'rolls[0].faces: got 7'],
    [[{ purpose: 'check', total: 5, faces: [6] }], 'rolls[0].total: got 5; expected 6'],
    [[{ ...pool, count: 6 }], 'rolls[0].count: got 6; expected 7 for the pool roll (7d4)'],
    [[{ ...pool, sides: 6 }], 'rolls[0].sides: got 6'],
    [[check, check], 'rolls[1]: repeats the check roll (1d20)'],
    [
      [{ purpose: 'faith', total: 9 }],
      'rolls[0].purpose: got "faith"; expected one of check, pool, duration, stun, slow',
    ],
    [[{ ...check, targetId: 't0' }], 'rolls[0].targetId: got "t0"; expected none'],
    [[{ ...check, totl: 3 }], 'rolls[0].totl: unknown key'],
    [check, 'rolls: got an object'],
  ])('rejects %j', (rolls, message) => {
    expect(captureError(() => stepTurning(wrenchAttempt, rolls))).toMatchObject({
      code: 'invalid-roll',
      message: expect.stringContaining(message),
    });
  });

  test.each([
    [{ purpose: 'will', total: 9 }, 'got undefined; expected the id of a target'],
    [{ purpose: 'will', targetId: 'nobody', total: 9 }, 'got "nobody"; expected the id of a target'],
    [{ purpose: 'will', targetId: 't0', total: 2 }, 'for the will roll (3d6) of "t0"'],
  ])('rejects the will roll %j', (roll, message) => {
    expect(captureError(() => gurps.stepTurning(createGurpsAttempt(), [roll])).message).toContain(message);
  });

  test('replays the largest attempt', () => {
    const largestAttempt = createGurpsAttempt({ targets: new Array(10_000).fill({}) });
    const result = gurps.attemptTurning(largestAttempt, { roll: () => 3 });
    expect(gurps.stepTurning(largestAttempt, result.rolls).result.rolls).toHaveLength(10_002);
  });
});
