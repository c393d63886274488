import { z } from 'zod';
import type { Catalog } from '../../catalog/catalog.js';
import { badInput } from '../../errors.js';
import { define, MAX_TERM_LENGTH } from '../../rulebook/define.js';
import type { Rule } from '../../rulebook/edition.js';
import { changesOf } from '../../rulebook/history.js';
import { ChatWriter } from '../bots/chat-writer.js';
import { parameter } from '../common/parameters.js';
import { readerLocale } from '../common/reader-locale.js';
import { rulingResponses, sectionsReply, textFormatOf } from '../common/ruling-reply.js';
import { errorShape, listFields, wholeList } from '../common/shapes.js';
import type { Routes } from '../routes.js';
import { ruleObject, ruleShape, ruleTree, ruleTreeShape, termObject, termShape } from './objects.js';
import { chatOptions } from './options.js';

const tags = ['bots'];
const editionOptions = chatOptions.extend({
  edition: parameter(
    z.iso.date('expected a date such as 2026-08-07'),
    'The day that it took effect. Without it, the newest.',
  ),
});

const changeShape = z.object({
  edition: z.string().describe('The first loaded edition that has the change.'),
  kind: z.enum(['added', 'reworded', 'renumbered']),
  number: z.string().describe("The rule's number in that edition."),
  previous: ruleShape.optional().describe('The rule in the loaded edition before.'),
});

const contents = {
  tags,
  summary: 'The chapters and sections of the Comprehensive Rules, and the loaded editions',
  querystring: editionOptions,
  response: rulingResponses(
    z.object({ ...listFields, editions: z.array(z.string()).describe('Newest first.'), data: z.array(ruleTreeShape) }),
  ),
};

const oneRule = {
  tags,
  summary: 'A Comprehensive Rule, section or chapter, with the rules under it and how it changed',
  params: z.object({ number: z.string().describe('Such as 702.37e, 702.37, 708 or 7.') }),
  querystring: editionOptions,
  response: {
    ...rulingResponses(ruleTreeShape.extend({ changes: z.array(changeShape).describe('Newest first.') })),
    '4xx': errorShape.extend({ candidates: z.array(z.string()).optional().describe('The nearest numbers.') }),
  } as Record<string, unknown>,
};

const terms = {
  tags,
  summary: "The rules' glossary entries for a term as it was typed, in any loaded language",
  querystring: chatOptions.extend({ term: parameter(z.string().max(MAX_TERM_LENGTH), 'Required.') }),
  response: rulingResponses(z.object({ ...listFields, data: z.array(termShape).describe('The best first.') })),
};

async function changeObjects(catalog: Catalog, of: Rule, locale: string): Promise<z.infer<typeof changeShape>[]> {
  return (await changesOf(catalog.rulebook, of)).map(({ kind, rule, previous }) => ({
    edition: rule.edition.date,
    kind: kind.toLowerCase() as Lowercase<typeof kind>,
    number: rule.number,
    previous: previous && ruleObject(catalog, previous, locale),
  }));
}

export const ruleRoutes: Routes = (app, services) => {
  app.get('/rules', { schema: contents }, ({ query }, reply) => {
    const catalog = services.catalog.current;
    const format = textFormatOf(query);
    const locale = readerLocale(query.lang, reply, catalog);
    const { chapters } = catalog.rulebook.edition(query.edition);
    if (format) {
      const writer = new ChatWriter(catalog, format, locale);
      return sectionsReply(
        chapters.map((chapter) => writer.rule(chapter)),
        format,
        query.split,
        reply,
      );
    }
    const editions = catalog.rulebook.editions.map(({ date }) => date);
    return { ...wholeList(chapters.map((chapter) => ruleTree(catalog, chapter, locale))), editions };
  });

  app.get('/rules/:number', { schema: oneRule }, async ({ params, query }, reply) => {
    const catalog = services.catalog.current;
    const format = textFormatOf(query);
    const locale = readerLocale(query.lang, reply, catalog);
    const rule = catalog.rulebook.rule(params.number, query.edition);
    if (format) return sectionsReply([new ChatWriter(catalog, format, locale).rule(rule)], format, query.split, reply);
    return { ...ruleTree(catalog, rule, locale), changes: await changeObjects(catalog, rule, locale) };
  });

  app.get('/define', { schema: terms }, ({ query }, reply) => {
    if (!query.term?.trim()) throw badInput('Give a term in `term`.');
    const catalog = services.catalog.current;
    const format = textFormatOf(query);
    const locale = readerLocale(query.lang, reply, catalog);
    const definitions = define(catalog, query.term, locale);
    if (!format) return wholeList(definitions.map((definition) => termObject(catalog, definition)));
    const writer = new ChatWriter(catalog, format, locale);
    const [best, ...others] = definitions;
    if (!best) return sectionsReply([writer.notes([writer.label('nothingFound')])], format, query.split, reply);
    const offer = others.length > 0 ? ` ${writer.label('didYouMean', others.map(({ term }) => term).join('; '))}` : '';
    const notes = best.isExact ? [] : [writer.notes([writer.label('guessed', query.term, best.term) + offer])];
    return sectionsReply([writer.termWithRule(best), ...notes], format, query.split, reply);
  });
};
