import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** Line by line, as a large file does not fit in one string. */
export function readGzippedJsonLines(path) {
  const bytes = gunzipSync(readFileSync(path));
  const rows = [];
  for (let start = 0; start < bytes.length; ) {
    const lineBreak = bytes.indexOf('\n', start);
    const end = lineBreak < 0 ? bytes.length : lineBreak;
    if (end > start) rows.push(JSON.parse(bytes.toString('utf8', start, end)));
    start = end + 1;
  }
  return rows;
}
