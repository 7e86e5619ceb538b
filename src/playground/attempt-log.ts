// Records attempts, and generates the players' text from the current names.
import { type AnyResult, describeTurning, type RuleSet, summarizeTurning } from '../unified/index.js';
import { damageCreatures, recordEvents } from './fight-actions.js';
import { createRange, getStats, parseCreatureId, type Roster } from './roster.js';
import type { DiceSource, Fight, Group, LogEntry, PackedResult } from './state.js';

const MAX_GM_TEXT_LENGTH = 4000;

/** A pinned seed gives each attempt of each encounter its own repeatable dice. */
export function createAttemptSeed({ log, encounterNumber }: Fight, pinnedSeed: string): string {
  if (!pinnedSeed.trim()) return crypto.getRandomValues(new Uint8Array(5)).toHex();
  const attemptNumber = log.filter((entry) => entry.encounterNumber === encounterNumber).length + 1;
  if (encounterNumber > 1) return `${pinnedSeed} ${encounterNumber}.${attemptNumber}`;
  return attemptNumber > 1 ? `${pinnedSeed} ${attemptNumber}` : pinnedSeed;
}

/** Records `result` in the encounter and the log, and applies its damage. */
export function recordAttempt(
  fight: Fight,
  ruleSet: RuleSet,
  roster: Roster,
  result: AnyResult,
  source: DiceSource,
): Fight {
  const { priestId, targets } = summarizeTurning(result);
  const entry: LogEntry = {
    at: fight.now,
    encounterNumber: fight.encounterNumber,
    priestId: priestId as string,
    ...source,
    gmText: describeTurning(result, { audience: 'gm', maxLength: MAX_GM_TEXT_LENGTH }),
    playerView: packResult(result),
  };
  const recorded = recordEvents({ ...fight, log: [...fight.log, entry] }, [{ type: 'attempt', result }]);
  const damageById = new Map(
    targets.filter(({ damage }) => damage > 0).map(({ id, damage }) => [id, damage]),
  );
  const damaged = roster.creatures.filter(({ id }) => damageById.has(id));
  return damageCreatures(recorded, ruleSet, damaged, ({ id }) => damageById.get(id) as number);
}

function packResult({ targets, rolls, ...fields }: AnyResult): PackedResult {
  const variantIndexes = new Map<string, number>();
  const variants: PackedResult['variants'] = [];
  const runs: PackedResult['runs'] = [];
  for (const { id, name, ...variant } of targets) {
    const json = JSON.stringify(variant);
    if (!variantIndexes.has(json)) variantIndexes.set(json, variants.push(variant) - 1);
    const variantIndex = variantIndexes.get(json) as number;
    const [key, number] = parseCreatureId(id);
    const run = runs.at(-1);
    if (run?.[0] === variantIndex && run[1] === key && run[3] === number - 1) run[3] = number;
    else runs.push([variantIndex, key, number, number]);
  }
  return { fields, variants, runs };
}

/** A creature without a `playerName` is counted, not named. */
export function formatPlayerText(
  { playerView }: LogEntry,
  groups: readonly Group[],
  priestName: string,
): string {
  if (typeof playerView === 'string') return playerView;
  const { fields, variants, runs } = playerView;
  const groupsByKey = new Map(groups.map((group) => [group.key, group]));
  const targets = runs.flatMap(([variantIndex, key, first, last]) => {
    const group = groupsByKey.get(key);
    return createRange(first, last).map((number) => ({
      ...variants[variantIndex],
      id: `${key}${number}`,
      name: (group && getStats(group, number).playerName.trim()) || null,
    }));
  });
  const actorKey = 'priest' in fields ? 'priest' : 'cleric';
  const actor = { ...(fields[actorKey] as object), name: priestName };
  return describeTurning({ ...fields, [actorKey]: actor, targets, rolls: [] } as unknown as AnyResult);
}
