// The replies of this folder's routes. They type the handlers and make the OpenAPI document.
import { z } from 'zod';

export const candidateShape = z.object({
  object: z.literal('candidate'),
  oracle_id: z.string(),
  name: z.string(),
  printed_name: z.string().optional(),
  type_line: z.string(),
});

export const errorShape = z
  .object({
    object: z.literal('error'),
    status: z.int(),
    code: z.string(),
    details: z.string(),
    type: z.string().optional(),
    warnings: z.array(z.string()).optional(),
    position: z.int().optional().describe('Where in a search the fault is, in characters from 1.'),
    candidates: z.array(candidateShape).optional(),
  })
  .meta({ id: 'Error' });

export const failures = { '4xx': errorShape, '5xx': errorShape };

export const cardShape = z
  .looseObject({ object: z.literal('card'), id: z.string(), name: z.string() })
  .meta({ id: 'Card', description: "Scryfall's card object, with every field that was imported." });

const translationSourceShape = z
  .object({
    kind: z.enum(['team', 'release_notes', 'machine']),
    title: z.string().optional().describe("The document's title, or the engine's name."),
    date: z.string().optional().describe('The date that the document gives itself.'),
    unreviewed: z.literal(true).optional().describe('Only on a machine draft, which `machine_drafts` asks for.'),
  })
  .meta({ id: 'TranslationSource' });

export const rulingShape = z
  .object({
    object: z.literal('ruling'),
    id: z.string().describe('The same in every language and in every installation.'),
    oracle_id: z.string(),
    source: z.enum(['wotc', 'scryfall']),
    origin: z.enum(['sheet', 'team']).optional().describe("Only on a ruling that is not from a publisher's file."),
    published_at: z.string(),
    comment: z.string(),
    lang: z.string().describe("The language that `comment` is really in, as Scryfall's code where there is one."),
    translation_source: translationSourceShape.optional().describe('Where `comment` is from, if it is a translation.'),
  })
  .meta({ id: 'Ruling' });

export const mirroredRulingShape = rulingShape
  .extend({
    passage_id: z.string(),
    position: z.int().describe("Orders a card's rulings of one date."),
    translations: z.record(z.string(), z.string()).describe('The published text in each language, by BCP 47 tag.'),
    translation_sources: z
      .record(z.string(), translationSourceShape)
      .optional()
      .describe("Where each of `translations` is from. A language that is left out is the team's."),
    only_for: z.array(z.string()).optional().describe('The only languages whose readers get it.'),
  })
  .meta({ id: 'MirroredRuling' });

export const catalogShape = z.object({
  object: z.literal('catalog'),
  uri: z.string().optional(),
  total_values: z.int(),
  data: z.array(z.string()),
});

export const listFields = { object: z.literal('list'), has_more: z.boolean() };

export type CandidateObject = z.infer<typeof candidateShape>;
export type CardObject = z.infer<typeof cardShape>;
export type RulingObject = z.infer<typeof rulingShape>;
export type MirroredRuling = z.infer<typeof mirroredRulingShape>;

export function wholeList<T>(data: T[]): { object: 'list'; has_more: false; data: T[] } {
  return { object: 'list', has_more: false, data };
}
