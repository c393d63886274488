// What /rulings, /mentions and /decks/rulings share: the choice of rulings, and the forms of the reply.

import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { byPassage, type CardRulings, cardCountOf, type SharedPassage } from '../../decks/digest.js';
import { badInput } from '../../errors.js';
import { messagesOf, type Section, sectionTexts, type TextFormat } from '../../formats/chat.js';
import { candidateObject } from './card-object.js';
import { eachAsJson, type JsonPart, jsonItems, jsonReply } from './json-parts.js';
import { largeReply } from './large-reply.js';
import { machineDraftsParameter } from './machine-drafts.js';
import { langParameter, parameter, prettyParameter } from './parameters.js';
import { rulingObject } from './ruling-object.js';
import { RulingWriter } from './ruling-text.js';
import { candidateShape, failures, rulingShape } from './shapes.js';

const MIN_MESSAGE_LENGTH = 20;

export const rulingOptions = z.object({
  lang: langParameter,
  format: parameter(z.enum(['json', 'text', 'markdown']), 'Without it, json.'),
  split: parameter(
    z.coerce.number().int().min(MIN_MESSAGE_LENGTH),
    "With text or markdown: answer with a JSON list of messages of at most this length. Discord's limit is 2000.",
  ),
  group: parameter(z.enum(['card', 'passage']), '`passage` gives each text once, with the cards that carry it.'),
  first: parameter(
    z.coerce.number().int().min(1),
    'Only so many rulings for each card, those that the fewest cards carry first.',
  ),
  machine_drafts: machineDraftsParameter,
  pretty: prettyParameter,
});

export type RulingOptions = z.infer<typeof rulingOptions>;

export const passageShape = rulingShape.extend({
  passage_id: z.string(),
  cards: z.array(candidateShape).describe('Those of the cards asked about that carry it.'),
  card_count: z.int().describe('How many cards carry it in all.'),
});

const messagesShape = z.object({ object: z.literal('messages'), data: z.array(z.string()) });

export function rulingResponses(json: z.ZodType): Record<string, unknown> {
  const text = { schema: z.string() };
  const content = {
    'application/json': { schema: z.union([json, messagesShape]) },
    'text/plain': text,
    'text/markdown': text,
  };
  return { 200: { content }, ...failures };
}

type PassageObject = z.infer<typeof passageShape>;

function passageObject(catalog: Catalog, { ruling, cards }: SharedPassage, locale: string): PassageObject {
  return {
    ...rulingObject(ruling),
    passage_id: ruling.ruling.passage.id,
    cards: cards.map((card) => candidateObject(catalog, card, locale)),
    card_count: cardCountOf(ruling.ruling.passage),
  };
}

export async function passageObjects(
  catalog: Catalog,
  cards: readonly CardRulings[],
  locale: string,
): Promise<PassageObject[]> {
  return (await byPassage(cards)).map((shared) => passageObject(catalog, shared, locale));
}

/** The same as JSON, for a list that may be long. */
export async function passageParts(
  catalog: Catalog,
  cards: readonly CardRulings[],
  locale: string,
): Promise<Iterable<JsonPart>> {
  return jsonItems(await byPassage(cards), (shared) => passageObject(catalog, shared, locale));
}

/** Undefined for JSON. */
export function textFormatOf({
  format = 'json',
  split,
}: Pick<RulingOptions, 'format' | 'split'>): TextFormat | undefined {
  if (format !== 'json') return format;
  if (split !== undefined) throw badInput('`split` needs `format=text` or `format=markdown`.');
  return undefined;
}

export interface Answer {
  readonly catalog: Catalog;
  readonly format: TextFormat;
  readonly locale: string;
  readonly cards: readonly CardRulings[];
  readonly problems: readonly { message: string; candidates: readonly Card[] }[];
}

export async function textReply(
  { catalog, format, locale, cards, problems }: Answer,
  { group, split }: RulingOptions,
  reply: FastifyReply,
): Promise<Buffer | Readable> {
  const writer = new RulingWriter(catalog, format, locale);
  const rulings = group === 'passage' ? writer.byPassage(await byPassage(cards), cards) : writer.byCard(cards);
  function* sections(): Generator<Section> {
    yield* rulings;
    if (problems.length > 0)
      yield { lines: problems.map(({ message, candidates }) => writer.problem(message, candidates)) };
  }
  return sectionsReply(sections(), format, split, reply);
}

export function sectionsReply(
  sections: Iterable<Section>,
  format: TextFormat,
  split: number | undefined,
  reply: FastifyReply,
): Promise<Buffer | Readable> {
  if (split !== undefined)
    return jsonReply(reply, { object: 'messages' }, { data: eachAsJson(messagesOf(sections, split)) });
  reply.type(`text/${format === 'text' ? 'plain' : 'markdown'}; charset=utf-8`);
  return largeReply(sectionTexts(sections));
}
