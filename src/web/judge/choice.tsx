import { type ReactNode, useState } from 'react';
import { Checkbox, TextField } from '../ui/fields.js';
import { useMessages } from '../ui/language.js';
import { ManaText } from '../ui/mana.js';
import { useLabel, usePlay } from './play.js';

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
  const nameOf = useLabel();
  const { question } = seen;
  const { least = 1, most = 1 } = question ?? {};
  const [x, setX] = useState('1');
  const [picked, setPicked] = useState<string[]>([]);

  function labelOf(option: string): string {
    const piece = seen.objects.find(({ id }) => id === option);
    // Who chooses among the cards of their library is looking at them.
    const isLookedAt = piece?.zone === 'LIBRARY' && piece.owner === viewer && question?.player === viewer;
    const name = isLookedAt && trueName(option);
    return name ? `${name} ${option}` : (nameOf(option) ?? t.methods[option] ?? option);
  }

  if (asks !== 'x' && asks !== 'payWith' && least === 1 && most === 1)
    return (
      <div className="stack tight">
        {seen.options.map((option) => (
          <button key={option} type="button" className="offer" onClick={() => onChoose(question ? [option] : option)}>
            <span>
              <ManaText text={labelOf(option)} />
            </span>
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
      {question && <small>{t.chooseBetween(least, most)}</small>}
      <button
        type="submit"
        className="primary"
        disabled={asks !== 'x' && (picked.length < least || picked.length > most)}
      >
        {t.confirm}
      </button>
    </form>
  );
}
