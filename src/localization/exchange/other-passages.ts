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
async function readOtherPassages(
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

/** A text may be both a ruling and a rule or a card's line. It is taken for what most of the file's units are. */
export async function otherPassagesAmong(
  write: { tx: Queries },
  ids: readonly string[],
  rulings: ReadonlyMap<string, PassageUse>,
  locale: string,
): Promise<OtherPassage[]> {
  const unknown = ids.filter((id) => id && !rulings.has(id));
  const others = await readOtherPassages(write, unknown, locale);
  const shared = ids.filter((id) => rulings.has(id));
  return others.length > shared.length ? others.concat(await readOtherPassages(write, shared, locale)) : others;
}
