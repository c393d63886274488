import { append, compareText, groupBy } from '../../runtime/collections.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { uuidFromName } from '../../text/uuid.js';
import { NO_SET, type Printing } from './printing.js';
import type { PrintingIndex } from './printing-index.js';

export interface PrintedSet {
  readonly code: string;
  readonly id: string;
  readonly name: string;
  readonly type: string | null;
  readonly tcgplayerId: string | null;
  readonly mtgoCode: string | null;
  readonly releasedAt: string | null;
  readonly cardCount: number;
  readonly digital: boolean;
  readonly foilOnly: boolean;
  readonly nonfoilOnly: boolean;
}

export function describeSet(code: string, known: Partial<PrintedSet> = {}): PrintedSet {
  return {
    code,
    type: null,
    tcgplayerId: null,
    mtgoCode: null,
    releasedAt: null,
    cardCount: 0,
    digital: false,
    foilOnly: false,
    nonfoilOnly: false,
    ...known,
    id: known.id ?? madeUpSetId(code),
    name: known.name ?? (code === NO_SET ? 'No printing imported' : code.toUpperCase()),
  };
}

/** For a set whose id no file gave. It keeps finding the set after one does. */
export function madeUpSetId(code: string): string {
  return uuidFromName(`set/${code}`);
}

/** No file that we import describes sets, so a set is what most of its printings say of it. */
function setOf(code: string, printings: readonly Printing[]): PrintedSet {
  const usual = (read: (printing: Printing) => string | number | null | undefined): string | null => {
    const votes = groupBy(printings, (printing) => String(read(printing) ?? ''));
    votes.delete('');
    return [...votes].sort(([a, forA], [b, forB]) => forB.length - forA.length || compareText(a, b))[0]?.[0] ?? null;
  };
  const count = (flag: string): number => printings.filter(({ summary }) => summary.flags.includes(flag)).length;
  const [foil, nonfoil] = [count('foil'), count('nonfoil')];
  return describeSet(code, {
    id: usual(({ summary }) => summary.setId) ?? undefined,
    name: usual(({ summary }) => summary.setName) ?? undefined,
    type: usual(({ summary }) => summary.setType),
    tcgplayerId: usual(({ summary }) => summary.setTcgplayerId),
    mtgoCode: usual(({ summary }) => summary.setMtgoCode),
    releasedAt: usual(({ releasedAt }) => releasedAt),
    cardCount: new Set(printings.map(({ cardId, collectorNumber }) => cardId + collectorNumber)).size,
    digital: count('digital') === printings.length,
    foilOnly: foil === printings.length && nonfoil === 0,
    nonfoilOnly: nonfoil === printings.length && foil === 0,
  });
}

/** By code, newest first. */
export async function describeSets(index: PrintingIndex): Promise<Map<string, PrintedSet>> {
  const bySet = new Map<string, Printing[]>();
  await forEachInSlices(index.values(), (printings) => {
    for (const printing of printings) append(bySet, printing.setCode, printing);
  });
  const sets: PrintedSet[] = [];
  await forEachInSlices(bySet, ([code, printings]) => sets.push(setOf(code, printings)));
  sets.sort((a, b) => compareText(b.releasedAt ?? '', a.releasedAt ?? '') || compareText(a.code, b.code));
  return new Map(sets.map((set) => [set.code, set]));
}
