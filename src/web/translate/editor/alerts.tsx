// What a translator must know before going on: a conflict, a reworded English, a rejection.

import { type ReactNode, useId } from 'react';
import { useMessages } from '../../ui/language.js';
import { ShortcutButton } from '../../ui/shortcuts.js';
import { Notice } from '../../ui/states.js';
import { Difference, differenceOf } from '../difference.js';
import { useTeam } from '../team.js';
import type { Editing } from './use-editing.js';
import type { Passage, Translation } from './use-passage.js';

function Conflict({ rival, editing }: { rival: Translation; editing: Editing }): ReactNode {
  const t = useMessages('editor');
  const { locale } = useTeam();
  const id = useId();
  const parts = differenceOf(rival.text, editing.text);
  const sides = [
    [t.theirs, parts.filter(({ kind }) => kind !== 'ADDED')],
    [t.yours, parts.filter(({ kind }) => kind !== 'REMOVED')],
  ] as const;
  return (
    <Notice tone="warn">
      <p role="alert">
        <strong>{t.conflict(rival.author)}.</strong> {t.conflictHint}
      </p>
      <div className="side-by-side conflict">
        {sides.map(([title, side], index) => (
          <section key={title} aria-labelledby={id + index}>
            <h3 id={id + index} className="label">
              {title}
            </h3>
            <Difference parts={side} lang={locale} />
          </section>
        ))}
      </div>
      <div className="row">
        <ShortcutButton shortcut="Alt+KeyY" onClick={() => editing.run({ kind: 'save', approve: false, goOn: false })}>
          {t.saveMine}
        </ShortcutButton>
        <button type="button" onClick={editing.discard}>
          {t.takeTheirs}
        </button>
      </div>
    </Notice>
  );
}

export function Alerts({
  passage: { translation, english },
  editing,
}: {
  passage: Passage;
  editing: Editing;
}): ReactNode {
  const t = useMessages('editor');
  const { locale } = useTeam();
  const { rival, formerEnglish, wasOvertaken, setAside } = editing;
  const rewording = formerEnglish ? differenceOf(formerEnglish, english ?? '') : translation?.sourceChange?.difference;
  const rejection =
    translation?.state === 'REJECTED'
      ? translation.history
          .flatMap(({ reviews }) => reviews.toReversed())
          .find(({ decision }) => decision === 'REJECTED')
      : undefined;
  return (
    <>
      {rewording && (
        <Notice tone="warn">
          <strong>{t.sourceChanged}</strong>
          <Difference parts={rewording} lang="en" />
        </Notice>
      )}
      {rejection && (
        <Notice tone="warn">
          <strong>{t.rejectedBy(rejection.reviewer)}</strong>
          {rejection.note && <p>{rejection.note}</p>}
        </Notice>
      )}
      {wasOvertaken && <Notice tone="bad">{t.overtaken}</Notice>}
      {setAside && !rival && (
        <Notice tone="info">
          <strong>{t.setAside}</strong>
          <p lang={locale} dir="auto">
            {setAside}
          </p>
          <div className="row">
            <button type="button" className="small" onClick={() => editing.type(setAside)}>
              {t.bringBack}
            </button>
            <button type="button" className="quiet small" onClick={editing.forgetSetAside}>
              {t.forget}
            </button>
          </div>
        </Notice>
      )}
      {rival && <Conflict rival={rival} editing={editing} />}
    </>
  );
}
