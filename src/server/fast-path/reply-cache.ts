import { LRUCache } from 'lru-cache';
import type { Catalog } from '../../catalog/catalog.js';
import type { LiveCatalog } from '../../catalog/live-catalog.js';
import type { ReadyReply } from './ready-reply.js';

/** A larger reply would push out hundreds of the usual ones. */
const MAX_REPLY_BYTES = 1024 * 1024;
/** Its objects, its headers and its place in the map. */
const OVERHEAD_BYTES = 400;
const ROOM_FOR_COMPRESSED = 1.4;

/** Replies that anyone may be given, for as long as the catalog that they were made from is the current one. */
export class ReplyCache {
  private readonly replies: LRUCache<string, ReadyReply> | undefined;
  private madeFrom = new WeakRef<object>({});

  constructor(
    private readonly catalog: LiveCatalog,
    megabytes: number,
  ) {
    if (megabytes > 0)
      this.replies = new LRUCache({
        maxSize: megabytes * 1024 * 1024,
        sizeCalculation: ({ size }, key) => OVERHEAD_BYTES + key.length + Math.ceil(size * ROOM_FOR_COMPRESSED),
      });
  }

  get isOn(): boolean {
    return this.replies !== undefined;
  }

  get bytes(): number {
    return this.replies?.calculatedSize ?? 0;
  }

  takes(bytes: number): boolean {
    return this.isOn && bytes <= MAX_REPLY_BYTES;
  }

  get(key: string): ReadyReply | undefined {
    return this.fresh()?.get(key);
  }

  /** A reply is dropped if the catalog has changed since its request came. */
  set(key: string, reply: ReadyReply, catalogAtStart: Catalog): void {
    if (catalogAtStart === this.catalog.current && this.takes(reply.size)) this.fresh()?.set(key, reply.compact());
  }

  private fresh(): LRUCache<string, ReadyReply> | undefined {
    if (this.madeFrom.deref() !== this.catalog.current) {
      this.replies?.clear();
      this.madeFrom = new WeakRef(this.catalog.current);
    }
    return this.replies;
  }
}
