import { nextTurn } from './turns.js';
import { currentWork, forEveryone, type Work } from './work.js';

/** Derives a value once for each owner, `forEveryone`, and lets it go with the owner. A failure is not remembered. */
export function derived<Owner extends object, Value>(derive: (owner: Owner) => Value): (owner: Owner) => Value {
  const values = new WeakMap<Owner, Value>();
  return (owner) => {
    if (!values.has(owner)) {
      const value = forEveryone(() => derive(owner));
      values.set(owner, value);
      if (value instanceof Promise) value.catch(() => values.delete(owner));
    }
    return values.get(owner) as Value;
  };
}

interface Result<Value> {
  readonly value: Promise<Value>;
  /** The work that is computing it, until it is done. */
  maker: Work | undefined;
}

/**
 * The last few results, so that the pages of one list cost one search. A failure is not remembered.
 * The first to ask pays; if it is stopped, the next who waits for the result takes over.
 */
export class RecentResults<Value> {
  private readonly results = new Map<string, Result<Value>>();

  constructor(private readonly capacity: number) {}

  get(key: string, compute: () => Promise<Value>): Promise<Value> {
    const result = this.results.get(key) ?? this.start(key, compute);
    this.results.delete(key);
    this.results.set(key, result);
    const [oldest] = this.results.keys();
    if (this.results.size > this.capacity && oldest !== undefined) this.results.delete(oldest);
    const { value, maker } = result;
    if (!maker || maker === currentWork()) return value;
    return value.then(
      // Or all who waited would go on at once.
      (made) => nextTurn().then(() => made),
      (error) => (error === maker.stoppedBy ? this.get(key, compute) : Promise.reject(error)),
    );
  }

  private start(key: string, compute: () => Promise<Value>): Result<Value> {
    const result: Result<Value> = { value: compute(), maker: currentWork() };
    result.value.then(
      () => {
        result.maker = undefined;
      },
      () => this.results.get(key) === result && this.results.delete(key),
    );
    return result;
  }
}
