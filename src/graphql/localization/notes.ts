import DataLoader from 'dataloader';
import { correctNoteParagraph, decideNoteLinks } from '../../documents/notes/decisions.js';
import { changeDocuments, type DocumentChange } from '../../documents/notes/documents.js';
import { linksOf, type NoteLink } from '../../documents/notes/links.js';
import { readUnsettled } from '../../documents/notes/unsettled.js';
import type { Resolvers } from '../../generated/graphql.js';
import { knownPassage } from '../../localization/editing/edit.js';
import { groupBy } from '../../runtime/collections.js';
import type { Queries } from '../../store/database.js';
import { readPairs } from '../../store/note-links.js';
import {
  readBlocks,
  readDocuments,
  readNoteParagraphs,
  readParagraphsOf,
  type StoredDocument,
} from '../../store/notes.js';
import { storedLocale } from '../../text/locale.js';
import { ACROSS_TURNS } from '../batching.js';
import type { Context } from '../context.js';
import { checkedFirst } from './arguments.js';
import { requireRole, requireToken } from './caller.js';
import { editResolver } from './editing.js';

const MAX_LINKS = 200;
const MAX_PARAGRAPHS = 200;

function makeLoaders(context: Context) {
  const { database } = context.uncachedServices();
  // Batched but not cached, so that what a mutation returns never shows the state before it.
  const byId = <Row extends { id: string }>(read: (tx: Queries, ids: string[]) => Promise<Row[]>) =>
    new DataLoader<string, Row>(
      async (ids) => {
        const rows = new Map((await database.read((tx) => read(tx, [...new Set(ids)]))).map((row) => [row.id, row]));
        return ids.map((id) => rows.get(id) ?? new Error(`Release notes have no row ${id}.`));
      },
      { ...ACROSS_TURNS, cache: false },
    );
  return {
    documents: byId((tx, ids) => readDocuments(tx, { id: { in: ids } })),
    blocks: byId(readBlocks),
    paragraphs: byId(readNoteParagraphs),
    links: byId(readLinks),
  };
}

async function readLinks(tx: Queries, paragraphId: string[]): Promise<{ id: string; links: NoteLink[] }[]> {
  const links = groupBy(linksOf(await readPairs(tx, undefined, { paragraphId })), (link) => link.paragraphId);
  return paragraphId.map((id) => ({
    id,
    links: (links.get(id) ?? []).sort((a, b) => (b.score ?? 0) - (a.score ?? 0)),
  }));
}

const loadersOf = (context: Context): ReturnType<typeof makeLoaders> => context.once(makeLoaders);

async function change(
  context: Context,
  locale: string,
  input: Pick<DocumentChange, 'ids' | 'state' | 'note'>,
): Promise<StoredDocument[]> {
  const { name: reviewer } = await requireRole(context, 'REVIEWER', locale);
  const { database } = context.uncachedServices();
  const documents = await changeDocuments(database, { ...input, locale: storedLocale(locale), reviewer });
  context.refresh();
  return documents;
}

export const notesResolvers: Resolvers = {
  Query: {
    async releaseNotes(_, { locale, id }, context, info) {
      await requireToken(context);
      const tag = storedLocale(context.passLocaleDown(locale, info));
      const documents = await context.uncachedServices().database.read((tx) => readDocuments(tx, { locale: tag }));
      return documents.filter((document) => !id || document.id === id);
    },
    async unsettledNotes(_, { locale, first, skip, ...scope }, context, info) {
      await requireToken(context);
      const tag = storedLocale(context.passLocaleDown(locale, info));
      const [from, count] = [Math.max(0, skip), checkedFirst(first, MAX_LINKS)];
      const { database } = context.uncachedServices();
      const links = await database.read((tx) => readUnsettled(tx, context.catalog, { ...scope, locale: tag }));
      return { totalCount: links.length, nodes: links.slice(from, from + count) };
    },
  },
  Mutation: {
    reviewReleaseNotes: (_, { input: { locale, ids, approve, note } }, context, info) =>
      change(context, context.passLocaleDown(locale, info), { ids, note, state: approve ? 'PUBLISHED' : 'REJECTED' }),
    removeReleaseNotes: (_, { input: { locale, ids } }, context, info) =>
      change(context, context.passLocaleDown(locale, info), { ids, state: 'REMOVED' }),
    decideNoteLinks: editResolver('REVIEWER', decideNoteLinks),
    correctNoteParagraph: editResolver('REVIEWER', correctNoteParagraph),
  },
  ReleaseNotes: {
    async paragraphs({ id }, { first, skip, text }, context) {
      const [from, count] = [Math.max(0, skip), checkedFirst(first, MAX_PARAGRAPHS)];
      const all = await context.uncachedServices().database.read((tx) => readParagraphsOf(tx, id));
      const wanted = text?.toLowerCase() ?? '';
      return all.filter((paragraph) => paragraph.text.toLowerCase().includes(wanted)).slice(from, from + count);
    },
  },
  NoteParagraph: {
    document: ({ documentId }, _args, context) => loadersOf(context).documents.load(documentId),
    async heading({ documentId, block }, _args, context) {
      const { blocks } = await loadersOf(context).blocks.load(documentId);
      return blocks[block ?? -1]?.at(-1)?.name ?? null;
    },
    async cards({ documentId, block }, _args, context) {
      const { cardIds } = await loadersOf(context).blocks.load(documentId);
      return (cardIds[block ?? -1] ?? []).flatMap((id) => context.catalog.card(id) ?? []);
    },
    links: async ({ id }, _args, context) =>
      (await loadersOf(context).links.load(id)).links.filter(({ passageId }) => context.catalog.passage(passageId)),
  },
  NoteLink: {
    paragraph: ({ paragraphId }, _args, context) => loadersOf(context).paragraphs.load(paragraphId),
    passage: ({ passageId }, _args, { catalog }) => knownPassage(catalog, passageId),
    decidedBy: ({ decision }) => decision?.decidedBy ?? null,
  },
};
