// Reads each game system's sheet. To support another system, add it to SHEETS.
import type { RuleSet } from '../../unified/index.js';
import { normalizeStat, type Stat, type TokenSnapshot } from '../tokens.js';
import { getTokenId, MODULE_ID } from './client.js';

type StatName = 'class' | 'level' | 'alignment' | 'charisma' | 'hitDice' | 'stars' | 'hitPoints' | 'will';

interface Sheet {
  readonly ruleSetId: RuleSet['id'];
  /** Under `actor.system`. */
  readonly paths: Partial<Record<StatName, string>>;
  /** The value on a new monster's sheet. */
  readonly defaultHitDice?: string;
  /** A creature fights on at 0 hit points and below. */
  readonly allowsNegativeHitPoints?: boolean;
  /** Actor types that are not creatures. */
  readonly objectTypes?: readonly string[];
}

const SHEETS: Readonly<Record<string, Sheet>> = {
  ose: {
    ruleSetId: 'bx',
    paths: {
      class: 'details.class',
      level: 'details.level',
      alignment: 'details.alignment',
      charisma: 'scores.cha.value',
      hitDice: 'hp.hd',
      stars: 'details.specialAbilities',
      hitPoints: 'hp.value',
    },
    defaultHitDice: '1d8',
  },
  basicfantasyrpg: {
    ruleSetId: 'basic-fantasy',
    paths: {
      class: 'class.value',
      level: 'level.value',
      charisma: 'abilities.cha.value',
      hitDice: 'hitDice.number',
      stars: 'specialAbility.value',
      hitPoints: 'hitPoints.value',
    },
    defaultHitDice: '1',
    objectTypes: ['siegeEngine', 'stronghold', 'vehicle'],
  },
  gurps: {
    ruleSetId: 'gurps',
    paths: { will: 'attributes.WILL.value', hitPoints: 'HP.value' },
    allowsNegativeHitPoints: true,
  },
};

export function getSheet(): Sheet {
  return SHEETS[game.system.id] ?? { ruleSetId: 'four-tables', paths: {} };
}

function readRawStat({ actor }: TokenDocument, name: StatName): unknown {
  const path = getSheet().paths[name];
  return path && actor ? foundry.utils.getProperty(actor.system, path) : null;
}

/** `null` if the sheet has none, as in Basic Fantasy's compendium. */
export function readHitPoints(token: TokenDocument): number | null {
  const hitPoints = Number.parseFloat(`${readRawStat(token, 'hitPoints')}`);
  return Number.isNaN(hitPoints) ? null : hitPoints;
}

/** Linked tokens share their actor's statuses, so one that the module set for another token does not count. */
function hasStatus({ actor, actorLink, uuid }: TokenDocument, statusId: string): boolean {
  if (!actor?.statuses.has(statusId)) return false;
  if (!actorLink) return true;
  const effects = actor.effects.contents.filter(({ statuses }) => statuses.has(statusId));
  return (
    effects.length === 0 || effects.some((effect) => (effect.getFlag(MODULE_ID, 'tokenId') ?? uuid) === uuid)
  );
}

/** The flag replaces the defeated status on a token that shares its actor. It holds an id, since a pasted copy has it too. */
export function hasDestroyedFlag(token: TokenDocument): boolean {
  return token.actorLink && token.getFlag(MODULE_ID, 'destroyedId') === token.uuid;
}

export function isDefeated(token: TokenDocument): boolean {
  if (token.combatant?.defeated || hasStatus(token, CONFIG.specialStatusEffects.DEFEATED)) return true;
  if (hasDestroyedFlag(token)) return true;
  return !getSheet().allowsNegativeHitPoints && (readHitPoints(token) ?? 1) <= 0;
}

/** The method that the GURPS system adds to its actors. */
interface AdvantageFinder {
  findAdvantage?(pattern: string): { name: string; level?: unknown } | undefined;
}

/** `null` without the advantage. One importer has the level only in the name. */
function readAdvantageLevel({ actor }: TokenDocument, name: string): number | null {
  const advantage = (actor as AdvantageFinder | null)?.findAdvantage?.(name);
  return advantage ? Number(advantage.level || (/\d+/.exec(advantage.name)?.[0] ?? 1)) : null;
}

export function readToken(token: TokenDocument): TokenSnapshot {
  const { actor, displayName, disposition } = token;
  const { defaultHitDice, allowsNegativeHitPoints, objectTypes = [] } = getSheet();
  const readStat = (name: StatName): Stat => normalizeStat(readRawStat(token, name));
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const showsName =
    (displayName === HOVER || displayName === ALWAYS) && disposition !== CONST.TOKEN_DISPOSITIONS.SECRET;
  const actorType: string = actor?.type ?? '';
  const className = `${readStat('class') ?? ''}`;
  const hitDice = readStat('hitDice');
  const faithStats = {
    will: readStat('will'),
    powerInvestiture: readAdvantageLevel(token, 'Power Investiture'),
  };
  return {
    id: getTokenId(token),
    name: token.name,
    isNameVisible: showsName || actor?.hasPlayerOwner === true,
    sheetName: actor?.name ?? '',
    hasProperName:
      objectTypes.includes(actorType) ||
      (actorType === 'character' && (actor?.hasPlayerOwner || className !== '')),
    hasUndeadTrait: (actor?.items?.contents ?? []).some(
      ({ type, name }) => `${type}` === 'ability' && /^undead$/i.test(name.trim()),
    ),
    classes: [{ name: className, level: readStat('level') }],
    hasPriestTrait:
      (faithStats.powerInvestiture ?? readAdvantageLevel(token, 'Clerical Investment')) !== null,
    hasDefaultHitDice: `${hitDice}` === defaultHitDice,
    isDetected: !token.hidden && !hasStatus(token, CONFIG.specialStatusEffects.INVISIBLE),
    isDefeated: isDefeated(token),
    priestStats: { alignment: readStat('alignment'), charisma: readStat('charisma'), ...faithStats },
    targetStats: {
      hitDice: hitDice && `${hitDice}${Number(readStat('stars')) > 0 ? '*' : ''}`,
      hitPoints: allowsNegativeHitPoints ? null : readHitPoints(token),
      ...faithStats,
    },
    priestMark: actor?.getFlag(MODULE_ID, 'priest') as TokenSnapshot['priestMark'],
    targetMark: actor?.getFlag(MODULE_ID, 'target') as TokenSnapshot['targetMark'],
  };
}
