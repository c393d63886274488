// What look-ups and searches need of a printing, so that they never have to parse Scryfall's whole object.

/** A stored summary of another version is made anew from its object. */
export const SUMMARY_VERSION = 2;

export interface PrintingSummary {
  version?: number;
  /** The object is Scryfall's own, neither trimmed nor converted. */
  isWhole?: true;
  setId?: string;
  setName?: string;
  setType?: string;
  setTcgplayerId?: number;
  setMtgoCode?: string;
  artist?: string;
  illustrationId?: string;
  /** Only where its faces have several. */
  illustrationIds?: string[];
  artistCount?: number;
  border?: string;
  frame?: string;
  frameEffects?: string[];
  stamp?: string;
  promoTypes?: string[];
  /** Faces' texts are joined by a line break. */
  flavor?: string;
  previewedAt?: string;
  /** When its picture last changed, in seconds since 1970. */
  imageUpdated?: number;
  watermarks?: string[];
  games?: string[];
  /** Those of `PRINTING_FLAGS` that are true of it. */
  flags: string[];
  usd?: number;
  eur?: number;
  tix?: number;
  edhrecRank?: number;
  pennyRank?: number;
}

/** The flags whose field in Scryfall's object has another name. */
const FLAG_FIELDS: Record<string, string> = { full: 'full_art', hires: 'highres_image', spotlight: 'story_spotlight' };

export const PRINTING_FLAGS = `digital promo reprint reserved variation foil nonfoil etched glossy booster full textless
  hires spotlight oversized scryfallpreview reversible`.split(/\s+/);

/** For each kind of id, the fields that hold one. */
const ID_FIELDS = {
  multiverse: ['multiverse_ids'],
  mtgo: ['mtgo_id', 'mtgo_foil_id'],
  arena: ['arena_id'],
  tcgplayer: ['tcgplayer_id', 'tcgplayer_etched_id'],
  cardmarket: ['cardmarket_id'],
  illustration: ['illustration_id'],
};

const ID_KINDS = Object.entries(ID_FIELDS) as [ExternalIdKind, string[]][];

/** PostgreSQL's JSON takes neither a NUL nor half of a character. */
const UNSTORABLE = /[\0\p{Surrogate}]/gu;

export type ExternalIdKind = keyof typeof ID_FIELDS;
export type Fields = Record<string, unknown>;

export function externalId(kind: ExternalIdKind, id: string | number): string {
  return `${kind}:${String(id).toLowerCase()}`;
}

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

export function facesOf(card: Fields): Fields[] {
  return Array.isArray(card.card_faces) ? card.card_faces.map(fieldsOf) : [];
}

/** Every object that Scryfall's API made has its own address. */
export function isPartial(card: Fields): boolean {
  return card.uri === undefined;
}

/** The fields are kept as they came, so any of them may be of another type. */
function texts(values: unknown[]): string[] {
  const found: string[] = [];
  for (const value of values)
    for (const text of Array.isArray(value) ? value : [value])
      if (typeof text === 'string' && text !== '') found.push(text.replace(UNSTORABLE, ''));
  return found;
}

/** What the card and its faces have in a field. Plain loops, since a sync runs this millions of times. */
function valuesOn(sides: readonly Fields[], field: string): unknown[] {
  const values: unknown[] = [];
  for (const { [field]: value } of sides)
    if (Array.isArray(value)) for (const item of value) values.push(item);
    else if (value != null) values.push(value);
  return values;
}

function firstNumber(...values: unknown[]): number | undefined {
  return values.map((value) => Number.parseFloat(String(value))).find(Number.isFinite);
}

function distinct(values: unknown[]): string[] | undefined {
  const found = [...new Set(texts(values))];
  return found.length > 0 ? found : undefined;
}

function flagsOf(card: Fields): string[] {
  const implied = texts([
    card.finishes,
    fieldsOf(card.preview).source === 'Scryfall' && 'scryfallpreview',
    card.layout === 'reversible_card' && 'reversible',
  ]);
  return PRINTING_FLAGS.filter((flag) => card[FLAG_FIELDS[flag] ?? flag] === true || implied.includes(flag));
}

/** The part of a summary that changes daily. */
export function summarizeMarket(
  card: Fields,
): Pick<PrintingSummary, 'usd' | 'eur' | 'tix' | 'edhrecRank' | 'pennyRank'> {
  const prices = fieldsOf(card.prices);
  return {
    usd: firstNumber(prices.usd, prices.usd_foil, prices.usd_etched),
    eur: firstNumber(prices.eur, prices.eur_foil),
    tix: firstNumber(prices.tix),
    edhrecRank: firstNumber(card.edhrec_rank),
    pennyRank: firstNumber(card.penny_rank),
  };
}

/** The address of a picture of one side of the card. */
export function imageOf(card: Fields, version: string, side: 'front' | 'back' = 'front'): string | undefined {
  const [front, back] = facesOf(card);
  const images = fieldsOf(side === 'back' ? back?.image_uris : (card.image_uris ?? front?.image_uris));
  return Object.hasOwn(images, version) ? texts([images[version]])[0] : undefined;
}

export function externalIdsOf(card: Fields): string[] {
  const sides = [card, ...facesOf(card)];
  const keys: string[] = [];
  for (const [kind, fields] of ID_KINDS)
    for (const field of fields)
      for (const id of valuesOn(sides, field)) {
        const plain = String(id).replace(/[^\w-]/g, '');
        keys.push(externalId(kind, plain.slice(0, 40)));
      }
  return keys;
}

export function summarizePrinting(source: string): {
  summary: PrintingSummary;
  externalIds: string[];
  hasImage: boolean;
} {
  const card = fieldsOf(JSON.parse(source));
  const sides = [card, ...facesOf(card)];
  const anywhere = (field: string): unknown[] => valuesOn(sides, field);
  const illustrationIds = distinct(anywhere('illustration_id')) ?? [];
  const [image = ''] = texts(Object.values(fieldsOf(anywhere('image_uris')[0])));
  return {
    summary: {
      version: SUMMARY_VERSION,
      isWhole: !isPartial(card) || undefined,
      // Older objects have the set's id in its link alone.
      setId: texts([card.set_id, /\/sets\/([\da-f-]{36})$/.exec(texts([card.set_uri]).join())?.[1]])[0]?.toLowerCase(),
      setName: texts([card.set_name])[0],
      setType: texts([card.set_type])[0],
      setTcgplayerId: firstNumber(card.set_tcgplayer_id),
      setMtgoCode: texts([card.set_mtgo_code])[0],
      artist: texts(anywhere('artist'))[0],
      artistCount: distinct([card.artist_ids])?.length,
      illustrationId: illustrationIds[0],
      illustrationIds: illustrationIds.length > 1 ? illustrationIds : undefined,
      border: texts([card.border_color])[0],
      frame: texts([card.frame])[0],
      frameEffects: distinct([card.frame_effects]),
      stamp: texts([card.security_stamp])[0],
      promoTypes: distinct([card.promo_types]),
      flavor: distinct(anywhere('flavor_text'))?.join('\n'),
      previewedAt: texts([fieldsOf(card.preview).previewed_at])[0],
      imageUpdated: firstNumber(image.split('?')[1]),
      watermarks: distinct(anywhere('watermark')),
      games: texts([card.games]),
      flags: flagsOf(card),
      ...summarizeMarket(card),
    },
    externalIds: externalIdsOf(card),
    hasImage: anywhere('image_uris').length > 0,
  };
}
