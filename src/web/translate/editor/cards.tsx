import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useOperation } from '../../api/queries.js';
import { CardText } from '../../lookup/card-text.js';
import { CardById } from '../../lookup/operations.js';
import { cardPath } from '../../ui/card-link.js';
import { Select } from '../../ui/fields.js';
import { useMessages } from '../../ui/language.js';
import { Loaded } from '../../ui/states.js';
import { Difference, differenceOf } from '../difference.js';
import { StatusBadge } from '../parts.js';
import { useTeam } from '../team.js';
import type { Place } from './drafts.js';
import type { Editing } from './use-editing.js';
import type { Passage } from './use-passage.js';

function ShownCard({ id }: { id: string }): ReactNode {
  const t = useMessages('editor');
  const { locale } = useTeam();
  return (
    <Loaded query={useOperation(CardById, { id, locale }, { keepPrevious: true })}>
      {({ card }) =>
        card && (
          <>
            <CardText card={card} />
            <Link className="small" href={cardPath(card.name, locale, card.id)}>
              {t.openCard}
            </Link>
          </>
        )
      }
    </Loaded>
  );
}

/** A card that was printed in the language comes first: its text shows the official terms. */
export function CarryingCards({
  passage: { cards, cardCount },
  cardId,
}: {
  passage: Passage;
  cardId?: string;
}): ReactNode {
  const t = useMessages('editor');
  const [chosen, choose] = useState(cardId);
  const shown = chosen ?? (cards.find(({ name, localName }) => name !== localName) ?? cards[0])?.id;
  if (!shown) return null;
  return (
    <section className="panel stack">
      <h2>
        {t.cards} <span className="count">{cardCount}</span>
      </h2>
      {cards.length > 1 && (
        <Select
          bare
          label={t.cardToShow}
          value={shown}
          options={cards.map(({ id, name }) => [id, name])}
          onChange={choose}
        />
      )}
      <ShownCard id={shown} />
    </section>
  );
}

interface Props {
  passage: Passage;
  editing: Editing;
  onUse: (text: string) => void;
  onOpen: (place: Place) => void;
}

export function OwnWordings({ passage: { id, ownWordings, translation }, editing, onUse, onOpen }: Props): ReactNode {
  const t = useMessages('editor');
  const { locale, mayWrite, mayReview } = useTeam();
  if (ownWordings.length === 0) return null;
  return (
    <section className="panel stack">
      <div className="section-head">
        <h2>
          {t.ownWordings} <span className="count">{ownWordings.length}</span>
        </h2>
        {mayReview && translation?.published && !editing.isChanged && (
          <button
            type="button"
            className="small"
            onClick={() =>
              confirm(t.confirmUnify(ownWordings.length, translation.published?.text ?? '')) &&
              editing.run({ kind: 'share', goOn: false })
            }
          >
            {t.unify}
          </button>
        )}
      </div>
      <ul className="entries">
        {ownWordings.map(({ card, text, state }) => (
          <li key={card?.id}>
            <div className="section-head">
              <span className="meta">
                <StatusBadge status={state} />
                <button type="button" className="link" onClick={() => onOpen({ passageId: id, cardId: card?.id })}>
                  {card?.name}
                </button>
              </span>
              {mayWrite && (
                <button type="button" className="small" onClick={() => onUse(text)}>
                  {t.use}
                </button>
              )}
            </div>
            <Difference parts={differenceOf(translation?.text ?? text, text)} lang={locale} />
          </li>
        ))}
      </ul>
    </section>
  );
}
