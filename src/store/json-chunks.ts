// Prisma keeps the parameters of its last hundred statements for its crash reports, so large ones would pile up.
const CHARACTERS_PER_STATEMENT = 200_000;

/** The rows as JSON arrays, each small enough for one statement. */
export function* jsonChunks(rows: Iterable<unknown>): Generator<string> {
  let texts: string[] = [];
  let length = 0;
  for (const row of rows) {
    const text = JSON.stringify(row);
    texts.push(text);
    length += text.length;
    if (length < CHARACTERS_PER_STATEMENT) continue;
    yield `[${texts.join(',')}]`;
    texts = [];
    length = 0;
  }
  if (texts.length > 0) yield `[${texts.join(',')}]`;
}
