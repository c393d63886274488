/** Derives a value once for each owner, and lets it go with the owner. A failure is not remembered. */
export function derived<Owner extends object, Value>(derive: (owner: Owner) => Value): (owner: Owner) => Value {
  const values = new WeakMap<Owner, Value>();
  return (owner) => {
    if (!values.has(owner)) {
      const value = derive(owner);
      values.set(owner, value);
      if (value instanceof Promise) value.catch(() => values.delete(owner));
    }
    return values.get(owner) as Value;
  };
}

/** The last few results, so that the pages of one list cost one search. A failure is not remembered. */
export class RecentResults<Value> {
  private readonly results = new Map<string, Promise<Value>>();

  constructor(private readonly capacity: number) {}

  get(key: string, compute: () => Promise<Value>): Promise<Value> {
    let result = this.results.get(key);
    if (!result) {
      result = compute();
      result.catch(() => this.results.delete(key));
    }
    this.results.delete(key);
    this.results.set(key, result);
    const [oldest] = this.results.keys();
    if (this.results.size > this.capacity && oldest !== undefined) this.results.delete(oldest);
    return result;
  }
}
