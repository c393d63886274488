// What becomes of one unit of an imported file. Nothing here writes.
import type { IncomingUnit } from '../../formats/exchange/records.js';
import { excerpt, tidyText } from '../../formats/exchange/unit-fields.js';
import type { TranslationKey } from '../../store/change-log.js';
import { SHARED, type TranslationVersion } from '../../store/translations.js';
import type { PassageUse } from '../../store/workload.js';
import { passageId } from '../../text/ids.js';
import { isDamagedCopy } from '../../text/lost-letters.js';
import { foldPassage } from '../../text/passage-text.js';
import { wordsOf } from '../../text/words.js';
import { checkTranslation, type GlossaryTerm } from '../checks/index.js';
import { ANONYMOUS, IMPORT, isAutomaticDraft } from '../editing/origins.js';
import { currentOf } from '../editing/translation.js';
import type { OtherPassage } from './other-passages.js';
import { parseUnitId } from './unit-id.js';

export type Version = Pick<TranslationVersion, 'version' | 'text' | 'state' | 'author' | 'origin' | 'retired'>;

export type Judgement =
  | { readonly outcome: 'untranslated' | 'unchanged' | 'reworded' }
  | { readonly outcome: 'conflict'; readonly message: string }
  | { readonly outcome: 'refused'; readonly reason: string; readonly message: string }
  | { readonly outcome: 'save'; readonly warnings: readonly string[]; readonly failsChecks: boolean };

export interface Situation {
  readonly key: TranslationKey;
  readonly passage: PassageUse | undefined;
  /** Newest first. */
  readonly history: readonly Version[];
  readonly glossary: readonly GlossaryTerm[];
  readonly author: string;
  /** Set for a rule or a line of a card. */
  readonly other: OtherPassage | undefined;
  /** The file has it from release notes, and nobody has edited it there. */
  readonly isCopyOfNotes: boolean;
}

/** A spreadsheet turns an id that happens to have only digits and an "e" into a number such as 1.2E+23. */
const MANGLED_ID = /^[\d.,]+e\+\d+$/i;

/** By its id; a unit from another tool, which has none of ours, by its English. */
export function keyOfUnit(unit: IncomingUnit, locale: string): TranslationKey {
  const { id, version, english } = unit;
  const named = id === null ? undefined : parseUnitId(id);
  const isDamaged = id !== null && version !== null && !MANGLED_ID.test(id);
  return { locale, ...(named ?? { passageId: isDamaged ? '' : passageId('en', english), cardId: SHARED }) };
}

const OLD_NOTES =
  'This text from release notes was changed or taken away after the file was made, and the file did not edit it. Export again.';
const TAKEN_DOWN = 'This very text was imported before, and then unpublished. To bring it back, use the editor.';

const refused = (reason: string, message: string): Judgement => ({ outcome: 'refused', reason, message });
const lettersOf = (text: string): string => text.replace(/[^a-z\d]+/gi, '');
const says = (version: { text: string } | undefined, { text }: IncomingUnit): boolean =>
  version !== undefined && tidyText(version.text).normalize() === text.normalize();

function isStale(unit: IncomingUnit, history: readonly Version[], author: string): boolean {
  const base = unit.version ?? 0;
  const current = currentOf(history);
  // A file from another installation has that one's version numbers, and nothing here to overwrite.
  if (history.length === 0 || base === (current?.version ?? 0)) return false;
  // An uploader may correct their own file, and nobody waits for a machine. Only an edit counts as that.
  const isInTheWay = (each: Version): boolean =>
    !isAutomaticDraft(each) && !(each.origin === IMPORT && each.author === author && author !== ANONYMOUS);
  const since = history.filter(({ version }) => version > base);
  const isEdit = !history.some((each) => each.version === base && says(each, unit));
  const isFromNotes = unit.version === null && history.some(({ version }) => version === 0);
  return !current || since.length === 0 || since.some(isInTheWay) || !isEdit || isFromNotes;
}

function staleUnit(unit: IncomingUnit, history: readonly Version[]): Judgement {
  const current = currentOf(history);
  if (!current)
    return {
      outcome: 'conflict',
      message: 'This translation was unpublished after the file was made. Export again to translate it anew.',
    };
  const untouched = says(
    history.find(({ version }) => version === unit.version),
    unit,
  );
  // A memory carries the published text while a newer one stands rejected.
  if (untouched && current.state === 'REJECTED') return { outcome: 'unchanged' };
  const base =
    unit.version === null ? 'does not say which version it started from' : `started from version ${unit.version}`;
  const nothingLost = untouched ? ' and did not edit it' : '';
  const message = `${current.author} saved version ${current.version}, while the file ${base}${nothingLost}. That text stays: ${current.text}`;
  return { outcome: 'conflict', message };
}

export function judgeUnit(unit: IncomingUnit, situation: Situation): Judgement {
  const { key, passage, history, glossary, author, other, isCopyOfNotes } = situation;
  const { id, text, english, mark, version } = unit;
  if (mark === 'obsolete')
    return refused('obsolete entries', `The obsolete entry “${excerpt(english)}” is not imported.`);
  const carries = (cardIds: string[]): boolean =>
    key.cardId === SHARED ? other !== undefined || cardIds.length > 0 : cardIds.includes(key.cardId);
  const isReworded = passage && !carries(passage.cardIds) && carries(passage.rewordedOn);
  if (passage?.language !== 'en' || (key.cardId !== SHARED && !carries(passage.cardIds) && !isReworded)) {
    const what = [id && `the id ${excerpt(id)}`, english && `the English “${excerpt(english)}”`]
      .filter(Boolean)
      .join(' and ');
    return refused(
      'unknown units',
      `Unknown unit: no ruling, card or rule has ${what || 'an empty id and an empty English text'}.`,
    );
  }
  if (mark === 'plural') return refused('plural entries', 'The entry has plural forms, and a ruling has one text.');
  if (english && lettersOf(english) !== lettersOf(passage.text))
    return refused(
      'units with another English',
      `The English beside the id ${id} is not that passage’s, “${excerpt(passage.text)}”. Were rows sorted or shifted?`,
    );

  const current = currentOf(history);
  if (!text && (!current || version !== current.version)) return { outcome: 'untranslated' };
  if (!current && other?.imported && says({ text: other.imported }, unit)) return { outcome: 'unchanged' };
  // Taking the fuzzy mark off an outdated text says that it holds for the new English too.
  const confirms = current?.state === 'OUTDATED' && mark === 'done' && version === current.version;
  if (says(current, unit) && !confirms) return { outcome: 'unchanged' };
  if (isStale(unit, history, author)) return staleUnit(unit, history);
  if (isCopyOfNotes && !confirms) return { outcome: 'conflict', message: OLD_NOTES };
  // A file that names no version, or was made before there was one, may be sent again and again.
  if (!current && history.some((each) => each.origin === IMPORT && says(each, unit)))
    return { outcome: 'conflict', message: TAKEN_DOWN };

  // A word such as Aura may well be the same in both languages.
  if (foldPassage(text) === foldPassage(passage.text) && !(other && wordsOf(text).length <= 3))
    return refused('copies of the English', 'The translation is a copy of the English.');
  if (isDamagedCopy(text, tidyText(current?.text ?? '')))
    return refused('damaged texts', `“${excerpt(text)}” has “?” in place of letters. Save the file as UTF-8.`);
  const findings = checkTranslation({ english: passage.text, text, locale: key.locale, glossary });
  const blocking = findings.find((finding) => finding.blocking);
  if (blocking) return refused('units that fail a check', blocking.message);
  if (isReworded) return { outcome: 'reworded' };
  const warnings = findings.map(({ message }) => message);
  // msgmerge, and the tools built on it, put a fresh export's version numbers beside an old file's texts.
  const earlier = history.find((each) => each !== current && says(each, unit));
  if (current && earlier && !confirms)
    warnings.push(
      `This puts version ${earlier.version} back. If the text is an old copy, the newer was: ${current.text}`,
    );
  if (current?.origin === IMPORT && version !== current.version && !earlier)
    warnings.push(`This replaces your own upload, version ${current.version}: ${current.text}`);
  if (mark === 'fuzzy') warnings.push('The text is marked fuzzy, so it waits for review and is not published.');
  return { outcome: 'save', warnings, failsChecks: findings.length > 0 };
}
