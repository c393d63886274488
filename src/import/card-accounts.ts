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
import { compareAccounts, factsDigest, precedenceOf, withGapsFrom } from './card-facts.js';
import type { Counts } from './report.js';

const CARDS_PER_STEP = 1000;

/** Positive where `a` stands. */
function compareGiven(a: VersionedCard, b: VersionedCard): number {
  return compareAccounts(a, b) || (b.edhrecRank ?? 2 ** 31) - (a.edhrecRank ?? 2 ** 31);
}

/** Whether `other` tells anything that `winner` doesn't. */
function fillsGaps(winner: VersionedCard, other: VersionedCard): boolean {
  const filled = withGapsFrom(winner, other);
  return (
    filled.faces.some((face, index) => face !== winner.faces[index]) ||
    filled.producedMana.length > winner.producedMana.length ||
    (['hasLegalities', 'gameChanger', 'edhrecRank'] as const).some((field) => filled[field] !== winner[field])
  );
}

/** A file that is newer than a card's retirement brings it back. */
function retirementAfter(given: Edition, stored: CardState): Pick<CardState, 'retiredAt' | 'replacedBy'> {
  const { retiredAt, replacedBy } = stored;
  return compareEditions(given, stored) > 0 ? { retiredAt: null, replacedBy: null } : { retiredAt, replacedBy };
}

/** What one import's printings say of each card. The cards are written at the end, so that no row's place counts. */
export class CardAccounts {
  /** The account that stands, then those that fill its gaps. */
  private readonly byCard = new Map<string, VersionedCard[]>();

  add(accounts: readonly CardAccount[], { asOf, importId }: Edition): Promise<void> {
    return forEachInSlices(accounts, (account) => {
      const version = { asOf, importId, precedence: precedenceOf(account), retiredAt: null, replacedBy: null };
      const all = [...(this.byCard.get(account.id) ?? []), Object.assign(account, version)];
      const [best, ...others] = all.sort((a, b) => compareGiven(b, a)) as [VersionedCard, ...VersionedCard[]];
      const kept = [best];
      for (const other of others) if (fillsGaps(kept.reduce(withGapsFrom), other)) kept.push(other);
      this.byCard.set(account.id, kept);
    });
  }

  /** Returns the state of every card, these and the others. */
  async save(write: Write, counts: Counts): Promise<Map<string, CardState>> {
    if (this.byCard.size === 0) return new Map();
    const states = await readCardStates(write.tx);
    for (const step of chunks([...this.byCard.values()], CARDS_PER_STEP)) {
      const repeated: CardState[] = [];
      const different: VersionedCard[] = [];
      for (const accounts of step) {
        const given = accounts.reduce(withGapsFrom);
        const stored = states.get(given.id);
        const isRepeat =
          accounts.length === 1 && given.precedence === stored?.precedence && given.reversible === stored.reversible;
        if (!isRepeat) different.push(given);
        else if (compareEditions(given, stored) <= 0) counts.unchanged += 1;
        else {
          const edhrecRank = given.edhrecRank ?? stored.edhrecRank;
          counts[stored.retiredAt ? 'changed' : 'unchanged'] += 1;
          if (stored.retiredAt || edhrecRank !== stored.edhrecRank) write.changes.note('cards');
          repeated.push({ ...stateOf(given), edhrecRank });
        }
      }
      await saveCardStates(write.tx, repeated);
      const merged = await saveMerged(write, different, counts);
      for (const card of [...repeated, ...merged]) states.set(card.id, stateOf(card));
    }
    this.byCard.clear();
    return states;
  }
}

function stateOf(card: CardState): CardState {
  const { id, reversible, precedence, edhrecRank, retiredAt, replacedBy, asOf, importId } = card;
  return { id, reversible, precedence, edhrecRank, retiredAt, replacedBy, asOf, importId };
}

async function saveMerged({ tx, changes }: Write, cards: VersionedCard[], counts: Counts): Promise<VersionedCard[]> {
  const ids = cards.map(({ id }) => id);
  const stored = new Map((await readCards(tx, ids)).map((card) => [card.id, card]));
  const toSave: VersionedCard[] = [];
  for (const given of cards) {
    const old = stored.get(given.id);
    if (!old) {
      counts.added += 1;
      changes.note('cards');
      changes.note('card', given.id);
      toSave.push(given);
      continue;
    }
    const wins = compareAccounts(given, old) > 0;
    const card = { ...(wins ? withGapsFrom(given, old) : withGapsFrom(old, given)), ...retirementAfter(given, old) };
    const isChanged = factsDigest(card) !== factsDigest(old) || card.retiredAt !== old.retiredAt;
    const isNews = isChanged || card.edhrecRank !== old.edhrecRank;
    counts[isChanged ? 'changed' : 'unchanged'] += 1;
    if (isNews) changes.note('cards');
    if (isNews || wins) toSave.push(card);
  }
  await saveCards(tx, toSave);
  return toSave;
}
