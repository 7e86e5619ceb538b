import { expect, test } from 'vitest';
import * as adnd from '../src/index.js';
import * as gurps from '../src/systems/gurps/index.js';
import { readFixture } from './support/helpers.js';

test.each(readFixture('scenarios'))('$system: $title', ({ system, attempt, rolls, expect: expected }) => {
  const { result } = { adnd, gurps }[system].stepTurning(attempt, rolls);
  const summarizeCondition = ({ condition, duration }) => ({ condition, seconds: duration?.seconds ?? null });
  const targets = result.targets.map((target) => ({
    ...target,
    conditions: target.conditions?.map(summarizeCondition),
  }));
  expect({ ...result, targets }).toMatchObject(expected);
  expect(result.rolls).toMatchObject(rolls);
});
