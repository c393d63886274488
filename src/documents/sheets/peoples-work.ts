// A sheet carries no versions, so only its words can tell whether its author had seen an edit made in Unmorph.
import { isPersonsWork, isStanding, REWORDING, SHEET } from '../../localization/editing/origins.js';
import { publishedOf, SHARED, type TranslationVersion } from '../../store/translations.js';
import { countOf } from '../../text/similarity.js';
import { wordsOf } from '../../text/words.js';

/** How much of an edit a later text must keep to count as made from it. */
const KEPT_SHARE = 0.9;

/** Whether `text` has the words that the edit from `before` to `after` added, and lacks those that it removed. */
export function keepsEdit(before: string, after: string, text: string): boolean {
  if (before === after || text === after) return true;
  const tokensOf = (each: string): Map<string, number> => countOf(wordsOf(each, 'edits'));
  const [old, edited, later] = [tokensOf(before), tokensOf(after), tokensOf(text)];
  const [added, removed] = [
    { made: 0, kept: 0 },
    { made: 0, kept: 0 },
  ];
  for (const token of new Set([...old.keys(), ...edited.keys()])) {
    const change = (edited.get(token) ?? 0) - (old.get(token) ?? 0);
    const followed = ((later.get(token) ?? 0) - (old.get(token) ?? 0)) * Math.sign(change);
    const tally = change > 0 ? added : removed;
    tally.made += Math.abs(change);
    tally.kept += Math.max(0, Math.min(Math.abs(change), followed));
  }
  return added.made + removed.made > 0 && [added, removed].every(({ made, kept }) => kept >= KEPT_SHARE * made);
}

/** One passage's versions in one locale, as they bear on one card. */
export class CardWording {
  private readonly own: TranslationVersion[];
  private readonly shared: TranslationVersion[];

  /** `versions` are one passage's, newest first. */
  constructor(versions: readonly TranslationVersion[], { cardId, locale }: { cardId: string; locale: string }) {
    this.own = versions.filter((each) => each.locale === locale && each.cardId === cardId);
    this.shared = versions.filter((each) => each.locale === locale && each.cardId === SHARED);
  }

  /** What the card's readers get. */
  get served(): string | undefined {
    return (publishedOf(this.own) ?? publishedOf(this.shared))?.text;
  }

  /** People's versions that the card's readers get, or will get once they are approved. */
  get peoplesWork(): TranslationVersion[] {
    return (publishedOf(this.own) ? [this.own] : [this.own, this.shared])
      .flatMap((history) => [history.find(isStanding) ?? [], publishedOf(history) ?? []].flat())
      .filter((each) => isPersonsWork(each) || (each.origin === REWORDING && each.author !== SHEET));
  }

  /** The work that a sheet would undo by going from `before`, its last wording if it had one, to `text`. */
  overlookedBy(text: string, before?: string): TranslationVersion | undefined {
    return this.peoplesWork.find((theirs) => {
      if (theirs.text === text || theirs.text === before) return false;
      const earlier = [...this.earlierThan(theirs).map((each) => each.text), ...(before ? [before] : [])];
      if (earlier.length === 0) return theirs.cardId !== SHARED || !keepsEdit('', theirs.text, text);
      return !earlier.every((base) => keepsEdit(base, theirs.text, text));
    });
  }

  /**
   * Whether a paragraph that is new to this passage must give way to a person's work. Beside their shared wording it
   * may stand as the card's own, unless it comes from a sheet that is older than their edit.
   */
  holdsBack(text: string, { wasInSheet }: { wasInSheet: boolean }): boolean {
    const theirs = this.overlookedBy(text);
    if (!theirs || theirs.state === 'OUTDATED') return false;
    const isMadeFrom = (old: TranslationVersion): boolean =>
      old.text === text || (isPersonsWork(old) && keepsEdit('', old.text, text));
    return theirs.cardId !== SHARED || wasInSheet || this.earlierThan(theirs).some(isMadeFrom);
  }

  private earlierThan({ cardId, version }: TranslationVersion): TranslationVersion[] {
    const older = (history: TranslationVersion[]): TranslationVersion[] =>
      history.filter((each) => each.version < version);
    return cardId === SHARED ? older(this.shared) : [...older(this.own), ...this.shared];
  }
}
