// What one [[name]] in a message means: a card or, on request, a rule or a term.

import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { NameMatch } from '../../names/name-index.js';
import { type Definition, define, MAX_TERM_LENGTH } from '../../rulebook/define.js';
import type { Rule } from '../../rulebook/edition.js';
import { parseRuleNumber } from '../../rulebook/numbers.js';
import { includes, matchCard, type NameOptions } from './card-reply.js';

export interface Mention {
  readonly name: string;
  readonly match: NameMatch<Card>;
  readonly rule?: Rule | undefined;
  /** Set for a rule's number that finds none. Empty where the rules are not loaded. */
  readonly nearestRules?: readonly Rule[];
  readonly term?: Definition | undefined;
}

const NO_CARD: NameMatch<Card> = { status: 'NOT_FOUND', card: null, candidates: [] };

export function readMention(catalog: Catalog, name: string, locale: string, options: NameOptions): Mention {
  const match = matchCard(catalog, name, locale, options);
  if (!includes(options, 'rules')) return { name, match };
  const edition = catalog.rulebook.newest;
  const isCardsName = match.card !== null && !match.isGuess;
  const number = isCardsName ? undefined : parseRuleNumber(name);
  if (number !== undefined) {
    const rule = edition?.rule(number);
    return rule
      ? { name, match: NO_CARD, rule }
      : { name, match: NO_CARD, nearestRules: edition?.nearest(number) ?? [] };
  }
  const [term] = edition && name.length <= MAX_TERM_LENGTH ? define(catalog, name, locale) : [];
  // Flash and Lifelink are cards too, so both are answered. "Double strike" is no typo for Double Stroke.
  if (term?.isExact) return { name, match: isCardsName ? match : NO_CARD, term };
  return term && match.status === 'NOT_FOUND' ? { name, match: NO_CARD, term } : { name, match };
}
