import type { Card } from '../../catalog/cards.js';
import { forEachInSlices } from '../../runtime/slices.js';
import type { Deck, DeckSource } from '../deck.js';
import { copiesProblem, statusProblem } from './cards.js';
import { commanderProblems, identityCheck } from './commanders.js';
import { companionProblems } from './companions.js';
import { deckFormats, type Format } from './formats.js';
import { Pile, type Piles, pilesOf } from './piles.js';
import type { LegalityProblem } from './problem.js';

export interface Legality {
  readonly format: string;
  /** False also where a problem only says that something can't be told. */
  readonly legal: boolean;
  readonly problems: readonly LegalityProblem[];
}

/** Only what holds whether or not the unread lines are cards. */
function* sizeProblems({ starting, sideboard, companions }: Piles, format: Format): Generator<LegalityProblem> {
  const { name, size, isExactSize } = format;
  if (starting.size + starting.unread < size || (isExactSize && starting.size > size)) {
    const needed = `${isExactSize ? 'exactly' : 'at least'} ${size} cards${format.canLead ? ' with its commanders' : ''}`;
    yield { code: 'DECK_SIZE', message: `A deck in ${name} has ${needed}, and this one has ${starting.size}.` };
  }
  // A companion needs no sideboard to wait in.
  const beside = sideboard.size - (format.sideboard === 0 ? companions.size : 0);
  if (beside > format.sideboard) {
    const allowed = format.sideboard === 0 ? 'no sideboard' : `a sideboard of ${format.sideboard} cards at most`;
    yield { code: 'SIDEBOARD_SIZE', message: `A deck in ${name} has ${allowed}, and this one's has ${beside}.` };
  }
}

async function rarityCheck(source: DeckSource, { cards }: Pile, format: Format): Promise<(card: Card) => boolean> {
  if (!format.hasUncommonCommander || cards.length === 0) return () => true;
  const printings = await (await source.printings()).ofCards(cards.slice(0, 2));
  return ({ id, legalities }) =>
    legalities[format.name] === 'restricted' || (printings.get(id) ?? []).some(({ rarity }) => rarity === 'uncommon');
}

export async function checkLegality(source: DeckSource, deck: Deck, format: Format): Promise<Legality> {
  const piles = await pilesOf(deck, format);
  const { commanders, starting, sideboard, apart } = piles;
  const problems: LegalityProblem[] = deck.problems
    .filter(({ section }) => section !== 'MAYBE')
    .map(({ line, message }) => ({ code: 'UNKNOWN_CARD', message: `Line ${line}: ${message}` }));
  problems.push(...sizeProblems(piles, format));
  if (format.canLead)
    problems.push(...commanderProblems(commanders, format, await rarityCheck(source, commanders, format)));
  const all = Pile.of(starting, sideboard, apart);
  const identityProblem = identityCheck(commanders, all.cards, format);
  await forEachInSlices(all.counts, ([card, count]) => {
    for (const problem of [
      statusProblem(card, format, piles),
      copiesProblem(card, count, format),
      identityProblem?.(card),
    ])
      if (problem) problems.push(problem);
  });
  await forEachInSlices(companionProblems(piles, format), (problem) => problems.push(problem));
  return { format: format.name, legal: problems.length === 0, problems };
}

export async function checkEveryFormat(source: DeckSource, deck: Deck): Promise<Legality[]> {
  const legalities: Legality[] = [];
  for (const format of deckFormats(source.catalog)) legalities.push(await checkLegality(source, deck, format));
  return legalities;
}
