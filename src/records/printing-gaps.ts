// A printing that was converted or trimmed lacks fields that another file of the same printing has.
import { facesOf, fieldsOf, isPartial } from './printing-summary.js';

/** What is true of a printing whenever it is told. Oracle text, legalities and prices age. */
const LASTING_FIELDS = `multiverse_ids mtgo_id mtgo_foil_id arena_id tcgplayer_id tcgplayer_etched_id cardmarket_id
  illustration_id released_at rarity artist watermark flavor_text border_color frame finishes promo reprint digital
  image_uris image_status highres_image set_id set_name set_type set_tcgplayer_id set_mtgo_code`.split(/\s+/);

function isMissing(value: unknown): boolean {
  return value == null || (Array.isArray(value) && value.length === 0);
}

/** `source` with the lasting fields that only `other` has. Undefined if it is whole, or there are none. */
export function withGapsFilled(source: string, other: string): string | undefined {
  const card = fieldsOf(JSON.parse(source));
  if (!isPartial(card)) return undefined;
  const donor = fieldsOf(JSON.parse(other));
  const donors = [donor, ...facesOf(donor)];
  let filled = false;
  for (const [index, side] of [card, ...facesOf(card)].entries())
    for (const field of LASTING_FIELDS) {
      const value = donors[index]?.[field];
      if (!isMissing(side[field]) || isMissing(value)) continue;
      side[field] = value;
      filled = true;
    }
  return filled ? JSON.stringify(card) : undefined;
}
