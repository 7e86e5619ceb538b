// An independent implementation of the documented mapping from a unified attempt to each rule set's own.
import * as fourTables from '../../src/index.js';
import * as classic from '../../src/systems/classic/index.js';
import * as gurps from '../../src/systems/gurps/index.js';
import { EDITIONS } from './arbitraries.js';

export const TABLE_RULE_SET_IDS = ['four-tables', ...EDITIONS];
export const RULE_SET_IDS = [...TABLE_RULE_SET_IDS, 'gurps'];
export const INCORPOREAL_UNDEAD = [
  ...['shadow', 'wraith', 'spectre', 'banshee', 'ghost', 'poltergeist', 'wandering poltergeist'],
  ...['apparition', 'haunt', 'phantom', 'dread wraith'],
];

const PRIEST_FIELDS = 'level alignment id name power paladin levelAdjustment'.split(' ');
const TARGET_FIELDS = [
  ...'id name creature hitDice level turnedAs resistance hitPoints distance kind alignment'.split(' '),
  ...'corporeal intelligence detected protected currentEffect'.split(' '),
];
const GURPS_FIELDS = 'id name will iq strongWill powerInvestiture position'.split(' ');

/** The keys of a priest and a target that the rule set's own entry point accepts. */
export function getOwnFields(ruleSet) {
  if (ruleSet === 'gurps')
    return {
      priestFields: [...GURPS_FIELDS, 'facing', 'hasSymbol', 'concentrated'],
      targetFields: [...GURPS_FIELDS, 'modifiers', 'inArc', 'kind', 'insubstantial', 'destroyed', 'detected'],
    };
  if (ruleSet !== 'four-tables') return { priestFields: PRIEST_FIELDS, targetFields: TARGET_FIELDS };
  return {
    priestFields: [...PRIEST_FIELDS, 'charisma', 'holySymbol', 'blessed', 'cursed'],
    targetFields: [...TARGET_FIELDS, 'class'],
  };
}

export const getOwnModule = (ruleSet) => ({ 'four-tables': fourTables, gurps })[ruleSet] ?? classic;

const pickFields = (record, keys) =>
  Object.fromEntries(Object.entries(record).filter(([key]) => keys.includes(key)));

function mapGurpsTarget(target) {
  const ownTarget = pickFields(target, getOwnFields('gurps').targetFields);
  if (target.currentEffect === 'destroy') ownTarget.destroyed = true;
  if (target.protected || target.turnedAs === 'never' || (target.kind ?? 'undead') !== 'undead')
    ownTarget.kind = 'other';
  if (target.corporeal !== undefined) ownTarget.insubstantial ??= !target.corporeal;
  if (target.creature) ownTarget.insubstantial ??= INCORPOREAL_UNDEAD.includes(target.creature);
  return ownTarget;
}

/** Maps a unified attempt with canonical spellings to the input of `getOwnModule(ruleSet)`. */
export function createOwnAttempt({ ruleSet, priest, targets, encounter, at, ...options }) {
  const { priestFields, targetFields } = getOwnFields(ruleSet);
  const applyEncounter = (attempt) =>
    encounter ? fourTables.withEncounter(attempt, encounter, at) : attempt;
  const ownPriest = pickFields(priest, priestFields);
  const lacksSymbol = priest.hasSymbol === false || priest.holySymbol === 'none';
  if (ruleSet === 'gurps')
    return applyEncounter({
      cleric: {
        ...ownPriest,
        ...pickFields(options, ['modifiers']),
        ...(lacksSymbol && { hasSymbol: false }),
      },
      targets: targets.map(mapGurpsTarget),
    });

  const ownTargets = targets.map((target) => ({
    ...pickFields(target, targetFields),
    ...(target.destroyed && { currentEffect: 'destroy' }),
  }));
  if (ruleSet !== 'four-tables')
    return applyEncounter({
      edition: ruleSet,
      priest: ownPriest,
      targets: ownTargets,
      ...pickFields(options, ['modifiers', 'alreadyTried', 'rules']),
    });

  const controls = priest.power === 'control' || /^[LNC]E$/.test(priest.alignment);
  return applyEncounter({
    effect: controls ? 'neutralize' : 'turn',
    priest: { ...ownPriest, ...(lacksSymbol && { holySymbol: 'none' }) },
    targets: ownTargets,
    ...pickFields(options, ['effect', 'modifiers', 'light', 'wrenchTo', 'previous', 'rules']),
  });
}

/** A unified attempt that is valid in every rule set: by default, a 5th-level priest against one skeleton. */
export function createUnifiedAttempt(ruleSet, { priest = {}, targets = [{}], ...options } = {}) {
  return {
    ruleSet,
    priest: { id: 'ann', level: 5, alignment: 'LG', will: 13, ...priest },
    targets: targets.map((target, index) => ({
      id: `t${index}`,
      name: 'Skeleton',
      will: 8,
      inArc: true,
      ...target,
    })),
    ...options,
  };
}

/** Resolves a unified attempt through the rule set's own entry point. */
export const resolveOwnAttempt = (attempt, dice) =>
  getOwnModule(attempt.ruleSet).attemptTurning(createOwnAttempt(attempt), dice);

/** The best outcome for the priest, except that a GURPS faith roll of 10 is not critical. */
export const favorableDice = {
  roll: ({ purpose, count, sides }) => (purpose === 'faith' ? 10 : count * sides),
};
