import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { badInput } from '../errors.js';
import { FORMATS } from '../formats/registry.js';
import type { InputFile } from './publisher-files.js';

const READABLE = new RegExp(
  `\\.(${FORMATS.flatMap(({ extensions }) => extensions).join('|')}|docx?|rtf|odt)(\\.gz)?$`,
  'i',
);
/** Hidden files, and the lock that Word keeps beside an open document. */
const UNSEEN = /^(\.|~\$)/;

/** Puts a folder's files in its place, by name. `passedOver` has what else is in it, such as pictures and folders. */
export async function openFolders(given: readonly InputFile[]): Promise<{ files: InputFile[]; passedOver: string[] }> {
  const files: InputFile[] = [];
  const passedOver: string[] = [];
  for (const each of given) {
    // Reading it says what is wrong with it.
    if (!(await stat(each.path).catch(() => undefined))?.isDirectory()) {
      files.push(each);
      continue;
    }
    const names = (await readdir(each.path)).filter((name) => !UNSEEN.test(name)).sort();
    if (!names.some((name) => READABLE.test(name)))
      throw badInput('this folder has no file that can be imported. Folders in it are not opened.', {
        file: each.label,
      });
    for (const name of names) {
      const label = join(each.label, name);
      if (READABLE.test(name)) files.push({ ...each, path: join(each.path, name), label });
      else passedOver.push(label);
    }
  }
  return { files, passedOver };
}
