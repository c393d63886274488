import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { badInput } from '../../errors.js';
import type { GlossaryFormat } from '../../formats/exchange/records.js';
import type { Delimiter } from '../../formats/exchange/table.js';
import { writeGlossary, writeUnits } from '../../formats/exchange/write.js';
import { makeSheet } from '../../formats/sheet.js';
import { foldName } from '../../names/name-fold.js';
import { MAX_NAME_LENGTH } from '../../names/name-index.js';
import type { Database } from '../../store/database.js';
import { readSheetTitles } from '../../store/workload.js';
import { readGlossary } from '../glossary/glossary.js';
import type { Status } from '../queue/queue.js';
import { targetLocale } from '../target-locale.js';
import { sheetParagraphs } from './export-sheet.js';
import { exportUnits } from './export-units.js';

export const EXPORT_FORMATS = ['po', 'xliff', 'xliff2', 'tmx', 'csv', 'sheet'] as const;
export const GLOSSARY_FORMATS = ['tbx', 'csv'] as const;
export const DELIMITERS = { comma: ',', semicolon: ';', tab: '\t' } as const satisfies Record<string, Delimiter>;

const FILE_TYPES = {
  po: ['po', 'text/x-gettext-translation'],
  xliff: ['xlf', 'application/x-xliff+xml'],
  xliff2: ['xlf', 'application/xliff+xml'],
  tmx: ['tmx', 'application/x-tmx+xml'],
  tbx: ['tbx', 'application/x-tbx+xml'],
  csv: ['csv', 'text/csv'],
  sheet: ['txt', 'text/plain'],
} as const;

interface FileRequest {
  readonly locale: string;
  readonly delimiter?: keyof typeof DELIMITERS | undefined;
}

export interface ExportRequest extends FileRequest {
  readonly format: (typeof EXPORT_FORMATS)[number];
  /** A card's whole name, or its id. */
  readonly card?: string | undefined;
  readonly set?: string | undefined;
  readonly statuses?: readonly Status[] | undefined;
}

export interface ExportedFile {
  /** In ASCII, and such that an import can tell the card and the locale from it. */
  readonly name: string;
  readonly mediaType: string;
  readonly content: string;
}

function fileOf(stem: string, locale: string, format: keyof typeof FILE_TYPES, content: string): ExportedFile {
  const [extension, mediaType] = FILE_TYPES[format];
  return { name: `${foldName(stem).replace(/[^a-z\d]+/g, '-') || 'card'}.${locale}.${extension}`, mediaType, content };
}

function namedCard(catalog: Catalog, given: string, locale: string): Card {
  const name = given.slice(0, MAX_NAME_LENGTH);
  const card = catalog.card(name) ?? catalog.names.exact(name, locale).card;
  if (card) return card;
  const match = catalog.names.find(name, locale);
  const near = (match.card ? [match.card] : match.candidates.slice(0, 5)).map((each) => `"${each.name}" (${each.id})`);
  const advice = near.length > 0 ? `Did you mean ${near.join(', ')}?` : 'Give its whole name or its id.';
  throw badInput(`"${name}" is not the name of one known card. ${advice}`);
}

/** Undefined for a card with no rulings. */
export function sheetContent(
  database: Database,
  catalog: Catalog,
  card: Card,
  locale: string,
): Promise<string | undefined> {
  return database.snapshot(async (tx) => {
    const [sheet] = await readSheetTitles(tx, locale, card.id);
    const paragraphs = await sheetParagraphs(tx, { cardId: card.id, locale });
    if (paragraphs.length === 0) return undefined;
    return makeSheet({ title: sheet?.title ?? catalog.nameIn(card, locale), paragraphs });
  });
}

export async function exportTranslations(
  database: Database,
  catalog: Catalog,
  request: ExportRequest,
): Promise<ExportedFile> {
  const { format, set, statuses, delimiter = 'comma' } = request;
  const locale = targetLocale(request.locale);
  const card = request.card === undefined ? undefined : namedCard(catalog, request.card, locale);
  if (format === 'sheet') {
    if (!card) throw badInput('A sheet is for one card: name it with --card, or card= over HTTP.');
    if (set || statuses?.length) throw badInput('A sheet has all of its card’s rulings, so it takes no set or status.');
    const sheet = await sheetContent(database, catalog, card, locale);
    if (!sheet) throw badInput(`${card.name} has no rulings, so there is no sheet to write.`);
    return fileOf(card.name, locale, format, sheet);
  }
  const units = await exportUnits(database, catalog, { locale, format, card, set, statuses });
  const content = writeUnits(format, units, { locale, delimiter: DELIMITERS[delimiter] });
  return fileOf(card?.name ?? set ?? 'rulings', locale, format, content);
}

export async function exportGlossary(
  database: Database,
  request: FileRequest & { format: GlossaryFormat },
): Promise<ExportedFile> {
  const { format, delimiter = 'comma' } = request;
  const locale = targetLocale(request.locale);
  const terms = await database.read((tx) => readGlossary(tx, locale));
  return fileOf('glossary', locale, format, writeGlossary(format, terms, { locale, delimiter: DELIMITERS[delimiter] }));
}
