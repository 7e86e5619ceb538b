// Uses integer arithmetic, since an angle test on pixel centres drops the hexes on the arc's edges.
import type { Hex } from '../../../core/types.js';

const REACH = 3;

export function getHexDistance(q: number, r: number): number {
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** One to three hexes from `from`, and within 60 degrees of the facing, edges included. */
export function isInArc(from: Hex, facing: Hex, hex: Hex): boolean {
  const q = hex.q - from.q;
  const r = hex.r - from.r;
  const distance = getHexDistance(q, r);
  // The facing turned 60 degrees each way is (q + r, -q) and (-r, q + r). A cross product gives the side.
  const insideLeft = (facing.q + facing.r) * r + facing.q * q >= 0;
  const insideRight = (facing.q + facing.r) * q + facing.r * r >= 0;
  return distance >= 1 && distance <= REACH && insideLeft && insideRight;
}

/** Nearest first. */
export function listArcHexes(from: Hex, facing: Hex): Hex[] {
  const rings: Hex[][] = Array.from({ length: REACH + 1 }, () => []);
  for (let q = -REACH; q <= REACH; q++) {
    for (let r = -REACH; r <= REACH; r++) {
      const hex = { q: from.q + q, r: from.r + r };
      if (isInArc(from, facing, hex)) rings[getHexDistance(q, r)]?.push(hex);
    }
  }
  return ([] as Hex[]).concat(...rings);
}
