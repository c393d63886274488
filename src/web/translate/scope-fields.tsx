// Fields that narrow the work to a set or to a card.

import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql } from '../api/operation.js';
import { useOperation } from '../api/queries.js';
import { CardFinder } from '../ui/card-finder.js';
import { Select } from '../ui/fields.js';
import { useMessages } from '../ui/language.js';
import { useTeam } from './team.js';

const SetNames = graphql(`query SetNames { sets { code name } }`);
const CardName = graphql(`query CardName($id: ID!) { card(id: $id) { name } }`);

interface Props {
  /** Empty for any. */
  value: string;
  onChange: (value: string) => void;
  bare?: boolean;
}

export function SetField({ value, onChange, bare }: Props): ReactNode {
  const t = useMessages('team');
  const sets = useOperation(SetNames, {}).data?.sets ?? [];
  const options = new Map([['', t.allSets]]);
  for (const { code, name } of sets.toSorted((a, b) => a.name.localeCompare(b.name))) options.set(code, name);
  if (!options.has(value)) options.set(value, value.toUpperCase());
  return <Select bare={bare} label={t.set} value={value} options={[...options]} onChange={onChange} />;
}

export function CardField({ value, onChange, bare }: Props): ReactNode {
  const t = useMessages('team');
  const { locale } = useTeam();
  const name = useOperation(CardName, { id: value }, { enabled: value !== '' }).data?.card?.name ?? '…';
  return (
    <div className="field">
      {!bare && <span aria-hidden>{t.card}</span>}
      {value ? (
        <button type="button" className="chosen" aria-label={t.clearCard(name)} onClick={() => onChange('')}>
          <span>{name}</span> <X />
        </button>
      ) : (
        <CardFinder label={t.card} placeholder={t.anyCard} locale={locale} onFind={({ id }) => onChange(id)} />
      )}
    </div>
  );
}
