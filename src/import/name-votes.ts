// Publishers' files have faulty rows, so where a card has several names in one language, its printings vote.
import type { PublisherBatch } from '../records/records.js';
import { append, compareText, groupBy } from '../runtime/collections.js';
import { forEachInSlices } from '../runtime/slices.js';
import { readCardNames } from '../store/cards.js';
import type { Write } from '../store/database.js';
import { type NameRow, readBearersOf, readContestedNames, readNameRows, saveNameRows } from '../store/printed-names.js';

/** A key of a name's `places` is its publisher's mark, then the set and number. */
export const PLACE_MARKS: Record<PublisherBatch['publisher'], string> = { scryfall: 's', mtgjson: 'm' };

interface Result {
  readonly name: NameRow;
  readonly votes: number;
  /** The newest edition that votes for it. */
  readonly latest: string;
  /** Scryfall gave it, and has since given each of its printings another. */
  readonly isCorrected: boolean;
}

/** Of one card's names in one language, the best first. A printing votes as its publisher's newest file has it. */
function tally(names: readonly NameRow[]): Result[] {
  const newest = new Map<string, string>();
  for (const { places } of names)
    for (const [place, edition] of Object.entries(places))
      if (edition > (newest.get(place) ?? '')) newest.set(place, edition);
  const results = names.map((name) => {
    const claims = Object.entries(name.places);
    const held = claims.flatMap(([place, edition]) => (newest.get(place) === edition ? edition : [])).sort();
    const isScryfalls = claims.length > 0 && claims.every(([place]) => place.startsWith(PLACE_MARKS.scryfall));
    return { name, votes: held.length, latest: held.at(-1) ?? '', isCorrected: isScryfalls && held.length === 0 };
  });
  return results.sort(
    (a, b) => b.votes - a.votes || compareText(b.latest, a.latest) || compareText(a.name.text, b.name.text),
  );
}

const ballotOf = ({ cardId, locale }: Pick<NameRow, 'cardId' | 'locale'>): string => `${cardId}/${locale}`;
const wordingOf = ({ locale, text }: Pick<NameRow, 'locale' | 'text'>): string => `${locale}/${text}`;
const clearWinner = ([first, second]: readonly Result[]): Result | undefined =>
  first && first.votes > (second?.votes ?? -1) ? first : undefined;

async function readBallots({ tx }: Write): Promise<Map<string, Result[]>> {
  const ballots = new Map<string, Result[]>();
  for (const [locale, contested] of groupBy(await readContestedNames(tx), ({ locale }) => locale)) {
    const cardIds = contested.map(({ cardId }) => cardId);
    const printed = (await readNameRows(tx, cardIds, locale)).filter(({ printed }) => printed);
    await forEachInSlices(groupBy(printed, ballotOf), ([ballot, names]) => ballots.set(ballot, tally(names)));
  }
  return ballots;
}

/** From each name that may lose, to the cards whose name it clearly is. */
async function readOwners({ tx }: Write, ballots: ReadonlyMap<string, Result[]>): Promise<Map<string, string[]>> {
  const doubtful = [...ballots.values()].flatMap((results) => results.filter((each) => each !== clearWinner(results)));
  const texts = doubtful.map(({ name }) => name.text);
  const owners = new Map<string, string[]>();
  for (const bearer of await readBearersOf(tx, texts)) {
    const results = ballots.get(ballotOf(bearer));
    if (!results || clearWinner(results)?.name.text === bearer.text) append(owners, wordingOf(bearer), bearer.cardId);
  }
  return owners;
}

/** Ranks the printed names of every card that has several in a language. Returns how many were hidden or came back. */
export async function rankNames(write: Write): Promise<number> {
  const ballots = await readBallots(write);
  const owners = await readOwners(write, ballots);
  const voting = [...ballots.values()].flatMap(([first]) => first?.name.cardId ?? []);
  const english = await readCardNames(write.tx, [...voting, ...[...owners.values()].flat()]);
  const isAnothers = (name: NameRow): boolean =>
    name.locale !== 'en' &&
    (owners.get(wordingOf(name)) ?? []).some((owner) => english.get(owner) !== english.get(name.cardId));

  const rows: NameRow[] = [];
  let turned = 0;
  await forEachInSlices(ballots.values(), (results) => {
    const isStray = (each: Result): boolean =>
      !each.name.nickname && (each.isCorrected || (each !== clearWinner(results) && isAnothers(each.name)));
    const strays = results.every(isStray) ? results.slice(1) : results.filter(isStray);
    for (const [standing, each] of [...results.filter((one) => !strays.includes(one)), ...strays].entries()) {
      const stray = strays.includes(each);
      turned += Number(stray !== each.name.stray);
      if (standing !== each.name.standing || stray !== each.name.stray) rows.push({ ...each.name, standing, stray });
    }
  });
  await saveNameRows(write.tx, rows);
  if (rows.length > 0) write.changes.note('cards');
  return turned;
}
