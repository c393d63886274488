import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { request } from '../api/request.js';
import type { CounterInput, FaceDownCause, Zone } from '../generated/graphql.js';
import { CardFinder } from '../ui/card-finder.js';
import { Select } from '../ui/fields.js';
import { useLanguage, useMessages } from '../ui/language.js';
import { StartingCounters } from './operations.js';
import { usePlay } from './play.js';
import { freeId, withObject } from './position.js';

export type Side = FaceDownCause | '';

const ZONES = ['BATTLEFIELD', 'HAND', 'LIBRARY', 'GRAVEYARD', 'EXILE', 'COMMAND'] as const;

export function SideField({
  value,
  onChange,
  bare,
}: {
  value: Side;
  onChange: (side: Side) => void;
  bare?: boolean;
}): ReactNode {
  const t = useMessages('judge');
  const causes = Object.entries(t.causes).map(
    ([cause, text]) => [cause as Side, `${t.faceDown}: ${text.toLowerCase()}`] as const,
  );
  return <Select bare={bare} label={t.side} value={value} options={[['', t.faceUp], ...causes]} onChange={onChange} />;
}

/** A planeswalker's loyalty or a battle's defense. If they can't be fetched, the table's own request says so. */
async function startingCounters(id: string): Promise<CounterInput[]> {
  const face = (await request(StartingCounters, { id }).catch(() => undefined))?.card?.faces[0];
  return (['loyalty', 'defense'] as const).flatMap((kind) =>
    Number(face?.[kind]) > 0 ? { kind, count: Number(face?.[kind]) } : [],
  );
}

export function AddCard(): ReactNode {
  const t = useMessages('judge');
  const [language] = useLanguage();
  const { seen, layOut } = usePlay();
  const [chosenOwner, setOwner] = useState<string>();
  const [zone, setZone] = useState<Zone>('BATTLEFIELD');
  const [side, setSide] = useState<Side>('');
  const players = seen.players.filter(({ lost }) => !lost).map(({ id }) => id);
  const owner = players.find((id) => id === chosenOwner) ?? players[0] ?? '';

  async function add(card?: string): Promise<void> {
    const faceDown = (zone === 'BATTLEFIELD' && side) || undefined;
    const counters = card && zone === 'BATTLEFIELD' && !faceDown ? await startingCounters(card) : undefined;
    layOut((table) => {
      const id = freeId(table);
      return [withObject(table, { id, card, zone, owner, faceDown, counters }), id];
    });
  }

  return (
    <div className="add-card">
      <Select
        bare
        label={t.owner}
        value={owner}
        options={players.map((id) => [id, t.player(id)])}
        onChange={setOwner}
      />
      <Select
        bare
        label={t.zone}
        value={zone}
        options={ZONES.map((each) => [each, t.zones[each]])}
        onChange={setZone}
      />
      {zone === 'BATTLEFIELD' && <SideField bare value={side} onChange={setSide} />}
      <CardFinder label={t.addCard} locale={language} onFind={({ id }) => add(id)} />
      <button type="button" onClick={() => add()}>
        <Plus /> {t.addUnknown}
      </button>
    </div>
  );
}
