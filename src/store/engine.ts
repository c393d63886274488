import type pg from 'pg';

/** A kind of database, and how it comes through a failure. */
export interface Engine {
  readonly pool: pg.Pool;
  /** Await it before each piece of work. It throws where the work could only hang or fail. */
  ready(): Promise<void>;
  stop(): Promise<void>;
}
