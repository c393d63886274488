// When Scryfall gives a card a new oracle id, all that is kept under the old one follows. A ruling's id and a
// paragraph's are made from their card's, so they get new ones, and the old ones lead there.
import { rulingId } from '../text/ids.js';
import type { Write } from './database.js';
import { readRulings, type StoredRuling, saveRulings } from './rulings.js';
import { readParagraphs, type StoredParagraph, saveLink, saveParagraphs } from './sheets.js';

interface Move {
  readonly from: string;
  readonly to: string;
}

/** From the ids of rulings and paragraphs on the old card, to those on the new. */
type NewIds = (id: string) => string;

async function moveRulings(
  { tx, changes }: Write,
  { to }: Move,
  rulings: readonly StoredRuling[],
  newId: NewIds,
): Promise<void> {
  const standing = (await readRulings(tx, [to])).filter(({ withdrawn }) => !withdrawn);
  const present = new Set(standing.map(({ id }) => id));
  const hasPublishers = standing.some(({ origin }) => origin !== 'team');
  const rows: StoredRuling[] = [];
  for (const ruling of rulings.filter(({ withdrawn }) => !withdrawn)) {
    const id = newId(ruling.id);
    const isCopied = !present.has(id) && (ruling.origin === 'team' || !hasPublishers);
    if (isCopied) rows.push({ ...ruling, id, cardId: to });
    rows.push({ ...ruling, withdrawn: true, replacedBy: isCopied || present.has(id) ? id : null });
    if (ruling.origin === 'team')
      await tx.teamRulingEdit.updateMany({ where: { rulingId: ruling.id }, data: { rulingId: id } });
  }
  await saveRulings(tx, rows);
  for (const { id } of rows) changes.note('ruling', id);
}

/** In a language where the new card has a sheet of its own, the old one stays where it was. */
async function moveSheets(
  { tx, changes }: Write,
  { from, to }: Move,
  paragraphs: readonly StoredParagraph[],
  newId: NewIds,
): Promise<void> {
  const taken = (await tx.sheet.findMany({ where: { cardId: to } })).map(({ locale }) => locale);
  const where = { cardId: from, locale: { notIn: taken } };
  await tx.sheet.updateMany({ where, data: { cardId: to } });
  for (const { id, base } of await tx.sheetUpload.findMany({ where, select: { id: true, base: true } }))
    await tx.sheetUpload.update({ where: { id }, data: { cardId: to, base: base.map(newId) } });
  for (const old of paragraphs) {
    if (taken.includes(old.locale) || old.replacedBy) continue;
    const moved = { ...old, id: newId(old.id), cardId: to };
    await saveParagraphs(tx, [moved, { ...old, current: false, replacedBy: moved.id }]);
    if (old.link) await saveLink(tx, moved, { ...old.link, rulingId: old.link.rulingId && newId(old.link.rulingId) });
    for (const { id } of [old, moved]) changes.note('paragraph', id);
  }
}

/** The card's own wordings, with their history and reviews. */
async function moveTranslations({ tx, changes }: Write, { from, to }: Move): Promise<void> {
  const keys = await tx.translation.groupBy({ by: ['passageId', 'locale'], where: { cardId: from } });
  for (const key of keys) {
    if (await tx.translation.findFirst({ where: { ...key, cardId: to } })) continue;
    const update = { where: { ...key, cardId: from }, data: { cardId: to } };
    await tx.translation.updateMany(update);
    await tx.review.updateMany(update);
    for (const cardId of [from, to]) changes.noteTranslation({ ...key, cardId });
  }
}

async function copyNames({ tx, changes }: Write, { from, to }: Move): Promise<void> {
  const where = { cardId: from };
  const own = await tx.cardName.findMany({ where: { cardId: to, printed: true }, select: { locale: true } });
  const names = (await tx.cardName.findMany({ where })).filter(
    ({ printed, locale }) => !printed || !own.some((name) => name.locale === locale),
  );
  await tx.cardName.createMany({
    data: names.map((name) => ({ ...name, cardId: to, places: name.places as object })),
    skipDuplicates: true,
  });
  const texts = await tx.printedText.findMany({ where });
  await tx.printedText.createMany({
    data: texts.map((text) => ({ ...text, cardId: to, faces: text.faces as object })),
    skipDuplicates: true,
  });
  changes.note('names', to);
}

export async function moveCard(write: Write, move: Move): Promise<void> {
  const rulings = await readRulings(write.tx, [move.from]);
  const paragraphs = await readParagraphs(write.tx, [move.from]);
  const ids = new Map([...rulings, ...paragraphs].map((old) => [old.id, rulingId(move.to, old.date, old.passageId)]));
  const newId: NewIds = (id) => ids.get(id) ?? id;
  await moveRulings(write, move, rulings, newId);
  await moveSheets(write, move, paragraphs, newId);
  await moveTranslations(write, move);
  await copyNames(write, move);
}
