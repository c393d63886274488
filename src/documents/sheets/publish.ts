// Turns linked paragraphs into translations: one wording for the passage, and a card's own where its sheet differs.

import { CardTexts, isTranslated } from '../../localization/card-texts.js';
import { isPersonsWork, SHEET } from '../../localization/editing/origins.js';
import { compareText, groupBy } from '../../runtime/collections.js';
import type { Write } from '../../store/database.js';
import { readPassages } from '../../store/rulings.js';
import { readParagraphsLinkedTo } from '../../store/sheets.js';
import {
  addVersions,
  type NewVersion,
  publishedOf,
  retireVersions,
  SHARED,
  type TranslationVersion,
} from '../../store/translations.js';
import { translationScore } from '../linking/link.js';
import { publishCorrections, withdrawCorrections } from './corrections.js';
import { SheetHistory } from './history.js';
import { CardWording } from './peoples-work.js';
import type { WordingChange } from './set-link.js';

interface PassageState {
  readonly english: string;
  readonly locale: string;
  /** What each card's sheet says now. */
  readonly wordings: ReadonlyMap<string, string>;
  /** By card, newest first. */
  readonly versions: ReadonlyMap<string, readonly TranslationVersion[]>;
}

/** The text to publish for each card (or SHARED) that is touched; null unpublishes what sheets put there. */
type Plan = Map<string, string | null>;

function mostUsedWording({ wordings, english, locale }: PassageState): string | null {
  const [winner] = [...groupBy(wordings.values(), (text) => text)]
    .map(([text, uses]) => ({ text, uses: uses.length, score: translationScore(english, text, locale) }))
    .sort((a, b) => b.uses - a.uses || b.score - a.score || compareText(a.text, b.text));
  return winner?.text ?? null;
}

/** While only sheets have spoken, the result follows from the sheets alone, whatever their order. */
function planFromSheets(state: PassageState, changes: readonly WordingChange[]): Plan {
  const shared = mostUsedWording(state);
  const plan: Plan = new Map([[SHARED, shared]]);
  for (const cardId of new Set([...state.wordings.keys(), ...changes.map((change) => change.cardId)])) {
    const wording = state.wordings.get(cardId) ?? null;
    // A person's retired version counts too: they took that wording away.
    const keptByPerson = state.versions.get(cardId)?.some(isPersonsWork);
    if (!keptByPerson) plan.set(cardId, wording === shared ? null : wording);
    else if (changes.some((change) => change.cardId === cardId)) plan.set(cardId, wording);
  }
  return plan;
}

/** Once a person has worked on the shared wording, a sheet changes only what it has itself just changed. */
function planAroundPeople(state: PassageState, changes: readonly WordingChange[]): Plan {
  const shared = publishedOf(state.versions.get(SHARED) ?? [])?.text;
  const bySheets = state.versions.get(SHARED)?.find(({ origin }) => origin === SHEET)?.text;
  const plan: Plan = new Map();
  for (const { cardId, before, unlinked } of changes) {
    const wording = state.wordings.get(cardId) ?? null;
    const hasOwn = publishedOf(state.versions.get(cardId) ?? []) !== undefined;
    const isUnvoiced = before !== null && ![...state.wordings.values()].includes(before);
    const wasOnlyVoice = isUnvoiced && before === shared;
    // Or it would come back if the person's text on top of it were unpublished.
    if (unlinked && isUnvoiced && before === bySheets) plan.set(SHARED, null);
    if (hasOwn) plan.set(cardId, wording);
    else if (wasOnlyVoice) plan.set(SHARED, wording);
    else if (wording !== shared) plan.set(cardId, wording);
  }
  return plan;
}

/** Whether a paragraph that has just come to this passage stays unpublished, for the sake of a person's work. */
async function isHeldBack({ tx }: Write, state: PassageState, change: WordingChange): Promise<boolean> {
  const text = state.wordings.get(change.cardId);
  if (change.before !== null || change.isConfirmed || text === undefined) return false;
  const wording = new CardWording([...state.versions.values()].flat(), change);
  if (!wording.overlookedBy(text)) return false;
  const card = await CardTexts.read(tx, change.cardId);
  const wasInSheet = card.paragraphs.some(
    ({ id, locale, current }) =>
      !current && locale === change.locale && card.standsFor(id)?.passageId === change.passageId,
  );
  return wording.holdsBack(text, { wasInSheet });
}

export async function publishWordings(write: Write, changes: readonly WordingChange[], author = SHEET): Promise<void> {
  if (changes.length === 0) return;
  const passageIds = [...new Set(changes.map(({ passageId }) => passageId))];
  const english = new Map((await readPassages(write.tx, passageIds)).map(({ id, text }) => [id, text]));
  const paragraphs = (await readParagraphsLinkedTo(write.tx, passageIds)).filter(isTranslated);
  const paragraphsOf = groupBy(paragraphs, ({ link, locale }) => `${link?.passageId}/${locale}`);
  await withdrawCorrections(write, changes, paragraphs);
  const histories = await SheetHistory.read(write.tx, passageIds);

  const added: NewVersion[] = [];
  for (const [group, touched] of groupBy(changes, ({ passageId, locale }) => `${passageId}/${locale}`)) {
    const [passageId = '', locale = ''] = group.split('/');
    const history = histories(passageId, locale);
    const state: PassageState = {
      english: english.get(passageId) ?? '',
      locale,
      // Reversed, so that a card's first paragraph is the one left in the map.
      wordings: new Map(
        paragraphsOf
          .get(group)
          ?.toReversed()
          .map(({ cardId, text }) => [cardId, text]),
      ),
      versions: groupBy(history.versions, ({ cardId }) => cardId),
    };
    const plan = state.versions.get(SHARED)?.some(isPersonsWork) ? planAroundPeople : planFromSheets;
    const settled = new Set<string>();
    for (const change of touched) {
      const isBack = change.linked && (await history.putBack(write, change.linked, change.isConfirmed ?? false));
      if (isBack || (await isHeldBack(write, state, change))) settled.add(change.cardId);
    }
    const applied = touched.filter(({ cardId }) => !settled.has(cardId));
    for (const [cardId, text] of plan(state, applied)) {
      const key = { passageId, locale, cardId };
      const versions = state.versions.get(cardId) ?? [];
      const published = publishedOf(versions);
      if (text === null) {
        if (published) await retireVersions(write, key, SHEET);
      } else if (text !== published?.text) {
        const [last] = versions;
        if (last?.text === text && last.origin === SHEET && history.wasWithdrawn(last))
          await history.restore(write, last);
        else
          added.push({ ...key, version: history.nextVersion(cardId), text, state: 'APPROVED', author, origin: SHEET });
      }
    }
  }
  await addVersions(write, added);
  await publishCorrections(write, changes, paragraphs);
}
