// The fixture's figures are model-labelled from one copy of each bestiary entry.
import { describe, expect, test } from 'vitest';
import { parseCreature, publishedRules } from '../../src/index.js';
import { editions } from '../../src/systems/classic/index.js';
import { getClassicPreview } from '../support/classic.js';
import { getPreview, readFixture, resolveWithMaximumDice } from '../support/helpers.js';

const { basicFantasy, adnd } = Object.groupBy(readFixture('bestiary-undead'), ({ edition }) =>
  edition === 'basic-fantasy' ? 'basicFantasy' : 'adnd',
);
const ADND_EDITIONS = ['adnd2e', 'adnd1e', 'osric'];
const SHARED_NAMES = ['banshee', 'crawling claw', 'heucuva', 'lich'];

function expectListed(edition, { edition: _, ...creature }) {
  const { name, hitDice, turnedAs, resistance = 0 } = creature;
  expect(editions[edition].creatures.filter((listed) => listed.name === name)).toEqual([creature]);
  for (const key of ['name', 'creature']) {
    const [target] = getClassicPreview(edition, 12, [{ [key]: name.toUpperCase() }]).targets;
    expect(target).toMatchObject({ creature: name, row: turnedAs === 'never' ? null : turnedAs });
    expect(target.status).toBe(turnedAs === 'never' ? 'immune' : 'eligible');
    if (hitDice !== null) expect(target.hitDice).toBe(hitDice);
    if (typeof target.cell === 'number') expect(target.needs).toBe(target.cell + resistance);
  }
}

describe("Basic Fantasy's undead", () => {
  test.each(basicFantasy)('$name is listed in that edition', (creature) => {
    expectListed('basic-fantasy', creature);
  });

  test('are unknown to the other rule sets and to the root parseCreature', () => {
    for (const { name } of basicFantasy.filter(({ name }) => !SHARED_NAMES.includes(name))) {
      expect(parseCreature(name), name).toBeUndefined();
      expect(getPreview({ targets: [{ name, hitDice: 3 }] }).targets[0].creature, name).toBeNull();
      for (const edition of [...ADND_EDITIONS, 'bx'])
        expect(getClassicPreview(edition, 9, [{ name, hitDice: 3 }]).targets[0].creature, name).toBeNull();
    }
  });

  test.each([
    ['Bear, Ghost', 'ghost bear'],
    ['Blade Spirit, Greater', 'greater blade spirit'],
    ['Zombie, Leper', 'leper zombie'],
    ['Skeleton, Crimson Bones', 'crimson bones skeleton'],
    ['Maggot Man 2', 'maggot-man'],
    ['Spirits of Vengeance', 'spirit of vengeance'],
  ])('%j is read as %s in that edition alone', (name, creature) => {
    expect(getClassicPreview('bfrpg', 9, [{ name }]).targets[0].creature).toBe(creature);
    expect(parseCreature(name)).toBeUndefined();
  });
});

describe.each(adnd)("AD&D's $name", (creature) => {
  const { name, hitDice, turnedAs } = creature;

  test.each(ADND_EDITIONS)('is listed in %s', (edition) => {
    expectListed(edition, creature);
  });

  test('is listed on the four tables, and not in B/X or Basic Fantasy', () => {
    expect(parseCreature(name)).toBe(name);
    expect(publishedRules.creatures.find((listed) => listed.name === name)).toMatchObject({ turnedAs });
    const [target] = getPreview({ priest: { level: 20 }, targets: [{ creature: name }] }).targets;
    const expectedClass = { mummy: 6, spectre: 7, vampire: 8, special: 10 }[turnedAs];
    expect(target).toMatchObject(
      turnedAs === 'never' ? { status: 'immune' } : { class: expectedClass, level: hitDice },
    );
    for (const edition of ['bx', 'basic-fantasy'])
      expect(getClassicPreview(edition, 9, [{ name, hitDice: 3 }]).targets[0].creature).toBeNull();
  });

  test('is banished by a wrench only if it has no body', () => {
    const targets = [{ creature: name, class: 1, level: 1 }];
    expect(resolveWithMaximumDice({ effect: 'wrench', targets }).targets[0].conditions[0].condition).toBe(
      ['haunt', 'phantom', 'dread wraith'].includes(name) ? 'banished' : 'stunned',
    );
  });
});

test('the sheet phantom keeps its body', () => {
  expect(publishedRules.creatures.find(({ name }) => name === 'sheet phantom').corporeal).toBe(true);
});
