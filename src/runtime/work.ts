// Whose work is running: it is charged to that client, and stops when its caller has left.

import { AsyncLocalStorage } from 'node:async_hooks';
import { UnmorphError } from '../errors.js';

/** A client may use this many seconds' allowance at once. */
export const BURST_SECONDS = 20;
/** A request that has come this far is finished even past the budget, or it could never be answered. */
const SPARED_FROM_MS = 500;
/** At each, a request moves to a lane of costlier ones, where it neither holds up cheap ones nor waits for them all. */
const LANE_LIMITS_MS = [2, 20];
const MAX_LANES = 96;

/** Moves ahead of the present as time is used, so the lowest has used the least lately. */
class UsageClock {
  at = 0;

  constructor(
    private readonly pace: number,
    private readonly furthestAheadMs: number,
  ) {}

  add(milliseconds: number, now: number): void {
    this.at = Math.min(Math.max(this.at, now) + milliseconds * this.pace, now + this.furthestAheadMs);
  }
}

/** Whoever uses under a quarter of the time stays at the front, and a busy spell is forgotten in 200 ms. */
const turnClock = (): UsageClock => new UsageClock(4, 200);

export class Client {
  readonly turns = turnClock();
  readonly budget: UsageClock | undefined;
  private readonly lanes = new Map<string, UsageClock>();

  /** `allowance` is milliseconds of work a second; 0 is any amount. */
  constructor(readonly allowance = 0) {
    if (allowance > 0) this.budget = new UsageClock(1000 / allowance, 3 * BURST_SECONDS * 1000);
  }

  /** Kinds of request take turns too, since one address may stand for many people. */
  lane(name: string): UsageClock {
    let lane = this.lanes.get(name);
    if (!lane) {
      if (this.lanes.size === MAX_LANES) this.lanes.clear();
      lane = turnClock();
      this.lanes.set(name, lane);
    }
    return lane;
  }
}

let worksBegun = 0;

/** One request's work. */
export class Work {
  readonly number = worksBegun++;
  lane: UsageClock;
  private limitsPassed = 0;
  /** In milliseconds. */
  private spent = 0;
  /** Its token is valid, so it has no budget and no time limit. */
  isTrusted = false;
  /** With a valid token, it is then finished even if its caller leaves. */
  mayWrite = false;
  /** Part of the reply is sent, so it is too late to refuse. */
  isReplying = false;
  stoppedBy: UnmorphError | undefined;

  constructor(
    readonly client: Client,
    private readonly laneName: string,
    private readonly connection: { readonly destroyed: boolean },
  ) {
    this.lane = client.lane(laneName);
  }

  get isAbandoned(): boolean {
    return this.connection.destroyed && !(this.isTrusted && this.mayWrite);
  }

  charge(milliseconds: number, now: number): void {
    this.spent += milliseconds;
    this.lane.add(milliseconds, now);
    while (this.spent >= (LANE_LIMITS_MS[this.limitsPassed] ?? Number.POSITIVE_INFINITY)) {
      this.limitsPassed += 1;
      this.lane = this.client.lane(`${this.limitsPassed} ${this.laneName}`);
    }
    this.client.turns.add(milliseconds, now);
    if (!this.isTrusted) this.client.budget?.add(milliseconds, now);
  }

  reasonToStop(now: number): UnmorphError | undefined {
    this.stoppedBy ??= this.abandonment() ?? this.overspending(now);
    return this.stoppedBy;
  }

  private abandonment(): UnmorphError | undefined {
    return this.isAbandoned ? new UnmorphError('UNAVAILABLE', 'The caller has left.') : undefined;
  }

  private overspending(now: number): UnmorphError | undefined {
    const { budget, allowance } = this.client;
    if (!budget || this.isTrusted || this.isReplying || this.spent >= SPARED_FROM_MS) return undefined;
    const retryAfterSeconds = Math.ceil((budget.at - now) / 1000 - BURST_SECONDS);
    if (retryAfterSeconds <= 0) return undefined;
    const most = `${allowance} ms of the server's time a second, or ${(allowance * BURST_SECONDS) / 1000} s at once`;
    const reason = `One client's requests may take ${most}. Wait ${retryAfterSeconds} s, and try again.`;
    return new UnmorphError('RATE_LIMITED', reason, { retryAfterSeconds });
  }
}

const storage = new AsyncLocalStorage<Work>();
const EVERYONE = new Client();
const NO_CONNECTION = { destroyed: false };
const EVERYONES = new Work(EVERYONE, '', NO_CONNECTION);

/** Work for whoever waits for it, which no client pays for. */
export class SharedWork extends Work {
  private readonly waiters = new Set<Work>();
  private readonly resting: (() => void)[] = [];

  constructor() {
    super(EVERYONE, '', NO_CONNECTION);
  }

  async waitFor<Value>(result: () => Promise<Value>): Promise<Value> {
    const waiter = currentWork();
    this.waiters.add(waiter);
    for (const wake of this.resting.splice(0)) wake();
    try {
      return await result();
    } finally {
      this.waiters.delete(waiter);
    }
  }

  /** If all who wait have left, this settles when another comes. */
  rest(): Promise<void> | undefined {
    for (const waiter of this.waiters) if (!waiter.isAbandoned) return undefined;
    return new Promise((wake) => this.resting.push(wake));
  }
}

export function currentWork(): Work {
  return storage.getStore() ?? EVERYONES;
}

/** `run`, and whatever it awaits or starts, is part of `work`. */
export function asPartOf<T>(work: Work, run: () => T): T {
  return currentWork() === work ? run() : storage.run(work, run);
}

/** For what other requests will wait for or use, such as an index: it is never stopped, and no client pays for it. */
export function forEveryone<T>(run: () => T): T {
  return asPartOf(EVERYONES, run);
}
