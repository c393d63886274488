import { primaryLanguage } from '../../text/locale.js';
import { SYMBOL } from '../../text/symbols.js';
import { DENSE_SCRIPT, wordSet, wordsOf } from '../../text/words.js';

export const PARENTHESIS = /[(（][^()（）]*[)）]/g;

// Words that are also common in another language ("a", "in", "no", "die", "was", "card") are in neither list.
const ENGLISH = wordSet(`
  the if you your it its that this these those and or be been being were are any with not have had when whenever one
  at by only from other another all each before after even same still but they them their then such into during than
  must because while just whether which would until get gets how there does did what both already some without unless
  however itself including many up nothing under able means longer either most something instead who whose else none
  see anything again could like though should where why here out off about always never now well yes can cannot may
  ability abilities battlefield spell spells resolves resolve target targets player players cast time turn turns cards
  put trigger triggers triggered choose chosen damage cost costs graveyard first counter counters once pay paid two
  three four five copy life power more exiled enters opponent dealt lands leaves game number activated library becomes
  become draw way tapped untapped tap untap attack attacks attacking block blocks blocked blocking works work affect
  affects affected counts count applies apply happens source effects down right wrong true only ruling rules rule
  owner controller controls gain gains lose loses own make makes take takes use uses used using look need needs
  gives give himself herself every exactly available multiple instances keep our we produce colorless
  optional unlike white blue black green colors due away keeping precombat`);

const SHARED = wordSet(`
  a an as in is of on to for no do so has was will also die card mana permanent permanents creature creatures control
  hand land token tokens aura auras planeswalker planeswalkers stack effect type types face normal original legal
  illegal total bonus zero x come per plus non`);

const ENGLISH_SHAPE = /^[a-z]+(?:n't|'s|'ll|'re|'ve)$|^[a-z]{3,}(?:ed|ly|ness)$|^th[a-z]{2,}$/;

// A card's or mechanic's name, with the small words inside it: "Sword of the Meek".
const NAME = /\p{Lu}[\p{L}'-]*(?:,? (?:(?:of|the|to|and|in|from|for|with|on|at|a) ){0,3}\p{Lu}[\p{L}'-]*)*/gu;

/** How far English outweighs other languages in a text: positive for English, 0 if nothing tells. */
function englishLead(text: string): number {
  let lead = 0;
  for (const word of wordsOf(text.toLowerCase(), 'scripts')) {
    if (ENGLISH.has(word) || ENGLISH_SHAPE.test(word)) lead += 1;
    else if (SHARED.has(word)) lead += 0.1;
    else if (DENSE_SCRIPT.test(word)) lead -= word.length * 0.7;
    else if (/[^a-z']/.test(word)) lead -= 1.2;
    // English has few short words that are not listed, and other languages have many.
    else lead -= word.length <= 3 ? 0.7 : 0.3;
  }
  return lead;
}

/** Drops capitalised runs, but for the word that opens a sentence. */
function withoutNames(text: string): string {
  return text.replace(NAME, (name, at: number) => {
    const opensSentence = /(?:^|[.!?] )$/.test(text.slice(Math.max(0, at - 2), at));
    const [first = '', second] = name.split(' ');
    if (!opensSentence) return ' ';
    return second === undefined || (first !== 'The' && ENGLISH.has(first.toLowerCase())) ? first : ' ';
  });
}

export function isEnglishText(text: string): boolean {
  const whole = text
    .normalize('NFKC')
    .replaceAll('’', "'")
    .replace(SYMBOL, ' ')
    .replace(/https?:\S+/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  const outsideParentheses = whole.replace(PARENTHESIS, ' ');
  const outsideQuotes = outsideParentheses.replace(/["“„«「][^"“”„«»「」]*["”“»」]/g, ' ');
  // Translators keep names, quotations and parentheses in English, so those decide only when nothing else does.
  for (const part of [withoutNames(outsideQuotes), withoutNames(outsideParentheses), outsideParentheses, whole]) {
    const lead = englishLead(part);
    if (Math.abs(lead) >= 0.7) return lead > 0;
  }
  return englishLead(whole) > 0;
}

/** 'en' for a paragraph that is still untranslated, and otherwise the sheet's locale. */
export function paragraphLanguage(text: string, sheetLocale: string): string {
  return primaryLanguage(sheetLocale) === 'en' || isEnglishText(text) ? 'en' : sheetLocale;
}
