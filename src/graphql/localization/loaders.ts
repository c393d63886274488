import DataLoader from 'dataloader';
import { CardTexts } from '../../localization/card-texts.js';
import type { GlossaryTerm } from '../../localization/checks/index.js';
import { readGlossary } from '../../localization/glossary/glossary.js';
import { groupBy } from '../../runtime/collections.js';
import { readComments, type StoredComment } from '../../store/comments.js';
import { readTeamRulingEdits, type StoredTeamRulingEdit } from '../../store/community.js';
import type { Queries } from '../../store/database.js';
import { readReviews, type StoredReview } from '../../store/reviews.js';
import { readPassages, type StoredPassage } from '../../store/rulings.js';
import { readVersions, type TranslationVersion } from '../../store/translations.js';
import { ACROSS_TURNS } from '../batching.js';
import type { Context } from '../context.js';

type Loader<Row> = DataLoader<string, Row[]>;

export interface Loaders {
  /** These four by passage. */
  readonly versions: Loader<TranslationVersion>;
  readonly reviews: Loader<StoredReview>;
  readonly comments: Loader<StoredComment>;
  readonly passages: Loader<StoredPassage>;
  /** By ruling. */
  readonly teamRulingEdits: Loader<StoredTeamRulingEdit>;
  /** By card. */
  readonly cardTexts: Loader<CardTexts>;
  /** By locale. */
  readonly glossary: Loader<GlossaryTerm>;
}

function makeLoaders(context: Context): Loaders {
  const { database } = context.uncachedServices();
  // Batched but not cached, so that what a mutation returns never shows the state before it.
  const loader = <Row>(read: (tx: Queries, keys: string[]) => Promise<Map<string, Row[]>>): Loader<Row> =>
    new DataLoader(
      async (keys) => {
        const rows = await database.read((tx) => read(tx, [...new Set(keys)]));
        return keys.map((key) => rows.get(key) ?? []);
      },
      { ...ACROSS_TURNS, cache: false, maxBatchSize: 5000 },
    );
  const grouped = <Row>(
    read: (tx: Queries, keys: string[]) => Promise<Row[]>,
    keyOf: (row: Row) => string,
  ): Loader<Row> => loader(async (tx, keys) => groupBy(await read(tx, keys), keyOf));
  return {
    versions: grouped(readVersions, ({ passageId }) => passageId),
    reviews: grouped(readReviews, ({ passageId }) => passageId),
    comments: grouped(readComments, ({ passageId }) => passageId),
    passages: grouped(readPassages, ({ id }) => id),
    teamRulingEdits: grouped(readTeamRulingEdits, ({ rulingId }) => rulingId),
    cardTexts: grouped(CardTexts.readMany, ({ cardId }) => cardId),
    glossary: loader(async (tx, locales) => {
      const glossaries = new Map<string, GlossaryTerm[]>();
      for (const locale of locales) glossaries.set(locale, await readGlossary(tx, locale));
      return glossaries;
    }),
  };
}

export const loadersOf = (context: Context): Loaders => context.once(makeLoaders);
