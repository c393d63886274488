// One card as JSON, text or a picture.
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { PrintedCard } from '../../catalog/printings/printings.js';
import { type Fields, facesOf, imageOf } from '../../records/printing-summary.js';
import { servedCard } from '../common/card-json.js';
import { parameter, prettyParameter } from '../common/parameters.js';
import { type CardObject, cardShape, failures } from '../common/shapes.js';
import type { View } from '../common/view.js';
import { missing, unprocessable } from './refusals.js';

const IMAGE_VERSIONS = ['small', 'normal', 'large', 'png', 'art_crop', 'border_crop'];

export const cardFormat = z.object({
  format: parameter(z.string(), '`json`, `text`, or `image`, which redirects.'),
  version: parameter(z.string(), `For an image: ${IMAGE_VERSIONS.join(', ')}. Without it, large.`),
  face: parameter(z.string(), 'For an image: `back`.'),
  pretty: prettyParameter,
});

export const cardResponses = {
  200: { content: { 'application/json': { schema: cardShape }, 'text/plain': { schema: z.string() } } },
  302: z.undefined().describe('To the image.'),
  ...failures,
};

function faceText(face: Fields): string {
  const stats = [
    face.power != null && `${face.power}/${face.toughness}`,
    face.loyalty != null && `Loyalty: ${face.loyalty}`,
    face.defense != null && `Defense: ${face.defense}`,
  ];
  return [`${face.name} ${face.mana_cost ?? ''}`.trim(), face.type_line, face.oracle_text, ...stats]
    .filter(Boolean)
    .join('\n');
}

function imageAddress(card: CardObject, { face, version = 'large' }: z.infer<typeof cardFormat>): string {
  const [, back] = facesOf(card);
  if (face === 'back' && !back?.image_uris && (card.image_uris || !back))
    unprocessable(`${card.name} has no back face.`);
  const side = face === 'back' ? 'back' : 'front';
  const address = imageOf(card, version, side) ?? imageOf(card, 'large', side);
  if (address && URL.canParse(address)) return new URL(address).href;
  return missing(`The imported files have no picture of ${card.name}.`);
}

export async function sendCard(
  printed: PrintedCard,
  query: z.infer<typeof cardFormat> & { warnings?: readonly string[] },
  view: View,
  reply: FastifyReply,
): Promise<never> {
  const { json, headers } = await servedCard(printed, view);
  const { format, warnings } = query;
  reply.headers(headers);
  if (format !== 'image' && format !== 'text' && !warnings)
    return reply.type('application/json; charset=utf-8').send(json) as never;
  const card: CardObject = JSON.parse(json.toString());
  const faces = facesOf(card);
  if (format === 'image') reply.redirect(imageAddress(card, query));
  else if (format !== 'text') reply.send({ ...card, warnings });
  else reply.type('text/plain; charset=utf-8').send((faces.length > 0 ? faces : [card]).map(faceText).join('\n----\n'));
  return reply as never;
}
