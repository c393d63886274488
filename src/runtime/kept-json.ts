const BYTES_FOR_AN_ENTRY = 250;

const encoder = new TextEncoder();

/** JSON that was written for earlier replies. Once it is full it starts afresh, so that a hit costs one look-up. */
export class KeptJson<Key> {
  private variants = new Map<string, Map<Key, Uint8Array>>();
  private bytes = 0;

  constructor(private readonly megabytes: number) {}

  /** `variant` tells apart the ways in which one key is written. */
  get(variant: string, key: Key): Uint8Array | undefined {
    return this.variants.get(variant)?.get(key);
  }

  keep(variant: string, key: Key, json: string): Uint8Array {
    // A Buffer that is kept would hold on to the pool that it was cut from.
    const encoded = encoder.encode(json);
    if (this.bytes > this.megabytes * 2 ** 20) [this.variants, this.bytes] = [new Map(), 0];
    const kept = this.variants.get(variant);
    if (kept) kept.set(key, encoded);
    else this.variants.set(variant, new Map([[key, encoded]]));
    this.bytes += encoded.length + BYTES_FOR_AN_ENTRY + (kept ? 0 : variant.length * 2);
    return encoded;
  }
}
