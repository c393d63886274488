// What only Scryfall's object tells of a printing. A card answers for its preferred printing.
import type { Card } from '../../catalog/cards.js';
import { NO_SET, type Printing } from '../../catalog/printings/printing.js';
import type { RelatedCard } from '../../catalog/printings/printings.js';
import type { Link, Prices, Resolvers } from '../../generated/graphql.js';
import { externalIdsOf, type Fields, facesOf, fieldsOf } from '../../records/printing-summary.js';
import type { Context } from '../context.js';
import { objectOf, printingsFor } from './loaders.js';

/** The fields are kept as they came, so any of them may be of another type. */
const textOf = (value: unknown): string | null => (typeof value === 'string' && value !== '' ? value : null);

const textsOf = (value: unknown): string[] => (Array.isArray(value) ? value.flatMap((each) => textOf(each) ?? []) : []);
const flagOf = (value: unknown): boolean | null => (typeof value === 'boolean' ? value : null);

function pricesOf({ prices }: Fields): Prices | null {
  if (!prices) return null;
  const { usd, usd_foil, usd_etched, eur, eur_foil, eur_etched, tix } = fieldsOf(prices);
  return {
    usd: textOf(usd),
    usdFoil: textOf(usd_foil),
    usdEtched: textOf(usd_etched),
    eur: textOf(eur),
    eurFoil: textOf(eur_foil),
    eurEtched: textOf(eur_etched),
    tix: textOf(tix),
  };
}

function flavorOf(object: Fields): string | null {
  const texts = [object, ...facesOf(object)].flatMap((side) => textOf(side.flavor_text) ?? []);
  return [...new Set(texts)].join('\n') || null;
}

function linksOf(object: Fields): Link[] {
  const listed = (links: unknown, isShop: boolean): Link[] =>
    Object.entries(fieldsOf(links)).flatMap(([site, url]) => (typeof url === 'string' ? { site, url, isShop } : []));
  return [
    ...listed({ scryfall: object.scryfall_uri }, false),
    ...listed(object.related_uris, false),
    ...listed(object.purchase_uris, true),
  ];
}

async function preferredOf(card: Card, context: Context): Promise<Printing> {
  return (await (await printingsFor(context)).preferred(card)).printing;
}

async function relatedTo(printing: Printing, context: Context): Promise<RelatedCard[]> {
  return (await printingsFor(context)).related(printing);
}

function ofPrinting<T>(read: (object: Fields) => T): (printing: Printing, _: unknown, context: Context) => Promise<T> {
  return async (printing, _, context) => read(await objectOf(printing, context));
}

function ofCard<T>(read: (object: Fields) => T): (card: Card, _: unknown, context: Context) => Promise<T> {
  return async (card, _, context) => read(await objectOf(await preferredOf(card, context), context));
}

export const printingFactResolvers: Resolvers = {
  Card: {
    async printing(card, _, context) {
      const printing = await preferredOf(card, context);
      return printing.setCode === NO_SET ? null : printing;
    },
    prices: ofCard(pricesOf),
    flavorText: ofCard(flavorOf),
    links: ofCard(linksOf),
    reserved: ofCard(({ reserved }) => flagOf(reserved)),
    pennyRank: async (card, _, context) => (await preferredOf(card, context)).summary.pennyRank ?? null,
    relatedCards: async (card, _, context) => relatedTo(await preferredOf(card, context), context),
  },
  Printing: {
    prices: ofPrinting(pricesOf),
    flavorText: ofPrinting(flavorOf),
    links: ofPrinting(linksOf),
    finishes: ({ summary }) => ['nonfoil', 'foil', 'etched'].filter((finish) => summary.flags.includes(finish)),
    games: ofPrinting(({ games }) => textsOf(games)),
    borderColor: ofPrinting(({ border_color }) => textOf(border_color)),
    frame: ofPrinting(({ frame }) => textOf(frame)),
    frameEffects: ofPrinting(({ frame_effects }) => textsOf(frame_effects)),
    securityStamp: ofPrinting(({ security_stamp }) => textOf(security_stamp)),
    watermark: ({ summary }) => summary.watermarks?.[0] ?? null,
    promoTypes: ofPrinting(({ promo_types }) => textsOf(promo_types)),
    booster: ofPrinting(({ booster }) => flagOf(booster)),
    digital: ofPrinting(({ digital }) => flagOf(digital)),
    fullArt: ofPrinting(({ full_art }) => flagOf(full_art)),
    oversized: ofPrinting(({ oversized }) => flagOf(oversized)),
    promo: ofPrinting(({ promo }) => flagOf(promo)),
    reprint: ofPrinting(({ reprint }) => flagOf(reprint)),
    textless: ofPrinting(({ textless }) => flagOf(textless)),
    variation: ofPrinting(({ variation }) => flagOf(variation)),
    externalIds: ofPrinting((object) =>
      [...new Set(externalIdsOf(object))].map((key) => key.split(':')).map(([kind = '', id = '']) => ({ kind, id })),
    ),
    relatedCards: (printing, _, context) => relatedTo(printing, context),
    async printedText(printing, _, context) {
      const object = await objectOf(printing, context);
      const faces = (facesOf(object).length > 0 ? facesOf(object) : [object]).map((face) => ({
        name: textOf(face.printed_name),
        typeLine: textOf(face.printed_type_line),
        text: textOf(face.printed_text),
      }));
      const isKnown = printing.locale !== 'en' && faces.some((face) => Object.values(face).some(Boolean));
      return isKnown ? { cardId: printing.cardId, locale: printing.locale, faces } : null;
    },
  },
};
