import { compareText, groupBy } from '../../collections.js';
import { translationKeyText } from '../../store/change-log.js';
import type { Write } from '../../store/database.js';
import {
  addVersions,
  type NewVersion,
  publishedOf,
  readVersions,
  SHARED,
  type TranslationVersion,
} from '../../store/translations.js';

/** One card's ruling went from one passage to another. */
export interface Rewording {
  readonly cardId: string;
  readonly from: string;
  readonly to: string;
}

function isStanding({ retired, state }: TranslationVersion): boolean {
  return !retired && state !== 'REJECTED';
}

/** Gives each new passage the old one's translations as OUTDATED, unless it has its own. Returns how many. */
export async function carryTranslationsOver(write: Write, rewordings: readonly Rewording[]): Promise<number> {
  const moves = rewordings.filter(({ from, to }) => from !== to).sort((a, b) => compareText(a.from, b.from));
  const versions = await readVersions(
    write.tx,
    moves.flatMap(({ from, to }) => [from, to]),
  );
  const byPassage = groupBy(versions, ({ passageId }) => passageId);
  const byKey = groupBy(versions, translationKeyText);
  const carried = new Map<string, NewVersion>();
  for (const { cardId, from, to } of moves) {
    const onThisCard = (byPassage.get(from) ?? []).filter((version) => [SHARED, cardId].includes(version.cardId));
    for (const history of groupBy(onThisCard, translationKeyText).values()) {
      const old = publishedOf(history) ?? history.find(isStanding);
      if (!old) continue;
      const key = { passageId: to, locale: old.locale, cardId: old.cardId };
      const existing = byKey.get(translationKeyText(key)) ?? [];
      if (existing.some(isStanding) || carried.has(translationKeyText(key))) continue;
      carried.set(translationKeyText(key), {
        ...key,
        version: (existing[0]?.version ?? 0) + 1,
        text: old.text,
        state: 'OUTDATED',
        author: old.author,
        origin: 'rewording',
        outdatedFrom: old.state === 'OUTDATED' ? old.outdatedFrom : from,
      });
    }
  }
  await addVersions(write, [...carried.values()]);
  return carried.size;
}
