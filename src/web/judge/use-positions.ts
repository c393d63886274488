import { useEffect, useState } from 'react';
import { readStored, writeStored } from '../ui/stored.js';
import { examplePosition } from './examples.js';
import { decodeLink, EMPTY, encodeLink, type Position } from './position.js';

interface State {
  current: Position;
  earlier: Position[];
  /** Undefined for the judge, who sees everything. */
  viewer: string | undefined;
  isLinkBroken: boolean;
}

export interface Positions extends Omit<State, 'earlier'> {
  link: string;
  canUndo: boolean;
  go(position: Position): void;
  undo(): void;
  select(id: string): void;
  setViewer(viewer: string | undefined): void;
}

const LAST_TABLE = 'judge.table';

/** An address with no table in it goes on with the last one. */
function fromAddress(): State {
  const fresh = { earlier: [], viewer: undefined, isLinkBroken: false };
  const isLinked = location.hash.length > 1;
  const shared = decodeLink(isLinked ? location.hash.slice(1) : (readStored(LAST_TABLE) ?? ''));
  if (!shared && !isLinked) return { ...fresh, current: examplePosition('Fugitive Codebreaker') };
  if (!shared) return { ...fresh, current: EMPTY, isLinkBroken: true };
  const { viewer, ...current } = shared;
  return { ...fresh, current, viewer };
}

/** The address always holds the position, after its #, which a browser never sends to a server. */
export function usePositions(): Positions {
  const [state, setState] = useState(fromAddress);
  const { current, earlier, viewer, isLinkBroken } = state;
  const encoded = encodeLink({ ...current, viewer });
  const link = `${location.origin}/judge#${encoded}`;

  useEffect(() => {
    if (isLinkBroken) return;
    const keep = (): void => void (location.pathname === '/judge' && history.replaceState(null, '', link));
    keep();
    writeStored(LAST_TABLE, encoded);
    // The router's word that a link was followed, such as the header's own link to this page.
    addEventListener('pushState', keep);
    return () => removeEventListener('pushState', keep);
  }, [link, encoded, isLinkBroken]);
  useEffect(() => {
    const follow = (): void => setState(fromAddress());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  return {
    current,
    viewer,
    isLinkBroken,
    link,
    canUndo: earlier.length > 0,
    go(position) {
      const isKnown = position.table.players?.some(({ id }) => id === viewer) ?? (viewer === 'A' || viewer === 'B');
      setState({
        current: position,
        earlier: [...earlier, current],
        viewer: isKnown ? viewer : undefined,
        isLinkBroken: false,
      });
    },
    undo: () => setState({ ...state, current: earlier.at(-1) ?? current, earlier: earlier.slice(0, -1) }),
    select: (selected) => setState({ ...state, current: { ...current, selected } }),
    setViewer: (chosen) => setState({ ...state, viewer: chosen }),
  };
}
