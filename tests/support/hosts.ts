import { spawnSync } from 'node:child_process';
import * as fc from 'fast-check';
import * as adnd from '../../src/index.js';
import * as classic from '../../src/systems/classic/index.js';
import * as gurps from '../../src/systems/gurps/index.js';
import { classicAttempts, fourTablesAttempts, gurpsAttempts } from './arbitraries.js';

export { createRpcRequest } from './rpc.js';

/** Runs the built command. */
export function runCli(args, input) {
  const argumentList = typeof args === 'string' ? args.split(' ') : args;
  return spawnSync(process.execPath, ['dist/cli.js', ...argumentList], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
}

export const HOST_CASES = [
  ...(await fc.sample(fourTablesAttempts, { numRuns: 100 })).map((attempt) => ({ system: 'adnd', attempt })),
  ...(await fc.sample(classicAttempts, { numRuns: 50 })).map((attempt) => ({ system: 'classic', attempt })),
  ...(await fc.sample(gurpsAttempts, { numRuns: 50 })).map((attempt) => ({ system: 'gurps', attempt })),
].map((testCase, index) => ({ ...testCase, seed: index % 2 ? index : `крипта ${index}` }));

/** Calls most of the library. Other engines evaluate its source text, so it may reference no outer variable. */
export function exerciseLibrary(TurnUndead, cases) {
  return cases.map(({ system, attempt, seed }) => {
    const ruleSet = TurnUndead[system] ?? TurnUndead;
    const result = ruleSet.attemptTurning(attempt, TurnUndead.seededDice(seed));
    const encounter = TurnUndead.recordEvent(TurnUndead.emptyEncounter(), {
      id: 'e',
      at: 0,
      type: 'attempt',
      result,
    });
    let errorMessage = null;
    try {
      ruleSet.turningOdds({ ...attempt, targets: [{ id: 7, levle: 1 }] });
    } catch (error) {
      errorMessage = error instanceof TurnUndead.TurningError && error.message;
    }
    return {
      result,
      errorMessage,
      replayed: ruleSet.stepTurning(attempt, result.rolls),
      odds: ruleSet.turningOdds(TurnUndead.withEncounter(attempt, encounter, 1)),
      conditions: TurnUndead.conditionsAt(encounter, 1),
      chatText: TurnUndead.describeTurning(result, { format: 'roll20', audience: 'gm' }),
      hitDice: TurnUndead.parseHitDice(`${attempt.targets.length}–1 (3hp)`),
    };
  });
}

export const NODE_RESULTS = exerciseLibrary({ ...adnd, classic, gurps }, HOST_CASES);
export const EXERCISE_SCRIPT = `JSON.stringify((${exerciseLibrary})(TurnUndead, ${JSON.stringify(HOST_CASES)}))`;
