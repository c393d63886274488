import { nextTurn } from './turns.js';
import { asPartOf, currentWork, forEveryone, SharedWork, type Work } from './work.js';

/** Or all who waited for one value would go on at once. */
const inTurn = <Value>(made: Value): Promise<Value> => nextTurn().then(() => made);

/** Derives a value once for each owner, `forEveryone`, and lets it go with the owner. A failure is not remembered. */
export function derived<Owner extends object, Value>(derive: (owner: Owner) => Value): (owner: Owner) => Value {
  const values = new WeakMap<Owner, Value>();
  return (owner) => {
    const known = values.get(owner);
    if (known !== undefined || values.has(owner)) return known as Value;
    const value = forEveryone(() => derive(owner));
    values.set(owner, value);
    if (value instanceof Promise) value.catch(() => values.delete(owner));
    return value;
  };
}

/**
 * `derived`, for long work that a request starts. It rests while all who wait for it have left, and the next to ask
 * takes it up from there. So it must not hold a connection to the database.
 */
export function builtOnDemand<Owner extends object, Value>(
  build: (owner: Owner) => Promise<Value>,
): (owner: Owner) => Promise<Value> {
  const workOf = derived((_: Owner) => new SharedWork());
  const builtFor = derived((owner: Owner) => asPartOf(workOf(owner), () => build(owner)));
  return (owner) =>
    workOf(owner)
      .waitFor(() => builtFor(owner))
      .then(inTurn);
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
    return value.then(inTurn, (error) => (error === maker.stoppedBy ? this.get(key, compute) : Promise.reject(error)));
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
