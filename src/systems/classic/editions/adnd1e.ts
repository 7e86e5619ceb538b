import { ADND_TYPES, ADND_UNDEAD } from '../../../core/stat-block/undead.js';
import type { Edition } from '../types.js';
import { _, createRow, D, extendCreatures, T } from './notation.js';

export const ADND_1E: Edition = {
  name: 'AD&D 1st edition',
  check: '1d20',
  // biome-ignore format: laid out as printed
  levels:           [   1,    2,    3,    4,    5,    6,    7,    8,    9,   14],
  // biome-ignore format: laid out as printed
  rows: [
    createRow('skeleton', [  10,    7,    4,    T,    T,    D,    D, 'D*', 'D*', 'D*'], { hitDice: 1 }),
    createRow('zombie',   [  13,   10,    7,    T,    T,    D,    D,    D, 'D*', 'D*']),
    createRow('ghoul',    [  16,   13,   10,    4,    T,    T,    D,    D,    D, 'D*'], { hitDice: 2 }),
    createRow('shadow',   [  19,   16,   13,    7,    4,    T,    T,    D,    D, 'D*'], { hitDice: 3 }),
    createRow('wight',    [  20,   19,   16,   10,    7,    4,    T,    T,    D,    D], { hitDice: 5 }),
    createRow('ghast',    [   _,   20,   19,   13,   10,    7,    4,    T,    T,    D]),
    createRow('wraith',   [   _,    _,   20,   16,   13,   10,    7,    4,    T,    D], { hitDice: 6 }),
    createRow('mummy',    [   _,    _,    _,   20,   16,   13,   10,    7,    4,    T], { hitDice: 7, paladinLevel: 1 }),
    createRow('spectre',  [   _,    _,    _,    _,   20,   16,   13,   10,    7,    T], { hitDice: 8, paladinLevel: 3 }),
    createRow('vampire',  [   _,    _,    _,    _,    _,   20,   16,   13,   10,    4], { hitDice: 9, paladinLevel: 5 }),
    createRow('ghost',    [   _,    _,    _,    _,    _,    _,   20,   16,   13,    7], { hitDice: 10, paladinLevel: 7 }),
    createRow('lich',     [   _,    _,    _,    _,    _,    _,    _,   19,   16,   10], { hitDice: 11, paladinLevel: 9 }),
    createRow('special',  [   _,    _,    _,    _,    _,    _,    _,   20,   19,   13], { paladinLevel: 11, limited: true, fiendHitDice: 10 }),
  ],
  maxHitDice: null,
  marks: { T: { fate: 'turned' }, D: { fate: 'destroyed' }, 'D*': { fate: 'destroyed', pool: '1d6+6' } },
  pool: '1d12',
  poolUnit: 'creatures',
  order: 'table',
  limit: '1d2',
  extra: null,
  damagePerLevel: null,
  flight: { dice: '3d4', unit: 'rounds' },
  secondsPerRound: 60,
  retry: 'after-success-on-mixed',
  retryWaitSeconds: null,
  paladinLevelOffset: -2,
  control: {
    hours: 24,
    hoursLessNeeded: true,
    subjectHours: 144,
    levelAgainstPaladins: 0,
    paladinsLimited: false,
  },
  // biome-ignore format: a list of names
  creatures: extendCreatures(ADND_UNDEAD, [
    ...ADND_TYPES.slice(0, 12), 'lacedon', { name: 'monster zombie', turnedAs: 'ghast' }, 'juju zombie',
    'heucuva', 'coffer corpse', 'sheet phantom', 'sheet ghoul', 'son of kyuss', 'poltergeist',
    'wandering poltergeist', 'apparition', 'revenant', 'skeleton warrior', 'death knight', 'banshee',
    'crypt thing',
  ]),
};
