// A replacement only lays new versions and corrections over the old ones, so taking them away gives back what was there.
import { randomUUID } from 'node:crypto';
import { badInput } from '../../errors.js';
import { groupBy } from '../../runtime/collections.js';
import { translationKeyText } from '../../store/change-log.js';
import type { Write } from '../../store/database.js';
import { readNotesVersions } from '../../store/note-links.js';
import { keepReplacedText } from '../../store/notes.js';
import {
  addReplacedParagraphs,
  addReplacement,
  findReplacement,
  markUndone,
  readReplacedVersions,
  removeReplacedParagraphs,
  retireReplacedVersions,
  type StoredReplacement,
} from '../../store/replacements.js';
import { readApprovalsSince, readReviews } from '../../store/reviews.js';
import {
  addVersions,
  type NewVersion,
  NOTES_VERSION,
  readVersions,
  sourceOf,
  type TranslationVersion,
} from '../../store/translations.js';
import type { Edit } from '../editing/edit.js';
import { REPLACE } from '../editing/origins.js';
import { currentOf, nextVersion } from '../editing/translation.js';
import { targetLocale } from '../target-locale.js';
import { planReplacement, type TextChange } from './plan.js';
import type { Search } from './replacer.js';

/** Derives anew what release notes give a locale's readers. */
export type PublishNotes = (write: Write, locale: string) => Promise<void>;

export interface ReplaceInput extends Search {
  readonly locale: string;
  /** The ids of changes to leave out. */
  readonly except?: readonly string[] | null | undefined;
  readonly fingerprint?: string | null | undefined;
}

/** A published text stays published. A draft stays its author's draft, and stays the newest version. */
function newVersions(
  changes: readonly TextChange[],
  history: readonly TranslationVersion[],
  { id: replacementId, locale, author }: StoredReplacement,
): NewVersion[] {
  const [{ passage, cardId }] = changes as [TextChange];
  const key = { passageId: passage.id, locale, cardId, replacementId };
  const sourceAt = (version: number | undefined): NewVersion['source'] => {
    const old = history.find((each) => each.version === version);
    return old?.source ? sourceOf(old) : undefined;
  };
  const versions: Omit<NewVersion, 'version'>[] = [];
  const published = changes.find(({ isPublished }) => isPublished);
  if (published) {
    const { after: text, version } = published;
    versions.push({
      ...key,
      text,
      state: 'APPROVED',
      author,
      origin: REPLACE,
      reviewer: author,
      source: sourceAt(version),
    });
  }
  const draft = currentOf(history);
  if (draft && draft.state !== 'APPROVED' && draft.version !== NOTES_VERSION) {
    const text = changes.find(({ isPublished }) => !isPublished)?.after ?? draft.text;
    const { state, origin, outdatedFrom, version } = draft;
    versions.push({ ...key, text, state, author: draft.author, origin, outdatedFrom, source: sourceAt(version) });
  }
  return versions.map((version, index) => ({ ...version, version: nextVersion(history) + index }));
}

export async function replaceTerm(
  edit: Edit,
  input: ReplaceInput,
  publishNotes: PublishNotes,
): Promise<StoredReplacement> {
  const { tx, catalog, author } = edit;
  const { find, replace, fingerprint } = input;
  const locale = targetLocale(input.locale);
  const plan = await planReplacement(tx, catalog, locale, input);
  if (fingerprint && fingerprint !== plan.fingerprint)
    throw badInput('Translations with this term have changed since the preview. Look at it again.');
  const stored = await readVersions(
    tx,
    plan.changes.map(({ passage }) => passage.id),
  );
  const histories = groupBy(stored, translationKeyText);
  const keyOf = ({ passage, cardId }: TextChange): string =>
    translationKeyText({ passageId: passage.id, locale, cardId });
  const paragraphOf = (change: TextChange): string | undefined => {
    const fromNotes = change.version === NOTES_VERSION ? histories.get(keyOf(change))?.at(-1) : undefined;
    return fromNotes && sourceOf(fromNotes).paragraphId;
  };
  const leftOut = new Set(input.except);
  const stays = ({ id, refusal }: TextChange): boolean => refusal !== null || leftOut.has(id);
  // One paragraph may translate several passages, and cannot change for only some.
  const staying = new Set(plan.changes.filter(stays).flatMap((change) => paragraphOf(change) ?? []));
  const changes = plan.changes.filter((change) => !stays(change) && !staying.has(paragraphOf(change) ?? ''));
  if (changes.length === 0) throw badInput(`Replacing “${find}” would change no translation.`);
  const replacement = await addReplacement(tx, {
    id: randomUUID(),
    locale,
    find,
    replace,
    count: changes.length,
    author,
  });

  // A text from release notes is corrected in its paragraph: a copy would outlive its link and its document.
  const paragraphs = new Map<string, string>();
  for (const change of changes) {
    const paragraphId = paragraphOf(change);
    if (paragraphId) paragraphs.set(paragraphId, change.after);
  }
  const own = groupBy(
    changes.filter(({ version }) => version !== NOTES_VERSION),
    keyOf,
  );
  await addVersions(
    edit,
    [...own].flatMap(([key, some]) => newVersions(some, histories.get(key) ?? [], replacement)),
  );
  if (paragraphs.size > 0) {
    await addReplacedParagraphs(tx, replacement, paragraphs);
    await publishNotes(edit, locale);
  }
  return replacement;
}

export interface Undone {
  readonly replacement: StoredReplacement;
  /** How many texts somebody has edited or reviewed since. Their work stays. */
  readonly kept: number;
}

/** The replacement may be what mended an old rule, and the approval was for the mended text. */
async function keepApprovedParagraphs({ tx }: Edit, { id, locale, createdAt }: StoredReplacement): Promise<void> {
  const approved = (await readApprovalsSince(tx, locale, NOTES_VERSION, createdAt)).map(({ passageId }) => passageId);
  for (const { source, reviewer } of await readNotesVersions(tx, locale, approved))
    if (source.paragraphId && reviewer) await keepReplacedText(tx, source.paragraphId, reviewer, id);
}

export async function undoReplacement(
  edit: Edit,
  input: { id: string; locale: string },
  publishNotes: PublishNotes,
): Promise<Undone> {
  const { tx, author } = edit;
  const { id } = input;
  const locale = targetLocale(input.locale);
  const replacement = await findReplacement(tx, locale, id);
  if (!replacement) throw badInput(`No ${locale} replacement has the id “${id.slice(0, 60)}”.`);
  if (replacement.undoneBy) throw badInput(`${replacement.undoneBy} has already undone this replacement.`);

  const versions = await readReplacedVersions(tx, id);
  const passageIds = versions.map(({ passageId }) => passageId);
  const reviews = groupBy(await readReviews(tx, passageIds), translationKeyText);
  const histories = groupBy(await readVersions(tx, passageIds), translationKeyText);
  const isReviewed = (each: TranslationVersion): boolean =>
    reviews.get(translationKeyText(each))?.some(({ version }) => version === each.version) ?? false;
  const isEdited = (each: TranslationVersion): boolean =>
    currentOf(histories.get(translationKeyText(each)) ?? [])?.replacementId !== id;
  await retireReplacedVersions(
    edit,
    versions.filter((each) => !isReviewed(each)),
  );

  await keepApprovedParagraphs(edit, replacement);
  const paragraphs = await removeReplacedParagraphs(tx, id);
  if (paragraphs.count > 0) await publishNotes(edit, locale);
  const kept = new Set(versions.filter((each) => isReviewed(each) || isEdited(each)).map(translationKeyText));
  return { replacement: await markUndone(tx, id, author), kept: kept.size + paragraphs.overlaid };
}
