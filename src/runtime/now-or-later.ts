// For the hottest paths: a promise costs microseconds while `work.ts` follows each one.
export type NowOrLater<T> = T | Promise<T>;

export function andThen<T, Next>(value: NowOrLater<T>, next: (value: T) => NowOrLater<Next>): NowOrLater<Next> {
  return value instanceof Promise ? value.then(next) : next(value);
}
