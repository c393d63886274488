import { Link2, Unlink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { NoteLinkState } from '../../generated/graphql.js';
import { TextField } from '../../ui/fields.js';
import { useDebounced } from '../../ui/hooks.js';
import { useMessages } from '../../ui/language.js';
import { ManaText } from '../../ui/mana.js';
import { Failure, Loaded } from '../../ui/states.js';
import { useTeam, useTeamMutation, useTeamQuery } from '../team.js';
import { DecideNoteLinks, NoteParagraphs } from './operations.js';
import { ParagraphText } from './paragraph-text.js';

const PAGE = 30;
const TONES: Record<NoteLinkState, string> = { LINKED: 'good', STALE: 'warn', LIKELY: '', DISMISSED: 'bad' };

/** One document's paragraphs in order, each beside the English that it is or might be linked to. */
export function DocumentParagraphs({ id, isPublished }: { id: string; isPublished: boolean }): ReactNode {
  const t = useMessages('notes');
  const sheets = useMessages('sheets');
  const { locale, mayReview } = useTeam();
  const [text, setText] = useState('');
  const [skip, setSkip] = useState(0);
  const variables = { locale, id, text: useDebounced(text, 250), first: PAGE, skip };
  const query = useTeamQuery(NoteParagraphs, variables, { keepPrevious: true });
  const decide = useTeamMutation(DecideNoteLinks);
  const paragraphs = query.data?.releaseNotes[0]?.paragraphs ?? [];
  const mayChange = mayReview && isPublished;
  function search(words: string): void {
    setText(words);
    setSkip(0);
  }
  return (
    <>
      <TextField bare type="search" label={t.find} lang={locale} value={text} onChange={search} />
      {decide.error && <Failure error={decide.error} />}
      <Loaded query={query}>
        {() => (
          <ol className="entries">
            {paragraphs.length === 0 && <li className="muted">{t.noParagraphs}</li>}
            {paragraphs.map((paragraph) => (
              <li key={paragraph.id}>
                <strong lang={locale}>{paragraph.heading}</strong>
                <div className="side-by-side">
                  <ParagraphText paragraph={paragraph} mayCorrect={mayChange} />
                  <ul className="stack tight">
                    {paragraph.links.map(({ passage, state, decidedBy }) => {
                      const decision = { paragraphId: paragraph.id, passageId: passage.id, linked: state !== 'LINKED' };
                      return (
                        <li key={passage.id} className="candidate">
                          <p lang="en">
                            <ManaText text={passage.english ?? ''} />
                          </p>
                          <div className="section-head">
                            <span className="meta">
                              <span className={`badge ${TONES[state]}`}>{t.states[state]}</span> {decidedBy}
                            </span>
                            {mayChange && (
                              <button
                                type="button"
                                className="small"
                                disabled={decide.isPending}
                                onClick={() => decide.mutate({ input: { locale, decisions: [decision] } })}
                              >
                                {decision.linked ? <Link2 /> : <Unlink />}{' '}
                                {decision.linked ? sheets.link : sheets.unlink}
                              </button>
                            )}
                          </div>
                        </li>
                      );
                    })}
                  </ul>
                </div>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
      <div className="row">
        <button type="button" disabled={skip === 0} onClick={() => setSkip(skip - PAGE)}>
          {t.previous}
        </button>
        <button type="button" disabled={paragraphs.length < PAGE} onClick={() => setSkip(skip + PAGE)}>
          {t.next}
        </button>
      </div>
    </>
  );
}
