import type { CardAccount } from '../records/records.js';
import { chunks } from '../runtime/collections.js';
import { forEachInSlices } from '../runtime/slices.js';
import {
  type CardState,
  readCardStates,
  readCards,
  saveCardStates,
  saveCards,
  type VersionedCard,
} from '../store/cards.js';
import type { Write } from '../store/database.js';
import { compareEditions, type Edition } from '../store/editions.js';
import { factsDigest, merged, precedenceOf, standingOf } from './card-facts.js';
import type { Counts } from './report.js';

const CARDS_PER_STEP = 1000;
const NOTHING_BORROWED = {};

/** A file that is newer than a card's retirement brings it back. */
function retirementAfter(given: Edition, stored: CardState): Pick<CardState, 'retiredAt' | 'replacedBy'> {
  const { retiredAt, replacedBy } = stored;
  return compareEditions(given, stored) > 0 ? { retiredAt: null, replacedBy: null } : { retiredAt, replacedBy };
}

const lenders = ({ borrowed }: CardState): string => Object.entries(borrowed).sort().join();

/** The stored facts are these very ones, so they need not be read. */
function isRepeat(given: CardState, stored: CardState): boolean {
  return (
    given.precedence === stored.precedence &&
    given.reversible === stored.reversible &&
    lenders(given) + lenders(stored) === '' &&
    (given.edhrecRank === stored.edhrecRank || (given.edhrecRank !== null && compareEditions(given, stored) > 0))
  );
}

/** What one import's printings say of each card. The cards are written at the end, so that no row's place counts. */
export class CardAccounts {
  private readonly byCard = new Map<string, VersionedCard>();
  private readonly repeats: { stored: CardState; edhrecRank: number | null; edition: Edition }[] = [];

  add(accounts: readonly CardAccount[], { asOf, importId }: Edition): Promise<void> {
    return forEachInSlices(accounts, (account) => {
      const version = { asOf, importId, precedence: precedenceOf(account), borrowed: NOTHING_BORROWED };
      const card = Object.assign(account, version, { retiredAt: null, replacedBy: null });
      const earlier = this.byCard.get(card.id);
      this.byCard.set(card.id, earlier ? merged(earlier, card) : card);
    });
  }

  /** For a card of which a file says what is stored, but for its rank. */
  repeat(stored: CardState, edhrecRank: number | null, { asOf, importId }: Edition): void {
    this.repeats.push({ stored, edhrecRank: edhrecRank ?? stored.edhrecRank, edition: { asOf, importId } });
  }

  async save(write: Write, counts: Counts): Promise<void> {
    const states = this.byCard.size > 0 ? await readCardStates(write.tx) : new Map<string, CardState>();
    for (const step of chunks([...this.byCard.values()], CARDS_PER_STEP)) {
      const different: VersionedCard[] = [];
      for (const given of step) {
        const stored = states.get(given.id);
        if (stored && isRepeat(given, stored)) this.repeat(stored, given.edhrecRank, given);
        else different.push(given);
      }
      await saveMerged(write, different, counts);
    }
    this.byCard.clear();
    const redated: CardState[] = [];
    for (const { stored, edhrecRank, edition } of this.repeats) {
      const isNewer = compareEditions(edition, stored) > 0;
      counts[isNewer && stored.retiredAt ? 'changed' : 'unchanged'] += 1;
      if (!isNewer) continue;
      if (stored.retiredAt || edhrecRank !== stored.edhrecRank) write.changes.note('cards');
      redated.push({ ...stored, ...edition, edhrecRank, retiredAt: null, replacedBy: null });
    }
    await saveCardStates(write.tx, redated);
  }
}

async function saveMerged({ tx, changes }: Write, cards: VersionedCard[], counts: Counts): Promise<void> {
  const ids = cards.map(({ id }) => id);
  const stored = new Map((await readCards(tx, ids)).map((card) => [card.id, card]));
  const toSave: VersionedCard[] = [];
  await forEachInSlices(cards, (given) => {
    const old = stored.get(given.id);
    if (!old) {
      counts.added += 1;
      changes.note('cards');
      changes.note('card', given.id);
      toSave.push(given);
      return;
    }
    const card = { ...merged(old, given), ...retirementAfter(given, old) };
    const isChanged = factsDigest(card) !== factsDigest(old) || card.retiredAt !== old.retiredAt;
    const isNews = isChanged || card.edhrecRank !== old.edhrecRank;
    counts[isChanged ? 'changed' : 'unchanged'] += 1;
    if (isNews) changes.note('cards');
    if (isNews || standingOf(card) !== standingOf(old) || lenders(card) !== lenders(old)) toSave.push(card);
  });
  await saveCards(tx, toSave);
}
