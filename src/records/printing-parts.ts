// A card object is stored in parts: what changes daily apart from what doesn't, and a translation without its English.
import { type Fields, facesOf } from './printing-summary.js';

export const NO_MARKET = '{}';
const MARKET_FIELDS = new Set(['edhrec_rank', 'penny_rank', 'prices']);

/** As JSON texts. An object without prices has nothing that changes daily. */
export function splitMarket(card: Fields): { source: string; market: string } {
  if (card.prices === undefined) return { source: JSON.stringify(card), market: NO_MARKET };
  const market = Object.keys(card).flatMap((key) => (MARKET_FIELDS.has(key) ? [[key, card[key]]] : []));
  return {
    source: JSON.stringify({ ...card, edhrec_rank: undefined, penny_rank: undefined, prices: undefined }),
    market: JSON.stringify(Object.fromEntries(market)),
  };
}

export function withMarket(source: string, market: string): string {
  return market === NO_MARKET ? source : `${source.slice(0, -1)},${market.slice(1)}`;
}

/** The same in every language of one set and number. */
const SHARED_FIELDS: ReadonlySet<string> = new Set(
  `object oracle_id name layout mana_cost cmc type_line oracle_text power toughness loyalty defense colors color_indicator
  color_identity keywords produced_mana legalities reserved game_changer edhrec_rank penny_rank set set_id set_name
  set_type set_uri set_search_uri scryfall_set_uri prints_search_uri collector_number`.split(/\s+/),
);

function pick(side: Fields, isShared: boolean): Fields {
  const picked: Fields = {};
  for (const key in side) if (SHARED_FIELDS.has(key) === isShared) picked[key] = side[key];
  return picked;
}

/** What a printing in another language has of its own, as JSON text. */
export function foreignFields(card: Fields): string {
  const own = pick(card, false);
  if (own.card_faces) own.card_faces = facesOf(card).map((face) => pick(face, false));
  return JSON.stringify(own);
}

/** Its whole object again, from `foreignFields` and the object of another language at its set and number. */
export function withSharedFields(own: Fields, other: Fields): Fields {
  const whole = { ...pick(other, true), ...own };
  const faces = facesOf(other);
  if (faces.length > 0) whole.card_faces = faces.map((face, at) => ({ ...pick(face, true), ...facesOf(own)[at] }));
  return whole;
}
