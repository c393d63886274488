// Which translations changed, drafts included. The change log has only what readers get, and the rest are new rows.
import {
  continues,
  keysChangedSince,
  type LogPosition,
  parseTranslationKey,
  readLogPosition,
  type TranslationKey,
} from './change-log.js';
import type { Queries } from './queries.js';
import { readLastSave } from './translations.js';

export interface Mark extends LogPosition {
  readonly lastSave: Date;
}

/** Past this, reading everything anew costs less. */
const MOST_CHANGES = 5000;

/** `keys` is undefined where anything may have changed. */
export async function translationsChangedSince(
  tx: Queries,
  since: Mark | undefined,
): Promise<{ mark: Mark; keys: TranslationKey[] | undefined }> {
  const mark = { ...(await readLogPosition(tx)), lastSave: await readLastSave(tx) };
  if (!since || !continues(mark, since)) return { mark, keys: undefined };
  const logged = mark.lastChange > since.lastChange ? await keysChangedSince(tx, since.lastChange, 'translation') : [];
  const saved =
    mark.lastSave > since.lastSave
      ? await tx.translation.findMany({
          where: { createdAt: { gt: since.lastSave } },
          select: { passageId: true, locale: true, cardId: true },
          take: MOST_CHANGES,
        })
      : [];
  const keys = [...logged.map(parseTranslationKey), ...saved];
  return { mark, keys: keys.length < MOST_CHANGES ? keys : undefined };
}
