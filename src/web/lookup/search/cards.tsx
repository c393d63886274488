import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { usePages } from '../../api/pages.js';
import { useOperation } from '../../api/queries.js';
import { request } from '../../api/request.js';
import type { TileFragment } from '../../generated/graphql.js';
import { cardPath } from '../../ui/card-link.js';
import { useHoldings } from '../../ui/holdings.js';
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

export function CardsByName({ text }: { text: string }): ReactNode {
  const t = useMessages('search');
  const { showMore } = useMessages('common');
  const { locale } = useReading();
  const [showsAll, setShowsAll] = useState(false);
  const { data, error, refetch } = useOperation(CardsCalled, { text, locale });
  if (!data) return <Awaited title={t.cards} error={error} retry={refetch} />;
  const { status, isGuess, card, candidates } = data.findCard;
  if (status === 'NOT_FOUND') return null;
  const cards = card ? [card] : candidates;
  return (
    <Section title={isGuess ? t.nearest : t.cards}>
      <Tiles cards={showsAll ? cards : cards.slice(0, FIRST_CANDIDATES)} />
      <p className="row small">
        {!showsAll && cards.length > FIRST_CANDIDATES && (
          <button type="button" onClick={() => setShowsAll(true)}>
            {showMore}
          </button>
        )}
        {!card && <SearchIn keyword="name" text={text} label={t.inNames} />}
        <SearchIn keyword="o" text={text} label={t.inTexts} />
      </p>
    </Section>
  );
}

/** Where no name fits. `CardsByName` shows the wait and any failure. */
export function NearestNames({ text }: { text: string }): ReactNode {
  const t = useMessages('search');
  const { locale } = useReading();
  const match = useOperation(CardsCalled, { text, locale }).data?.findCard;
  const lacksCards = useHoldings()?.extent !== 'all';
  if (match?.status !== 'NOT_FOUND') return null;
  return (
    <Section title={t.nearest}>
      {match.candidates.length === 0 && <p className="muted">{t.noName}</p>}
      {lacksCards && <p className="muted">{t.mayBeUnloaded}</p>}
      <Tiles cards={match.candidates} />
      <p className="small">
        <SearchIn keyword="o" text={text} label={t.inTexts} />
      </p>
    </Section>
  );
}

/** Oracle text is in English, so other letters would find nothing. */
function SearchIn({ keyword, text, label }: { keyword: string; text: string; label: string }): ReactNode {
  const { locale } = useReading();
  return /^[ -~]+$/.test(text) && <Link href={searchPath(`${keyword}:${quoted(text)}`, locale)}>{label}</Link>;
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
