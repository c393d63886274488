import type { ReactNode } from 'react';
import { usePathname } from 'wouter/use-browser-location';
import { useOperation } from '../api/queries.js';
import type { ShownCardFragment } from '../generated/graphql.js';
import { useParameters, useTitle } from '../ui/hooks.js';
import { Loaded } from '../ui/states.js';
import { CardFacts, CardImages } from './card-facts.js';
import { CardRulings } from './card-rulings.js';
import { CardText } from './card-text.js';
import { NoSingleCard } from './no-single-card.js';
import { CardById, CardByName } from './operations.js';
import { useReading } from './reading.js';

function Card({ card }: { card: ShownCardFragment }): ReactNode {
  const { locale } = useReading();
  const isRenamed = card.localName !== card.name;
  useTitle(card.localName);
  return (
    <article className="card-page">
      <header>
        <h1 lang={isRenamed ? locale : 'en'}>{card.localName}</h1>
        {isRenamed && <p lang="en">{card.name}</p>}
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

function nameIn(path: string): string {
  const name = path.slice('/card/'.length);
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

function FoundByName({ name }: { name: string }): ReactNode {
  const { locale } = useReading();
  const query = useOperation(CardByName, { name, locale }, { keepPrevious: true });
  return (
    <Loaded query={query}>
      {({ findCard }) =>
        findCard.card ? <Card card={findCard.card} /> : <NoSingleCard name={name} match={findCard} />
      }
    </Loaded>
  );
}

function FoundById({ id, name }: { id: string; name: string }): ReactNode {
  const { locale } = useReading();
  const query = useOperation(CardById, { id, locale }, { keepPrevious: true });
  return <Loaded query={query}>{({ card }) => (card ? <Card card={card} /> : <FoundByName name={name} />)}</Loaded>;
}

export function CardPage(): ReactNode {
  // The router's own path is half decoded, which would lose a name's % or ?.
  const name = nameIn(usePathname());
  const id = useParameters()[0].get('id');
  return <div className="page">{id ? <FoundById id={id} name={name} /> : <FoundByName name={name} />}</div>;
}
