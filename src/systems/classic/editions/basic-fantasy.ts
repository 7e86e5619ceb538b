import type { Edition } from '../types.js';
import { BASIC_FANTASY_CREATURES } from './basic-fantasy-creatures.js';
import { _, createRow, D, T } from './notation.js';

export const BASIC_FANTASY: Edition = {
  name: 'Basic Fantasy',
  check: '1d20',
  // biome-ignore format: laid out as printed
  levels:           [ 1,  2,  3,  4,  5,  6,  7,  8,  9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20],
  // biome-ignore format: laid out as printed
  rows: [
    createRow('skeleton', [13, 11,  9,  7,  5,  3,  2,  T,  T,  T,  D,  D,  D,  D,  D,  D,  D,  D,  D,  D], { hitDice: 1 }),
    createRow('zombie',   [17, 15, 13, 11,  9,  7,  5,  3,  2,  T,  T,  T,  D,  D,  D,  D,  D,  D,  D,  D], { hitDice: 2 }),
    createRow('ghoul',    [19, 18, 17, 15, 13, 11,  9,  7,  5,  3,  2,  T,  T,  T,  D,  D,  D,  D,  D,  D], { hitDice: 3 }),
    createRow('wight',    [ _, 20, 19, 18, 17, 15, 13, 11,  9,  7,  5,  3,  2,  T,  T,  T,  D,  D,  D,  D], { hitDice: 4 }),
    createRow('wraith',   [ _,  _,  _, 20, 19, 18, 17, 15, 13, 11,  9,  7,  5,  3,  2,  T,  T,  T,  D,  D], { hitDice: 5 }),
    createRow('mummy',    [ _,  _,  _,  _,  _, 20, 19, 18, 17, 15, 13, 11,  9,  7,  5,  3,  2,  T,  T,  T], { hitDice: 6 }),
    createRow('spectre',  [ _,  _,  _,  _,  _,  _,  _, 20, 19, 18, 17, 15, 13, 11,  9,  7,  5,  3,  2,  T], { hitDice: 7 }),
    createRow('vampire',  [ _,  _,  _,  _,  _,  _,  _,  _,  _, 20, 19, 18, 17, 15, 13, 11,  9,  7,  5,  3], { hitDice: 8 }),
    createRow('ghost',    [ _,  _,  _,  _,  _,  _,  _,  _,  _,  _,  _, 20, 19, 18, 17, 15, 13, 11,  9,  7], { hitDice: 9 }),
  ],
  maxHitDice: null,
  marks: { T: { fate: 'turned' }, D: { fate: 'damaged' } },
  pool: '2d6',
  poolUnit: 'hit-dice',
  order: 'table',
  limit: null,
  extra: null,
  damagePerLevel: '1d8',
  flight: { dice: '2d4', unit: 'turns' },
  secondsPerRound: 10,
  retry: 'after-full-success',
  retryWaitSeconds: 600,
  paladinLevelOffset: -2,
  control: null,
  creatures: BASIC_FANTASY_CREATURES,
};
