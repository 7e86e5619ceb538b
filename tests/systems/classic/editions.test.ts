import { expect, test } from 'vitest';
import { attemptTurning, editions, stepTurning } from '../../../src/systems/classic/index.js';
import {
  createClassicAttempt,
  formatTargetOutcomes,
  getClassicPreview,
  resolveClassicAttempt,
} from '../../support/classic.js';
import { createRange, maximumDice, readFixture, roundTripJson } from '../../support/helpers.js';

const PUBLISHED_EDITIONS = readFixture('classic-editions');

test('the editions have the 697 published cells, and are deeply frozen', () => {
  const rows = Object.values(editions).flatMap((edition) => edition.rows);
  expect(rows.flatMap(({ cells }) => cells)).toHaveLength(697);
  expect(Object.keys(editions).sort()).toEqual(Object.keys(PUBLISHED_EDITIONS).sort());
  expect(rows.every(({ cells }) => Object.isFrozen(cells))).toBe(true);
});

test.each(Object.entries(PUBLISHED_EDITIONS))('%s equals the published data', (id, published) => {
  const isInEdition = ({ edition }) => (edition === 'basic-fantasy' ? id === edition : /adnd|osric/.test(id));
  const creatures = [
    ...published.creatures.map((creature) =>
      id === 'basic-fantasy' && creature.name === 'ghast' ? { ...creature, sortLast: true } : creature,
    ),
    ...readFixture('bestiary-undead')
      .filter(isInEdition)
      .map(({ edition, ...creature }) => creature),
  ];
  const sortByName = (list) => list.toSorted((a, b) => a.name.localeCompare(b.name));
  expect({ ...editions[id], creatures: sortByName(editions[id].creatures) }).toStrictEqual({
    ...published,
    creatures: sortByName(creatures),
  });
});

test.each(Object.entries(PUBLISHED_EDITIONS))(
  'every cell of %s resolves as published, at every level of its column',
  (id, { levels, rows, marks, check }) => {
    const [diceCount, sides] = check.split('d').map(Number);
    for (const level of createRange(1, 25)) {
      const column = levels.findLastIndex((firstLevel) => firstLevel <= level);
      for (const { name, cells } of rows) {
        const cell = cells[column];
        const attempt = createClassicAttempt(id, level, [{ turnedAs: name, hitDice: 1, hitPoints: 1 }]);
        for (const roll of createRange(diceCount, diceCount * sides)) {
          const [target] = attemptTurning(attempt, {
            roll: (request) => (request.purpose === 'check' ? roll : request.count),
          }).targets;
          const byNumber = roll >= cell ? 'fleeing' : 'roll-too-low';
          const byMark = marks[cell]?.fate === 'turned' ? 'fleeing' : 'destroyed';
          const expected = cell === '-' ? 'too-powerful' : typeof cell === 'number' ? byNumber : byMark;
          expect(`${target.row} ${target.cell} ${target.conditions[0]?.condition ?? target.status}`).toBe(
            `${name} ${cell} ${expected}`,
          );
        }
      }
    }
  },
);

test.each(readFixture('classic-scenarios').scenarios)(
  '$title',
  ({ attempt, rolls, expected, retryAfter }) => {
    const result = resolveClassicAttempt(attempt, rolls);
    expect([
      formatTargetOutcomes(result),
      result.retryAfter,
      result.rolls.map(({ purpose }) => purpose),
    ]).toEqual([expected, retryAfter, Object.keys(rolls)]);
    expect(stepTurning(attempt, [...result.rolls].reverse()).result).toStrictEqual(result);
  },
);

test.each([
  ['2e', 'adnd2e'],
  ['1E', 'adnd1e'],
  ['OSE', 'bx'],
  ['B/X', 'bx'],
  ['bfrpg', 'basic-fantasy'],
  ['Basic Fantasy', 'basic-fantasy'],
])('%s is %s', (alias, id) => {
  expect(getClassicPreview(alias, 1, []).edition).toBe(id);
});

test.each(Object.keys(PUBLISHED_EDITIONS))(
  '%s, passed as rules to another edition, gives its own rows and cells',
  (id) => {
    const targets = editions[id].creatures
      .map(({ name }) => ({ creature: name, hitDice: 3 }))
      .filter(({ creature }) => creature !== 'ghast');
    const ownResult = attemptTurning(createClassicAttempt(id, 9, targets), maximumDice);
    const houseRuleResult = attemptTurning(
      createClassicAttempt('bx', 9, targets, { rules: roundTripJson(editions[id]) }),
      maximumDice,
    );
    // B/X's shadow is never turned, and a house rule keeps the fields of an entry that it omits.
    const getRowsAndCells = (result) =>
      result.targets.filter(({ creature }) => creature !== 'shadow').map(({ row, cell }) => [row, cell]);
    expect(getRowsAndCells(houseRuleResult)).toEqual(getRowsAndCells(ownResult));
    expect(
      attemptTurning(createClassicAttempt(id, 9, targets, { rules: editions[id] }), maximumDice),
    ).toStrictEqual(ownResult);
  },
);
