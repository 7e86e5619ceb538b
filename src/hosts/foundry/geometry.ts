// Locates a target relative to the priest, on their own scene: the GM may be viewing another.
import type { Hex } from '../../core/types.js';

const DEGREES_PER_RADIAN = 180 / Math.PI;

function isHexGrid(grid: object): grid is { getCube(point: { x: number; y: number }): Hex } {
  return 'getCube' in grid;
}

/** The community's types for 14 declare this method's parameters only on each kind of grid. */
interface PathMeasurer {
  measurePath(points: object[], options: object): { distance: number };
}

/** In the scene's units. */
export function measureDistance(priest: TokenDocument, target: TokenDocument): number {
  const grid = priest.parent?.grid as PathMeasurer | undefined;
  return grid?.measurePath([priest.getCenterPoint(), target.getCenterPoint()], {}).distance ?? 0;
}

/** Whether a wall or a closed door that blocks both movement and sight lies between the tokens. */
export function isBehindWall(priest: TokenDocument, target: TokenDocument): boolean {
  const [from, to] = [priest.getCenterPoint(), target.getCenterPoint()];
  return (priest.parent?.walls?.contents ?? []).some(
    ({ c: [x0, y0, x1, y1], move, sight, ds: doorState }) =>
      move &&
      sight &&
      doorState !== CONST.WALL_DOOR_STATES.OPEN &&
      foundry.utils.lineSegmentIntersects(from, to, { x: x0, y: y0 }, { x: x1, y: y1 }),
  );
}

/** The hex `radius` steps from the origin that is nearest to `degrees` (0 to 180) clockwise from north. */
function getRingHex(radius: number, degrees: number): Hex {
  const step = Math.round((degrees / 60) * radius + 1e-9);
  return { q: Math.min(step, radius, 3 * radius - step), r: Math.max(step - radius, 0) - radius };
}

/**
 * The priest's facing and the target's position, in hexes from the priest. A scene without hexes is
 * mapped to them by distance in grid spaces and by angle from the facing.
 */
export function locateInHexes(priest: TokenDocument, target: TokenDocument): { facing: Hex; position: Hex } {
  const { grid } = priest.parent as Scene;
  const [from, to] = [priest.getCenterPoint(), target.getCenterPoint()];
  // Rotation is clockwise, 0 is south, and the y axis points south.
  const facingDegrees = priest.rotation + 90;
  if (isHexGrid(grid)) {
    // The extra degree picks one side when the token faces a corner of its hex.
    const radians = (facingDegrees + 1) / DEGREES_PER_RADIAN;
    const origin = grid.getCube(from);
    const getOffset = (point: typeof from): Hex => {
      const { q, r } = grid.getCube(point);
      return { q: Math.round(q - origin.q), r: Math.round(r - origin.r) };
    };
    const ahead = {
      ...from,
      x: from.x + grid.size * Math.cos(radians),
      y: from.y + grid.size * Math.sin(radians),
    };
    return { facing: getOffset(ahead), position: getOffset(to) };
  }
  const bearing = Math.atan2(to.y - from.y, to.x - from.x) * DEGREES_PER_RADIAN;
  const angle = Math.abs(((bearing - facingDegrees + 900) % 360) - 180);
  const radius = Math.round(measureDistance(priest, target) / grid.distance);
  return { facing: { q: 0, r: -1 }, position: getRingHex(radius, angle) };
}
