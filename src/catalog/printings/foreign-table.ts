// Scryfall has over 400,000 printings in other languages, so none is an object until it is asked for.
import { append } from '../../runtime/collections.js';
import { forEachInSlices } from '../../runtime/slices.js';
import type { Queries } from '../../store/database.js';
import { foreignPages } from '../../store/foreign-printings.js';
import { type Objects, Shelf } from './shelf.js';

const ID_LENGTH = 36;
/** More than a page has. A row's number is its page's times this, plus its index there. */
const PAGE_SPAN = 2 ** 12;

interface Page {
  /** One after another. */
  readonly ids: string;
  /** A line for each row, with a space on both sides of each id. */
  readonly externalIds: string;
  readonly locales: readonly string[];
  readonly places: readonly string[];
  readonly objects: Objects;
}

export interface ForeignEntry {
  readonly id: string;
  readonly locale: string;
  /** `set/number` */
  readonly place: string;
  readonly retiredAt: string | null;
  /** For `fieldsOf`. */
  readonly row: number;
}

export class ForeignTable {
  private readonly pages: Page[] = [];
  private readonly rowsByPlace = new Map<string, number[]>();
  private readonly retiredAt = new Map<number, string>();

  static async read(tx: Queries): Promise<ForeignTable> {
    const table = new ForeignTable();
    const shelf = new Shelf(0);
    const texts = new Map<string, string>();
    const share = (text: string): string => texts.get(text) ?? (texts.set(text, text) && text);
    for await (const rows of foreignPages(tx)) {
      const first = table.pages.length * PAGE_SPAN;
      const packed: Buffer[] = [];
      await forEachInSlices(rows, (row, index) => {
        packed.push(Buffer.from(row.packed, 'base64'));
        if (row.retiredAt) table.retiredAt.set(first + index, row.retiredAt);
        else append(table.rowsByPlace, share(row.place), first + index);
      });
      table.pages.push({
        ids: rows.map(({ id }) => id).join(''),
        // An illustration is looked up among the English printings.
        externalIds: rows
          .map((row) => ` ${row.externalIds.filter((id) => !id.startsWith('ill')).join(' ')} `)
          .join('\n'),
        locales: rows.map(({ locale }) => share(locale)),
        places: rows.map(({ place }) => share(place)),
        objects: shelf.put(packed),
      });
    }
    return table;
  }

  get retired(): ForeignEntry[] {
    return [...this.retiredAt.keys()].map((row) => this.entry(row));
  }

  /** Without the retired ones. */
  at(place: string): ForeignEntry[] {
    return this.rowsByPlace.get(place)?.map((row) => this.entry(row)) ?? [];
  }

  byId(id: string): ForeignEntry | undefined {
    if (id.length !== ID_LENGTH) return undefined;
    for (const [number, { ids }] of this.pages.entries()) {
      const at = ids.indexOf(id);
      if (at % ID_LENGTH === 0) return this.entry(number * PAGE_SPAN + at / ID_LENGTH);
    }
    return undefined;
  }

  byExternalId(key: string): ForeignEntry | undefined {
    if (/\s/.test(key)) return undefined;
    for (const [number, { externalIds }] of this.pages.entries()) {
      const at = externalIds.indexOf(` ${key} `);
      if (at >= 0) return this.entry(number * PAGE_SPAN + externalIds.slice(0, at).split('\n').length - 1);
    }
    return undefined;
  }

  /** What `foreignFields` gave. */
  fieldsOf({ row }: ForeignEntry): string {
    return this.pageOf(row).objects(row % PAGE_SPAN);
  }

  private pageOf(row: number): Page {
    return this.pages[Math.floor(row / PAGE_SPAN)] as Page;
  }

  private entry(row: number): ForeignEntry {
    const { ids, locales, places } = this.pageOf(row);
    const index = row % PAGE_SPAN;
    return {
      id: ids.slice(index * ID_LENGTH, (index + 1) * ID_LENGTH),
      locale: locales[index] as string,
      place: places[index] as string,
      retiredAt: this.retiredAt.get(row) ?? null,
      row,
    };
  }
}
