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
  private readonly repeats: { stored: CardState; given: CardState }[] = [];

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

  /** For a card of which a file says what is stored, but for its rank. */
  repeat(stored: CardState, edhrecRank: number | undefined, edition: Edition): void {
    this.repeats.push({ stored, given: { ...stored, ...edition, edhrecRank: edhrecRank ?? null } });
  }

  async save(write: Write, counts: Counts): Promise<void> {
    const states = this.byCard.size > 0 ? await readCardStates(write.tx) : new Map<string, CardState>();
    for (const step of chunks([...this.byCard.values()], CARDS_PER_STEP)) {
      const different: VersionedCard[] = [];
      for (const accounts of step) {
        const given = accounts.reduce(withGapsFrom);
        const stored = states.get(given.id);
        if (accounts.length === 1 && given.precedence === stored?.precedence && given.reversible === stored.reversible)
          this.repeats.push({ stored, given: stateOf(given) });
        else different.push(given);
      }
      await saveMerged(write, different, counts);
    }
    this.byCard.clear();
    const redated: CardState[] = [];
    for (const { stored, given } of this.repeats) {
      const isNewer = compareEditions(given, stored) > 0;
      counts[isNewer && stored.retiredAt ? 'changed' : 'unchanged'] += 1;
      if (!isNewer) continue;
      const edhrecRank = given.edhrecRank ?? stored.edhrecRank;
      if (stored.retiredAt || edhrecRank !== stored.edhrecRank) write.changes.note('cards');
      redated.push({ ...given, edhrecRank });
    }
    await saveCardStates(write.tx, redated);
  }
}

function stateOf(card: CardState): CardState {
  const { id, reversible, precedence, edhrecRank, retiredAt, replacedBy, asOf, importId } = card;
  return { id, reversible, precedence, edhrecRank, retiredAt, replacedBy, asOf, importId };
}

async function saveMerged({ tx, changes }: Write, cards: VersionedCard[], counts: Counts): Promise<void> {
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
}
