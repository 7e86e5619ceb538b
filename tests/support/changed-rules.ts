// The conditions under which 0.3.0 changes a frozen result. Each reads only the frozen data.
import { readFixture } from './helpers.js';

const PUBLISHED_EDITIONS = readFixture('classic-editions');

/** The eligible targets of a frozen classic case, merged with their input and mark. */
function listClassicTargets({ attempt, result, preview }) {
  const edition = { ...PUBLISHED_EDITIONS[result.edition], ...attempt.rules };
  return preview.targets.flatMap((target, index) => {
    if (target.status !== 'eligible') return [];
    const input = attempt.targets[index];
    const mark = input.kind === 'paladin' ? undefined : edition.marks[target.cell];
    const isLimited =
      edition.rows.find(({ name }) => name === target.row).limited ||
      (input.kind === 'paladin' && edition.control.paladinsLimited);
    const formula = isLimited ? null : (mark?.pool ?? edition.pool);
    return { ...input, ...result.targets[index], fate: mark?.fate, formula };
  });
}

const hasSeveralFormulas = (targets) =>
  new Set(targets.map(({ formula }) => formula).filter(Boolean)).size > 1;
const lacksHitPoints = ({ fate, hitPoints }) => fate === 'damaged' && (hitPoints ?? null) === null;

/** Every target is undetected, which the four tables and the books now refuse. */
export const isNowRefused = ({ attempt, result }) =>
  result.system !== 'gurps' && !result.refusal && attempt.targets.every(({ detected }) => detected === false);

/** GURPS refused an empty array, and now makes the faith roll. */
export const isNowRolled = ({ result }) => result.system === 'gurps' && result.refusal === 'no-targets';

/** Which parts of a frozen classic case a changed rule applies to. */
export function getClassicChanges(frozen) {
  const targets = listClassicTargets(frozen);
  const beaten = targets.filter(({ status }) => status !== 'roll-too-low');
  const preview =
    isNowRefused(frozen) ||
    (!frozen.result.refusal && frozen.attempt.targets.some(({ hitPoints }) => (hitPoints ?? 1) <= 0));
  const isSortedLast = ({ creature }) => frozen.result.edition === 'basic-fantasy' && creature === 'ghast';
  const changesOrder = (group) =>
    group.some(isSortedLast) && group.some((target) => target.row === 'ghoul' && !isSortedLast(target));
  const damaged = beaten.filter((target) => lacksHitPoints(target) && target.damage > 0);
  return {
    preview,
    odds: preview || hasSeveralFormulas(targets) || changesOrder(targets) || targets.some(lacksHitPoints),
    result:
      preview ||
      hasSeveralFormulas(beaten) ||
      changesOrder(beaten) ||
      damaged.some(({ damage, hitDice }) => damage >= 8 * hitDice),
    // This refusal no longer says "in this encounter".
    gmText: frozen.result.refusal === 'already-tried',
  };
}
