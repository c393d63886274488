import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Catalog } from '../../catalog/catalog.js';
import { rulingsToShow } from '../../decks/digest.js';
import { badInput } from '../../errors.js';
import { mentionsIn, type Section } from '../../formats/chat.js';
import { HOW_TO_GET_RULES } from '../../rulebook/rulebook.js';
import { forEachInSlices } from '../../runtime/slices.js';
import type { Services } from '../../services.js';
import { candidateObject } from '../common/card-object.js';
import { readerLocale } from '../common/reader-locale.js';
import { rulingObject } from '../common/ruling-object.js';
import { passageObjects, passageShape, rulingResponses, sectionsReply, textFormatOf } from '../common/ruling-reply.js';
import { candidateShape, cardShape, listFields, rulingShape, wholeList } from '../common/shapes.js';
import { textBody } from '../common/text-body.js';
import { View } from '../common/view.js';
import type { Routes } from '../routes.js';
import { ruleTree, ruleTreeShape, termObject, termShape } from '../rulebook/objects.js';
import {
  isGuessField,
  keywordsField,
  lacksRulesFor,
  type NameOptions,
  nameOptions,
  noteOn,
  omittedField,
  ShownCards,
  warningsField,
} from './card-reply.js';
import { ChatWriter } from './chat-writer.js';
import { type Mention, readMention } from './mention.js';

const MAX_MESSAGE_LENGTH = 10_000;
const MAX_MENTIONS = 200;

const mentionShape = z.object({
  object: z.literal('mention'),
  name: z.string().describe('As it was typed.'),
  status: z.enum(['found', 'ambiguous', 'not_found']),
  card: cardShape.optional(),
  is_guess: isGuessField,
  candidates: z.array(candidateShape),
  keywords: keywordsField,
  rulings: z.array(rulingShape).optional().describe('Left out with `group=passage`.'),
  omitted: omittedField.optional(),
  rule: ruleTreeShape.optional().describe("With `include=rules`, for a rule's number."),
  nearest_rules: z.array(z.string()).optional().describe('For a number that the rules lack.'),
  term: termShape.optional().describe("With `include=rules`, for a term of the rules' glossary."),
});

const schema = {
  tags: ['bots'],
  summary: 'The rulings of every [[name]] in a chat message, and on request its rules and terms',
  response: rulingResponses(
    z.object({
      ...listFields,
      data: z.array(mentionShape),
      passages: z.array(passageShape).optional().describe('With `group=passage`.'),
      warnings: warningsField,
    }),
  ),
};

function ruleSections({ rule, term }: Mention, writer: ChatWriter): Section[] {
  return rule ? [writer.rule(rule)] : term ? [writer.termWithRule(term)] : [];
}

function notesOn(mention: Mention, catalog: Catalog, options: NameOptions, writer: ChatWriter): readonly string[] {
  const { name, match, rule, term, nearestRules } = mention;
  const { label } = writer;
  if (term && !term.isExact) return writer.notes([label('guessed', name, term.term)]).lines;
  if (rule || term) return [];
  // A name that is no card may be a term, which only the rules can tell.
  const noRules = lacksRulesFor(match.card ? 'keywords' : 'rules', catalog, options)
    ? writer.notes([label('noRules')]).lines
    : [];
  if (!nearestRules) return [...noteOn(name, match, options, writer), ...noRules];
  if (noRules.length > 0) return noRules;
  const offer =
    nearestRules.length > 0 ? ` ${label('didYouMean', nearestRules.map(({ number }) => number).join('; '))}` : '';
  return writer.notes([label('noRule', name) + offer]).lines;
}

async function answer(
  text: string,
  options: NameOptions,
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<unknown> {
  const view = new View(services, request);
  const { catalog } = view;
  const format = textFormatOf(options);
  const locale = readerLocale(options.lang, reply, catalog);
  const names = mentionsIn(text);
  if (names.length > MAX_MENTIONS)
    throw badInput(`A message can mention ${MAX_MENTIONS} names at most; this one has ${names.length}.`);
  const mentions: Mention[] = [];
  await forEachInSlices(names, (name) => mentions.push(readMention(catalog, name, locale, options)));
  const found = [...new Set(mentions.flatMap(({ match }) => match.card ?? []))];
  const cards = found.map((card) => rulingsToShow(catalog, card, locale, options.first));
  const shown = await ShownCards.read(found, { view, locale, options, database: services.database, reply });

  if (format) {
    const writer = new ChatWriter(catalog, format, locale);
    const sections = await shown.sections(cards, writer);
    await forEachInSlices(mentions, (mention) => sections.push(...ruleSections(mention, writer)));
    const notes = [...new Set(mentions.flatMap((mention) => notesOn(mention, catalog, options, writer)))];
    return sectionsReply(notes.length > 0 ? [...sections, { lines: notes }] : sections, format, options.split, reply);
  }

  const isGrouped = options.group === 'passage';
  const data: z.infer<typeof mentionShape>[] = [];
  await forEachInSlices(
    mentions,
    ({ name, match: { status, card, candidates, isGuess = false }, rule, nearestRules, term }) => {
      const own = cards.find((each) => each.card === card);
      data.push({
        object: 'mention',
        name,
        status: rule || term ? 'found' : (status.toLowerCase() as Lowercase<typeof status>),
        card: card ? shown.object(card) : undefined,
        is_guess: isGuess || term?.isExact === false,
        candidates: candidates.map((candidate) => candidateObject(catalog, candidate, locale)),
        keywords: card ? shown.keywords(card) : undefined,
        rulings: isGrouped ? undefined : own?.rulings.map(rulingObject),
        omitted: own?.omitted,
        rule: rule && ruleTree(catalog, rule, locale),
        nearest_rules: nearestRules?.map(({ number }) => number),
        term: term && termObject(catalog, term),
      });
    },
  );
  const lacksRules = lacksRulesFor('rules', catalog, options) || lacksRulesFor('keywords', catalog, options);
  return {
    ...wholeList(data),
    passages: isGrouped ? await passageObjects(catalog, cards, locale) : undefined,
    warnings: lacksRules ? [HOW_TO_GET_RULES] : undefined,
  };
}

export const mentionRoutes: Routes = (app, services) => {
  const message = z.string().max(MAX_MESSAGE_LENGTH);
  app.get('/mentions', { schema: { ...schema, querystring: nameOptions.extend({ message }) } }, (request, reply) =>
    answer(request.query.message, request.query, services, request, reply),
  );
  const body = textBody(app, 'message', message);
  app.post('/mentions', { schema: { ...schema, querystring: nameOptions, body } }, (request, reply) =>
    answer(request.body.message, request.query, services, request, reply),
  );
};
