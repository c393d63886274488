// What look-ups and searches need of a printing, so that they never have to parse Scryfall's whole object.

export interface PrintingSummary {
  setId?: string;
  setName?: string;
  setType?: string;
  setTcgplayerId?: number;
  setMtgoCode?: string;
  artist?: string;
  illustrationId?: string;
  watermarks?: string[];
  games?: string[];
  /** Those of `FLAGS` that are true of it. */
  flags: string[];
  usd?: number;
  eur?: number;
  tix?: number;
  edhrecRank?: number;
  pennyRank?: number;
}

export const PRINTING_FLAGS = ['digital', 'promo', 'reprint', 'reserved', 'variation', 'foil', 'nonfoil', 'etched'];

/** For each kind of id, the fields that hold one. */
const ID_FIELDS = {
  multiverse: ['multiverse_ids'],
  mtgo: ['mtgo_id', 'mtgo_foil_id'],
  arena: ['arena_id'],
  tcgplayer: ['tcgplayer_id', 'tcgplayer_etched_id'],
  cardmarket: ['cardmarket_id'],
  illustration: ['illustration_id'],
};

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

/** The fields are kept as they came, so any of them may be of another type. */
function texts(values: unknown[]): string[] {
  return values
    .flat()
    .flatMap((value) => (typeof value === 'string' && value !== '' ? value.replace(UNSTORABLE, '') : []));
}

function firstNumber(...values: unknown[]): number | undefined {
  return values.map((value) => Number.parseFloat(String(value))).find(Number.isFinite);
}

export function summarizePrinting(source: string): {
  summary: PrintingSummary;
  externalIds: string[];
  hasImage: boolean;
} {
  const card = fieldsOf(JSON.parse(source));
  const sides = [card, ...facesOf(card)];
  const anywhere = (field: string): unknown[] => sides.flatMap((side) => side[field] ?? []);
  const prices = fieldsOf(card.prices);
  const finishes = texts([card.finishes]);
  const watermarks = [...new Set(texts(anywhere('watermark')))];
  return {
    summary: {
      // Older objects have the set's id in its link alone.
      setId: texts([card.set_id, /\/sets\/([\da-f-]{36})$/.exec(texts([card.set_uri]).join())?.[1]])[0]?.toLowerCase(),
      setName: texts([card.set_name])[0],
      setType: texts([card.set_type])[0],
      setTcgplayerId: firstNumber(card.set_tcgplayer_id),
      setMtgoCode: texts([card.set_mtgo_code])[0],
      artist: texts(anywhere('artist'))[0],
      illustrationId: texts(anywhere('illustration_id'))[0],
      watermarks: watermarks.length > 0 ? watermarks : undefined,
      games: texts([card.games]),
      flags: PRINTING_FLAGS.filter((flag) => card[flag] === true || finishes.includes(flag)),
      usd: firstNumber(prices.usd, prices.usd_foil, prices.usd_etched),
      eur: firstNumber(prices.eur, prices.eur_foil),
      tix: firstNumber(prices.tix),
      edhrecRank: firstNumber(card.edhrec_rank),
      pennyRank: firstNumber(card.penny_rank),
    },
    externalIds: Object.entries(ID_FIELDS).flatMap(([kind, fields]) =>
      fields.flatMap(anywhere).map((id) =>
        externalId(
          kind as ExternalIdKind,
          String(id)
            .replace(/[^\w-]/g, '')
            .slice(0, 40),
        ),
      ),
    ),
    hasImage: anywhere('image_uris').length > 0,
  };
}
