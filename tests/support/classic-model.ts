// A reference model of classic allocation, written from the documented rules and sharing no code with src.
import { createRange, sumValues } from './helpers.js';

export function parseFormula(formula) {
  if (typeof formula === 'number') return { count: 0, sides: 0, bonus: formula };
  const [count, sides, bonus = 0] = formula.split(/[d+]/).map(Number);
  return { count, sides, bonus };
}

const distributions = new Map();

/** `[total, probability]` for each total of `count` dice of `sides` sides. */
export function getTotalDistribution({ count, sides }) {
  return distributions.getOrInsertComputed(`${count}d${sides}`, () => {
    let chances = [1];
    for (const _ of createRange(1, count)) {
      const previous = chances;
      chances = createRange(0, previous.length + sides - 1).map(
        (total) => sumValues(createRange(1, sides).map((face) => previous[total - face] ?? 0)) / sides,
      );
    }
    return [...chances.entries()].slice(count);
  });
}

function compareKeys(a, b) {
  const index = a.findIndex((part, partIndex) => part !== b[partIndex]);
  return a[index] < b[index] ? -1 : 1;
}

/** The eligible targets of `preview`, in allocation order. */
function listCandidates(edition, attempt, preview) {
  const candidates = preview.targets.flatMap(({ status, row, cell, needs, hitDice, creature }, index) => {
    if (status !== 'eligible') return [];
    const { id, kind, currentEffect, distance, hitPoints, hitDice: writtenHitDice } = attempt.targets[index];
    const rowIndex = edition.rows.findIndex(({ name }) => name === row);
    const isPaladin = kind === 'paladin';
    const isCommanded = preview.power === 'control' && !isPaladin;
    // Any mark only turns a paladin.
    const mark = (isPaladin ? undefined : edition.marks[cell]) ?? { fate: 'turned' };
    const rankKeys = [hitDice ?? Infinity, rowIndex];
    const hitPointBonus = Number(/\+(\d+)/.exec(writtenHitDice)?.[1] ?? 0);
    return {
      ...{ id, index, row, needs },
      fate: isCommanded ? 'commanded' : mark.fate,
      formula: mark.pool ?? edition.pool,
      hasExtra: Boolean(mark.extra && edition.extra && preview.power === 'turn'),
      isLimited: Boolean(edition.rows[rowIndex].limited || (isPaladin && edition.control.paladinsLimited)),
      cost: edition.poolUnit === 'creatures' ? 1 : hitDice,
      hitPoints: hitPoints ?? (hitDice === null ? Infinity : 8 * hitDice + hitPointBonus),
      sortKey: [
        Number(currentEffect === (isCommanded ? 'command' : 'turn')),
        ...(edition.order === 'table' ? rankKeys.toReversed() : rankKeys),
        Number(edition.creatures.some(({ name, sortLast }) => name === creature && sortLast)),
        distance ?? Infinity,
        index,
      ],
    };
  });
  return candidates.sort((a, b) => compareKeys(a.sortKey, b.sortKey));
}

/**
 * Returns a function of dice that gives the indexes of the affected and of the destroyed targets.
 * It requests every roll that the library should, in the same order, except `duration`.
 */
export function createReferenceModel(edition, attempt, preview) {
  const candidates = listCandidates(edition, attempt, preview);
  return (dice) => {
    if (preview.refusal) return { affected: [], destroyed: [] };
    const rollFormula = (purpose, formula, { targetId, multiplier = 1 } = {}) => {
      const { count, sides, bonus } = parseFormula(formula);
      const total = count === 0 ? 0 : dice.roll({ purpose, count: count * multiplier, sides, targetId });
      return total + bonus * multiplier;
    };
    const check = rollFormula('check', edition.check) + preview.modifier;
    const beaten = candidates.filter(({ needs }) => needs === 'automatic' || check >= needs);
    const pooled = beaten.filter(({ isLimited }) => !isLimited);
    const limited = beaten.filter(({ isLimited }) => isLimited);

    const pools = new Map();
    if (pooled.length > 0) pools.set(pooled[0].formula, rollFormula('pool', pooled[0].formula));
    const affected = limited.length > 0 ? limited.slice(0, rollFormula('limit', edition.limit)) : [];
    let cumulativeCost = 0;
    for (const candidate of pooled) {
      const { formula, id: targetId, cost } = candidate;
      if (!pools.has(formula)) pools.set(formula, rollFormula('pool', formula, { targetId }));
      cumulativeCost += cost;
      if (candidate !== pooled[0] && cumulativeCost > pools.get(formula)) break;
      affected.push(candidate);
    }

    const starred = pooled.filter((candidate) => candidate.hasExtra && !affected.includes(candidate));
    const extra = starred.length > 0 ? rollFormula('extra', edition.extra) : 0;
    for (const group of Map.groupBy(starred, ({ row }) => row).values())
      affected.push(...group.slice(0, extra));

    const damage = affected.some(({ fate }) => fate === 'damaged')
      ? rollFormula('damage', edition.damagePerLevel, { multiplier: preview.turningLevel })
      : 0;
    const destroyed = affected.filter(
      ({ fate, hitPoints }) => fate === 'destroyed' || (fate === 'damaged' && damage >= hitPoints),
    );
    const getIndexes = (group) => group.map(({ index }) => index).sort((a, b) => a - b);
    return { affected: getIndexes(affected), destroyed: getIndexes(destroyed) };
  };
}

/** Calls `visit(resolve(dice), probability)` once for every sequence of totals that `resolve` can request. */
export function enumerateOutcomes(resolve, visit, totals = [], probability = 1) {
  let requestCount = 0;
  let nextRequest = null;
  const outcome = resolve({
    roll(request) {
      if (requestCount === totals.length) nextRequest = request;
      return totals[requestCount++] ?? request.count;
    },
  });
  if (!nextRequest) return visit(outcome, probability);
  for (const [total, chance] of getTotalDistribution(nextRequest))
    enumerateOutcomes(resolve, visit, [...totals, total], probability * chance);
}
