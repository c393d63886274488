import { useEffect, useState } from 'react';
import type { Change } from './play.js';
import type { Position, Table } from './position.js';
import type { Positions } from './use-positions.js';

/** Changes to the table wait their turn while `table`, the one that they apply to, is still on its way. */
export function useChanges({ current, go }: Positions, table: Table | undefined): (change: Change) => void {
  const [waiting, setWaiting] = useState<Change[]>([]);
  useEffect(() => {
    if (!table || waiting.length === 0) return;
    let position: Position = { table, selected: current.selected, example: current.example };
    for (const change of waiting) {
      const changed = change(position.table);
      const [next, selected = position.selected] = Array.isArray(changed) ? changed : [changed];
      position = { ...position, table: next, selected };
    }
    setWaiting((all) => all.slice(waiting.length));
    go(position);
  });
  return (change) => setWaiting((all) => [...all, change]);
}
