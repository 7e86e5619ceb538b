// The map's geometry: flat-topped hexes in axial coordinates.
import type { RuleSet } from '../unified/index.js';
import type { Hex } from './state.js';

const MAP_RADIUS = 4;

/** The offsets of the six adjacent hexes, clockwise from the top. */
export const FACINGS: readonly Hex[] = [
  { q: 0, r: -1 },
  { q: 1, r: -1 },
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
];

const AXIS = Array.from({ length: 2 * MAP_RADIUS + 1 }, (_, index) => index - MAP_RADIUS);
export const MAP_HEXES: readonly Hex[] = AXIS.flatMap((q) => AXIS.map((r) => ({ q, r }))).filter(
  ({ q, r }) => Math.abs(q + r) <= MAP_RADIUS,
);

export function hasMap({ targetFields }: RuleSet): boolean {
  return targetFields.includes('position');
}

export function formatHex({ q, r }: Hex): string {
  return `${q}/${r}`;
}

/** The centre of a hex, in units of a hex's side. */
export function getHexCenter({ q, r }: Hex): { x: number; y: number } {
  return { x: 1.5 * q, y: Math.sqrt(3) * (r + q / 2) };
}

/** The map's hexes that are not in `occupied`, nearest to `origin` first. */
export function listFreeHexes(occupied: readonly Hex[], origin: Hex): Hex[] {
  const occupiedKeys = new Set(occupied.map(formatHex));
  const getDistance = ({ q, r }: Hex): number => {
    const { x, y } = getHexCenter({ q: q - origin.q, r: r - origin.r });
    return Math.hypot(x, y);
  };
  return MAP_HEXES.filter((hex) => !occupiedKeys.has(formatHex(hex))).sort(
    (a, b) => getDistance(a) - getDistance(b),
  );
}
