import { SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useOperation } from '../../api/queries.js';
import { CardLink, cardPath } from '../../ui/card-link.js';
import { Checkbox } from '../../ui/fields.js';
import { useHoldings } from '../../ui/holdings.js';
import { useMessages } from '../../ui/language.js';
import { ManaText } from '../../ui/mana.js';
import { Empty, Loaded } from '../../ui/states.js';
import { RulingsByDate } from '../card-rulings.js';
import { ReadingControls, useReading } from '../reading.js';
import { Legality } from './legality.js';
import { type Correction, LineProblems } from './line-problems.js';
import { DeckExtras } from './operations.js';
import { cardCount, type Deck, type Section, sectionsOf } from './sections.js';

function SectionCards({ section, hideRepeats }: { section: Section; hideRepeats: boolean }): ReactNode {
  const t = useMessages('lookup');
  const { locale } = useReading();
  const others = section.cards.filter(({ rulings }) => rulings.length === 0);
  const lists = [
    [t.rulingsAbove, others.filter(({ card }) => card.rulings.length > 0)],
    [t.withoutRulings, others.filter(({ card }) => card.rulings.length === 0)],
  ] as const;
  return (
    <section className="stack loose deck-section">
      <h2>
        {t.sections[section.name]} <span className="count">{section.count}</span>
      </h2>
      {section.cards
        .filter(({ rulings }) => rulings.length > 0)
        .map(({ card, count, rulings, newRulings }) => (
          <section key={card.id} className="deck-card">
            <h2>
              <span className="muted">{count}×</span> <CardLink card={card} lang={locale} />
              <span className="cost">
                <ManaText text={card.manaCost ?? ''} />
              </span>
            </h2>
            <RulingsByDate rulings={hideRepeats ? newRulings : rulings} />
            {hideRepeats && newRulings.length < rulings.length && (
              <p className="muted small">{t.repeats(rulings.length - newRulings.length)}</p>
            )}
          </section>
        ))}
      {lists.map(
        ([title, cards]) =>
          cards.length > 0 && (
            <p key={title} className="row">
              <span className="muted">{title}:</span>
              {cards.map(({ card, count }) => (
                <span key={card.id}>
                  {count}× <CardLink card={card} lang={locale} />
                </span>
              ))}
            </p>
          ),
      )}
    </section>
  );
}

function LegalityAndTokens({ list, deck }: { list: string; deck: Deck }): ReactNode {
  const t = useMessages('lookup');
  const { locale } = useReading();
  const isCommanderDeck = cardCount(deck) === 100 || deck.entries.some(({ section }) => section === 'COMMANDER');
  return (
    <Loaded query={useOperation(DeckExtras, { list, locale })}>
      {({ deck: { legalities, tokens } }) => (
        <>
          <Legality list={list} legalities={legalities} likeliest={isCommanderDeck ? 'commander' : 'modern'} />
          {tokens.length > 0 && (
            <p className="row deck-tokens">
              <span className="muted">{t.deckTokens}:</span>
              {tokens.map(({ id, name, localName, power, toughness, colors, oracleText }) => (
                <Link key={id} href={cardPath(name, locale, id)} title={oracleText ?? undefined}>
                  {localName}
                  {power && ` ${power}/${toughness}`}
                  {tokens.some((other) => other.name === name && other.id !== id) && ` (${colors.join('') || 'C'})`}
                </Link>
              ))}
            </p>
          )}
        </>
      )}
    </Loaded>
  );
}

interface Props {
  list: string;
  deck: Deck;
  onCorrect: (correction: Correction) => void;
}

export function DeckResult({ list, deck, onCorrect }: Props): ReactNode {
  const t = useMessages('lookup');
  const holdings = useHoldings();
  const [hideRepeats, setHideRepeats] = useState(false);
  const sections = sectionsOf(deck);
  const rulingCount = sections.flatMap(({ cards }) => cards).reduce((sum, { rulings }) => sum + rulings.length, 0);
  // The starter cards come without legalities or tokens.
  const canCheck = sections.length > 0 && holdings && holdings.extent !== 'starter';
  return (
    <div className="stack loose">
      <div className="section-head">
        <strong role="status">{t.deckSummary(cardCount(deck), rulingCount)}</strong>
        <div className="row">
          <Checkbox label={t.hideRepeats} checked={hideRepeats} onChange={setHideRepeats} />
          <ReadingControls />
        </div>
      </div>
      {deck.problems.length > 0 && <LineProblems problems={deck.problems} onCorrect={onCorrect} />}
      {canCheck && <LegalityAndTokens list={list} deck={deck} />}
      {sections.length === 0 && (
        <Empty icon={SearchX} title={t.noCards}>
          <p>{t.noCardsHint}</p>
        </Empty>
      )}
      {sections.map((section) => (
        <SectionCards key={section.name} section={section} hideRepeats={hideRepeats} />
      ))}
    </div>
  );
}
