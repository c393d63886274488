import type { IncomingMessage } from 'node:http';
import proxyaddr from '@fastify/proxy-addr';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { badInput } from '../errors.js';
import type { Settings } from '../settings.js';

const MAX_CLIENTS = 100_000;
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

/** A bucket for each client, which holds one second's requests and fills at the same rate. */
export class RateLimit {
  readonly perSecond: number;
  private readonly trust: ReturnType<typeof trustIn>;
  private readonly buckets = new LRUCache<string, { left: number; at: number }>({
    maxSize: MAX_CLIENTS,
    sizeCalculation: () => 1,
  });

  constructor({ rateLimit, trustedProxies }: Settings) {
    this.perSecond = rateLimit;
    this.trust = trustIn(trustedProxies);
  }

  /** `now` is in milliseconds. A refused request takes nothing, so the next is allowed within a second. */
  allows(request: IncomingMessage, now: number): boolean {
    if (this.perSecond === 0) return true;
    const { headers, socket, url = '' } = request;
    const peer = socket.remoteAddress ?? '';
    const wasForwarded = (headers['x-forwarded-for'] ?? headers.forwarded ?? headers['x-real-ip']) !== undefined;
    if ((!wasForwarded && LOOPBACK.test(peer)) || EXEMPT_PATHS.has(url)) return true;

    const client = clientOf((wasForwarded && proxyaddr(request, this.trust)) || peer);
    const bucket = this.buckets.get(client) ?? { left: this.perSecond, at: now };
    this.buckets.set(client, bucket);
    bucket.left = Math.min(this.perSecond, bucket.left + ((now - bucket.at) * this.perSecond) / 1000);
    bucket.at = now;
    if (bucket.left < 1) return false;
    bucket.left -= 1;
    return true;
  }
}
