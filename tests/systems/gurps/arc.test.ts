import { expect, test } from 'vitest';
import { arcHexes, prepareTurning } from '../../../src/systems/gurps/index.js';
import { FACINGS } from '../../support/arbitraries.js';
import { captureErrorPath, createGurpsAttempt, createRange, getStatuses } from '../../support/helpers.js';

const position = { q: 7, r: -12 };
const nearbyHexes = createRange(-5, 5).flatMap((q) => createRange(-5, 5).map((r) => ({ q, r })));
const getDistance = ({ q, r }) => (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
const getPixelCenter = ({ q, r }) => [1.5 * q, Math.sqrt(3) * (r + q / 2)];
const translateHex = ({ q, r }) => ({ q: q + position.q, r: r + position.r });

/** Uses the angle between pixel centers, with a tolerance for rounding. */
function isInArc(facing, hex) {
  const [[x, y], [u, v]] = [getPixelCenter(facing), getPixelCenter(hex)];
  return getDistance(hex) <= 3 && (x * u + y * v) / Math.hypot(x, y) / Math.hypot(u, v) > 0.5 - 1e-9;
}

test.each(FACINGS)('facing %j, away from the origin', (facing) => {
  const hexes = arcHexes(position, facing);
  expect(hexes.map(({ q, r }) => getDistance({ q: q - position.q, r: r - position.r })).join('')).toBe(
    '111222223333333',
  );
  expect(hexes).toEqual(
    expect.arrayContaining(nearbyHexes.filter((hex) => isInArc(facing, hex)).map(translateHex)),
  );

  const targets = nearbyHexes.map((hex) => ({ position: translateHex(hex), inArc: null }));
  const { preview } = prepareTurning(createGurpsAttempt({ cleric: { position, facing }, targets }));
  expect(getStatuses(preview)).toEqual(
    nearbyHexes.map((hex) => (isInArc(facing, hex) ? 'eligible' : 'out-of-arc')),
  );
});

test('inArc overrides position', () => {
  const targets = [
    { position: { q: 0, r: -1 }, inArc: false },
    { position: { q: 9, r: 9 }, inArc: true },
  ];
  expect(getStatuses(prepareTurning(createGurpsAttempt({ targets })).preview)).toEqual([
    'out-of-arc',
    'eligible',
  ]);
});

test('arcHexes names an invalid argument', () => {
  expect(captureErrorPath(() => arcHexes(position, { q: 2, r: 0 }))).toBe('facing');
  expect(captureErrorPath(() => arcHexes({ q: 0 }, FACINGS[0]))).toBe('position.r');
});
