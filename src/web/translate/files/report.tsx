import { type ReactNode, useState } from 'react';
import { useFormats, useMessages } from '../../ui/language.js';
import { Notice, type Tone } from '../../ui/states.js';
import { type NotesOutcome, NotesReport } from '../notes/report.js';
import { type Change, ChangeList } from './changes.js';

const KINDS = ['translations', 'glossaryTerms', 'names', 'paragraphs'] as const;
const COUNTS = ['added', 'changed', 'removed', 'unchanged'] as const;
const NOTICES_AT_FIRST = 5;

type Counts = Partial<Record<(typeof COUNTS)[number], number>>;
type Notices = readonly { line?: number | null; message: string }[];

/** The answer of POST /translations/import. */
export interface Report extends Record<(typeof KINDS)[number], Counts> {
  awaitingReview: number;
  approvedTranslations: number;
  comments: number;
  changes: readonly Change[];
  waitingSheet: object | null;
  releaseNotes: readonly NotesOutcome[];
  skipped: Record<string, number>;
  conflicts: Notices;
  refused: Notices;
  warnings: Notices;
}

export function changesAnything(report: Report): boolean {
  const changes = KINDS.flatMap((kind) => [report[kind].added, report[kind].changed, report[kind].removed]);
  const hasNewNotes = report.releaseNotes.some(({ outcome }) => outcome !== 'unchanged');
  return [...changes, report.approvedTranslations, report.comments, hasNewNotes].some(Boolean);
}

function NoticeList({ tone, title, notices }: { tone: Tone; title: string; notices: Notices }): ReactNode {
  const t = useMessages('files');
  const common = useMessages('common');
  const [shown, setShown] = useState(NOTICES_AT_FIRST);
  if (notices.length === 0) return null;
  return (
    <Notice tone={tone}>
      <strong>
        {title}: {notices.length}
      </strong>
      <ul className="stack tight">
        {notices.slice(0, shown).map(({ line, message }, index) => (
          <li key={index}>
            {line != null && `${t.line(line)}: `}
            <span lang="en">{message}</span>
          </li>
        ))}
      </ul>
      {notices.length > shown && (
        <button type="button" className="small" onClick={() => setShown(shown * 5)}>
          {common.showMore}
        </button>
      )}
    </Notice>
  );
}

export function ImportNotices({
  conflicts,
  refused = [],
  warnings,
}: Pick<Report, 'conflicts' | 'warnings'> & { refused?: Notices }): ReactNode {
  const t = useMessages('files');
  return (
    <>
      <NoticeList tone="bad" title={t.notices.conflicts} notices={conflicts} />
      <NoticeList tone="bad" title={t.notices.refused} notices={refused} />
      <NoticeList tone="warn" title={t.notices.warnings} notices={warnings} />
    </>
  );
}

export function ImportReport({ report }: { report: Report }): ReactNode {
  const t = useMessages('files');
  const formats = useFormats();
  const kinds = KINDS.filter((kind) => Object.values(report[kind]).some(Boolean));
  const counts = COUNTS.filter((count) => kinds.some((kind) => count in report[kind]));
  return (
    <>
      {kinds.length > 0 && (
        <table className="report">
          <thead>
            <tr>
              <th>{t.kind}</th>
              {counts.map((count) => (
                <th key={count}>{t.counts[count]}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {kinds.map((kind) => (
              <tr key={kind}>
                <th scope="row">{t.kinds[kind]}</th>
                {counts.map((count) => (
                  <td key={count}>{formats.number(report[kind][count] ?? 0)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p className="meta">
        {report.awaitingReview > 0 && <span className="badge info">{t.awaiting(report.awaitingReview)}</span>}
        {report.approvedTranslations > 0 && (
          <span className="badge good">{t.published(report.approvedTranslations)}</span>
        )}
        {report.comments > 0 && <span className="badge">{t.comments(report.comments)}</span>}
        {Object.entries(report.skipped).map(([reason, count]) => (
          <span key={reason}>
            {t.skipped}: {formats.number(count)} (<span lang="en">{reason}</span>)
          </span>
        ))}
      </p>
      <NotesReport outcomes={report.releaseNotes} />
      {report.waitingSheet && <Notice tone="info">{t.sheetWaits}</Notice>}
      <ImportNotices {...report} />
      <ChangeList changes={report.changes} />
    </>
  );
}
