import { searchableForm } from './fold.js';

const SPACE = 0x20;

/** A folded name without its spaces: `units[start]` up to `units[end]`. */
export interface Key {
  readonly units: Uint16Array;
  /** 1 where a word starts, in step with `units`. */
  readonly wordStarts: Uint8Array;
  readonly start: number;
  readonly end: number;
}

export const lengthOf = (key: Key): number => key.end - key.start;

/** Chinese and Japanese have no spaces, so a word may start at any of their characters. */
const isUnspaced = (unit: number): boolean => unit >= 0x3005 && unit <= 0x9fff;

/** Whether it starts in Chinese, Japanese or Korean, where one character says as much as a few letters. */
export const isSyllabic = (key: Key): boolean => (key.units[key.start] as number) >= 0x3005;

/** Writes a folded name's key at `start`, and returns where it ends. */
export function writeKey(folded: string, units: Uint16Array, wordStarts: Uint8Array, start: number): number {
  let end = start;
  let previous = SPACE;
  for (let at = 0; at < folded.length; at++) {
    const unit = folded.charCodeAt(at);
    if (unit !== SPACE) {
      wordStarts[end] = previous === SPACE || isUnspaced(previous) || isUnspaced(unit) ? 1 : 0;
      units[end++] = unit;
    }
    previous = unit;
  }
  return end;
}

/** A bit for each letter, some shared: a name that lacks a bit of the query's lacks a letter of it. */
export function letterBits({ units, start, end }: Key): number {
  let bits = 0;
  for (let at = start; at < end; at++) bits |= 1 << (units[at] as number);
  return bits;
}

export function occursAt(part: Key, key: Key, at: number): boolean {
  if (at + lengthOf(part) > key.end) return false;
  for (let from = part.start, to = at; from < part.end; from++, to++) {
    if (part.units[from] !== key.units[to]) return false;
  }
  return true;
}

export const endsWord = (key: Key, at: number): boolean => at === key.end || key.wordStarts[at] === 1;

export function compareKeys(a: Key, b: Key): number {
  const shared = Math.min(lengthOf(a), lengthOf(b));
  for (let at = 0; at < shared; at++) {
    const difference = (a.units[a.start + at] as number) - (b.units[b.start + at] as number);
    if (difference !== 0) return difference;
  }
  return lengthOf(a) - lengthOf(b);
}

/** What someone typed. */
export interface Query {
  readonly text: string;
  readonly folded: string;
  readonly key: Key;
  readonly words: readonly Key[];
}

const POOL_UNITS = 4096;
/** Queries are written one after another into shared arrays, since making two for each takes longer than its look-up. */
const newPool = (size: number): { units: Uint16Array; wordStarts: Uint8Array; used: number } => ({
  units: new Uint16Array(size),
  wordStarts: new Uint8Array(size),
  used: 0,
});
let pool = newPool(POOL_UNITS);

export function parseQuery(text: string): Query {
  const folded = searchableForm(text);
  if (pool.used + folded.length > pool.units.length) pool = newPool(Math.max(POOL_UNITS, folded.length));
  const { units, wordStarts, used: start } = pool;
  const words = folded.split(' ').map((word) => {
    const wordStart = pool.used;
    pool.used = writeKey(word, units, wordStarts, wordStart);
    return { units, wordStarts, start: wordStart, end: pool.used };
  });
  return { text, folded, key: { units, wordStarts, start, end: pool.used }, words };
}
