import { cardsOf, type Passage } from '../../catalog/rulings.js';
import type { Resolvers } from '../../generated/graphql.js';
import { checkTranslation, type Finding } from '../../localization/checks/index.js';
import { knownCard } from '../../localization/editing/edit.js';
import {
  englishText,
  formerPassageId,
  isPublic,
  revisionsOf,
  type Translation,
  translationOf,
  versionsOf,
} from '../../localization/editing/translation.js';
import { suggestionsFor } from '../../localization/suggestions/catalog-memory.js';
import { translatedText } from '../../localization/texts/card-text.js';
import { carriersOf, findPassage, kindOf, knownText } from '../../localization/texts/passages.js';
import { SHARED, sourceOf, type TranslationVersion } from '../../store/translations.js';
import { wordDifference } from '../../text/difference.js';
import { storedLocale } from '../../text/locale.js';
import type { Context } from '../context.js';
import { checkedFirst } from './arguments.js';
import { callerOf, requireToken } from './caller.js';
import { loadersOf } from './loaders.js';

const MAX_SUGGESTIONS = 20;
const MAX_CARDS = 1000;

async function visibleVersions(context: Context, passage: Passage): Promise<TranslationVersion[]> {
  const [caller, versions] = await Promise.all([callerOf(context), loadersOf(context).versions.load(passage.id)]);
  return caller ? versions : versions.filter(isPublic);
}

export async function visibleTranslation(
  context: Context,
  passage: Passage,
  locale: string,
  cardId: string,
): Promise<Translation | null> {
  const key = { passageId: passage.id, locale: storedLocale(locale), cardId };
  return translationOf(passage, versionsOf(key, await visibleVersions(context, passage)));
}

export async function findingsOn(
  context: Context,
  english: string | null,
  text: string,
  locale: string,
): Promise<Finding[]> {
  return checkTranslation({ english, text, locale, glossary: await loadersOf(context).glossary.load(locale) });
}

export const translationResolvers: Resolvers = {
  Query: {
    passage: (_, { id }, { catalog }) => catalog.passage(id) ?? findPassage(catalog, id).then((found) => found ?? null),
    async checkTranslation(_, { passageId, locale, text }, context) {
      await requireToken(context);
      return findingsOn(context, englishText(await knownText(context.catalog, passageId)), text, storedLocale(locale));
    },
  },
  Card: {
    translatedText: (card, { locale }, context, info) =>
      translatedText(context.catalog, card, context.localeOf(locale, info)),
  },
  Passage: {
    kind: kindOf,
    place: ({ unit }) => unit?.place ?? null,
    importedText: (passage, { locale }, { catalog }) =>
      kindOf(passage) === 'RULING' ? null : (catalog.rulebook.imported(passage.id, storedLocale(locale)) ?? null),
    cardCount: (passage) => carriersOf(passage).length,
    cards: (passage, { first }) => carriersOf(passage).slice(0, checkedFirst(first, MAX_CARDS)),
    translation: (passage, { locale, cardId }, context) =>
      visibleTranslation(context, passage, locale, cardId ? knownCard(context.catalog, cardId).id : SHARED),
    async ownWordings(passage, { locale }, context) {
      const versions = await visibleVersions(context, passage);
      const key = { passageId: passage.id, locale: storedLocale(locale) };
      return cardsOf(passage).flatMap(
        ({ id }) => translationOf(passage, versionsOf({ ...key, cardId: id }, versions)) ?? [],
      );
    },
    async comments(passage, { locale }, context) {
      await requireToken(context);
      const { comments, versions } = loadersOf(context);
      const wordings = new Set([passage.id]);
      // The set grows as it is walked, through every earlier wording that a translation came from.
      for (const id of wordings)
        for (const { outdatedFrom } of await versions.load(id)) if (outdatedFrom) wordings.add(outdatedFrom);
      return (await Promise.all(Array.from(wordings, (id) => comments.load(id))))
        .flat()
        .filter((comment) => comment.locale === storedLocale(locale))
        .sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime());
    },
    async suggestions(passage, { locale, first }, context) {
      await requireToken(context);
      const { catalog } = context;
      const found = await suggestionsFor(catalog, passage, storedLocale(locale), checkedFirst(first, MAX_SUGGESTIONS));
      return found.map((suggestion) => ({
        ...suggestion,
        passage: knownText(catalog, suggestion.passageId),
        difference: wordDifference(suggestion.english, passage.text),
      }));
    },
  },
  Translation: {
    locale: ({ current }) => current.locale,
    card: ({ current }, _args, { catalog }) => catalog.card(current.cardId) ?? null,
    text: ({ current }) => current.text,
    state: ({ current }) => current.state,
    version: ({ current }) => current.version,
    author: ({ current }) => current.author,
    savedAt: ({ current }) => current.createdAt,
    published: (translation) => revisionsOf(translation).find(isPublic) ?? null,
    warnings: ({ passage, current }, _args, context) =>
      findingsOn(context, englishText(passage), current.text, current.locale),
    history: revisionsOf,
    source: ({ current }) => sourceOf(current),
    async sourceChange(translation, _args, context) {
      const formerId = formerPassageId(translation);
      const [old] = formerId ? await loadersOf(context).passages.load(formerId) : [];
      return old ? { previousEnglish: old.text, difference: wordDifference(old.text, translation.passage.text) } : null;
    },
    cardsWithOwnWording({ passage, current }, _args, { catalog }) {
      if (current.cardId !== SHARED) return [];
      const wordings = catalog.translations.inLocale(current.locale).get(passage.id);
      return cardsOf(passage).filter(({ id }) => wordings?.[id] !== undefined);
    },
  },
  Revision: {
    savedAt: ({ createdAt }) => createdAt,
    source: sourceOf,
    difference: ({ previous, text }) => wordDifference(previous?.text ?? '', text),
    async reviews({ passageId, locale, cardId, version }, _args, context) {
      if (!(await callerOf(context))) return [];
      const reviews = await loadersOf(context).reviews.load(passageId);
      return reviews.filter(
        (review) => review.locale === locale && review.cardId === cardId && review.version === version,
      );
    },
  },
  Comment: { id: ({ passageId, locale, number }) => `${passageId}/${locale}/${number}` },
};
