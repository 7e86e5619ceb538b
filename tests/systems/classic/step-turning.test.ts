import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  attemptTurning,
  attemptTurningAsync,
  editions,
  seededDice,
  stepTurning,
} from '../../../src/systems/classic/index.js';
import { classicAttempts } from '../../support/arbitraries.js';
import { createClassicAttempt, repeatTarget } from '../../support/classic.js';
import { captureError, deepFreeze, roundTripJson } from '../../support/helpers.js';

describe('physical dice', () => {
  const getNeeds = (attempt, rolls) =>
    stepTurning(
      attempt,
      Object.entries(rolls).map(([purpose, total]) => ({ purpose, total })),
    ).needs?.map(({ purpose, count, sides }) => `${purpose} ${count}d${sides}`);

  test('are requested in the documented order', () => {
    const mixed = createClassicAttempt('osric', 19, ['banshee', 'spectre']);
    expect([
      getNeeds(mixed, {}),
      getNeeds(mixed, { check: 13 }),
      getNeeds(mixed, { check: 13, pool: 2, limit: 1 }),
    ]).toEqual([['check 1d20'], ['pool 2d6', 'limit 1d2'], ['duration 3d4']]);
    expect(getNeeds(createClassicAttempt('bfrpg', 11, ['skeleton']), { check: 1, pool: 2 })).toEqual([
      'damage 11d8',
      'duration 2d4',
    ]);
    expect(
      getNeeds(
        createClassicAttempt('2e', 8, repeatTarget(3, 'skeleton'), {
          rules: { flight: editions.osric.flight },
        }),
        {
          check: 1,
          pool: 2,
        },
      ),
    ).toEqual(['extra 2d4']);
  });

  test('are validated against the dice of the pool that allocation reaches', () => {
    const attempt = createClassicAttempt('1e', 8, ['skeleton', 'lich']);
    expect([
      getNeeds(attempt, { check: 1 }),
      getNeeds(attempt, { check: 20 }),
      getNeeds(attempt, { pool: 6 }),
    ]).toEqual([['pool 1d6'], ['pool 1d6'], ['check 1d20']]);
    expect(captureError(() => getNeeds(attempt, { check: 1, pool: 12 })).message).toContain(
      'from 1 to 6 for the pool roll (1d6)',
    );
    expect(captureError(() => getNeeds(attempt, { pool: 13 })).code).toBe('invalid-roll');
    const smallPool = createClassicAttempt('osric', 8, ['skeleton'], {
      rules: { pool: '2d2', marks: { ...editions.osric.marks, 'D*': { fate: 'destroyed', pool: '2d6' } } },
    });
    for (const pool of [{ total: 6 }, { faces: [1, 5] }, { total: 3, sides: 6 }])
      expect(stepTurning(smallPool, [{ purpose: 'pool', ...pool }]).needs).toHaveLength(1);
    const osric = createClassicAttempt('osric', 8, ['skeleton']);
    for (const pool of [{ total: 1 }, { total: 4, count: 1 }])
      expect(stepTurning(osric, [{ purpose: 'pool', ...pool }]).needs).toHaveLength(1);
    expect(
      stepTurning(osric, [
        { purpose: 'check', total: 1 },
        { purpose: 'pool', faces: [5] },
      ]).result.pool.size,
    ).toBe(11);
  });
});

test('seeded, awaited and replayed dice agree, on frozen input, in plain JSON', async () => {
  await fc.assert(
    fc.property(classicAttempts, fc.nat(), async (attempt, seed) => {
      const result = attemptTurning(deepFreeze(attempt), seededDice(seed));
      const dice = seededDice(seed);
      expect(
        await attemptTurningAsync(attempt, { roll: async (request) => dice.roll(request) }),
      ).toStrictEqual(result);
      expect(stepTurning(attempt, roundTripJson(result.rolls)).result).toStrictEqual(roundTripJson(result));
    }),
  );
});

test.each([
  [['skeleton'], { purpose: 'pool', targetId: 't0', total: 3 }],
  [['skeleton', 'zombie', 'banshee'], { purpose: 'pool', targetId: 't2', total: 1 }],
])('for %j, the roll %j can never be requested, and is rejected', (targets, roll) => {
  expect(captureError(() => stepTurning(createClassicAttempt('1e', 8, targets), [roll]))).toMatchObject({
    code: 'invalid-roll',
    issues: [{ path: 'rolls[0].targetId' }],
  });
});

test("the error for an unknown purpose lists the edition's purposes", () => {
  const rolls = [{ purpose: 'damage', total: 3 }];
  expect(captureError(() => stepTurning(createClassicAttempt('bx', 1, ['skeleton']), rolls)).message).toMatch(
    /got "damage"; expected one of check, pool$/,
  );
});
