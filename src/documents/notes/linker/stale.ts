// Notes are old, and the English has been kept up to date since.
import { figuresOf } from '../../linking/profile.js';
import { languageOf } from '../../linking/term-finder.js';
import { type Reading, TERM } from './reading.js';
import type { Scorer } from './scorer.js';

/** "Countered" in the languages of Wizards' notes. Their lists of terms don't tell it from a +1/+1 counter. */
const COUNTERED = /反[击擊]|打ち消|무효화|neutrali[sz]|contrecarr|contrarrest|anula|отмен/giu;
const ENGLISH_COUNTERED =
  /\b(?:un)?counter(?:ed|ing|able|spells?)\b|\bcounters? (?:target|it|that|the|an?|this|spells?|\ue000)(?![a-z])/gi;

/** A spell whose targets are gone was countered until 2018, and now "doesn't resolve". */
function saysCountered(english: string, local: string): boolean {
  const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const isNowUnresolved = /n't resolve|not resolve|fails? to resolve|removed from the stack|illegal|legal target/.test(
    english,
  );
  return isNowUnresolved && count(local, COUNTERED) > count(english, ENGLISH_COUNTERED);
}

/** Whether a paragraph that translates this ruling seems to say something else than it does today. */
export function seemsStale(english: Reading, local: Reading, scorer: Scorer): boolean {
  if (saysCountered(english.text, local.text)) return true;
  const { readers } = scorer;
  // Damage to a player could be redirected to a planeswalker until 2018, and two with one type could not stay.
  const planeswalker = `${TERM}planeswalker`;
  const addsPlaneswalker =
    local.tokens.includes(readers.local.numberOf(planeswalker)) &&
    !english.tokens.includes(readers.english.numberOf(planeswalker));
  if (addsPlaneswalker) return true;
  const [meant, said] = [english, local].map(({ text }) => new Set(figuresOf(text))) as [Set<string>, Set<string>];
  if ([...meant].some((each) => !said.has(each)) && [...said].some((each) => !meant.has(each))) return true;
  if (!languageOf(readers.local.locale)) return false;
  return (
    scorer.lengthGap(english, local) > 0.5 ||
    readers.english.sentences(english).some((sentence) => scorer.isUnsupported(sentence, 'english', local)) ||
    readers.local.sentences(local).some((sentence) => scorer.isUnsupported(sentence, 'local', english))
  );
}
