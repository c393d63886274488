import type { Batch, Batcher } from './batch.js';
import type { JsonCursor } from './json-cursor.js';
import { addMtgjsonCard, type RowGroup } from './mtgjson-card.js';
import { type MtgjsonSet, mtgjsonRow, mtgjsonSet } from './mtgjson-row.js';
import { isObject, parseRow } from './row.js';

const SET_LISTS = new Set(['cards', 'tokens']);
const DECK_LISTS = new Set(['commander', 'displayCommander', 'mainBoard', 'sideBoard', 'planes', 'schemes']);
const UUID = /^[0-9a-f]{8}-[0-9a-f-]{27}$/i;

type Groups = Map<string, RowGroup>;

/**
 * Reads the `data` of an MTGJSON file: one set or deck, or a map of sets (AllPrintings), of names (AtomicCards) or of
 * uuids (AllIdentifiers). It holds one set at a time, since a set's name and date come after its cards.
 */
export class MtgjsonReader {
  private readonly ruled = new Set<string>();
  private hasCardLists = false;

  constructor(
    private readonly cursor: JsonCursor,
    private readonly batcher: Batcher,
    private readonly file: string,
  ) {}

  async *read(): AsyncGenerator<Batch> {
    const line = this.cursor.line;
    yield* this.readContainer(true);
    if (!this.hasCardLists) {
      const expected = 'an MTGJSON set, deck, AllPrintings, AtomicCards or AllIdentifiers file';
      throw this.cursor.error(`expected ${expected}, found no cards under "data".`, line);
    }
  }

  private async *readContainer(isTop: boolean): AsyncGenerator<Batch> {
    const { cursor } = this;
    const place = { file: this.file, line: cursor.line };
    const groups: Groups = new Map();
    const fields = new Map<string, unknown>();
    let isSet = false;
    for await (const key of cursor.members()) {
      const opening = await cursor.peek();
      const line = cursor.line;
      if (key === 'cards' && opening !== '[') {
        await cursor.value();
        throw cursor.error('expected "cards" to be an array.', line);
      }
      if (opening === '[' && (SET_LISTS.has(key) || DECK_LISTS.has(key))) {
        this.hasCardLists = true;
        isSet ||= key === 'cards';
        for await (const rowLine of cursor.elements())
          this.group(groups, await cursor.value(), rowLine, key === 'tokens');
      } else if (isTop && opening === '{' && UUID.test(key)) {
        yield* this.addIdentified(groups, await cursor.value(), line);
      } else if (isTop && opening === '{') {
        yield* this.readContainer(false);
      } else {
        const value = await cursor.value();
        if (!Array.isArray(value)) fields.set(key, value);
        else if (isTop && value.some((row) => isObject(row) && 'layout' in row)) yield* this.addAtomic(value, line);
      }
    }
    // A deck's name and date are not those of its cards' sets.
    yield* this.add(groups, isSet ? parseRow(mtgjsonSet, Object.fromEntries(fields), 'set', place) : {});
  }

  private *addAtomic(rows: unknown[], line: number): Generator<Batch> {
    this.hasCardLists = true;
    const groups: Groups = new Map();
    for (const row of rows) this.group(groups, row, line, false);
    yield* this.add(groups, {});
  }

  /** In AllIdentifiers a card's faces lie far apart, so those wait for the end. */
  private *addIdentified(waiting: Groups, row: unknown, line: number): Generator<Batch> {
    this.hasCardLists = true;
    const groups: Groups = isObject(row) && row.side ? waiting : new Map();
    this.group(groups, row, line, isObject(row) && !row.legalities);
    if (groups !== waiting) yield* this.add(groups, {});
  }

  private group(groups: Groups, value: unknown, line: number, isToken: boolean): void {
    const place = { file: this.file, line };
    const row = parseRow(mtgjsonRow, value, 'card', place);
    const { scryfallId, scryfallOracleId } = row.identifiers ?? {};
    const card = row.layout === 'reversible_card' ? row.name : (scryfallOracleId ?? row.name);
    const key = `${card} ${scryfallId ?? row.number}`;
    const group = groups.get(key);
    if (group) group.rows.push(row);
    else groups.set(key, { rows: [row], place, isToken });
  }

  private *add(groups: Groups, set: MtgjsonSet): Generator<Batch> {
    for (const group of groups.values()) {
      addMtgjsonCard(this.batcher, group, set, this.ruled);
      yield* this.batcher.advance(group.rows.length);
    }
  }
}
