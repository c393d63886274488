// The judge's replies have the fields of their GraphQL types.
import { z } from 'zod';
import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { LocalizedRuling } from '../../catalog/rulings.js';
import { topicsOf } from '../../judge/topics/topics-of.js';
import { EVENT_KINDS, FACE_DOWN_CAUSES, TURN_UP_METHODS, VERDICT_STATUSES, ZONES } from '../../rules/index.js';
import { citationShape } from './citations.js';
import { counterShape, tableShape } from './input-shapes.js';

const text = z.string();
const texts = z.array(text).readonly();

const cardShape = z.object({
  id: text,
  name: text,
  localName: text.describe('In the language asked for, else English.'),
});
const rulingShape = z.object({
  id: text,
  card: cardShape,
  date: text,
  text,
  locale: text,
  isFallback: z.boolean(),
  topics: texts,
});

const objectShape = z.object({
  id: text,
  card: cardShape.nullable(),
  zone: z.enum(ZONES),
  owner: text,
  controller: text,
  faceDown: z.enum(FACE_DOWN_CAUSES).nullable(),
  tapped: z.boolean(),
  damage: z.int(),
  counters: z.array(counterShape).readonly(),
  attachedTo: text.nullable(),
  name: text.nullable(),
  manaCost: text.nullable(),
  manaValue: z.number().nullable(),
  colors: texts,
  supertypes: texts,
  types: texts,
  subtypes: texts,
  power: z.int().nullable(),
  toughness: z.int().nullable(),
  abilities: texts,
});

const grounds = { reason: text, rules: z.array(citationShape), topics: texts, rulings: z.array(rulingShape) };

/** Release 0.1.0 promised that `events` has no other kinds than these. */
export const FIRST_EVENT_KINDS = EVENT_KINDS.slice(0, EVENT_KINDS.indexOf('MANIFESTED_DREAD') + 1);

const eventShape = z.object({
  kind: z.enum(FIRST_EVENT_KINDS),
  object: text.nullable(),
  player: text.nullable(),
  text,
});

export const verdictShape = z
  .object({
    status: z.enum(VERDICT_STATUSES),
    ...grounds,
    answer: z.boolean().nullable(),
    cost: text.nullable(),
    additionalCost: text.nullable(),
    asks: text.nullable(),
    options: texts,
    question: z.object({ player: text, least: z.int(), most: z.int() }).nullable(),
    events: z.array(eventShape).describe('Those of `allEvents` that are of these kinds.'),
    allEvents: z.array(
      eventShape.extend({ kind: text.describe(`${EVENT_KINDS.join(', ')}, or one that a later release adds.`) }),
    ),
    objects: z.array(objectShape),
    players: z.array(z.object({ id: text, life: z.int(), lost: z.boolean(), mana: text.nullable() })),
    table: tableShape,
    assumptions: texts,
  })
  .meta({ id: 'Verdict' });

const wayShape = z.object({ method: z.enum(TURN_UP_METHODS), cost: text, text, rule: citationShape });

export const turnUpShape = z.object({
  card: cardShape,
  answers: z.array(z.object({ faceDown: z.enum(FACE_DOWN_CAUSES), ways: z.array(wayShape), ...grounds })),
});

export function cardReply(catalog: Catalog, card: Card, locale: string): z.infer<typeof cardShape> {
  return { id: card.id, name: card.name, localName: catalog.nameIn(card, locale) };
}

export function rulingsReply(
  catalog: Catalog,
  rulings: readonly LocalizedRuling[],
  asked: string,
): z.infer<typeof rulingShape>[] {
  return rulings.map(({ ruling: { id, card, date, passage }, text, locale, isFallback }) => ({
    id,
    card: cardReply(catalog, card, asked),
    date,
    text,
    locale,
    isFallback,
    topics: topicsOf(passage),
  }));
}
