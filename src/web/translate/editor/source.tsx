import type { ReactNode } from 'react';
import { SYMBOL } from '../../../text/symbols.js';
import { useMessages } from '../../ui/language.js';
import { ManaText } from '../../ui/mana.js';
import { useTeam } from '../team.js';
import type { Passage } from './use-passage.js';

/** The English, with the glossary's terms marked. */
export function Source({ passage: { english, glossaryHits } }: { passage: Passage }): ReactNode {
  const common = useMessages('common');
  if (english === null) return <p className="source muted">{common.noEnglish}</p>;
  const pieces: ReactNode[] = [];
  let done = 0;
  for (const { start, end, term } of glossaryHits) {
    if (start < done) continue;
    pieces.push(
      <ManaText key={`before ${start}`} text={english.slice(done, start)} />,
      <mark key={start} title={term.preferred.join(', ')}>
        {english.slice(start, end)}
      </mark>,
    );
    done = end;
  }
  return (
    <p className="source" lang="en">
      {pieces}
      <ManaText text={english.slice(done)} />
    </p>
  );
}

interface Props {
  passage: Passage;
  onInsert: (text: string) => void;
}

/** The English's symbols, card names and terms, each a click from the text. */
export function Insertions({ passage: { english, glossaryHits, cards }, onInsert }: Props): ReactNode {
  const t = useMessages('editor');
  const team = useMessages('team');
  const { locale } = useTeam();
  const symbols = [...new Set(english?.match(new RegExp(`(?:${SYMBOL.source})+`, 'g')))];
  const names = cards
    .filter(({ name, localName }) => localName !== name && english?.includes(name))
    .map(({ name, localName }) => ({ english: name, preferred: [localName], discouraged: [], note: null }));
  const terms = [
    ...new Map([...names, ...glossaryHits.map(({ term }) => term)].map((term) => [term.english, term])).values(),
  ];
  if (symbols.length + terms.length === 0) return null;
  const insertion = (text: string): ReactNode => (
    <button
      key={text}
      type="button"
      className="chip"
      lang={locale}
      title={t.insert(text)}
      onClick={() => onInsert(text)}
    >
      <span>
        <ManaText text={text} />
      </span>
    </button>
  );
  return (
    <section className="panel stack insertions">
      <div className="section-head">
        <h2>{team.glossary}</h2>
        <div className="chips">{symbols.map(insertion)}</div>
      </div>
      <ul>
        {terms.map(({ english: term, preferred, discouraged, note }) => (
          <li key={term} title={note ?? undefined}>
            <span lang="en">{term}</span>
            <span className="chips">
              {preferred.map(insertion)}
              {discouraged.length > 0 && (
                <small>
                  {t.avoid} <s lang={locale}>{discouraged.join(', ')}</s>
                </small>
              )}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
