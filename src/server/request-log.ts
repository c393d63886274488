import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { LogController } from 'fastify';
import { type Logger, pino } from 'pino';
import { hasCode } from '../errors.js';
import { isHangUp } from '../rest/errors.js';
import type { Settings } from '../settings.js';
import type { AnsweredBy } from './metrics.js';

const SLOW_MILLISECONDS = 1000;
const GIVEN_ID = /^[\w.:-]{1,100}$/;
const ID_PREFIX = randomBytes(4).toString('hex');
let requestsSeen = 0;

export function createLog({ logLevel }: Settings): Logger {
  return pino(
    {
      level: logLevel,
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    process.stderr,
  );
}

type Heard = Parameters<LogController['promiseRejectedAfterSent']>;

const isNoFault = (error: unknown): boolean => isHangUp(error) || hasCode(error, 'UNAVAILABLE', 'RATE_LIMITED');

/** Fastify's own notes, less those that repeat the request log, or take a caller who left or waited too long for a fault. */
export class FrameworkLog extends LogController {
  override incomingRequest(): void {}

  override replyAlreadySent(): void {}

  override requestCompleted(...[error, ...rest]: Parameters<LogController['requestCompleted']>): void {
    if (error && !isNoFault(error)) super.requestCompleted(error, ...rest);
  }

  override streamError(...[error, ...rest]: Heard): void {
    if (!isNoFault(error)) super.streamError(error, ...rest);
  }

  override promiseRejectedAfterSent(...[error, ...rest]: Heard): void {
    if (!isNoFault(error)) super.promiseRejectedAfterSent(error, ...rest);
  }
}

/** A proxy's own id is kept, so that one id follows the request through both logs. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && GIVEN_ID.test(given) ? given : `${ID_PREFIX}-${++requestsSeen}`;
}

/** Never a header, a query string or a body, so no token can reach the log. */
export function logRequest(
  log: Logger,
  { method, headers }: IncomingMessage,
  outcome: { requestId: string; route: string; status: number; by: AnsweredBy; milliseconds: number },
): void {
  const { status, milliseconds } = outcome;
  // A mistyped name, a refused flood and a caller who leaves are too common to be news.
  const failed = status >= 400 && status !== 404 && status !== 429 && status !== 499;
  const isNews = failed || milliseconds >= SLOW_MILLISECONDS || headers.authorization !== undefined;
  const level = status >= 500 ? 'warn' : isNews ? 'info' : 'debug';
  if (log.isLevelEnabled(level))
    log[level]({ method, ...outcome, milliseconds: Number(milliseconds.toFixed(1)) }, 'request');
}
