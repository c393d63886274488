// What the readers of publishers' files and of sheets give. Plain data, so it can cross threads.

export interface FaceFacts {
  name: string;
  /** Null where there is none, never the empty string; likewise the other texts. */
  manaCost: string | null;
  /** Null where the source gives only the face's name. */
  typeLine: string | null;
  oracleText: string | null;
  power: string | null;
  toughness: string | null;
  loyalty: string | null;
  defense: string | null;
  /** Letters in WUBRG order. */
  colors: string[];
  /** Only where the face has one. */
  colorIndicator?: string[];
}

/** What is true of a card whatever its printing, in Scryfall's spelling. */
export interface CardFacts {
  /** Scryfall's oracle id, in lower case. */
  id: string;
  name: string;
  layout: string;
  /** Null where the source has none. */
  manaValue: number | null;
  colors: string[];
  colorIdentity: string[];
  /** Sorted. */
  keywords: string[];
  /** By format, without `not_legal` entries. */
  legalities: Record<string, string>;
  /** False where the source tells none, which is not the same as legal nowhere. */
  hasLegalities: boolean;
  /** At least one. */
  faces: FaceFacts[];
  /** Empty also where the source does not say. */
  producedMana: string[];
  /** Null where the source does not say. */
  gameChanger: boolean | null;
  /** 1 for the card that is most played in Commander. */
  edhrecRank: number | null;
}

/** One printing's account of its card. */
export interface CardAccount extends CardFacts {
  /** A reversible printing tells less of a card than an ordinary one, and some of it wrongly. */
  reversible: boolean;
  releasedAt: string | null;
}

export interface PrintingRecord {
  /** Scryfall's id. */
  id: string;
  cardId: string;
  /** In lower case. */
  setCode: string;
  collectorNumber: string;
  /** A stored locale tag. */
  locale: string;
  rarity: string | null;
  releasedAt: string | null;
  /** Scryfall's card object as JSON text, without `market`: whole from Scryfall, converted from MTGJSON. */
  source: string;
  /** Its prices and ranks, as a JSON object's text. */
  market: string;
  /** A hash of its line, by which the next sync knows it unread. */
  lineDigest?: string;
}

/** A printing in another language, in a file whose English printings are not wanted. */
export interface ForeignRecord extends Pick<PrintingRecord, 'id' | 'cardId' | 'locale' | 'lineDigest'> {
  /** `set/number` */
  place: string;
  externalIds: string[];
  /** From `foreignFields`. */
  source: string;
}

export type TagKind = 'oracle' | 'illustration';

/** One of Scryfall Tagger's tags. */
export interface TagRecord {
  kind: TagKind;
  id: string;
  slug: string;
  label: string;
  aliases: string[];
  parentIds: string[];
  /** The oracle ids or illustration ids that bear it themselves, and not through a child tag. */
  targets: string[];
}

/** A name as it is printed: in another language, or an English flavor name. Faces are joined by ` // `. */
export interface NameRecord {
  cardId: string;
  locale: string;
  text: string;
}

export interface PrintedName extends NameRecord {
  /** The `set/number` of the printing that bears it. */
  place: string;
}

export interface PrintedFace {
  name: string | null;
  typeLine: string | null;
  text: string | null;
}

export interface PrintedTextRecord {
  cardId: string;
  locale: string;
  releasedAt: string | null;
  /** In the order of the card's faces. */
  faces: PrintedFace[];
}

export interface RulingRecord {
  cardId: string;
  /** YYYY-MM-DD */
  date: string;
  /** Trimmed and never blank, otherwise as the source has it. */
  text: string;
  /** Null where the source does not say. */
  origin: 'wotc' | 'scryfall' | null;
}

/** A few thousand records of one file, in the file's order. */
export interface PublisherBatch {
  publisher: 'scryfall' | 'mtgjson';
  /** The date that the file carries, YYYY-MM-DD. Scryfall's files carry none. */
  date: string | null;
  cards: CardAccount[];
  printings: PrintingRecord[];
  foreignPrintings: ForeignRecord[];
  /** Rows that were not read, since they are known but for their prices and ranks. `index` is their place in `known`. */
  repeats: { index: number; market: string }[];
  tags: TagRecord[];
  names: PrintedName[];
  printedTexts: PrintedTextRecord[];
  rulings: RulingRecord[];
  /** Cards whose rulings the file lists in full, even if it lists none. */
  rulingsListedFor: string[];
  /** How many rows were left out, by reason. */
  skipped: Record<string, number>;
}

export interface SheetParagraph {
  /** YYYY-MM-DD */
  date: string;
  /** On one line. */
  text: string;
  /** Where the paragraph starts in the file. */
  line: number;
}

export interface Sheet {
  title: string;
  titleLine: number;
  paragraphs: SheetParagraph[];
}
