import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { WholePrinting } from '../../catalog/printings/printing.js';
import type { PrintedCard } from '../../catalog/printings/printings.js';
import { describeSet, type PrintedSet } from '../../catalog/printings/sets.js';
import { type Fields, facesOf, fieldsOf, isPartial } from '../../records/printing-summary.js';
import { formatsOf } from '../../search/keywords/formats.js';
import { compareEditions } from '../../store/editions.js';
import { scryfallCode } from '../../text/locale.js';
import { oracleFields } from './oracle-fields.js';
import type { CandidateObject, CardObject } from './shapes.js';
import type { View } from './view.js';

const API_LINK = /("\w*uri":")https?:\/\/api\.scryfall\.com(?=[/"])/g;
const NO_PRICES = { usd: null, usd_foil: null, usd_etched: null, eur: null, eur_foil: null, tix: null };
const WORDING = ['name', 'mana_cost', 'type_line', 'oracle_text', 'power', 'toughness', 'loyalty', 'defense'];

export function setLinks(
  { id, code }: PrintedSet,
  view: View,
): { uri: string; search_uri: string; scryfall_uri: string } {
  return {
    uri: view.link(`/sets/${id}`),
    search_uri: view.link('/cards/search', { order: 'set', q: `e:${code}`, unique: 'prints' }),
    scryfall_uri: `https://scryfall.com/sets/${encodeURIComponent(code)}`,
  };
}

function cardLinks(card: Card, id: string, view: View): Fields {
  return {
    uri: view.link(`/cards/${id}`),
    rulings_uri: view.link(`/cards/${id}/rulings`),
    prints_search_uri: view.link('/cards/search', { order: 'released', q: `oracleid:${card.id}`, unique: 'prints' }),
    scryfall_uri: `https://scryfall.com/search?q=oracleid%3A${card.id}`,
  };
}

/** What clients read without looking first. A date, a rarity or a picture that no file gave is not made up. */
function usualFields({ card, printing }: PrintedCard, set: PrintedSet, view: View): Fields {
  const links = setLinks(set, view);
  return {
    object: 'card',
    id: printing.id,
    oracle_id: card.id,
    multiverse_ids: [],
    lang: scryfallCode(printing.locale),
    ...cardLinks(card, printing.id, view),
    set: set.code,
    set_id: set.id,
    set_name: set.name,
    set_type: set.type ?? undefined,
    set_uri: links.uri,
    set_search_uri: links.search_uri,
    scryfall_set_uri: links.scryfall_uri,
    collector_number: printing.collectorNumber,
    ...(!printing.hasImage && { image_status: 'missing', highres_image: false }),
    games: [],
    finishes: [],
    reserved: false,
    prices: NO_PRICES,
    related_uris: {},
  };
}

function fillIn(object: Fields, fields: Fields): void {
  for (const key in fields) object[key] ??= fields[key];
}

/** Lists keep the source's order where they hold the same. */
function update(object: Fields, fields: Fields): void {
  const sorted = (value: unknown): unknown => (Array.isArray(value) ? value.toSorted().join() : value);
  for (const key in fields) if (sorted(object[key]) !== sorted(fields[key])) object[key] = fields[key];
}

function isReworded(object: Fields, { top, faces }: ReturnType<typeof oracleFields>): boolean {
  const own = faces.length > 0 ? facesOf(object) : [object];
  return (faces.length > 0 ? faces : [top]).some(
    (face, index) => face.type_line && WORDING.some((key) => (face[key] || '') !== (own[index]?.[key] || '')),
  );
}

/** Files of one day may disagree on legalities without either being newer. Another wording is news, though. */
function isOutdated(
  object: Fields,
  printing: WholePrinting,
  card: Card,
  facts: ReturnType<typeof oracleFields>,
): boolean {
  return card.asOf > printing.asOf || (compareEditions(card, printing) > 0 && isReworded(object, facts));
}

function applyFacts(object: Fields, { card, printing }: PrintedCard, partial: boolean, view: View): void {
  if (!partial && compareEditions(card, printing) <= 0) return;
  const facts = oracleFields(card, formatsOf(view.catalog.cardSet));
  if (object.layout === 'reversible_card') {
    // Its faces are whole cards, and its own name and layout are the printing's.
    const { legalities, keywords, color_identity } = facts.top;
    if (card.asOf <= printing.asOf) return;
    update(object, { legalities, keywords, color_identity });
    for (const face of facesOf(object)) {
      const newer = [facts.top, ...facts.faces].find(({ name }) => name === face.name);
      if (newer?.type_line) update(face, Object.fromEntries(WORDING.map((key) => [key, newer[key]])));
    }
    return;
  }
  const outdated = isOutdated(object, printing, card, facts);
  if (!outdated && !partial) return;
  const apply = outdated ? update : fillIn;
  if (!outdated) object.legalities = { ...fieldsOf(facts.top.legalities), ...fieldsOf(object.legalities) };
  apply(object, facts.top);
  if (facts.faces.length === 0) return;
  const faces = facesOf(object);
  object.card_faces = facts.faces.map((newer, index) => {
    const face = faces[index] ?? {};
    (newer.type_line ? apply : fillIn)(face, newer);
    return face;
  });
}

/** With its links to Scryfall's API turned to this server. */
export function linkedSource({ source }: WholePrinting, view: View): string {
  return source.replace(API_LINK, (_, field) => field + view.base);
}

/** Scryfall's own object is served as it came, but for its links and for Oracle facts that are newer than it. */
export function cardObjectIn(sets: ReadonlyMap<string, PrintedSet>, printed: PrintedCard, view: View): CardObject {
  const { card, printing } = printed;
  const object: Fields = JSON.parse(linkedSource(printing, view));
  const partial = isPartial(object);
  if (partial) {
    // Carried over from MTGJSON for the set's sake.
    delete object.set_tcgplayer_id;
    delete object.set_mtgo_code;
    const set = sets.get(printing.setCode) ?? describeSet(printing.setCode);
    const usual = usualFields(printed, set, view);
    fillIn(object, object.layout === 'reversible_card' ? { ...usual, oracle_id: undefined } : usual);
  }
  applyFacts(object, printed, partial, view);
  if (card.id !== printing.cardId && object.oracle_id) object.oracle_id = card.id;
  object.retired_at = printing.retiredAt ?? card.retiredAt ?? undefined;
  return object as CardObject;
}

export async function cardObject(printed: PrintedCard, view: View): Promise<CardObject> {
  return cardObjectIn(await (await view.printings()).sets(), printed, view);
}

function printedName(catalog: Catalog, card: Card, locale: string): string | undefined {
  const name = catalog.nameIn(card, locale);
  return name === card.name ? undefined : name;
}

/** The card apart from any printing, which needs no database. Its `id` is its oracle id, and /cards/:id takes that. */
export function oracleCardObject(card: Card, locale: string, view: View): CardObject {
  const { top, faces } = oracleFields(card, formatsOf(view.catalog.cardSet));
  return {
    object: 'card',
    id: card.id,
    oracle_id: card.id,
    name: card.name,
    printed_name: printedName(view.catalog, card, locale),
    ...top,
    card_faces: faces.length > 0 ? faces : undefined,
    retired_at: card.retiredAt ?? undefined,
    ...cardLinks(card, card.id, view),
  };
}

export function candidateObject(catalog: Catalog, card: Card, locale = 'en'): CandidateObject {
  return {
    object: 'candidate',
    oracle_id: card.id,
    name: card.name,
    printed_name: printedName(catalog, card, locale),
    type_line: card.typeLine,
  };
}
