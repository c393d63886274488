import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { usePages } from '../../api/pages.js';
import { useOperation } from '../../api/queries.js';
import { request } from '../../api/request.js';
import type { TileFragment } from '../../generated/graphql.js';
import { cardPath } from '../../ui/card-link.js';
import { useMessages } from '../../ui/language.js';
import { frameOf, ManaText } from '../../ui/mana.js';
import { useReading } from '../reading.js';
import { quoted, searchPath } from '../typed.js';
import { CardsCalled, CardsFound } from './operations.js';
import { Awaited, PagedSection, Section } from './section.js';

const FIRST_CANDIDATES = 8;

/** Cards of one name differ only in their text, so theirs is never cut short. */
function Tile({ card, hasNamesake }: { card: TileFragment; hasNamesake: boolean }): ReactNode {
  const { locale } = useReading();
  const text = card.faces.flatMap(({ oracleText }) => oracleText || []).join('\n');
  const [{ power, toughness } = {}] = card.faces;
  return (
    <Link href={cardPath(card.name, locale, card.id)} className={`face ${frameOf(card.colors)}`}>
      <span className="face-title">
        <strong lang={card.localName === card.name ? 'en' : locale}>{card.localName}</strong>
        <span className="cost">
          <ManaText text={card.manaCost ?? ''} />
        </span>
      </span>
      <span className="face-type" lang="en">
        {card.typeLine}
        {power != null && ` · ${power}/${toughness}`}
      </span>
      {text && (
        <span className="face-summary" lang="en">
          <span className={hasNamesake ? undefined : 'clamped'}>
            <ManaText text={text} />
          </span>
        </span>
      )}
    </Link>
  );
}

export function Tiles({ cards }: { cards: readonly TileFragment[] }): ReactNode {
  return (
    <ul className="candidates">
      {cards.map((card) => (
        <li key={card.id}>
          <Tile card={card} hasNamesake={cards.some((other) => other !== card && other.name === card.name)} />
        </li>
      ))}
    </ul>
  );
}

export function CardsByName({ text, onlyIfFound }: { text: string; onlyIfFound: boolean }): ReactNode {
  const t = useMessages('search');
  const { showMore } = useMessages('common');
  const { locale } = useReading();
  const [showsAll, setShowsAll] = useState(false);
  const { data, error, refetch } = useOperation(CardsCalled, { text, locale });
  if (!data) return onlyIfFound && !error ? null : <Awaited title={t.cards} error={error} retry={refetch} />;
  const { status, card, candidates } = data.findCard;
  const isUnknown = status === 'NOT_FOUND';
  if (isUnknown && onlyIfFound) return null;
  const cards = card ? [card] : candidates;
  return (
    <Section title={cards.length > 0 && (isUnknown || data.findCard.isGuess) ? t.nearest : t.cards}>
      {cards.length === 0 && <p className="muted">{t.noName}</p>}
      <Tiles cards={showsAll ? cards : cards.slice(0, FIRST_CANDIDATES)} />
      <p className="row small">
        {!showsAll && cards.length > FIRST_CANDIDATES && (
          <button type="button" onClick={() => setShowsAll(true)}>
            {showMore}
          </button>
        )}
        {status === 'AMBIGUOUS' && <Link href={searchPath(`name:${quoted(text)}`, locale)}>{t.inNames}</Link>}
        <Link href={searchPath(`o:${quoted(text)}`, locale)}>{t.inTexts}</Link>
      </p>
    </Section>
  );
}

export function CardsBySearch({ text }: { text: string }): ReactNode {
  const t = useMessages('search');
  const { locale } = useReading();
  const pages = usePages(
    [CardsFound, text, locale],
    async (after, signal) => (await request(CardsFound, { text, locale, after }, { signal })).searchCards,
  );
  return (
    <PagedSection title={t.cards} pages={pages} none={t.noCards}>
      {(cards) => <Tiles cards={cards} />}
    </PagedSection>
  );
}
