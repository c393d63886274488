// The tags of Scryfall's Tagger: what a card does, and what its picture shows.
import type { Printings } from '../../catalog/printings/printings.js';
import { append } from '../../runtime/collections.js';
import { derived } from '../../runtime/remember.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { foldText } from '../searchable-card.js';
import type { Term } from '../syntax.js';
import { unsupported } from '../unsupported.js';
import { cardsIn, printingsWhere, type SearchScope } from './condition.js';
import { type Keyword, plainValue } from './keyword.js';

interface Tag {
  readonly id: string;
  /** Places in the tree's `targets`: a picture has a dozen tags, and its id is kept once. */
  readonly targets: Uint32Array;
}

interface TagTree {
  readonly named: Map<string, Tag>;
  readonly children: Map<string, Tag[]>;
  readonly targets: string[];
}

const tagKey = (name: string): string => foldText(name).replace(/[^\p{L}\p{N}]/gu, '');

function treeOf(kind: 'oracle' | 'illustration'): (printings: Printings) => Promise<TagTree> {
  return derived(async (printings: Printings) => {
    const tree: TagTree = { named: new Map(), children: new Map(), targets: [] };
    const places = new Map<string, number>();
    const placeOf = (target: string): number => {
      if (!places.has(target)) places.set(target, tree.targets.push(target) - 1);
      return places.get(target) as number;
    };
    await forEachInSlices(await printings.tags(kind), ({ id, slug, label, aliases, parentIds, targets }) => {
      const tag = { id, targets: Uint32Array.from(targets, placeOf) };
      for (const key of [slug, label, ...aliases].map(tagKey)) if (!tree.named.has(key)) tree.named.set(key, tag);
      // A tag's own name beats another's alias, or a name that differs from it in punctuation.
      tree.named.set(slug, tag);
      for (const parentId of parentIds) append(tree.children, parentId, tag);
    });
    return tree;
  });
}

/** The files list only a tag's own cards, so `removal` is empty without the tags under it. */
async function tagged(term: Term, scope: SearchScope, load: ReturnType<typeof treeOf>): Promise<Set<string>> {
  const typed = plainValue(term);
  const { named, children, targets } = await load(await scope.printings());
  if (named.size === 0) throw unsupported('No such tags are loaded. `unmorph sync` brings them from Scryfall.');
  const top = named.get(typed) ?? named.get(tagKey(typed));
  if (!top) scope.caveats.add(`No tag is called “${term.value}”.`);
  const tags = new Set(top && [top]);
  const found = new Set<string>();
  await forEachInSlices(tags, (tag) => {
    for (const child of children.get(tag.id) ?? []) tags.add(child);
    for (const place of tag.targets) found.add(targets[place] as string);
  });
  return found;
}

const oracleTags = treeOf('oracle');
const artTags = treeOf('illustration');

const oracleTag: Keyword = async (term, scope) => {
  const cards = scope.cards.withIds(await tagged(term, scope, oracleTags));
  return cardsIn(() => cards);
};

const artTag: Keyword = async (term, scope) => {
  const pictures = await tagged(term, scope, artTags);
  return printingsWhere(
    ({ columns }) => columns.illustrations,
    (ids = '') => ids.split(' ').some((id) => pictures.has(id)),
  );
};

export const tagKeywords: Record<string, Keyword> = {
  'otag oracletag function': oracleTag,
  'art atag arttag': artTag,
};
