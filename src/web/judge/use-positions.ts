import { useEffect, useState } from 'react';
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

function fromAddress(): State {
  const fresh = { earlier: [], viewer: undefined, isLinkBroken: false };
  if (location.hash.length <= 1) return { ...fresh, current: examplePosition('Fugitive Codebreaker') };
  const shared = decodeLink(location.hash.slice(1));
  if (!shared) return { ...fresh, current: EMPTY, isLinkBroken: true };
  const { viewer, ...current } = shared;
  return { ...fresh, current, viewer };
}

/** The address always holds the position, after its #, which a browser never sends to a server. */
export function usePositions(): Positions {
  const [state, setState] = useState(fromAddress);
  const { current, earlier, viewer, isLinkBroken } = state;
  const link = `${location.origin}/judge#${encodeLink({ ...current, viewer })}`;

  useEffect(() => {
    if (!isLinkBroken) history.replaceState(null, '', link);
  }, [link, isLinkBroken]);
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
