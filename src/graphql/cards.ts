import { badInput } from '../errors.js';
import type { Resolvers } from '../generated/graphql.js';
import { MAX_NAME_LENGTH } from '../names/name-index.js';
import { forEachInSlices } from '../runtime/slices.js';

const MAX_NAMES = 1000;
const MAX_COMPLETIONS = 100;

export function checkedName(name: string, argument: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  throw badInput(`${argument} has ${name.length} characters, and a name may have ${MAX_NAME_LENGTH}.`);
}

export const cardResolvers: Resolvers = {
  Query: {
    card(_, { id, name }, { catalog }) {
      if (id != null && name == null) return catalog.card(id) ?? null;
      if (name != null && id == null) return catalog.names.exact(checkedName(name, 'name')).card;
      throw badInput('card takes either an id or a name.');
    },
    findCard(_, { name, locale, guess }, context, info) {
      context.passLocaleDown(locale, info);
      return context.catalog.names.find(checkedName(name, 'name'), locale ?? undefined, { guess });
    },
    async findCards(_, { names, locale, guess }, context, info) {
      if (names.length > MAX_NAMES) throw badInput(`names has ${names.length} entries, and may have ${MAX_NAMES}.`);
      const checked = names.map((name, index) => checkedName(name, `names[${index}]`));
      context.passLocaleDown(locale, info);
      const index = context.catalog.names;
      const matches: ReturnType<typeof index.find>[] = [];
      await forEachInSlices(checked, (name) => matches.push(index.find(name, locale ?? undefined, { guess })));
      return matches;
    },
    autocomplete(_, { prefix, locale, first }, { catalog }) {
      if (first < 0 || first > MAX_COMPLETIONS)
        throw badInput(`first is ${first}, and may be from 0 to ${MAX_COMPLETIONS}.`);
      return catalog.names.autocomplete(checkedName(prefix, 'prefix'), { locale: locale ?? undefined, limit: first });
    },
  },
  CardMatch: { isGuess: ({ isGuess }) => isGuess ?? false },
  Card: {
    // Not inherited from above: callers who ask for Russian rulings still tell cards apart by this name.
    name: (card, { locale }, { catalog }) => (locale ? catalog.nameIn(card, locale) : card.name),
    names: (card, _, { catalog }) => [{ text: card.name, locale: 'en', printed: true }, ...catalog.namesOf(card)],
    nicknames: (card, _, { catalog }) => catalog.cardNames.nicknames.get(card) ?? [],
  },
};
