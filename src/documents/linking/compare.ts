import { isColor, isFigure, isKeyword, isOrdinal, isSpecific, type Lexicon, termWeight } from './lexicon/lexicon.js';
import type { Profile, Span } from './profile.js';
import { languageOf } from './term-finder.js';

export interface Comparison {
  /** Near 1 for a faithful translation, and near or below 0 for an unrelated text. */
  score: number;
  /** The weight of the translation's terms, and of those among them that the English has too. */
  said: number;
  supported: number;
  /** Each side has a figure, keyword, colour or ordinal that the other lacks: {2} for {3}, or disguise for morph. */
  clash: boolean;
}

/** Keeps two short texts that share their few terms from scoring like two long ones that share many. */
const DOUBT = 2;
const SPAN_SLACK = 0.08;

/** Repeats count for less: translators swap nouns and pronouns freely. */
const mass = (count: number): number => (count === 0 ? 0 : 1 + 0.5 * Math.log2(count));

const overlap = (a: Span, b: Span): boolean => a.from < b.to + SPAN_SLACK && b.from < a.to + SPAN_SLACK;

function ownCount(a: Profile, b: Profile, kind: (term: string) => boolean): number {
  return [...a.terms.keys()].filter((term) => kind(term) && !b.terms.has(term)).length;
}

/** How many terms of a kind stand where the other text has different ones. A loose translation drops; it seldom swaps. */
const swaps = (a: Profile, b: Profile, kind: (term: string) => boolean): number =>
  Math.min(ownCount(a, b, kind), ownCount(b, a, kind));

function shapePenalty(english: Profile, translation: Profile): number {
  const stretch = Math.abs(Math.log((translation.length + 15) / (english.length + 15)));
  const sentences =
    Math.abs(english.sentences - translation.sentences) / Math.max(english.sentences, translation.sentences, 2);
  const parentheses = Math.min(1, Math.abs(english.parentheses - translation.parentheses));
  return 0.5 * Math.max(0, stretch - 0.17) + 0.15 * sentences + 0.03 * parentheses;
}

function termAgreement(
  english: Profile,
  translation: Profile,
  lexicon: Lexicon,
): { meant: number; said: number; supported: number } {
  const weights = { meant: 0, said: 0, supported: 0 };
  const counts = (term: string): boolean => isFigure(term) || Object.hasOwn(lexicon, term);
  for (const [term, spans] of english.terms) if (counts(term)) weights.meant += termWeight(term) * mass(spans.length);
  for (const [term, spans] of translation.terms) {
    if (!counts(term)) continue;
    weights.said += termWeight(term) * mass(spans.length);
    const originals = english.terms.get(term) ?? [];
    const inPlace = originals.some((original) => spans.some((span) => overlap(original, span)));
    weights.supported += termWeight(term) * mass(Math.min(spans.length, originals.length)) * (inPlace ? 1 : 0.5);
  }
  return weights;
}

/** How well a text in `locale` says what an English one does. */
export function compare(english: Profile, translation: Profile, locale: string): Comparison {
  const lexicon = languageOf(locale)?.lexicon;
  const { meant, said, supported } = termAgreement(english, translation, lexicon ?? {});
  const cognates = [...translation.roots].filter((root) => english.roots.has(root)).length;
  const cognateShare = cognates / (Math.max(english.roots.size, translation.roots.size) + DOUBT);
  const clash = [isFigure, isKeyword, isColor, isOrdinal].some((kind) => swaps(english, translation, kind) > 0);
  // Without a lexicon only figures and cognates are left, so it takes several of them to be sure.
  const agreement = lexicon
    ? (2 * supported) / (meant + said + DOUBT) + 0.1 * cognateShare - 0.03 * swaps(english, translation, isSpecific)
    : 0.3 + (0.9 * supported - 0.5 * (meant + said - 2 * supported)) / (meant + said + 6) + cognateShare;
  return { score: agreement - shapePenalty(english, translation) - (clash ? 0.3 : 0), said, supported, clash };
}
