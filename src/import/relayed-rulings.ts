// What another Unmorph's bulk file adds to the publishers' rulings: its published translations, and its team's rulings.

import { isDeepStrictEqual } from 'node:util';
import { countSkipped } from '../formats/notices.js';
import type { RelayedRuling } from '../formats/publishers/batch.js';
import { isAutomaticDraft } from '../localization/editing/origins.js';
import { chunks, compareText, groupBy } from '../runtime/collections.js';
import { forEachInSlices } from '../runtime/slices.js';
import type { Write } from '../store/database.js';
import { compareEditions, type Edition } from '../store/editions.js';
import { readPassages, readRulings, readRulingsEditions, saveRulings } from '../store/rulings.js';
import {
  addVersions,
  type NewVersion,
  publishedOf,
  readVersions,
  retireVersions,
  SHARED,
  type TranslationVersion,
} from '../store/translations.js';
import { passageId, rulingId } from '../text/ids.js';
import type { Counts, ImportReport } from './report.js';

/** The origin and the author of a version that such a file published. */
const MIRROR = 'mirror';
const PASSAGES_PER_STEP = 2000;

export interface DatedRelay extends RelayedRuling {
  readonly edition: Edition;
}

type RelayReport = ImportReport & { relayedTranslations: Counts & { withdrawn: number } };

interface Row extends DatedRelay {
  readonly passageId: string;
}

/** By card, or SHARED. A text is shared only if every card has one, since the file doesn't say which were. */
function wordingsIn(locale: string, rows: readonly Row[]): Map<string, string> {
  const byCard = new Map(rows.toReversed().map(({ cardId, translations }) => [cardId, translations[locale]]));
  const own = [...byCard].filter((entry): entry is [string, string] => entry[1] !== undefined);
  if (own.length < byCard.size) return new Map(own);
  const [[shared] = ['']] = [...groupBy(own, ([, text]) => text)].sort(
    ([a, x], [b, y]) => y.length - x.length || compareText(a, b),
  );
  return new Map([[SHARED, shared], ...own.filter(([, text]) => text !== shared)]);
}

function isLocalWork(version: TranslationVersion): boolean {
  const { origin, retired, state } = version;
  return origin !== MIRROR && !retired && state !== 'OUTDATED' && !isAutomaticDraft(version);
}

/** Brings one passage's translations in one locale to the file's, and returns the versions to add. */
async function follow(
  write: Write,
  rows: readonly Row[],
  locale: string,
  versions: readonly TranslationVersion[],
  report: RelayReport,
): Promise<NewVersion[]> {
  const wanted = wordingsIn(locale, rows);
  const histories = groupBy(versions, ({ cardId }) => cardId);
  const sharedIsLocal = histories.get(SHARED)?.some(isLocalWork);
  const added: NewVersion[] = [];
  for (const cardId of new Set([SHARED, ...rows.map((row) => row.cardId)])) {
    const key = { passageId: rows[0]?.passageId ?? '', locale, cardId };
    const history = histories.get(cardId) ?? [];
    const published = publishedOf(history);
    const text = wanted.get(cardId);
    const source = rows.find(({ translations }) => translations[locale] === text)?.sources?.[locale];
    const hasSameSource = published?.origin !== MIRROR || isDeepStrictEqual(published.source ?? undefined, source);
    if (text === undefined) {
      if (published?.origin !== MIRROR) continue;
      await retireVersions(write, key, MIRROR);
      report.relayedTranslations.withdrawn += 1;
    } else if (text === published?.text && hasSameSource) report.relayedTranslations.unchanged += 1;
    else if (sharedIsLocal || history.some(isLocalWork))
      countSkipped(report, 'translations that this installation has its own of', 1);
    else {
      added.push({
        ...key,
        version: (history[0]?.version ?? 0) + 1,
        text,
        state: 'APPROVED',
        author: MIRROR,
        origin: MIRROR,
        source,
      });
      report.relayedTranslations[published ? 'changed' : 'added'] += 1;
    }
  }
  return added;
}

async function addTeamRulings({ tx, changes }: Write, rows: readonly Row[], report: RelayReport): Promise<void> {
  const known = new Set(
    (
      await readRulings(
        tx,
        rows.map(({ cardId }) => cardId),
      )
    ).map(({ id }) => id),
  );
  const fresh = rows
    .map(({ cardId, date, passageId, text }, position) => ({
      id: rulingId(cardId, date, passageId),
      cardId,
      date,
      passageId,
      text,
      position,
    }))
    .filter(({ id }) => known.size < known.add(id).size);
  await saveRulings(
    tx,
    fresh.map((ruling) => ({ ...ruling, origin: 'team', withdrawn: false, replacedBy: null })),
  );
  for (const { id } of fresh) changes.note('ruling', id);
  report.rulings.added += fresh.length;
}

/** Run it after the publishers' rulings and the sheets. What people did in this installation always stays. */
export async function applyRelayed(write: Write, relayed: readonly DatedRelay[], report: RelayReport): Promise<void> {
  if (relayed.length === 0) return;
  const editions = await readRulingsEditions(write.tx, [...new Set(relayed.map(({ cardId }) => cardId))]);
  const rows: Row[] = [];
  await forEachInSlices(relayed, (row) => rows.push({ ...row, passageId: passageId('en', row.text) }));
  const isStale = ({ cardId, edition }: Row): boolean => compareEditions(editions.get(cardId) ?? edition, edition) > 0;
  await addTeamRulings(
    write,
    rows.filter(({ source }) => source === 'team'),
    report,
  );

  for (const step of chunks([...groupBy(rows, (row) => row.passageId)], PASSAGES_PER_STEP)) {
    const ids = step.map(([id]) => id);
    const known = new Set((await readPassages(write.tx, ids)).map(({ id }) => id));
    const versionsOf = groupBy(await readVersions(write.tx, ids), (version) => version.passageId);
    const added: NewVersion[] = [];
    for (const [id, carriers] of step) {
      const byLocale = groupBy(versionsOf.get(id) ?? [], ({ locale }) => locale);
      const offered = new Set(carriers.flatMap(({ translations }) => Object.keys(translations)));
      if (!known.has(id)) countSkipped(report, 'translations of a ruling that this installation lacks', offered.size);
      else
        for (const locale of new Set([...offered, ...byLocale.keys()])) {
          const versions = byLocale.get(locale) ?? [];
          // An older file adds what is missing, and changes nothing.
          if (versions.length === 0 || !carriers.some(isStale))
            added.push(...(await follow(write, carriers, locale, versions, report)));
        }
    }
    await addVersions(write, added);
  }
}
