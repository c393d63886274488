// A verdict as it is sent. Most of it is what cards print, so those parts are serialised once and kept.
import type { z } from 'zod';
import type { CardNames } from '../../catalog/card-names.js';
import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { LocalizedRuling } from '../../catalog/rulings.js';
import type { Verdict } from '../../judge/judge.js';
import type { GameObject } from '../../rules/index.js';
import { derived } from '../../runtime/remember.js';
import { citationReply } from './citations.js';
import { cardReply, FIRST_EVENT_KINDS, rulingsReply, type verdictShape } from './replies.js';

/** UTF-8 JSON, a character for each byte, so that joining the parts is a plain copy. */
const bytesOf = (value: unknown): string => Buffer.from(JSON.stringify(value)).toString('latin1');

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
  /** To the end of its object. */
  readonly json: string;
}

function cardPart(catalog: Catalog, object: Shown, locale: string): CardPart {
  const { card, name, manaCost, manaValue, colors, supertypes, types, subtypes, power, toughness, abilities } = object;
  const traits = { name, manaCost, manaValue, colors, supertypes, types, subtypes, power, toughness, abilities };
  const json = bytesOf({ card: card && cardReply(catalog, card, locale), ...traits }).slice(1);
  return { locale, json, ...traits };
}

const NEEDS_NO_ESCAPE = /^[\w#-]*$/;
const idJson = (id: string): string => (NEEDS_NO_ESCAPE.test(id) ? `"${id}"` : bytesOf(id));

const stateJson = ({ id, zone, owner, controller, faceDown, tapped, damage, counters, attachedTo }: Shown): string =>
  `"id":${idJson(id)},"zone":"${zone}","owner":${idJson(owner)},"controller":${idJson(controller)},` +
  (faceDown === null && !tapped && damage === 0 && counters.length === 0 && attachedTo === null
    ? '"faceDown":null,"tapped":false,"damage":0,"counters":[],"attachedTo":null'
    : bytesOf({ faceDown, tapped, damage, counters, attachedTo }).slice(1, -1));

/** Each card as it was last shown. */
const lastShown = derived((_: CardNames) => new Map<Card | null, CardPart>());

function objectsJson(catalog: Catalog, objects: readonly Shown[], locale: string): string {
  const kept = lastShown(catalog.cardNames);
  let json = '';
  for (const object of objects) {
    let part = kept.get(object.card);
    if (part?.locale !== locale || !isSame(part, object)) {
      part = cardPart(catalog, object, locale);
      kept.set(object.card, part);
    }
    json += `${json && ','}{${stateJson(object)},${part.json}`;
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
  const opening = JSON.stringify(fields);
  const rest = `,"objects":[${objectsJson(catalog, verdict.objects, locale)}],"rulings":${rulings}}`;
  const json = Buffer.allocUnsafe(Buffer.byteLength(opening) - 1 + rest.length);
  json.write(rest, json.write(opening) - 1, 'latin1');
  return json;
}
