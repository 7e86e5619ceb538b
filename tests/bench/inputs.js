// Inputs are random in each run, so that the code cannot be tuned to them. BENCH_SEED reproduces a run's inputs.
import { attemptTurning, emptyEncounter, recordEvent, seededDice } from 'turn-undead';

export const seed = process.env.BENCH_SEED ?? Math.random().toString(36).slice(2, 8);
const dice = seededDice(seed);
const drawInteger = (sides) => dice.roll({ purpose: 'input', count: 1, sides })[0];
const pickRandom = (choices) => choices[drawInteger(choices.length) - 1];
const createArray = (length, createItem) => Array.from({ length }, (_, index) => createItem(index));
const createTokenId = (index) =>
  `${createArray(3, () => drawInteger(10_000).toString(36)).join('')}-${index}`;

/** Returns `value` as a host has it: parsed from JSON, with no references shared between records. */
export const roundTripJson = (value) => JSON.parse(JSON.stringify(value));

const CREATURES = ['skeleton', 'zombie', 'ghoul', 'shadow', 'wight', 'wraith', 'mummy', 'spectre', 'vampire'];
const RANK_FACTORIES = [
  () => ({ level: drawInteger(8) }),
  () => ({ class: drawInteger(10) }),
  () => ({ creature: pickRandom(CREATURES) }),
  () => ({ hitDice: drawInteger(8) }),
];
const OPTIONAL_FIELD_FACTORIES = [
  () => ({}),
  () => ({ name: pickRandom(CREATURES) }),
  () => ({ corporeal: drawInteger(4) > 1 }),
];

const createStatBlock = () => ({
  hitDice: `${drawInteger(9)}${pickRandom(['', '+1', '+3', '*', `** (${drawInteger(40)}hp)`, 'd8+2'])}`,
  intelligence: pickRandom(['Non-', 'Low (5-7)', 'Very', '8:10']),
  alignment: pickRandom(['CE', 'Lawful evil', 'Neutral (evil)']),
});
const createMixedTarget = () => ({
  ...pickRandom(RANK_FACTORIES)(),
  ...pickRandom(OPTIONAL_FIELD_FACTORIES)(),
});

export function createFourTablesAttempts(attemptCount, targetCount, { statBlocks = false, level } = {}) {
  return createArray(attemptCount, () =>
    roundTripJson({
      priest: {
        id: 'priest',
        level: level ?? 5 + drawInteger(10),
        alignment: pickRandom(['lawful good', 'neutral good', 'neutral']),
        charisma: 8 + drawInteger(10),
        holySymbol: pickRandom(['common', 'fine', 'exquisite']),
      },
      effect: pickRandom(['repel', 'turn', 'turn', 'wrench', 'destroy']),
      targets: createArray(targetCount, (index) => ({
        id: createTokenId(index),
        ...(statBlocks ? createStatBlock() : createMixedTarget()),
        distance: 5 * drawInteger(24),
      })),
    }),
  );
}

export function createGurpsAttempts(attemptCount, targetCount) {
  return createArray(attemptCount, () =>
    roundTripJson({
      cleric: {
        id: 'cleric',
        will: 10 + drawInteger(4),
        powerInvestiture: drawInteger(3),
        facing: { q: 0, r: -1 },
      },
      targets: createArray(targetCount, (index) => ({
        id: createTokenId(index),
        will: 6 + drawInteger(8),
        ...(drawInteger(2) > 1
          ? { inArc: true }
          : { position: { q: drawInteger(5) - 3, r: -drawInteger(3) } }),
      })),
    }),
  );
}

export function createClassicAttempts(attemptCount, targetCount, edition) {
  const createRank = () =>
    drawInteger(2) > 1 ? { creature: pickRandom(CREATURES) } : { hitDice: drawInteger(8) };
  return createArray(attemptCount, () =>
    roundTripJson({
      edition,
      priest: { id: 'priest', level: 3 + drawInteger(14) },
      targets: createArray(targetCount, (index) => ({
        id: createTokenId(index),
        ...createRank(),
        hitPoints: drawInteger(80),
        distance: 5 * drawInteger(24),
      })),
    }),
  );
}

/** An encounter of `eventCount` events among 50 creatures. Every fifth event is an attempt. */
export function createEncounter(eventCount) {
  const [{ targets }] = createFourTablesAttempts(1, 50);
  const attempts = createFourTablesAttempts(20, 0).map((attempt) => ({
    ...attempt,
    effect: pickRandom(['repel', 'turn', 'wrench']),
  }));
  const createEvent = (index) => {
    const header = { id: createTokenId(index), at: 10 * index };
    if (index % 5 > 0)
      return { ...header, type: pickRandom(['attacked', 'dismissed']), targetId: pickRandom(targets).id };
    const attemptTargets = targets.filter(() => drawInteger(4) === 1);
    return {
      ...header,
      type: 'attempt',
      result: attemptTurning({ ...pickRandom(attempts), targets: attemptTargets }, dice),
    };
  };
  return roundTripJson(createArray(eventCount, createEvent).reduce(recordEvent, emptyEncounter()));
}

/** Converts an attempt for a rule set's own entry point to one for `turn-undead/unified`. */
export function convertToUnified({ edition, cleric, ...fields }) {
  return cleric
    ? { ruleSet: 'gurps', priest: cleric, ...fields }
    : { ruleSet: edition ?? 'four-tables', ...fields };
}

/** A failed faith roll does no work, which would distort comparisons, so the cleric gets a Will of 30. */
export const raiseClericWill = ({ cleric, targets }) => ({ cleric: { ...cleric, will: 30 }, targets });

/** At 8th level in 1st edition, skeletons have a pool of 1d6+6 and zombies 1d12, and allocation reaches both. */
export const convertToMixedPools = ({ priest, targets }) => ({
  edition: 'adnd1e',
  priest: { ...priest, level: 8 },
  targets: targets.map((target, index) => ({
    id: target.id,
    creature: index < 3 ? 'skeleton' : CREATURES[1 + (index % (CREATURES.length - 1))],
    distance: target.distance,
  })),
});

/** Attempts on a custom matrix of 80 rows. A quarter of its cells, on average, are a mark that grants extras. */
export function createCustomMatrixAttempts(attemptCount, targetCount) {
  const rowCount = 80;
  return createArray(attemptCount, () =>
    roundTripJson({
      edition: 'adnd2e',
      rules: {
        levels: [1],
        rows: createArray(rowCount, (index) => ({
          name: `row${'x'.repeat(index)}`,
          cells: [drawInteger(4) === 1 ? 'X' : drawInteger(100)],
        })),
        marks: { X: { fate: 'destroyed', extra: true } },
        check: '1d100',
        pool: '1d90',
        extra: '1d80',
      },
      priest: { id: 'priest', level: drawInteger(20) },
      targets: createArray(targetCount, (index) => ({
        id: createTokenId(index),
        turnedAs: drawInteger(rowCount),
        hitDice: drawInteger(8),
        distance: 5 * drawInteger(24),
      })),
    }),
  );
}
