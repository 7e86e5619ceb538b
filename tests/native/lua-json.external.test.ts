// Plays random fights in Node, replays them in LuaJIT with each JSON library, and compares every response.
import { cpSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { seededDice } from '../../src/index.js';
import { handleRpc } from '../../src/rpc/index.js';
import { copyNativeDirectory, formatRequest, QUICKJS_ARGUMENT, runProgram } from './support.js';

const FIGHT_COUNT = 56;
const STEP_COUNT = 14;
const RULE_SETS = ['four-tables', 'adnd2e', 'adnd1e', 'osric', 'bx', 'basic-fantasy', 'gurps'];
const CREATURES = ['Skeleton', 'Zombie', 'Ghoul', 'Shadow', 'Wight', 'Wraith', 'Vampire'];
const PRIEST_IDS = ['aldo', 'mora', 'vex'];
const TARGET_IDS = ['a', 'b', 'c', 'd', '骨'];
const TARGET_EVENT_TYPES = ['attacked', 'dismissed'];
const PRIEST_EVENT_TYPES = ['concentration-ended', 'symbol-lost', 'symbol-recovered'];

const random = seededDice('lua');
const rollDie = (sides) => random.roll({ purpose: 'input', count: 1, sides })[0];
const pickItem = (items) => items[rollDie(items.length) - 1];

function createAttempt(ruleSet) {
  const isEvil = rollDie(3) === 1;
  const effects = isEvil
    ? ['repel', 'neutralize', 'command', 'dominate']
    : ['repel', 'turn', 'wrench', 'destroy'];
  return {
    ruleSet,
    priest: {
      id: pickItem(PRIEST_IDS),
      level: rollDie(14),
      alignment: isEvil ? 'CE' : 'LG',
      will: 10 + rollDie(6),
    },
    targets: TARGET_IDS.filter(() => rollDie(2) === 1).map((id) => ({
      id,
      name: pickItem(CREATURES),
      distance: pickItem([null, 7.5, 30]),
      will: 6 + rollDie(6),
      inArc: true,
    })),
    modifiers: [],
    effect: ruleSet === 'four-tables' ? pickItem(effects) : 'turn',
  };
}

function createEvent() {
  const targetId = pickItem(TARGET_IDS);
  const priestId = pickItem(PRIEST_IDS);
  return pickItem([
    ...TARGET_EVENT_TYPES.map((type) => ({ type, targetId })),
    ...PRIEST_EVENT_TYPES.map((type) => ({ type, priestId })),
    { type: 'symbol-lost', priestId, position: { q: 1, r: -2 } },
    { type: 'cornered', targetId, cornered: rollDie(2) === 1 },
    { type: 'save', targetId, passed: rollDie(2) === 1 },
    { type: 'killed', creatureId: pickItem([...TARGET_IDS, priestId]) },
    { type: 'new-encounter' },
    { type: 'new-encounter' },
  ]);
}

/** Returns the fight's calls, whose params refer to earlier results as replay_fight.lua describes. */
function playFight(ruleSet) {
  const calls = [];
  const resolveReference = (_, value) => {
    const [, index, key] = /^\$(\d+)\.?(.*)/.exec(typeof value === 'string' ? value : '') ?? [];
    if (!index) return value;
    const { result } = calls[index - 1].response;
    return key ? result[key] : result;
  };
  /** Returns a reference to the result, or `null` for an error. */
  const callMethod = (method, params) => {
    const request = formatRequest(method, JSON.parse(JSON.stringify(params, resolveReference)));
    calls.push({ method, params, response: JSON.parse(handleRpc(request)) });
    return calls.at(-1).response.error ? null : `$${calls.length}`;
  };

  let encounter = callMethod('emptyEncounter', {});
  let dice = callMethod('seededDice', { seed: rollDie(1000) });
  let at = 0;
  for (let step = 0; step < STEP_COUNT; step++) {
    // Both libraries write a third of a second with 14 digits.
    at += pickItem([0, 1 / 3, 10, 60, 600]);
    const id = `event-${step}`;
    const action = rollDie(8);
    if (action <= 4) {
      const attempt = { ...createAttempt(ruleSet), encounter, at };
      const response = callMethod('unified.attempt', { attempt, dice, eventId: id });
      if (!response) continue;
      const result = `${response}.result`;
      callMethod('describeTurning', { result, options: { audience: 'gm' } });
      callMethod('summarizeTurning', { result });
      const recordedEncounter = callMethod('recordEvent', {
        encounter,
        event: { id, at, type: 'attempt', result },
      });
      encounter = pickItem([recordedEncounter, `${response}.encounter`]);
      dice = `${response}.dice`;
    } else if (action <= 7) {
      encounter = callMethod('recordEvent', { encounter, event: { id, at, ...createEvent() } }) ?? encounter;
    } else {
      encounter = callMethod('undoEvent', { encounter, eventId: `event-${step - 1}` }) ?? encounter;
    }
    for (const method of ['getEncounterSnapshot', 'conditionsAt', 'nextChangeAt'])
      callMethod(method, { encounter, at });
  }
  if (ruleSet === 'four-tables') {
    const priest = { id: 'aldo', level: 9, alignment: 'LG' };
    const attempt = {
      priest,
      effect: 'turn',
      targets: [{ id: 'a', name: 'Wight' }],
      rules: callMethod('publishedRules', {}),
    };
    const filledAttempt = callMethod('withEncounter', { attempt, encounter, at });
    if (filledAttempt) callMethod('adnd.attempt', { attempt: filledAttempt, rolls: [] });
  } else if (ruleSet !== 'gurps') {
    const rules = `${callMethod('classic.editions', {})}.${ruleSet}`;
    callMethod('unified.odds', { attempt: { ...createAttempt(ruleSet), rules } });
  }
  return calls;
}

const fights = Array.from({ length: FIGHT_COUNT }, (_, index) =>
  playFight(RULE_SETS[index % RULE_SETS.length]),
);
const calls = fights.flat();
const directory = copyNativeDirectory();

beforeAll(async () => {
  await runProgram(directory, 'make', [QUICKJS_ARGUMENT, 'GURPS=1']);
  cpSync(join(directory, 'love/turn_undead.lua'), join(directory, 'turn_undead.lua'));
});
afterAll(() => rmSync(directory, { recursive: true }));

test('the fights reach many behaviors, and few calls are errors', () => {
  const snapshots = calls.filter(({ method }) => method === 'getEncounterSnapshot');
  const behaviors = snapshots.flatMap(({ response }) =>
    response.result.targets.map(({ behavior }) => behavior),
  );
  expect(behaviors).toEqual(expect.arrayContaining(['destroyed', 'flee', 'avoid', 'assist', 'obey']));
  expect(calls.filter(({ response }) => response.error).length).toBeLessThan(calls.length / 20);
});

test.each(['dkjson', 'cjson'])("every response through %s equals Node's", async (jsonModule) => {
  const input = fights
    .map((fight) => JSON.stringify(fight.map(({ method, params }) => ({ method, params }))))
    .join('\n');
  const args = [resolve('tests/native/bindings/replay_fight.lua'), jsonModule];
  const responses = (await runProgram(directory, 'luajit', args, { input })).stdout.trim().split('\n');
  expect(responses).toHaveLength(calls.length);
  for (const [index, { method, response }] of calls.entries()) {
    // withEncounter copies the caller's attempt, in the caller's encoding. The next call checks its meaning.
    if (method !== 'withEncounter')
      expect(JSON.parse(responses[index]), `call ${index}: ${method}`).toEqual(response);
  }
});
