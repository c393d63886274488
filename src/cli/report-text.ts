import type { ImportReport, Notice } from '../import/report.js';

const count = (number: number): string => number.toLocaleString('en');

function noticeLines(kind: string, notices: readonly Notice[]): string[] {
  return notices.map(({ file, line, message }) => `${kind}: ${file}${line ? `, line ${line}` : ''}: ${message}`);
}

export function reportText(report: ImportReport): string {
  const sections = {
    Cards: report.cards,
    Printings: report.printings,
    Names: report.names,
    'Printed texts': report.printedTexts,
    Rulings: report.rulings,
    'Sheet paragraphs': report.paragraphs,
  };
  const lines = Object.entries(sections)
    .filter(([, counts]) => Object.values(counts).some(Boolean))
    .map(([title, counts]) => {
      const figures = Object.entries(counts).map(([outcome, number]) => `${count(number)} ${outcome}`);
      return `${title}: ${figures.join(', ')}`;
    });
  if (lines.length === 0) lines.push('The files hold nothing to import.');
  if (report.outdatedTranslations > 0)
    lines.push(`Translations outdated by a rewording: ${count(report.outdatedTranslations)}`);
  for (const [reason, number] of Object.entries(report.skipped)) lines.push(`Skipped: ${count(number)} (${reason})`);
  lines.push(...noticeLines('Conflict', report.conflicts), ...noticeLines('Note', report.warnings));
  if (report.dryRun) lines.push('This was a dry run: nothing was stored.');
  return lines.join('\n');
}
