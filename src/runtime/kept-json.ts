/** For all routes together, so that a busy one can have it all. */
const MAX_BYTES = 44 * 2 ** 20;
const BYTES_FOR_AN_ENTRY = 250;

const encoder = new TextEncoder();
const bytesOf = new Map<KeptJson<unknown>, number>();
let allBytes = 0;

/** JSON that was written for earlier replies. To make room, one of these starts afresh, so that a hit costs one look-up. */
export class KeptJson<Key> {
  private readonly variants = new Map<string, Map<Key, Buffer>>();

  /** `variant` tells apart the ways in which one key is written. */
  get(variant: string, key: Key): Buffer | undefined {
    return this.variants.get(variant)?.get(key);
  }

  keep(variant: string, key: Key, json: string): Buffer {
    // The one that began to fill longest ago goes first.
    for (const [oldest, bytes] of bytesOf) {
      if (allBytes <= MAX_BYTES) break;
      oldest.variants.clear();
      bytesOf.delete(oldest);
      allBytes -= bytes;
    }
    // Not from the text itself: that Buffer would hold on to the pool that it was cut from.
    const encoded = Buffer.from(encoder.encode(json).buffer);
    const kept = this.variants.get(variant);
    if (kept) kept.set(key, encoded);
    else this.variants.set(variant, new Map([[key, encoded]]));
    const added = encoded.length + BYTES_FOR_AN_ENTRY + (kept ? 0 : variant.length * 2);
    bytesOf.set(this, (bytesOf.get(this) ?? 0) + added);
    allBytes += added;
    return encoded;
  }
}
