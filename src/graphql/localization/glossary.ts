import type { RemoveGlossaryTermInput, Resolvers, SaveGlossaryTermInput } from '../../generated/graphql.js';
import { refuseKnownTerm, removeTerm, saveTerm } from '../../localization/glossary/glossary.js';
import { PhraseFinder } from '../../localization/glossary/phrase-finder.js';
import { targetLocale } from '../../localization/target-locale.js';
import { storedLocale } from '../../text/locale.js';
import { editResolver } from './editing.js';
import { loadersOf } from './loaders.js';

export const glossaryResolvers: Resolvers = {
  Query: {
    glossary: (_, { locale }, context) => loadersOf(context).glossary.load(storedLocale(locale)),
  },
  Mutation: {
    saveGlossaryTerm: editResolver('REVIEWER', async (edit, input: SaveGlossaryTermInput) => {
      const locale = targetLocale(input.locale);
      if (input.onlyIfNew) await refuseKnownTerm(edit.tx, input.english, locale);
      return saveTerm(edit, { preferred: [], discouraged: [], note: null, ...input }, { locale, author: edit.author });
    }),
    removeGlossaryTerm: editResolver('REVIEWER', (edit, { english, locale }: RemoveGlossaryTermInput) =>
      removeTerm(edit, english, { locale: targetLocale(locale), author: edit.author }),
    ),
  },
  Passage: {
    async glossaryHits({ language, text }, { locale }, context) {
      if (language !== 'en') return [];
      const english = new PhraseFinder(text, 'en');
      return (await loadersOf(context).glossary.load(storedLocale(locale)))
        .flatMap((term) => english.find(term.english).map((span) => ({ term, ...span })))
        .sort((a, b) => a.start - b.start || b.end - a.end);
    },
  },
};
