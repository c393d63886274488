import type { NameIndex } from '../names/name-index.js';
import type { Rulebook } from '../rulebook/rulebook.js';
import type { LogPosition } from '../store/change-log.js';
import { fallbackChain, isEnglish } from '../text/locale.js';
import type { CardNames } from './card-names.js';
import { type CardSet, cardById } from './card-set.js';
import type { Card, CardName } from './cards.js';
import { unpackCardNames } from './packed-names.js';
import type { RulingSet } from './ruling-set.js';
import { isFromPublisher, isServedTo, type LocalizedRuling, type Passage, type Ruling } from './rulings.js';
import type { PublishedTranslations } from './translations.js';

export interface Stats {
  readonly cards: number;
  readonly rulings: number;
  readonly passages: number;
}

export interface Coverage {
  passages: number;
  translatedPassages: number;
  rulings: number;
  translatedRulings: number;
}

const ENGLISH = ['en'];

/**
 * What readers ask for most, in memory. Neither it nor its parts ever change: a write makes a new Catalog, which
 * shares the parts that stayed. So cache what you derive under the one part that it depends on.
 */
export class Catalog {
  private knownStats: Stats | undefined;
  private knowsPublisher: boolean | undefined;

  constructor(
    readonly cardSet: CardSet,
    readonly cardNames: CardNames,
    readonly rulingSet: RulingSet,
    readonly translations: PublishedTranslations,
    readonly position: LogPosition,
    readonly rulebook: Rulebook,
  ) {}

  withTranslations(translations: PublishedTranslations): Catalog {
    return new Catalog(this.cardSet, this.cardNames, this.rulingSet, translations, this.position, this.rulebook);
  }

  get cards(): readonly Card[] {
    return this.cardSet.all;
  }

  get names(): NameIndex<Card> {
    return this.cardNames.index;
  }

  get passages(): readonly Passage[] {
    return this.rulingSet.passages;
  }

  get hasPublisherRulings(): boolean {
    this.knowsPublisher ??= this.passages.some(({ rulings }) => rulings.some(isFromPublisher));
    return this.knowsPublisher;
  }

  get stats(): Stats {
    if (!this.knownStats) {
      const stats = { cards: this.cards.length, rulings: 0, passages: 0 };
      for (const { rulings } of this.passages) {
        const before = stats.rulings;
        for (const ruling of rulings) stats.rulings += Number(isServedTo(ruling, ENGLISH));
        stats.passages += Number(stats.rulings > before);
      }
      this.knownStats = stats;
    }
    return this.knownStats;
  }

  card(id: string): Card | undefined {
    return cardById(this.cardSet, id);
  }

  /** Every name but the English one: by locale, and within a locale the one to show first. */
  namesOf(card: Card): readonly CardName[] {
    return unpackCardNames(this.cardNames.byCard.get(card));
  }

  /** The printed name in that locale, else the community's, else the English one. */
  nameIn(card: Card, locale: string): string {
    if (isEnglish(locale)) return card.name;
    const names = this.namesOf(card);
    for (const tag of fallbackChain(locale)) {
      const name = names.find((each) => each.locale === tag);
      if (name) return name.text;
    }
    return card.name;
  }

  ruling(id: string): Ruling | undefined {
    return this.rulingSet.ruling(id);
  }

  passage(id: string): Passage | undefined {
    return this.rulingSet.passage(id);
  }

  /** Newest first. */
  rulingsOf(card: Card, locale: string): LocalizedRuling[] {
    const chain = fallbackChain(locale);
    const served: LocalizedRuling[] = [];
    for (const ruling of this.rulingSet.ofCard(card))
      if (isServedTo(ruling, chain)) served.push(this.alongChain(ruling, chain));
    return served;
  }

  localize(ruling: Ruling, locale: string): LocalizedRuling {
    return this.alongChain(ruling, fallbackChain(locale));
  }

  /** Of the rulings that an English reader gets, so that every locale is measured against the same whole. */
  coverage(locale: string, passages: Iterable<Pick<Passage, 'rulings'>> = this.passages): Coverage {
    const chain = fallbackChain(locale);
    const total: Coverage = { passages: 0, translatedPassages: 0, rulings: 0, translatedRulings: 0 };
    for (const passage of passages) {
      const counted = passage.rulings.filter((ruling) => isServedTo(ruling, ENGLISH));
      if (counted.length === 0) continue;
      const translated = counted.filter((ruling) => !this.alongChain(ruling, chain).isFallback).length;
      total.passages += 1;
      total.translatedPassages += Number(translated === counted.length);
      total.rulings += counted.length;
      total.translatedRulings += translated;
    }
    return total;
  }

  private alongChain(ruling: Ruling, chain: readonly string[]): LocalizedRuling {
    const { passage, card } = ruling;
    for (const tag of chain) {
      // A team may correct an unlinked paragraph in its own language, but nobody overrides the English.
      const published = tag === 'en' ? undefined : this.translations.text(passage.id, tag, card.id);
      if (published === undefined && tag !== passage.language) continue;
      const text = (published && this.rulingSet.secondWording(ruling, tag, published)) ?? published ?? ruling.text;
      const publishedFrom = tag === passage.language ? undefined : this.translations.source(passage.id, tag, card.id);
      return { ruling, text, locale: tag, isFallback: false, publishedFrom };
    }
    return { ruling, text: ruling.text, locale: passage.language, isFallback: true };
  }
}
