import { describe, expect, test } from 'vitest';
import { getClassicPreview } from '../../support/classic.js';
import { captureError, captureErrorPath } from '../../support/helpers.js';

const EVIL_PRIEST = { level: 9, alignment: 'CE' };
const assessTarget = (edition, target, priest = 9, rules = null) => {
  const {
    row: createOneRowRules,
    rowBy,
    hitDice,
    status,
  } = getClassicPreview(edition, priest, [target], { rules }).targets[0];
  return [createOneRowRules, rowBy, hitDice, status];
};

test.each([
  ['2e', { name: 'Ghast 2', hitDice: '4' }, ['ghast', 'creature', 4, 'eligible']],
  ['2e', { name: 'Ghast', hitDice: 7 }, ['mummy', 'hit-dice', 7, 'eligible']],
  ['2e', { creature: 'Zombie, Juju' }, ['spectre', 'turned-as', 3, 'eligible']],
  ['2e', { creature: 'juju zombie', turnedAs: 'as a ghoul' }, ['ghoul', 'turned-as', 3, 'eligible']],
  ['2e', { creature: 'monster skeleton' }, ['wraith', 'hit-dice', 6, 'eligible']],
  ['2e', { creature: 'bog horror', hitDice: '4+3' }, ['shadow', 'hit-dice', 4, 'eligible']],
  ['2e', { level: 5, hitDice: '1-3' }, ['wight', 'hit-dice', 5, 'eligible']],
  ['2e', { hitDice: 40 }, ['lich', 'hit-dice', 40, 'eligible']],
  ['2e', { turnedAs: 'heucuva' }, ['wight', 'turned-as', 4, 'eligible']],
  ['2e', { turnedAs: 'monster zombie' }, ['wraith', 'turned-as', 5, 'eligible']],
  ['2e', { turnedAs: 'Special' }, ['special', 'turned-as', null, 'eligible']],
  ['osric', { turnedAs: 'type 13' }, ['special', 'turned-as', null, 'eligible']],
  ['bx', { turnedAs: 4 }, ['wight', 'turned-as', 3, 'eligible']],
  ['bx', { hitDice: '2+1*' }, ['ghoul', 'hit-dice', 2, 'eligible']],
  ['bx', { hitDice: '1**' }, ['skeleton', 'hit-dice', 1, 'eligible']],
  ['bx', { hitDice: '2d8' }, ['zombie', 'hit-dice', 2, 'eligible']],
  ['bx', { level: 2 }, ['zombie', 'hit-dice', 2, 'eligible']],
  ['bx', { hitDice: 1, turnedAs: 'as a 9 HD monster' }, ['vampire', 'turned-as', 1, 'eligible']],
  ['bx', { hitDice: 1, turnedAs: 'as a 10 HD monster' }, [null, null, 1, 'too-powerful']],
  ['2e', { hitDice: 1, turnedAs: 'as a juju zombie' }, ['spectre', 'turned-as', 1, 'eligible']],
  ['2e', { name: 'Ghast', creature: 'bog horror', hitDice: 4 }, ['shadow', 'hit-dice', 4, 'eligible']],
  ['2e', { name: 'Monster skeleton', hitDice: 9 }, ['vampire', 'hit-dice', 9, 'eligible']],
  ['bx', { hitDice: 9 }, ['vampire', 'hit-dice', 9, 'eligible']],
  ['bx', { hitDice: 10 }, [null, null, 10, 'too-powerful']],
  ['bx', { creature: 'vampire', hitDice: 10 }, ['vampire', 'creature', 10, 'eligible']],
  ['bx', { name: 'Shadow' }, [null, null, 2, 'immune']],
  ['1e', { kind: 'evil-extraplanar', hitDice: 10 }, ['special', 'kind', 10, 'eligible']],
  ['osric', { kind: 'evil-extraplanar', level: 10 }, ['special', 'kind', 10, 'eligible']],
  ['osric', { kind: 'evil-extraplanar', level: 11 }, [null, null, 11, 'immune']],
  ['1e', { kind: 'evil-extraplanar', turnedAs: 'special' }, ['special', 'turned-as', null, 'eligible']],
  ['1e', { kind: 'evil-extraplanar', protected: true }, [null, null, null, 'protected']],
  ['2e', { kind: 'evil-extraplanar' }, [null, null, null, 'immune']],
  ['1e', { kind: 'evil-extraplanar', hitDice: 11 }, [null, null, 11, 'immune']],
  ['2e', { kind: 'evil-extraplanar', hitDice: 3 }, [null, null, 3, 'immune']],
  ['2e', { kind: 'evil-extraplanar', turnedAs: 'wight' }, ['wight', 'turned-as', 4, 'eligible']],
  ['1e', { kind: 'good-extraplanar', turnedAs: 'wight' }, [null, null, null, 'immune']],
  ['1e', { kind: 'paladin', level: 3 }, [null, null, 3, 'immune']],
  ['2e', { kind: 'other', hitDice: 'a brewer', turnedAs: 'nobody' }, [null, null, null, 'immune']],
  ['2e', { id: 'ann', hitDice: 1 }, ['skeleton', 'hit-dice', 1, 'immune']],
  ['2e', { hitDice: 'varies', protected: true }, [null, null, null, 'protected']],
])('in %s, %j is assessed as %j', (edition, target, expected) => {
  expect(assessTarget(edition, target)).toEqual(expected);
});

test("an evil priest reads a paladin's row by level", () => {
  expect(
    [1, 2, 3, 11].map((level) => assessTarget('1e', { kind: 'paladin', level }, EVIL_PRIEST)[0]),
  ).toEqual(['mummy', 'mummy', 'spectre', 'special']);
  expect(assessTarget('2e', { kind: 'paladin', level: 1 }, { ...EVIL_PRIEST, level: 3 })).toEqual([
    'skeleton',
    'kind',
    1,
    'too-powerful',
  ]);
  expect(assessTarget('2e', { kind: 'paladin', level: 1, turnedAs: 'never' }, EVIL_PRIEST)[3]).toBe('immune');
  expect(captureErrorPath(() => assessTarget('2e', { kind: 'paladin' }, EVIL_PRIEST))).toBe(
    'targets[0].level',
  );
});

test.each([
  ['2e', {}, 'hitDice'],
  ['1e', { kind: 'evil-extraplanar' }, 'hitDice'],
  ['osric', { kind: 'evil-extraplanar', name: 'Imp' }, 'turnedAs'],
  ['1e', { kind: 'evil-extraplanar', hitDice: '8-12' }, 'targets[0].hitDice: got "8-12"'],
  ['bx', { creature: 'ghast' }, '"ghast"'],
  ['2e', { hitDice: '7-9' }, 'targets[0].hitDice: got "7-9"'],
  ['2e', { creature: 'wight', hitDice: '7-9' }, 'targets[0].hitDice: got "7-9"'],
  ['2e', { creature: 'wight', resistance: 'some' }, 'targets[0].resistance'],
  ['2e', { hitDice: '3 (cannot be turned)' }, 'turnedAs'],
  ['bx', { turnedAs: 'ghost' }, 'targets[0].turnedAs: got "ghost"; expected a row (skeleton, zombie'],
  ['bx', { turnedAs: 'shadow' }, 'targets[0].turnedAs'],
  ['bx', { turnedAs: 'type 9' }, 'targets[0].turnedAs'],
  ['bx', { turnedAs: 0 }, 'targets[0].turnedAs'],
  ['bfrpg', { creature: 'zombie', hitPoints: 'few' }, 'targets[0].hitPoints'],
  ['2e', { class: 3 }, 'targets[0].class: unknown key'],
])('in %s, %j is an error', (edition, target, message) => {
  expect(captureError(() => assessTarget(edition, target)).message).toContain(message);
});

test('an unparsable stat that cannot change the outcome is not an error', () => {
  expect(assessTarget('2e', { creature: 'vampire', hitDice: '7-9' }, 1)[3]).toBe('too-powerful');
  expect(
    assessTarget('2e', { creature: 'wight', hitPoints: 'few', alignment: 'Any', intelligence: '?' })[3],
  ).toBe('eligible');
});

describe('the priest', () => {
  const getPower = (edition, priest) => getClassicPreview(edition, { level: 5, ...priest }, []).power;

  test('controls if evil, where the book has that power', () => {
    const priests = [
      { alignment: 'NE' },
      { alignment: 'N' },
      {},
      { alignment: 'LE', power: 'turn' },
      { alignment: 'Lawful', power: 'control' },
    ];
    expect(priests.map((priest) => getPower('2e', priest))).toEqual([
      'control',
      'turn',
      'turn',
      'turn',
      'control',
    ]);
    expect(['Chaotic', 'CE'].map((alignment) => getPower('bx', { alignment }))).toEqual(['turn', 'turn']);
    expect(captureErrorPath(() => getPower('2e', { alignment: 'Chaotic' }))).toBe('priest.alignment');
    expect(captureErrorPath(() => getPower('bx', { power: 'control' }))).toBe('priest.power');
  });

  test('is refused for the first reason that applies', () => {
    const getRefusal = (priest, alreadyTried) =>
      getClassicPreview('2e', priest, [], { alreadyTried }).refusal;
    expect([
      getRefusal({ level: 2, paladin: true }, true),
      getRefusal(1, true),
      getRefusal(1, false),
    ]).toEqual(['level-too-low', 'already-tried', 'no-targets']);
  });
});

describe('house rules', () => {
  const matrix = {
    levels: [2, 5],
    rows: [
      { name: 'lesser', hitDice: 2, cells: [9, 'T'] },
      { name: 'haunt', cells: ['–', '11'] },
    ],
  };

  test('may replace the matrix, and a listed creature without a row is then ranked by Hit Dice', () => {
    const targets = ['juju zombie', { name: 'Haunts', hitDice: 1 }, { turnedAs: 'haunt' }];
    expect(targets.map((target) => assessTarget('2e', target, 5, matrix))).toEqual([
      ['lesser', 'hit-dice', 3, 'eligible'],
      ['haunt', 'creature', 1, 'eligible'],
      ['haunt', 'turned-as', null, 'eligible'],
    ]);
    expect(assessTarget('2e', { turnedAs: 'haunt' }, 4, matrix)[3]).toBe('too-powerful');
    expect(getClassicPreview('2e', 1, ['zombie'], { rules: matrix }).refusal).toBe('level-too-low');
    expect(captureError(() => assessTarget('2e', 'skeleton', 5, matrix)).message).toContain(
      'which matches no row',
    );
    expect(captureError(() => assessTarget('2e', 'sheet ghoul', 5, matrix)).message).toContain('has no row');
    expect(captureError(() => assessTarget('bx', { turnedAs: 'haunt' }, 5, matrix)).message).toContain(
      'expected Hit Dice',
    );
  });

  test('add to the list of undead, or change an entry', () => {
    const creatures = [
      { name: 'Bog horror', hitDice: '3+1', turnedAs: 'heucuva' },
      { name: 'Revenant', turnedAs: 'lich' },
      { name: 'lacedon', hitDice: 3 },
    ];
    expect(
      ['bog horror', 'revenant', 'lacedon'].map((name) =>
        assessTarget('2e', name, 9, { creatures }).slice(0, 3),
      ),
    ).toEqual([
      ['wight', 'turned-as', 3],
      ['lich', 'turned-as', 8],
      ['ghoul', 'turned-as', 3],
    ]);
  });

  test('rank an added creature without a star, and may name a row without further figures', () => {
    const creatures = [{ name: ' Bog horror ', hitDice: 2 }];
    const [byName, byTurnedAs] = getClassicPreview('bx', 9, ['bog horror', { turnedAs: 'bog horror' }], {
      rules: { creatures },
    }).targets;
    expect([byName.creature, byName.row, byTurnedAs.row]).toEqual(['Bog horror', 'zombie', 'zombie']);
    expect(assessTarget('2e', 'lesser', 5, { ...matrix, creatures: [{ name: 'lesser' }] })[0]).toBe('lesser');
  });

  test("may repeat a listed creature's turnedAs, even if the matrix lacks that row", () => {
    const creatures = [{ name: 'juju zombie', turnedAs: 'spectre' }];
    expect(assessTarget('2e', 'juju zombie', 5, { ...matrix, creatures })).toEqual([
      'lesser',
      'hit-dice',
      3,
      'eligible',
    ]);
  });

  test('need no Hit Dice for a row that the limit counts', () => {
    const rules = { levels: [1], rows: [{ name: 'dread', cells: [9], limited: true }], limit: 1 };
    expect(assessTarget('bx', { turnedAs: 'dread' }, 5, rules)).toEqual([
      'dread',
      'turned-as',
      null,
      'eligible',
    ]);
  });

  test('distinguish null from an omitted key', () => {
    expect(
      [{ maxHitDice: null }, { maxHitDice: '' }, {}].map(
        (rules) => assessTarget('bx', { hitDice: 12 }, 9, rules)[0],
      ),
    ).toEqual(['vampire', null, null]);
  });

  const createOneRowRules = (overrides) => ({ levels: [1], rows: [{ name: 'a', cells: [5], ...overrides }] });
  test.each([
    [createOneRowRules({ cells: [] }), 'rules.rows[0].cells'],
    [createOneRowRules({ cells: ['X'] }), 'rules.rows[0].cells[0]'],
    [createOneRowRules({ limited: true }), 'rules.rows[0].limited'],
    [createOneRowRules({ starred: true }), 'rules.rows[0].starred'],
    [
      {
        levels: [1],
        rows: [
          { name: 'a', cells: [5] },
          { name: 'A', cells: [5] },
        ],
      },
      'rules.rows[1].name',
    ],
    [{ levels: [1, 2] }, 'rules.rows[0].cells'],
    [{ levels: [2, 2] }, 'rules.levels[1]'],
    [{ levels: [] }, 'rules.levels'],
    [{ rows: [] }, 'rules.rows'],
    [{ ...createOneRowRules(), marks: { D: { fate: 'damaged' } } }, 'rules.marks.D.fate'],
    [{ ...createOneRowRules(), marks: { D: { fate: 'turned', extra: true } } }, 'rules.marks.D.extra'],
    [
      {
        control: {
          hours: 1,
          hoursLessNeeded: false,
          subjectHours: 1,
          levelAgainstPaladins: 0,
          paladinsLimited: true,
        },
      },
      'rules.control.paladinsLimited',
    ],
    [{ pool: '2d6-1' }, 'rules.pool'],
    [{ check: '0d6' }, 'rules.check'],
    [{ pool: '11d10' }, 'rules.pool'],
    [{ damagePerLevel: '5d10' }, 'rules.damagePerLevel'],
    [{ creatures: [{ name: 'imp' }] }, 'rules.creatures[0]'],
    [{ creatures: [{ name: 'imp', turnedAs: 'imp' }] }, 'rules.creatures[0].turnedAs'],
    [{ pools: '2d6' }, 'rules.pools'],
    [new Map(), 'rules'],
  ])('%j is an error at %s', (rules, path) => {
    expect(captureErrorPath(() => getClassicPreview('bx', 1, [], { rules }))).toBe(path);
  });
});
