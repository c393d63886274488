import { isUtf8 } from 'node:buffer';
import { JSONParser } from '@streamparser/json';
import { badInput, hasCode, type UnmorphError } from '../../errors.js';

/** For one row. The largest real ones are a set's booster tables, at a few megabytes. */
const MAX_VALUE_BYTES = 32 * 2 ** 20;
const MAX_LINE_BYTES = 2 ** 16;
const MAX_DEPTH = 64;

const NEWLINE = 0x0a;
const SPACE = 0x20;
const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const LETTER_U = 0x75;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;

const CUT_OFF = 'the file is cut off: its JSON ends early.';

/**
 * Walks UTF-8 JSON of any size. The caller steps through the outer containers and takes each row whole. Rows go to
 * JSON.parse, which is several times quicker than a parser that streams tokens.
 */
export class JsonCursor {
  /** The line of the next byte. */
  line = 1;
  private chunk: Buffer = Buffer.alloc(0);
  private offset = 0;

  constructor(
    private readonly chunks: AsyncIterator<Buffer>,
    private readonly file: string,
  ) {}

  error(reason: string, line = this.line): UnmorphError {
    return badInput(reason, { file: this.file, line });
  }

  async close(): Promise<void> {
    await this.chunks.return?.();
  }

  /** The next character that is not white space, left unread; undefined at the end of the file. */
  async peek(): Promise<string | undefined> {
    do {
      for (; this.offset < this.chunk.length; this.offset++) {
        const byte = this.chunk[this.offset] as number;
        if (byte === NEWLINE) this.line++;
        else if (byte !== SPACE && byte !== 0x0d && byte !== 0x09) return String.fromCharCode(byte);
      }
    } while (await this.nextChunk());
    return undefined;
  }

  /** Stops before each element of an array, with its line. The caller must read the element. */
  async *elements(): AsyncGenerator<number> {
    await this.take('[');
    if ((await this.peek()) === ']') return void (await this.take(']'));
    do {
      await this.peek();
      yield this.line;
    } while ((await this.take(',', ']')) === ',');
  }

  /** Stops before each value of an object, with its key. The caller must read the value. */
  async *members(): AsyncGenerator<string> {
    await this.take('{');
    if ((await this.peek()) === '}') return void (await this.take('}'));
    do {
      if ((await this.peek()) !== '"') await this.take('"');
      const key = (await this.value()) as string;
      await this.take(':');
      await this.peek();
      yield key;
    } while ((await this.take(',', '}')) === ',');
  }

  async value(): Promise<unknown> {
    await this.peek();
    const line = this.line;
    const pieces: Buffer[] = [];
    let size = 0;
    const scan = await this.scanValue((piece) => {
      pieces.push(piece);
      size += piece.length;
      if (size <= MAX_VALUE_BYTES) return;
      const reason = `one row is larger than the limit of ${MAX_VALUE_BYTES / 2 ** 20} MB.`;
      throw this.syntaxError(Buffer.concat(pieces, 2 ** 20), line) ?? this.error(reason, line);
    });
    const bytes = pieces.length === 1 ? (pieces[0] as Buffer) : Buffer.concat(pieces);
    if (scan.stop === 'depth') throw this.error(`the JSON is nested more than ${MAX_DEPTH} deep.`);
    if (scan.stop === 'line break') {
      const reason = 'invalid JSON: a string is cut off by the end of the line.';
      throw this.syntaxError(bytes, line) ?? this.error((await this.peek()) ? reason : CUT_OFF, scan.line);
    }
    if (!scan.stop) throw this.syntaxError(bytes, line) ?? this.error(CUT_OFF, scan.line);
    if (!isUtf8(bytes)) {
      const lines = bytes.toString().split('\uFFFD')[0]?.split('\n').length ?? 1;
      throw this.error('this line is not UTF-8. Save the file as UTF-8, or download it again.', line + lines - 1);
    }
    let value: unknown;
    try {
      value = JSON.parse(bytes.toString());
    } catch {
      throw this.syntaxError(bytes, line) ?? this.error('invalid JSON: expected a value.', line);
    }
    const unstorable = scan.hasUnicodeEscape && findUnstorable(value);
    if (unstorable) throw this.error(`the text holds ${unstorable}, which cannot be stored.`, line);
    return value;
  }

  /** From here to the line break, left unread. Undefined where none is near. */
  async restOfLine(): Promise<Buffer | undefined> {
    for (;;) {
      const end = this.chunk.indexOf(NEWLINE, this.offset);
      if (end >= 0) return this.chunk.subarray(this.offset, end);
      const rest = this.chunk.subarray(this.offset);
      if (rest.length > MAX_LINE_BYTES || !(await this.nextChunk())) return undefined;
      this.chunk = Buffer.concat([rest, this.chunk]);
    }
  }

  /** Passes over what `restOfLine` gave. */
  pass(line: Buffer): void {
    this.offset += line.length;
  }

  get isAtLineBreak(): boolean {
    return this.chunk[this.offset] === NEWLINE;
  }

  /** Passes over a value of any size, without checking it. False if it has no proper end. */
  async skip(): Promise<boolean> {
    await this.peek();
    return (await this.scanValue(() => {})).stop === 'end';
  }

  private async nextChunk(): Promise<boolean> {
    const next = await this.chunks.next().catch((error: unknown) => {
      throw hasCode(error, 'BAD_INPUT') && this.chunk.length > 0 ? this.error(error.reason) : error;
    });
    if (next.done) return false;
    this.chunk = next.value;
    this.offset = 0;
    return true;
  }

  private async take(...expected: string[]): Promise<string> {
    const found = await this.peek();
    if (found === undefined) throw this.error(CUT_OFF);
    if (!expected.includes(found)) {
      const rest = this.chunk.toString('utf8', this.offset, this.offset + 20).split(/[\r\n]/)[0];
      throw this.error(
        `invalid JSON: expected ${expected.join(' or ').replace('"', 'a key in double quotes')} but found ${JSON.stringify(rest)}.`,
      );
    }
    this.offset++;
    return found;
  }

  private async scanValue(keep: (piece: Buffer) => void): Promise<ValueScan> {
    const scan = new ValueScan(this.line);
    do {
      const start = this.offset;
      this.offset = scan.advance(this.chunk, start);
      this.line = scan.line;
      keep(this.chunk.subarray(start, this.offset));
    } while (!scan.stop && (await this.nextChunk()));
    return scan;
  }

  /** JSON.parse seldom says where a fault is, so a slower parser goes over the same bytes a line at a time. */
  private syntaxError(bytes: Buffer, firstLine: number): UnmorphError | undefined {
    const parser = new JSONParser();
    parser.onValue = () => {};
    for (const [index, line] of bytes.toString().split('\n').entries()) {
      try {
        parser.write(index === 0 ? line : `\n${line}`);
      } catch (error) {
        const cause = (error as Error).message
          .replace(/ (at (chunk )?position|in state) .*/s, '')
          .replace(/[A-Z_]+ \((.*)\)/, '$1')
          .slice(0, 80);
        return this.error(`invalid JSON: ${cause.replace(/^U/, 'u')}.`, firstLine + index);
      }
    }
    return undefined;
  }
}

/** Finds where one value ends, across chunks, by its brackets and quotes alone. */
class ValueScan {
  stop: 'end' | 'line break' | 'depth' | undefined;
  hasUnicodeEscape = false;
  private depth = 0;
  private inString = false;
  private escaped = false;

  constructor(public line: number) {}

  /** Returns the offset of the first byte that it did not read. */
  advance(bytes: Buffer, start: number): number {
    const end = bytes.length;
    let at = start;
    while (at < end) {
      if (this.escaped) {
        this.escaped = false;
        if (bytes[at++] === LETTER_U) this.hasUnicodeEscape = true;
      } else if (this.inString) {
        let byte = 0;
        while (at < end) {
          byte = bytes[at++] as number;
          if (byte === QUOTE || byte === BACKSLASH || byte === NEWLINE) break;
        }
        if (byte === BACKSLASH) this.escaped = true;
        else if (byte === NEWLINE) return this.stopAt(at - 1, 'line break');
        else if (byte === QUOTE) {
          this.inString = false;
          if (this.depth === 0) return this.stopAt(at, 'end');
        }
      } else {
        const byte = bytes[at++] as number;
        if (byte === QUOTE) this.inString = true;
        else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) {
          if (++this.depth > MAX_DEPTH) return this.stopAt(at, 'depth');
        } else if (byte === CLOSE_BRACE || byte === CLOSE_BRACKET) {
          if (this.depth === 0) return this.stopAt(at - 1, 'end');
          if (--this.depth === 0) return this.stopAt(at, 'end');
        } else if (this.depth === 0 && (byte === COMMA || byte <= SPACE)) return this.stopAt(at - 1, 'end');
        else if (byte === NEWLINE) this.line++;
      }
    }
    return end;
  }

  private stopAt(offset: number, reason: ValueScan['stop']): number {
    this.stop = reason;
    return offset;
  }
}

/** JSON can escape two things that PostgreSQL's text cannot hold. */
function findUnstorable(value: unknown): string | undefined {
  if (typeof value === 'string') {
    if (value.includes('\0')) return 'a NUL character';
    return /\p{Surrogate}/u.test(value) ? 'half of a surrogate pair' : undefined;
  }
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, item] of Object.entries(value)) {
    const found = findUnstorable(key) ?? findUnstorable(item);
    if (found) return found;
  }
  return undefined;
}
