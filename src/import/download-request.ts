import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode, UnmorphError } from '../errors.js';
import { proxyFetch } from '../runtime/proxy-fetch.js';

export interface RequestOptions {
  /** Scryfall requires one that names the application. */
  userAgent: string;
  onProgress?(message: string): void;
  signal?: AbortSignal;
  /** The wait before the first retry, doubled for each later one. */
  retryDelayMs?: number;
  /** How long the server may send nothing before the attempt is given up. */
  stallTimeoutMs?: number;
}

/** A download that failed for good. */
export function downloadFailed(url: URL, reason: string): UnmorphError {
  return new UnmorphError('DOWNLOAD_FAILED', `Cannot download ${url.origin}${url.pathname}: ${reason}.`);
}

/** A failure that another attempt may not meet. */
export function transientFault(reason: string, retryAfterMs = 0): UnmorphError {
  return new UnmorphError('DOWNLOAD_INTERRUPTED', reason, { retryAfterSeconds: retryAfterMs / 1000 });
}

/** `total` is the length of the body, where the server gives it. */
type Consumer<Result> = (body: AsyncIterable<Uint8Array>, total: number | undefined) => Promise<Result>;

const ATTEMPTS = 5;
const RETRY_DELAY_MS = 1000;
const STALL_TIMEOUT_MS = 30_000;
const LONGEST_RETRY_AFTER_MS = 300_000;
/** Scryfall locks a client out for 30 seconds after a 429, and may not say so. */
const LOCKOUT_IN_RETRY_DELAYS = 30;

/** GETs the address and consumes its body, starting over after a transient fault in either. */
export async function request<Result>(url: URL, options: RequestOptions, consume: Consumer<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await attemptRequest(url, options, consume);
    } catch (error) {
      options.signal?.throwIfAborted();
      if (!hasCode(error, 'DOWNLOAD_INTERRUPTED')) throw error;
      const retryAfterMs = (error.details.retryAfterSeconds ?? 0) * 1000;
      if (attempt === ATTEMPTS) throw downloadFailed(url, `${error.message}, after ${ATTEMPTS} attempts`);
      const wait = Math.max(retryAfterMs, (options.retryDelayMs ?? RETRY_DELAY_MS) * 2 ** (attempt - 1));
      if (retryAfterMs > LONGEST_RETRY_AFTER_MS) {
        throw downloadFailed(url, `${error.message}, and asks to come back in ${seconds(retryAfterMs)}`);
      }
      options.onProgress?.(
        `${url.pathname}: ${error.message}. Trying again in ${seconds(wait)} (attempt ${attempt + 1} of ${ATTEMPTS})`,
      );
      await sleep(wait, undefined, { signal: options.signal });
    }
  }
}

async function attemptRequest<Result>(url: URL, options: RequestOptions, consume: Consumer<Result>): Promise<Result> {
  const { signal, stallTimeoutMs = STALL_TIMEOUT_MS } = options;
  signal?.throwIfAborted();
  const attempt = new AbortController();
  const abort = (): void => attempt.abort();
  signal?.addEventListener('abort', abort);

  /** Only waits for the network count as a stall, so that a slow disk does not. */
  async function fromNetwork<Value>(step: Promise<Value>): Promise<Value> {
    const timer = setTimeout(abort, stallTimeoutMs);
    try {
      return await step;
    } catch (error) {
      throw transientFault(
        attempt.signal.aborted ? `the server sent nothing for ${seconds(stallTimeoutMs)}` : networkCause(error),
      );
    } finally {
      clearTimeout(timer);
    }
  }

  async function* chunksOf(response: Response): AsyncGenerator<Uint8Array> {
    const reader = response.body?.getReader();
    while (reader) {
      const { done, value } = await fromNetwork(reader.read());
      if (done) return;
      yield value;
    }
  }

  try {
    const headers = { 'User-Agent': options.userAgent, Accept: 'application/json;q=0.9,*/*;q=0.8' };
    const send = await proxyFetch();
    const response = await fromNetwork(send(url, { headers, signal: attempt.signal }));
    if (response.status !== 200) {
      const first = await chunksOf(response).next();
      throw statusFault(url, response, first.done ? '' : Buffer.from(first.value).toString(), options);
    }
    const length = response.headers.has('content-encoding') ? 0 : Number(response.headers.get('content-length'));
    return await consume(chunksOf(response), length || undefined);
  } finally {
    signal?.removeEventListener('abort', abort);
    abort();
  }
}

function statusFault(url: URL, { status, headers }: Response, body: string, options: RequestOptions): Error {
  const details = /"details":\s*("(?:[^"\\\p{Cc}]|\\.){1,300}")/u.exec(body)?.[1];
  const reason = `the server answered ${status}${details ? ` ${details}` : ''}`;
  if (status < 500 && status !== 429 && status !== 408) return downloadFailed(url, reason);
  const retryAfter = headers.get('retry-after') ?? '';
  const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  const lockout = status === 429 ? (options.retryDelayMs ?? RETRY_DELAY_MS) * LOCKOUT_IN_RETRY_DELAYS : 0;
  return transientFault(reason, Number.isNaN(asked) ? lockout : asked);
}

/** fetch says only "fetch failed" or "terminated", and keeps the reason in `cause`. */
function networkCause(error: unknown): string {
  const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  return `the connection failed (${message || code})`;
}

function seconds(milliseconds: number): string {
  return `${Number((milliseconds / 1000).toPrecision(3))} s`;
}
