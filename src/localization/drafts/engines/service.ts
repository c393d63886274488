// HTTP to a translation service. A failure has the code NOT_APPLICABLE where only these texts are lost, and
// UNAVAILABLE where no other would fare better.
import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { badInput, UnmorphError } from '../../../errors.js';
import { VERSION } from '../../../runtime/package-files.js';
import { proxyFetch } from '../../../runtime/proxy-fetch.js';

export interface Connection {
  readonly url: string;
  readonly key?: string | undefined;
  /** For one reply. */
  readonly timeoutMs: number;
  /** The longest wait that the service may ask for. */
  readonly patienceMs: number;
  readonly signal?: AbortSignal | undefined;
  onProgress?(message: string): void;
}

interface Reply {
  readonly status: number;
  readonly body: string;
  readonly retryAfter?: string | null;
}

const MAX_REPLY_BYTES = 4 * 2 ** 20;
const THIS_MACHINE = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;
const NO_REPLY = 0;
/** DeepL also says "too many requests" with 529. */
const SLOW_DOWN = [429, 529];
/** No key, no credit, and DeepL's spent quota. */
const FOR_GOOD = [401, 402, 456];
/** A wrong key or address, unless the same request has worked with other texts. */
const FOR_GOOD_AT_FIRST = [NO_REPLY, 301, 302, 307, 308, 403, 404, 405];
/** The waits double: a service that counts by the minute is outwaited. */
const RETRIES = { slowDown: { most: 6, firstMs: 1000 }, fault: { most: 2, firstMs: 250 } };

export const draftFailed = (reason: string, status?: number): UnmorphError =>
  new UnmorphError('NOT_APPLICABLE', reason, { fields: { status } });

function askedWaitMs({ retryAfter }: Reply): number {
  const waitMs = /^[\d.]+$/.test(retryAfter ?? '')
    ? Number(retryAfter) * 1000
    : Date.parse(retryAfter ?? '') - Date.now();
  return Math.max(waitMs || 0, 0);
}

function parsed(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

export class Service {
  private readonly base: URL;
  private readonly pathsThatWorked = new Set<string>();
  /** One request's Retry-After holds for those beside it too. */
  private notBefore = 0;

  /** `ownPath` is taken off the address's end, so that it may be given with or without. */
  constructor(
    readonly connection: Connection,
    ownPath: RegExp,
    private readonly scheme?: string,
  ) {
    this.base = new URL(connection.url);
    this.base.pathname = this.base.pathname.replace(/\/+$/, '').replace(ownPath, '');
    if (this.base.username || this.base.password)
      throw badInput('The engine’s address may have no name or password. Give the key in UNMORPH_ENGINE_KEY.');
    if (/[^!-~]/.test(connection.key ?? '')) throw badInput('UNMORPH_ENGINE_KEY has a character that no key has.');
  }

  get hasPath(): boolean {
    return this.base.pathname !== '/';
  }

  async call<Shape extends z.ZodType>(
    method: string,
    path: string,
    body: object | undefined,
    shape: Shape,
  ): Promise<z.infer<Shape>> {
    const { patienceMs, signal, onProgress } = this.connection;
    for (let retries = 0; ; retries++) {
      while (Date.now() < this.notBefore) await sleep(this.notBefore - Date.now(), undefined, { signal });
      const reply = await this.send(method, path, body);
      const { status } = reply;
      if (status >= 200 && status < 300) {
        this.pathsThatWorked.add(path);
        const answer = shape.safeParse(parsed(reply.body));
        if (!answer.success) throw draftFailed('The engine’s reply is not what its API describes.');
        return answer.data;
      }
      const reason = this.reasonOf(reply);
      const isBusy = SLOW_DOWN.includes(status);
      const { most, firstMs } = isBusy ? RETRIES.slowDown : RETRIES.fault;
      const isSpent = FOR_GOOD.includes(status) || reply.body.includes('insufficient_quota');
      const mayPass = !isSpent && (isBusy || status >= 500 || status === 408 || status === NO_REPLY);
      const waitMs = askedWaitMs(reply) || firstMs * 2 ** retries;
      const seconds = Math.ceil(waitMs / 1000);
      if (mayPass && waitMs > patienceMs) throw new UnmorphError('UNAVAILABLE', `${reason} Try again in ${seconds} s.`);
      if (mayPass)
        this.notBefore = Math.max(this.notBefore, Date.now() + (retries < most ? waitMs : askedWaitMs(reply)));
      if (mayPass && retries < most) onProgress?.(`${reason} Trying again in ${seconds} s.`);
      else if (isSpent || isBusy || (FOR_GOOD_AT_FIRST.includes(status) && !this.pathsThatWorked.has(path)))
        throw new UnmorphError('UNAVAILABLE', reason);
      else throw draftFailed(reason, status);
    }
  }

  /** Services quote a wrong key in their errors, and an error is shown and logged. */
  private reasonOf({ status, body }: Reply): string {
    const { error, message } = (parsed(body) ?? {}) as { error?: { message?: unknown }; message?: unknown };
    const said = status === NO_REPLY ? body : [error?.message, error, message].find((each) => typeof each === 'string');
    const { key } = this.connection;
    const words = String(said ?? '').split(/[\s\p{Cc}]+/u);
    const safe = words.map((word) => (key && (word.includes(key) || word.includes('***')) ? '[key]' : word));
    const details = safe.join(' ').trim().slice(0, 200).replace(/\.$/, '');
    return `The engine ${status === NO_REPLY ? 'cannot be reached' : `answered ${status}`}${details && `: ${details}`}.`;
  }

  private async send(method: string, path: string, body: object | undefined): Promise<Reply> {
    const { key, timeoutMs, signal } = this.connection;
    const url = new URL(this.base);
    url.pathname = url.pathname.replace(/\/$/, '') + path;
    const send = THIS_MACHINE.test(url.hostname) ? fetch : await proxyFetch();
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      const response = await send(url, {
        method,
        headers: {
          'user-agent': `Unmorph/${VERSION}`,
          ...(body && { 'content-type': 'application/json' }),
          ...(key && this.scheme && { authorization: `${this.scheme} ${key}` }),
        },
        body: body && JSON.stringify(body),
        // The key goes to the operator's address and to no other.
        redirect: 'manual',
        signal: AbortSignal.any([timeout, ...(signal ? [signal] : [])]),
      });
      const chunks: Uint8Array[] = [];
      let size = 0;
      for await (const chunk of response.body ?? []) {
        size += chunk.length;
        if (size > MAX_REPLY_BYTES) throw draftFailed('The engine’s reply is larger than 4 MB.');
        chunks.push(chunk);
      }
      const retryAfter = response.headers.get('retry-after');
      return { status: response.status, body: Buffer.concat(chunks).toString(), retryAfter };
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof UnmorphError) throw error;
      if (timeout.aborted) throw draftFailed(`The engine did not answer in ${timeoutMs / 1000} s.`);
      const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      return { status: NO_REPLY, body: code ?? message };
    }
  }
}
