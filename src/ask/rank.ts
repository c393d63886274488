// Scores every text of the library for a question. docs/rules.md explains the parts.

import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import { keywordRulesOf } from '../rulebook/keywords.js';
import { pause } from '../runtime/slices.js';
import type { Words } from '../text/text-index.js';
import { textOfCard, traitsOf } from './card-traits.js';
import { cuesOf, fireCues, phrasesOf } from './cues.js';
import { isRule, type Library, type Source } from './library.js';
import { type Phrase, phraseOf, runsOf, stemsOf } from './phrases.js';
import type { Concept, Question } from './question.js';
import type { Reading } from './spot-cards.js';
import type { Translated } from './translated.js';
import { countOf, type Hits, textOf } from './word-lists.js';

/** A text with all of a question's words scores about 1. */
export const WEIGHTS = {
  /** Beside a word as it was typed. */
  meaning: 0.8,
  /** Two words of the question side by side. */
  pair: 0.15,
  translated: 0.5,
  rarestWord: 6,
  saturation: 0.4,
  length: 0.5,
  /** Keeps one or two common words from being all of a question. */
  padding: 2,

  ownRuling: 0.6,
  /** More for one that few cards share. */
  particularRuling: 0.1,
  mentionsCard: 0.3,
  mentionsOtherCard: 0.4,
  cardTraits: 0.2,
  cardKeyword: 0.2,

  cue: 0.15,
  cueCoverage: 0.5,
  cuePart: 0.05,
  cueFromCard: 0.15,
  cuedRule: 0.05,
  rule: 0.05,
  generality: 0.25,
  otherSubject: 0.2,
};

const TYPICAL_LENGTH = 45;
const CANDIDATES = 200;

export interface Ranked {
  readonly source: Source;
  readonly words: Words;
  readonly score: number;
}

class Scores {
  readonly values: Float32Array;
  /** What the concept in hand has added so far: only its best phrase counts. */
  private readonly best: Float32Array;

  constructor(private readonly library: Library) {
    this.values = new Float32Array(library.entries.length);
    this.best = new Float32Array(library.entries.length);
  }

  rarityOf({ length }: Hits, among = this.values.length): number {
    return length === 0 ? 0 : Math.min(WEIGHTS.rarestWord, Math.log(1 + among / length));
  }

  add(source: Source, score: number): void {
    const place = this.library.placeOf.get(source);
    if (place !== undefined) (this.values[place] as number) += score;
  }

  /** As BM25 does, with a light hand on counts and lengths: rulings are short, and say a thing once. */
  addBest(choices: readonly { hits: Hits; weight: number }[], texts = this.library.texts): void {
    const { values, best } = this;
    const { saturation, length } = WEIGHTS;
    if (choices.length > 1) best.fill(0);
    for (const { hits, weight } of choices)
      for (const hit of hits) {
        const place = textOf(hit);
        const damping = saturation * (1 - length + (length * (texts[place] as Words).length) / TYPICAL_LENGTH);
        const score = (weight * countOf(hit) * (1 + saturation)) / (countOf(hit) + damping);
        const before = choices.length > 1 ? (best[place] as number) : 0;
        if (score <= before) continue;
        (values[place] as number) += score - before;
        best[place] = score;
      }
  }
}

/** Returns each concept's share of the question. */
async function scoreWords(
  scores: Scores,
  library: Library,
  { concepts, stems }: Question,
): Promise<Map<Concept, number>> {
  const weighed = [];
  for (const concept of concepts) {
    const choices = [...new Set([concept.said, ...concept.meanings])].map((phrase) => {
      const hits = library.hits(phrase);
      return { hits, weight: concept.weight * scores.rarityOf(hits) * (phrase === concept.said ? 1 : WEIGHTS.meaning) };
    });
    // A concept is as rare as all its phrases together, and no one of them counts for much more than that.
    const together =
      concept.weight *
      Math.min(
        WEIGHTS.rarestWord,
        Math.log(
          1 +
            library.entries.length /
              (choices.reduce((sum, { hits }) => sum + hits.length, 0) || Number.POSITIVE_INFINITY),
        ),
      );
    const most = Math.max(...choices.map(({ weight }) => weight));
    weighed.push({ concept, choices, weight: (together + most) / 2 });
    await pause();
  }
  const total = weighed.reduce((sum, { weight }) => sum + weight, WEIGHTS.padding);
  for (const { choices, weight: most } of weighed) {
    scores.addBest(choices.map(({ hits, weight }) => ({ hits, weight: Math.min(weight, most) / total })));
    await pause();
  }
  for (const [at, { start, end }] of concepts.entries()) {
    const before = concepts[at - 1];
    if (!before || start < before.end || start > before.end + 2) continue;
    const hits = library.hits(stems.slice(before.start, end).join(' '));
    scores.addBest([{ hits, weight: (WEIGHTS.pair * 2 * scores.rarityOf(hits)) / total }]);
    await pause();
  }
  return new Map(weighed.map(({ concept, weight }) => [concept, weight / total]));
}

function scoreTranslations(scores: Scores, { hits, texts, count }: Translated): void {
  const total = hits.reduce((sum, each) => sum + scores.rarityOf(each, count), WEIGHTS.padding);
  for (const each of hits)
    scores.addBest([{ hits: each, weight: (WEIGHTS.translated * scores.rarityOf(each, count)) / total }], texts);
}

const phrasesOfCard = (card: Card): Set<Phrase> =>
  new Set([...Array.from(runsOf(stemsOf(textOfCard(card))), ([phrase]) => phrase), ...traitsOf(card).map(phraseOf)]);

function scoreCard(
  scores: Scores,
  catalog: Catalog,
  library: Library,
  { card, confidence }: Reading,
  others: readonly Reading[],
): void {
  const own = new Set(catalog.rulingSet.ofCard(card).map(({ passage }) => passage));
  const mentioning = (named: Card): Source[] =>
    named.faces.flatMap(({ name }) =>
      Array.from(
        library.hits(phraseOf(name)).subarray(0, CANDIDATES),
        (hit) => library.entries[textOf(hit)]?.source ?? [],
      )
        .flat()
        .filter(({ text }) => text.replaceAll('’', "'").includes(name)),
    );
  for (const source of new Set(mentioning(card)))
    if (isRule(source) || !own.has(source)) scores.add(source, WEIGHTS.mentionsCard * confidence);
  for (const passage of own) {
    const generality = library.entries[library.placeOf.get(passage) ?? -1]?.generality ?? 0;
    scores.add(
      passage,
      confidence *
        (WEIGHTS.ownRuling +
          WEIGHTS.particularRuling * (1 - generality) -
          WEIGHTS.generality * generality +
          WEIGHTS.generality),
    );
  }
  // One card's rulings speak of the other by what it is: "a triggered ability", "a creature that enters with counters".
  for (const other of others) {
    for (const source of new Set(mentioning(other.card)))
      if (!isRule(source) && own.has(source))
        scores.add(source, WEIGHTS.mentionsOtherCard * confidence * other.confidence);
    const traits = [...traitsOf(other.card), ...other.card.keywords, ...stemsOf(textOfCard(other.card))];
    const weighed = [...new Set(traits.map(phraseOf))].map((phrase) => ({
      words: library.encode(phrase),
      weight: scores.rarityOf(library.hits(phrase)) ** 2 * (phrase.includes(' ') ? 2 : 1),
    }));
    for (const passage of own) {
      const text = library.texts[library.placeOf.get(passage) ?? -1] ?? '';
      const shared = weighed.reduce((sum, { words, weight }) => sum + (text.includes(words) ? weight : 0), 0);
      scores.add(passage, (WEIGHTS.cardTraits * 2 * confidence * other.confidence * shared) / (shared + 50));
    }
  }
  for (const { rule } of keywordRulesOf(catalog.rulebook.newest, card.keywords))
    for (const each of [rule, ...rule.children]) scores.add(each, WEIGHTS.cardKeyword * confidence);
}

/** The best first. */
export async function rank(
  catalog: Catalog,
  library: Library,
  question: Question,
  translated?: Translated,
): Promise<Ranked[]> {
  const scores = new Scores(library);
  const shares = await scoreWords(scores, library, question);
  if (translated) scoreTranslations(scores, translated);
  const likeliest = question.named.flatMap(([first]) => first ?? []);
  for (const readings of question.named)
    for (const reading of readings) {
      scoreCard(
        scores,
        catalog,
        library,
        reading,
        likeliest.filter((other) => !readings.includes(other) && other.card !== reading.card),
      );
      await pause();
    }

  const asked = phrasesOf(question);
  const ofCards = likeliest.filter(({ confidence }) => confidence >= 0.5).map(({ card }) => phrasesOfCard(card));
  const { newest } = catalog.rulebook;
  const cues = newest ? await cuesOf(newest) : [];
  const cued = new Map<Source, number>();
  for (const { rules, concepts, parts, fromCards } of fireCues(cues, asked, ofCards)) {
    const coverage = [...concepts].reduce((sum, concept) => sum + (shares.get(concept) ?? 0), 0);
    const cardRarity = fromCards.reduce(
      (sum, phrase) => sum + (scores.rarityOf(library.hits(phrase)) || WEIGHTS.rarestWord) / WEIGHTS.rarestWord,
      0,
    );
    const score =
      (parts > fromCards.length || parts > 1 ? WEIGHTS.cue : 0) +
      WEIGHTS.cueCoverage * coverage +
      WEIGHTS.cuePart * (parts - 1) +
      (parts > 1 ? WEIGHTS.cueFromCard * cardRarity : 0);
    for (const rule of rules) cued.set(rule, Math.max(score, cued.get(rule) ?? 0));
  }
  for (const [rule, score] of cued) scores.add(rule, score);
  const common = new Set<Source>(cues.flatMap(({ rules }) => rules));

  const { values } = scores;
  const { entries, texts } = library;
  const isInQuestion = (subject: Phrase): boolean =>
    asked.has(subject) || ofCards.some((phrases) => phrases.has(subject));
  let ranked: Ranked[] = [];
  let floor = Number.NEGATIVE_INFINITY;
  const keepBest = (): Ranked[] => ranked.sort((a, b) => b.score - a.score).slice(0, CANDIDATES);
  for (let place = 0; place < values.length; place++) {
    const entry = entries[place];
    if (!values[place] || !entry) continue;
    const { source, generality, subject } = entry;
    let score = (values[place] as number) + WEIGHTS.generality * generality;
    if (score + WEIGHTS.rule + WEIGHTS.cuedRule <= floor) continue;
    if (isRule(source)) score += WEIGHTS.rule + (common.has(source) ? WEIGHTS.cuedRule : 0);
    if (subject && !cued.has(source) && !isInQuestion(subject)) score -= WEIGHTS.otherSubject;
    if (score > floor) ranked.push({ source, words: texts[place] ?? '', score });
    if (ranked.length < 2 * CANDIDATES) continue;
    ranked = keepBest();
    floor = ranked.at(-1)?.score ?? floor;
  }
  return keepBest();
}
