import { describe, expect, test } from 'vitest';
import { parseCreature } from '../../src/index.js';
import { EDITIONS } from '../support/arbitraries.js';
import { captureError, captureErrorPath } from '../support/helpers.js';
import { createOwnAttempt, getOwnModule, TABLE_RULE_SET_IDS } from '../support/rule-sets.js';

const ADND_RULE_SET_IDS = ['four-tables', 'adnd2e', 'adnd1e', 'osric'];

/** The preview of one target, without its `name`, before a 14th-level priest. */
function assessTarget(ruleSet, target, rules = null) {
  const priest = { level: 14, alignment: 'LG' };
  const attempt = createOwnAttempt({ ruleSet, priest, targets: [{ id: 'a', ...target }], rules });
  const { name, ...assessment } = getOwnModule(ruleSet).prepareTurning(attempt).preview.targets[0];
  return assessment;
}

describe('a name', () => {
  test.each([
    ['Skeleton, Warrior', 'skeleton warrior'],
    ['Warrior, Skeleton', 'skeleton warrior'],
    ['Zombie, Lord', 'zombie lord'],
    ['GHOUL, LORD 3', 'ghoul lord'],
    ['Mummy, Greater', 'greater mummy'],
    ['Zombie, Common', 'zombie'],
    ['Skeletons, common', 'skeleton'],
    ['Ghoul, Ghast', 'ghast'],
    ['Ghoul, Lacedon', 'lacedon'],
    ['6 Zombies', 'zombie'],
    ['12 giant skeletons', 'giant skeleton'],
    ['Vampire (8HD)', 'vampire'],
    ['Wight (4 hd)', 'wight'],
  ])('%j is read as %s', (text, creature) => {
    expect(parseCreature(text)).toBe(creature);
    for (const ruleSet of ADND_RULE_SET_IDS)
      for (const key of ['name', 'creature'])
        expect(assessTarget(ruleSet, { [key]: text }).creature, `${ruleSet} ${key}`).toBe(creature);
  });

  test.each([
    'Dragon, Shadow',
    'Lady Vey, Mummy',
    'Barrow Wight',
    'Hound, Common',
    'Vampire, Drow',
    '6 Bandits',
  ])('%j stays unlisted', (name) => {
    expect(parseCreature(name)).toBeUndefined();
    for (const ruleSet of TABLE_RULE_SET_IDS) {
      expect(assessTarget(ruleSet, { name, hitDice: 3 }).creature).toBeNull();
      expect(captureErrorPath(() => assessTarget(ruleSet, { name }))).toMatch(/^targets\[0\]/);
    }
  });

  test.each(TABLE_RULE_SET_IDS)('gives its Hit Dice in %s, unless the target has its own', (ruleSet) => {
    for (const key of ['name', 'creature'])
      for (const [text, creature, hitDice] of [
        ['Vampire (9HD)', 'Vampire', 9],
        ['Zombie (6hd)', 'Zombie', 6],
        ['Ghoul (3 HD)', 'Ghoul', 3],
      ]) {
        const assessment = assessTarget(ruleSet, { [key]: text });
        expect(assessment.hitDice ?? assessment.level).toBe(hitDice);
        expect(assessment).toEqual(assessTarget(ruleSet, { [key]: creature, hitDice }));
        expect(assessTarget(ruleSet, { [key]: text, hitDice: 2 })).toEqual(
          assessTarget(ruleSet, { [key]: creature, hitDice: 2 }),
        );
      }
  });

  test.each(TABLE_RULE_SET_IDS)(
    'with a range of Hit Dice is an error in %s, unless the target has its own',
    (ruleSet) => {
      const name = 'Zombie (3-4 HD)';
      expect(captureErrorPath(() => assessTarget(ruleSet, { name }))).toMatch(/^targets\[0\]/);
      expect(assessTarget(ruleSet, { name, hitDice: 3 }).status).toBe('eligible');
    },
  );

  test.each(TABLE_RULE_SET_IDS)('does not take a count or a token number for Hit Dice in %s', (ruleSet) => {
    for (const name of ['6 Zombies', 'Zombie (6)', 'Zombie 6'])
      expect(assessTarget(ruleSet, { name })).toEqual(assessTarget(ruleSet, { name: 'Zombie' }));
  });
});

describe('turnedAs', () => {
  test.each([
    ['as if it were a ghoul', 'ghoul'],
    ['as if they were ghouls', 'ghoul'],
    ['as though it were a wight', 'wight'],
    ['akin to a vampire', 'vampire'],
    ['like a mummy', 'mummy'],
    ['Turned as a wraith.', 'wraith'],
    ['turns as spectres', 'spectre'],
    ['same as a zombie', 'zombie'],
    ['as if a wight', 'wight'],
    ['treated as a wraith for turning purposes', 'wraith'],
    ['as a wraith for the purposes of turning', 'wraith'],
  ])('%j is read as %s', (turnedAs, creature) => {
    for (const ruleSet of TABLE_RULE_SET_IDS)
      expect(assessTarget(ruleSet, { hitDice: 1, turnedAs })).toEqual(
        assessTarget(ruleSet, { hitDice: 1, turnedAs: creature }),
      );
  });

  test.each(['as a "special" undead', 'as “Special” undead', "as 'special'"])(
    '%j is the last row',
    (turnedAs) => {
      expect(assessTarget('adnd2e', { hitDice: 1, turnedAs }).row).toBe('special');
      expect(assessTarget('four-tables', { hitDice: 1, turnedAs }).class).toBe(10);
    },
  );

  test.each([
    ['four-tables', 'as a 7 HD monster', { class: 7, level: 2 }],
    ['four-tables', 'as a 14 Hit Dice undead', { class: 10, level: 2 }],
    ['adnd2e', 'as a 7 HD monster', { row: 'mummy', rowBy: 'turned-as', hitDice: 2 }],
    ['adnd1e', 'as a 4HD undead', { row: 'shadow' }],
    ['osric', 'as an 11 HD monster', { row: 'lich' }],
    ['bx', 'as a 7 HD monster', { row: 'vampire' }],
    ['bx', 'as a 2 HD monster', { row: 'zombie' }],
    ['basic-fantasy', 'as a 3 HD monster', { row: 'ghoul' }],
    ['adnd2e', 'as a 1/2 HD monster', { row: 'skeleton' }],
    ['adnd2e', 7, { row: 'wraith' }],
    ['adnd2e', '7', { row: 'wraith' }],
  ])('in %s, %j gives %j', (ruleSet, turnedAs, expected) => {
    expect(assessTarget(ruleSet, { hitDice: 2, turnedAs })).toMatchObject(expected);
  });

  test.each([
    'as a vampire, at -4',
    'as a wight (-2)',
    'as a ghoul at +1',
    'as a mummy with a −3 penalty',
    'as a 7 HD monster, at -2',
  ])('%j is an error that points to resistance', (turnedAs) => {
    for (const ruleSet of TABLE_RULE_SET_IDS)
      expect(captureError(() => assessTarget(ruleSet, { hitDice: 2, turnedAs })).issues).toEqual([
        { path: 'targets[0].turnedAs', message: expect.stringContaining('resistance') },
      ]);
  });
});

describe("a house rule's creature", () => {
  test.each([
    ['Zombies', 'zombie'],
    ['Zombie, Juju', 'juju zombie'],
    ['Groaning spirit', 'banshee'],
    ['Specter', 'spectre'],
    ['Skeleton, Giant', 'giant skeleton'],
  ])('%j changes the listed %s', (name, creature) => {
    const rules = { creatures: [{ name, turnedAs: 'never' }] };
    for (const ruleSet of ADND_RULE_SET_IDS) {
      expect(assessTarget(ruleSet, { creature }).status).toBe('eligible');
      for (const target of [{ creature }, { name }])
        expect(assessTarget(ruleSet, target, rules)).toMatchObject({ creature, status: 'immune' });
      expect(assessTarget(ruleSet, { creature: 'wight' }, rules).status).toBe('eligible');
    }
  });

  test.each(TABLE_RULE_SET_IDS)('is compared in Unicode NFC in %s', (ruleSet) => {
    const spellings = ['NFC', 'NFD'].map((form) => 'Âme damnée'.normalize(form));
    for (const [listedName, name] of [spellings, spellings.toReversed()]) {
      const rules = { creatures: [{ name: listedName, hitDice: 2, turnedAs: 'never' }] };
      expect(assessTarget(ruleSet, { name, hitDice: 2 }, rules).status).toBe('immune');
    }
  });

  test('may not be given twice in different spellings', () => {
    const creatures = ['Zombie', 'zombies'].map((name, index) => ({ name, hitDice: 3 + index }));
    expect(captureErrorPath(() => assessTarget('four-tables', { hitDice: 1 }, { creatures }))).toBe(
      'rules.creatures[1].name',
    );
  });
});

describe('a namesake with more Hit Dice than its listing', () => {
  test.each([
    ...ADND_RULE_SET_IDS.flatMap((ruleSet) => [
      [ruleSet, 'Death knight', 12],
      [ruleSet, 'Revenant 2', 18],
      [ruleSet, 'Juju zombie', 6],
    ]),
    ['adnd2e', 'Juju zombie', 7],
    ['adnd2e', 'Banshee', 13],
    ['bx', 'Shadow', 5],
    ['basic-fantasy', 'Maggot-man', 7],
  ])('is ambiguous in %s for a %s of %i Hit Dice', (ruleSet, name, hitDice) => {
    const { issues } = captureError(() => assessTarget(ruleSet, { name, hitDice }));
    expect(issues).toHaveLength(1);
    expect(issues[0].path).toMatch(/^targets\[0\]/);
    for (const word of ['creature', 'turnedAs', `${hitDice}`]) expect(issues[0].message).toContain(word);

    expect(assessTarget(ruleSet, { name, hitDice, creature: name }).creature).toBe(
      name.replace(' 2', '').toLowerCase(),
    );
    expect(assessTarget(ruleSet, { name, hitDice, turnedAs: 'wight' }).status).toBe('eligible');
    expect(assessTarget(ruleSet, { name, hitDice, protected: true }).status).toBe('protected');
  });

  test.each([
    ['adnd2e', { name: 'Death knight', hitDice: 11 }, { creature: 'death knight', status: 'immune' }],
    ['adnd2e', { name: 'Death knight', hitDice: 6 }, { creature: null, row: 'wraith' }],
    ['adnd2e', { name: 'Juju zombie', hitDice: 5 }, { creature: 'juju zombie', row: 'spectre' }],
    ['adnd2e', { name: 'Juju zombie', hitDice: 8 }, { creature: null, row: 'spectre', rowBy: 'hit-dice' }],
    ['adnd2e', { name: 'Zombie', hitDice: 6 }, { creature: null, row: 'wraith', rowBy: 'hit-dice' }],
    ['bx', { name: 'Vampire', hitDice: 12 }, { row: null, status: 'too-powerful' }],
    ['four-tables', { name: 'Death knight', hitDice: 11 }, { creature: 'death knight', status: 'immune' }],
    ['four-tables', { name: 'Juju zombie', hitDice: 7 }, { creature: null, class: 7 }],
    ['four-tables', { name: 'Lich', hitDice: 20 }, { class: 10, level: 20 }],
    ['four-tables', { name: 'Death knight', hitDice: 13, class: 4 }, { class: 4, status: 'eligible' }],
  ])('is not ambiguous in %s for %j', (ruleSet, target, expected) => {
    expect(assessTarget(ruleSet, target)).toMatchObject(expected);
  });

  test.each(EDITIONS.slice(0, 3))('is ambiguous in %s when the name gives the Hit Dice', (edition) => {
    expect(captureError(() => assessTarget(edition, { name: 'Death knight (13 HD)' })).message).toContain(
      'turnedAs',
    );
  });
});
