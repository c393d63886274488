// Notes are old, and the English has been kept up to date since.
import { figuresOf } from '../../linking/profile.js';
import { languageOf } from '../../linking/term-finder.js';
import type { Reading } from './reading.js';
import type { Scorer } from './scorer.js';

type Test = (english: Reading, local: Reading) => boolean;

/** In the languages of Wizards' notes. Their lists of terms don't tell "countered" from a +1/+1 counter. */
const COUNTERED = /反[击擊]|打ち消|무효화|neutrali[sz]|contrecarr|contrarrest|anula|отмен/giu;
const ENGLISH_COUNTERED =
  /\b(?:un)?counter(?:ed|ing|able|spells?)\b|\bcounters? (?:target|it|that|the|an?|this|spells?|\ue000)(?![a-z])/gi;
const MANA_BURN =
  /力灼[伤傷]|マナ・?バーン|마나 ?번|manabrand|(?:brûlure|quemadura|bruciatura|queimadura) d[eia] man|ожог\p{L}* ман/iu;
/** English that a translator may well turn into a denial. */
const MAY_BE_DENIED =
  /\b(?:un|non|illegal|ignor|irrelev|imposs|indef|indes|except|regardless|only|instead|rather|other|differ|even|still|remain|stay|keep|continue|fail|whether|any|few|less|lack|los[et]|optional|may|same|always|just|before|empty|zero|prevent|stop|skip|late|already|but|though|however|separate|independent|redundant|cease|miss)|less\b|free\b/i;

/** Chinese and Japanese deny with a part of a word, which the lists of terms take for another term. */
const DENIAL_IN_A_WORD = /[不无無非没沒未免ず]|なく|なか/;
/** In letters. In a longer one, a translator finds too many reasons for a denial. */
const SHORT_RULING = 110;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const adds = (term: string, english: Reading, local: Reading): boolean =>
  local.terms.includes(term) && !english.terms.includes(term);

const OLD_RULES: readonly Test[] = [
  // A spell whose targets are gone was countered until 2018, and now "doesn't resolve".
  (english, local) =>
    /n't resolve|not resolve|fails? to resolve|removed from the stack|illegal|legal target/.test(english.text) &&
    count(local.text, COUNTERED) > count(english.text, ENGLISH_COUNTERED),
  // Damage to a player could be redirected to a planeswalker until 2018, and two with one type could not stay.
  (english, local) => adds('planeswalker', english, local),
  // For the same reason, what has "any target" today could target only a creature or player.
  (english, local) =>
    /any target|permanent or player|player or permanent/.test(english.text) &&
    local.terms.join(' ').includes('creature or player') &&
    !english.text.includes('creature or player'),
  // Until 2009, unspent mana cost life, and combat damage used the stack.
  (english, local) => MANA_BURN.test(local.text) && !/mana burn/i.test(english.text),
  (english, local) => adds('stack', english, local) && english.text.includes('combat damage'),
];

const hasOtherFigures: Test = (english, local) => {
  const [meant, said] = [new Set(figuresOf(english.text)), new Set(figuresOf(local.text))];
  const added = [...said].filter((each) => !meant.has(each));
  // A translator may write a number where English has a word, but not a size such as +1/+1.
  return added.some((each) => each.includes('/')) || (added.length > 0 && [...meant].some((each) => !said.has(each)));
};

/** A ruling that Wizards has reversed keeps nearly all its words. */
const saysTheOpposite: Test = (english, local) => {
  if (local.terms.includes('not'))
    return english.length <= SHORT_RULING && !english.terms.includes('not') && !MAY_BE_DENIED.test(english.text);
  return (
    /n't |cannot /.test(english.text) &&
    !/\b(?:until|unless|only)\b/.test(english.text) &&
    !DENIAL_IN_A_WORD.test(local.text) &&
    !['only', 'must', 'instead'].some((term) => adds(term, english, local))
  );
};

/** Whether a paragraph that translates this ruling seems to say something else than it does today. */
export function seemsStale(english: Reading, local: Reading, scorer: Scorer): boolean {
  if ([...OLD_RULES, hasOtherFigures].some((test) => test(english, local))) return true;
  if (!languageOf(scorer.readers.local.locale)) return false;
  return (
    saysTheOpposite(english, local) ||
    scorer.lengthGap(english, local) > 0.5 ||
    scorer.hasUnsupportedSentence(english, 'english', local) ||
    scorer.hasUnsupportedSentence(local, 'local', english)
  );
}
