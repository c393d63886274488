import { type ReactNode, useState } from 'react';
import { Checkbox, TextField } from '../ui/fields.js';
import { useMessages } from '../ui/language.js';
import { useNaming, usePlay } from './play.js';

interface Props {
  /** The field of the action to fill in. */
  asks: string;
  /** The real name of a card, which the viewer may not know. */
  trueName: (id: string) => string | undefined;
  onChoose: (value: unknown) => void;
}

export function Choice({ asks, trueName, onChoose }: Props): ReactNode {
  const t = useMessages('judge');
  const { seen, viewer } = usePlay();
  const nameOf = useNaming();
  const [x, setX] = useState('1');
  const [picked, setPicked] = useState<string[]>([]);

  function labelOf(option: string): string {
    const piece = seen.objects.find(({ id }) => id === option);
    if (!piece) return seen.players.some(({ id }) => id === option) ? t.player(option) : (t.methods[option] ?? option);
    // Who manifests dread looks at the cards to choose from.
    const isLookedAt = piece.zone === 'LIBRARY' && piece.owner === viewer;
    return `${(isLookedAt && trueName(option)) || nameOf(piece)} ${option}`;
  }

  if (asks !== 'x' && asks !== 'payWith')
    return (
      <div className="stack tight">
        {seen.options.map((option) => (
          <button
            key={option}
            type="button"
            className="offer"
            onClick={() => onChoose(asks === 'choose' ? [option] : option)}
          >
            {labelOf(option)}
          </button>
        ))}
      </div>
    );
  return (
    <form
      className="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        onChoose(asks === 'x' ? Number(x) : picked);
      }}
    >
      {asks === 'x' ? (
        <TextField label="X" type="number" min={0} max={999} required value={x} onChange={setX} />
      ) : (
        seen.options.map((option) => (
          <Checkbox
            key={option}
            label={labelOf(option)}
            checked={picked.includes(option)}
            onChange={(isPicked) => setPicked(isPicked ? [...picked, option] : picked.filter((id) => id !== option))}
          />
        ))
      )}
      <button type="submit" className="primary">
        {t.confirm}
      </button>
    </form>
  );
}
