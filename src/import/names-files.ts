// A team's names and nicknames for cards. A file only adds: a name that it lacks stays.

import { badInput, hasCode } from '../errors.js';
import { languageNamed } from '../formats/exchange/language-names.js';
import type { IncomingName, NamesFile } from '../formats/names/columns.js';
import { countSkipped } from '../formats/notices.js';
import { refuseForeignScript } from '../localization/foreign-script.js';
import { checkedLine } from '../localization/plain-text.js';
import { foldName } from '../names/fold.js';
import { MAX_NAME_LENGTH } from '../names/name-index.js';
import { FACE_SEPARATOR } from '../names/named-card.js';
import { groupBy } from '../runtime/collections.js';
import { forEachInSlices } from '../runtime/slices.js';
import { insertCommunityName } from '../store/community.js';
import type { Write } from '../store/database.js';
import { insertNewNames, type NewName } from '../store/new-names.js';
import { fallbackChain, storedLocale } from '../text/locale.js';
import { type KnownCard, KnownNames } from './known-names.js';
import type { ImportReport } from './report.js';

export interface NamesInput extends NamesFile {
  readonly file: string;
  /** The stored tags that it may write names in. */
  readonly locales: readonly string[];
  /** How many names are in other languages than the one asked for. */
  readonly foreign: number;
}

/** `asked` keeps a file to one language. `named`, from the file's name, is for rows that give none. */
export function namesInput(content: NamesFile, file: string, asked?: string, named?: string): NamesInput {
  const stated = asked ?? named;
  const tags = new Map<string, string>();
  const tagOf = (given: string, line: number): string => {
    const tag = tags.get(given) ?? languageNamed(given);
    if (!tag) throw badInput(`the language “${given.slice(0, 40)}” is no tag such as ru or pt-BR.`, { file, line });
    tags.set(given, tag);
    return storedLocale(tag);
  };
  const withLocale = (name: IncomingName): IncomingName => {
    const usual = stated ? storedLocale(stated) : name.isNickname ? 'en' : undefined;
    return { ...name, locale: name.locale ? tagOf(name.locale, name.line) : usual };
  };
  const all = content.names.map(withLocale);
  const names = asked ? all.filter(({ locale = '' }) => fallbackChain(asked).includes(locale)) : all;
  if (all[0] && names.length === 0)
    throw badInput(`the file is for the locale ${all[0].locale}, not for ${asked}.`, { file, line: all[0].line });
  const reversed = content.reversed?.map(withLocale);
  const locales = [...new Set([...names, ...(reversed ?? [])].flatMap(({ locale }) => locale ?? []))];
  const { kind, mayBeTerms } = content;
  return { kind, mayBeTerms, names, reversed, file, locales, foreign: all.length - names.length };
}

/** Of a file's readings, the one in which most rows name a card. */
function rowsOf({ names, reversed = [], mayBeTerms, file }: NamesInput, known: KnownNames): readonly IncomingName[] {
  const [straight = 0, turned = 0] = [names, reversed].map(
    (rows) => rows.filter(({ card }) => known.cardsCalled(card).length > 0).length,
  );
  const [first] = names;
  if (first && straight + turned === 0)
    throw badInput(
      `no row names a loaded card by its English name or oracle id: the first has “${first.card.slice(0, 60)}”. Import the cards first.`,
      { file, line: first.line },
    );
  if (mayBeTerms && straight * 2 < names.length)
    throw badInput(
      'most rows name no loaded card, and are no rulings either. Head the English column “card” for names, or “term” for a glossary.',
      { file },
    );
  const rows = turned > straight ? reversed : names;
  const shown = rows.filter(({ isNickname }) => !isNickname);
  for (const [locale, some] of groupBy(shown, (name) => name.locale ?? '')) {
    if (locale) refuseForeignScript(some, { file, locale });
    else
      throw badInput('the file does not name its language. Say which with --locale, or locale= over HTTP.', {
        file,
        line: some[0]?.line,
      });
  }
  return rows;
}

/** A list may have a row for each face. One face's name must not be shown as the whole card's. */
function faceJoiner(rows: readonly IncomingName[]): (row: IncomingName, card: KnownCard) => string {
  const byFace = groupBy(rows, ({ card, locale, isNickname }) => `${isNickname} ${locale} ${foldName(card)}`);
  return ({ card: typed, text, locale, isNickname }, card) => {
    const faces = card.name.split(FACE_SEPARATOR);
    const at = faces.map(foldName).indexOf(foldName(typed));
    if (isNickname || at < 0 || text.includes('//')) return text;
    const given = faces.map((face) => byFace.get(`false ${locale} ${foldName(face)}`)?.[0]?.text ?? face);
    return given.with(at, text).join(FACE_SEPARATOR);
  };
}

async function storeNames(write: Write, input: NamesInput, known: KnownNames, report: ImportReport): Promise<void> {
  const rows = rowsOf(input, known);
  const wholeName = faceJoiner(rows);
  const added: NewName[] = [];
  const changed: NewName[] = [];
  await forEachInSlices(rows, (row) => {
    const { line, locale = 'en', isNickname: nickname } = row;
    try {
      const card = known.oneCard(row.card);
      const text = checkedLine(wholeName(row, card), 'The name', MAX_NAME_LENGTH);
      const name = { cardId: card.id, locale, text, nickname };
      const outcome = known.add(card, name);
      report.names[outcome] += 1;
      if (outcome !== 'unchanged') (outcome === 'added' ? added : changed).push(name);
    } catch (error) {
      if (!hasCode(error, 'BAD_INPUT')) throw error;
      countSkipped(report, 'unusable names', 1);
      report.refused.push({ file: input.file, line, message: error.message });
    }
  });
  await insertNewNames(write, added);
  for (const { nickname, ...name } of changed) await insertCommunityName(write, name, nickname);
  countSkipped(report, 'entries in other languages', input.foreign);
}

export async function storeNamesFiles(write: Write, files: readonly NamesInput[], report: ImportReport): Promise<void> {
  if (files.length === 0) return;
  const known = await KnownNames.read(write.tx);
  for (const file of files) await storeNames(write, file, known, report);
}
