// The module's English text. The build writes it to lang/en.json.
import { defaultMessages } from '../../unified/index.js';
import { SHARED_TEXT } from '../text.js';

export const TRANSLATION_PREFIX = 'TURN_UNDEAD';

const TEXT = {
  ...SHARED_TEXT,
  title: 'Turn Undead',
  rulesSetting: 'Rules for turning undead',
  reviewSetting: "Review players' attempts",
  reviewSettingHint:
    "Opens the GM's dialog for each attempt by a player, so that you can add a modifier first.",
  gmOnly: 'Only the GM can do this.',
  noGm: 'No GM is online to resolve the attempt.',
  selectPriest: "Select the priest's token alone, and target the others.",
  selectTargets: 'Target the creatures that the priest faces.',
  chooseEffect: 'Which effect does {name} attempt?',
  priestDeleted: 'The token of {name} was deleted.',
  noActor: '{name} has no actor, so it cannot be marked.',
  markHint: "If one is undead, mark it from its token's HUD.",
  unappliedDamage: 'Apply this damage by hand: {list}.',
  unmarkedDestruction: 'Destroyed, but without a status, which would show on every linked token: {list}.',

  requestedBy: '{name} asks for this attempt.',
  priest: 'Priest',
  noPriest: "Select the priest's token, or mark a token as a priest from its HUD.",
  dialogTitle: 'Turn Undead: {name}',
  target: 'Target',
  selectAll: 'Select all targets',
  include: 'Include {name}',
  kindHeading: 'Kind',
  kindLabel: 'Kind of {name}',
  readingHeading: 'Read as',
  unseen: 'unseen',
  defeated: 'defeated',
  chance: 'Chance',
  saveDue: 'a save is due',
  saveFailed: 'Save failed',
  expectedAffected: 'Expected number affected',
  refused: 'The attempt will be refused: {reason}.',
  modifier: "GM's modifier",
  modifierLabel: 'Reason',
  clockBehind:
    'The clock is before the last event, so durations are paused until it catches up or a new encounter starts.',
  roll: 'Roll',
  cancel: 'Cancel',
  edit: 'Edit',
  free: 'Free',
  endConcentration: 'End concentration',
  newEncounter: 'New encounter',
  encounterStarted: 'A new encounter has started.',

  markTitle: 'Turn Undead: {name}',
  asTarget: 'As a target',
  asPriest: 'As a priest',
  isPriest: 'Marked as a priest',
  markFormHint: "A blank field uses the sheet's value.",
  fromSheet: 'From the sheet',
  yes: 'Yes',
  no: 'No',
  save: 'Save',

  field: {
    kind: 'Kind',
    turnedAs: 'Turned as',
    hitDice: 'Hit Dice',
    resistance: 'Turn resistance',
    insubstantial: 'Insubstantial',
    protected: 'Protected',
    level: 'Level',
    paladin: 'Paladin',
    alignment: 'Alignment',
    charisma: 'Charisma',
    holySymbol: 'Holy symbol',
    will: 'Will',
    powerInvestiture: 'Power Investiture',
  },
  kind: {
    undead: 'Undead',
    other: 'Living',
    paladin: 'Paladin',
    'good-extraplanar': 'Good extraplanar',
    'evil-extraplanar': 'Evil extraplanar',
  },
  holySymbol: { none: 'None', common: 'Common', fine: 'Fine', exquisite: 'Exquisite' },
  effect: {
    repel: 'Repel',
    turn: 'Turn',
    neutralize: 'Neutralize',
    wrench: 'Wrench',
    command: 'Command',
    destroy: 'Destroy',
    dominate: 'Dominate',
  },
  condition: {
    repelled: 'Repelled',
    fleeing: 'Fleeing',
    avoiding: 'Avoiding',
    stunned: 'Stunned',
    slowed: 'Slowed',
    banished: 'Banished',
    materialized: 'Materialized',
    neutralized: 'Neutralized',
    commanded: 'Commanded',
    dominated: 'Dominated',
    destroyed: 'Destroyed',
  },
};

type Text = typeof TEXT;
export type TextKey = {
  [Key in keyof Text]: Text[Key] extends string ? Key : `${Key}.${keyof Text[Key] & string}`;
}[keyof Text];

/** Foundry nests a key at each dot, and some of the cards' keys are prefixes of others. */
export function getCardKey(messageKey: string): string {
  return messageKey.replaceAll('.', '_');
}

export function createTranslations(): object {
  const card = Object.entries(defaultMessages).map(([key, text]) => [getCardKey(key), text]);
  return { [TRANSLATION_PREFIX]: { ...TEXT, card: Object.fromEntries(card) } };
}
