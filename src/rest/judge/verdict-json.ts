// A verdict as it is sent. Most of it is what cards print, so those parts are serialised once and kept.
import type { z } from 'zod';
import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { LocalizedRuling } from '../../catalog/rulings.js';
import type { Verdict } from '../../judge/judge.js';
import type { GameObject } from '../../rules/index.js';
import { derived } from '../../runtime/remember.js';
import { citationReply } from './citations.js';
import { cardReply, FIRST_EVENT_KINDS, rulingsReply, type verdictShape } from './replies.js';

/** UTF-8 JSON, a character for each byte, so that joining the parts is a plain copy. */
function bytesOf(value: unknown): string {
  const json = JSON.stringify(value);
  return Buffer.byteLength(json) === json.length ? json : Buffer.from(json).toString('latin1');
}

const fieldsOf = (value: object): string => bytesOf(value).slice(1, -1);

type Shown = GameObject<Card>;
type Traits = Pick<
  Shown,
  | 'name'
  | 'manaCost'
  | 'manaValue'
  | 'colors'
  | 'supertypes'
  | 'types'
  | 'subtypes'
  | 'power'
  | 'toughness'
  | 'abilities'
>;

const isSameList = (one: readonly string[], other: readonly string[]): boolean =>
  one === other || (one.length === other.length && one.every((each, at) => each === other[at]));

const isSame = (one: Traits, other: Traits): boolean =>
  one.name === other.name &&
  one.manaCost === other.manaCost &&
  one.manaValue === other.manaValue &&
  one.power === other.power &&
  one.toughness === other.toughness &&
  isSameList(one.colors, other.colors) &&
  isSameList(one.supertypes, other.supertypes) &&
  isSameList(one.types, other.types) &&
  isSameList(one.subtypes, other.subtypes) &&
  isSameList(one.abilities, other.abilities);

interface CardPart extends Traits {
  readonly locale: string;
  readonly json: string;
}

function cardPart(catalog: Catalog, object: Shown, locale: string): CardPart {
  const { card, name, manaCost, manaValue, colors, supertypes, types, subtypes, power, toughness, abilities } = object;
  const traits = { name, manaCost, manaValue, colors, supertypes, types, subtypes, power, toughness, abilities };
  return { ...traits, locale, json: fieldsOf({ card: card && cardReply(catalog, card, locale), ...traits }) };
}

const NEEDS_NO_ESCAPE = /^[\w#-]*$/;
const idJson = (id: string | null): string =>
  id === null ? 'null' : NEEDS_NO_ESCAPE.test(id) ? `"${id}"` : bytesOf(id);

const stateJson = ({ id, zone, owner, controller, faceDown, tapped, damage, counters, attachedTo }: Shown): string =>
  `"id":${idJson(id)},"zone":"${zone}","owner":${idJson(owner)},"controller":${idJson(controller)},` +
  `"faceDown":${idJson(faceDown)},"tapped":${tapped},"damage":${damage},` +
  `"counters":${counters.length > 0 ? bytesOf(counters) : '[]'},"attachedTo":${idJson(attachedTo)}`;

/** Each card as it was last shown. */
const lastShown = derived((_: Catalog) => new Map<Card | null, CardPart>());

function objectsJson(catalog: Catalog, objects: readonly Shown[], locale: string): string {
  const kept = lastShown(catalog);
  let json = '';
  for (const object of objects) {
    let part = kept.get(object.card);
    if (part?.locale !== locale || !isSame(part, object)) {
      part = cardPart(catalog, object, locale);
      kept.set(object.card, part);
    }
    json += `${json && ','}{${stateJson(object)},${part.json}}`;
  }
  return json;
}

/** A list of rulings is remembered for one catalog and one language. */
const rulingsShown = new WeakMap<readonly LocalizedRuling[], string>();

function rulingsJson(catalog: Catalog, rulings: readonly LocalizedRuling[], locale: string): string {
  const json = rulingsShown.get(rulings) ?? bytesOf(rulingsReply(catalog, rulings, locale));
  rulingsShown.set(rulings, json);
  return json;
}

export async function verdictJson(catalog: Catalog, verdict: Verdict, locale: string): Promise<Buffer> {
  const { status, reason, answer, cost, additionalCost, asks, options, question, events } = verdict;
  const rulings = rulingsJson(catalog, await verdict.findRulings(), locale);
  const fields: Omit<z.infer<typeof verdictShape>, 'objects' | 'rulings'> = {
    status,
    reason,
    answer,
    cost,
    additionalCost,
    asks,
    options,
    question,
    events: events.filter(({ kind }) => FIRST_EVENT_KINDS.includes(kind)),
    allEvents: events,
    players: verdict.players,
    table: verdict.table,
    rules: verdict.rules.map((citation) => citationReply(catalog, citation, locale)),
    topics: verdict.topics,
    assumptions: verdict.assumptions,
  };
  const objects = objectsJson(catalog, verdict.objects, locale);
  return Buffer.from(`{${fieldsOf(fields)},"objects":[${objects}],"rulings":${rulings}}`, 'latin1');
}
