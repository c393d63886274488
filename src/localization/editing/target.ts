import type { Passage } from '../../catalog/rulings.js';
import { badInput } from '../../errors.js';
import type { TranslationKey } from '../../store/change-log.js';
import { readVersions, SHARED, type TranslationVersion } from '../../store/translations.js';
import { CardTexts } from '../card-texts.js';
import { checkTranslation } from '../checks/index.js';
import { targetLocale } from '../target-locale.js';
import { knownText } from '../texts/passages.js';
import { type Edit, knownCard } from './edit.js';
import type { EditConflict, FailedChecks, SourceChanged } from './outcomes.js';
import { englishText, type Translation, translationOf, versionsOf } from './translation.js';

export interface TargetInput {
  readonly passageId: string;
  /** For one card's own wording. */
  readonly cardId?: string | null;
  readonly locale: string;
}

/** The translation that an edit is aimed at, which may not exist yet. */
export interface Target {
  readonly kind: 'Target';
  readonly passage: Passage;
  readonly key: TranslationKey;
  /** Newest first. */
  readonly history: readonly TranslationVersion[];
}

/** What the passage has become on this card, which may be itself while other cards have moved on. */
async function passageOnCard({ tx, catalog }: Edit, passageId: string, cardId: string): Promise<Passage> {
  const card = knownCard(catalog, cardId);
  const carried = catalog.rulingSet.ofCard(card).find(({ passage }) => passage.id === passageId);
  if (carried) return carried.passage;
  const former = (await CardTexts.read(tx, card.id)).carriersOf(passageId);
  const [heir] = former.flatMap((id) => catalog.ruling(id)?.passage ?? []);
  if (!heir) throw badInput(`${card.name} has no ruling with the passage ${passageId}.`);
  return heir;
}

export async function findTarget(edit: Edit, input: TargetInput): Promise<Target | SourceChanged> {
  const { passageId } = input;
  const locale = targetLocale(input.locale);
  const known = await knownText(edit.catalog, passageId);
  const cardId = input.cardId ? knownCard(edit.catalog, input.cardId).id : SHARED;
  const passage = cardId === SHARED ? known : await passageOnCard(edit, passageId, cardId);
  if (passage.id !== passageId) return { kind: 'SourceChanged', passage };
  const key = { passageId, locale, cardId };
  return { kind: 'Target', passage, key, history: versionsOf(key, await readVersions(edit.tx, [passageId])) };
}

export function conflictAt({ passage, history }: Target): EditConflict {
  return { kind: 'EditConflict', current: translationOf(passage, history) };
}

export function failedChecks({ passage, key }: Target, text: string): FailedChecks | undefined {
  const findings = checkTranslation({ english: englishText(passage), text, locale: key.locale });
  const blocking = findings.filter((finding) => finding.blocking);
  return blocking.length > 0 ? { kind: 'FailedChecks', findings: blocking } : undefined;
}

/** The translation after a write that left it a current version. */
export async function readBack({ tx }: Edit, { passage, key }: Target): Promise<Translation> {
  const translation = translationOf(passage, versionsOf(key, await readVersions(tx, [passage.id])));
  if (!translation) throw new Error(`The translation of ${passage.id} vanished inside its own transaction.`);
  return translation;
}
