// Turns linked paragraphs into translations: one wording for the passage, and a card's own where its sheet differs.
import { compareText, groupBy } from '../../collections.js';
import type { TranslationKey } from '../../store/change-log.js';
import type { Write } from '../../store/database.js';
import { readPassages } from '../../store/rulings.js';
import { readParagraphsLinkedTo, type StoredParagraph } from '../../store/sheets.js';
import {
  addVersions,
  type NewVersion,
  publishedOf,
  readVersions,
  retireVersions,
  SHARED,
  type TranslationVersion,
} from '../../store/translations.js';
import { translationScore } from '../linking/link.js';
import { isTranslated } from './card-texts.js';
import { carryCorrectionsOver } from './carry-corrections.js';

/** The origin and the author of a version that a sheet published. */
export const SHEET = 'sheet';

/** A card's sheet gained, changed or lost its wording of a passage. */
export interface WordingChange extends TranslationKey {
  readonly before: string | null;
  /** The paragraph that has just been linked, if that is the change. */
  readonly linked?: StoredParagraph;
}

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

export function isPersonsWork({ origin, reviewer }: TranslationVersion): boolean {
  return (origin !== SHEET && origin !== 'rewording') || reviewer !== null;
}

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
  const plan: Plan = new Map();
  for (const { cardId, before } of changes) {
    const wording = state.wordings.get(cardId) ?? null;
    const hasOwn = publishedOf(state.versions.get(cardId) ?? []) !== undefined;
    const wasOnlyVoice = before === shared && ![...state.wordings.values()].includes(before);
    if (hasOwn) plan.set(cardId, wording);
    else if (wasOnlyVoice) plan.set(SHARED, wording);
    else if (wording !== shared) plan.set(cardId, wording);
  }
  return plan;
}

export async function publishWordings(write: Write, changes: readonly WordingChange[]): Promise<void> {
  if (changes.length === 0) return;
  const passageIds = [...new Set(changes.map(({ passageId }) => passageId))];
  const english = new Map((await readPassages(write.tx, passageIds)).map(({ id, text }) => [id, text]));
  const paragraphs = (await readParagraphsLinkedTo(write.tx, passageIds)).filter(isTranslated);
  const paragraphsOf = groupBy(paragraphs, ({ link, locale }) => `${link?.passageId}/${locale}`);
  const versionsOf = groupBy(await readVersions(write.tx, passageIds), (each) => `${each.passageId}/${each.locale}`);

  const added: NewVersion[] = [];
  for (const [group, touched] of groupBy(changes, ({ passageId, locale }) => `${passageId}/${locale}`)) {
    const [passageId = '', locale = ''] = group.split('/');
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
      versions: groupBy(versionsOf.get(group) ?? [], ({ cardId }) => cardId),
    };
    const plan = state.versions.get(SHARED)?.some(isPersonsWork) ? planAroundPeople : planFromSheets;
    for (const [cardId, text] of plan(state, touched)) {
      const key = { passageId, locale, cardId };
      const history = state.versions.get(cardId) ?? [];
      const published = publishedOf(history);
      const version = (history[0]?.version ?? 0) + 1;
      if (text === null) {
        if (published) await retireVersions(write, key, SHEET);
      } else if (text !== published?.text)
        added.push({ ...key, version, text, state: 'APPROVED', author: SHEET, origin: SHEET });
    }
  }
  await addVersions(write, added);
  await carryCorrectionsOver(write, changes);
}
