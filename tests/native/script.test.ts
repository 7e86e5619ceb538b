// The scripts in dist/native/, run in a bare context. The external tests run them in the C library.
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { defaultMessages } from '../../src/index.js';
import { handleRpc } from '../../src/rpc/index.js';
import { messages as gurpsMessages } from '../../src/systems/gurps/chat-card.js';
import { formatRequest } from './support.js';

const readNativeFile = (name) => readFileSync(`dist/native/${name}`, 'utf8');
const createCaller = (handleRequest) => (method, params) =>
  JSON.parse(handleRequest(formatRequest(method, params)));
const loadScript = (name) => createCaller(runInNewContext(`${readNativeFile(name)};TurnUndead.handleRpc`));
const callNode = createCaller(handleRpc);

const SHARED_SHEET = {
  priest: { id: 'aldo', level: 7, alignment: 'LG', will: 13, powerInvestiture: 2, facing: { q: 0, r: -1 } },
  targets: [
    { id: 'a', name: 'Wight', will: 11, hitPoints: 14, inArc: true, position: { q: 0, r: -1 } },
    { id: 'b', name: 'Zombie', iq: 8, inArc: true, insubstantial: false, destroyed: true },
  ],
};

describe('the default script', () => {
  const callScript = loadScript('turn-undead.js');

  test("contains none of the GURPS rule's names or chat text", () => {
    const script = readNativeFile('turn-undead.js');
    expect(script.match(/gurps|herneson|arcHexes|power investiture|out-of-arc|critical/gi)).toBeNull();
    const otherTexts = new Set(Object.values(callScript('defaultMessages').result));
    const gurpsTexts = Object.values(gurpsMessages).filter((text) => !otherTexts.has(text));
    expect(gurpsTexts.length).toBeGreaterThan(5);
    expect(gurpsTexts.filter((text) => script.includes(JSON.stringify(text)))).toEqual([]);
    expect(otherTexts.size).toBeLessThan(new Set(Object.values(defaultMessages)).size);
  });

  test('lists every rule set but GURPS, and rejects a GURPS attempt', () => {
    const expectedRuleSets = callNode('listRuleSets').result.filter(({ id }) => id !== 'gurps');
    expect(callScript('listRuleSets').result).toEqual(expectedRuleSets);
    const { error } = callScript('unified.odds', { attempt: { ruleSet: 'gurps', ...SHARED_SHEET } });
    expect(error.data.issues[0].path).toBe('ruleSet');
    expect(callScript('gurps.odds', { attempt: {} }).error.code).toBe(-32601);
  });

  test.each(['four-tables', 'bx'])("reads a sheet with GURPS's fields under %s as Node does", (ruleSet) => {
    const params = { attempt: { ruleSet, ...SHARED_SHEET, at: 0 }, seed: 1, eventId: 'e' };
    const response = callScript('unified.attempt', params);
    expect(response.result.result.targets[1].status).toBe('already-destroyed');
    expect(response).toEqual(callNode('unified.attempt', params));
  });

  test('accepts every field name that GURPS reads', () => {
    const { priestFields, targetFields } = callNode('listRuleSets').result.find(({ id }) => id === 'gurps');
    const createNulls = (keys) => Object.fromEntries(keys.map((key) => [key, null]));
    const attempt = {
      ruleSet: 'bx',
      priest: { ...createNulls(priestFields), level: 3 },
      targets: [{ ...createNulls(targetFields), id: 'a', name: 'Ghoul' }],
    };
    expect(callScript('unified.odds', { attempt }).error).toBeUndefined();
  });
});

test('the GURPS script has the rule and its notice', () => {
  const params = { attempt: { ruleSet: 'gurps', ...SHARED_SHEET }, seed: 1 };
  const response = loadScript('turn-undead-gurps.js')('unified.attempt', params);
  expect(response.result.result.system).toBe('gurps');
  expect(response).toEqual(callNode('unified.attempt', params));
  expect(readNativeFile('turn-undead-gurps.js')).toContain('not-for-profit');
});

test('NOTICES.txt has the licence of each component of the library', () => {
  const notices = readNativeFile('NOTICES.txt');
  for (const author of ['turn-undead authors', 'David Bau', 'Colin McDonnell', 'Fabrice Bellard']) {
    expect(notices).toContain(author);
  }
  expect(notices.match(/Permission is hereby granted/g)).toHaveLength(4);
});
