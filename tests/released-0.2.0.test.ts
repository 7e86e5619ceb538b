// Release 0.2.0 generated these fixtures. Later releases may add fields, but may change existing ones only
// where support/changed-rules.ts says so.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as root from '../src/index.js';
import * as classic from '../src/systems/classic/index.js';

import { getClassicChanges, isNowRefused } from './support/changed-rules.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const readFixture = (name) => readJson(`tests/fixtures/0.2.0/${name}.json`);

const CLASSIC_CASES = readFixture('classic-results');

describe.each(CLASSIC_CASES)('seed $seed: $title', (frozen) => {
  const { seed, attempt, result, gmText } = frozen;
  const changes = getClassicChanges(frozen);
  const recordConditions = (recordedResult) =>
    root.conditionsAt(
      root.recordEvent(root.emptyEncounter(), { id: 'e', at: 0, type: 'attempt', result: recordedResult }),
      0,
    );

  test('keeps its result, dice state, odds and preview, except where a changed rule applies', () => {
    const dice = root.seededDice(seed);
    const currentResult = classic.attemptTurning(attempt, dice);
    if (!changes.preview) expect(classic.prepareTurning(attempt).preview).toMatchObject(frozen.preview);
    if (!changes.odds) expect(classic.turningOdds(attempt)).toMatchObject(frozen.odds);
    if (changes.result) expect(currentResult.check).toEqual(isNowRefused(frozen) ? null : result.check);
    else expect([currentResult, dice.state()]).toMatchObject([result, frozen.dice]);
  });

  test('replays its stored rolls, or requests the rolls that a changed rule adds', () => {
    const step = classic.stepTurning(attempt, result.rolls);
    if (changes.result) expect(step.result ?? step.needs[0]).toBeDefined();
    else expect(step.result).toMatchObject(result);
  });

  test('formats and records the outcome that it stored', () => {
    if (!changes.gmText) expect(root.describeTurning(result, { audience: 'gm' })).toBe(gmText);
    expect(
      recordConditions(result)
        .map(({ targetId, condition }) => `${targetId} ${condition}`)
        .sort(),
    ).toEqual(
      result.targets
        .flatMap(({ id, conditions }) => conditions.map(({ condition }) => `${id} ${condition}`))
        .sort(),
    );
  });
});

test('the changed rules exempt fewer than a quarter of the frozen classic results', () => {
  expect(CLASSIC_CASES.filter((frozen) => getClassicChanges(frozen).result).length).toBeLessThan(
    CLASSIC_CASES.length / 4,
  );
});

describe.each(readFixture('encounters'))('version 2 encounter %#', (frozen) => {
  const { encounter, timeline, lastEventAt, filled, undo } = frozen;

  test('keeps its conditions over time, before and after another event is recorded', () => {
    const noOpEvent = { id: 'later', at: lastEventAt, type: 'dismissed', targetId: 'unknown' };
    // Since 0.3.0, nextChangeAt also returns the end of a timed wait.
    const waitEnds = encounter.log.flatMap(([, at, action, , , retryAfter]) =>
      action === 'classic' && retryAfter > 0 ? [at + retryAfter] : [],
    );
    timeline.forEach(({ at, conditions }, index) => {
      const nextTime = Math.min(timeline[index + 1]?.at ?? Infinity, ...waitEnds.filter((end) => end > at));
      expect(root.nextChangeAt(encounter, at)).toBe(nextTime === Infinity ? null : nextTime);
      for (const state of [encounter, root.recordEvent(encounter, noOpEvent)])
        expect(root.conditionsAt(state, at)).toMatchObject(conditions);
    });
  });

  test('fills in an attempt of each rule set', () => {
    for (const { attempt, expected } of filled)
      expect(root.withEncounter(attempt, encounter, lastEventAt)).toMatchObject(expected);
  });

  test('undoes a stored event', () => {
    const undone = root.undoEvent(encounter, undo.eventId);
    expect(root.conditionsAt(undone, lastEventAt)).toMatchObject(undo.conditions);
  });

  test('ignores a duplicate of each stored event id', () => {
    // An id from before the last new-encounter event is a duplicate only at the time of that event.
    const duplicates = [
      ...encounter.seen.map((id) => [id, encounter.since]),
      ...encounter.log.map(([id]) => [id, lastEventAt]),
    ];
    for (const [id, at] of duplicates)
      expect(root.recordEvent(encounter, { id, at, type: 'new-encounter' })).toEqual(encounter);
  });
});

test('schema.json keeps each definition name and its property names', () => {
  const { $defs } = readJson('dist/schema.json');
  for (const [name, propertyNames] of Object.entries(readFixture('schema-definitions'))) {
    expect($defs, name).toHaveProperty(name);
    expect(Object.keys($defs[name].properties ?? {}), name).toEqual(expect.arrayContaining(propertyNames));
  }
});
