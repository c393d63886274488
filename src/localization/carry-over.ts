import { compareText, groupBy } from '../runtime/collections.js';
import { translationKeyText } from '../store/change-log.js';
import type { Write } from '../store/database.js';
import {
  addVersions,
  type NewVersion,
  publishedOf,
  readVersions,
  SHARED,
  sourceOf,
  type TranslationVersion,
} from '../store/translations.js';
import { isAutomaticDraft, isPersonsWork, isStanding, NOTES, REWORDING } from './editing/origins.js';
import { nextVersion } from './editing/translation.js';

/** One card's ruling went from one passage to another. */
export interface Rewording {
  readonly cardId: string;
  readonly from: string;
  readonly to: string;
  /** A locale whose translations do not follow. */
  readonly except?: string;
}

/** The published version, then a newer one that waits: either may be the one that the team wants. */
export function standingVersions(history: readonly TranslationVersion[]): TranslationVersion[] {
  return [...new Set([publishedOf(history) ?? [], history.find(isStanding) ?? []].flat())];
}

function worthCarrying(old: TranslationVersion[], existing: readonly TranslationVersion[]): TranslationVersion[] {
  if (!existing.some(isStanding)) return old;
  if (existing.some(isPersonsWork)) return [];
  return old.filter((each) => isPersonsWork(each) && !existing.some(({ text }) => text === each.text));
}

/**
 * Gives each new passage the old one's translations as OUTDATED, unless it has its own, and returns how many. Where
 * its own is only a sheet's, a person's text still goes into its history, to revert to.
 */
export async function carryTranslationsOver(write: Write, rewordings: readonly Rewording[]): Promise<number> {
  const moves = rewordings.filter(({ from, to }) => from !== to).sort((a, b) => compareText(a.from, b.from));
  const passageIds = moves.flatMap(({ from, to }) => [from, to]);
  // Release notes are linked to the new passage afresh, so that no copy outlives its document.
  const versions = (await readVersions(write.tx, passageIds)).filter(({ origin }) => origin !== NOTES);
  const byPassage = groupBy(versions, ({ passageId }) => passageId);
  const byKey = groupBy(versions, translationKeyText);
  const carried = new Map<string, NewVersion[]>();
  for (const { cardId, from, to, except } of moves) {
    const onThisCard = (byPassage.get(from) ?? []).filter(
      (version) => [SHARED, cardId].includes(version.cardId) && version.locale !== except && !isAutomaticDraft(version),
    );
    for (const history of groupBy(onThisCard, translationKeyText).values()) {
      const standing = standingVersions(history);
      if (!standing[0]) continue;
      const key = { passageId: to, locale: standing[0].locale, cardId: standing[0].cardId };
      const existing = byKey.get(translationKeyText(key)) ?? [];
      if (carried.get(translationKeyText(key))?.length) continue;
      const own = existing.filter((version) => !isAutomaticDraft(version));
      const copies = worthCarrying(standing, own).map(
        (old, index): NewVersion => ({
          ...key,
          version: nextVersion(existing) + index,
          text: old.text,
          state: 'OUTDATED',
          author: old.author,
          origin: REWORDING,
          ...(old.source ? { source: sourceOf(old) } : {}),
          outdatedFrom: old.state === 'OUTDATED' ? old.outdatedFrom : from,
          retired: own.some(isStanding),
        }),
      );
      carried.set(translationKeyText(key), copies);
    }
  }
  await addVersions(write, [...carried.values()].flat());
  return [...carried.values()].filter(([first]) => first && !first.retired).length;
}
