import { z } from 'zod';
import { badInput } from '../../errors.js';
import { turnUpOptions } from '../../judge/judge.js';
import { FACE_DOWN_CAUSES, type FaceDownCause } from '../../rules/index.js';
import { FOR_ANYONE } from '../../runtime/cache-control.js';
import { noSingleCard } from '../common/find-card.js';
import { cardName, langParameter, parameter } from '../common/parameters.js';
import { readerLocale } from '../common/reader-locale.js';
import { failures } from '../common/shapes.js';
import type { Routes } from '../routes.js';
import { citationReply } from './citations.js';
import { cardReply, rulingsReply, turnUpShape } from './replies.js';

const CAUSES = 'morph, megamorph, disguise, manifest, cloak or effect';

const schema = {
  tags: ['judge'],
  summary: 'Each way to turn a card face up, by its name as someone typed it',
  querystring: z.object({
    card: parameter(cardName, 'A name in any language, or an oracle id. Required.'),
    as: parameter(z.string(), `What made it face down: ${CAUSES}. Without it: every cause.`),
    lang: langParameter,
  }),
  response: { 200: turnUpShape, ...failures },
};

function causeNamed(word: string): FaceDownCause {
  const cause = FACE_DOWN_CAUSES.find((each) => each === word.trim().toUpperCase().replace('MEGAMORPH', 'MORPH'));
  if (!cause) throw badInput(`\`as\` is “${word.slice(0, 40)}”, and may be ${CAUSES}.`);
  return cause;
}

export const turnUpRoute: Routes = (app, services) => {
  app.get('/turn-up', { schema }, async ({ query }, reply) => {
    if (!query.card?.trim()) throw badInput("Give a card's name in `card`.");
    const catalog = services.catalog.current;
    const faceDown = query.as === undefined ? undefined : causeNamed(query.as);
    const locale = readerLocale(query.lang, reply, catalog);
    const found = turnUpOptions(catalog, query.card, { faceDown, locale });
    if (!found.card) throw noSingleCard(query.card, found, { catalog, locale });
    const answers = found.answers.map(async ({ findRulings, ...answer }) => ({
      ...answer,
      ways: answer.ways.map((way) => ({ ...way, rule: citationReply(catalog, way.rule, locale) })),
      rules: answer.rules.map((citation) => citationReply(catalog, citation, locale)),
      rulings: rulingsReply(catalog, await findRulings(), locale),
    }));
    reply.header('cache-control', FOR_ANYONE);
    return { card: cardReply(catalog, found.card, locale), answers: await Promise.all(answers) };
  });
};
