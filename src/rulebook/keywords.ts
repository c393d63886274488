import { derived } from '../runtime/remember.js';
import { foldedWordsOf } from '../text/words.js';
import { type Edition, isHeading, type Rule } from './edition.js';

const KEYWORD_SECTIONS = /^Keyword (?:Actions|Abilities)$/;
const ABILITY_WORDS = /The ability words are (.*)\./;

/** "Flying is an evasion ability", "Vigilance is a static ability that modifies the rules for…". */
const ONLY_NAMES_ITS_KIND = /^[\w ]+ is an? \w+ ability(?:\.$| that modifies the rules)/;

const fold = (text: string): string => foldedWordsOf(text).join(' ');

/** "Daybound and Nightbound" and "Tap and Untap" each hold two. */
const namesIn = (title: string): string[] => [title, ...title.split(' and ')].map(fold);

/** By folded name, each keyword that has a heading of its own. */
export const keywordHeadingsOf = derived((edition: Edition): ReadonlyMap<string, Rule> => {
  const headings = edition.rules
    .filter(({ text }) => KEYWORD_SECTIONS.test(text))
    .flatMap(({ children }) => children.filter(isHeading));
  return new Map(headings.flatMap((rule) => namesIn(rule.text).map((name) => [name, rule])));
});

const rulesByKeyword = derived((edition: Edition): ReadonlyMap<string, Rule> => {
  // Variants such as megamorph, and tokens such as Treasure, have no heading, and the glossary says where they are.
  const defined = edition.terms.flatMap(({ term, text }) => {
    const cited = edition.citedIn(text);
    const rule = cited.find(({ number }) => /^70[12]\./.test(number)) ?? cited[0];
    const variant = rule?.children.find(({ text }) =>
      fold(text)
        .replace(/^an? /, '')
        .startsWith(`${fold(term)} is `),
    );
    return rule ? [[fold(term), variant ?? rule] as const] : [];
  });
  const abilityWords = edition.rules.flatMap((rule) =>
    (ABILITY_WORDS.exec(rule.text)?.[1]?.split(/, (?:and )?/) ?? []).map((word) => [fold(word), rule] as const),
  );
  return new Map([...defined, ...abilityWords, ...keywordHeadingsOf(edition)]);
});

/** The rule for a keyword as Scryfall lists it. Undefined for a flavor word, and for a keyword newer than the edition. */
export function ruleOfKeyword(edition: Edition, keyword: string): Rule | undefined {
  const rules = rulesByKeyword(edition);
  const name = fold(keyword);
  const family = name.replace(/^.+cycling$/, 'typecycling').replace(/^.+walk$/, 'landwalk');
  return (
    rules.get(name) ?? rules.get(family) ?? rules.get(`${name} token`) ?? rules.get(name.replace(/ (?:from|with)$/, ''))
  );
}

/** The rule itself, or for a heading, the first under it that says something. */
export function definingRule(rule: Rule): Rule | undefined {
  if (!isHeading(rule)) return rule;
  const first = rule.children.find(({ text }) => !ONLY_NAMES_ITS_KIND.test(text));
  return first && definingRule(first);
}

export function keywordRulesOf(
  edition: Edition | undefined,
  keywords: readonly string[],
): { keyword: string; rule: Rule }[] {
  return keywords.flatMap((keyword) => {
    const rule = edition && ruleOfKeyword(edition, keyword);
    return rule ? { keyword, rule } : [];
  });
}
