// Builds tables.json and test-vectors.json, for ports to other languages. Neither contains GURPS.
import { writeFileSync } from 'node:fs';
import { EFFECTS, HOLY_SYMBOLS, KINDS, LIGHTS, publishedRules, seededDice } from '../index.js';
import { editions } from '../systems/classic/index.js';
import { attemptTurning } from '../unified/index.js';
import { writeJsonFile } from './options.js';

const CANDIDATES_PER_RULE_SET = 1500;
const MIN_VECTORS_PER_RULE_SET = 50;
const CREATURES = ['Skeleton', 'Zombie', 'Ghoul', 'Wight', 'Wraith', 'Mummy', 'Spectre', 'Vampire'];
/** Each value of these fields that occurs in a rule set's candidates occurs in one of its vectors. */
const COVERED_FIELDS = new Set([
  'outcome',
  'refusal',
  'effect',
  'status',
  'cell',
  'rowBy',
  'condition',
  'purpose',
]);

type Attempt = Parameters<typeof attemptTurning>[0];

// A fixed seed, so that every build writes the same vectors.
const dice = seededDice('test-vectors');
const rollDie = (sides: number): number => dice.roll({ purpose: 'input', count: 1, sides })[0] as number;
const pickItem = <T>(items: readonly T[]): T => items[rollDie(items.length) - 1] as T;
const pickRarely = <T>(items: readonly T[]): T | undefined =>
  rollDie(10) === 1 ? pickItem(items) : undefined;

/** Returns identical targets, so that some groups exhaust the pool. */
function createTargetGroup(): object[] {
  const target = {
    ...pickItem([
      { name: pickItem(CREATURES) },
      { creature: pickItem(CREATURES).toLowerCase() },
      { hitDice: rollDie(12) },
      { hitDice: `${rollDie(8)}+${rollDie(3)}`, turnedAs: pickRarely(['wight', 'never']) },
      { level: rollDie(12), kind: pickItem(KINDS) },
    ]),
    distance: pickItem([undefined, 5 * rollDie(12)]),
    hitPoints: pickRarely([0, 5, 20, 60]),
    resistance: pickRarely([-2, 1, 3]),
    detected: pickRarely([false]),
    protected: pickRarely([true]),
    currentEffect: pickRarely(EFFECTS),
  };
  return Array.from({ length: pickItem([1, 1, 1, 2, 5]) }, () => target);
}

function createAttempt(ruleSet: string): Attempt {
  const priest = { level: rollDie(16), alignment: pickItem(['lawful good', 'neutral', 'chaotic evil']) };
  const attempt = {
    ruleSet,
    priest: { ...priest, paladin: priest.alignment === 'lawful good' ? pickRarely([true]) : undefined },
    targets: Array.from({ length: pickItem([0, 1, 2, 2, 3, 3, 3, 4]) }, createTargetGroup)
      .flat()
      .map((target, index) => ({ id: `t${index}`, ...target })),
    modifiers: pickRarely([[{ label: 'holy ground', value: 2 }], [{ label: 'evil shrine', value: -3 }]]),
  };
  if (ruleSet !== 'four-tables') return { ...attempt, alreadyTried: pickRarely([true]) } as Attempt;
  return {
    ...attempt,
    priest: { ...attempt.priest, charisma: pickRarely([5, 15, 18]), holySymbol: pickRarely(HOLY_SYMBOLS) },
    effect: pickItem(EFFECTS),
    light: pickRarely(LIGHTS),
    previous: pickRarely([[{ effect: pickItem(EFFECTS), succeeded: rollDie(2) === 1 }]]),
  } as Attempt;
}

/** Returns "field value" for each string in `value` at one of `COVERED_FIELDS`. */
function listCoveredValues(value: unknown, field = ''): string[] {
  if (typeof value === 'string') return COVERED_FIELDS.has(field) ? [`${field} ${value}`] : [];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => listCoveredValues(item, key));
}

function createVectors(ruleSet: string): object[] {
  const coveredValues = new Set<string>();
  const vectors: object[] = [];
  for (let index = 0; index < CANDIDATES_PER_RULE_SET; index++) {
    const attempt = createAttempt(ruleSet);
    const result = attemptTurning(attempt, dice);
    // A mark counts as covered only where it takes effect.
    const affectedCells = result.targets.flatMap((target) =>
      target.status === 'affected' && 'cell' in target && typeof target.cell === 'string'
        ? `affected ${target.cell}`
        : [],
    );
    const previousSize = coveredValues.size;
    for (const value of [...listCoveredValues(result), ...affectedCells]) coveredValues.add(value);
    const isFiller = vectors.length < MIN_VECTORS_PER_RULE_SET && result.outcome === 'succeeded';
    if (isFiller || coveredValues.size > previousSize) vectors.push({ attempt, rolls: result.rolls, result });
  }
  return vectors;
}

export function writePortData(): void {
  writeJsonFile('dist/tables.json', { fourTables: publishedRules, editions });
  const vectors = ['four-tables', ...Object.keys(editions)].flatMap(createVectors);
  writeFileSync(
    'dist/test-vectors.json',
    `[\n${vectors.map((vector) => JSON.stringify(vector)).join(',\n')}\n]\n`,
  );
}
