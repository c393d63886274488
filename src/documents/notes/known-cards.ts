// The cards and English rulings that release notes are linked to, as one transaction sees them.
import type { FaceFacts } from '../../records/records.js';
import { append, compareText, groupBy } from '../../runtime/collections.js';
import type { Queries } from '../../store/database.js';
import { readLocalCards } from '../../store/notes.js';
import { cardPages, passagePages, rulingPages } from '../../store/snapshot.js';
import { readSetCards } from '../../store/workload.js';
import { fallbackChain, isEnglish } from '../../text/locale.js';
import type { KnownCard, KnownFace, KnownPassage, LinkerInput } from './linker/input.js';

/** They bear other cards' names. */
const NO_CARDS = new Set(['art_series', 'token', 'double_faced_token', 'emblem']);

const byId = (a: { id: string }, b: { id: string }): number => compareText(a.id, b.id);

function faceOf({ name, manaCost, power, toughness, typeLine, oracleText }: FaceFacts): KnownFace {
  const text = [typeLine, oracleText].filter(Boolean).join('\n');
  return { name, cost: manaCost, size: power === null ? null : `${power}/${toughness}`, text };
}

async function readCards(tx: Queries, locale: string): Promise<KnownCard[]> {
  const sets = new Map<string, string[]>();
  for (const { code, cardIds } of await readSetCards(tx, null)) for (const id of cardIds) append(sets, id, code);
  const local = await readLocalCards(
    tx,
    fallbackChain(locale).filter((tag) => !isEnglish(tag)),
  );
  const names = groupBy(local.names, ({ cardId }) => cardId);
  const printed = new Map(local.texts.map(({ cardId, faces }) => [cardId, faces]));
  const cards: KnownCard[] = [];
  for await (const page of cardPages(tx))
    for (const { id, layout, faces } of page)
      if (!NO_CARDS.has(layout))
        cards.push({
          id,
          faces: faces.map(faceOf),
          names: (names.get(id) ?? []).map(({ text }) => text).sort(),
          printed: (printed.get(id) ?? []).map(({ name, typeLine, text }) => ({
            name: name ?? '',
            text: text ? `${typeLine ?? ''}\n${text}` : '',
          })),
          sets: sets.get(id) ?? [],
        });
  return cards.sort(byId);
}

async function readPassages(tx: Queries): Promise<KnownPassage[]> {
  const carriers = new Map<string, string[]>();
  for await (const page of rulingPages(tx))
    for (const { passageId, cardId, withdrawn, origin } of page)
      if (!withdrawn && origin !== 'team') append(carriers, passageId, cardId);
  const passages: KnownPassage[] = [];
  for await (const page of passagePages(tx))
    for (const { id, text } of page)
      if (carriers.has(id)) passages.push({ id, text, cardIds: [...new Set(carriers.get(id))].sort() });
  return passages.sort(byId);
}

export async function readKnown(tx: Queries, locale: string): Promise<Omit<LinkerInput, 'documents'>> {
  return { locale, cards: await readCards(tx, locale), passages: await readPassages(tx) };
}
