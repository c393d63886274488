import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { getJson } from '../scryfall/small-world.js';
import { describeWithData, readJsonLines, sharedPath } from '../support/shared-data.js';
import { QUICKEST, useServer } from '../support/unmorph.js';

/** Cards in each section, and lines that name a card that the corpus lacks. */
const LISTS = {
  'archidekt-katara.txt': [{ main: 87 }, 13],
  'archidekt.csv': [{ main: 41 }, 2],
  'arena-brawl-teysa.txt': [{ commander: 1, main: 94 }, 5],
  'arena-companion.txt': [{ companion: 1, main: 80, sideboard: 15 }, 0],
  'arena-names-only-fynn.txt': [{ commander: 1, main: 94 }, 5],
  'arena-names-only-valgavoth.txt': [{ commander: 1, main: 97 }, 2],
  'arena-standard.txt': [{ main: 249 }, 1],
  'cockatrice-conquering-hordes.cod': [{ main: 60, sideboard: 15 }, 0],
  'cockatrice-morph-mayhem.cod': [{ main: 60 }, 0],
  'cockatrice-power-and-profit.cod': [{ main: 60, sideboard: 15 }, 0],
  'deckbox.csv': [{ main: 40 }, 2],
  'deckstats-vadrok.dec': [{ commander: 1, main: 99 }, 0],
  'dragonshield.csv': [{ main: 40 }, 2],
  'manabox.csv': [{ main: 40 }, 2],
  'moxfield-kiki-jiki.txt': [{ main: 93 }, 7],
  'moxfield-partners.txt': [{ main: 82 }, 18],
  'moxfield-tags-aragorn.txt': [{ main: 92 }, 7],
  'moxfield.csv': [{ main: 41 }, 2],
  'mtgo-lands.dek': [{ main: 99, sideboard: 1 }, 0],
  'mtgo-prismari.txt': [{ main: 60, sideboard: 15 }, 0],
  'mtgo-starfield.dek': [{ main: 60, sideboard: 15 }, 0],
  'mtgo.csv': [{ main: 13 }, 0],
  'plain-henzie.txt': [{ main: 98 }, 2],
  'sections-monster-tron.dec': [{ main: 58, sideboard: 15 }, 1],
  'sections-windgrace.dec': [{ commander: 1, main: 99 }, 0],
} as const;

const bytesOf = (file: string) => readFileSync(sharedPath(`data/decks/${file}`));
const letters = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');

function resavings(file: string) {
  const text = bytesOf(file)
    .toString()
    .replace(/^\ufeff|\r/g, '');
  const utf16 = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  const saved: (string | Buffer)[] = [
    `\ufeff${text}`,
    text.replaceAll('\n', '\r'),
    text.replaceAll('\n', ' \r\n'),
    text.normalize('NFD'),
    utf16,
    utf16.subarray(2),
    Buffer.from(utf16).swap16(),
  ];
  if (Buffer.from(text, 'latin1').toString('latin1') === text) saved.push(Buffer.from(text, 'latin1'));
  if (!file.endsWith('.csv')) return [...saved, text.replace(/^(\d+x?) /gm, '$1\t'), text.replaceAll(' ', '\u00a0')];
  const rows = parse(text.replace(/^"sep=,"\n/, ''), { relax_column_count: true, skip_empty_lines: true });
  for (const delimiter of ',;\t|')
    for (const quoted of [false, true]) saved.push(stringify(rows, { delimiter, quoted }));
  return saved;
}

describeWithData('real decklists', () => {
  const server = useServer(QUICKEST, 'corpus');
  const post = (body: any) => getJson(server(), '/decks/rulings?first=1', { method: 'POST', body });
  let known: Set<string>;
  beforeAll(() => {
    const cards = readJsonLines('data/scryfall/oracle-cards.jsonl.gz');
    known = new Set(cards.flatMap(({ name }) => [name, ...name.split(' // ')].map(letters)));
  });

  test('are all listed here', () =>
    expect(readdirSync(sharedPath('data/decks')).sort()).toEqual(Object.keys(LISTS).sort()));

  test.each(Object.entries(LISTS))('%s has the right cards, counts and sections', async (file, [sections, lacking]) => {
    const { entries, problems } = await post(bytesOf(file));
    const counts = {};
    for (const { section, count } of entries) counts[section] = (counts[section] ?? 0) + count;
    expect([counts, problems.length]).toEqual([sections, lacking]);

    const rows = bytesOf(file).toString().split('\n');
    const cardRows = rows.filter((row) => (file.endsWith('.csv') ? /\d/ : /^\d|<cards? /i).test(row));
    expect(entries.length + problems.length).toBe(cardRows.length);
    const isOnItsLine = ({ line, name }) => letters(rows[line - 1]).includes(letters(name.split(' // ')[0]));
    expect(entries.filter((entry) => !isOnItsLine(entry))).toEqual([]);
    expect(problems.filter(({ message }) => known.has(letters(/^No card is named “(.+)”/.exec(message)![1])))).toEqual(
      [],
    );
  });

  test.each(Object.keys(LISTS).filter((file) => !/\.(?:cod|dek)$/.test(file)))(
    '%s reads the same in other encodings, line ends, separators and quoting',
    async (file) => {
      const gist = ({ entries, problems }) => [entries.map(({ line: _, ...entry }) => entry), problems.length];
      const expected = gist(await post(bytesOf(file)));
      for (const [index, body] of resavings(file).entries())
        expect([index, gist(await post(body))]).toEqual([index, expected]);
    },
  );
});
