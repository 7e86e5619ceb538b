import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { resolveAttemptFromRolls, resolveAttemptSync } from '../../src/core/dice/drivers.js';
import { seededDice } from '../../src/index.js';
import { SYSTEMS } from '../../src/systems/registry.js';
import { ATTEMPTS_BY_SYSTEM } from '../support/arbitraries.js';
import { deepFreeze, mutateDeeply } from '../support/helpers.js';

const CALLS = {
  roll: (engine, plan, seed) => resolveAttemptSync(engine, plan, seededDice(seed)),
  step: (engine, plan) => resolveAttemptFromRolls(engine, plan, []),
  preview: (engine, plan) => engine.buildPreview(plan),
  odds: (engine, plan) => engine.computeOdds(plan),
};
const engineCalls = fc.tuple(fc.constantFrom(...Object.values(CALLS)), fc.nat());

test.each(SYSTEMS)(
  'a deeply frozen $name plan gives the same outputs, whatever was called on it before',
  async ({ name, engine }) => {
    await fc.assert(
      fc.property(
        ATTEMPTS_BY_SYSTEM[name],
        fc.array(engineCalls, { minLength: 2, maxLength: 6 }),
        (attempt, calls) => {
          const plan = deepFreeze(engine.createPlan(deepFreeze(attempt)));
          for (const [callEngine, seed] of calls) {
            const output = callEngine(engine, plan, seed);
            expect(output).toStrictEqual(callEngine(engine, engine.createPlan(attempt), seed));
            mutateDeeply(output);
          }
        },
      ),
    );
  },
);

// Without `strict`, zod silently keeps interpreting a schema that it cannot compile.
test.each(SYSTEMS)('zod can compile the schemas of $name', ({ inputs, resultSchema }) => {
  for (const schema of [...Object.values(inputs), resultSchema])
    expect(z.compile(schema, { strict: true })).not.toBe(schema);
});
