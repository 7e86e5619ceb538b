import { expect, test } from 'vitest';
import * as root from '../../src/index.js';
import { getTypeErrors } from '../support/compiler.js';

const PREAMBLE = `
  import * as root from 'turn-undead';
  import * as classic from 'turn-undead/classic';
  import * as gurps from 'turn-undead/gurps';
  import * as rpc from 'turn-undead/rpc';
  declare const attempt: root.Attempt, classicAttempt: classic.Attempt, gurpsAttempt: gurps.Attempt;
  declare const dice: root.Dice, encounter: root.Encounter;
  declare function assertType<T>(value: T): void;
`;

test('a result narrows on its outcome', () => {
  const source = `
    const result = root.attemptTurning(attempt, dice);
    // @ts-expect-error
    assertType<number>(result.check.total);
    if (result.outcome === 'succeeded') assertType<number>(result.check.total + result.pool.spent);
    if (result.outcome === 'failed') assertType<number>(result.check.total);
    // @ts-expect-error
    if (result.outcome === 'failed') assertType<number>(result.pool.spent);
    if (result.outcome === 'refused') assertType<[root.Refusal, null]>([result.refusal, result.check]);
    for (const condition of result.targets[0].conditions) {
      if (condition.until === 'time') assertType<number>(condition.duration.seconds);
      else assertType<null>(condition.duration);
    }
    const classicResult = classic.attemptTurning(classicAttempt, dice);
    if (classicResult.outcome === 'refused') assertType<classic.Refusal>(classicResult.refusal);
    else assertType<number>(classicResult.check.roll);
    const gurpsResult = gurps.attemptTurning(gurpsAttempt, dice);
    if (gurpsResult.outcome === 'refused') assertType<gurps.Refusal>(gurpsResult.refusal);
    else assertType<number>(gurpsResult.check.margin);
    const step = root.stepTurning(attempt, result.rolls);
    if (!step.needs) assertType<root.TurningResult>(step.result);`;
  expect(getTypeErrors(PREAMBLE + source)).toEqual([]);
});

test('an unknown dice purpose does not compile', () => {
  const source = `
    classic.stepTurning(classicAttempt, [{ purpose: 'extra', total: 4 }]);
    root.prepareTurning(attempt).roll(root.seededDice(1));
    gurps.attemptTurning(gurpsAttempt, root.randomDice());
    // @ts-expect-error
    root.stepTurning(attempt, [{ purpose: 'chek', total: 4 }]);
    // @ts-expect-error
    root.stepTurning(attempt, [{ purpose: 'faith', total: 4 }]);
    // @ts-expect-error
    gurps.stepTurning(gurpsAttempt, [{ purpose: 'check', total: 4 }]);
    // @ts-expect-error
    classic.attemptTurning(classicAttempt, { roll: ({ purpose }) => (purpose === 'stun' ? 1 : 2) });
    // @ts-expect-error
    assertType<root.Dice>({ roll: ({ purpose }) => (purpose === 'chek' ? 1 : 2) });`;
  expect(getTypeErrors(PREAMBLE + source)).toEqual([]);
});

test('withEncounter returns the type of its attempt, and rejects a misspelt key', () => {
  const source = `
    assertType<root.Attempt>(root.withEncounter(attempt, encounter, 0));
    assertType<classic.Attempt>(root.withEncounter(classicAttempt, encounter, 0));
    assertType<gurps.Attempt>(root.withEncounter(gurpsAttempt, encounter, 0));
    root.turningOptions(root.withEncounter({ priest: attempt.priest, targets: [] }, encounter, 0));
    // @ts-expect-error
    root.withEncounter({ ...attempt, ligth: 'sunlight' }, encounter, 0);
    // @ts-expect-error
    root.withEncounter({ ...attempt, priest: { level: 1, charsima: 9 } }, encounter, 0);
    // @ts-expect-error
    root.withEncounter({ ...gurpsAttempt, targets: [{ id: 'a', wil: 9 }] }, encounter, 0);`;
  expect(getTypeErrors(PREAMBLE + source)).toEqual([]);
});

test('each keyword union is exported as a type and as a frozen array', () => {
  const source = `
    assertType<[root.Effect, root.Alignment, root.HolySymbol, root.Light, root.Kind]>([root.EFFECTS[0], root.ALIGNMENTS[0], root.HOLY_SYMBOLS[0], root.LIGHTS[0], root.KINDS[0]]);
    assertType<[root.Power, root.MessageKey[]]>(['control', ['adnd.actor', 'classic.pool', 'gurps.actor']]);
    assertType<classic.Attempt>({ ...classicAttempt, edition: 'ose', rules: classic.editions.osric, targets: [] as root.Target[] });
    // @ts-expect-error
    assertType<root.MessageKey>('adnd.acter');`;
  expect(getTypeErrors(PREAMBLE + source)).toEqual([]);
  const arrays = [root.EFFECTS, root.ALIGNMENTS, root.HOLY_SYMBOLS, root.LIGHTS, root.KINDS];
  expect(arrays.map((array) => Object.isFrozen(array) && array.length)).toEqual([7, 9, 4, 4, 5]);
});
