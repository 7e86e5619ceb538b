// Requests that the Linux and Windows builds must both answer as Node does.
import { readFileSync } from 'node:fs';
import { handleRpc } from '../../src/rpc/index.js';
import { formatRequest } from './support.js';

export const VECTORS = JSON.parse(readFileSync('dist/test-vectors.json', 'utf8'));

export const VECTOR_REQUESTS = VECTORS.map(({ attempt, rolls }) =>
  formatRequest('unified.attempt', { attempt, rolls }),
);

export const ATTEMPT = {
  ruleSet: 'four-tables',
  priest: { id: 'aldo', name: 'Åldo 🕯', level: 9, alignment: 'LG' },
  targets: [
    { id: '骨', name: 'Skeleton', distance: 2.5 },
    { id: 'b', name: 'Wight' },
  ],
};
export const ATTEMPT_REQUEST = formatRequest('unified.attempt', { attempt: ATTEMPT, seed: 'крипта' });

const callInNode = (method, params) => JSON.parse(handleRpc(formatRequest(method, params))).result;
const { result, encounter, dice } = callInNode('unified.attempt', {
  attempt: { ...ATTEMPT, at: 0.25 },
  seed: 1,
  eventId: 'first',
});

/** The methods other than an attempt from rolls, with the house rules that nest deepest. */
export const METHOD_REQUESTS = [
  ATTEMPT_REQUEST,
  formatRequest('unified.attempt', { attempt: { ...ATTEMPT, encounter, at: 60 }, dice, eventId: 'second' }),
  formatRequest('unified.odds', { attempt: { ...ATTEMPT, rules: callInNode('publishedRules') } }),
  formatRequest('unified.odds', {
    attempt: { ...ATTEMPT, ruleSet: 'osric', rules: callInNode('classic.editions').adnd2e },
  }),
  formatRequest('unified.options', { attempt: ATTEMPT }),
  formatRequest('unified.preview', { attempt: ATTEMPT }),
  formatRequest('describeTurning', { result }),
  formatRequest('summarizeTurning', { result }),
  formatRequest('recordEvent', { encounter, event: { id: 'e', at: 1, type: 'killed', creatureId: 'b' } }),
  formatRequest('undoEvent', { encounter, eventId: 'first' }),
  formatRequest('getEncounterSnapshot', { encounter, at: 30 }),
  formatRequest('nextChangeAt', { encounter, at: 30 }),
  formatRequest('parseCreature', { text: 'Zombie, Juju' }),
  formatRequest('getVersion'),
];

export const DEEP_ARRAY = '['.repeat(100_000) + ']'.repeat(100_000);
