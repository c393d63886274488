/** For all routes together, so that a busy one can have it all. */
const MAX_BYTES = 28 * 2 ** 20;
const BYTES_FOR_AN_ENTRY = 150;
const SLAB_BYTES = 128 * 1024;

const bytesOf = new Map<KeptJson<unknown>, number>();
let allBytes = 0;

/** JSON that was written for earlier replies. To make room, one of these starts afresh, so that a hit costs one look-up. */
export class KeptJson<Key> {
  private readonly variants = new Map<string, Map<Key, Buffer>>();
  private room = Buffer.alloc(0);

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
    const encoded = this.encode(json);
    const kept = this.variants.get(variant);
    if (kept) kept.set(key, encoded);
    else this.variants.set(variant, new Map([[key, encoded]]));
    const added = encoded.length + BYTES_FOR_AN_ENTRY + (kept ? 0 : variant.length * 2);
    bytesOf.set(this, (bytesOf.get(this) ?? 0) + added);
    allBytes += added;
    return encoded;
  }

  /** In slabs of its own. Node's pool would be held on to with all else in it, and thousands of small blocks leave holes. */
  private encode(json: string): Buffer {
    const length = Buffer.byteLength(json);
    if (length > SLAB_BYTES / 8) return Buffer.from(json);
    if (length > this.room.length) this.room = Buffer.allocUnsafeSlow(SLAB_BYTES);
    const encoded = this.room.subarray(0, this.room.write(json));
    this.room = this.room.subarray(length);
    return encoded;
  }
}
