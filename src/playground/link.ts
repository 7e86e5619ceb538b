// Converts the state to and from the address's fragment: `#v2=`, and then its JSON in zlib and base64url.
import { unzlibSync, zlibSync } from 'fflate';
import { getEncounterSnapshot } from '../unified/index.js';
import { migrateLink } from './link-migration.js';
import { countMembers } from './roster.js';
import { createInitialState } from './roster-actions.js';
import { MAX_CREATURES, type State, stateSchema } from './state.js';

/** Version 1 is the unmarked JSON of release 0.2.0. */
const LINK_VERSION = 2;
const MAX_JSON_BYTES = 32 * 2 ** 20;
/** Firefox's limit on an address is 1 MiB. */
export const MAX_LINK_LENGTH = 1_000_000;

export type ParsedLink =
  { state: State; error?: never } | { state?: never; error: 'damaged' | 'newer-version' };

export function formatLink(state: State): string {
  const bytes = zlibSync(new TextEncoder().encode(JSON.stringify(state)), { level: 3 });
  return `#v${LINK_VERSION}=${bytes.toBase64({ alphabet: 'base64url', omitPadding: true })}`;
}

function decodePayload(payload: string): unknown {
  const compressed = Uint8Array.fromBase64(payload, { alphabet: 'base64url' });
  const bytes = unzlibSync(compressed, { out: new Uint8Array(MAX_JSON_BYTES) });
  // A zlib stream ends in a checksum of its content, which fflate does not verify.
  const getChecksum = (stream: Uint8Array): string => stream.subarray(-4).toHex();
  if (getChecksum(zlibSync(bytes, { level: 0 })) !== getChecksum(compressed))
    throw new Error("The link's checksum does not match its content");
  return JSON.parse(new TextDecoder().decode(bytes));
}

export function parseLink(hash: string): ParsedLink {
  if (hash.length <= 1) return { state: createInitialState() };
  const [, version, payload = ''] = /^#v(\d+)=(.*)$/s.exec(hash) ?? [];
  if (Number(version) > LINK_VERSION) return { error: 'newer-version' };
  try {
    const state = stateSchema.parse(
      version ? decodePayload(payload) : migrateLink(JSON.parse(decodeURIComponent(hash.slice(1)))),
    );
    const { encounter, now, groups } = state.fight;
    // The query validates the encounter and the time.
    getEncounterSnapshot(encounter, now);
    const creatureCount = groups.reduce((sum, group) => sum + countMembers(group), 0);
    return creatureCount <= MAX_CREATURES ? { state } : { error: 'damaged' };
  } catch {
    return { error: 'damaged' };
  }
}
