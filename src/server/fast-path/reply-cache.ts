import { LRUCache } from 'lru-cache';
import type { Catalog } from '../../catalog/catalog.js';
import type { LiveCatalog } from '../../catalog/live-catalog.js';
import { Bucket } from '../bucket.js';
import { BUFFER_FROM_BYTES, type ReadyReply } from './ready-reply.js';

/** A larger reply would push out hundreds of the usual ones. */
const MAX_REPLY_BYTES = 1024 * 1024;
/** Its objects, its headers and its place in the map. */
const OVERHEAD_BYTES = 400;
const ROOM_FOR_COMPRESSED = 1.4;
/** A dropped Buffer is freed late, so large replies take a few times the memory of those that are in the cache. */
const BUFFER_WEIGHT = 3;
/** A full cache is replaced at most once in this time, so that a crawler pushes little out, and makes little garbage. */
const TURNOVER_MS = 20_000;

const sizeOf = ({ size }: ReadyReply, key: string): number =>
  OVERHEAD_BYTES + key.length + Math.ceil(size * ROOM_FOR_COMPRESSED) * (size < BUFFER_FROM_BYTES ? 1 : BUFFER_WEIGHT);

/** Replies that anyone may be given, for as long as the catalog that they were made from is the current one. */
export class ReplyCache {
  private readonly replies: LRUCache<string, ReadyReply> | undefined;
  /** How many bytes a full cache may yet take in. */
  private readonly turnover: Bucket;
  private madeFrom = new WeakRef<object>({});

  constructor(
    private readonly catalog: LiveCatalog,
    megabytes: number,
  ) {
    const maxSize = megabytes * 1024 * 1024;
    this.turnover = new Bucket(maxSize, TURNOVER_MS);
    if (maxSize > 0) this.replies = new LRUCache({ maxSize, sizeCalculation: sizeOf });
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
    const replies = this.fresh();
    if (!replies || catalogAtStart !== this.catalog.current || !this.takes(reply.size)) return;
    const size = sizeOf(reply, key);
    if (replies.calculatedSize + size <= replies.maxSize || this.turnover.take(size, performance.now()))
      replies.set(key, reply.compact());
  }

  private fresh(): LRUCache<string, ReadyReply> | undefined {
    if (this.madeFrom.deref() !== this.catalog.current) {
      this.replies?.clear();
      this.madeFrom = new WeakRef(this.catalog.current);
    }
    return this.replies;
  }
}
