// A team's own rulings. One in English is served to every reader; one in another language, to its readers alone.
import type { Catalog } from '../../catalog/catalog.js';
import type { Ruling } from '../../catalog/rulings.js';
import { badInput } from '../../errors.js';
import { recordTeamRulingEdit } from '../../store/community.js';
import { eraseRulings, forgetErased } from '../../store/erase-rulings.js';
import { addPassages, readRulings, type StoredRuling, saveRulings } from '../../store/rulings.js';
import { passageId, rulingId } from '../../text/ids.js';
import { isEnglish, storedLocale } from '../../text/locale.js';
import { carryTranslationsOver } from '../carry-over.js';
import { checkedText } from '../plain-text.js';
import { ruleOrCardPassage } from '../texts/passages.js';
import { type Edit, knownCard } from './edit.js';

interface Draft {
  readonly cardId: string;
  readonly language: string;
  readonly date: string;
  readonly text: string;
}

export const rulingLanguage = (locale: string): string => (isEnglish(locale) ? 'en' : storedLocale(locale));

async function store(edit: Edit, draft: Draft, replaces?: StoredRuling): Promise<StoredRuling> {
  const { cardId, language, date } = draft;
  const text = checkedText(draft.text, 'text');
  const passage = passageId(language, text);
  const id = rulingId(cardId, date, passage);
  const rulings = await readRulings(edit.tx, [cardId]);
  const twin = edit.catalog.ruling(id);
  if (id !== replaces?.id && twin?.id === id && !twin.withdrawn) throw badInput('The card already has this ruling.');
  const position = replaces?.position ?? rulings.length;
  const ruling: StoredRuling = {
    id,
    cardId,
    date,
    passageId: passage,
    text,
    position,
    origin: 'team',
    withdrawn: false,
    replacedBy: null,
  };
  await forgetErased(edit.tx, id);
  await addPassages(edit.tx, [{ id: passage, language, text }]);
  await saveRulings(edit.tx, [ruling]);
  await recordTeamRulingEdit(edit, { rulingId: id, action: replaces ? 'CORRECTED' : 'ADDED', author: edit.author });
  return ruling;
}

function servedRuling(catalog: Catalog, id: string, locale: string): Ruling {
  const served = catalog.ruling(id);
  if (!served) throw badInput(`No ruling has the id “${id.slice(0, 60)}”.`);
  if (served.source !== 'team')
    throw badInput(`This ruling is from ${served.source}; only a team’s own can be changed.`);
  if (served.passage.language !== rulingLanguage(locale))
    throw badInput(`This ruling is written in ${served.passage.language}, not in ${locale}.`);
  return served;
}

/** An id that a correction has replaced is refused: its holder has not seen that correction. */
async function ownRuling({ tx, catalog }: Edit, id: string, locale: string): Promise<StoredRuling> {
  const served = servedRuling(catalog, id, locale);
  if (served.id !== id) throw badInput(`This ruling was corrected meanwhile, and is now ${served.id}: ${served.text}`);
  const stored = (await readRulings(tx, [served.card.id])).find((ruling) => ruling.id === id);
  if (!stored || stored.withdrawn) throw badInput('This ruling is withdrawn.');
  return stored;
}

/** Returns the ruling's id. */
export async function addTeamRuling(
  edit: Edit,
  input: { cardId: string; locale: string; text: string; date?: string | null },
): Promise<string> {
  const cardId = knownCard(edit.catalog, input.cardId).id;
  const date = input.date ?? new Date().toISOString().slice(0, 10);
  return (await store(edit, { cardId, language: rulingLanguage(input.locale), date, text: input.text })).id;
}

/** As with a publisher's rewording, the old id leads to the new one, and translations follow as OUTDATED. */
export async function correctTeamRuling(
  edit: Edit,
  input: { id: string; locale: string; text: string; date?: string | null },
): Promise<string> {
  const old = await ownRuling(edit, input.id, input.locale);
  const { cardId } = old;
  const draft = { cardId, language: rulingLanguage(input.locale), date: input.date ?? old.date, text: input.text };
  const ruling = await store(edit, draft, old);
  if (ruling.id !== old.id) {
    await saveRulings(edit.tx, [{ ...old, withdrawn: true, replacedBy: ruling.id }]);
    edit.changes.note('ruling', old.id);
    await carryTranslationsOver(edit, [{ cardId, from: old.passageId, to: ruling.passageId }]);
  }
  return ruling.id;
}

export async function withdrawTeamRuling(edit: Edit, input: { id: string; locale: string }): Promise<string> {
  const ruling = await ownRuling(edit, input.id, input.locale);
  await saveRulings(edit.tx, [{ ...ruling, withdrawn: true }]);
  await recordTeamRulingEdit(edit, { rulingId: ruling.id, action: 'WITHDRAWN', author: edit.author });
  return ruling.id;
}

/** Takes the text out of the database, with the wordings that it was corrected from. Any of their ids will do. */
export async function eraseTeamRuling(edit: Edit, input: { id: string; locale: string }): Promise<string> {
  const { id, card } = servedRuling(edit.catalog, input.id, input.locale);
  const rulings = await readRulings(edit.tx, [card.id]);
  const wordings = new Set(rulings.filter((ruling) => ruling.id === id));
  // The set grows as it is walked.
  for (const later of wordings) for (const ruling of rulings) if (ruling.replacedBy === later.id) wordings.add(ruling);
  const own = [...wordings].filter(({ origin }) => origin === 'team');
  const usedElsewhere = new Set<string>();
  for (const each of own) if (await ruleOrCardPassage(edit.catalog, each.passageId)) usedElsewhere.add(each.passageId);
  await eraseRulings(edit, own, usedElsewhere);
  await recordTeamRulingEdit(edit, { rulingId: id, action: 'ERASED', author: edit.author });
  return id;
}
