import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { graphql } from '../api/operation.js';
import { request } from '../api/request.js';
import { CardPicker } from './card-picker.js';
import { useMessages } from './language.js';
import { Failure, Notice } from './states.js';

const FindCard = graphql(`
  query FindCard($name: String!, $locale: Locale) {
    findCard(name: $name, locale: $locale) { card { id name } candidates { id name typeLine } }
  }
`);

interface Props {
  label: string;
  placeholder?: string;
  locale: string;
  onFind: (card: { id: string; name: string }) => void;
}

/** A picker that ends in one card, and asks where the name is unsure. */
export function CardFinder({ onFind, ...picker }: Props): ReactNode {
  const t = useMessages('common');
  const search = useMutation({
    mutationFn: async (name: string) => (await request(FindCard, { name, locale: picker.locale })).findCard,
    onSuccess: ({ card }) => card && onFind(card),
  });
  return (
    <div className="stack tight">
      <CardPicker {...picker} onPick={search.mutate} />
      {search.error && <Failure error={search.error} />}
      {search.data && !search.data.card && (
        <Notice tone="warn">
          <p role="status">{t.noSingleCard(search.variables)}</p>
          <div className="chips">
            {search.data.candidates.slice(0, 5).map((card) => (
              <button
                key={card.id}
                type="button"
                className="chip"
                title={card.typeLine}
                onClick={() => {
                  search.reset();
                  onFind(card);
                }}
              >
                {card.name}
              </button>
            ))}
          </div>
        </Notice>
      )}
    </div>
  );
}
