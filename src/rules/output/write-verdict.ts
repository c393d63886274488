// Puts an outcome into words, leaving out whatever the viewer may not know.
import type { Card, CardSource } from '../card.js';
import { type Basis, topicOf } from '../citations.js';
import type { Game } from '../game/game.js';
import type { Message, Outcome } from '../game/outcome.js';
import type { Piece, Sight } from '../game/pieces.js';
import { type Language, languageOf } from '../messages/language.js';
import { printPool } from '../oracle/mana.js';
import type { Verdict } from '../verdict.js';
import { describePiece, writeTable } from './write-table.js';

export interface Telling<C extends Card> {
  readonly cards: CardSource<C>;
  readonly locale: string;
  /** Whose cards the viewer can see on the table afterwards, or was just shown. */
  readonly shows: Sight;
  /** Those, and the ones that they could see beforehand. */
  readonly knows: Sight;
}

function wording<C extends Card>(
  language: Language,
  { cards, locale, knows }: Telling<C>,
): (message: Message) => string {
  const nameOf = (piece: Piece): string => {
    const { card, printed } = piece.seenWith(knows);
    const name = card ? (cards.nameOf?.(card as C, locale) ?? card.name) : printed?.front.name;
    if (!name) return piece.id;
    return language.word('namedObject', { name, id: piece.id });
  };
  return ({ key, values }) => language.word(key, values, nameOf);
}

export function writeVerdict<C extends Card>(game: Game, outcome: Outcome, telling: Telling<C>): Verdict<C> {
  const { shows, knows } = telling;
  const language = languageOf(telling.locale);
  const word = wording(language, telling);
  const bases = new Set<Basis>(outcome.basis);
  for (const { content, secret } of game.citations) if (!secret || knows(secret)) bases.add(content);
  const assumptions = new Set<string>();
  for (const { content, secret } of game.assumptions) if (!secret || knows(secret)) assumptions.add(word(content));
  const cards = new Set<C>();
  for (const piece of game.subjects) {
    const { card } = piece.seenWith(knows);
    if (card) cards.add(card as C);
  }
  return {
    status: outcome.status,
    reason: word(outcome.reason),
    answer: outcome.answer,
    cost: outcome.cost,
    additionalCost: outcome.additionalCost,
    asks: outcome.asks,
    options: outcome.options,
    question: outcome.question,
    events: game.events.map(({ kind, piece, player, message }) => ({
      kind,
      object: piece?.id ?? null,
      player,
      text: word(message),
    })),
    objects: game.pieces.map((piece) => describePiece<C>(piece, shows)),
    players: game.seats.map(({ id, life, lost, pool }) => ({ id, life, lost, mana: pool ? printPool(pool) : null })),
    table: writeTable(game, shows),
    rules: language.cite(bases),
    topics: [...new Set([...bases].map(topicOf))],
    cards: [...cards],
    assumptions: [...assumptions],
  };
}
