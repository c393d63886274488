import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';

/** Clients send few distinct values of a header, so each is parsed once. */
export function negotiated<Choice>(
  header: 'accept' | 'accept-encoding',
  choose: (negotiator: Negotiator) => Choice,
): (value: string) => Choice {
  const choices = new LRUCache<string, { choice: Choice }>({
    max: 100,
    memoMethod: (value) => ({ choice: choose(new Negotiator({ headers: { [header]: value } })) }),
  });
  return (value) => choices.memo(value).choice;
}
