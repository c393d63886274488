// Changes a card as it lies, with no action and so with nothing triggered.
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ObjectInput } from '../generated/graphql.js';
import { Checkbox, Select } from '../ui/fields.js';
import { useMessages } from '../ui/language.js';
import { Notice } from '../ui/states.js';
import { SideField } from './add-card.js';
import type { Piece } from './operations.js';
import { useLabel, usePlay } from './play.js';
import { withChange, withoutObject } from './position.js';

const MOST_OFFERED = 12;

function useChange({ id }: Piece): (change: Partial<ObjectInput>) => void {
  const { layOut } = usePlay();
  return (change) => layOut((table) => withChange(table, id, change));
}

function Count({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange: (count: number) => void;
}): ReactNode {
  const counts = [...new Set([...Array(MOST_OFFERED + 1).keys(), value])].map(String);
  return (
    <Select
      label={label}
      value={String(value)}
      options={counts.map((count) => [count, count])}
      onChange={(count) => onChange(Number(count))}
    />
  );
}

function HostField({ piece, label }: { piece: Piece; label: string }): ReactNode {
  const t = useMessages('judge');
  const { objects, players } = usePlay().seen;
  const labelOf = useLabel();
  const change = useChange(piece);
  const hosts = [...objects.filter(({ id, zone }) => zone === 'BATTLEFIELD' && id !== piece.id), ...players];
  return (
    <Select
      label={label}
      value={piece.attachedTo ?? ''}
      options={[['', t.nothing], ...hosts.map(({ id }) => [id, labelOf(id) ?? id] as const)]}
      onChange={(id) => change({ attachedTo: id || undefined })}
    />
  );
}

/** An Aura that was laid out on nothing would go to the graveyard at the next action. */
export function LooseAuras(): ReactNode {
  const t = useMessages('judge');
  const labelOf = useLabel();
  return usePlay()
    .seen.objects.filter(
      ({ zone, subtypes, attachedTo }) => zone === 'BATTLEFIELD' && subtypes.includes('Aura') && !attachedTo,
    )
    .map((piece) => (
      <Notice key={piece.id} tone="warn">
        <HostField piece={piece} label={t.whatItEnchants(labelOf(piece.id) ?? piece.id)} />
      </Notice>
    ));
}

function PermanentFields({ piece }: { piece: Piece }): ReactNode {
  const t = useMessages('judge');
  const { players } = usePlay().seen;
  const change = useChange(piece);
  const { faceDown, counters, types } = piece;
  const own = [types.includes('Planeswalker') ? 'loyalty' : [], types.includes('Battle') ? 'defense' : []].flat();
  return (
    <div className="fields">
      <SideField
        value={faceDown ?? ''}
        onChange={(side) => change({ faceDown: side || undefined, faceDownAs: undefined })}
      />
      <Select
        label={t.controller}
        value={piece.controller}
        options={players.filter(({ lost }) => !lost).map(({ id }) => [id, t.player(id)])}
        onChange={(controller) => change({ controller })}
      />
      {[...new Set([...own, '+1/+1', '-1/-1', ...counters.map(({ kind }) => kind)])].map((kind) => (
        <Count
          key={kind}
          label={t.counterKinds[kind] ?? t.countersOf(kind)}
          value={counters.find((each) => each.kind === kind)?.count ?? 0}
          onChange={(count) =>
            change({ counters: [...counters.filter((each) => each.kind !== kind), { kind, count }] })
          }
        />
      ))}
      <Count label={t.damageMarked} value={piece.damage} onChange={(damage) => change({ damage })} />
      {!types.includes('Creature') && <HostField piece={piece} label={t.host} />}
    </div>
  );
}

export function EditPiece({ piece }: { piece: Piece }): ReactNode {
  const t = useMessages('judge');
  const { layOut } = usePlay();
  const change = useChange(piece);
  const isPermanent = piece.zone === 'BATTLEFIELD';
  return (
    <details>
      <summary>{t.edit}</summary>
      <div className="stack tight">
        {isPermanent && <PermanentFields piece={piece} />}
        <div className="section-head">
          {isPermanent && (
            <Checkbox label={t.tapped} checked={piece.tapped} onChange={(tapped) => change({ tapped })} />
          )}
          <button type="button" className="small bad" onClick={() => layOut((table) => withoutObject(table, piece.id))}>
            <Trash2 /> {t.remove}
          </button>
        </div>
      </div>
    </details>
  );
}
