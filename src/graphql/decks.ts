import DataLoader from 'dataloader';
import type { Printing } from '../catalog/printings/printing.js';
import type { DeckEntry, DeckSource } from '../decks/deck.js';
import { entryPrintings } from '../decks/entry-printings.js';
import { checkEveryFormat, checkLegality } from '../decks/legality/check.js';
import { formatNamed } from '../decks/legality/formats.js';
import { resolveDeck } from '../decks/resolve-deck.js';
import { deckTokens } from '../decks/tokens/deck-tokens.js';
import type { Resolvers } from '../generated/graphql.js';
import type { Context } from './context.js';
import { printingsFor } from './scryfall/loaders.js';

const sourceOf = (context: Context): DeckSource => ({
  catalog: context.catalog,
  printings: () => printingsFor(context),
});

function printingsByEntry(context: Context): DataLoader<DeckEntry, Printing | undefined> {
  return new DataLoader(async (entries) => entryPrintings(entries, await printingsFor(context)));
}

export const deckResolvers: Resolvers = {
  Query: {
    deck(_, { list, locale }, context, info) {
      context.passLocaleDown(locale, info);
      return resolveDeck(sourceOf(context), list, locale ?? undefined);
    },
  },
  Deck: {
    legality: (deck, { format }, context) =>
      checkLegality(sourceOf(context), deck, formatNamed(context.catalog, format)),
    legalities: (deck, _, context) => checkEveryFormat(sourceOf(context), deck),
    tokens: (deck, _, context) => deckTokens(sourceOf(context), deck),
  },
  DeckEntry: {
    set: ({ wanted }) => wanted.set ?? null,
    number: ({ wanted }) => wanted.number ?? null,
    printing: async (entry, _, context) => (await context.once(printingsByEntry).load(entry)) ?? null,
  },
  DeckProblem: {
    corrections: (problem) => problem.corrections?.() ?? [],
  },
};
