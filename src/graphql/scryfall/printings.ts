import type { Card } from '../../catalog/cards.js';
import { byPreference, NO_SET, numberKey, type Printing } from '../../catalog/printings/printing.js';
import { describeSet } from '../../catalog/printings/sets.js';
import { badInput } from '../../errors.js';
import type { Resolvers } from '../../generated/graphql.js';
import { type Fields, imageOf } from '../../records/printing-summary.js';
import { compareText } from '../../runtime/collections.js';
import { formatsOf } from '../../search/keywords/formats.js';
import { fallbackChain, isEnglish } from '../../text/locale.js';
import { UUID } from '../../text/uuid.js';
import type { Context } from '../context.js';
import { objectOf, printedTexts, printingsFor } from './loaders.js';
import { checkPageSize } from './paging.js';

function newestFirst(a: Printing, b: Printing): number {
  return (
    compareText(b.releasedAt ?? '', a.releasedAt ?? '') ||
    compareText(a.setCode, b.setCode) ||
    compareText(numberKey(a.collectorNumber), numberKey(b.collectorNumber)) ||
    byPreference(a, b)
  );
}

function pictureOf(object: Fields, { version, back }: { version: string; back: boolean }): string | null {
  return imageOf(object, version.toLowerCase(), back ? 'back' : 'front') ?? null;
}

async function printingsOfCard(card: Card, context: Context): Promise<readonly Printing[]> {
  return (await (await printingsFor(context)).ofCards([card])).get(card.id) ?? [];
}

export const printingResolvers: Resolvers = {
  Query: {
    async printing(_, { id, locale }, context, info) {
      context.passLocaleDown(locale, info);
      const found = UUID.test(id) ? await (await printingsFor(context)).byId(id) : undefined;
      return found && found.printing.id !== found.card.id ? found.printing : null;
    },
    async printingByNumber(_, { set, number, locale }, context, info) {
      context.passLocaleDown(locale, info);
      const languages = set.toLowerCase() === NO_SET ? [] : await (await printingsFor(context)).byNumber(set, number);
      const wanted = fallbackChain(locale ?? 'en');
      const [found] = locale ? languages.filter(({ printing }) => wanted.includes(printing.locale)) : languages;
      return found?.printing ?? null;
    },
    async set(_, { code }, context) {
      const set = (await (await printingsFor(context)).sets()).get(code.toLowerCase());
      return set && set.code !== NO_SET ? set : null;
    },
    sets: async (_, _args, context) =>
      [...(await (await printingsFor(context)).sets()).values()].filter(({ code }) => code !== NO_SET),
  },
  Card: {
    loyalty: ({ faces }) => (faces.length === 1 ? faces[0]?.loyalty : null) ?? null,
    defense: ({ faces }) => (faces.length === 1 ? faces[0]?.defense : null) ?? null,
    legalities: ({ legalities, hasLegalities }, _, { catalog }) =>
      [...(hasLegalities ? formatsOf(catalog.cardSet) : [])].map((format) => ({
        format,
        status: legalities[format] ?? 'not_legal',
      })),
    async printings(card, { set, locale, first, offset }, context) {
      checkPageSize(first);
      if (offset < 0) throw badInput(`offset is ${offset}, and may not be negative.`);
      const chain = locale ? fallbackChain(locale) : undefined;
      const own = await printingsOfCard(card, context);
      const translations =
        locale && !isEnglish(locale) ? await (await printingsFor(context)).translations() : undefined;
      return [...own, ...(translations?.of(own) ?? [])]
        .filter((each) => (!set || each.setCode === set.toLowerCase()) && (!chain || chain.includes(each.locale)))
        .sort(newestFirst)
        .slice(offset, offset + first);
    },
    async sets(card, _, context) {
      const printings = await printingsOfCard(card, context);
      const sets = await (await printingsFor(context)).sets();
      const codes = new Set(printings.toSorted(newestFirst).map(({ setCode }) => setCode));
      return [...codes].map((code) => sets.get(code) ?? describeSet(code));
    },
    async image(card, wanted, context) {
      const pictured = (await printingsOfCard(card, context)).find(({ hasImage }) => hasImage);
      return pictured ? pictureOf(await objectOf(pictured, context), wanted) : null;
    },
    printedText: (card, { locale }, context, info) =>
      context.once(printedTexts).load({ card, chain: fallbackChain(context.localeOf(locale, info)) }),
  },
  Printing: {
    card({ cardId }, _, { catalog }) {
      const card = catalog.card(cardId);
      if (!card) throw new Error(`A printing was served without its card ${cardId}.`);
      return card;
    },
    set: async ({ setCode }, _, context) =>
      (await (await printingsFor(context)).sets()).get(setCode) ?? describeSet(setCode),
    artist: ({ summary }) => summary.artist ?? null,
    image: async (printing, wanted, context) => pictureOf(await objectOf(printing, context), wanted),
  },
};
