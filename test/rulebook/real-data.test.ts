import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { RULE_CUES } from '../../src/ask/rule-cues.js';
import { RULING_CUES } from '../../src/ask/ruling-cues.js';
import { CITED_WORDS } from '../../src/judge/cited-words.js';
import { basesOf, EDITION, numbersOf, TOPICS } from '../../src/rules/citations.js';
import { foldPassage } from '../../src/text/passage-text.js';
import { ASK, placeOfAnswer, questionSets } from '../support/questions.js';
import { describeWithData, readJsonLines, sharedPath } from '../support/shared-data.js';
import { filesIn, QUICKEST, useServer } from '../support/unmorph.js';

const FIELDS = 'number text examples isFallback';
const CHAPTER = `query ($number: String!, $edition: Date, $locale: Locale) {
  rule(number: $number, edition: $edition, locale: $locale) { ${FIELDS} children { ${FIELDS} children { ${FIELDS} children { ${FIELDS} } } } } }`;

const flatten = (rule) => [rule, ...(rule.children ?? []).flatMap(flatten)];

/** The file's lines between two headings, each found after the list of contents. Read without the product's code. */
function linesOf(name: string) {
  const bytes = readFileSync(sharedPath(`data/rules/${name}.txt`));
  const lines = iconv
    .decode(bytes, name.startsWith('2015') ? 'windows-1252' : 'utf-8')
    .split(/\r\n|[\r\n\u2028]/)
    // One Chinese example has a comma for its colon, and keeps its label.
    .map((line) => line.replace(/^(?:(?:Example:|例如：)\s*|(?=例如，))/, '> '))
    .map((line) => line.trim());
  const glossary = lines.findLastIndex((line) => /^(Glossary|词汇表)$/.test(line));
  const credits = lines.findLastIndex((line) => /^(Credits|版权信息)$/.test(line));
  const start = lines.findLastIndex(
    (line, at) => at < lines.findIndex((each) => each.startsWith('100.1')) && line.startsWith('1. '),
  );
  return {
    rules: lines.slice(start, glossary).filter(Boolean),
    glossary: lines.slice(glossary + 1, credits).filter(Boolean),
  };
}

describeWithData('the real rules', () => {
  const unmorph = useServer(QUICKEST, 'everything', { UNMORPH_RATE_LIMIT: '0' });
  const rulesOf = async (edition: string, locale = 'en') => {
    const chapters = [];
    for (let number = 1; number <= 9; number++)
      chapters.push((await unmorph().query(CHAPTER, { number: `${number}`, edition, locale })).rule);
    return chapters.flatMap(flatten);
  };
  let newest: { number: string; text: string }[];

  beforeAll(async () => {
    const { refused } = await unmorph().import(...filesIn(sharedPath('data/rules'), '.txt'));
    expect(refused).toEqual([]);
    newest = (await rulesOf(EDITION)).map(({ number, text }) => ({ number, text: foldPassage(text) }));
  }, 300_000);

  test.each(['20150123_En', '20240917_En', '20260417_En', '20260807_En', '20240917_Zh', '20260417_Zh'])(
    'every rule, example and glossary entry of %s comes back word for word',
    async (name) => {
      const { ruleEditions } = await unmorph().query('{ ruleEditions { date } }');
      // A file is named for the day that it was published.
      const edition = ruleEditions.find(({ date }) => date.replace('-', '').startsWith(name.slice(0, 6))).date;
      const locale = name.endsWith('Zh') ? 'zh-Hans' : 'en';
      const lines = linesOf(name);
      const served = (await rulesOf(edition, locale)).flatMap(({ number, text, examples }) => [
        `${number} ${text}`,
        ...examples.map((each) => `> ${each}`),
      ]);
      expect(served.join('\n').split('\n')).toEqual(
        lines.rules.map((line) =>
          line.replace(/^(\d{3}\.\d+[a-z]{0,2}|\d{3}|\d)(?:\.\s+|\s+|(?<=[a-z])\.|(?<=\.\d+)\.)/, '$1 '),
        ),
      );
      const { terms } = (
        await unmorph().query(
          'query ($locale: Locale) { ruleEditions(locale: $locale) { date terms { term text } } }',
          { locale },
        )
      ).ruleEditions.find(({ date }) => date === edition);
      expect(terms.flatMap(({ term, text }) => [term, ...text.split('\n')])).toEqual(lines.glossary);
    },
    120_000,
  );

  test('every number that the judge cites is, in the edition that it names, the one rule with the words that we mean', () => {
    const cited = [...new Set(TOPICS.flatMap(basesOf).flatMap(numbersOf))].sort();
    expect(Object.keys(CITED_WORDS).sort()).toEqual(cited);
    const found = cited.map((number) =>
      newest
        .filter(({ text }) => text.includes(CITED_WORDS[number]))
        // 113.5 repeats the whole of 606.3.
        .filter(({ text }, _, all) => !all.some((other) => other.text !== text && text.includes(other.text)))
        .map((rule) => rule.number)
        .join(),
    );
    expect(found).toEqual(cited);
  });

  test('every cue is for a text that exists', () => {
    expect(RULE_CUES.filter(([quote]) => !newest.some(({ text }) => text.includes(quote)))).toEqual([]);
    const rulings = readJsonLines('data/scryfall/rulings.jsonl.gz');
    expect(RULING_CUES.filter(([quote]) => !rulings.some(({ comment }) => comment.includes(quote)))).toEqual([]);
  });

  test('morph is followed from 702.36 to 702.37, and megamorph leads to its own rule', async () => {
    const { rule, card } = await unmorph().query(`{ rule(number: "702.37") { changes { kind previous { number } } }
      card(name: "Den Protector") { keywordRules { rule { number } } } }`);
    expect(rule.changes).toEqual([{ kind: 'RENUMBERED', previous: { number: '702.36' } }]);
    expect(card.keywordRules).toEqual([{ rule: { number: '702.37b' } }]);
  }, 60_000);

  test.each([
    ['treasure', 'Treasure Token'],
    ['+1/+1 counter', 'Counter'],
    ['partner with', expect.stringMatching(/^Partner/)],
    ['protection from red', 'Protection'],
    ['enchant creature', 'Enchant'],
    ['etb', 'Enters the Battlefield'],
    ['the stack', 'Stack'],
    ['the ring', 'The Ring'],
    ['{t}', 'Tap Symbol'],
  ])('“%s” is defined by its own entry', async (term, entry) => {
    const { define } = await unmorph().query('query ($term: String!) { define(term: $term) { term } }', { term });
    expect(define[0].term).toEqual(entry);
  });

  test.each([
    ['given', 0.8],
    ['heldOut', 0.75],
  ])(
    'the %s questions have an answer among the first three, for a share of %d',
    async (set, share) => {
      const cases = questionSets()[set];
      let answered = 0;
      for (const each of cases)
        answered += Number(
          placeOfAnswer(
            each,
            (await unmorph().query(ASK, { question: each.question, locale: each.locale })).ask.answers,
          ) >= 0,
        );
      expect(answered / cases.length).toBeGreaterThanOrEqual(share);
    },
    300_000,
  );
});
