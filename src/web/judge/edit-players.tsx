import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { TextField } from '../ui/fields.js';
import { useMessages } from '../ui/language.js';
import type { Verdict } from './operations.js';
import { usePlay } from './play.js';
import { withPlayerChange } from './position.js';

const SEATS = [...'ABCDEFGH'];

/** "2RR" and "{2}{R}{R}" are the same pool. Nothing at all is no pool, so that any cost is taken as paid. */
const poolOf = (typed: string): string | undefined =>
  typed
    .toUpperCase()
    .match(/\d+|[WUBRGC]/g)
    ?.map((each) => `{${each}}`)
    .join('');

function PlayerForm({ player: { id, life, mana } }: { player: Verdict['players'][number] }): ReactNode {
  const t = useMessages('judge');
  const { layOut } = usePlay();
  const [typed, setTyped] = useState({ life: String(life), mana: mana === '' ? '0' : (mana ?? '') });
  return (
    <form
      className="fields"
      aria-label={t.player(id)}
      onSubmit={(event) => {
        event.preventDefault();
        layOut((table) => withPlayerChange(table, id, { life: Number(typed.life), mana: poolOf(typed.mana) }));
      }}
    >
      <TextField
        label={t.lifeOf(id)}
        type="number"
        min={-999}
        max={9999}
        required
        value={typed.life}
        onChange={(value) => setTyped({ ...typed, life: value })}
      />
      <TextField
        label={t.poolOf(id)}
        placeholder={t.anyMana}
        pattern="[\{\}WUBRGCwubrgc\d ]*"
        value={typed.mana}
        onChange={(value) => setTyped({ ...typed, mana: value })}
      />
      <button type="submit">{t.apply}</button>
    </form>
  );
}

export function EditPlayers(): ReactNode {
  const t = useMessages('judge');
  const { seen, layOut } = usePlay();
  const free = SEATS.find((id) => !seen.players.some((player) => player.id === id));
  return (
    <details className="panel edit-players">
      <summary>{t.editPlayers}</summary>
      <div className="stack tight">
        {seen.players.map((player) => (
          <PlayerForm key={JSON.stringify(player)} player={player} />
        ))}
        {free && seen.players.length < SEATS.length && (
          <div>
            <button
              type="button"
              className="small"
              onClick={() => layOut((table) => ({ ...table, players: [...(table.players ?? []), { id: free }] }))}
            >
              <Plus /> {t.addPlayer}
            </button>
          </div>
        )}
      </div>
    </details>
  );
}
