import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { compile } from 'json-schema-to-typescript';
import { expect, test } from 'vitest';
import { attemptTurning, publishedRules, seededDice } from '../../src/index.js';
import { handleRpc } from '../../src/rpc/index.js';
import * as unified from '../../src/unified/index.js';
import { getTypeErrors } from '../support/compiler.js';
import { createAttemptEvent, createGurpsEvent, recordEvents } from '../support/fight.js';
import { createAttempt, getPreview, readFixture } from '../support/helpers.js';
import { createRpcRequest, HOST_CASES, NODE_RESULTS } from '../support/hosts.js';

const SCHEMA = JSON.parse(readFileSync('dist/schema.json', 'utf8'));
const ajv = new Ajv2020({ allowUnionTypes: true }).addSchema(SCHEMA, 'all');
const getSchemaErrors = (value, definitionName) =>
  ajv.validate(definitionName ? `all#/$defs/${definitionName}` : 'all', value) ? null : ajv.errorsText();

const createUnifiedAttempt = (ruleSet, changes) => ({
  ruleSet,
  priest: { id: 'ann', level: 9, alignment: 'lawful good', will: 13 },
  targets: [
    { id: 'a', name: 'Skeleton', will: 8, hitPoints: 4, inArc: true },
    { id: 'b', name: 'Wight', will: 11, hitPoints: 14, inArc: true },
  ],
  ...changes,
});
const RULE_SET_IDS = unified.ruleSets.map(({ id }) => id);

test.each([
  ...RULE_SET_IDS.map((ruleSet) => [true, ruleSet, {}]),
  [true, 'OSE', { priest: { level: '3' }, targets: [] }],
  [true, 'gurps', { priest: { will: 12, charisma: 'ignored' }, light: 'ignored' }],
  [true, 'four-tables', { effect: 'Wrench', rules: { pool: 'multiplied' } }],
  [true, 'osric', { encounter: unified.emptyEncounter(), at: '60', rules: { pool: '1d4' } }],
  [false, 'd20', {}],
  [false, 'bx', { effect: 'wrench' }],
  [false, 'bx', { priest: { will: 12 } }],
  [false, 'bx', { priest: { level: 3, levle: 3 } }],
  [false, 'gurps', { rules: {} }],
  [false, 'four-tables', { targets: undefined }],
])(
  'the root schema and the library both give valid=%s for a unified %s attempt with %j',
  (isValid, ruleSet, changes) => {
    const attempt = createUnifiedAttempt(ruleSet, changes);
    expect(getSchemaErrors(attempt) === null).toBe(isValid);
    if (isValid) expect(() => unified.turningOdds(attempt)).not.toThrow();
    else expect(() => unified.turningOdds(attempt)).toThrow(unified.TurningError);
  },
);

test('the schema accepts the inputs and outputs of the library', () => {
  for (const { attempt } of HOST_CASES) expect(getSchemaErrors(attempt)).toBeNull();
  for (const { result } of NODE_RESULTS)
    expect(
      getSchemaErrors(result, `${result.system[0].toUpperCase()}${result.system.slice(1)}Result`),
    ).toBeNull();
  expect(getSchemaErrors(publishedRules, 'HouseRules')).toBeNull();
  expect(getSchemaErrors(readFixture('encounter-v1'), 'Encounter')).toBeNull();
  expect(getSchemaErrors(seededDice(1).state(), 'DiceState')).toBeNull();
  expect(getSchemaErrors({ id: 'e', at: 0, type: 'attacked', targetId: 'a' }, 'EncounterEvent')).toBeNull();
});

test('the root schema accepts loosely typed input', () => {
  const looseInput = {
    priest: { level: '7', alignment: 'LG', blessed: 'True' },
    effect: ' Turn',
    light: 'Magical Light',
    targets: [{ class: 'vii', hitDice: '4+3' }],
  };
  expect([getSchemaErrors(createAttempt(looseInput)), getPreview(looseInput).modifier]).toEqual([null, 2]);
});

test('the defaults equal the documented ones, and applying them changes no result', () => {
  const ajvWithDefaults = new Ajv2020({ strict: false, useDefaults: true }).addSchema(SCHEMA, 'all');
  const attempt = createAttempt({ rules: {} });
  const expected = attemptTurning(attempt, seededDice(1));
  expect(ajvWithDefaults.validate('all#/$defs/AdndAttempt', attempt)).toBe(true);
  expect(attempt).toMatchObject({
    light: 'normal',
    wrenchTo: 'away',
    priest: { paladin: false, levelAdjustment: 0 },
    targets: [{ kind: 'undead', detected: true, protected: false }],
  });
  expect(attemptTurning(attempt, seededDice(1))).toStrictEqual(expected);
});

test.each([
  { effect: 'trun' },
  { effect: undefined },
  { priest: { level: 101 } },
  { priest: { charsima: 9 } },
  { rules: { pool: 'deep' } },
  { targets: [{ id: undefined }] },
])('the root schema rejects %j', (changes) => {
  expect(getSchemaErrors(createAttempt(changes))).toEqual(expect.any(String));
});

test('every definition and property has a description, and Facts has all 19 properties', () => {
  const undescribed = Object.entries(SCHEMA.$defs)
    .filter(
      ([name]) =>
        !/(Params|Answer|Method|Methods|Messages|Tables|Editions|HouseModifiers|PublishedRules)$/.test(name),
    )
    .flatMap(([name, { properties = {}, description }]) => [
      ...(description ? [] : [name]),
      ...Object.keys(properties)
        .filter((key) => !properties[key].description)
        .map((key) => `${name}.${key}`),
    ]);
  expect([undescribed, Object.keys(SCHEMA.$defs.Facts.properties).length]).toEqual([[], 19]);
});

test('generated types have no numbered duplicates, and accept the parameters and response of every method', async () => {
  const [{ attempt }] = HOST_CASES;
  const event = createAttemptEvent(0, 'ann', 'dominate', [{ id: 'a', intelligence: 9 }]);
  const encounter = recordEvents([{ ...event, id: 'e' }, createGurpsEvent(0, 'cy', ['b'], 1)]);
  const calls = [
    ...HOST_CASES.filter((_, index) => index % 10 === 0).flatMap(({ system, attempt }) => [
      ...[{ seed: 1 }, { rolls: [] }, { dice: seededDice(2).state() }].map((dice) => [
        `${system}.attempt`,
        { attempt, ...dice },
      ]),
      ...['preview', 'odds'].map((method) => [`${system}.${method}`, { attempt }]),
      ['withEncounter', { attempt, encounter, at: 0 }],
    ]),
    ...RULE_SET_IDS.map((ruleSet) =>
      createUnifiedAttempt(ruleSet, { encounter: unified.emptyEncounter(), at: 0 }),
    ).flatMap((attempt) => [
      ['unified.attempt', { attempt, seed: 1, eventId: 'e' }],
      ['unified.attempt', { attempt, rolls: [] }],
      ...['preview', 'odds', 'options'].map((method) => [`unified.${method}`, { attempt }]),
    ]),
    ['summarizeTurning', { result: event.result }],
    ['adnd.options', { attempt }],
    ['requiredRoll', { effect: 'turn', turningLevel: 7, class: 'IV' }],
    ['arcHexes', { position: { q: 0, r: 0 }, facing: { q: 0, r: 1 } }],
    ...[
      'publishedRules',
      'classic.editions',
      'emptyEncounter',
      'defaultMessages',
      'listRuleSets',
      'getVersion',
    ].map((method) => [method, {}]),
    ...['HitDice', 'Intelligence', 'Alignment', 'Creature'].flatMap((stat) =>
      ['3', 'LG', 'Wight'].map((text) => [`parse${stat}`, { text }]),
    ),
    ['seededDice', { seed: 'crypt' }],
    ['recordEvent', { encounter, event: { ...event, id: 'f' } }],
    ['undoEvent', { encounter, eventId: 'e' }],
    ...['conditionsAt', 'nextChangeAt', 'getEncounterSnapshot'].map((method) => [
      method,
      { encounter, at: 0.5 },
    ]),
    ['describeTurning', { result: event.result, options: { audience: 'gm' } }],
  ];
  expect(new Set(calls.map(([method]) => method))).toEqual(
    new Set(Object.keys(SCHEMA.$defs.RpcMethods.properties)),
  );
  const exchanges = calls.map(([method, params]) => ({
    [method]: { params, answer: JSON.parse(handleRpc(createRpcRequest(method, params))).result },
  }));
  for (const methods of exchanges) expect(getSchemaErrors({ methods })).toBeNull();

  const types = await compile(SCHEMA, 'TurnUndead', { format: false });
  expect(types).not.toMatch(/never\[\]|(?:type|interface) \w*[a-z]\d+\b/);
  const usage = `
    ${exchanges.map((exchange, index) => `export const exchange${index}: RpcMethods = ${JSON.stringify(exchange)};`).join('\n')}
    export const words: DiceState['words'] = [1, 2, 3, 4];
    export const feet = (result: AdndResult): number | undefined => result.targets[0].conditions[0].facts.keepsAwayFeet;
    // @ts-expect-error
    export const effect: AdndAttempt['effect'] = 'trun';
    // @ts-expect-error
    export const status: ClassicTargetResult['status'] = 'resisted';
    // @ts-expect-error
    export const result: AttemptEvent['result'] = {};`;
  expect(getTypeErrors(types + usage)).toEqual([]);
});
