import { expect, test } from 'vitest';
import { EFFECTS } from '../../support/arbitraries.js';
import { getPreview, resolveWithMaximumDice } from '../../support/helpers.js';

const TURNING = ['repel', 'turn', 'wrench', 'destroy'];
const CONTROL = ['repel', 'neutralize', 'command', 'dominate'];
const KINDS = ['undead', 'evil-extraplanar', 'good-extraplanar', 'paladin', 'other'];

const listTurningFamilies = (paladin) => [TURNING, TURNING, CONTROL, paladin, null];
const CONTROL_FAMILIES = [CONTROL, CONTROL, TURNING, TURNING, null];
const NEUTRALS = ['lawful neutral', 'neutral', 'chaotic neutral'];

test.each([
  [{ alignment: 'lawful good' }, listTurningFamilies(CONTROL)],
  ...['neutral good', 'chaotic good', ...NEUTRALS].map((alignment) => [
    { alignment },
    listTurningFamilies(null),
  ]),
  ...NEUTRALS.map((alignment) => [{ alignment, power: 'control' }, CONTROL_FAMILIES]),
  ...['lawful evil', 'neutral evil', 'chaotic evil'].map((alignment) => [{ alignment }, CONTROL_FAMILIES]),
])('the effects that %j can use on each kind', (priest, families) => {
  for (const effect of EFFECTS) {
    const result = resolveWithMaximumDice({ priest, effect, targets: KINDS.map((kind) => ({ kind })) });
    const rank = Math.max(TURNING.indexOf(effect), CONTROL.indexOf(effect));
    const expected = families.map((family) => {
      if (!family) return ['immune', undefined];
      return family.includes(effect) ? ['affected', undefined] : ['wrong-effect', family[rank]];
    });
    expect(result.targets.map(({ status, useInstead }) => [status, useInstead])).toEqual(expected);
    expect(result.frownedUpon).toBe(priest.alignment.endsWith('good') && !TURNING.includes(effect));
  }
});

test("a paladin is controlled only by a priest of exactly the paladin's alignment", () => {
  const targets = ['CG', 'NG', null].map((alignment) => ({ kind: 'paladin', alignment }));
  const preview = getPreview({ priest: { alignment: 'CG' }, effect: 'command', targets });
  expect(preview.targets.map(({ status }) => status)).toEqual(['eligible', 'immune', 'immune']);
});

test('a preview names the effect to use instead, only where there is one', () => {
  const { targets } = getPreview({ targets: [{ kind: 'good-extraplanar' }, {}] });
  expect(targets[0]).toMatchObject({ status: 'wrong-effect', useInstead: 'neutralize' });
  expect(targets[1]).not.toHaveProperty('useInstead');
});
