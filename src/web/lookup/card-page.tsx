import { lazy, type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { useOperation } from '../api/queries.js';
import type { CardByNameQuery, ShownCardFragment } from '../generated/graphql.js';
import { useParameters, usePathAfter, useTitle } from '../ui/hooks.js';
import { useMessages } from '../ui/language.js';
import { Loaded, Loading, Notice } from '../ui/states.js';
import { CardFacts, CardImages } from './card-facts.js';
import { CardRulings } from './card-rulings.js';
import { CardText } from './card-text.js';
import { CardById, CardByName } from './operations.js';
import { isEnglish, isLanguageOpen, useReading } from './reading.js';
import { searchPath } from './typed.js';

const Results = lazy(() => import('./search/results.js'));

/** `guessedFrom` is what was typed, where that is not the card's name. */
function Card({ card, guessedFrom }: { card: ShownCardFragment; guessedFrom?: string }): ReactNode {
  const t = useMessages('lookup');
  const { locale } = useReading();
  const isRenamed = card.localName !== card.name;
  useTitle(card.localName);
  return (
    <article className="card-page">
      <header className="stack">
        {guessedFrom && (
          <Notice tone="warn">
            {t.guessed(guessedFrom)} <Link href={searchPath(guessedFrom, locale)}>{t.searchInstead}</Link>
          </Notice>
        )}
        <hgroup>
          <h1 lang={isRenamed ? locale : 'en'}>{card.localName}</h1>
          {isRenamed && <p lang="en">{card.name}</p>}
        </hgroup>
      </header>
      <div className="card-side">
        <CardImages key={card.id} card={card} />
        <CardText card={card} />
        <CardFacts card={card} />
      </div>
      <CardRulings card={card} />
    </article>
  );
}

const languageOf = (locale: string): string | undefined => locale.toLowerCase().split(/[-_]/)[0];

function Match({ name, match }: { name: string; match: CardByNameQuery['findCard'] }): ReactNode {
  const t = useMessages('lookup');
  const { locale } = useReading();
  const [, change] = useParameters();
  const { card, status, isGuess, nameLocale } = match;
  // Who types a Russian name wants Russian rulings. An English name says nothing: everyone types those.
  const isForeign = nameLocale && !isEnglish(nameLocale) && languageOf(nameLocale) !== languageOf(locale);
  const wanted = isForeign && isLanguageOpen() ? nameLocale : undefined;
  useEffect(() => {
    if (wanted) change({ lang: wanted });
  });
  if (wanted) return <Loading />;
  if (card) return <Card card={card} guessedFrom={isGuess ? name : undefined} />;
  return <Results text={name} title={status === 'AMBIGUOUS' ? t.ambiguous(name) : t.notFound(name)} />;
}

function FoundByName({ name }: { name: string }): ReactNode {
  const { locale } = useReading();
  const query = useOperation(CardByName, { name, locale }, { keepPrevious: true });
  return (
    <div aria-busy={query.isPlaceholderData}>
      <Loaded query={query}>{({ findCard }) => <Match name={name} match={findCard} />}</Loaded>
    </div>
  );
}

function FoundById({ id, name }: { id: string; name: string }): ReactNode {
  const { locale } = useReading();
  const query = useOperation(CardById, { id, locale }, { keepPrevious: true });
  return <Loaded query={query}>{({ card }) => (card ? <Card card={card} /> : <FoundByName name={name} />)}</Loaded>;
}

export function CardPage(): ReactNode {
  const name = usePathAfter('/card/');
  const id = useParameters()[0].get('id');
  return <div className="page">{id ? <FoundById id={id} name={name} /> : <FoundByName name={name} />}</div>;
}
