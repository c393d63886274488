import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseRules } from '../../src/formats/rules/comprehensive-rules.js';
import { effectiveDate } from '../../src/formats/rules/effective-date.js';
import { alignTranslation } from '../../src/rulebook/align.js';
import { Edition } from '../../src/rulebook/edition.js';
import { citedNumbers, parseRuleNumber } from '../../src/rulebook/numbers.js';
import { ruleQuoted } from '../../src/rulebook/quotes.js';
import { englishRules, OLDER, russianRules } from './rules-text.js';

const text = englishRules();
const contentOf = (file: string) => {
  const { rules, glossary } = parseRules(file);
  return { rules, glossary };
};

test('rules keep their examples and paragraphs, and the contents are no rules', () => {
  const { rules, glossary } = parseRules(text);
  expect(rules.map(({ number }) => number).join(' ')).toBe(
    '7 702 702.4 702.4a 702.4b 702.14 702.14a 702.37 702.37a 702.37e 708 708.5',
  );
  expect(rules.find(({ number }) => number === '702.37e')?.examples).toEqual([
    'Ann pays {1}{U} at once.\nBob can only watch.',
  ]);
  expect(glossary.at(-1)).toEqual({
    term: 'Morph',
    text: '1. A way to hide a card. See rule 702.37, “Morph.”\n2. A card so hidden.',
  });
});

test.each([
  ['line feeds', text.replaceAll('\r\n', '\n')],
  ['carriage returns', text.replaceAll('\r\n', '\r')],
  ['spaces at the ends of lines', text.replaceAll('\r\n', ' \r\n')],
  ['a full stop too many and one too few', text.replace('702.4b ', '702.4b. ').replace('708.5. ', '708.5 ')],
])('a file with %s reads the same', (_, file) => expect(contentOf(file)).toEqual(contentOf(text)));

test('a file that is cut off anywhere before its credits is refused', () => {
  fc.assert(
    fc.property(fc.nat(text.lastIndexOf('Credits')), (length) => {
      expect(() => parseRules(text.slice(0, length), 'cr.txt')).toThrow(/^cr\.txt, line \d+: the rules are cut off/);
    }),
    { seed: 1 },
  );
});

test.each([
  [text.replace('702.4b ', '702.4a '), /line \d+: rule 702\.4a comes a second time/],
  [text.replace(/\r\n708\. Face[^\r]*\r\n\r\n708\.5[^\r]*/, ''), /the contents list “708\. Face-Down/],
  [text.replace('August 7, 2026', 'today'), /expected a line such as “These rules are effective/],
])('a damaged file is refused with the cause', (file, cause) =>
  expect(() => parseRules(file, 'cr.txt')).toThrow(cause),
);

test.each([
  ['These rules are effective as of August 7, 2026.', 'en', '2026-08-07'],
  ['此规则于2026年4月17日起生效。', 'zh-Hans', '2026-04-17'],
  ['Эти правила действуют с 20 сентября 2024 года.', 'ru', '2024-09-20'],
  ['Diese Regeln gelten ab dem 07.08.2026.', 'de', '2026-08-07'],
  ['Effective as of February 30, 2026.', 'en', undefined],
])('the day in “%s”', (sentence, locale, day) => expect(effectiveDate(sentence, locale)).toBe(day));

test.each([
  ['CR 702.37E.', '702.37e'],
  ['rule 704.5aa', '704.5aa'],
  ['７０８．２', '708.2'],
  ['702,037', '702.37'],
  ['7', '7'],
  ['70', undefined],
  ['morph', undefined],
])('“%s” is the number %s', (typed, number) => expect(parseRuleNumber(typed)).toBe(number));

test('a range of citations skips l and o, as the rules do, and other figures are no citations', () => {
  expect(citedNumbers('See rules 601.2k–n and rule 708. Pay 100 life or 2.5 mana.')).toEqual([
    '601.2k',
    '601.2m',
    '601.2n',
    '708',
  ]);
});

test('some words find the one rule with them, or the one that another repeats', () => {
  const more = ['708.6. Keep them apart.', '708.7. Remember this. Keep them apart. See rule 708.6.'];
  const edition = new Edition('2026-08-07', parseRules(englishRules({ more })));
  const quotes = ['Remember', 'them apart', 'you', 'nowhere'];
  expect(quotes.map((quote) => ruleQuoted(edition, quote)?.number)).toEqual(['708.7', '708.6', undefined, undefined]);
});

test('a glossary that was sorted anew is paired by the rules that it cites', () => {
  const translated = parseRules(russianRules());
  const { units, unpaired } = alignTranslation(parseRules(englishRules(OLDER)), {
    ...translated,
    glossary: translated.glossary.toReversed(),
  });
  expect(unpaired).toEqual([]);
  expect(units.filter(({ place }) => place === 'Morph').map((unit) => unit.text)).toEqual([
    'Оборотень',
    'Способ скрыть карту. См. правило 702.36.',
  ]);
});
