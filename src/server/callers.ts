import type { IncomingMessage, ServerResponse } from 'node:http';
import proxyaddr from '@fastify/proxy-addr';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { badInput } from '../errors.js';
import { Client } from '../runtime/work.js';
import type { Settings } from '../settings.js';
import { Bucket } from './bucket.js';

const MAX_CLIENTS = 20_000;
const UPLOADS_AT_ONCE = 4;
const LOOPBACK = /^(?:::1$|(?:::ffff:)?127\.)/;
// A load balancer's checks must not be refused because a neighbour behind the same address is busy.
const EXEMPT_PATHS = new Set(['/healthz', '/readyz']);

function trustIn(proxies: readonly string[]): (address: string, hop: number) => boolean {
  try {
    return proxyaddr.compile([...proxies]);
  } catch (error) {
    const expected = 'addresses or ranges such as 10.0.0.0/8, or loopback, linklocal or uniquelocal';
    throw badInput(`UNMORPH_TRUSTED_PROXIES must list ${expected} (${(error as Error).message}).`);
  }
}

/** One subscriber has a whole /64 of IPv6. Some proxies add the client's port, which changes with each connection. */
function clientOf(address: string): string {
  const bare = address.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!bare.includes(':') || !ipaddr.IPv6.isValid(bare)) return bare.slice(0, 45);
  const parsed = ipaddr.IPv6.parse(bare);
  return parsed.isIPv4MappedAddress() ? parsed.toIPv4Address().toString() : parsed.parts.slice(0, 4).join(':');
}

/** Someone who sends requests. */
export class Caller extends Client {
  /** Holds one second's requests, and fills at the same rate. */
  private readonly bucket: Bucket | undefined;
  private uploads = 0;
  private readonly waitingUploads: (() => void)[] = [];

  constructor(perSecond = 0, allowance = 0) {
    super(allowance);
    if (perSecond > 0) this.bucket = new Bucket(perSecond, 1000);
  }

  /** `now` is in milliseconds. A refused request takes nothing, so the next is allowed within a second. */
  mayAsk(now: number): boolean {
    return this.bucket?.take(1, now) ?? true;
  }

  /** Large bodies are read a few at a time. The others wait in the network, where they take no memory. */
  whenMayUpload(response: ServerResponse, start: () => void): void {
    const { socket } = response.req;
    const begin = (): void => {
      if (socket.destroyed) {
        this.waitingUploads.shift()?.();
        return;
      }
      const end = (): void => {
        socket.off('close', end);
        response.off('finish', end);
        this.uploads -= 1;
        this.waitingUploads.shift()?.();
      };
      this.uploads += 1;
      socket.on('close', end);
      response.on('finish', end);
      start();
    };
    if (this.uploads < UPLOADS_AT_ONCE) begin();
    else this.waitingUploads.push(begin);
  }
}

export class Callers {
  private readonly trust: ReturnType<typeof trustIn>;
  private readonly unlimited = new Caller();
  private readonly known: LRUCache<string, Caller>;

  constructor({ rateLimit, workLimit, trustedProxies }: Settings) {
    this.trust = trustIn(trustedProxies);
    this.known = new LRUCache({
      maxSize: MAX_CLIENTS,
      sizeCalculation: () => 1,
      memoMethod: () => new Caller(rateLimit, workLimit),
    });
  }

  of(request: IncomingMessage): Caller {
    const { headers, socket, url = '' } = request;
    const peer = socket.remoteAddress ?? '';
    const wasForwarded = (headers['x-forwarded-for'] ?? headers.forwarded ?? headers['x-real-ip']) !== undefined;
    if ((!wasForwarded && LOOPBACK.test(peer)) || EXEMPT_PATHS.has(url)) return this.unlimited;
    return this.known.memo(clientOf((wasForwarded && proxyaddr(request, this.trust)) || peer));
  }
}
