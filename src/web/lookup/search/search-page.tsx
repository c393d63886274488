import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { useOperation } from '../../api/queries.js';
import type { WhatWasMeantQuery } from '../../generated/graphql.js';
import { cardPath } from '../../ui/card-link.js';
import { MAX_NAME_LENGTH } from '../../ui/card-picker.js';
import { Overview, useHoldings } from '../../ui/holdings.js';
import { useParameters } from '../../ui/hooks.js';
import { useMessages } from '../../ui/language.js';
import { Loading } from '../../ui/states.js';
import { useReading, wasTyped } from '../reading.js';
import { isCardSearch, quoted } from '../typed.js';
import { PhraseInRulings, WhatWasMeant } from './operations.js';
import Results from './results.js';

/** "Flash" is a card and a term of the rules. A guess that the text is no part of may be words of a ruling. */
function meaningOf(text: string, { findCard, define }: WhatWasMeantQuery): 'card' | 'guess' | 'other' {
  if (!findCard.card || define?.some(({ isExact }) => isExact)) return 'other';
  const isInName = findCard.card.names.some((name) => name.text.toLowerCase().includes(text.toLowerCase()));
  return !findCard.isGuess || isInName ? 'card' : 'guess';
}

/** Goes on to the card where the text can mean nothing else. A failure is left for the results to show. */
function CardOr({ text, children }: { text: string; children: ReactNode }): ReactNode {
  const { locale } = useReading();
  const { isPending } = useOperation(Overview, {});
  const hasRules = Boolean(useHoldings()?.editions.length);
  const query = useOperation(WhatWasMeant, { text, locale, hasRules }, { enabled: !isPending });
  const meaning = query.data && meaningOf(text, query.data);
  // Asked apart, as a server that has just started finds names long before it can search rulings.
  const rulings = useOperation(PhraseInRulings, { phrase: quoted(text), locale }, { enabled: meaning === 'guess' });
  if (query.isPending || (meaning === 'guess' && rulings.isPending)) return <Loading />;
  const isCard = meaning === 'card' || (meaning === 'guess' && rulings.data?.searchRulings.totalCount === 0);
  return isCard ? <Redirect to={cardPath(text, locale)} state={{ wasTyped: true }} replace /> : children;
}

export default function SearchPage(): ReactNode {
  const t = useMessages('search');
  const text = useParameters()[0].get('q')?.trim() ?? '';
  // The same text may be entered again, which changes the state alone.
  useHistoryState();
  if (!text) return <Redirect to="/" replace />;
  const results = <Results key={text} text={text} title={t.title(text)} />;
  const mayBeName = wasTyped() && text.length <= MAX_NAME_LENGTH && !isCardSearch(text);
  return <div className="page">{mayBeName ? <CardOr text={text}>{results}</CardOr> : results}</div>;
}
