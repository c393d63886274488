import type { Catalog } from '../../catalog/catalog.js';
import type { ExportedUnit } from '../../formats/exchange/records.js';
import { NOTES } from '../../formats/exchange/unit-fields.js';
import { compareText, groupBy } from '../../runtime/collections.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { translationKeyText } from '../../store/change-log.js';
import type { Database, Queries } from '../../store/database.js';
import { readRejections } from '../../store/reviews.js';
import { readPassages } from '../../store/rulings.js';
import { publishedOf, readVersions } from '../../store/translations.js';
import { type Head, readHeads, readHeadTexts } from '../../store/workload.js';
import { isAutomaticDraft, MACHINE } from '../editing/origins.js';
import { versionsOf } from '../editing/translation.js';
import { readQueue, type Status } from '../queue/queue.js';
import type { Scope } from '../queue/scope.js';
import { carriersOf } from '../texts/passages.js';
import { unitId } from './unit-id.js';

type Wording = Pick<ExportedUnit, 'version' | 'state' | 'text' | 'note'>;

/** Thousands of cards have the line "Flying". */
const MOST_NAMED_CARDS = 20;
const UNTRANSLATED: Wording = { version: 0, state: 'UNTRANSLATED', text: '', note: null };

/** By unit id: the newest version, with what its translator needs to know. */
async function currentWordings(tx: Queries, locale: string, passageIds: string[]): Promise<Map<string, Wording>> {
  const heads = await readHeadTexts(tx, locale, passageIds);
  const rejections = groupBy(await readRejections(tx, locale), translationKeyText);
  const former = await readPassages(
    tx,
    heads.flatMap(({ outdatedFrom }) => outdatedFrom ?? []),
  );
  const formerEnglish = new Map(former.map(({ id, text }) => [id, text]));
  const noteOn = (head: Head): string | null => {
    if (head.state === 'OUTDATED') return NOTES.outdated(formerEnglish.get(head.outdatedFrom ?? '') ?? 'different.');
    if (head.origin === MACHINE && isAutomaticDraft(head)) return NOTES.machine(head.author);
    const rejection = rejections.get(translationKeyText(head))?.findLast(({ version }) => version === head.version);
    return head.state === 'REJECTED' && rejection ? NOTES.rejected(rejection.reviewer, rejection.note) : null;
  };
  return new Map(heads.map((head) => [unitId(head), { ...head, note: noteOn(head) }]));
}

/** A tool would offer a rejected or outdated text, or a machine's, as a perfect match, so a memory gets the published one or none. */
async function wordingsForMemory(tx: Queries, locale: string, passageIds: string[]): Promise<Map<string, Wording>> {
  const heads = await readHeadTexts(tx, locale, passageIds);
  const unfit = new Set(
    heads.filter((head) => head.state === 'REJECTED' || head.state === 'OUTDATED' || isAutomaticDraft(head)),
  );
  const versions = groupBy(
    await readVersions(
      tx,
      Array.from(unfit, ({ passageId }) => passageId),
    ),
    ({ passageId }) => passageId,
  );
  return new Map(
    heads.map((head) => {
      const fit = unfit.has(head) ? publishedOf(versionsOf(head, versions.get(head.passageId) ?? [])) : head;
      return [unitId(head), fit ? { ...fit, note: null } : UNTRANSLATED];
    }),
  );
}

/** Translations of English that no card carries any more. They are still the team's work, and a memory keeps them. */
async function pastUnits(tx: Queries, locale: string, live: ReadonlySet<string>): Promise<ExportedUnit[]> {
  const ids = (await readHeads(tx, locale)).map(({ passageId }) => passageId).filter((id) => !live.has(id));
  const wordings = await wordingsForMemory(tx, locale, ids);
  return (await readPassages(tx, [...new Set(ids)]))
    .filter(({ language }) => language === 'en')
    .sort((a, b) => compareText(a.id, b.id))
    .map(({ id, text: english }) => {
      const { version, state, text } = wordings.get(id) ?? UNTRANSLATED;
      return { id, version, state, cards: [], english, text, note: null };
    });
}

/** The English passages in the scope and their cards' own wordings, those on the most cards first. */
export async function exportUnits(
  database: Database,
  catalog: Catalog,
  request: Scope & { isMemory: boolean; statuses?: readonly Status[] | undefined },
): Promise<ExportedUnit[]> {
  const { locale, isMemory, statuses = [] } = request;
  const items = (await readQueue(database, catalog, request, { withFlags: statuses.includes('FLAGGED') }))
    .filter(({ passage }) => passage.language === 'en')
    .filter((item) => statuses.length === 0 || item.statuses.some((status) => statuses.includes(status)))
    .sort((a, b) => b.reach - a.reach || compareText(a.id, b.id));
  const translated = items.flatMap(({ head }) => head?.passageId ?? []);
  const read = isMemory ? wordingsForMemory : currentWordings;
  const wordings = await database.snapshot((tx) => read(tx, locale, translated));
  const units: ExportedUnit[] = [];
  await forEachInSlices(items, ({ passage, card, imported }) => {
    const id = unitId({ passageId: passage.id, cardId: card?.id ?? '' });
    const { version, state, text, note } =
      wordings.get(id) ?? (imported ? { ...UNTRANSLATED, state: 'APPROVED', text: imported } : UNTRANSLATED);
    const cards = passage.unit
      ? [passage.unit.place]
      : (card ? [card] : carriersOf(passage).slice(0, passage.cards && MOST_NAMED_CARDS)).map(({ name }) => name);
    units.push({
      id,
      version,
      state,
      cards,
      english: passage.text,
      text,
      note: note ?? (card ? NOTES.ownWording : null),
    });
  });
  if (!isMemory || (request.kind ?? 'RULING') !== 'RULING' || request.card || request.set || statuses.length > 0)
    return units;
  const live = new Set(items.map(({ passage }) => passage.id));
  return units.concat(await database.snapshot((tx) => pastUnits(tx, locale, live)));
}
