// Builds an attempt from tokens, and resolves it on a GM's client.
import { type AsyncDice, type Attempt, attemptTurningAsync, prepareTurning } from '../../unified/index.js';
import { acceptsRules } from '../../view-models/rule-sets.js';
import { formatCards, PLACEHOLDER_PRIEST, type ValidatedAttempt, validateAttempt } from '../attempt.js';
import type { TokenSnapshot } from '../tokens.js';
import {
  findToken,
  formatText,
  getCardMessages,
  getRuleSet,
  getTokenId,
  listGmIds,
  listSceneTokens,
  sendWhisper,
} from './client.js';
import { getEncounter, getEncounterTime, recordDeaths, recordEvents } from './encounter.js';
import { isBehindWall, locateInHexes, measureDistance } from './geometry.js';
import { readToken } from './sheets.js';
import { applyDamage } from './statuses.js';

export interface AttemptRequest {
  readonly priest: TokenDocument;
  readonly targets: readonly TokenDocument[];
  /** Targets that only the arc added. Players may be unable to see them, so their card omits them. */
  readonly unseenTargets: ReadonlySet<TokenDocument>;
  readonly effect?: string | undefined;
  readonly modifiers?: Attempt['modifiers'];
}

const dice: AsyncDice = {
  roll: async ({ count, sides }) =>
    (await new Roll(`${count}d${sides}`).evaluate()).dice.flatMap(({ values }) => values),
};

/** The rule set affects every creature in the priest's arc, targeted or not. */
export function usesArc(): boolean {
  return getRuleSet().targetFields.includes('inArc');
}

function getPlacement(priest: TokenDocument, target: TokenDocument): TokenSnapshot['placement'] {
  if (!usesArc()) return { distance: measureDistance(priest, target) };
  return isBehindWall(priest, target)
    ? { inArc: false }
    : { position: locateInHexes(priest, target).position };
}

function listTokensInArc(priest: TokenDocument): TokenDocument[] {
  if (!usesArc()) return [];
  const tokens = listSceneTokens(priest).filter((token) => token !== priest);
  const { preview } = prepareTurning({
    ruleSet: getRuleSet().id,
    priest: { ...PLACEHOLDER_PRIEST, facing: locateInHexes(priest, priest).facing },
    targets: tokens.map((token) => ({
      id: getTokenId(token),
      kind: 'other',
      ...getPlacement(priest, token),
    })),
  });
  return tokens.filter((_, index) => (preview.targets[index] as { inArc?: boolean }).inArc);
}

/** Drops the priest and the tokens of other scenes from `targetedTokens`, and adds those in the arc. */
export function createRequest(
  priest: TokenDocument,
  targetedTokens: readonly TokenDocument[],
  effect?: string,
): AttemptRequest {
  const targeted = new Set(
    targetedTokens.filter((token) => token !== priest && token.parent === priest.parent),
  );
  const unseenTargets = new Set(listTokensInArc(priest).filter((token) => !targeted.has(token)));
  return { priest, targets: [...targeted, ...unseenTargets], unseenTargets, effect };
}

/** Leaves out the targets that were deleted after the request was made. */
export function validateRequest({
  priest,
  targets,
  unseenTargets,
  effect,
  modifiers,
}: AttemptRequest): ValidatedAttempt {
  const ruleSet = getRuleSet();
  const priestSnapshot = readToken(priest);
  const facing = usesArc() ? locateInHexes(priest, priest).facing : null;
  const validated = validateAttempt(
    {
      ruleSet,
      effect: effect as Attempt['effect'],
      priest: { ...priestSnapshot, priestStats: { ...priestSnapshot.priestStats, facing } },
      targets: targets
        .filter((token) => findToken(getTokenId(token)))
        .map((token) => ({
          ...readToken(token),
          ...(unseenTargets.has(token) && { isDetected: false }),
          placement: getPlacement(priest, token),
        })),
      modifiers,
      ...(acceptsRules(ruleSet.id) && { rules: { secondsPerRound: CONFIG.time.roundTime } }),
      encounter: getEncounter(),
      at: getEncounterTime(),
    },
    formatText,
  );
  if (findToken(priestSnapshot.id)) return validated;
  return { ...validated, issues: [{ text: formatText('priestDeleted', { name: priest.name }) }] };
}

/** Rolls the attempt, writes its outcome and posts its cards. With `issues` in the return value, nothing was rolled. */
export async function resolveRequest(request: AttemptRequest): Promise<ValidatedAttempt> {
  await recordDeaths();
  const validated = validateRequest(request);
  if (validated.issues.length > 0) return validated;
  const result = await attemptTurningAsync(validated.attempt, dice);
  const { playerCard, gmCard, gmNotes } = formatCards(validated, result, {
    format: 'html',
    messages: getCardMessages(),
    formatText,
    markHint: formatText('markHint'),
    isPriestHidden: !validated.setup.priest.isDetected && !request.priest.actor?.hasPlayerOwner,
  });
  if (result.outcome !== 'refused') await recordEvents({ type: 'attempt', result });
  const damageNotes = await applyDamage(result);
  if (playerCard) await ChatMessage.create({ content: playerCard });
  await sendWhisper(listGmIds(), [...gmNotes, ...damageNotes], gmCard);
  return validated;
}

/** As `resolveRequest`, and whispers any issues to the GM. Resolves to whether it was rolled. */
export async function resolveGmRequest(request: AttemptRequest): Promise<boolean> {
  const { issues } = await resolveRequest(request);
  if (issues.length > 0)
    await sendWhisper(
      listGmIds(),
      issues.map(({ text }) => text),
    );
  return issues.length === 0;
}
