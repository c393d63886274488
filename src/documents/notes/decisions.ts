// A reviewer's word on single paragraphs of release notes.
import { badInput } from '../../errors.js';
import { sameSymbols } from '../../localization/checks/same-symbols.js';
import { type Edit, knownPassage } from '../../localization/editing/edit.js';
import { checkedText } from '../../localization/plain-text.js';
import { targetLocale } from '../../localization/target-locale.js';
import type { Queries, Write } from '../../store/database.js';
import { readPairs, saveDecision } from '../../store/note-links.js';
import {
  addCorrection,
  documentIdOf,
  keepReplacedText,
  readDocuments,
  readNoteParagraphs,
  type StoredNoteParagraph,
} from '../../store/notes.js';
import { standardSymbols } from '../../text/symbols.js';
import { linksOf } from './links.js';
import { publishNotes } from './publish.js';

const MAX_DECISIONS = 500;

interface LinkDecision {
  readonly paragraphId: string;
  readonly passageId: string;
  /** Null takes a decision back, and leaves the pair to the linker. */
  readonly linked?: boolean | null;
}

async function knownParagraphs(tx: Queries, locale: string, ids: string[]): Promise<StoredNoteParagraph[]> {
  const published = new Set((await readDocuments(tx, { locale, state: 'PUBLISHED' })).map(({ id }) => id));
  const plausible = ids.filter((id) => published.has(documentIdOf(id)));
  const found = new Map((await readNoteParagraphs(tx, plausible)).map((paragraph) => [paragraph.id, paragraph]));
  return ids.map((id) => {
    const paragraph = found.get(id);
    if (!paragraph) throw badInput(`No published ${locale} release notes have the paragraph “${id.slice(0, 60)}”.`);
    return paragraph;
  });
}

function refuseOtherSymbols(english: string, text: string): void {
  const [fault] = sameSymbols({ english, text });
  if (fault) throw badInput(`“${text.slice(0, 30)}…”: ${fault.message}`);
}

/** All the decisions or none. Returns their paragraphs. */
export async function decideNoteLinks(
  edit: Edit,
  input: { locale: string; decisions: readonly LinkDecision[] },
): Promise<StoredNoteParagraph[]> {
  const { decisions } = input;
  if (decisions.length > MAX_DECISIONS)
    throw badInput(`decisions has ${decisions.length} entries, and may have ${MAX_DECISIONS}.`);
  const locale = targetLocale(input.locale);
  const ids = decisions.map(({ paragraphId }) => paragraphId);
  const paragraphs = await knownParagraphs(edit.tx, locale, ids);
  for (const [at, { paragraphId, passageId, linked = null }] of decisions.entries()) {
    const passage = knownPassage(edit.catalog, passageId);
    if (linked && passage.language !== 'en') throw badInput(`The passage ${passageId} is no English ruling.`);
    if (linked && passage.id !== passageId)
      throw badInput(`The English was reworded meanwhile, and is now ${passage.id}: ${passage.text}`);
    if (linked) refuseOtherSymbols(passage.text, paragraphs[at]?.text ?? '');
    if (linked) await keepReplacedText(edit.tx, paragraphId, edit.author);
    await saveDecision(edit.tx, { paragraphId, passageId, locale, linked, decidedBy: edit.author });
  }
  await publishNotes(
    edit,
    locale,
    decisions.map(({ passageId }) => passageId),
  );
  return paragraphs;
}

/** A correction stays with its paragraph, and goes wherever that is linked. The caller has checked the texts. */
export async function correctParagraphs(
  write: Write,
  locale: string,
  corrections: readonly { paragraphId: string; text: string }[],
  author: string,
): Promise<void> {
  for (const { paragraphId, text } of corrections) await addCorrection(write.tx, { paragraphId, text, author });
  const paragraphId = corrections.map((correction) => correction.paragraphId);
  const links = linksOf(await readPairs(write.tx, locale, { paragraphId }));
  await publishNotes(
    write,
    locale,
    links.map(({ passageId }) => passageId),
  );
}

export async function correctNoteParagraph(
  edit: Edit,
  input: { locale: string; paragraphId: string; text: string },
): Promise<StoredNoteParagraph> {
  const { tx, catalog, author } = edit;
  const { paragraphId } = input;
  const locale = targetLocale(input.locale);
  const [old] = await knownParagraphs(tx, locale, [paragraphId]);
  const text = standardSymbols(checkedText(input.text, 'text'));
  const links = linksOf(await readPairs(tx, locale, { paragraphId: [paragraphId] }));
  for (const { state, passageId } of links)
    if (state === 'LINKED') refuseOtherSymbols(catalog.passage(passageId)?.text ?? text, text);
  if (text !== old?.text) await correctParagraphs(edit, locale, [{ paragraphId, text }], author);
  return (await knownParagraphs(tx, locale, [paragraphId]))[0] as StoredNoteParagraph;
}
