import type { Edition } from '../types.js';
import { _, createRow, D, T } from './notation.js';

export const BX: Edition = {
  name: 'B/X and Old-School Essentials',
  check: '2d6',
  // biome-ignore format: laid out as printed
  levels:           [ 1,  2,  3,  4,  5,  6,  7,  8,  9, 10, 11],
  // biome-ignore format: laid out as printed
  rows: [
    createRow('skeleton', [ 7,  T,  T,  D,  D,  D,  D,  D,  D,  D,  D], { hitDice: 1 }),
    createRow('zombie',   [ 9,  7,  T,  T,  D,  D,  D,  D,  D,  D,  D], { hitDice: 2 }),
    createRow('ghoul',    [11,  9,  7,  T,  T,  D,  D,  D,  D,  D,  D], { hitDice: 2, starred: true }),
    createRow('wight',    [ _, 11,  9,  7,  T,  T,  D,  D,  D,  D,  D], { hitDice: 3 }),
    createRow('wraith',   [ _,  _, 11,  9,  7,  T,  T,  D,  D,  D,  D], { hitDice: 4 }),
    createRow('mummy',    [ _,  _,  _, 11,  9,  7,  T,  T,  D,  D,  D], { hitDice: 5 }),
    createRow('spectre',  [ _,  _,  _,  _, 11,  9,  7,  T,  T,  D,  D], { hitDice: 6 }),
    createRow('vampire',  [ _,  _,  _,  _,  _, 11,  9,  7,  T,  T,  D], { hitDice: 7 }),
  ],
  maxHitDice: 9,
  marks: { T: { fate: 'turned' }, D: { fate: 'destroyed' } },
  pool: '2d6',
  poolUnit: 'hit-dice',
  order: 'hit-dice',
  limit: null,
  extra: null,
  damagePerLevel: null,
  flight: null,
  secondsPerRound: 10,
  retry: 'always',
  retryWaitSeconds: null,
  paladinLevelOffset: -2,
  control: null,
  creatures: [
    { name: 'skeleton', hitDice: 1 },
    { name: 'zombie', hitDice: 2 },
    { name: 'ghoul', hitDice: 2 },
    { name: 'wight', hitDice: 3 },
    { name: 'wraith', hitDice: 4 },
    { name: 'mummy', hitDice: 5 },
    { name: 'spectre', hitDice: 6 },
    { name: 'vampire', hitDice: 8 },
    { name: 'shadow', hitDice: 2, turnedAs: 'never' },
  ],
};
