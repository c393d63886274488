import { z } from 'zod';
import { date, id, name, optionalText, optionalTexts } from './row.js';

const printedFields = {
  name,
  oracle_id: id.nullish(),
  layout: optionalText,
  flavor_name: optionalText,
  printed_name: optionalText,
  printed_type_line: optionalText,
  printed_text: optionalText,
};

const scryfallFace = z.object({
  ...printedFields,
  cmc: z.number().nullish(),
  mana_cost: optionalText,
  type_line: optionalText,
  oracle_text: optionalText,
  power: optionalText,
  toughness: optionalText,
  loyalty: optionalText,
  defense: optionalText,
  colors: optionalTexts,
  color_indicator: optionalTexts,
});

export const scryfallCard = scryfallFace.extend({
  id: id.nullish(),
  lang: optionalText,
  set: optionalText,
  collector_number: optionalText,
  rarity: optionalText,
  released_at: date.nullish(),
  color_identity: optionalTexts,
  keywords: optionalTexts,
  // These were once ignored, and so are no reason to refuse a file.
  produced_mana: optionalTexts.catch(null),
  game_changer: z.boolean().nullish().catch(null),
  edhrec_rank: z.int32().nullish().catch(null),
  legalities: z.record(z.string(), z.string()).nullish(),
  card_faces: z.array(scryfallFace).nullish(),
});

export const namesOfCard = z.object({
  ...printedFields,
  id: id.nullish(),
  set: optionalText,
  collector_number: optionalText,
  lang: optionalText,
  released_at: date.nullish(),
  card_faces: z.array(z.object(printedFields)).nullish(),
});

export type ScryfallFace = z.infer<typeof scryfallFace>;
export type ScryfallCard = z.infer<typeof scryfallCard>;
