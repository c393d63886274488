// A backup is JSON Lines: a header, then for each table a heading and its rows, then a checksum of all that.

import { createHash } from 'node:crypto';
import { z } from 'zod';
import { badInput, type UnmorphError } from '../errors.js';
import { fileBytes } from './open/bytes.js';

const FORMAT = 1;
const SIGNATURE = /^\s*\{\s*"unmorphBackup"/;
// Twice the largest row that an import takes, for its escapes.
const MAX_LINE_CHARACTERS = 128 * 2 ** 20;

const header = z.object({
  unmorphBackup: z.int(),
  version: z.string(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
});
const heading = z.object({ table: z.string(), columns: z.array(z.string()) });
const ending = z.object({ sha256: z.string() });

export type BackupHeader = Omit<z.infer<typeof header>, 'unmorphBackup'>;
export type TableHeading = z.infer<typeof heading>;
/** Rows are JSON texts, and belong to the last heading. */
export type BackupPart = { header: BackupHeader } | { heading: TableHeading } | { rows: string[] };

export const isBackupStart = (text: string): boolean => SIGNATURE.test(text);

export async function* writeBackup(parts: AsyncIterable<BackupPart>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const part of parts) {
    const lines =
      'rows' in part
        ? part.rows
        : [JSON.stringify('header' in part ? { unmorphBackup: FORMAT, ...part.header } : part.heading)];
    const text = lines.map((line) => `${line}\n`).join('');
    hash.update(text);
    yield text;
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

async function* linesOf(path: string, file: string): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let open: string | undefined;
  for await (const chunk of fileBytes(path, { label: file })) {
    const text = decoder.decode(chunk, { stream: true });
    if (open === undefined && !isBackupStart(text))
      throw badInput('this is not a backup. `unmorph backup` makes one; `unmorph import` reads other files.', {
        file,
      });
    const lines = text.split('\n');
    lines[0] = (open ?? '') + lines[0];
    open = lines.pop() ?? '';
    if (open.length > MAX_LINE_CHARACTERS) throw badInput('a line is longer than 128 MB.', { file });
    yield lines;
  }
  if (open === undefined) throw badInput('the file is empty.', { file });
  // Only the checksum's line can be known to be whole without its line break.
  if (/^\{"sha256".*\}\s*$/.test(open)) yield [open];
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Damage is thrown when it is reached, at the latest after the last part. */
export async function* readBackup(path: string, file: string): AsyncGenerator<BackupPart> {
  const hash = createHash('sha256');
  let number = 0;
  let expects: 'header' | 'heading' | 'more' | 'nothing' = 'header';
  const damaged = (reason: string): UnmorphError =>
    badInput(`the backup is damaged: ${reason}.`, { file, line: number });

  function controlPart(value: unknown): BackupPart | undefined {
    if (expects === 'header') {
      if (header.pick({ unmorphBackup: true }).safeParse(value).data?.unmorphBackup !== FORMAT && value)
        throw badInput('a later version of Unmorph made this backup. Upgrade Unmorph.', { file });
      const { data } = header.safeParse(value);
      if (!data) throw damaged('its header cannot be read');
      expects = 'heading';
      return { header: data };
    }
    const { data } = heading.safeParse(value);
    expects = data ? 'more' : 'nothing';
    if (data) return { heading: data };
    const end = ending.safeParse(value).data;
    if (!end) throw damaged('expected a table, a row or the checksum');
    if (end.sha256 !== hash.copy().digest('hex')) throw damaged('its content does not match its checksum');
    return undefined;
  }

  for await (const lines of linesOf(path, file)) {
    let rows: string[] = [];
    for (const raw of lines) {
      number += 1;
      // A copy through Git or FTP may have changed the line ends.
      const line = raw.trim();
      if (!line) continue;
      if ((expects as string) === 'nothing') throw damaged('there is more after its end');
      if ((expects as string) === 'more' && line.startsWith('[')) rows.push(line);
      else {
        if (rows.length > 0) yield { rows };
        rows = [];
        const part = controlPart(parsed(line));
        if (part) yield part;
      }
      hash.update(`${line}\n`);
    }
    if (rows.length > 0) yield { rows };
  }
  if ((expects as string) !== 'nothing')
    throw badInput('the backup is cut off. Copy it again, or use another.', { file });
}
