// Reads Roll20's character sheets. To support another, add it to SHEETS.
import { type RuleSet, ruleSets } from '../../unified/index.js';
import { type CharacterClass, normalizeStat, type Stat, type TokenSnapshot } from '../tokens.js';
import type { Graphic } from './sandbox.js';
import { getState } from './state.js';

type AttributeReader = (name: string | undefined) => Stat;

interface Sheet {
  readonly ruleSetId: RuleSet['id'];
  /** Attributes that no earlier sheet has. The first has a default, since one without may read as `undefined`. */
  readonly signature: readonly string[];
  readonly attributes: Partial<
    Record<'hitDice' | 'charisma' | 'intelligence' | 'type' | 'tab' | 'monsterAlignment', string>
  >;
  readonly defaultHitDice?: string;
  readClasses(readAttribute: AttributeReader, characterId: string): CharacterClass[];
}

function readClass(readAttribute: AttributeReader, name: string, level: string): CharacterClass {
  return { name: `${readAttribute(name) ?? ''}`.trim(), level: readAttribute(level) };
}

const BOX_NUMBERS_2E = [1, 2, 3, 4, 5];
const BOX_PLACEHOLDERS_2E = ['Warrior', 'Wizard', 'Priest', 'Rogue', 'Psion'];

function readExperienceClasses(characterId: string): string {
  return findObjs({ _type: 'attribute', _characterid: characterId })
    .filter((attribute) => /^repeating_xp2?_.+_expclassname2?$/i.test(`${attribute.get('name')}`))
    .map((attribute) => attribute.get('current'))
    .join(' ')
    .trim();
}

/** The class boxes hold groups, such as Warrior. Only the experience rows name the class, such as Paladin. */
function readClasses2e(readAttribute: AttributeReader, characterId: string): CharacterClass[] {
  const boxes = BOX_NUMBERS_2E.map((box) => readClass(readAttribute, `class${box}`, `level-class${box}`));
  // `findObjs` scans the whole game, so it is skipped for monsters and for boxes that name a class.
  const hasGroup = boxes.some(({ name, level }) => level !== null && /^(?:priest|warrior|)$/i.test(name));
  const experienceClasses = hasGroup ? readExperienceClasses(characterId) : '';
  const leveledCount = boxes.filter(({ level }) => level !== null).length;
  const namesPriest = boxes.some(({ name }) => /cleric|priest|druid/i.test(name));
  const groups = boxes.map(({ name, level }, index) => {
    if (name || level === null) return { name, level };
    if (leveledCount === 1 && experienceClasses) return { name: experienceClasses, level };
    const placeholder = BOX_PLACEHOLDERS_2E[index] as string;
    return { name: placeholder === 'Priest' && namesPriest ? '' : placeholder, level };
  });
  // The monster tab has only a caster level, which a ranger or a paladin may also have.
  const casterLevel = leveledCount === 0 ? readAttribute('level-priest') : null;
  if (casterLevel !== null) groups.push({ name: 'Priest', level: casterLevel });
  const isDruid = /druid/i.test(experienceClasses) && !/cleric/i.test(experienceClasses);
  return groups.map(({ name, level }) => {
    if (isDruid && /^priest$/i.test(name)) return { name: 'Druid', level };
    return { name: /^warrior$/i.test(name) && /paladin/i.test(experienceClasses) ? 'Paladin' : name, level };
  });
}

const SHEETS: readonly Sheet[] = [
  {
    ruleSetId: 'adnd1e',
    signature: ['level_2'],
    attributes: {
      hitDice: 'monsterHD',
      charisma: 'charisma',
      intelligence: 'intelligence_npc',
      type: 'race',
    },
    readClasses: (readAttribute) => [
      readClass(readAttribute, 'class', 'level'),
      readClass(readAttribute, 'secondclass', 'level_2'),
      readClass(readAttribute, 'thirdclass', 'level_3'),
    ],
  },
  {
    ruleSetId: 'bx',
    signature: ['monsterHitDice'],
    attributes: { hitDice: 'monsterHitDice', charisma: 'cha', tab: 'sheetTab' },
    defaultHitDice: '1',
    readClasses: (readAttribute) => [readClass(readAttribute, 'class', 'level')],
  },
  {
    ruleSetId: 'adnd2e',
    signature: [
      'monsterhpextra',
      'hitdice',
      'level-priest',
      ...BOX_NUMBERS_2E.map((box) => `level-class${box}`),
    ],
    attributes: {
      hitDice: 'hitdice',
      charisma: 'charisma',
      intelligence: 'monsterintelligence',
      monsterAlignment: 'monsteralignment',
    },
    readClasses: readClasses2e,
  },
];

/** By `charactersheetname`, because each test for a missing attribute logs a sandbox error. */
const sheetCache = new Map<string | undefined, Sheet | undefined>();

export function findSheet(token: Graphic): Sheet | undefined {
  const characterId = token.get('represents');
  if (!characterId) return undefined;
  const sheetName = getObj('character', characterId)?.get('charactersheetname');
  const hasField = (name: string): boolean => getAttrByName(characterId, name) !== undefined;
  const sheet = sheetCache.get(sheetName) ?? SHEETS.find(({ signature }) => signature.some(hasField));
  sheetCache.set(sheetName, sheet);
  return sheet;
}

export function listPageTokens(pageId: string): Graphic[] {
  return findObjs({ _type: 'graphic', _pageid: pageId }).filter(
    (graphic) => graphic.get('_subtype') !== 'card' && ['objects', 'gmlayer'].includes(graphic.get('layer')),
  );
}

/** The GM's choice, else the default for `token`'s sheet or the first known sheet on its page. */
export function getRuleSet(token: Graphic): RuleSet {
  let id = getState().rules ?? findSheet(token)?.ruleSetId;
  if (!id) for (const other of listPageTokens(token.get('_pageid'))) id ??= findSheet(other)?.ruleSetId;
  return ruleSets.find((ruleSet) => ruleSet.id === (id ?? 'four-tables')) as RuleSet;
}

/** A mark applies to every token of a character. */
export function getMarkKey(token: Graphic): string {
  return token.get('represents') || token.id;
}

/** Player ids, and possibly `all`. A character's list replaces its token's. */
export function listControllerIds(token: Graphic): string[] {
  const character = getObj('character', token.get('represents'));
  const ids = character ? character.get('controlledby') : token.get('controlledby');
  return (ids ?? '').split(',').filter(Boolean);
}

const PIXELS_PER_SQUARE = 70;

/** In grid squares. */
export function measureDistance(a: Graphic, b: Graphic): number {
  return Math.hypot(a.get('left') - b.get('left'), a.get('top') - b.get('top')) / PIXELS_PER_SQUARE;
}

export function readToken(token: Graphic, priest: Graphic = token): TokenSnapshot & { isMonster: boolean } {
  const characterId = token.get('represents');
  const sheet = findSheet(token);
  const readAttribute: AttributeReader = (name) => {
    const value = name && characterId ? getAttrByName(characterId, name) : null;
    // The 2e sheet offers references, such as `@{hitdice}`, as caster levels.
    const [, referencedName] = /^@\{([^|}]+)\}$/.exec(`${value}`) ?? [];
    return normalizeStat(referencedName ? getAttrByName(characterId, referencedName) : value);
  };
  const attributes = sheet?.attributes ?? {};
  const classes = sheet?.readClasses(readAttribute, characterId) ?? [];
  const hitDice = readAttribute(attributes.hitDice);
  const hasDefaultHitDice = `${hitDice}` === sheet?.defaultHitDice;
  const isMonster = (hitDice !== null && !hasDefaultHitDice) || readAttribute(attributes.tab) === 'monster';
  return {
    id: token.id,
    name: token.get('name'),
    isNameVisible: token.get('showname') && token.get('showplayers_name'),
    sheetName: `${readAttribute('character_name') ?? ''}`,
    isMonster,
    hasProperName:
      !isMonster && listControllerIds(token).length > 0 && classes.some(({ level }) => level !== null),
    hasUndeadTrait: /\bundead\b/i.test(`${readAttribute(attributes.type)}`),
    classes,
    hasDefaultHitDice,
    isDetected: token.get('layer') === 'objects',
    isDefeated: Boolean(token.get('status_dead')),
    priestStats: {
      alignment: readAttribute(sheet && 'alignment') ?? readAttribute(attributes.monsterAlignment),
      charisma: readAttribute(attributes.charisma),
    },
    targetStats: { hitDice, intelligence: readAttribute(attributes.intelligence) },
    placement: { distance: measureDistance(token, priest) },
    priestMark: getState().priestMarks[getMarkKey(token)],
    targetMark: getState().marks[getMarkKey(token)],
  };
}
