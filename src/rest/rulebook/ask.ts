import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { ask, MAX_ANSWERS, MAX_QUESTION_LENGTH } from '../../ask/ask.js';
import type { Catalog } from '../../catalog/catalog.js';
import { badInput } from '../../errors.js';
import { HOW_TO_GET_RULES } from '../../rulebook/rulebook.js';
import { ChatWriter } from '../bots/chat-writer.js';
import { candidateObject } from '../common/card-object.js';
import { parameter } from '../common/parameters.js';
import { readerLocale } from '../common/reader-locale.js';
import { rulingObject } from '../common/ruling-object.js';
import { rulingResponses, sectionsReply, textFormatOf } from '../common/ruling-reply.js';
import { candidateShape, listFields, rulingShape, wholeList } from '../common/shapes.js';
import { textBody } from '../common/text-body.js';
import type { Routes } from '../routes.js';
import { ruleObject, ruleShape } from './objects.js';
import { chatOptions } from './options.js';

const USUAL_ANSWERS = 3;

const options = chatOptions.extend({
  first: parameter(z.coerce.number().int().min(1).max(MAX_ANSWERS), `How many answers; ${USUAL_ANSWERS} without it.`),
});

const answersShape = z.object({
  ...listFields,
  cards: z.array(candidateShape).describe('The cards that the question names.'),
  data: z
    .array(z.union([rulingShape.extend({ card: candidateShape }), ruleShape]))
    .describe('The best first. They are found by their words, so they may not answer the question.'),
  warnings: z
    .array(z.string())
    .describe('Rules that are not loaded, a number that they lack, or a name in brackets that is no card.'),
});

const schema = {
  tags: ['bots'],
  summary: "The rulings and rules that bear most on a question in a player's words",
  response: rulingResponses(answersShape),
};

async function answer(
  catalog: Catalog,
  question: string | undefined,
  query: z.infer<typeof options>,
  reply: FastifyReply,
): Promise<unknown> {
  if (!question?.trim()) throw badInput('Give a question in `question`.');
  const format = textFormatOf(query);
  const locale = readerLocale(query.lang, reply, catalog);
  const { cards, answers, unknownNames, unknownRules, warnings } = await ask(catalog, {
    question,
    locale,
    first: query.first ?? USUAL_ANSWERS,
  });
  if (format) {
    const writer = new ChatWriter(catalog, format, locale);
    const notes = unknownNames.map((name) => writer.label('noCard', name));
    for (const { number, nearest } of unknownRules)
      notes.push(`${writer.label('noRule', number)} ${writer.label('didYouMean', nearest.join('; '))}`);
    if (warnings.includes(HOW_TO_GET_RULES)) notes.push(writer.label('noRules'));
    const sections = [...writer.answers(answers), ...(notes.length > 0 ? [writer.notes(notes)] : [])];
    return sectionsReply(sections, format, query.split, reply);
  }
  const data = answers.map(({ ruling, rule }) =>
    ruling
      ? { ...rulingObject(ruling), card: candidateObject(catalog, ruling.ruling.card, locale) }
      : ruleObject(catalog, rule.rule, locale),
  );
  return {
    ...wholeList(data),
    cards: cards.map((card) => candidateObject(catalog, card, locale)),
    warnings: [...warnings],
  } satisfies z.infer<typeof answersShape>;
}

export const askRoutes: Routes = (app, services) => {
  const question = z.string().max(MAX_QUESTION_LENGTH);
  const querystring = options.extend({ question: parameter(question, 'In any language. Required.') });
  app.get('/ask', { schema: { ...schema, querystring } }, ({ query }, reply) =>
    answer(services.catalog.current, query.question, query, reply),
  );
  const body = textBody(app, 'question', question);
  app.post('/ask', { schema: { ...schema, querystring: options, body } }, (request, reply) =>
    answer(services.catalog.current, request.body.question, request.query, reply),
  );
};
