import { byPreference, NO_SET, numberKey, type Printing } from '../../catalog/printings/printing.js';
import { describeSet } from '../../catalog/printings/sets.js';
import { badInput } from '../../errors.js';
import type { Resolvers } from '../../generated/graphql.js';
import { facesOf, fieldsOf } from '../../records/printing-summary.js';
import { compareText } from '../../runtime/collections.js';
import { formatsOf } from '../../search/keywords/formats.js';
import { fallbackChain } from '../../text/locale.js';
import { UUID } from '../../text/uuid.js';
import type { Context } from '../context.js';
import { objectsById, printedTexts, printingsByCard, printingsFor } from './loaders.js';
import { checkPageSize } from './paging.js';

function newestFirst(a: Printing, b: Printing): number {
  return (
    compareText(b.releasedAt ?? '', a.releasedAt ?? '') ||
    compareText(a.setCode, b.setCode) ||
    compareText(numberKey(a.collectorNumber), numberKey(b.collectorNumber)) ||
    byPreference(a, b)
  );
}

async function imageOf(
  printing: Printing | undefined,
  { version, back }: { version: string; back: boolean },
  context: Context,
): Promise<string | null> {
  if (!printing?.hasImage) return null;
  const object = await context.once(objectsById).load(printing.id);
  const [front, other] = facesOf(object);
  const address = fieldsOf(back ? other?.image_uris : (object.image_uris ?? front?.image_uris))[version.toLowerCase()];
  return typeof address === 'string' ? address : null;
}

export const printingResolvers: Resolvers = {
  Query: {
    async printing(_, { id, locale }, context, info) {
      context.passLocaleDown(locale, info);
      const found = UUID.test(id) ? await (await printingsFor(context)).byId(id) : undefined;
      return found && found.printing.id !== found.card.id ? found.printing : null;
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
    legalities: ({ legalities }, _, { catalog }) =>
      [...formatsOf(catalog.cardSet)].map((format) => ({ format, status: legalities[format] ?? 'not_legal' })),
    async printings(card, { set, locale, first, offset }, context) {
      checkPageSize(first);
      if (offset < 0) throw badInput(`offset is ${offset}, and may not be negative.`);
      const chain = locale ? fallbackChain(locale) : undefined;
      return (await context.once(printingsByCard).load(card))
        .filter((each) => (!set || each.setCode === set.toLowerCase()) && (!chain || chain.includes(each.locale)))
        .sort(newestFirst)
        .slice(offset, offset + first);
    },
    async sets(card, _, context) {
      const printings = await context.once(printingsByCard).load(card);
      const sets = await (await printingsFor(context)).sets();
      const codes = new Set(printings.toSorted(newestFirst).map(({ setCode }) => setCode));
      return [...codes].map((code) => sets.get(code) ?? describeSet(code));
    },
    async image(card, wanted, context) {
      const printings = await context.once(printingsByCard).load(card);
      return imageOf(printings.filter(({ hasImage }) => hasImage).sort(byPreference)[0], wanted, context);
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
    image: (printing, wanted, context) => imageOf(printing, wanted, context),
  },
};
