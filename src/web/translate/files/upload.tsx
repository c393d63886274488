import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { rest } from '../../api/request.js';
import { Checkbox } from '../../ui/fields.js';
import { withParameters } from '../../ui/hooks.js';
import { useMessages } from '../../ui/language.js';
import { Failure, Loading, Notice } from '../../ui/states.js';
import { CardField } from '../scope-fields.js';
import { refreshAfterWrite, useTeam } from '../team.js';
import { type FileFormat, isSheet } from './file-formats.js';
import { changesAnything, ImportReport, type Report } from './report.js';

interface Choice {
  file: File;
  card: string;
  approve: boolean;
}

export function Upload({ formats }: { formats: readonly FileFormat[] }): ReactNode {
  const t = useMessages('files');
  const team = useMessages('team');
  const { token, locale, mayReview } = useTeam();
  const [choice, setChoice] = useState<Choice>();

  async function send({ file, card, approve }: Choice, dryRun: boolean): Promise<Report> {
    const parameters = { locale, card, filename: file.name, approve: String(approve), dryRun: String(dryRun) };
    const path = withParameters('/translations/import', parameters);
    return (await rest(path, { method: 'POST', body: file, token })).json();
  }

  const preview = useMutation({ mutationFn: (chosen: Choice) => send(chosen, true) });
  const apply = useMutation({
    mutationFn: (chosen: Choice) => send(chosen, false),
    onSuccess() {
      setChoice(undefined);
      void refreshAfterWrite();
    },
  });

  function choose(chosen: Choice): void {
    setChoice(chosen);
    apply.reset();
    preview.mutate(chosen);
  }

  const names = formats.filter((format) => !isSheet(format)).map(({ name }) => name);
  const sheetExtensions = formats.filter(isSheet).flatMap(({ extensions }) => extensions);
  const mayBeSheet = ({ name }: File): boolean =>
    sheetExtensions.some((each) => name.toLowerCase().endsWith(`.${each}`));

  const reviewPath = apply.data?.waitingSheet
    ? withParameters('/translate/sheets', { lang: locale })
    : withParameters('/translate/queue', { lang: locale, status: 'NEEDS_REVIEW' });

  return (
    <section className="panel stack">
      <h2>{t.upload}</h2>
      <label className="drop-zone">
        <FileUp />
        <strong>{choice?.file.name ?? t.chooseFile}</strong>
        <small>{t.fileKinds(names.join(', '))}</small>
        <input
          type="file"
          title=""
          disabled={apply.isPending}
          onChange={async ({ target }) => {
            const [picked] = target.files ?? [];
            if (!picked) return;
            // A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile.
            const file = new File([await picked.arrayBuffer()], picked.name);
            target.value = '';
            choose({ file, card: '', approve: false });
          }}
        />
      </label>
      {choice && (
        <>
          {mayReview && (
            <Checkbox
              label={t.publish}
              checked={choice.approve}
              onChange={(approve) => choose({ ...choice, approve })}
            />
          )}
          {preview.isPending && <Loading />}
          {preview.error && <Failure error={preview.error} retry={() => choose(choice)} />}
          {(choice.card || (preview.error && mayBeSheet(choice.file))) && (
            <>
              <CardField value={choice.card} onChange={(card) => choose({ ...choice, card })} />
              <small>{t.sheetCard}</small>
            </>
          )}
          {preview.data && (
            <>
              <h3>{t.preview}</h3>
              <ImportReport report={preview.data} />
              {apply.error && <Failure error={apply.error} />}
              <div className="row">
                {changesAnything(preview.data) ? (
                  <button
                    type="button"
                    className="primary"
                    disabled={apply.isPending}
                    onClick={() => apply.mutate(choice)}
                  >
                    {t.apply}
                  </button>
                ) : (
                  <strong role="status">{t.nothingToApply}</strong>
                )}
                <button type="button" disabled={apply.isPending} onClick={() => setChoice(undefined)}>
                  {team.cancel}
                </button>
              </div>
            </>
          )}
        </>
      )}
      {apply.data && (
        <>
          <Notice tone="good">
            <span role="status">{t.imported(apply.variables.file.name)}</span>{' '}
            {(apply.data.awaitingReview > 0 || apply.data.waitingSheet) && (
              <Link href={reviewPath}>{t.openReview}</Link>
            )}
            {apply.data.releaseNotes.length > 0 && (
              <Link href={withParameters('/translate/notes', { lang: locale })}>{t.openReview}</Link>
            )}
          </Notice>
          <ImportReport report={apply.data} />
        </>
      )}
    </section>
  );
}
