import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { rulingsToShow } from '../../decks/digest.js';
import { badInput } from '../../errors.js';
import { mentionsIn } from '../../formats/chat.js';
import type { NameMatch } from '../../names/name-index.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { candidateObject, oracleCardObject } from '../common/card-object.js';
import { noSingleCard } from '../common/find-card.js';
import { cardName, isOn, parameter } from '../common/parameters.js';
import { readerLocale } from '../common/reader-locale.js';
import { rulingObject } from '../common/ruling-object.js';
import {
  type Answer,
  passageObjects,
  passageShape,
  rulingOptions,
  rulingResponses,
  textFormatOf,
  textReply,
} from '../common/ruling-reply.js';
import { candidateShape, cardShape, listFields, rulingShape, wholeList } from '../common/shapes.js';
import { View } from '../common/view.js';
import type { Routes } from '../routes.js';

const MAX_MESSAGE_LENGTH = 10_000;
const MAX_MENTIONS = 200;

const omitted = z.int().describe('How many rulings `first` left out.');
const isGuess = z.boolean().describe('Whether the card was found by anything but a whole name of its own.');
const rulingsShape = z.object({
  ...listFields,
  card: cardShape,
  is_guess: isGuess,
  omitted,
  data: z.array(z.union([rulingShape, passageShape])),
});
const mentionsShape = z.object({
  ...listFields,
  data: z.array(
    z.object({
      object: z.literal('mention'),
      name: z.string().describe('As it was typed.'),
      status: z.enum(['found', 'ambiguous', 'not_found']),
      card: cardShape.optional(),
      is_guess: isGuess,
      candidates: z.array(candidateShape),
      rulings: z.array(rulingShape).optional().describe('Left out with `group=passage`.'),
      omitted: omitted.optional(),
    }),
  ),
  passages: z.array(passageShape).optional().describe('With `group=passage`.'),
});

const tags = ['bots'];
const message = z.string().max(MAX_MESSAGE_LENGTH);
const nameOptions = rulingOptions.extend({
  guess: parameter(z.string(), '`true` takes the likeliest card where a name is unsure. A text then says so.'),
});
type NameOptions = z.infer<typeof nameOptions>;
const rulings = {
  tags,
  summary: "A card's rulings by its name as someone typed it, in any language",
  querystring: nameOptions.extend({ card: parameter(cardName, 'A name, or an oracle id. Required.') }),
  response: rulingResponses(rulingsShape),
};
const mentions = {
  tags,
  summary: 'The rulings of every [[name]] in a chat message',
  response: rulingResponses(mentionsShape),
};

function match(catalog: Catalog, name: string, locale: string, { guess }: NameOptions): NameMatch<Card> {
  const card = catalog.card(name);
  return card ? { status: 'FOUND', card, candidates: [] } : catalog.names.find(name, locale, { guess: isOn(guess) });
}

/** Only for a caller who asked for guesses: others' texts stay as they were, under the name that was found. */
function guessNotes(
  name: string,
  { card, candidates, isGuess }: NameMatch<Card>,
  { guess }: NameOptions,
): Answer['problems'] {
  return card && isGuess && isOn(guess) ? [{ message: `“${name}” was taken for ${card.name}.`, candidates }] : [];
}

async function answerMentions(text: string, options: NameOptions, view: View, reply: FastifyReply): Promise<unknown> {
  const { catalog } = view;
  const format = textFormatOf(options);
  const locale = readerLocale(options.lang, reply, catalog);
  const names = mentionsIn(text);
  if (names.length > MAX_MENTIONS)
    throw badInput(`A message can mention ${MAX_MENTIONS} names at most; this one has ${names.length}.`);
  const matches: (NameMatch<Card> & { name: string })[] = [];
  await forEachInSlices(names, (name) => matches.push({ name, ...match(catalog, name, locale, options) }));
  const found = new Set(matches.flatMap(({ card }) => card ?? []));
  const cards = [...found].map((card) => rulingsToShow(catalog, card, locale, options.first));
  if (format) {
    const problems = matches.flatMap((each) =>
      each.card
        ? guessNotes(each.name, each, options)
        : { message: noSingleCard(each.name, each, { catalog }).message, candidates: each.candidates },
    );
    return textReply({ catalog, format, locale, cards, problems }, options, reply);
  }
  const grouped = options.group === 'passage';
  const data = matches.map(
    ({ name, status, card, candidates, isGuess = false }): z.infer<typeof mentionsShape>['data'][number] => {
      const shown = cards.find((each) => each.card === card);
      return {
        object: 'mention',
        name,
        status: status.toLowerCase() as Lowercase<typeof status>,
        card: card ? oracleCardObject(card, locale, view) : undefined,
        is_guess: isGuess,
        candidates: candidates.map((candidate) => candidateObject(catalog, candidate, locale)),
        rulings: grouped ? undefined : shown?.rulings.map(rulingObject),
        omitted: shown?.omitted,
      };
    },
  );
  return { ...wholeList(data), passages: grouped ? await passageObjects(catalog, cards, locale) : undefined };
}

/** A form's field `message`, or else the whole body, since curl calls any body a form. */
function messageInForm(body: string): string {
  return new URLSearchParams(body).get('message') ?? body;
}

export const botRoutes: Routes = (app, services) => {
  app.addContentTypeParser('application/x-www-form-urlencoded', { parseAs: 'string' }, (_request, body, done) =>
    done(null, messageInForm(body.toString())),
  );

  app.get('/rulings', { schema: rulings }, async (request, reply) => {
    const { query } = request;
    if (!query.card?.trim()) throw badInput("Give a card's name in `card`.");
    const view = new View(services, request);
    const { catalog } = view;
    const format = textFormatOf(query);
    const locale = readerLocale(query.lang, reply, catalog);
    const found = match(catalog, query.card, locale, query);
    if (!found.card) throw noSingleCard(query.card, found, { catalog, locale });
    const shown = rulingsToShow(catalog, found.card, locale, query.first);
    const problems = guessNotes(query.card, found, query);
    if (format) return textReply({ catalog, format, locale, cards: [shown], problems }, query, reply);
    const data =
      query.group === 'passage' ? await passageObjects(catalog, [shown], locale) : shown.rulings.map(rulingObject);
    const card = oracleCardObject(found.card, locale, view);
    return {
      object: 'list',
      has_more: false,
      card,
      is_guess: found.isGuess ?? false,
      omitted: shown.omitted,
      data,
    } satisfies z.infer<typeof rulingsShape>;
  });

  app.get('/mentions', { schema: { ...mentions, querystring: nameOptions.extend({ message }) } }, (request, reply) =>
    answerMentions(request.query.message, request.query, new View(services, request), reply),
  );

  const body = z.preprocess((given) => (typeof given === 'string' ? { message: given } : given), z.object({ message }));
  app.post('/mentions', { schema: { ...mentions, querystring: nameOptions, body } }, (request, reply) =>
    answerMentions(request.body.message, request.query, new View(services, request), reply),
  );
};
