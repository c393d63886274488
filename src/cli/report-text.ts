import type { Notice } from '../formats/notices.js';
import { COUNTED, type ImportReport } from '../import/report.js';
import type { DocumentFigures } from '../store/notes.js';

const count = (number: number): string => number.toLocaleString('en');

function noticeLines(kind: string, notices: readonly Notice[]): string[] {
  return notices.map(({ file, line, message }) => `${kind}: ${file}${line ? `, line ${line}` : ''}: ${message}`);
}

export const notesFigures = ({ setCode, linked, held, unmatched }: DocumentFigures): string =>
  `${setCode?.toUpperCase() ?? 'set unknown'}: ${count(linked)} linked, ${count(held)} held, ${count(unmatched)} not understood`;

function notesLines({ releaseNotes }: ImportReport): string[] {
  const sum = (field: 'linked' | 'held' | 'unmatched'): string =>
    count(releaseNotes.reduce((total, each) => total + each[field], 0));
  const fresh = releaseNotes.filter(({ outcome }) => outcome !== 'unchanged').length;
  if (releaseNotes.length === 0) return [];
  return [
    ...releaseNotes.map((each) => `${each.file}: ${notesFigures(each)}`),
    `Release notes: ${count(fresh)} added, ${count(releaseNotes.length - fresh)} unchanged`,
    `Their paragraphs: ${sum('linked')} linked, ${sum('held')} held for a reviewer, ${sum('unmatched')} not understood`,
  ];
}

export function reportText(report: ImportReport): string {
  const lines = Object.entries(COUNTED)
    .map(([kind, [title]]) => [title, report[kind as keyof typeof COUNTED]] as const)
    .filter(([, counts]) => Object.values(counts).some(Boolean))
    .map(([title, counts]) => {
      const figures = Object.entries(counts).map(([outcome, number]) => `${count(number)} ${outcome}`);
      return `${title}: ${figures.join(', ')}`;
    });
  lines.push(...notesLines(report));
  const hasNotices = report.conflicts.length + report.refused.length > 0;
  if (lines.length === 0) lines.push(hasNotices ? 'Nothing was imported.' : 'The files hold nothing to import.');
  const { cards, printings, movedCards } = report.retired;
  if (cards > 0) lines.push(`Cards retired: ${count(cards)}`);
  if (printings > 0) lines.push(`Printings retired: ${count(printings)}`);
  if (movedCards > 0) lines.push(`Cards with a new oracle id: ${count(movedCards)}`);
  if (report.approvedTranslations > 0) lines.push(`Approved and published: ${count(report.approvedTranslations)}`);
  if (report.awaitingReview > 0) lines.push(`Waiting for review: ${count(report.awaitingReview)}`);
  if (report.comments > 0) lines.push(`Notes kept as comments: ${count(report.comments)}`);
  if (report.outdatedTranslations > 0)
    lines.push(`Translations outdated by a rewording: ${count(report.outdatedTranslations)}`);
  for (const [reason, number] of Object.entries(report.skipped)) lines.push(`Skipped: ${count(number)} (${reason})`);
  return [
    ...lines,
    ...report.changes.map(
      ({ file, line, before, after }) => `Change: ${file}, line ${line}: ${before ?? '(none)'} → ${after}`,
    ),
    ...noticeLines('Conflict', report.conflicts),
    ...noticeLines('Not imported', report.refused),
    ...noticeLines('Note', report.warnings),
    ...(report.dryRun ? ['This was a dry run: nothing was stored.'] : []),
  ].join('\n');
}
