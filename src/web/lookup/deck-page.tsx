import { Layers } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useOperation } from '../api/queries.js';
import { useTitle } from '../ui/hooks.js';
import { useMessages } from '../ui/language.js';
import { Empty, Loaded } from '../ui/states.js';
import { useStored } from '../ui/stored.js';
import { DeckResult } from './deck/deck-result.js';
import { type Correction, corrected } from './deck/line-problems.js';
import { ReadDeck } from './deck/operations.js';
import { useReading } from './reading.js';

const SAMPLE = `Deck
4 Abhorrent Oculus
4 Fugitive Codebreaker
2 Efreet Weaponmaster
3 Световая форма

Sideboard
2 Formless Nurturing`;

export function DeckPage(): ReactNode {
  const t = useMessages('lookup');
  const { locale } = useReading();
  const [typed, setTyped] = useStored('decklist');
  const [list, setList] = useState(typed ?? '');
  const hasList = list.trim() !== '';
  const query = useOperation(ReadDeck, { list, locale }, { enabled: hasList, keepPrevious: true });
  const result = useRef<HTMLDivElement>(null);
  const [isAwaited, setAwaited] = useState(false);
  useTitle(t.deckTitle);

  // On a phone the result is under the form, where nobody would see it come.
  useEffect(() => {
    if (!isAwaited || query.isFetching) return;
    setAwaited(false);
    const top = result.current?.getBoundingClientRect().top ?? 0;
    if (top > innerHeight / 2) result.current?.scrollIntoView();
  }, [isAwaited, query.isFetching]);

  function show(text: string): void {
    setTyped(text);
    setList(text);
    setAwaited(true);
  }

  const correct = (correction: Correction): void => show(corrected(typed ?? list, correction));

  return (
    <div className="page deck-page">
      <h1>{t.deckTitle}</h1>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          show(typed ?? '');
        }}
      >
        <div className="field">
          <label htmlFor="decklist">{t.decklist}</label>
          <textarea
            id="decklist"
            rows={14}
            spellCheck={false}
            placeholder={SAMPLE}
            value={typed ?? ''}
            onChange={({ target, nativeEvent }) =>
              ((nativeEvent as InputEvent).inputType === 'insertFromPaste' ? show : setTyped)(target.value)
            }
          />
          <small>{t.decklistHint}</small>
        </div>
        <div className="row">
          <button type="submit" className="primary">
            {t.showRulings}
          </button>
          {!typed && (
            <button type="button" onClick={() => show(SAMPLE)}>
              {t.sampleDeck}
            </button>
          )}
        </div>
      </form>
      <div ref={result} className="deck-result" aria-busy={query.isFetching}>
        {hasList ? (
          <Loaded query={query}>{({ deck }) => <DeckResult list={list} deck={deck} onCorrect={correct} />}</Loaded>
        ) : (
          <Empty icon={Layers} title={t.noDeck}>
            <p>{t.noDeckHint}</p>
          </Empty>
        )}
      </div>
    </div>
  );
}
