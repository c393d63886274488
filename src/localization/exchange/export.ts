import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { badInput } from '../../errors.js';
import type { Delimiter } from '../../formats/exchange/table.js';
import type { Format, Written } from '../../formats/format.js';
import { FORMATS, formatsWriting, idsOf } from '../../formats/registry.js';
import { makeSheet } from '../../formats/sheet.js';
import { foldName } from '../../names/fold.js';
import { MAX_NAME_LENGTH } from '../../names/name-index.js';
import type { Database } from '../../store/database.js';
import { readSheetTitles } from '../../store/workload.js';
import { readGlossary } from '../glossary/glossary.js';
import type { Status } from '../queue/queue.js';
import { targetLocale } from '../target-locale.js';
import type { PassageKind } from '../texts/passages.js';
import { type DatedText, sheetParagraphs } from './export-sheet.js';
import { exportUnits } from './export-units.js';

export const DELIMITERS = { comma: ',', semicolon: ';', tab: '\t' } as const satisfies Record<string, Delimiter>;

const STEMS = { RULING: 'rulings', CARD_TEXT: 'cards', RULE: 'rules' };

interface FileRequest {
  /** A format's id. */
  readonly format: string;
  readonly locale: string;
  readonly delimiter?: keyof typeof DELIMITERS | undefined;
}

export interface ExportRequest extends FileRequest {
  readonly kind?: PassageKind | undefined;
  /** A card's whole name, or its id. */
  readonly card?: string | undefined;
  readonly set?: string | undefined;
  readonly statuses?: readonly Status[] | undefined;
}

export interface ExportedFile {
  /** In ASCII, and such that an import can tell the card and the locale from it. */
  readonly name: string;
  readonly mediaType: string;
  readonly content: Written;
}

function fileOf(
  stem: string,
  locale: string,
  { extensions: [extension], mediaType }: Format,
  content: Written,
): ExportedFile {
  return { name: `${foldName(stem).replace(/[^a-z\d]+/g, '-') || 'card'}.${locale}.${extension}`, mediaType, content };
}

export function namedCard(catalog: Catalog, given: string, locale: string): Card {
  const name = given.slice(0, MAX_NAME_LENGTH);
  const card = catalog.card(name) ?? catalog.names.exact(name, locale).card;
  if (card) return card;
  const match = catalog.names.find(name, locale);
  const near = (match.card ? [match.card] : match.candidates.slice(0, 5)).map((each) => `"${each.name}" (${each.id})`);
  const advice = near.length > 0 ? `Did you mean ${near.join(', ')}?` : 'Give its whole name or its id.';
  throw badInput(`"${name}" is not the name of one known card. ${advice}`);
}

/** Undefined for a card with no rulings. */
function readSheet(
  database: Database,
  catalog: Catalog,
  card: Card,
  locale: string,
): Promise<{ title: string; paragraphs: DatedText[] } | undefined> {
  return database.snapshot(async (tx) => {
    const [sheet] = await readSheetTitles(tx, locale, card.id);
    const paragraphs = await sheetParagraphs(tx, { cardId: card.id, locale });
    if (paragraphs.length === 0) return undefined;
    return { title: sheet?.title ?? catalog.nameIn(card, locale), paragraphs };
  });
}

export async function sheetContent(...of: Parameters<typeof readSheet>): Promise<string | undefined> {
  const sheet = await readSheet(...of);
  return sheet && makeSheet(sheet);
}

export async function exportTranslations(
  database: Database,
  catalog: Catalog,
  request: ExportRequest,
): Promise<ExportedFile> {
  const { kind = 'RULING', set, statuses, delimiter = 'comma' } = request;
  const format = FORMATS.find(({ id }) => id === request.format);
  const locale = targetLocale(request.locale);
  const options = { locale, delimiter: DELIMITERS[delimiter] };
  const card = request.card === undefined ? undefined : namedCard(catalog, request.card, locale);
  if (format?.write?.sheet) {
    if (!card) throw badInput('A sheet is for one card: name it with --card, or card= over HTTP.');
    if (set || statuses?.length || kind !== 'RULING')
      throw badInput('A sheet has all of its card’s rulings, so it takes no set, status or kind.');
    const sheet = await readSheet(database, catalog, card, locale);
    if (!sheet) throw badInput(`${card.name} has no rulings, so there is no sheet to write.`);
    return fileOf(card.name, locale, format, await format.write.sheet(sheet, options));
  }
  if (!format?.write?.translations)
    throw badInput(`Translations are written as ${idsOf(formatsWriting('translations')).join(' or ')}.`);
  const units = await exportUnits(database, catalog, {
    locale,
    isMemory: format.isMemory ?? false,
    kind,
    card,
    set,
    statuses,
  });
  const content = await format.write.translations(units, options);
  return fileOf(card?.name ?? set ?? STEMS[kind], locale, format, content);
}

export async function exportGlossary(database: Database, request: FileRequest): Promise<ExportedFile> {
  const { delimiter = 'comma' } = request;
  const format = FORMATS.find(({ id }) => id === request.format);
  if (!format?.write?.glossary)
    throw badInput(`A glossary is written as ${idsOf(formatsWriting('glossary')).join(' or ')}.`);
  const locale = targetLocale(request.locale);
  const terms = await database.read((tx) => readGlossary(tx, locale));
  return fileOf(
    'glossary',
    locale,
    format,
    await format.write.glossary(terms, { locale, delimiter: DELIMITERS[delimiter] }),
  );
}
