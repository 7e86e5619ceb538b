// Every feature as data, so that the library, JSON-RPC and QuickJS run the same calls.
import * as root from 'turn-undead';
import * as classic from 'turn-undead/classic';
import * as gurps from 'turn-undead/gurps';
import * as unified from 'turn-undead/unified';
import { createKillEncounter } from './encounters.js';
import {
  convertToMixedPools,
  convertToUnified,
  createClassicAttempts,
  createEncounter,
  createFourTablesAttempts,
  createGurpsAttempts,
  raiseClericWill,
  roundTripJson,
} from './inputs.js';

export const LIBRARY = { ...root, classic, gurps, unified };
const dice = root.seededDice('bench');
const createAttemptEvent = (id, result) => ({ id, at: 0, type: 'attempt', result });

/** `path` names the function in the library, `method` its RPC method, and `calls` has the arguments of each call. */
const createFeature = (path, method, calls) => ({ path, method, calls: roundTripJson(calls) });
const createSharedFeature = (name, calls) => createFeature(name, name, calls);
const createUnaryFeature = (path, method, inputs) =>
  createFeature(
    path,
    method,
    inputs.map((input) => [input]),
  );

function createSystemFeatures(prefix, system, attempts, results) {
  const attemptCalls = attempts.map((attempt) => [attempt]);
  return {
    [`${prefix}attemptTurning`]: createFeature(`${prefix}attemptTurning`, `${system}.attempt`, attemptCalls),
    [`${prefix}stepTurning`]: createFeature(
      `${prefix}stepTurning`,
      `${system}.attempt`,
      attempts.map((attempt, index) => [attempt, results[index].rolls]),
    ),
    [`${prefix}prepareTurning`]: createFeature(`${prefix}prepareTurning`, `${system}.preview`, attemptCalls),
    [`${prefix}turningOdds`]: createFeature(`${prefix}turningOdds`, `${system}.odds`, attemptCalls),
  };
}

export function createTargetFeatures(targetCount) {
  const attemptCount = targetCount > 100 ? 3 : 30;
  const attempts = createFourTablesAttempts(attemptCount, targetCount);
  const classicInputs = createClassicAttempts(attemptCount, targetCount, 'adnd2e');
  const gurpsInputs = createGurpsAttempts(attemptCount, targetCount).map(raiseClericWill);
  const results = attempts.map((attempt) => root.attemptTurning(attempt, dice));
  const classicResults = classicInputs.map((attempt) => classic.attemptTurning(attempt, dice));
  const gurpsResults = gurpsInputs.map((attempt) =>
    gurps.attemptTurning(attempt, {
      roll: (request) => (request.purpose === 'faith' ? 8 : dice.roll(request)),
    }),
  );
  const encounters = gurpsResults.map((result) =>
    root.recordEvent(root.emptyEncounter(), createAttemptEvent('a', result)),
  );
  const unifiedInputs = attempts.map(convertToUnified);
  const mixedPoolInputs = classicInputs.map(convertToMixedPools);
  const createAttemptFeature = (variants) => createUnaryFeature('attemptTurning', 'adnd.attempt', variants);
  const createDescribeFeature = (describedResults, options) =>
    createSharedFeature(
      'describeTurning',
      describedResults.map((result) => [result, options]),
    );
  return {
    ...createSystemFeatures('', 'adnd', attempts, results),
    'attemptTurning, stat-block strings': createAttemptFeature(
      createFourTablesAttempts(attemptCount, targetCount, { statBlocks: true }),
    ),
    'attemptTurning, every rule replaced': createAttemptFeature(
      attempts.map((attempt) => ({ ...attempt, rules: root.publishedRules })),
    ),
    'attemptTurning, one rule replaced': createAttemptFeature(
      attempts.map((attempt) => ({ ...attempt, rules: { secondsPerRound: 6 } })),
    ),
    turningOptions: createUnaryFeature('turningOptions', 'adnd.options', attempts),
    ...createSystemFeatures('classic.', 'classic', classicInputs, classicResults),
    'classic.attemptTurning, one rule replaced': createUnaryFeature(
      'classic.attemptTurning',
      'classic.attempt',
      classicInputs.map((attempt) => ({ ...attempt, rules: { pool: '3d6' } })),
    ),
    'classic.attemptTurning, mixed pools': createUnaryFeature(
      'classic.attemptTurning',
      'classic.attempt',
      mixedPoolInputs,
    ),
    'classic.turningOdds, mixed pools': createUnaryFeature(
      'classic.turningOdds',
      'classic.odds',
      mixedPoolInputs,
    ),
    ...createSystemFeatures('gurps.', 'gurps', gurpsInputs, gurpsResults),
    ...createSystemFeatures('unified.', 'unified', unifiedInputs, results),
    'unified.turningOptions': createUnaryFeature('unified.turningOptions', 'unified.options', unifiedInputs),
    'unified.attemptTurning, GURPS, encounter': createUnaryFeature(
      'unified.attemptTurning',
      'unified.attempt',
      gurpsInputs.map((attempt, index) => ({
        ...convertToUnified(attempt),
        encounter: encounters[index],
        at: 60,
      })),
    ),
    summarizeTurning: createUnaryFeature('summarizeTurning', 'summarizeTurning', results),
    recordEvent: createSharedFeature(
      'recordEvent',
      encounters.map((encounter, index) => [encounter, createAttemptEvent('b', gurpsResults[index])]),
    ),
    conditionsAt: createSharedFeature(
      'conditionsAt',
      encounters.map((encounter) => [encounter, 60]),
    ),
    getEncounterSnapshot: createSharedFeature(
      'getEncounterSnapshot',
      encounters.map((encounter) => [encounter, 60]),
    ),
    withEncounter: createSharedFeature(
      'withEncounter',
      encounters.map((encounter, index) => [gurpsInputs[index], encounter, 60]),
    ),
    'describeTurning, GM text': createDescribeFeature(results, { audience: 'gm' }),
    'describeTurning, classic, Discord': createDescribeFeature(classicResults, { format: 'markdown' }),
  };
}

export function createEncounterFeatures(eventCount) {
  const encounter = createEncounter(eventCount);
  const at = 10 * eventCount;
  const [attempt] = createFourTablesAttempts(1, 12);
  // The encounter's own priest has already tried, and would be refused.
  const unifiedAttempt = {
    ...convertToUnified(attempt),
    priest: { ...attempt.priest, id: 'second priest' },
    encounter,
    at,
  };
  const createEntry = (name, ...args) => ({ [name]: createSharedFeature(name, [args]) });
  return {
    ...createEntry('recordEvent', encounter, { id: 'next', at, type: 'dismissed', targetId: 'a' }),
    'recordEvent, new-encounter': createSharedFeature('recordEvent', [
      [encounter, { id: 'next', at, type: 'new-encounter' }],
    ]),
    'recordEvent, killed': createSharedFeature('recordEvent', [
      [encounter, { id: 'next', at, type: 'killed', creatureId: encounter.ids.at(-1) }],
    ]),
    ...createEntry('undoEvent', encounter, encounter.log.at(-1)[0]),
    ...createEntry('conditionsAt', encounter, at),
    ...createEntry('nextChangeAt', encounter, at),
    ...createEntry('getEncounterSnapshot', encounter, at),
    'getEncounterSnapshot, killed events': createSharedFeature('getEncounterSnapshot', [
      [createKillEncounter(eventCount), eventCount],
    ]),
    ...createEntry('withEncounter', attempt, encounter, at),
    'unified.attemptTurning, encounter': createUnaryFeature('unified.attemptTurning', 'unified.attempt', [
      unifiedAttempt,
    ]),
  };
}

/** Its source is evaluated in QuickJS, so it must not reference this module's scope. */
export function createCaller(library, path) {
  const call = path.split('.').reduce((module, name) => module[name], library);
  const dice = library.seededDice('bench');
  return path.endsWith('attemptTurning') ? ([attempt]) => call(attempt, dice) : (args) => call(...args);
}

export function formatFeatureRequest({ path, method }, [firstArgument, ...otherArguments]) {
  const params = path.endsWith('attemptTurning')
    ? [firstArgument, 'bench']
    : [firstArgument, ...otherArguments];
  return JSON.stringify({
    jsonrpc: '2.0',
    id: 1,
    method,
    params: path.endsWith('stepTurning') ? [firstArgument, null, null, ...otherArguments] : params,
  });
}
