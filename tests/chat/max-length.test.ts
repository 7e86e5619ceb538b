import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attemptTurning, describeTurning, seededDice } from '../../src/index.js';
import * as gurps from '../../src/systems/gurps/index.js';
import { fourTablesAttempts, gurpsAttempts } from '../support/arbitraries.js';
import { createRange, resolveWithMaximumDice } from '../support/helpers.js';
import { cryptResult } from './crypt-result.js';

const FORMATS = ['text', 'markdown', 'html', 'roll20'];

describe('maxLength', () => {
  const largeResult = resolveWithMaximumDice({
    priest: { level: 30 },
    targets: createRange(1, 200).map((number) => ({
      name: `Sir_Bones* the ${number}th`,
      class: 1 + (number % 3),
    })),
  });

  test.each(['player', 'gm'])(
    "200 named targets fit Discord's 2,000 characters for the %s, each named or counted",
    (audience) => {
      const text = describeTurning(largeResult, { format: 'markdown', audience });
      expect(text.length).toBeLessThanOrEqual(2000);
      expect(text.length).toBeGreaterThan(1800);
      const omittedCount = [...text.matchAll(/and (\d+) more/g)].reduce(
        (total, [, count]) => total + Number(count),
        0,
      );
      expect(text.match(/Bones/g).length + omittedCount).toBe(200);
      expect(describeTurning(largeResult, { audience }).match(/Bones/g)).toHaveLength(200);
    },
  );

  test('truncation removes names, then the dice, then outcomes, then the headline', () => {
    const formatWithin = (maxLength) => describeTurning(cryptResult, { audience: 'gm', maxLength });
    expect(formatWithin(290)).toContain('Modifiers: 3 in all.\nPool');
    expect(formatWithin(220)).toMatch(
      /answers\.\nFleeing for 1 turn \(10 minutes\): 2 in all\.\n.*\n.*\nWrong effect.*$/,
    );
    expect(formatWithin(100)).toMatch(/2 in all\.\n…$/);
    expect([formatWithin(48), formatWithin(10), formatWithin(0)]).toEqual([
      'Aldo calls on the power to turn, and it answers.',
      'Aldo call…',
      '',
    ]);
  });

  test('is never exceeded, and markup is never split', async () => {
    const mapToResults = (resolveAttempt, attempts) =>
      attempts.map((attempt) => resolveAttempt(attempt, seededDice(1)));
    const longNameResult = fc.constant(resolveWithMaximumDice({ priest: { name: '<&>*💀'.repeat(20) } }));
    const results = fc.oneof(
      mapToResults(attemptTurning, fourTablesAttempts),
      mapToResults(gurps.attemptTurning, gurpsAttempts),
      longNameResult,
    );
    const WELL_FORMED = {
      text: /^[^\ud800-\udfff]*$/u,
      markdown: /^(\*\*(\\.|[^\\*])+\*\*(\n.*)*)?$/,
      html: /^(<div class="turn-undead"><p><strong>([^<&]|&#?\w+;)+<\/strong><\/p>(<p>[^<]+<\/p>)*<\/div>)?$/,
      roll20: /^(<b>([^<&]|&#?\w+;)+<\/b>(<br>[^<\n]+)*)?$/,
    };
    await fc.assert(
      fc.property(
        results,
        fc.constantFrom(...FORMATS),
        fc.integer({ min: 0, max: 500 }),
        (result, format, maxLength) => {
          const text = describeTurning(result, { format, maxLength, audience: 'gm' });
          expect(text.length).toBeLessThanOrEqual(maxLength);
          expect(text).toMatch(WELL_FORMED[format]);
          expect(text).not.toMatch(/undefined|[{}]/);
        },
      ),
      { numRuns: 600 },
    );
  });
});
