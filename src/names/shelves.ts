// Names by their initials and by their sound. Few people type those, so each first letter's shelf is filled when it
// is first asked for, in a few milliseconds, and costs a server's start nothing.
import { append } from '../runtime/collections.js';
import { derived } from '../runtime/remember.js';
import type { Entries, Layer } from './entries.js';
import { foldName } from './fold.js';
import { parseQuery } from './key.js';
import { isInDecks, type NamedCard } from './named-card.js';
import { ENGLISH_SPELLINGS, joined, russian } from './sounds.js';

const SHELF_BUDGET = 100_000;
/** A name's first words may stand for it, up to this many. */
const MAX_OPENING_WORDS = 2;

interface Filing {
  readonly locale: string;
  /** The letters that a name may start with, if it is filed under a label that starts so. */
  firstLetters(label: string): string;
  labelsOf(folded: string): string[];
}

export const BY_INITIALS: Filing = {
  locale: 'en',
  firstLetters: (label) => label.charAt(0),
  labelsOf(folded) {
    const words = folded.split(' ');
    const initialsOf = (kept: string[]): string => kept.map((word) => word.charAt(0)).join('');
    return words.length < 2 ? [] : [initialsOf(words), initialsOf(words.filter((word) => !/^(and|the)$/.test(word)))];
  },
};

function bySound(locale: string, spellings: (typeof russian)[], starts: Record<string, string>): Filing {
  return {
    locale,
    firstLetters: (label) => (starts[label.charAt(0)] ?? '') + starts.silent,
    labelsOf: (folded) =>
      spellings.flatMap((spell) => {
        const words = spell(folded).split(' ');
        const openings = words.slice(0, MAX_OPENING_WORDS).map((_, at) => words.slice(0, at + 1));
        return [...openings, words].map((run) => joined(run.join('')));
      }),
  };
}

export const BY_ENGLISH_SOUND = bySound('en', ENGLISH_SPELLINGS, {
  ...{ b: 'b', d: 'd', f: 'fp', g: 'gjd', k: 'kcqx', l: 'l', m: 'm', n: 'nkg', p: 'p', r: 'r', s: 'sczp', t: '' },
  silent: 'aeiouyhvwt',
});

export const BY_RUSSIAN_SOUND = bySound('ru', [russian], {
  ...{ b: 'б', d: 'д', f: 'ф', g: 'гд', k: 'к', l: 'л', m: 'м', n: 'н', p: 'п', r: 'р', s: 'сзжцчшщ', t: 'т' },
  silent: 'аеиоуэюяйвх',
});

type Shelf = ReadonlyMap<string, readonly number[]>;

const shelvesOf = derived((_: Layer<NamedCard>) => derived((_: Filing) => new Map<string, Shelf>()));

function shelf(layer: Layer<NamedCard>, filing: Filing, letter: string): Shelf {
  const shelves = shelvesOf(layer)(filing);
  const known = shelves.get(letter);
  if (known) return known;
  const { table, search } = layer;
  const belongs = (entry: number): boolean => table.locale(entry) === filing.locale && isInDecks(table.card(entry));
  const filled = new Map<string, number[]>();
  for (const entry of search.startingWith(parseQuery(letter).key, belongs, SHELF_BUDGET))
    for (const label of new Set(filing.labelsOf(foldName(table.text(entry))))) append(filled, label, entry);
  shelves.set(letter, filled);
  return filled;
}

export function filedUnder(entries: Entries<NamedCard>, filing: Filing, label: string): number[] {
  const letters = [...filing.firstLetters(label)];
  return entries.inBoth((layer) => letters.flatMap((letter) => shelf(layer, filing, letter).get(label) ?? []));
}
