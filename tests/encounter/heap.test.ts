// The limits, on the built package in a process with a 256 MB heap.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

function runWithSmallHeap(script, ...args) {
  const code = `console.log(JSON.stringify((${script})(await import('turn-undead'), ...${JSON.stringify(args)})))`;
  const nodeArgs = ['--max-old-space-size=256', '--input-type=module', '-e', code];
  return JSON.parse(execFileSync(process.execPath, nodeArgs, { encoding: 'utf8', env: {} }));
}

/** Records the last of `priestCount` attempts on 200,000 conditions in all, runs every query, and exceeds a limit. */
function exerciseFullEncounter(library, action, priestCount, sharesTargets) {
  const targetCount = 200_000 / priestCount;
  const createId = (prefix, index) => `${prefix}${index}`.padEnd(36, '-');
  const ids = Array.from({ length: sharesTargets ? targetCount : 200_000 }, (_, index) =>
    createId('t', index),
  );
  const log = Array.from({ length: priestCount - 1 }, (_, priest) => {
    const indexes = Array.from(
      { length: targetCount },
      (_, index) => index + (sharesTargets ? 0 : (priest + 1) * targetCount),
    );
    const condition = action === 'repel' ? ['repelled', 0, null] : ['avoiding', 0, 3600];
    return [`e${priest}`, 0, action, ids.push(createId('p', priest)) - 1, [[...condition, indexes]]];
  });
  const priest = { id: 'last', level: 20, alignment: 'LG' };
  const attempt = { priest, effect: 'repel', targets: [{ id: ids[0], class: 1 }] };
  const result = library.attemptTurning(attempt, { roll: ({ count, sides }) => count * sides });
  const targets = ids.slice(0, targetCount).map((id) => ({ ...result.targets[0], id }));
  const event = { id: 'last', at: 0, type: 'attempt', result: { ...result, targets } };
  const full = library.recordEvent({ ...library.emptyEncounter(), ids, log }, event);
  let message = '';
  try {
    library.recordEvent(full, { ...event, id: 'extra', result });
  } catch (error) {
    message = error.message;
  }
  return {
    message,
    conditionCount: library.conditionsAt(full, 1).length,
    priestCount: library.getEncounterSnapshot(full, 1).priests.length,
    nextChange: library.nextChangeAt(full, 1),
    currentEffect: library.withEncounter(attempt, full, 1).targets[0].currentEffect,
    carriedCount: library.conditionsAt(
      library.recordEvent(full, { id: 'next', at: 1, type: 'new-encounter' }),
      1,
    ).length,
  };
}

test.each([
  ['repel', 5000, true, '5000 events'],
  ['faith', 5000, true, '5000 events'],
  ['repel', 20, false, '200000 conditions'],
])(
  'a full log of %s attempts by %i priests (same targets: %s) answers every query',
  (action, priestCount, sharesTargets, limit) => {
    expect(runWithSmallHeap(exerciseFullEncounter, action, priestCount, sharesTargets)).toEqual({
      message: expect.stringContaining(`limit of ${limit}`),
      conditionCount: 200_000,
      priestCount,
      nextChange: action === 'faith' ? 3600 : null,
      currentEffect: 'repel',
      carriedCount: 200_000,
    });
  },
  60_000,
);

test('a log of a million invalid rows is rejected at its first ten issues', () => {
  const captureIssues = ({ conditionsAt, emptyEncounter }) => {
    try {
      conditionsAt({ ...emptyEncounter(), log: Array.from({ length: 1e6 }, () => []) }, 0);
    } catch (error) {
      return [error.code, error.issues.length];
    }
  };
  expect(runWithSmallHeap(captureIssues)).toEqual(['invalid-state', 10]);
});
