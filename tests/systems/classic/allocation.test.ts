import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  attemptTurning,
  editions,
  prepareTurning,
  seededDice,
  stepTurning,
} from '../../../src/systems/classic/index.js';
import { classicAttempts } from '../../support/arbitraries.js';
import { createReferenceModel } from '../../support/classic-model.js';
import { customMatrixAttempts } from '../../support/custom-matrices.js';
import { formatRequest } from '../../support/helpers.js';

const findIndexes = (targets, predicate) =>
  targets.flatMap((target, index) => (predicate(target) ? [index] : []));

test.each([
  ['the five editions', classicAttempts],
  ['custom matrices', customMatrixAttempts],
])('on %s, the rolls requested and the targets affected equal the reference model', async (_, attempts) => {
  await fc.assert(
    fc.property(attempts, fc.nat(), (attempt, seed) => {
      const prepared = prepareTurning(attempt);
      const edition = { ...editions[attempt.edition], ...attempt.rules };
      const result = attemptTurning(attempt, seededDice(seed));
      const rolls = result.rolls.filter(({ purpose }) => purpose !== 'duration');

      const requests = [];
      const replayDice = { roll: (request) => rolls[requests.push(request) - 1]?.total };
      const expected = createReferenceModel(edition, attempt, prepared.preview)(replayDice);
      expect(rolls.map(formatRequest)).toEqual(requests.map(formatRequest));
      expect({
        affected: findIndexes(result.targets, ({ status }) => status === 'affected'),
        destroyed: findIndexes(result.targets, ({ conditions }) => conditions[0]?.condition === 'destroyed'),
      }).toEqual(expected);
      if (result.pool) expect(result.pool.spent).toBeLessThanOrEqual(result.pool.size);

      expect(prepared.roll(seededDice(seed))).toEqual(result);
      expect(stepTurning(attempt, result.rolls.toReversed())).toEqual({ result });
    }),
    { numRuns: 700 },
  );
});
