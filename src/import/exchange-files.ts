import { hasCode } from '../errors.js';
import type { IncomingTerm, IncomingUnit } from '../formats/exchange/records.js';
import { countSkipped } from '../formats/notices.js';
import type { GlossaryTerm } from '../localization/checks/index.js';
import { storableText } from '../localization/checks/storable-text.js';
import { ANONYMOUS, IMPORT, isAutomaticDraft } from '../localization/editing/origins.js';
import { currentOf, nextVersion } from '../localization/editing/translation.js';
import { type FileComment, storeFileComments } from '../localization/exchange/file-comments.js';
import { judgeUnit, keyOfUnit, type Version } from '../localization/exchange/judge-unit.js';
import { keepLateUnits, type LateUnit } from '../localization/exchange/late-units.js';
import { copiesOfNotes } from '../localization/exchange/notes-copies.js';
import { otherPassagesAmong } from '../localization/exchange/other-passages.js';
import { checkedTerm, readGlossary, saveTerm } from '../localization/glossary/glossary.js';
import { checksWith } from '../localization/queue/flags.js';
import { chunks, groupBy } from '../runtime/collections.js';
import { forEachInSlices } from '../runtime/slices.js';
import { translationKeyText } from '../store/change-log.js';
import type { Write } from '../store/database.js';
import { decide, type VersionKey } from '../store/reviews.js';
import { addVersions, type NewVersion, readVersions } from '../store/translations.js';
import { readPassageUses } from '../store/workload.js';
import { termKey } from '../text/term-key.js';
import type { ImportReport } from './report.js';
import type { ExchangeInput } from './team-file.js';

export interface ExchangeOptions {
  /** Who the history names. */
  readonly author?: string | undefined;
  /** Publish the files' translations, but for fuzzy ones. The caller has checked that the author may. */
  readonly approve?: boolean | undefined;
}

interface Job extends ExchangeInput {
  readonly author: string;
  readonly approve: boolean;
  readonly report: ImportReport;
  /** The automatic drafts that the file publishes as they are. */
  readonly approvedDrafts: Set<string>;
}

const UNITS_PER_STEP = 2000;
const MAX_LISTED_CHANGES = 1000;

function refuse({ file, report }: Job, line: number, reason: string, message: string): void {
  countSkipped(report, reason, 1);
  report.refused.push({ file, line, message });
}

type LateLine = LateUnit & { readonly line: number };

/** Returns the units whose English has been reworded. */
async function storeUnits(
  write: Write,
  units: readonly IncomingUnit[],
  glossary: GlossaryTerm[],
  job: Job,
): Promise<LateLine[]> {
  const { file, locale, author, report } = job;
  const counts = report.translations;
  const keyed = units.map((unit) => ({ unit, key: keyOfUnit(unit, locale) }));
  const passageIds = keyed.map(({ key }) => key.passageId);
  const passages = new Map((await readPassageUses(write.tx, passageIds)).map((passage) => [passage.id, passage]));
  const others = await otherPassagesAmong(write, passageIds, passages, locale);
  for (const passage of others) if (!passages.has(passage.id)) passages.set(passage.id, passage);
  const copies = await copiesOfNotes(write.tx, locale, keyed);
  const othersById = new Map(others.map((other) => [other.id, other]));
  const checkedWith = checksWith(locale, glossary).id;
  const comments: FileComment[] = [];
  const histories: Map<string, Version[]> = groupBy(await readVersions(write.tx, passageIds), translationKeyText);
  const added: NewVersion[] = [];
  const late: LateLine[] = [];
  const approved = new Map<string, VersionKey>();

  await forEachInSlices(keyed, ({ unit, key }) => {
    const { line } = unit;
    // macOS saves an accent apart from its letter, and a search would miss such a word.
    const text = unit.text.normalize();
    const id = translationKeyText(key);
    const history = histories.get(id) ?? [];
    const current = currentOf(history);
    const approves = job.approve && unit.mark !== 'fuzzy';
    const passage = passages.get(key.passageId);
    const [other, isCopyOfNotes] = [othersById.get(key.passageId), copies.has(unit)];
    const judged = judgeUnit(unit, { key, passage, history, glossary, author, other, isCopyOfNotes });
    if (unit.comment && passage && unit.mark !== 'obsolete') {
      const [fault] = storableText({ text: unit.comment });
      if (fault) report.warnings.push({ file, line, message: `The note is left out. ${fault.message}` });
      else comments.push({ passageId: passage.id, text: unit.comment });
    }
    switch (judged.outcome) {
      case 'untranslated':
        return countSkipped(report, 'units with no translation', 1);
      case 'refused':
        return refuse(job, line, judged.reason, judged.message);
      case 'conflict':
        return void report.conflicts.push({ file, line, message: judged.message });
      case 'reworded':
        return void late.push({ key, text, line, rewordedOn: passages.get(key.passageId)?.rewordedOn ?? [] });
      case 'unchanged':
        counts.unchanged += 1;
        if (!approves || current?.state !== 'NEEDS_REVIEW') return;
        approved.set(id, { ...key, version: current.version });
        if (isAutomaticDraft(current)) job.approvedDrafts.add(id);
        return;
      case 'save': {
        const version = {
          ...key,
          version: nextVersion(history),
          text,
          state: 'NEEDS_REVIEW',
          author,
          origin: IMPORT,
          hasWarnings: judged.failsChecks,
          checkedWith,
        } as const;
        added.push(version);
        histories.set(id, [{ ...version, retired: false }, ...history]);
        counts[current ? 'changed' : 'added'] += 1;
        if (report.dryRun && report.changes.length < MAX_LISTED_CHANGES)
          report.changes.push({ file, line, english: passage?.text ?? '', before: current?.text ?? null, after: text });
        if (approves) approved.set(id, version);
        else report.awaitingReview += 1;
        for (const message of judged.warnings) report.warnings.push({ file, line, message });
      }
    }
  });
  await addVersions(write, added);
  await decide(write, [...approved.values()], { decision: 'APPROVED', reviewer: author, note: null });
  report.approvedTranslations += approved.size;
  report.comments += await storeFileComments(write.tx, comments, job);
  return late;
}

async function storeLateUnits(write: Write, late: LateLine[], { file, author, report }: Job): Promise<void> {
  const kept = await keepLateUnits(write, late, author);
  report.outdatedTranslations += kept.size;
  for (const unit of late) {
    const fate = kept.has(unit)
      ? 'Your text waits on the new wording as outdated.'
      : 'The new wording has a translation, which stays. Export again to see it.';
    report.conflicts.push({
      file,
      line: unit.line,
      message: `The English was reworded after this file was made. ${fate}`,
    });
  }
}

/** Entries for one English term are one term with all their forms. */
function mergedTerms(terms: readonly IncomingTerm[]): IncomingTerm[] {
  return [...groupBy(terms, ({ english, line }) => termKey(english) || String(line)).values()].flatMap((same) =>
    same.slice(0, 1).map((first) => ({
      ...first,
      preferred: same.flatMap(({ preferred }) => preferred),
      discouraged: same.flatMap(({ discouraged }) => discouraged),
      note: same.find(({ note }) => note)?.note ?? null,
    })),
  );
}

/** Most tools' glossaries have no place for discouraged terms or notes, and say nothing against ours. */
function completed(given: IncomingTerm, old: GlossaryTerm | undefined, file: readonly IncomingTerm[]): GlossaryTerm {
  if (!old) return given;
  const kept = old.discouraged.filter((form) => !given.preferred.some((each) => termKey(each) === termKey(form)));
  return {
    ...given,
    discouraged: file.some(({ discouraged }) => discouraged.length > 0) ? given.discouraged : kept,
    note: file.some(({ note }) => note) ? given.note : old.note,
  };
}

const described = ({ english, preferred, discouraged, note }: GlossaryTerm): string =>
  `“${english}” was: preferred ${preferred.join(' | ') || 'none'}; discouraged ${discouraged.join(' | ') || 'none'}. ${note ?? ''}`.trim();

/** Adds and updates. A term that the file lacks stays. Terms have no history, so the report has what a changed one was. */
async function storeTerms(write: Write, job: Job): Promise<void> {
  const known = new Map((await readGlossary(write.tx, job.locale)).map((term) => [termKey(term.english), term]));
  const essence = ({ english, preferred, discouraged, note }: GlossaryTerm): string =>
    JSON.stringify([english, preferred, discouraged, note?.normalize().replace(/\s/g, ' ')]);
  for (const given of mergedTerms(job.terms)) {
    try {
      const old = known.get(termKey(given.english));
      const term = checkedTerm(completed(given, old, job.terms));
      const outcome = !old ? 'added' : essence(old) === essence(term) ? 'unchanged' : 'changed';
      job.report.glossaryTerms[outcome] += 1;
      if (outcome !== 'unchanged') await saveTerm(write, term, job);
      if (old && outcome === 'changed')
        job.report.warnings.push({ file: job.file, line: given.line, message: described(old) });
    } catch (error) {
      if (!hasCode(error, 'BAD_INPUT')) throw error;
      refuse(job, given.line, 'unusable terms', error.message);
    }
  }
}

/** Glossaries first, so that the translations are checked against them whatever the files' order. */
export async function storeExchangeFiles(
  write: Write,
  files: readonly ExchangeInput[],
  { author = ANONYMOUS, approve = false, report }: ExchangeOptions & { report: ImportReport },
): Promise<void> {
  const jobs = files.map((file): Job => ({ ...file, author, approve, report, approvedDrafts: new Set() }));
  for (const job of jobs) await storeTerms(write, job);
  for (const job of jobs) {
    countSkipped(report, 'entries in other languages', job.foreign);
    const glossary = await readGlossary(write.tx, job.locale);
    const late: LateLine[] = [];
    for (const units of chunks(job.units, UNITS_PER_STEP))
      late.push(...(await storeUnits(write, units, glossary, job)));
    // Last, so that the file's own translation of the new wording comes first.
    await storeLateUnits(write, late, job);
    if (job.approvedDrafts.size > 0)
      report.warnings.unshift({
        file: job.file,
        message: `Approving this file publishes machine or memory drafts that nobody has edited: ${job.approvedDrafts.size}.`,
      });
  }
}
