import { readCardSet } from '../../catalog/card-set.js';
import { readRulebook } from '../../rulebook/rulebook.js';
import { derived } from '../../runtime/remember.js';
import type { Queries } from '../../store/database.js';
import type { PassageUse } from '../../store/workload.js';
import { type PassageSource, ruleOrCardPassage } from '../texts/passages.js';

export interface OtherPassage extends PassageUse {
  /** What an imported translation of the rules says. */
  readonly imported: string | undefined;
}

const sourceOf = derived(
  async ({ tx }: { tx: Queries }): Promise<PassageSource> => ({
    cardSet: await readCardSet(tx),
    rulebook: await readRulebook(tx),
  }),
);

/** Rules and lines of cards, as an import's own transaction has them. They are read once, and only if asked for. */
export async function readOtherPassages(
  write: { tx: Queries },
  ids: readonly string[],
  locale: string,
): Promise<OtherPassage[]> {
  const found: OtherPassage[] = [];
  for (const id of ids) {
    const source = await sourceOf(write);
    const passage = await ruleOrCardPassage(source, id);
    const imported = source.rulebook.imported(id, locale);
    if (passage) found.push({ id, language: 'en', text: passage.text, cardIds: [], rewordedOn: [], imported });
  }
  return found;
}
