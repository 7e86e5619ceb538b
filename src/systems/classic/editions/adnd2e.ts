import { ADND_UNDEAD } from '../../../core/stat-block/undead.js';
import type { Edition } from '../types.js';
import { _, createRow, D, T } from './notation.js';

export const ADND_2E: Edition = {
  name: 'AD&D 2nd edition',
  check: '1d20',
  // biome-ignore format: laid out as printed
  levels:           [   1,    2,    3,    4,    5,    6,    7,    8,    9,   10,   12,   14],
  // biome-ignore format: laid out as printed
  rows: [
    createRow('skeleton', [  10,    7,    4,    T,    T,    D,    D, 'D*', 'D*', 'D*', 'D*', 'D*'], { hitDice: 1, paladinLevel: 1 }),
    createRow('zombie',   [  13,   10,    7,    4,    T,    T,    D,    D, 'D*', 'D*', 'D*', 'D*']),
    createRow('ghoul',    [  16,   13,   10,    7,    4,    T,    T,    D,    D, 'D*', 'D*', 'D*'], { hitDice: 2, paladinLevel: 2 }),
    createRow('shadow',   [  19,   16,   13,   10,    7,    4,    T,    T,    D,    D, 'D*', 'D*'], { hitDice: 3, paladinLevel: 3 }),
    createRow('wight',    [  20,   19,   16,   13,   10,    7,    4,    T,    T,    D,    D, 'D*'], { hitDice: 5, paladinLevel: 5 }),
    createRow('ghast',    [   _,   20,   19,   16,   13,   10,    7,    4,    T,    T,    D,    D]),
    createRow('wraith',   [   _,    _,   20,   19,   16,   13,   10,    7,    4,    T,    T,    D], { hitDice: 6, paladinLevel: 6 }),
    createRow('mummy',    [   _,    _,    _,   20,   19,   16,   13,   10,    7,    4,    T,    T], { hitDice: 7, paladinLevel: 7 }),
    createRow('spectre',  [   _,    _,    _,    _,   20,   19,   16,   13,   10,    7,    4,    T], { hitDice: 8, paladinLevel: 8 }),
    createRow('vampire',  [   _,    _,    _,    _,    _,   20,   19,   16,   13,   10,    7,    4], { hitDice: 9, paladinLevel: 9 }),
    createRow('ghost',    [   _,    _,    _,    _,    _,    _,   20,   19,   16,   13,   10,    7], { hitDice: 10, paladinLevel: 10 }),
    createRow('lich',     [   _,    _,    _,    _,    _,    _,    _,   20,   19,   16,   13,   10], { hitDice: 11, paladinLevel: 11 }),
    createRow('special',  [   _,    _,    _,    _,    _,    _,    _,    _,   20,   19,   16,   13]),
  ],
  maxHitDice: null,
  marks: { T: { fate: 'turned' }, D: { fate: 'destroyed' }, 'D*': { fate: 'destroyed', extra: true } },
  pool: '2d6',
  poolUnit: 'creatures',
  order: 'hit-dice',
  limit: null,
  extra: '2d4',
  damagePerLevel: null,
  flight: null,
  secondsPerRound: 60,
  retry: 'never',
  retryWaitSeconds: null,
  paladinLevelOffset: -2,
  control: {
    hours: null,
    hoursLessNeeded: false,
    subjectHours: null,
    levelAgainstPaladins: -3,
    paladinsLimited: false,
  },
  creatures: ADND_UNDEAD,
};
