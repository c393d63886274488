// Which passages the paragraphs of release notes translate: the linker's word, people's, and what follows from both.
import type { NoteDecision, NoteMatch, Prisma } from '../generated/prisma/client.js';
import { chunks } from '../runtime/collections.js';
import { upsertRows } from './bulk-rows.js';
import type { Write } from './database.js';
import { byKeys, type Queries } from './queries.js';
import { NOTES_VERSION, SHARED, type TranslationSource, type TranslationVersion } from './translations.js';

export type StoredMatch = Omit<NoteMatch, 'locale'>;
export type StoredDecision = NoteDecision;

export interface Pairs {
  readonly matches: StoredMatch[];
  readonly decisions: StoredDecision[];
}

export type NotesVersion = Pick<TranslationVersion, 'passageId' | 'text' | 'state' | 'reviewer' | 'retired'> & {
  readonly source: TranslationSource;
};

export const pairKey = ({ paragraphId, passageId }: { paragraphId: string; passageId: string }): string =>
  `${paragraphId}/${passageId}`;

type Some = { passageId: readonly string[] } | { paragraphId: readonly string[] };

function ofSome<Row>(some: Some | undefined, read: (where: object) => Promise<Row[]>): Promise<Row[]> {
  const [field, keys] = Object.entries(some ?? {})[0] ?? [];
  return field && keys ? byKeys(keys, (chunk) => read({ [field]: chunk })) : read({});
}

/** All of a locale's, or those of some passages or paragraphs. */
export async function readPairs(tx: Queries, locale: string | undefined, some?: Some): Promise<Pairs> {
  return {
    matches: await ofSome(some, (where) =>
      tx.noteMatch.findMany({ where: { locale, ...where }, omit: { locale: true } }),
    ),
    decisions: await ofSome(some, (where) => tx.noteDecision.findMany({ where: { locale, ...where } })),
  };
}

/** Writes only the passages whose matches differ. */
export async function replaceMatches(tx: Queries, locale: string, matches: readonly StoredMatch[]): Promise<void> {
  const keyOf = (match: StoredMatch): string => `${pairKey(match)}/${match.kind}/${match.score}`;
  const old = (await readPairs(tx, locale)).matches;
  const [before, after] = [new Set(old.map(keyOf)), new Set(matches.map(keyOf))];
  const shrunk = new Set(old.filter((match) => !after.has(keyOf(match))).map(({ passageId }) => passageId));
  for (const some of chunks([...shrunk], 2000))
    await tx.noteMatch.deleteMany({ where: { locale, passageId: { in: some } } });
  const written = matches.filter((match) => shrunk.has(match.passageId) || !before.has(keyOf(match)));
  await upsertRows(
    tx,
    'note_match',
    ['paragraphId', 'passageId'],
    written.map((match) => ({ ...match, locale })),
    { paragraphId: 'text', passageId: 'text', locale: 'text', kind: 'match_kind', score: 'int' },
  );
}

export async function saveDecision(tx: Queries, decision: Prisma.NoteDecisionCreateInput): Promise<void> {
  const { paragraphId, passageId } = decision;
  await tx.noteDecision.upsert({
    where: { paragraphId_passageId: { paragraphId, passageId } },
    create: decision,
    update: decision,
  });
}

export async function replaceNoteNames(
  { tx, changes }: Write,
  locale: string,
  names: readonly { cardId: string; text: string }[],
): Promise<void> {
  const before = new Map((await tx.noteName.findMany({ where: { locale } })).map((each) => [each.cardId, each.text]));
  const after = new Map(names.map(({ cardId, text }) => [cardId, text]));
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter((id) => before.get(id) !== after.get(id));
  for (const some of chunks(changed, 2000)) {
    await tx.noteName.deleteMany({ where: { locale, cardId: { in: some } } });
    const data = some.flatMap((cardId) => {
      const text = after.get(cardId);
      return text ? { cardId, locale, text } : [];
    });
    await tx.noteName.createMany({ data });
  }
  for (const cardId of changed) changes.note('names', cardId);
}

const placeOf = (locale: string) => ({ locale, cardId: SHARED, version: NOTES_VERSION }) as const;

export async function readNotesVersions(
  tx: Queries,
  locale: string,
  passageIds?: readonly string[],
): Promise<NotesVersion[]> {
  const select = { passageId: true, text: true, state: true, reviewer: true, retired: true, source: true };
  const rows = await ofSome(passageIds && { passageId: passageIds }, (where) =>
    tx.translation.findMany({ where: { ...placeOf(locale), ...where }, select }),
  );
  return rows as NotesVersion[];
}

export async function writeNotesVersions(
  { tx, changes }: Write,
  { locale, origin }: { locale: string; origin: string },
  versions: readonly NotesVersion[],
  gone: readonly string[],
): Promise<void> {
  const passageIds = [...gone, ...versions.map(({ passageId }) => passageId)];
  // Not updated in place, since a row keeps what was found of its text.
  for (const some of chunks(passageIds, 2000))
    await tx.translation.deleteMany({ where: { ...placeOf(locale), passageId: { in: some } } });
  const shared = { ...placeOf(locale), author: origin, origin, createdAt: new Date() };
  await upsertRows(
    tx,
    'translation',
    ['passageId', 'locale', 'cardId', 'version'],
    versions.map((version) => ({ ...version, ...shared })),
    {
      passageId: 'text',
      locale: 'text',
      cardId: 'text',
      version: 'int',
      text: 'text',
      state: 'translation_state',
      author: 'text',
      origin: 'text',
      reviewer: 'text',
      source: 'jsonb',
      retired: 'boolean',
      createdAt: 'timestamptz',
    },
  );
  for (const passageId of passageIds) changes.noteTranslation({ passageId, locale, cardId: SHARED });
}
