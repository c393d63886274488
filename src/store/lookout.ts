import { Socket } from 'node:net';
import pg from 'pg';
import { CHANGE_CHANNEL } from './change-log.js';

// A notice can be lost, and a pooler such as PgBouncer passes none on.
const POLL_SECONDS = 5;
const RECONNECT_AFTER_SILENT_SECONDS = 3;

/**
 * One connection that hears of other processes' writes, and asks every second whether PostgreSQL still answers.
 * No statement's own duration could tell that, since an import's may rightly take minutes.
 */
export class Lookout {
  /** Another process may have written. */
  wake: () => void = () => {};
  /** Counted in ticks, not by the clock, so that a stall of this process is not blamed on the database. */
  silentSeconds = 0;
  private ticks = 0;
  private line: { client: pg.Client; socket: Socket; askedAt: number | undefined } | undefined;
  private readonly timer = setInterval(() => this.tick(), 1000).unref();

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly onSilence: (seconds: number) => void,
  ) {
    this.connect();
  }

  stop(): void {
    clearInterval(this.timer);
    this.line?.client.end().catch(() => undefined);
    this.hangUp();
  }

  private tick(): void {
    this.ticks += 1;
    if (this.ticks % POLL_SECONDS === 0) this.wake();
    const { line } = this;
    if (!line) this.connect();
    else if (line.askedAt === undefined) this.expectAnswer(line.client.query('SELECT 1'));
    else {
      this.silentSeconds += 1;
      this.onSilence(this.silentSeconds);
      // After a failover the old address stays silent, while a new connection is answered.
      if (this.ticks - line.askedAt > RECONNECT_AFTER_SILENT_SECONDS) this.connect();
    }
  }

  private connect(): void {
    this.hangUp();
    const socket = new Socket();
    const client = new pg.Client({ ...this.config, connectionTimeoutMillis: 0, stream: () => socket });
    this.line = { client, socket, askedAt: undefined };
    client.on('notification', () => this.wake()).on('error', () => this.line?.client === client && this.hangUp());
    this.expectAnswer(
      client.connect().then(() => client.query(`LISTEN ${CHANGE_CHANNEL}`)),
      () => this.wake(),
    );
  }

  /** A refusal ends the silence too: other work then fails promptly by itself. */
  private expectAnswer(answer: Promise<unknown>, onAnswer?: () => void): void {
    const { line } = this;
    if (line) line.askedAt = this.ticks;
    const settle = (answered: boolean): void => {
      if (!line || this.line !== line) return;
      this.silentSeconds = 0;
      line.askedAt = undefined;
      if (answered) onAnswer?.();
      else this.hangUp();
    };
    answer.then(
      () => settle(true),
      () => settle(false),
    );
  }

  private hangUp(): void {
    const { line } = this;
    this.line = undefined;
    line?.socket.destroy();
  }
}
