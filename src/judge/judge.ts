// Gives the rules their cards, and gives their answers rulings.

import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import type { LocalizedRuling } from '../catalog/rulings.js';
import { UnmorphError } from '../errors.js';
import type { NameMatch } from '../names/name-index.js';
import * as rules from '../rules/index.js';
import { catalogCards } from './catalog-cards.js';
import { relevantRulings } from './relevant-rulings.js';

/** Called on demand, since many callers ask for no rulings. */
interface WithRulings {
  readonly findRulings: () => Promise<LocalizedRuling[]>;
}

export type Verdict = rules.Verdict<Card> & WithRulings;
export type TurnUpAnswer = rules.TurnUpAnswer & WithRulings;
export type TurnUpOptions = NameMatch<Card> & { readonly answers: TurnUpAnswer[] };

/** `rules` is published by itself, so it has an error class of its own. */
function withCodedErrors<Answer>(judge: () => Answer): Answer {
  try {
    return judge();
  } catch (error) {
    if (!(error instanceof rules.JudgeInputError)) throw error;
    throw new UnmorphError('BAD_INPUT', error.message, { place: { path: error.path }, candidates: error.candidates });
  }
}

export function resolveAction(catalog: Catalog, input: rules.ResolveActionInput): Verdict {
  const locale = input.locale ?? 'en';
  const verdict = withCodedErrors(() => rules.resolveAction(input, catalogCards(catalog, locale)));
  const { topics, cards, objects } = verdict;
  const keepsSecrets = input.viewer != null && objects.some(({ card }) => card === null);
  return Object.assign(verdict, {
    findRulings: () => relevantRulings(catalog, { topics, cards, locale, keepsSecrets }),
  });
}

export function availableActions(catalog: Catalog, input: rules.AvailableActionsInput): rules.AvailableAction[] {
  return withCodedErrors(() => rules.availableActions(input, catalogCards(catalog, input.locale ?? 'en')));
}

/** `name` is as a person typed it, or a card's id. */
export function turnUpOptions(catalog: Catalog, name: string, question: rules.TurnUpQuestion): TurnUpOptions {
  const byId = catalog.card(name);
  const match: NameMatch<Card> = byId
    ? { status: 'FOUND', card: byId, candidates: [] }
    : catalog.names.find(name, question.locale ?? undefined);
  const { card } = match;
  if (!card) return { ...match, answers: [] };
  const locale = question.locale ?? 'en';
  const answers = rules.turnUpOptions(card, question).map((answer) => ({
    ...answer,
    findRulings: () => relevantRulings(catalog, { topics: answer.topics, cards: [card], locale, keepsSecrets: false }),
  }));
  return { ...match, answers };
}
