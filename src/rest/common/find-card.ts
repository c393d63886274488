import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { PrintedCard } from '../../catalog/printings/printings.js';
import { UnmorphError } from '../../errors.js';
import { foldName } from '../../names/fold.js';
import type { NameMatch } from '../../names/name-index.js';
import { FACE_SEPARATOR } from '../../names/named-card.js';
import { candidateObject } from './card-object.js';
import type { View } from './view.js';

/** Scryfall answers a name that several cards share, such as Elemental, with one of them. */
export function anyNamesake({ status, card, candidates }: NameMatch<Card>): Card | undefined {
  const [first] = candidates;
  return card ?? (status === 'AMBIGUOUS' && candidates.every(({ name }) => name === first?.name) ? first : undefined);
}

export async function matchName(
  view: View,
  name: string,
  { fuzzy = false, set }: { fuzzy?: boolean; set?: string },
): Promise<NameMatch<Card>> {
  const everywhere = view.catalog.names;
  const names = set ? await (await view.printings()).namesIn(set, view.catalog.cardNames) : everywhere;
  // The right name of a card from another set is no typo for a card in this one.
  const guesses = fuzzy && (!set || everywhere.exact(name).status === 'NOT_FOUND');
  return guesses ? names.find(name) : names.exact(name);
}

/** A name in another language gets a printing in that language, where there is one, and best one that bears it. */
export async function printingNamed(view: View, card: Card, name: string, setCode?: string): Promise<PrintedCard> {
  const printings = await view.printings();
  if (name === card.name) return printings.preferred(card, { setCode });
  const typed = foldName(name);
  const fits = (text: string): boolean => [text, ...text.split(FACE_SEPARATOR)].some((one) => foldName(one) === typed);
  const named = fits(card.name) ? undefined : view.catalog.namesOf(card).find(({ text }) => fits(text));
  return printings.preferred(card, { setCode, locale: named?.locale, printedName: named?.text });
}

/** 404 for several matches too, as on Scryfall, and bots branch on `type`: https://scryfall.com/docs/api/errors */
export function noSingleCard(
  name: string,
  match: NameMatch<Card>,
  { catalog, locale, set }: { catalog: Catalog; locale?: string; set?: string },
): UnmorphError {
  const { status, candidates } = match;
  const offered = candidates.length > 0 ? candidates.map((card) => candidateObject(catalog, card, locale)) : undefined;
  if (status !== 'AMBIGUOUS')
    return new UnmorphError('NOT_FOUND', `No card matches “${name}”${set ? ` in the set ${set}` : ''}.`, {
      candidates: offered,
    });
  const advice = anyNamesake(match) ? 'They have the same name, so ask by oracle id.' : 'Type more of the name.';
  return new UnmorphError('NOT_FOUND', `Several cards match “${name}”. ${advice}`, {
    candidates: offered,
    fields: { type: 'ambiguous' },
  });
}
