// Checking a whole language takes seconds. A version's text never changes, so its verdict is stored with it.
import { createHash } from 'node:crypto';
import { hasCode } from '../../errors.js';
import { chunks } from '../../runtime/collections.js';
import { VERSION } from '../../runtime/package-files.js';
import { forEachInSlices } from '../../runtime/slices.js';
import type { Database } from '../../store/database.js';
import { saveWarnings } from '../../store/translations.js';
import { type Head, readHeadTexts, withPublished } from '../../store/workload.js';
import { checkTranslation, type GlossaryTerm } from '../checks/index.js';

export interface Checks {
  readonly locale: string;
  readonly glossary: readonly GlossaryTerm[];
  /** Another release or another glossary may find other faults. */
  readonly id: string;
}

/** Fewer are checked again after a restart sooner than they are written. */
const WORTH_STORING = 200;

export function checksWith(locale: string, glossary: readonly GlossaryTerm[]): Checks {
  const terms = glossary.map(({ english, preferred, discouraged }) => [english, preferred, discouraged]);
  const id = createHash('sha256')
    .update(JSON.stringify([VERSION, terms]))
    .digest('base64url');
  return { locale, glossary, id: id.slice(0, 8) };
}

export const isFlagged = (head: Head): boolean => withPublished(head).some(({ hasWarnings }) => hasWarnings);

const keyOf = ({ passageId, cardId, version }: Head): string => `${passageId}/${cardId}/${version}`;

/** Brings the verdicts of these heads, and of the published versions under them, up to date. */
export async function settleWarnings(
  database: Database,
  { locale, glossary, id }: Checks,
  passages: readonly { heads: readonly Head[]; english: string | null }[],
): Promise<void> {
  const unchecked: { head: Head; english: string | null }[] = [];
  await forEachInSlices(passages, ({ heads, english }) => {
    for (const each of heads)
      for (const head of withPublished(each)) if (head.checkedWith !== id) unchecked.push({ head, english });
  });
  for (const some of chunks(unchecked, 2000)) {
    const passageIds = some.map(({ head }) => head.passageId);
    const stored = await database.read((tx) => readHeadTexts(tx, locale, passageIds));
    const texts = new Map(stored.flatMap(withPublished).map((head) => [keyOf(head), head.text]));
    const checked: Head[] = [];
    await forEachInSlices(some, ({ head, english }) => {
      const text = texts.get(keyOf(head));
      if (text === undefined) return;
      head.hasWarnings = checkTranslation({ english, text, locale, glossary }).length > 0;
      head.checkedWith = id;
      checked.push(head);
    });
    if (checked.length < WORTH_STORING) continue;
    await database
      .write(({ tx }) => saveWarnings(tx, checked))
      .catch((error) => {
        if (!hasCode(error, 'UNAVAILABLE', 'STORE_FAILED')) throw error;
      });
  }
}
