import { localeOfMtgjson, scryfallCode } from '../../text/locale.js';
import type { MtgjsonFaces, MtgjsonRow, MtgjsonSet } from './mtgjson-row.js';

type Fields = Record<string, unknown>;

/** Layouts whose faces share one side of the card, and so one `colors` and `mana_cost`. */
const ONE_SIDED = new Set(['split', 'flip', 'adventure', 'prepare']);

/** Scryfall's card object for a printing, as far as MTGJSON tells it. Fields that it does not tell are undefined. */
export function toScryfallCard(faces: MtgjsonFaces, set: MtgjsonSet): Fields {
  const rows = faces.flatMap((face) => face.row ?? []);
  const first = rows[0] as MtgjsonRow;
  const ids = first.identifiers ?? {};
  const layout = first.layout === 'aftermath' ? 'split' : (first.layout ?? 'normal');
  const setCode = first.setCode ?? set.code;
  // A set file also holds tokens of other sets, whose names it does not give.
  const isOwnSet = setCode === set.code;
  const locale = first.language ? localeOfMtgjson(first.language) : 'en';
  const card: Fields = {
    object: 'card',
    id: ids.scryfallId,
    oracle_id: layout === 'reversible_card' ? undefined : ids.scryfallOracleId,
    multiverse_ids: [...new Set(rows.flatMap((row) => toNumber(row.identifiers?.multiverseId) ?? []))],
    mtgo_id: toNumber(ids.mtgoId),
    mtgo_foil_id: toNumber(ids.mtgoFoilId),
    arena_id: toNumber(ids.mtgArenaId),
    tcgplayer_id: toNumber(ids.tcgplayerProductId),
    cardmarket_id: toNumber(ids.mcmId),
    name: faces.map((face) => face.name).join(' // '),
    lang: locale ? scryfallCode(locale) : first.language,
    released_at: first.originalReleaseDate ?? set.releaseDate,
    layout,
    cmc: first.manaValue ?? first.convertedManaCost,
    ...(faces.length === 1 ? faceFields(first, first.flavorName) : fieldsOfFaces(faces, rows, layout)),
    color_identity: first.colorIdentity ?? [],
    keywords: [...new Set(rows.flatMap((row) => row.keywords ?? []))],
    legalities: first.legalities && scryfallLegalities(first.legalities),
    games: first.availability,
    reserved: first.isReserved,
    finishes: first.finishes,
    promo: first.isPromo,
    reprint: first.isReprint,
    digital: first.isOnlineOnly,
    set: setCode?.toLowerCase(),
    set_name: isOwnSet ? set.name : undefined,
    set_type: isOwnSet ? set.type : undefined,
    // Ours, not Scryfall's: sets are described from their printings.
    set_tcgplayer_id: isOwnSet ? set.tcgplayerGroupId : undefined,
    set_mtgo_code: isOwnSet ? set.mtgoCode?.toLowerCase() : undefined,
    collector_number: first.number,
    rarity: first.rarity,
    artist: first.artist,
    border_color: first.borderColor,
    frame: first.frameVersion,
    frame_effects: first.frameEffects,
    security_stamp: first.securityStamp,
    promo_types: first.promoTypes,
    full_art: first.isFullArt,
    textless: first.isTextless,
    oversized: first.isOversized,
    story_spotlight: first.isStorySpotlight,
    game_changer: first.isGameChanger,
    produced_mana: first.producedMana && [...new Set(rows.flatMap((row) => row.producedMana ?? []))],
    edhrec_rank: first.edhrecRank,
  };
  return withoutNulls(card);
}

/** MTGJSON writes a loyalty cost as `[+1]:`, Scryfall as `+1:`. */
export function scryfallText(text: string): string {
  return text.replace(/\[([+−-]?(?:\d+|X))\](?=\s?[:：])/g, '$1');
}

function fieldsOfFaces(faces: MtgjsonFaces, rows: MtgjsonRow[], layout: string): Fields {
  const isOneSided = ONE_SIDED.has(layout);
  const isWhole = rows.length === faces.length;
  const card_faces = faces.map(({ name, row }) =>
    withoutNulls({
      object: 'card_face',
      name,
      ...(row && faceFields(row, row.faceFlavorName)),
      ...(isOneSided && { colors: undefined }),
      ...(layout === 'reversible_card' && { oracle_id: row?.identifiers?.scryfallOracleId, cmc: row?.manaValue }),
    }),
  );
  const type_line = isWhole ? rows.map((row) => row.type).join(' // ') : undefined;
  if (!isOneSided) return { type_line, card_faces };
  const colored = layout === 'split' ? rows : rows.slice(0, 1);
  const costs = layout === 'flip' ? colored : rows;
  return {
    type_line,
    mana_cost: isWhole ? costs.flatMap((row) => row.manaCost ?? []).join(' // ') : undefined,
    colors: isWhole || layout !== 'split' ? [...new Set(colored.flatMap((row) => row.colors ?? []))].sort() : undefined,
    card_faces,
  };
}

function faceFields(row: MtgjsonRow, flavorName: string | null | undefined): Fields {
  return {
    flavor_name: flavorName,
    mana_cost: row.manaCost ?? '',
    type_line: row.type,
    oracle_text: scryfallText(row.text ?? ''),
    power: row.power,
    toughness: row.toughness,
    loyalty: row.loyalty,
    defense: row.defense,
    colors: row.colors ?? [],
    color_indicator: row.colorIndicator,
    flavor_text: row.flavorText,
    watermark: row.watermark,
    illustration_id: row.identifiers?.scryfallIllustrationId,
  };
}

function scryfallLegalities(legalities: Record<string, string | null | undefined>): Fields {
  const entries = Object.entries(legalities).filter(([, status]) => status);
  return Object.fromEntries(entries.map(([format, status]) => [format, status?.toLowerCase().replace(' ', '_')]));
}

function toNumber(text: string | null | undefined): number | undefined {
  return text && /^\d+$/.test(text) ? Number(text) : undefined;
}

/** Scryfall leaves an optional field out, and JSON.stringify does that for undefined. */
function withoutNulls(fields: Fields): Fields {
  for (const key in fields) if (fields[key] === null) fields[key] = undefined;
  return fields;
}
