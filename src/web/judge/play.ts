// The table as it now stands, for every part of the page.

import { createContext, useContext } from 'react';
import type { ActionInput } from '../generated/graphql.js';
import { useMessages } from '../ui/language.js';
import type { Piece, Verdict } from './operations.js';
import type { Table } from './position.js';

/** Gives the new table, or that and the object to select on it. */
export type Change = (table: Table) => Table | [Table, string];

export interface Play {
  /** With its hidden cards. Never shown. */
  readonly table: Table;
  /** What the viewer knows. */
  readonly seen: Verdict;
  readonly viewer: string | undefined;
  readonly selected: Piece | undefined;
  select(id: string): void;
  act(action: ActionInput): void;
  /** Made once the table that is on its way has come, so that no change is lost. */
  layOut(change: Change): void;
}

export const PlayContext = createContext<Play | undefined>(undefined);

export function usePlay(): Play {
  const play = useContext(PlayContext);
  if (!play) throw new Error('usePlay needs the judge’s page around it.');
  return play;
}

/** What the viewer would call a card. */
export function useNaming(): (piece: Piece) => string {
  const t = useMessages('judge');
  const { viewer } = usePlay();
  return ({ card, name, faceDown, types }) => {
    if (!card && !name && !faceDown && types.length > 0) return t.noName;
    if (name && name !== card?.name) return name;
    return card?.localName ?? (faceDown ? t.faceDown : viewer ? t.hiddenCard : t.addUnknown);
  };
}

/** An object or a player, by id. */
export function useLabel(): (id: string) => string | undefined {
  const t = useMessages('judge');
  const { seen } = usePlay();
  const nameOf = useNaming();
  return (id) => {
    const piece = seen.objects.find((each) => each.id === id);
    return piece ? `${nameOf(piece)} ${id}` : seen.players.some((each) => each.id === id) ? t.player(id) : undefined;
  };
}
