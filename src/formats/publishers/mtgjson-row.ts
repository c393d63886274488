import { z } from 'zod';
import { date, id, name, optionalText, optionalTexts } from './row.js';

/** One face of one printing. */
export const mtgjsonRow = z.object({
  name,
  faceName: optionalText,
  side: optionalText,
  layout: optionalText,
  identifiers: z
    .object({
      scryfallId: id.nullish(),
      scryfallOracleId: id.nullish(),
      scryfallIllustrationId: optionalText,
      multiverseId: optionalText,
      mtgoId: optionalText,
      mtgoFoilId: optionalText,
      mtgArenaId: optionalText,
      tcgplayerProductId: optionalText,
      mcmId: optionalText,
    })
    .nullish(),
  manaCost: optionalText,
  manaValue: z.number().nullish(),
  convertedManaCost: z.number().nullish(),
  type: optionalText,
  text: optionalText,
  power: optionalText,
  toughness: optionalText,
  loyalty: optionalText,
  defense: optionalText,
  colors: optionalTexts,
  colorIndicator: optionalTexts,
  colorIdentity: optionalTexts,
  keywords: optionalTexts,
  legalities: z.record(z.string(), optionalText).nullish(),
  rulings: z.array(z.object({ date, text: z.string() })).nullish(),
  foreignData: z
    .array(
      z.object({
        language: z.string(),
        name: optionalText,
        faceName: optionalText,
        type: optionalText,
        text: optionalText,
      }),
    )
    .nullish(),
  language: optionalText,
  setCode: optionalText,
  number: optionalText,
  rarity: optionalText,
  originalReleaseDate: date.nullish(),
  flavorName: optionalText,
  faceFlavorName: optionalText,
  flavorText: optionalText,
  artist: optionalText,
  watermark: optionalText,
  borderColor: optionalText,
  frameVersion: optionalText,
  availability: optionalTexts,
  finishes: optionalTexts,
  isReserved: z.boolean().nullish(),
  isOnlineOnly: z.boolean().nullish(),
  isPromo: z.boolean().nullish(),
  isReprint: z.boolean().nullish(),
  isFullArt: z.boolean().nullish(),
  isTextless: z.boolean().nullish(),
  isOversized: z.boolean().nullish(),
  isStorySpotlight: z.boolean().nullish(),
  isGameChanger: z.boolean().nullish(),
  frameEffects: optionalTexts,
  promoTypes: optionalTexts,
  securityStamp: optionalText,
  producedMana: optionalTexts,
  edhrecRank: z.number().nullish(),
});

export const mtgjsonSet = z.object({
  code: optionalText,
  name: optionalText,
  type: optionalText,
  releaseDate: date.nullish(),
  mtgoCode: optionalText,
  tcgplayerGroupId: z.number().nullish(),
});

export type MtgjsonRow = z.infer<typeof mtgjsonRow>;
export type MtgjsonSet = z.infer<typeof mtgjsonSet>;

/** The rows of one printing by the index of their face. A deck file has only the front's. */
export type MtgjsonFaces = { name: string; row: MtgjsonRow | undefined }[];

export function facesOf(rows: MtgjsonRow[]): MtgjsonFaces {
  const first = rows[0] as MtgjsonRow;
  // MTGJSON names a meld card after itself and what it melds into. To Scryfall those are two cards.
  if (first.layout === 'meld') return [{ name: first.faceName ?? first.name.split(' // ')[0] ?? '', row: first }];
  if (!first.side && !first.faceName) return [{ name: first.name, row: first }];
  const faces: MtgjsonFaces = first.name.split(' // ').map((name) => ({ name, row: undefined }));
  for (const row of rows.toSorted((a, b) => (a.side ?? '').localeCompare(b.side ?? ''))) {
    const free = faces.filter((face) => !face.row && face.name === row.faceName);
    const bySide = faces[(row.side ?? 'a').charCodeAt(0) - 'a'.charCodeAt(0)];
    if (faces.some((face) => face.row?.side === row.side && face.row?.faceName === row.faceName && face.row)) continue;
    const face = bySide && free.includes(bySide) ? bySide : (free[0] ?? bySide);
    if (face && !face.row) Object.assign(face, { name: row.faceName ?? face.name, row });
    else if (row.faceName) faces.push({ name: row.faceName, row });
  }
  return faces;
}
