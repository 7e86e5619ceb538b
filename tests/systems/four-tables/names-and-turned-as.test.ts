import { describe, expect, test } from 'vitest';
import { parseCreature } from '../../../src/index.js';
import { captureError, captureErrorPath, getPreview, resolveWithMaximumDice } from '../../support/helpers.js';

/** A target with only `fields`, without the default class of `createAttempt`. */
const createSheet = (fields) => ({ class: null, ...fields });
const previewTarget = (fields, rules) => getPreview({ rules, targets: [createSheet(fields)] }).targets[0];
const getRanking = (fields, rules) => {
  const target = previewTarget(fields, rules);
  return [target.class, target.level, target.status];
};

test.each([
  ['SPECTRE**', 'spectre'],
  ['liches', 'lich'],
  ['Mummies', 'mummy'],
  ['Sons of Kyuss', 'son of kyuss'],
  ['Ghast 12', 'ghast'],
  ['ghoul_3', 'ghoul'],
  ['Wraith (4)', 'wraith'],
  ['Zombie #7', 'zombie'],
  ['Shadow C', 'shadow'],
  ['Zombie, Monster', 'monster zombie'],
  ['Zombie (Sea) 2', 'sea zombie'],
  ['Specters', 'spectre'],
  ['Ju-Ju Zombies', 'juju zombie'],
  ['Huecuva', 'heucuva'],
  ['Groaning Spirit (Banshee)', 'banshee'],
  ['Zombraire', 'zombraire'],
  ['Ghoul hound', undefined],
  ['Wight (Barrow)', undefined],
  ['Skeleton, Fiery', undefined],
  ['The lich of the tower', undefined],
  ['', undefined],
])('the name %j is %s', (text, creature) => {
  expect(parseCreature(text)).toBe(creature);
});

describe('a name', () => {
  const resolveWrench = (fields) =>
    resolveWithMaximumDice({ priest: { level: 20 }, effect: 'wrench', targets: [createSheet(fields)] })
      .targets[0];

  test('is used when creature is omitted', () => {
    expect(resolveWrench({ name: 'Spectre 2' })).toMatchObject({
      creature: 'spectre',
      class: 7,
      conditions: [{ condition: 'banished' }],
    });
    expect(resolveWrench({ name: 'Spectre 2', creature: 'ghoul' })).toMatchObject({
      creature: 'ghoul',
      class: 2,
    });
    expect(previewTarget({ name: 'Ghost', kind: 'evil-extraplanar', hitDice: 9 }).creature).toBeNull();
  });

  test("gives only a body and Intelligence to another game's creature", () => {
    expect(resolveWrench({ name: 'Poltergeist', hitDice: 4 })).toMatchObject({
      creature: null,
      class: 4,
      conditions: [{ condition: 'banished' }],
    });
    expect(resolveWrench({ name: 'Poltergeist', hitDice: 3 })).toMatchObject({
      creature: 'poltergeist',
      class: 2,
      level: 3,
    });
    expect([
      getRanking({ name: 'Revenant', hitDice: 2 }),
      getRanking({ creature: 'revenant', hitDice: 2 }),
    ]).toEqual([
      [2, 2, 'eligible'],
      [2, 2, 'immune'],
    ]);
  });

  test('need not be listed if something else ranks the target', () => {
    expect(previewTarget({ creature: 'bog horror', hitDice: 9 })).toMatchObject({ creature: null, class: 9 });
  });
});

describe('turnedAs', () => {
  test.each([
    [{ hitDice: 2, turnedAs: 'as a Wraith' }, [5, 2, 'eligible']],
    [{ hitDice: 2, turnedAs: 'type 8' }, [6, 2, 'eligible']],
    [{ hitDice: 2, turnedAs: 'Type 13' }, [10, 2, 'eligible']],
    [{ hitDice: 2, turnedAs: 'special' }, [10, 2, 'eligible']],
    [{ hitDice: 2, turnedAs: 'lich' }, [10, 2, 'eligible']],
    [{ hitDice: 2, turnedAs: 'juju zombie' }, [7, 2, 'eligible']],
    [{ turnedAs: 'ghast' }, [4, 4, 'eligible']],
    [{ hitDice: '3 (turns as a mummy)', turnedAs: 'mummy' }, [6, 3, 'eligible']],
    [{ hitDice: 2, turnedAs: 'Cannot be turned' }, [2, 2, 'immune']],
    [{ hitDice: 2, class: 3, turnedAs: 'lich' }, [3, 2, 'eligible']],
    [{ class: 3, turnedAs: 'ogre' }, [3, 3, 'eligible']],
    [{ class: 3, turnedAs: 'never' }, [3, 3, 'immune']],
    [{ creature: 'death knight', hitDice: 9 }, [9, 9, 'immune']],
    [{ creature: 'death knight', class: 9 }, [9, 9, 'eligible']],
    [{ creature: 'death knight', turnedAs: 'special' }, [10, 9, 'eligible']],
    [{ creature: 'giant skeleton' }, [6, 4, 'eligible']],
    [{ creature: 'sheet ghoul' }, [7, 7, 'eligible']],
    [{ creature: 'banshee' }, [7, 7, 'eligible']],
  ])('%j has the class, level and status %j', (fields, expected) => {
    expect(getRanking(fields)).toEqual(expected);
  });

  test('follows the monster-level scale, where a creature without one costs its class', () => {
    const rules = { classScale: 'monster-level' };
    expect([
      getRanking({ creature: 'heucuva' }, rules),
      getRanking({ creature: 'ghoul', turnedAs: 'wight' }, rules),
    ]).toEqual([
      [6, 6, 'eligible'],
      [6, 3, 'eligible'],
    ]);
  });

  test.each(['9', 'type 14', 'ogre'])('rejects %j', (turnedAs) => {
    expect(captureError(() => previewTarget({ hitDice: 2, turnedAs })).message).toMatch(
      /turnedAs: .*"type 1" to "type 13"/,
    );
  });

  test("applies to a house rule's creatures, which may not form a cycle", () => {
    const creatures = [
      { name: 'Bog horror', hitDice: 3, turnedAs: 'vampire' },
      { name: 'revenant', hitDice: 8 },
    ];
    expect([
      getRanking({ name: 'bog horrors' }, { creatures }),
      getRanking({ name: 'Revenant' }, { creatures }),
    ]).toEqual([
      [8, 3, 'eligible'],
      [8, 8, 'eligible'],
    ]);
    const cycle = [
      { name: 'imp', turnedAs: 'quasit' },
      { name: 'quasit', turnedAs: 'imp' },
    ];
    expect(captureErrorPath(() => previewTarget({ hitDice: 1 }, { creatures: cycle }))).toBe(
      'rules.creatures[0].turnedAs',
    );
  });
});
