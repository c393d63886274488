import { createHash } from 'node:crypto';

export const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** The same in every installation. Shaped as version 5, which clients that check a UUID accept. */
export function uuidFromName(name: string): string {
  const hex = createHash('sha1').update(`unmorph/${name}`).digest('hex');
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-5${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}
