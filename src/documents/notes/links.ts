// Where a paragraph of release notes and a passage stand, once people's decisions have overruled the linker.
import { type Pairs, pairKey, type StoredDecision } from '../../store/note-links.js';

export type LinkState = 'LINKED' | 'STALE' | 'LIKELY' | 'DISMISSED';

export interface NoteLink {
  readonly paragraphId: string;
  readonly passageId: string;
  readonly state: LinkState;
  /** The linker's, in hundredths. */
  readonly score: number | null;
  readonly decision: StoredDecision | undefined;
}

function decidedState({ linked, review }: StoredDecision): LinkState | undefined {
  if (linked === false) return 'DISMISSED';
  // A review of the text holds even if the linker comes to think otherwise.
  return linked || review ? 'LINKED' : undefined;
}

export function linksOf({ matches, decisions }: Pairs): NoteLink[] {
  const links = new Map<string, NoteLink>();
  for (const { kind, ...match } of matches)
    links.set(pairKey(match), { ...match, state: kind === 'SURE' ? 'LINKED' : kind, decision: undefined });
  for (const decision of decisions) {
    const { paragraphId, passageId } = decision;
    const state = decidedState(decision);
    const score = links.get(pairKey(decision))?.score ?? null;
    if (state) links.set(pairKey(decision), { paragraphId, passageId, state, score, decision });
  }
  return [...links.values()];
}
