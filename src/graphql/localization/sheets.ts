import {
  currentText,
  decideLink,
  hasOwnWording,
  linkCandidates,
  type PlacedParagraph,
  paragraphsIn,
} from '../../documents/links.js';
import type { Resolvers } from '../../generated/graphql.js';
import { reviewSheetUpload } from '../../import/upload.js';
import { isTranslated } from '../../localization/card-texts.js';
import { knownCard } from '../../localization/editing/edit.js';
import { sheetContent } from '../../localization/exchange/export.js';
import { readSheetUploads } from '../../store/sheet-uploads.js';
import { readSheetTitles } from '../../store/workload.js';
import { wordDifference } from '../../text/difference.js';
import { storedLocale } from '../../text/locale.js';
import type { Context } from '../context.js';
import { checkedFirst } from './arguments.js';
import { requireRole, requireToken } from './caller.js';
import { editResolver } from './editing.js';
import { loadersOf } from './loaders.js';
import { findingsOn } from './translations.js';

const MAX_CANDIDATES = 200;

export async function paragraphsOf(context: Context, cardId: string, locale: string): Promise<PlacedParagraph[]> {
  return (await loadersOf(context).cardTexts.load(cardId)).flatMap((card) => paragraphsIn(card, locale));
}

export const sheetResolvers: Resolvers = {
  Query: {
    async sheets(_, { locale }, context, info) {
      await requireToken(context);
      const tag = storedLocale(context.passLocaleDown(locale, info));
      return context.uncachedServices().database.read((tx) => readSheetTitles(tx, tag));
    },
    async sheet(_, { cardId, locale }, context, info) {
      await requireToken(context);
      const [tag, card] = [storedLocale(context.passLocaleDown(locale, info)), knownCard(context.catalog, cardId)];
      return (await context.uncachedServices().database.read((tx) => readSheetTitles(tx, tag, card.id)))[0] ?? null;
    },
    async sheetUploads(_, { locale, waiting }, context, info) {
      await requireToken(context);
      const tag = storedLocale(context.passLocaleDown(locale, info));
      return context.uncachedServices().database.read((tx) => readSheetUploads(tx, tag, { waiting }));
    },
  },
  Mutation: {
    linkParagraph: editResolver('REVIEWER', decideLink),
    unlinkParagraph: editResolver('REVIEWER', decideLink),
    async reviewSheetUpload(_, { input }, context, info) {
      const { name } = await requireRole(context, 'REVIEWER', context.passLocaleDown(input.locale, info));
      const { upload, report } = await reviewSheetUpload(context.uncachedServices().database, name, input);
      context.refresh();
      const { conflicts = [], refused = [], warnings = [] } = report ?? {};
      return { upload, conflicts, refused, warnings };
    },
  },
  Sheet: {
    card: ({ cardId }, _args, { catalog }) => knownCard(catalog, cardId),
    paragraphs: ({ cardId, locale }, _args, context) => paragraphsOf(context, cardId, locale),
  },
  SheetParagraph: {
    id: ({ paragraph }) => paragraph.id,
    card: ({ card }, _args, { catalog }) => knownCard(catalog, card.cardId),
    date: ({ paragraph }) => paragraph.date,
    text: ({ paragraph }) => paragraph.text,
    currentText: (placed, _args, { catalog }) => currentText(catalog, placed),
    hasOwnWording: async (placed, _args, context) =>
      hasOwnWording(placed, await loadersOf(context).versions.load(placed.card.passageOf(placed.paragraph))),
    translated: ({ paragraph }) => isTranslated(paragraph),
    decidedBy: ({ paragraph }) => paragraph.link?.decidedBy ?? null,
    ruling({ paragraph, card }, _args, { catalog }) {
      const ruling = catalog.ruling(card.standsFor(paragraph.id)?.id ?? '');
      return ruling ? catalog.localize(ruling, paragraph.locale) : null;
    },
    candidates: (placed, { first }, { catalog }) =>
      linkCandidates(placed)
        .slice(0, checkedFirst(first, MAX_CANDIDATES))
        .flatMap(({ english, score, takenBy }) => {
          const ruling = catalog.ruling(english.id);
          if (!ruling) return [];
          const taken = takenBy ? { paragraph: takenBy, card: placed.card } : null;
          return { ruling: catalog.localize(ruling, placed.paragraph.locale), score, takenBy: taken };
        }),
    warnings({ paragraph, card }, _args, context) {
      if (!isTranslated(paragraph)) return [];
      const english = card.standsFor(paragraph.id)?.text ?? null;
      return findingsOn(context, english, currentText(context.catalog, { paragraph, card }), paragraph.locale);
    },
  },
  SheetUpload: {
    card: ({ cardId }, _args, { catalog }) => knownCard(catalog, cardId),
    difference: async ({ cardId, locale, text }, _args, context) => {
      const { catalog } = context;
      const current = await sheetContent(
        context.uncachedServices().database,
        catalog,
        knownCard(catalog, cardId),
        locale,
      );
      return wordDifference(current ?? '', text);
    },
  },
};
