import { z } from 'zod';
import type { Place } from '../../errors.js';
import type { Batcher } from './batch.js';
import { name, optionalText, optionalTexts, parseRow } from './row.js';

const scryfallTag = z.object({
  id: name,
  type: optionalText,
  slug: optionalText,
  label: optionalText,
  aliases: optionalTexts,
  parent_ids: optionalTexts,
  taggings: z.array(z.object({ oracle_id: optionalText, illustration_id: optionalText })).nullish(),
});

export function addScryfallTag(batcher: Batcher, row: unknown, place: Place): void {
  const tag = parseRow(scryfallTag, row, 'tag', place);
  const kind = tag.type ?? 'oracle';
  const slug = tag.slug || tag.label;
  if (kind !== 'oracle' && kind !== 'illustration') batcher.skip('unknown kind of tag');
  else if (!slug) batcher.skip('tag without a name');
  else {
    const targets = (tag.taggings ?? []).flatMap((tagging) => tagging[`${kind}_id`]?.toLowerCase() ?? []);
    batcher.records.tags.push({
      kind,
      id: tag.id,
      slug,
      label: tag.label || slug,
      aliases: tag.aliases ?? [],
      parentIds: tag.parent_ids ?? [],
      targets: [...new Set(targets)].sort(),
    });
  }
}
