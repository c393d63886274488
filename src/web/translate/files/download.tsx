import { useMutation } from '@tanstack/react-query';
import { Download as DownloadIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { rest } from '../../api/request.js';
import { Select } from '../../ui/fields.js';
import { withParameters } from '../../ui/hooks.js';
import { useMessages } from '../../ui/language.js';
import { Failure } from '../../ui/states.js';
import { CardField, SetField } from '../scope-fields.js';
import { useTeam } from '../team.js';
import type { FileFormat } from './file-formats.js';

const KEPT_FOR_MS = 60_000;
const CONTENTS = ['TRANSLATIONS', 'SHEET', 'GLOSSARY'] as const;

// A plain link could not carry the token.
async function saveFile(path: string, token: string): Promise<void> {
  const reply = await rest(path, { token });
  const link = document.createElement('a');
  link.download = /filename="([^"]+)"/.exec(reply.headers.get('content-disposition') ?? '')?.[1] ?? '';
  link.href = URL.createObjectURL(await reply.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR_MS);
}

export function Download({ formats }: { formats: readonly FileFormat[] }): ReactNode {
  const t = useMessages('files');
  const team = useMessages('team');
  const { token, locale } = useTeam();
  const [kind, setKind] = useState('');
  const [textKind, setTextKind] = useState('RULING');
  const [status, setStatus] = useState('');
  const [set, setSet] = useState('');
  const [card, setCard] = useState('');
  const [delimiter, setDelimiter] = useState('comma');
  const download = useMutation({ mutationFn: (path: string) => saveFile(path, token) });
  const offers = CONTENTS.flatMap((content) =>
    formats
      .filter(({ holds }) => holds.includes(content))
      .map((format) => ({ key: `${content} ${format.id}`, content, format })),
  );
  const chosen = offers.find(({ key }) => key === kind) ?? offers[0];
  if (!chosen) return null;
  const { id, hasDelimiter } = chosen.format;
  const [isGlossary, isSheet] = [chosen.content === 'GLOSSARY', chosen.content === 'SHEET'];
  const isRules = !isSheet && textKind === 'RULE';
  const common = { locale, format: id, delimiter: hasDelimiter ? delimiter : null };
  const path = isGlossary
    ? withParameters('/glossary/export', common)
    : withParameters('/translations/export', {
        ...common,
        ...(!isSheet && { kind: textKind, status }),
        ...(!isRules && { card, set: isSheet ? null : set }),
      });
  const lacksCard = isSheet && !card;
  return (
    <section className="panel stack">
      <h2>{t.download}</h2>
      <p className="muted small">{t.downloadHint}</p>
      <div className="fields">
        <Select
          label={t.format}
          value={chosen.key}
          options={offers.map(({ key, content, format }) => [key, t.offers[content](format.name)])}
          onChange={setKind}
        />
        {hasDelimiter && (
          <Select
            label={t.delimiter}
            value={delimiter}
            options={Object.entries(t.delimiters)}
            onChange={setDelimiter}
          />
        )}
        {!isGlossary && !isSheet && (
          <>
            <Select label={team.kind} value={textKind} options={Object.entries(team.kinds)} onChange={setTextKind} />
            <Select
              label={team.status}
              value={status}
              options={[['', t.anyStatus], ...Object.entries(team.statuses)]}
              onChange={setStatus}
            />
            {!isRules && <SetField value={set} onChange={setSet} />}
          </>
        )}
        {!isGlossary && !isRules && <CardField value={card} onChange={setCard} />}
      </div>
      {download.error && <Failure error={download.error} />}
      <div className="row">
        <button
          type="button"
          className="primary"
          disabled={lacksCard || download.isPending}
          onClick={() => download.mutate(path)}
        >
          <DownloadIcon /> {t.download}
        </button>
        <small role="status">{lacksCard ? t.needsCard : download.isPending && t.preparing}</small>
      </div>
    </section>
  );
}
