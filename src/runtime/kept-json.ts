/** For all routes together, so that a busy one can have it all. */
const MAX_BYTES = 28 * 2 ** 20;
const BYTES_FOR_AN_ENTRY = 150;
const SLAB_BYTES = 128 * 1024;
/** One that is full by itself turns this much away before it starts afresh, or a little too much would never hit. */
const BYTES_TURNED_AWAY = 4 * MAX_BYTES;

const bytesOf = new Map<KeptJson<unknown>, number>();
let allBytes = 0;

/** JSON that was written for earlier replies. To make room, one of these starts afresh, so that a hit costs one look-up. */
export class KeptJson<Key> {
  private readonly variants = new Map<string, Map<Key, Buffer>>();
  private room = Buffer.alloc(0);
  private turnedAway = 0;

  /** `variant` tells apart the ways in which one key is written. */
  get(variant: string, key: Key): Buffer | undefined {
    return this.variants.get(variant)?.get(key);
  }

  keep(variant: string, key: Key, json: string): Buffer {
    // The one that began to fill longest ago goes first.
    for (const other of bytesOf.keys()) {
      if (allBytes <= MAX_BYTES) break;
      if (other !== this) other.forget();
    }
    if (allBytes > MAX_BYTES) {
      this.turnedAway += json.length;
      if (this.turnedAway < BYTES_TURNED_AWAY) return Buffer.from(json);
      this.forget();
    }
    const encoded = this.encode(json);
    const kept = this.variants.get(variant);
    if (kept) kept.set(key, encoded);
    else this.variants.set(variant, new Map([[key, encoded]]));
    this.count(BYTES_FOR_AN_ENTRY + (kept ? 0 : variant.length * 2));
    return encoded;
  }

  private count(bytes: number): void {
    bytesOf.set(this, (bytesOf.get(this) ?? 0) + bytes);
    allBytes += bytes;
  }

  private forget(): void {
    this.variants.clear();
    this.room = Buffer.alloc(0);
    this.turnedAway = 0;
    allBytes -= bytesOf.get(this) ?? 0;
    bytesOf.delete(this);
  }

  /** In slabs of its own. Node's pool would be held on to with all else in it, and thousands of small blocks leave holes. */
  private encode(json: string): Buffer {
    const length = Buffer.byteLength(json);
    if (length > this.room.length) {
      this.room = Buffer.allocUnsafeSlow(Math.max(SLAB_BYTES, length));
      this.count(this.room.length);
    }
    const encoded = this.room.subarray(0, this.room.write(json));
    this.room = this.room.subarray(length);
    return encoded;
  }
}
