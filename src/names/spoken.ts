// Names as people say them. Each other reading of the typed letters is weighed against the plain one.
import { unchangedShare } from '../text/similarity.js';
import { contractedTo } from './contractions.js';
import { foldName } from './fold.js';
import { parseQuery, type Query } from './key.js';
import { inOtherLayout, isCyrillic } from './keyboards.js';
import { type LookUp, lettersIn } from './look-up.js';
import type { NamedCard } from './named-card.js';
import { ambiguous, type Hit, likeliestFirst, NOTHING, nearest, type Outcome } from './ranking.js';
import { respellings } from './respell.js';
import { BY_ENGLISH_SOUND, BY_INITIALS, BY_RUSSIAN_SOUND, filedUnder } from './shelves.js';
import { joined, romanized, russian } from './sounds.js';

/** So many letters do not fit a card by chance. */
const SURE_LETTERS = 9;
const TOO_LONG_TO_SAY = 60;
/** A card with less doubt than this is found. With more, initials and sounds are only offered. */
const MAX_DOUBT_TO_FIND = 9;
/** How much less doubt another card needs to unsettle the plain reading's: twice this, against a whole word. */
const LEAD_TO_UNSETTLE = 1.5;
/** How much less doubt another reading's card needs than all others, to be found. */
const LEAD_TO_SETTLE = 2;
const DOUBT_OF_RESPELLING = 2;
/** A few letters in another alphabet start some foreign name by chance. */
const MAX_DOUBT_OF_RESPELLING = 16;
/** By their number. Two letters are the initials of hundreds of cards. */
const DOUBT_OF_INITIALS = [0, 0, 6, 2.5, 0, -2, -4, -4, -4, -4];
/** For three letters, and 1 less for each further one. */
const DOUBT_OF_CONTRACTION = 5;
const MIN_SOUNDS = 3;
/** Taken off for each word after the first, where a name is heard whole and has as many words as were typed. */
const CREDIT_FOR_WORD = 3;
const MIN_SPELLING_SHARE = 0.4;

const leastDoubt = <T>(hits: readonly Hit<T>[]): number =>
  hits.reduce((least, { doubt }) => Math.min(least, doubt), Number.POSITIVE_INFINITY);

function offered<T extends NamedCard>(hits: readonly Hit<T>[]): Outcome<T> {
  const [best] = likeliestFirst(hits);
  return best && best.doubt < MAX_DOUBT_TO_FIND ? { status: 'FOUND', card: best.card, hits } : nearest(hits);
}

function byInitials<T extends NamedCard>(lookUp: LookUp<T>, { folded }: Query): Outcome<T> {
  const initials = /^(?:[a-z]+|[a-z](?: [a-z])+)$/.test(folded) ? folded.replaceAll(' ', '') : '';
  const doubt = DOUBT_OF_INITIALS[initials.length];
  if (initials.length < 2 || doubt === undefined) return NOTHING;
  return offered(filedUnder(lookUp.entries, BY_INITIALS, initials).map((entry) => lookUp.hit(entry, [], doubt)));
}

function byContraction<T extends NamedCard>(lookUp: LookUp<T>, { folded }: Query): Outcome<T> {
  const doubt = DOUBT_OF_CONTRACTION + 3 - folded.length;
  return offered(contractedTo(lookUp.entries.base.table, folded).map((entry) => lookUp.hit(entry, [], doubt)));
}

function bySound<T extends NamedCard>(lookUp: LookUp<T>, { folded }: Query): Outcome<T> {
  const sounds = /^[a-z ]+$/.test(romanized(folded)) ? joined(russian(folded)) : '';
  if (sounds.length < MIN_SOUNDS) return NOTHING;
  const filing = isCyrillic(folded) ? BY_ENGLISH_SOUND : BY_RUSSIAN_SOUND;
  const lettersOf = (words: readonly string[]): string[] => [...romanized(words.join(''))];
  // One way of writing Russian has j for y, and c for ts.
  const typedWords = folded
    .replaceAll('j', 'y')
    .replace(/c(?!h)/g, 'ts')
    .split(' ');
  const typed = lettersOf(typedWords);
  const hits = filedUnder(lookUp.entries, filing, sounds).flatMap((entry) => {
    const words = foldName(lookUp.entries.text(entry)).split(' ');
    const shares = words.map((_, at) => unchangedShare(typed, lettersOf(words.slice(0, at + 1))));
    const share = Math.max(...shares);
    if (share < MIN_SPELLING_SHARE) return [];
    const isWhole = share === shares.at(-1);
    const credit = isWhole && words.length === typedWords.length ? CREDIT_FOR_WORD * (words.length - 1) : 0;
    return lookUp.hit(entry, [], 12 * (1 - share) + (isWhole ? -credit : 2) - 1.5 * (sounds.length - MIN_SOUNDS));
  });
  return offered(hits);
}

/** The nearest names of a spelling that nobody typed are of no use. */
function byRespelling<T extends NamedCard>(lookUp: LookUp<T>, text: string, withTypos: boolean): Outcome<T> {
  const query = parseQuery(text);
  const whole = lookUp.byWholeName(query);
  const outcome = lookUp.isKnownName(query) ? whole : lookUp.byNickname(query);
  const isFirstName = whole && lookUp.legendsCalled(query).length > 0;
  const { status, card, hits } =
    outcome ??
    (isFirstName ? undefined : whole) ??
    (withTypos ? lookUp.byGuess(query) : lookUp.byWords(query)) ??
    NOTHING;
  if (status === 'NOT_FOUND') return NOTHING;
  const respelled = hits.map((hit) => ({ ...hit, doubt: hit.doubt + DOUBT_OF_RESPELLING }));
  return leastDoubt(respelled) < MAX_DOUBT_OF_RESPELLING ? { status, card, hits: respelled } : nearest(respelled);
}

/** Latin letters that fit a name are seldom Russian, and a second misreading on top of a fit is not worth its time. */
function otherReadings<T extends NamedCard>(lookUp: LookUp<T>, query: Query, plain: Outcome<T>): Outcome<T>[] {
  const { folded, text } = query;
  const mayBeOtherAlphabet = plain.status === 'NOT_FOUND' || /\P{ASCII}/u.test(folded);
  const spellings = respellings(folded);
  if (mayBeOtherAlphabet) spellings.push(inOtherLayout(text) ?? '', isCyrillic(folded) ? romanized(folded) : '');
  // "Refoul" is Befoul mistyped, sooner than Reforge the Soul cut short.
  const isFoundInEnglish = plain.hits.some(({ card, locale }) => card === plain.card && locale === 'en');
  return [
    ...spellings.filter(Boolean).map((spelling) => byRespelling(lookUp, spelling, mayBeOtherAlphabet)),
    lookUp.byWholeName(parseQuery(`the ${folded}`)) ?? NOTHING,
    byInitials(lookUp, query),
    isFoundInEnglish ? NOTHING : byContraction(lookUp, query),
    mayBeOtherAlphabet ? bySound(lookUp, query) : NOTHING,
  ];
}

/** How much less doubt the card has than any other. */
const leadOf = <T>(card: T, hits: readonly Hit<T>[]): number =>
  leastDoubt(hits.filter((hit) => hit.card !== card)) - leastDoubt(hits.filter((hit) => hit.card === card));

const hasWords = ({ name }: NamedCard, { folded }: Query): boolean => ` ${foldName(name)} `.includes(` ${folded} `);

/** The plain reading's card, unless another is far likelier. Then it is offered right after that one. */
function weighed<T extends NamedCard>(plain: Outcome<T>, rivals: readonly Hit<T>[], lead: number): Outcome<T> {
  const hits = [...plain.hits, ...rivals];
  if (!plain.card) return ambiguous(hits);
  if (leadOf(plain.card, hits) > -lead) return plain;
  const doubt = leastDoubt(hits) + 0.001;
  return ambiguous(hits.map((hit) => (hit.card === plain.card ? { ...hit, doubt } : hit)));
}

/** For a name that is no card's whole name. Only a nickname replaces what the plain reading finds; others unsettle it. */
export function bySpokenName<T extends NamedCard>(lookUp: LookUp<T>, query: Query): Outcome<T> {
  const plain = lookUp.byGuess(query);
  const isWordOfCard = plain.card !== null && hasWords(plain.card, query);
  const nicknamed = lookUp.byNickname(query);
  // "Hoof" is also a word of Hoof Skulkin's name, spelled right.
  if (nicknamed)
    return isWordOfCard && plain.card !== nicknamed.card ? ambiguous([...nicknamed.hits, ...plain.hits]) : nicknamed;
  if (lettersIn(query.key) >= (plain.card ? SURE_LETTERS : TOO_LONG_TO_SAY)) return plain;
  if (isWordOfCard) {
    // "Sign" is Sign in Blood, however much Arcane Signet is played. But a word may be initials too.
    const own = plain.hits.filter(({ card }) => card === plain.card);
    return weighed({ ...plain, hits: own }, byInitials(lookUp, query).hits, 2 * LEAD_TO_UNSETTLE);
  }
  // Letters that start a word of one card's name are no misspelling, though they may be initials: "led".
  const isSpelledRight = plain.card !== null && ` ${foldName(plain.card.name)}`.includes(` ${query.folded}`);
  const others = isSpelledRight ? [byInitials(lookUp, query)] : otherReadings(lookUp, query, plain);
  const otherHits = others.flatMap(({ hits }) => hits);
  if (plain.status !== 'NOT_FOUND') {
    // The plain reading stopped at a typo, if it found one.
    const byWords = lookUp.byWords(query);
    return weighed(plain, byWords && byWords !== plain ? [...byWords.hits, ...otherHits] : otherHits, LEAD_TO_UNSETTLE);
  }
  const settled = others.find(({ card }) => card && leadOf(card, otherHits) >= LEAD_TO_SETTLE);
  if (settled) return settled;
  const fitsSeveral = others.some(({ status }) => status !== 'NOT_FOUND');
  return fitsSeveral ? ambiguous(otherHits) : nearest([...otherHits, ...plain.hits]);
}
