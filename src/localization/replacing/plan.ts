// What replacing a term would change. Nothing here writes.
import { createHash } from 'node:crypto';
import type { Catalog } from '../../catalog/catalog.js';
import { compareText } from '../../runtime/collections.js';
import { forEachInSlices } from '../../runtime/slices.js';
import type { Queries } from '../../store/database.js';
import { SHARED } from '../../store/translations.js';
import { type HeadText, readHeadTexts, withPublished } from '../../store/workload.js';
import { checkTranslation } from '../checks/index.js';
import { englishText } from '../editing/translation.js';
import { unitId } from '../exchange/unit-id.js';
import { type AnyPassage, passagesById } from '../texts/passages.js';
import { replacerFor, type Search } from './replacer.js';

/** One text that has the term. */
export interface TextChange {
  /** Its translation's, as in the queue: a draft and the published text under it share one. */
  readonly id: string;
  readonly passage: AnyPassage;
  readonly cardId: string;
  /** Undefined for a text that is served from an unlinked paragraph or from imported rules. */
  readonly version: number | undefined;
  readonly isPublished: boolean;
  readonly before: string;
  readonly after: string;
  /** The check that the new text fails. It is then left as it is. */
  readonly refusal: string | null;
}

export interface ReplacementPlan {
  readonly changes: readonly TextChange[];
  /** Stands for exactly these changes. */
  readonly fingerprint: string;
}

type Text = Pick<HeadText, 'passageId' | 'cardId' | 'text'> & { version?: number; state: string };

/** What readers get in the locale without there being a version of it. */
function unversionedTexts(catalog: Catalog, locale: string): Text[] {
  const paragraphs = catalog.passages.filter(
    ({ language, rulings }) => language === locale && rulings.some(({ source }) => source === 'sheet'),
  );
  const units = catalog.rulebook.newest?.units ?? [];
  const rules = units.map(({ id }) => ({ id, text: catalog.rulebook.imported(id, locale) }));
  return [...new Map([...paragraphs, ...rules].map(({ id, text }) => [id, text]))].flatMap(([passageId, text]) =>
    text === undefined || catalog.translations.text(passageId, locale) !== undefined
      ? []
      : { passageId, cardId: SHARED, text, state: 'APPROVED' },
  );
}

/** Of each translation: the newest version, and the one that readers get. */
export async function planReplacement(
  tx: Queries,
  catalog: Catalog,
  locale: string,
  search: Search,
): Promise<ReplacementPlan> {
  const replaced = replacerFor(search);
  const heads = await readHeadTexts(tx, locale, null);
  const found: (Text & { after: string })[] = [];
  await forEachInSlices<Text>([...heads.flatMap(withPublished), ...unversionedTexts(catalog, locale)], (each) => {
    const after = replaced(each.text);
    if (after !== each.text) found.push({ ...each, after });
  });
  found.sort((a, b) => compareText(a.passageId, b.passageId) || compareText(a.cardId, b.cardId));
  const passages = await passagesById(
    catalog,
    found.map(({ passageId }) => passageId),
  );
  const changes: TextChange[] = [];
  const hash = createHash('sha256');
  await forEachInSlices(found, ({ passageId, cardId, version, state, text: before, after }) => {
    const passage = passages.get(passageId);
    if (!passage) return;
    const blocking = (text: string): string | undefined =>
      checkTranslation({ english: englishText(passage), text, locale }).find((finding) => finding.blocking)?.message;
    const fault = blocking(after);
    // An outdated text may have had other symbols than today's English all along.
    const refusal = fault && fault !== blocking(before) ? fault : null;
    const id = unitId({ passageId, cardId });
    changes.push({ id, passage, cardId, version, isPublished: state === 'APPROVED', before, after, refusal });
    hash.update(JSON.stringify([id, version, state, after]));
  });
  return { changes, fingerprint: hash.digest('hex').slice(0, 24) };
}
