import pg from 'pg';
import { CHANGE_CHANNEL } from './change-log.js';

const RECONNECT_MS = 1000;
// A connection can die without a word, and its notices with it.
const POLL_MS = 5000;

/** Calls `wake` whenever another process may have written. Returns the function that stops it. */
export function listenForChanges(config: pg.ClientConfig, wake: () => void): () => Promise<void> {
  let stopped = false;
  let client: pg.Client;
  let reconnect: NodeJS.Timeout | undefined;

  function listen(): void {
    const attempt = new pg.Client(config);
    client = attempt;
    const startOver = (): void => {
      if (stopped || client !== attempt || reconnect) return;
      attempt.end().catch(() => undefined);
      reconnect = setTimeout(() => {
        reconnect = undefined;
        listen();
      }, RECONNECT_MS);
    };
    attempt.on('notification', wake).on('error', startOver).on('end', startOver);
    attempt
      .connect()
      .then(() => attempt.query(`LISTEN ${CHANGE_CHANNEL}`))
      .then(wake, startOver);
  }

  listen();
  const poll = setInterval(wake, POLL_MS);
  return async () => {
    stopped = true;
    clearInterval(poll);
    clearTimeout(reconnect);
    await client.end().catch(() => undefined);
  };
}
