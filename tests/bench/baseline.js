// The code that a plugin author would write without the library: no validation and no explanation.
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import droll from 'droll';
import { publishedRules, requiredRoll } from 'turn-undead';
import { editions } from 'turn-undead/classic';

const SENTINELS = { automatic: -Infinity, impossible: Infinity };
const createRowsByLevel = (effect) =>
  Array.from({ length: 101 }, (_, level) =>
    Array.from({ length: 10 }, (_, column) => {
      const cell = requiredRoll(effect, level, column + 1);
      return SENTINELS[cell] ?? cell;
    }),
  );
const TABLES = Object.fromEntries(
  ['repel', 'turn', 'wrench', 'destroy'].map((name) => [name, createRowsByLevel(name)]),
);

const HIT_DICE_BY_CREATURE = Object.fromEntries(
  publishedRules.creatures.map(({ name, hitDice }) => [name, hitDice]),
);
const SYMBOL_MODIFIERS = { none: -10, common: -1, fine: 0, exquisite: 1 };

const getTargetLevel = (target) =>
  target.level ?? target.hitDice ?? target.class ?? HIT_DICE_BY_CREATURE[target.creature];

export function resolveFourTablesBaseline({ priest, effect, targets }, rollDice) {
  const row = TABLES[effect][priest.level];
  const charismaModifier = priest.charisma >= 17 ? 2 : priest.charisma >= 14 ? 1 : 0;
  const total = rollDice(1, 20) + SYMBOL_MODIFIERS[priest.holySymbol] + charismaModifier;
  const beatenTargets = targets
    .map((target) => ({ id: target.id, level: getTargetLevel(target), distance: target.distance }))
    .filter(({ level }) => total >= row[Math.min(level, 10) - 1])
    .sort((a, b) => a.level - b.level || a.distance - b.distance);
  let pool = rollDice(priest.level, 4);
  const turnedIds = new Set();
  for (const { id, level } of beatenTargets) {
    if (level > pool) break;
    pool -= level;
    turnedIds.add(id);
  }
  const statuses = targets.map(({ id }) => ({ id, status: turnedIds.has(id) ? 'turned' : 'unaffected' }));
  return { duration: rollDice(1, 6), statuses };
}

export function rollWithMathRandom(count, sides) {
  let total = 0;
  for (let die = 0; die < count; die++) total += 1 + Math.floor(Math.random() * sides);
  return total;
}

export const rollWithDroll = (count, sides) => droll.roll(`${count}d${sides}`).total;
export const rollWithRpgDiceRoller = (count, sides) => new DiceRoll(`${count}d${sides}`).total;

const { rows: ROWS, levels: LEVELS } = editions.adnd2e;
const ROW_INDEX_BY_NAME = Object.fromEntries(ROWS.map(({ name }, index) => [name, index]));
const ROW_INDEX_BY_HIT_DICE = Array.from({ length: 101 }, (_, targetHitDice) =>
  ROWS.findLastIndex(({ hitDice }) => hitDice <= targetHitDice),
);

/** AD&D 2nd edition: 2d6 creatures, lowest Hit Dice first, and 2d4 more on a starred cell. */
export function resolveSecondEditionBaseline({ priest, targets }, rollDice) {
  const column = LEVELS.findLastIndex((firstLevel) => firstLevel <= priest.level);
  const total = rollDice(1, 20);
  const beatenTargets = targets
    .map((target) => {
      const hitDice = getTargetLevel(target);
      const cell =
        ROWS[ROW_INDEX_BY_NAME[target.creature ?? target.name] ?? ROW_INDEX_BY_HIT_DICE[hitDice]].cells[
          column
        ];
      return { id: target.id, hitDice, cell, distance: target.distance };
    })
    .filter(({ cell }) => (typeof cell === 'number' ? total >= cell : cell !== '-'))
    .sort((a, b) => a.hitDice - b.hitDice || a.distance - b.distance);
  const poolSize = rollDice(2, 6);
  const extras = beatenTargets.slice(poolSize).filter(({ cell }) => cell === 'D*');
  const affected = [...beatenTargets.slice(0, poolSize), ...extras.slice(0, extras.length && rollDice(2, 4))];
  const statusById = new Map(affected.map(({ id, cell }) => [id, cell[0] === 'D' ? 'destroyed' : 'turned']));
  return targets.map(({ id }) => ({ id, status: statusById.get(id) ?? 'unaffected' }));
}
