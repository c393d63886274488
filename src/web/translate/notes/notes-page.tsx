import { BookOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Select } from '../../ui/fields.js';
import { useParameters, useTitle } from '../../ui/hooks.js';
import { useMessages } from '../../ui/language.js';
import { Segmented } from '../../ui/segmented.js';
import { Empty, Loaded } from '../../ui/states.js';
import { useTeam, useTeamQuery } from '../team.js';
import { Documents, type NotesDocument } from './documents.js';
import { NoteDocuments } from './operations.js';
import { Settle } from './settle.js';

function Views({ documents }: { documents: readonly NotesDocument[] }): ReactNode {
  const t = useMessages('notes');
  const [parameters, change] = useParameters();
  const published = documents.filter(({ state }) => state === 'PUBLISHED');
  const [needsReview] = useState(published.length === 0 || documents.some(({ state }) => state === 'WAITING'));
  const showsDocuments = parameters.has('view') ? parameters.get('view') === 'documents' : needsReview;
  const setCode = parameters.get('set') ?? '';
  const sets = new Map(published.flatMap(({ setCode, title }) => (setCode ? [[setCode, title]] : [])));
  return (
    <>
      <div className="row">
        <Segmented
          label={t.title}
          value={showsDocuments ? 'documents' : 'settle'}
          options={[
            ['settle', t.settle],
            ['documents', t.documents],
          ]}
          onChange={(view) => change({ view })}
        />
        {!showsDocuments && (
          <Select
            bare
            label={t.set}
            value={setCode}
            options={[
              ['', t.allSets],
              ...[...sets].map(([code, title]) => [code, `${code.toUpperCase()} · ${title}`] as const),
            ]}
            onChange={(set) => change({ set })}
          />
        )}
      </div>
      {showsDocuments ? <Documents documents={documents} /> : <Settle key={setCode} setCode={setCode} />}
    </>
  );
}

export function NotesPage(): ReactNode {
  const t = useMessages('notes');
  useTitle(t.title);
  return (
    <div className="stack loose workspace-page">
      <div>
        <h1>{t.title}</h1>
        <p className="muted">{t.about}</p>
      </div>
      <Loaded query={useTeamQuery(NoteDocuments, { locale: useTeam().locale })}>
        {({ releaseNotes }) =>
          releaseNotes.length > 0 ? (
            <Views documents={releaseNotes} />
          ) : (
            <Empty icon={BookOpen} title={t.none}>
              <p>{t.noneHint}</p>
            </Empty>
          )
        }
      </Loaded>
    </div>
  );
}
