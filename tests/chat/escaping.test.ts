import { describe, expect, test } from 'vitest';
import { describeTurning, escapeText } from '../../src/index.js';
import * as gurps from '../../src/systems/gurps/index.js';
import { createGurpsAttempt, resolveWithMaximumDice } from '../support/helpers.js';

/** Formats results of two rule sets that have `text` in every user-supplied string. */
function formatCards(text, format) {
  const modifiers = [{ label: text, value: 1 }];
  const targets = [{ name: text }, { id: text }];
  const results = [
    resolveWithMaximumDice({ priest: { name: text }, modifiers, targets }),
    gurps.attemptTurning(createGurpsAttempt({ cleric: { name: text, modifiers }, targets }), {
      roll: () => 10,
    }),
  ];
  return results.flatMap((result) =>
    ['gm', 'player'].map((audience) => describeTurning(result, { format, audience })),
  );
}

const NAMED_ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"' };
const stripOwnTags = (html) => html.replace(/<\/?(div|p|strong|b|br)( class="turn-undead")?>/g, '');
const decodeHtml = (html) =>
  stripOwnTags(html).replace(
    /&(?:#(\d+)|(\w+));/g,
    (_, code, name) => NAMED_ENTITIES[name] ?? String.fromCharCode(code),
  );
const stripZeroWidthSpaces = (text) => text.replaceAll('\u200b', '');

const FOUNDRY_TRIGGERS = [
  '[[/r 1d20]]',
  '[[[1d6]]]',
  '@UUID[Actor.x]{Bob}',
  '@Embed[Item.y]',
  '&Reference[prone]',
  'https://example.com',
  '<img src=x onerror=alert(1)>',
  '"\'><i>',
  '&#91;&#91;1d6]]',
];
const ROLL20_TRIGGERS = [
  '[[1d6]]',
  '@{Bob|hp}',
  '%{Bob|attack}',
  '?{How many|1}',
  '&{template:default}',
  '{{name=x}}',
  '[Click](!command)',
  '/w gm hi',
  '!kill',
  'a\n/em b\r!c',
  '<a href="!x">y</a>',
  '$[[0]]',
  '**bold** ``code``',
  '#macro',
];
const DISCORD_TRIGGERS = [
  '@everyone',
  '@here',
  '<@123>',
  '<@&123>',
  '<#123>',
  '[free gold](https://example.com)',
  'discord.gg/raid',
  'Wight*',
  '__a__ ~~b~~ ||c|| `d`',
  'back\\',
  '# Big',
  '> quote',
  'a\n# b',
];

describe('in Foundry', () => {
  test.each(FOUNDRY_TRIGGERS)('%s is inert, and its visible text is unchanged', (text) => {
    for (const card of formatCards(text, 'html')) {
      expect(stripOwnTags(card)).not.toMatch(/[<>"']/);
      expect(decodeHtml(card)).not.toMatch(/\[\[|[@&]\w+\[|:\/\//);
      expect(stripZeroWidthSpaces(decodeHtml(card))).toContain(text);
    }
  });
});

describe('in Roll20', () => {
  test.each(ROLL20_TRIGGERS)('%j is inert, even if entities are decoded first', (text) => {
    for (const card of formatCards(text, 'roll20')) {
      expect(card).toMatch(/^<b>[^\r\n]*$/);
      expect(stripOwnTags(card).replace(/&#?\w+;/g, '')).not.toMatch(/[<>[\]{}*`#!/]/);
      expect(decodeHtml(card)).not.toMatch(/\[\[|[@%?&{]\{|\]\(/);
      expect(stripZeroWidthSpaces(decodeHtml(card))).toContain(text.replace(/[\r\n]/g, ' '));
    }
  });
});

describe('in Discord', () => {
  test.each(DISCORD_TRIGGERS)('%j is inert, and its visible text is unchanged', (text) => {
    for (const card of formatCards(text, 'markdown')) {
      const unescaped = card.replace(/\\(.)/g, '$1');
      expect(card.replace(/^\*\*(.*)\*\*$/m, '$1').replace(/\\./g, '')).not.toMatch(/[*_~`|[\]<>\\]|^[#>-]/m);
      expect(unescaped).not.toMatch(/@(everyone|here)|<[@#]|\]\(|:\/\/|discord\.gg/);
      expect(stripZeroWidthSpaces(unescaped)).toContain(text.replace('\n', ' '));
    }
  });
});

test('the text format replaces control characters with spaces', () => {
  for (const card of formatCards('a\u001b[31m\u009b\u0007\r\n\u2028\u202eb', 'text')) {
    expect(card).toContain('a [31m      b');
    expect(card.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  }
});

test('a replacement message is escaped too', () => {
  expect(
    describeTurning(resolveWithMaximumDice({}), { format: 'html', messages: { 'adnd.actor': '<i>' } }),
  ).not.toContain('<i>');
});

test.each(['text', 'markdown', 'html', 'roll20'])(
  'escapeText in %s escapes a string exactly as describeTurning escapes a name',
  (format) => {
    const markup = '<b>[[1d6]] @everyone\n*x*';
    const escaped = escapeText(markup, format);
    expect(escaped).not.toMatch(format === 'text' ? /\n/ : /<b>|\[\[|@everyone|\n/);
    for (const card of formatCards(markup, format)) expect(card).toContain(escaped);
  },
);

describe("Foundry's GURPS system, which makes a button of text in single brackets,", () => {
  const ACTION = /\[(?!\u200b)[^\]]*\]/;

  test.each(['Zombie [/hp -5]', '[3d6 cut]', '[[/hp -5]', 'a [ /hp -5 ] b'])(
    'finds no action in %j',
    (text) => {
      for (const html of [...formatCards(text, 'html'), escapeText(text, 'html')])
        expect(decodeHtml(html)).not.toMatch(ACTION);
    },
  );

  test("finds no action in the ids that the GM's view lists", () => {
    const targets = ['/hp -5', 'Will'].map((id) => ({ id, creature: 'wight' }));
    const result = resolveWithMaximumDice({ priest: { level: 1 }, effect: 'repel', targets });
    const text = decodeHtml(describeTurning(result, { format: 'html', audience: 'gm' }));
    expect(stripZeroWidthSpaces(text)).toContain('/hp -5');
    expect(text).not.toMatch(ACTION);
  });
});

test("html leaves nothing that Foundry's GURPS system would URI-decode into markup", () => {
  expect(escapeText('[%3Cb] at 50% health', 'html')).toBe('[\u200b%\u200b3Cb] at 50% health');
});
