import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../ui/language.js';
import { frameOf, ManaText } from '../ui/mana.js';
import type { Piece } from './operations.js';
import { useNaming, usePlay } from './play.js';
import type { Table } from './position.js';

export function typeLineOf({ supertypes, types, subtypes }: Piece): string {
  return [[...supertypes, ...types].join(' '), subtypes.join(' ')].filter(Boolean).join(' — ');
}

function Marks({ piece: { id, tapped, damage, counters, attachedTo } }: { piece: Piece }): ReactNode {
  const t = useMessages('judge');
  const targets = (usePlay().seen.table as Table).objects.find((object) => object.id === id)?.targets;
  const marks = [
    targets && t.aimedAt(targets.join(', ')),
    tapped && t.tapped,
    damage > 0 && t.damage(damage),
    ...counters.map(({ kind, count }) =>
      count > 1 ? `${count} × ${t.counterKinds[kind] ?? kind}` : (t.counterKinds[kind] ?? kind),
    ),
    attachedTo && t.attachedTo(attachedTo),
  ];
  return marks.filter(Boolean).map((mark, index) => (
    <span key={index} className="badge">
      {mark}
    </span>
  ));
}

/** A card on the table. Outside the battlefield and the stack it is one line. */
export function PieceButton({ piece }: { piece: Piece }): ReactNode {
  const t = useMessages('judge');
  const { selected, select } = usePlay();
  const name = useNaming()(piece);
  const { id, zone, card, faceDown, manaCost, colors, power, toughness, abilities } = piece;
  const isFull = zone === 'BATTLEFIELD' || zone === 'STACK';
  const classes = [
    'piece',
    isFull ? 'full' : 'line',
    faceDown || (!card && piece.types.length === 0) ? 'back' : frameOf(colors),
    piece.tapped && 'tapped',
  ];
  return (
    <button
      type="button"
      className={classes.filter(Boolean).join(' ')}
      aria-pressed={selected?.id === id}
      onClick={() => select(id)}
    >
      <span className="piece-title">
        <strong>{isFull && faceDown ? t.faceDown : name}</strong>{' '}
        <span className="cost">
          <ManaText text={manaCost ?? ''} />
        </span>
      </span>{' '}
      {isFull && (
        <>
          <span className="piece-body">
            {faceDown && <span>{t.causes[faceDown]}</span>}{' '}
            {(!faceDown || typeLineOf(piece) !== 'Creature') && <span lang="en">{typeLineOf(piece)}</span>}{' '}
            <span className="clamped" lang="en">
              <ManaText text={abilities.filter((text) => text.length < 24).join(', ')} />
            </span>{' '}
            {faceDown && card && (
              <span className="peek">
                <Eye /> {card.localName}
              </span>
            )}
          </span>{' '}
          <span className="chips">
            <Marks piece={piece} />
          </span>{' '}
        </>
      )}
      <span className="piece-foot">
        <span>{id}</span> {isFull && power !== null && <strong>{`${power}/${toughness}`}</strong>}
      </span>
    </button>
  );
}
