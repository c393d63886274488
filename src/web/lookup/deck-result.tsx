import { SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { DeckRulingsQuery, DeckSection, RulingFieldsFragment } from '../generated/graphql.js';
import { CardLink } from '../ui/card-link.js';
import { Checkbox } from '../ui/fields.js';
import { useMessages } from '../ui/language.js';
import { ManaText } from '../ui/mana.js';
import { Empty, Notice } from '../ui/states.js';
import { RulingsByDate } from './card-rulings.js';
import { ReadingControls, useReading } from './reading.js';

// More would push the rulings off the screen.
const OPEN_PROBLEMS = 3;

type Deck = DeckRulingsQuery['deck'];

interface DeckCard {
  card: Deck['entries'][number]['card'];
  count: number;
  section: DeckSection;
  /** Those that no card above it carries. */
  newRulings: RulingFieldsFragment[];
}

function distinctCards({ entries }: Deck): DeckCard[] {
  const cards = new Map<string, DeckCard>();
  const passages = new Set<string>();
  for (const { card, count, section } of entries) {
    const known = cards.get(card.id);
    if (known) known.count += count;
    else {
      const newRulings = card.rulings.filter(({ passage }) => !passages.has(passage.id));
      cards.set(card.id, { card, count, section, newRulings });
      for (const { passage } of newRulings) passages.add(passage.id);
    }
  }
  return [...cards.values()];
}

function Problems({ problems }: Pick<Deck, 'problems'>): ReactNode {
  const t = useMessages('lookup');
  const { locale } = useReading();
  return (
    <Notice tone="warn">
      <details open={problems.length <= OPEN_PROBLEMS}>
        <summary>{t.problems(problems.length)}</summary>
        <ul className="stack tight">
          {problems.map(({ line, text, message, candidates }) => (
            <li key={`${line} ${text}`}>
              {t.line(line)}: <code>{text}</code> <span lang="en">{message}</span>
              {candidates.length > 0 && (
                <span className="row">
                  {t.didYouMean}
                  {candidates.slice(0, 3).map((card) => (
                    <CardLink key={card.id} card={card} lang={locale} />
                  ))}
                </span>
              )}
            </li>
          ))}
        </ul>
      </details>
    </Notice>
  );
}

export function DeckResult({ deck }: { deck: Deck }): ReactNode {
  const t = useMessages('lookup');
  const { locale } = useReading();
  const [hideRepeats, setHideRepeats] = useState(false);
  const cards = distinctCards(deck);
  const withRulings = cards.filter(({ card }) => card.rulings.length > 0);
  const without = cards.filter(({ card }) => card.rulings.length === 0);
  const sum = (each: (card: DeckCard) => number): number => cards.reduce((total, card) => total + each(card), 0);
  return (
    <div className="stack loose">
      <div className="section-head">
        <strong role="status">
          {t.deckSummary(
            sum(({ count }) => count),
            sum(({ card }) => card.rulings.length),
          )}
        </strong>
        <div className="row">
          <Checkbox label={t.hideRepeats} checked={hideRepeats} onChange={setHideRepeats} />
          <ReadingControls />
        </div>
      </div>
      {deck.problems.length > 0 && <Problems problems={deck.problems} />}
      {cards.length === 0 && (
        <Empty icon={SearchX} title={t.noCards}>
          <p>{t.noCardsHint}</p>
        </Empty>
      )}
      {withRulings.map(({ card, count, section, newRulings }) => (
        <section key={card.id} className="deck-card">
          <h2>
            <span className="muted">{count}×</span> <CardLink card={card} lang={locale} />
            <span className="cost">
              <ManaText text={card.manaCost ?? ''} />
            </span>
            {t.sections[section] && <span className="badge">{t.sections[section]}</span>}
          </h2>
          <RulingsByDate rulings={hideRepeats ? newRulings : card.rulings} />
          {hideRepeats && newRulings.length < card.rulings.length && (
            <p className="muted small">{t.repeats(card.rulings.length - newRulings.length)}</p>
          )}
        </section>
      ))}
      {without.length > 0 && (
        <section className="stack">
          <h2>{t.withoutRulings}</h2>
          <p className="row">
            {without.map(({ card }) => (
              <CardLink key={card.id} card={card} lang={locale} />
            ))}
          </p>
        </section>
      )}
    </div>
  );
}
