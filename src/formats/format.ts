import type { ReleaseNotes } from '../records/notes.js';
import type { Sheet } from '../records/records.js';
import type { RulesFile } from '../records/rules.js';
import type { ExchangeFile, ExportedUnit, GlossaryTerm } from './exchange/records.js';
import type { Delimiter } from './exchange/table.js';
import type { NamesFile } from './names/columns.js';
import type { Container } from './open/archives.js';

/** A file that has been gunzipped, and is small enough to hold. */
export interface OpenFile {
  /** Its name in messages. */
  readonly name: string | undefined;
  readonly bytes: Uint8Array;
  /** Empty for a container. */
  readonly text: string;
}

/** What a reader gives. Plain data, so it can cross threads. */
export type Content =
  | ExchangeFile
  | NamesFile
  | RulesFile
  | { readonly kind: 'notes'; readonly notes: ReleaseNotes }
  | { readonly kind: 'sheet'; readonly sheet: Sheet; readonly text: string };

export interface WriteOptions {
  readonly locale: string;
  /** Excel expects a semicolon where the decimal mark is a comma. */
  readonly delimiter: Delimiter;
}

export type Written = string | Uint8Array;
type Writer<Data> = (data: Data, options: WriteOptions) => Written | Promise<Written>;

/** All that the rest of Unmorph knows of a file format. Reading and writing may be async, to load a library first. */
export interface Format {
  /** As `--format` and `format=` take it. */
  readonly id: string;
  readonly name: string;
  /** Without a dot. The first is the one that we write. */
  readonly extensions: readonly [string, ...string[]];
  readonly mediaType: string;
  readonly holds: readonly (Content['kind'] | 'cards')[];
  /** The binary file that it is. Without one, it is text. */
  readonly container?: Container;
  /** One file may hold several languages. */
  readonly isMultilingual?: boolean;
  /** A translation memory: it gets no rejected or outdated text, and keeps those of English that is gone. */
  readonly isMemory?: boolean;
  readonly hasDelimiter?: boolean;
  /** By content. Without it, any file in its container is taken. */
  recognizes?(file: OpenFile): boolean | Promise<boolean>;
  /** Missing where files are too large to hold, and are streamed by command. */
  read?(file: OpenFile): Content | Promise<Content>;
  readonly write?: {
    readonly translations?: Writer<readonly ExportedUnit[]>;
    readonly glossary?: Writer<readonly GlossaryTerm[]>;
    readonly sheet?: Writer<{ title: string; paragraphs: readonly { date: string; text: string }[] }>;
  };
}
