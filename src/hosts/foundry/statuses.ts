// Writes conditions, damage and destruction to tokens. The effects have no duration of their own:
// 13 never removes an expired one, and a duration would show players what only the GM's card says.
import { type ActiveCondition, type AnyResult, summarizeTurning } from '../../unified/index.js';
import { findToken, formatText, listSceneTokens, MODULE_ID } from './client.js';
import { getSheet, readHitPoints } from './sheets.js';

type Condition = ActiveCondition['condition'];

/** One of Foundry's own statuses, and its icon, for each condition. */
const STATUSES: Record<Condition, readonly [statusId: string, icon: string]> = {
  repelled: ['restrain', 'net'],
  fleeing: ['fear', 'terror'],
  avoiding: ['fear', 'terror'],
  stunned: ['stun', 'daze'],
  slowed: ['downgrade', 'downgrade'],
  banished: ['invisible', 'invisible'],
  materialized: ['target', 'target'],
  neutralized: ['sleep', 'sleep'],
  commanded: ['eye', 'eye'],
  dominated: ['curse', 'sun'],
  destroyed: ['dead', 'skull'],
};

/** The flags of an effect that the module created. */
interface EffectFlags {
  readonly tokenId: string;
  readonly condition: Condition;
}

/** Effects are created directly: `toggleStatusEffect` takes no flags, and throws on an id that GURPS removes. */
async function createEffects(actor: Actor | null, flagsList: readonly EffectFlags[]): Promise<void> {
  const effects = flagsList.map((flags) => {
    const [statusId, icon] = STATUSES[flags.condition];
    const isDestroyed = flags.condition === 'destroyed';
    return {
      name: formatText(`condition.${flags.condition}`),
      img: `icons/svg/${icon}.svg`,
      statuses: [isDestroyed ? CONFIG.specialStatusEffects.DEFEATED : statusId],
      // 14 draws an effect without a duration only on request, and 13 has no such field.
      showIcon: foundry.utils.getProperty(CONST, 'ACTIVE_EFFECT_SHOW_ICON.ALWAYS') as never,
      flags: { [MODULE_ID]: flags, core: { overlay: isDestroyed } },
    };
  });
  if (effects.length > 0) await actor?.createEmbeddedDocuments('ActiveEffect', effects);
}

/** The module's effects on `actor`, except destruction, which outlasts the encounter. */
export function listConditionEffects(actor: Actor): ActiveEffect[] {
  return actor.effects.contents.filter(
    (effect) => (effect.getFlag(MODULE_ID, 'condition') ?? 'destroyed') !== 'destroyed',
  );
}

async function syncActor(actor: Actor, activeConditions: readonly ActiveCondition[]): Promise<void> {
  const missing = new Map(
    activeConditions.map(({ targetId: tokenId, condition }) => [
      `${tokenId} ${condition}`,
      { tokenId, condition },
    ]),
  );
  const endedIds = listConditionEffects(actor).flatMap((effect) => {
    const key = `${effect.getFlag(MODULE_ID, 'tokenId')} ${effect.getFlag(MODULE_ID, 'condition')}`;
    return missing.delete(key) ? [] : (effect.id ?? []);
  });
  if (endedIds.length > 0) await actor.deleteEmbeddedDocuments('ActiveEffect', endedIds);
  await createEffects(actor, [...missing.values()]);
}

/** Makes the effects of `actors` match `activeConditions`. Idempotent. */
export async function syncStatuses(
  activeConditions: readonly ActiveCondition[],
  actors: ReadonlySet<Actor>,
): Promise<void> {
  const conditionsByActor = Map.groupBy(
    activeConditions.filter(({ condition }) => condition !== 'destroyed'),
    ({ targetId }) => findToken(targetId)?.actor,
  );
  await Promise.all([...actors].map((actor) => syncActor(actor, conditionsByActor.get(actor) ?? [])));
}

/** Another token on the scene is linked to the same actor, and so has the same hit points and statuses. */
function sharesActor(token: TokenDocument): boolean {
  return (
    token.actorLink && listSceneTokens(token).some((other) => other !== token && other.actor === token.actor)
  );
}

/** Writes damage and destruction. Returns notes for the GM on what could not be written. */
export async function applyDamage(result: AnyResult): Promise<string[]> {
  const { paths, allowsNegativeHitPoints } = getSheet();
  const lists = { unappliedDamage: [] as string[], unmarkedDestruction: [] as string[] };
  for (const [index, { id, damage, destroyed }] of summarizeTurning(result).targets.entries()) {
    const token = findToken(id);
    if (!token || !(damage > 0 || destroyed)) continue;
    const label = `${token.name} (${formatText('targetNumber', { number: index + 1 })})`;
    const isShared = sharesActor(token);
    const hitPoints = isShared ? null : readHitPoints(token);
    if (damage > 0 && hitPoints !== null) {
      const remaining = Math.max(hitPoints - damage, allowsNegativeHitPoints ? -Infinity : 0);
      await token.actor?.update({ [`system.${paths.hitPoints}`]: remaining });
    } else if (!destroyed) {
      lists.unappliedDamage.push(`${label} ${damage}`);
    }
    if (!destroyed) continue;
    if (isShared) lists.unmarkedDestruction.push(label);
    await (isShared
      ? token.setFlag(MODULE_ID, 'destroyedId', id)
      : createEffects(token.actor, [{ tokenId: id, condition: 'destroyed' }]));
    await token.combatant?.update({ defeated: true });
  }
  return (['unappliedDamage', 'unmarkedDestruction'] as const)
    .filter((key) => lists[key].length > 0)
    .map((key) => formatText(key, { list: lists[key].join(', ') }));
}
