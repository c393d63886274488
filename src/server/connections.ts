import type { Socket } from 'node:net';
import type { App } from '../rest/routes.js';
import type { Settings } from '../settings.js';

/** Long enough for a request that was sent just before the signal to arrive. */
const SILENT_GRACE_MS = 500;
const WATCH_READERS_MS = 500;
/** Once replies that are not yet read hold this much memory, a reader may stall only briefly. */
const CROWDED = { bytes: 128 * 2 ** 20, stalledMs: 1000 };

/**
 * Cuts off readers that stall, and returns the function that finishes the requests in hand and closes. Node stops
 * timing requests out once it closes, so one silent client would otherwise keep the process for ever.
 */
export function watchConnections(app: App, { requestSeconds }: Settings): () => Promise<void> {
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  // Node ends a connection that times out, unless its reader took something since the last time: so twice this at most.
  const watchReaders = setInterval(() => {
    const behind = [...sockets].filter(({ writableLength }) => writableLength > 0);
    const unread = behind.reduce((sum, { writableLength }) => sum + writableLength, 0);
    const stalledMs = unread > CROWDED.bytes ? CROWDED.stalledMs : requestSeconds * 500;
    for (const socket of behind) if (socket.timeout !== stalledMs) socket.setTimeout(stalledMs);
  }, WATCH_READERS_MS).unref();
  app.server.once('close', () => clearInterval(watchReaders));
  const hangUpOnSilent = (): void => {
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  };
  // Node takes a connection for idle as soon as its reply is queued, and would cut off a slow download.
  const closeIdle = app.server.closeIdleConnections.bind(app.server);
  app.server.closeIdleConnections = (): void => {
    if (![...sockets].some(({ writableLength }) => writableLength > 0)) closeIdle();
  };
  return async () => {
    const timers = [
      setTimeout(hangUpOnSilent, SILENT_GRACE_MS),
      setTimeout(() => app.server.closeAllConnections(), requestSeconds * 1000),
    ];
    await app.close().finally(() => timers.forEach(clearTimeout));
  };
}
