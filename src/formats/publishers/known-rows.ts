// From one day to the next, nearly all of Scryfall's rows differ in their prices alone. Those are told by a hash of
// their line, and are never parsed.
import { DIGEST_LENGTH, digestOf } from '../../records/digest.js';
import type { Batcher } from './batch.js';

/** A line of JSON Lines, without what changes daily. */
export interface RowPrint {
  readonly digest: string;
  /** What was left out, as a JSON object. */
  readonly market: string;
}

// Inside a JSON string a quote is escaped, so these match only fields.
const RANKS = /,"(?:edhrec|penny)_rank":\d{1,9}(?=[,}])/g;
const PRICE = '"\\w+":(?:null|"[\\d.]+")';
const RANKS_AND_PRICES = new RegExp(`${RANKS.source}|,"prices":\\{${PRICE}(?:,${PRICE})*\\}`, 'g');
const ENGLISH_CARD = /^\{"object":"card",[^{]*"lang":"en",/;

export class KnownRows {
  private readonly indexes = new Map<string, number>();

  /** `digests` are those of the stored rows, one after another. */
  constructor(
    digests: string,
    private readonly batcher: Batcher,
  ) {
    for (let at = 0; at < digests.length; at += DIGEST_LENGTH)
      this.indexes.set(digests.slice(at, at + DIGEST_LENGTH), at / DIGEST_LENGTH);
  }

  /** Returns nothing where the line needs no reading. */
  take(bytes: Buffer): RowPrint | undefined {
    const { namesOnly, records } = this.batcher;
    const line = bytes.toString('latin1');
    if (namesOnly && ENGLISH_CARD.test(line) && !/"(?:flavor|printed)_name"/.test(line)) return undefined;
    let cut = '';
    // A translation keeps its own prices, which are nearly always null.
    const rest = line.replace(namesOnly ? RANKS : RANKS_AND_PRICES, (field) => {
      cut += field;
      return '';
    });
    const print = { digest: digestOf(rest), market: `{${cut.slice(1)}}` };
    const index = this.indexes.get(print.digest);
    if (index === undefined) return print;
    records.repeats.push({ index, market: print.market });
    return undefined;
  }
}
