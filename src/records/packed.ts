// Card objects are stored and held compressed. Each is too short to compress well alone, so all start from a sample.
import { deflateRawSync, inflateRawSync } from 'node:zlib';

const FORMATS =
  `standard future historic timeless gladiator pioneer explorer modern legacy pauper vintage penny commander
  oathbreaker standardbrawl brawl alchemy paupercommander duel oldschool premodern predh`.split(/\s+/);
const IMAGES = ['small', 'normal', 'large', 'png', 'art_crop', 'border_crop'];
const API = 'https://api.scryfall.com';
const SHOP = 'https://partner.tcgplayer.com/c/4931599/1830156/21018?subId1=api&';
const ARTICLES = `${SHOP}trafcat=infinite&u=https%3A%2F%2Finfinite.tcgplayer.com%2Fsearch%3FcontentMode%3D`;
const TRACKING = 'utm_campaign=card_prices&utm_medium=text&utm_source=scryfall';

/** Stored objects can be read only with this very text, so it may never change. Another needs a new first byte. */
const SAMPLE = Buffer.from(
  JSON.stringify({
    card_faces: [{ object: 'card_face', printed_name: '', printed_type_line: '', printed_text: '', watermark: '' }],
    all_parts: [{ object: 'related_card', id: '', component: 'combo_piece', name: '', type_line: 'Token Artifact' }],
    object: 'card',
    id: '',
    oracle_id: '',
    multiverse_ids: [],
    mtgo_id: 1,
    mtgo_foil_id: 1,
    arena_id: 1,
    tcgplayer_id: 1,
    cardmarket_id: 1,
    name: '',
    lang: 'en',
    released_at: '20',
    uri: `${API}/cards/`,
    scryfall_uri: 'https://scryfall.com/card/?utm_source=api',
    layout: 'normal',
    highres_image: true,
    image_status: 'highres_scan',
    image_uris: Object.fromEntries(IMAGES.map((size) => [size, `https://cards.scryfall.io/${size}/front/.jpg?1`])),
    mana_cost: '{1}',
    cmc: 1,
    type_line: 'Legendary Creature — Human',
    oracle_text: 'Whenever this creature enters the battlefield, target creature you control gets until end of turn.',
    power: '1',
    toughness: '1',
    colors: [],
    color_identity: [],
    keywords: [],
    produced_mana: [],
    legalities: Object.fromEntries(FORMATS.map((format, at) => [format, at % 3 === 1 ? 'legal' : 'not_legal'])),
    games: ['paper', 'arena', 'mtgo'],
    reserved: false,
    game_changer: false,
    foil: true,
    nonfoil: true,
    finishes: ['nonfoil', 'foil'],
    oversized: false,
    promo: false,
    reprint: true,
    variation: false,
    set_id: '',
    set: '',
    set_name: '',
    set_type: 'expansion',
    set_uri: `${API}/sets/`,
    set_search_uri: `${API}/cards/search?order=set&q=e%3A&unique=prints`,
    scryfall_set_uri: 'https://scryfall.com/sets/?utm_source=api',
    rulings_uri: `${API}/cards//rulings`,
    prints_search_uri: `${API}/cards/search?order=released&q=oracleid%3A&unique=prints`,
    collector_number: '',
    digital: false,
    rarity: 'uncommon',
    flavor_text: '',
    card_back_id: '0aeebaf5-8c7d-4636-9e82-8c27447861f7',
    artist: '',
    artist_ids: [''],
    illustration_id: '',
    border_color: 'black',
    frame: '2015',
    frame_effects: ['legendary'],
    security_stamp: 'oval',
    full_art: false,
    textless: false,
    booster: true,
    story_spotlight: false,
    prices: { usd: null, usd_foil: null, usd_etched: null, eur: null, eur_foil: null, tix: null },
    related_uris: {
      gatherer: 'https://gatherer.wizards.com/Pages/Card/Details.aspx?multiverseid=&printed=false',
      tcgplayer_infinite_articles: `${ARTICLES}article%26game%3Dmagic%26partner%3Dscryfall%26q%3D`,
      tcgplayer_infinite_decks: `${ARTICLES}deck%26game%3Dmagic%26q%3D`,
      edhrec: 'https://edhrec.com/route/?cc=',
    },
    purchase_uris: {
      tcgplayer: `${SHOP}u=https%3A%2F%2Fwww.tcgplayer.com%2Fsearch%2Fmagic%2Fproduct%3FproductLineName%3Dmagic%26q%3D%26view%3Dgrid`,
      cardmarket: `https://www.cardmarket.com/en/Magic/Products/Search?referrer=scryfall&searchString=&${TRACKING}`,
      cardhoarder:
        'https://www.cardhoarder.com/cards?affiliate_id=scryfall&data%5Bsearch%5D=&ref=card-profile&utm_campaign=affiliate&utm_medium=card&utm_source=scryfall',
    },
  }),
);

const WITH_SAMPLE = Buffer.of(1);
const OPENING_BRACE = 0x7b;
// Most of a short text's cost is in clearing zlib's tables and buffers, so they are small.
const OPTIONS = { dictionary: SAMPLE, windowBits: 14, memLevel: 5, level: 2, chunkSize: 4000 };

/** `json` is an object's text. */
export function pack(json: string): Buffer {
  return Buffer.concat([WITH_SAMPLE, deflateRawSync(json, OPTIONS)]);
}

/** An object's plain text passes as it is. */
export function unpack(packed: Uint8Array): string {
  if (packed[0] === OPENING_BRACE) return Buffer.from(packed.buffer, packed.byteOffset, packed.length).toString();
  return inflateRawSync(packed.subarray(1), OPTIONS).toString();
}
