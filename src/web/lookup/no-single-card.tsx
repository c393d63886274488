import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useOperation } from '../api/queries.js';
import type { CardByNameQuery } from '../generated/graphql.js';
import { CardLink, cardPath } from '../ui/card-link.js';
import { useTitle } from '../ui/hooks.js';
import { useFormats, useMessages } from '../ui/language.js';
import { frameOf, ManaText } from '../ui/mana.js';
import { Ruling } from '../ui/ruling.js';
import { RulingsWithWords } from './operations.js';
import { useReading } from './reading.js';

/** What was typed may be words of a ruling rather than a name. */
function Mentions({ text }: { text: string }): ReactNode {
  const t = useMessages('lookup');
  const formats = useFormats();
  const { locale } = useReading();
  const found = useOperation(RulingsWithWords, { text, locale }).data?.searchRulings;
  if (!found?.totalCount) return null;
  return (
    <section className="stack">
      <h2>{t.mentions(found.totalCount)}</h2>
      <ul className="rulings">
        {found.nodes.map((ruling) => (
          <Ruling key={ruling.id} ruling={ruling}>
            <CardLink card={ruling.card} lang={locale} />
            <time dateTime={ruling.date}>{formats.date(ruling.date)}</time>
          </Ruling>
        ))}
      </ul>
    </section>
  );
}

export function NoSingleCard({ name, match }: { name: string; match: CardByNameQuery['findCard'] }): ReactNode {
  const t = useMessages('lookup');
  const { locale } = useReading();
  const isUnknown = match.status === 'NOT_FOUND';
  const title = isUnknown ? t.notFound(name) : t.ambiguous(name);
  useTitle(title);
  return (
    <div className="stack loose">
      <h1>{title}</h1>
      {isUnknown && <p className="muted">{t.notFoundHint}</p>}
      {isUnknown && match.candidates.length > 0 && <h2>{t.nearest}</h2>}
      <ul className="candidates">
        {match.candidates.map((card) => (
          <li key={card.id}>
            <Link href={cardPath(card.name, locale, card.id)} className={`face ${frameOf(card.colors)}`}>
              <span className="face-title">
                <strong>{card.localName}</strong>
                <span className="cost">
                  <ManaText text={card.manaCost ?? ''} />
                </span>
              </span>
              <span className="face-type" lang="en">
                {card.typeLine}
              </span>
            </Link>
          </li>
        ))}
      </ul>
      <Mentions text={name} />
    </div>
  );
}
