import { busy } from './errors.js';

const PATIENCE_MS = 2000;

export interface Turn {
  /** Holds the connection for long, as an import does. */
  readonly long?: boolean;
  /** Waits however long it takes. */
  readonly patient?: boolean;
}

/** Takes turns, as on the embedded database's one connection. Only a wait behind a long turn is given up. */
export class Gate {
  private holder: Turn | undefined;
  private readonly waiting = new Set<() => void>();

  async run<T>(turn: Turn, work: () => Promise<T>): Promise<T> {
    if (this.holder) await this.wait(turn);
    this.holder = turn;
    try {
      return await work();
    } finally {
      const [next] = this.waiting;
      if (next) next();
      else this.holder = undefined;
    }
  }

  private wait(turn: Turn): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        clearInterval(timer);
        this.waiting.delete(admit);
      };
      const admit = (): void => {
        leave();
        resolve();
      };
      const timer = setInterval(() => {
        if (turn.patient || !this.holder?.long) return;
        leave();
        reject(busy());
      }, PATIENCE_MS);
      this.waiting.add(admit);
    });
  }
}
