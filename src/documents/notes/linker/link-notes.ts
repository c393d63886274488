// Links all of a language's release notes at once, since what one document teaches helps with the others.

import { sameSymbols } from '../../../localization/checks/same-symbols.js';
import type { NoteCard } from '../../../records/notes.js';
import { append, groupBy } from '../../../runtime/collections.js';
import { CardFinder, type Identity, namesIn } from './identify.js';
import type { KnownCard, KnownFace, LinkerInput, LinkerResult, Match, NotesToLink } from './input.js';
import { Matcher, type Pair, type Paragraph, type Passage } from './match.js';
import { englishMask, hasShortName, learntNames, localMask } from './own-names.js';
import { PassageIndex } from './passage-index.js';
import { Reader, type Reading } from './reading.js';
import { Scorer } from './scorer.js';
import { seemsStale } from './stale.js';
import type { TextPair } from './vocabulary.js';

/** A pair that is good enough to learn from. */
const TEACHES = 0.65;
/** In cards. */
const RARE_PASSAGE = 3;
/** A paragraph that fits a passage this much worse than another does is about something else, however new it is. */
const FAR_BEHIND = 0.08;

interface Document {
  readonly notes: NotesToLink;
  readonly identities: Map<NoteCard, Identity>;
  setCode: string | null;
}

class Linker {
  private readonly readers: { english: Reader; local: Reader };
  private readonly finder: CardFinder;
  private readonly passages: Passage[];
  private readonly passagesOfCard = new Map<string, Passage[]>();
  private readonly passagesOfSet = new Map<string, Passage[]>();
  private readonly documents: Document[];
  private readonly readings = new Map<object, Reading>();

  constructor(private readonly input: LinkerInput) {
    this.readers = { english: new Reader('en'), local: new Reader(input.locale) };
    this.finder = new CardFinder(input.cards);
    const cards = new Map(input.cards.map((card) => [card.id, card]));
    this.passages = input.passages.map((passage) => {
      const faces = passage.cardIds.flatMap((id) => cards.get(id)?.faces ?? []);
      return { ...passage, reading: this.readers.english.read(passage.text, englishMask(faces)) };
    });
    for (const passage of this.passages)
      for (const cardId of passage.cardIds) {
        append(this.passagesOfCard, cardId, passage);
        for (const set of cards.get(cardId)?.sets ?? []) append(this.passagesOfSet, set, passage);
      }
    this.documents = input.documents.map((notes) => {
      const named = notes.blocks.flat().map((given) => [given, this.finder.named(given)] as const);
      return {
        notes,
        identities: new Map(named.flatMap(([given, found]) => (found ? [[given, found]] : []))),
        setCode: null,
      };
    });
  }

  link(): LinkerResult {
    // Everything is read before the first scorer is made, so that it knows every figure.
    for (const { notes } of this.documents) {
      for (const given of notes.blocks.flat()) this.readGiven(given);
      for (const [at, paragraphs] of this.blocksOf(notes)) this.readParagraphs(notes.blocks[at] ?? [], paragraphs);
    }
    const cardTexts = this.cardTextPairs();
    let scorer = this.learn(cardTexts);
    for (let round = 0; round < 2; round++) {
      const matcher = new Matcher(scorer);
      const sure = this.documents.flatMap((document) => this.match(document, matcher)).filter(({ isSure }) => isSure);
      const taught = new Map(
        sure.filter(({ score }) => score >= TEACHES).map((pair) => [pair.passage, pair.paragraph]),
      );
      scorer = this.learn([
        ...cardTexts,
        ...Array.from(taught, ([passage, paragraph]) => ({ english: passage.reading, local: paragraph.reading })),
      ]);
      if (round === 0) for (const document of this.documents) this.identifyByText(document, scorer);
    }
    const matcher = new Matcher(scorer, new PassageIndex(this.passages, scorer));
    const pairs = this.documents.flatMap((document) => this.match(document, matcher));
    return {
      documents: this.documents.map(({ notes, identities, setCode }) => ({
        id: notes.id,
        setCode,
        cardIds: notes.blocks.map((block) => [
          ...new Set(block.flatMap((given) => identities.get(given)?.card.id ?? [])),
        ]),
      })),
      matches: [...groupBy(pairs, ({ passage }) => passage.id).values()].flatMap((some) => matchesOf(some, scorer)),
      names: learntNames(this.documents.flatMap(({ identities }) => [...identities])),
    };
  }

  private learn(pairs: readonly TextPair[]): Scorer {
    return new Scorer(
      this.readers,
      pairs,
      this.passages.map(({ reading }) => reading),
    );
  }

  private remembered(text: object, read: () => Reading): Reading {
    const reading = this.readings.get(text) ?? read();
    this.readings.set(text, reading);
    return reading;
  }

  private readFace(face: KnownFace): Reading {
    return this.remembered(face, () => this.readers.english.read(withoutReminders(face.text), englishMask([face])));
  }

  private readGiven(given: Pick<NoteCard, 'name' | 'text'>): Reading {
    return this.remembered(given, () =>
      this.readers.local.read(withoutReminders(given.text), localMask(namesIn(given))),
    );
  }

  private readParagraphs(block: readonly NoteCard[], paragraphs: NotesToLink['paragraphs']): Reading[] {
    const mask = localMask(block.filter(({ text }) => text).flatMap(namesIn));
    return paragraphs.map((each) => this.remembered(each, () => this.readers.local.read(each.text, mask)));
  }

  private blocksOf({ paragraphs }: NotesToLink): Map<number, NotesToLink['paragraphs'][number][]> {
    const blocks = new Map<number, NotesToLink['paragraphs'][number][]>();
    for (const paragraph of paragraphs) append(blocks, paragraph.block ?? -1, paragraph);
    return blocks;
  }

  /** A card's text beside its English teaches the language before any ruling is linked. */
  private cardTextPairs(): TextPair[] {
    const texts = new Map<KnownFace, Pick<NoteCard, 'name' | 'text'>>();
    for (const { faces, printed } of this.input.cards)
      for (const [at, face] of faces.entries())
        if (printed.length === faces.length && printed[at]?.text) texts.set(face, printed[at]);
    for (const { identities } of this.documents)
      for (const [given, { face }] of identities) if (given.text) texts.set(face, given);
    return Array.from(texts, ([face, given]) => ({ english: this.readFace(face), local: this.readGiven(given) }));
  }

  /** Twice, since the first cards tell the set, and the set tells more cards. */
  private identifyByText(document: Document, scorer: Scorer): void {
    const { notes, identities } = document;
    const pointsUnder = new Map<NoteCard, Reading[]>();
    for (const paragraph of notes.paragraphs)
      for (const given of (paragraph.isPoint && notes.blocks[paragraph.block ?? -1]) || [])
        append(pointsUnder, given, this.readings.get(paragraph) as Reading);
    let unnamed = notes.blocks.flat().filter((given) => !identities.has(given));
    for (let round = 0; round < 2; round++) {
      for (const given of unnamed) {
        const found = this.finder.described(given, document.setCode, {
          ofText: (face) => scorer.score(this.readFace(face), this.readGiven(given)),
          ofRulings: (card) => this.rulingsFit(card, pointsUnder.get(given) ?? [], scorer),
        });
        if (found) identities.set(given, found);
        else identities.delete(given);
      }
      document.setCode = this.finder.setOf(cardsOf(document));
      unnamed = unnamed.filter((given) => !identities.get(given)?.teachesName);
    }
  }

  /** The mean of the best two scores, since notes have paragraphs that are no ruling any more. */
  private rulingsFit(card: KnownCard, points: readonly Reading[], scorer: Scorer): number {
    // What many cards share tells nothing of this one.
    const rulings = (this.passagesOfCard.get(card.id) ?? []).filter(({ cardIds }) => cardIds.length <= RARE_PASSAGE);
    const [first = 0, second = first] = points
      .map((point) => Math.max(0, ...rulings.map(({ reading }) => scorer.score(reading, point))))
      .sort((a, b) => b - a)
      .slice(0, rulings.length);
    return (first + second) / 2;
  }

  private match(document: Document, matcher: Matcher): Pair[] {
    const { notes, identities, setCode } = document;
    const rulingsOf = (card: KnownCard): Passage[] => this.passagesOfCard.get(card.id) ?? [];
    const paragraphs = [...this.blocksOf(notes)].flatMap(([at, some]) => {
      const block = notes.blocks[at] ?? [];
      const own = new Set(block.flatMap((given) => identities.get(given)?.card ?? []).flatMap(rulingsOf));
      const isUnderCard = block.some(({ cost }) => cost) || own.size > 0;
      return some.map((paragraph): Paragraph => {
        const reading = this.readings.get(paragraph) as Reading;
        const namesCard =
          reading.hasOwnName || block.some((given) => hasShortName(reading.text, given, identities.get(given)));
        return {
          id: paragraph.id,
          text: paragraph.text,
          isPoint: paragraph.isPoint,
          reading,
          own,
          isUnderCard,
          namesCard,
          englishNames: block.flatMap((given) => identities.get(given)?.face.name.split(',', 1) ?? []),
        };
      });
    });
    const ofSet = [...[...cardsOf(document)].flatMap(rulingsOf), ...(this.passagesOfSet.get(setCode ?? '') ?? [])];
    return matcher.match(paragraphs, new Set(ofSet));
  }
}

const cardsOf = ({ identities }: Document): Set<KnownCard> =>
  new Set(Array.from(identities.values(), ({ card }) => card));

/** A printing may have reminder text that the card's Oracle text lacks, or the other way round. */
const withoutReminders = (text: string): string => text.replace(/[(（][^()（）]*[)）]/g, ' ');

/** `pairs` are one passage's. */
function matchesOf(pairs: readonly Pair[], scorer: Scorer): Match[] {
  const best = Math.max(...pairs.map(({ isSure, score }) => (isSure ? score : 0)));
  // A paragraph that is settled is not offered for a passage that is settled too.
  const kept = pairs.filter(({ isSure, isSpare }) => isSure || !isSpare || best === 0);
  return kept.map(({ paragraph, passage, score, isSure }) => {
    const isStale = (): boolean =>
      sameSymbols({ english: passage.text, text: paragraph.text }).length > 0 ||
      seemsStale(passage.reading, paragraph.reading, scorer);
    const kind = !isSure || score < best - FAR_BEHIND ? 'LIKELY' : isStale() ? 'STALE' : 'SURE';
    return { paragraphId: paragraph.id, passageId: passage.id, kind, score: Math.round(score * 100) };
  });
}

export async function linkNotes(input: LinkerInput): Promise<LinkerResult> {
  return new Linker(input).link();
}
