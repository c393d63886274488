import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { getJson } from '../scryfall/small-world.js';
import { describeWithData, readJsonLines, sharedPath } from '../support/shared-data.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { FORMATS, type Line, leads, plainProblems } from './plain-legality.js';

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
  let cards: any[];
  beforeAll(() => {
    cards = readJsonLines('data/scryfall/oracle-cards.jsonl.gz');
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

  test("a shop's export, a number alone and an entity are read", async () => {
    const shop = await post(readFileSync(sharedPath('faults/cardkingdom.csv')));
    expect(shop.entries.map(({ count, name }) => `${count} ${name}`)).toEqual(['4 Lightning Bolt', '1 Duress']);
    expect((await post('7 Plains (331)\n1 Minsc &amp; Boo, Timeless Heroes')).entries).toEqual([
      expect.objectContaining({ name: 'Plains', number: '331' }),
      expect.objectContaining({ name: 'Minsc & Boo, Timeless Heroes' }),
    ]);
  });

  describe('legality', () => {
    const decks: Line[][] = [];
    const named = (wanted: string) => cards.find(({ name }) => name === wanted);
    const LEGALITIES =
      'query ($list: String!) { deck(list: $list) { problems { line } legalities { format legal problems { code card { name } } } } }';

    /** With Wastes for the cards that the corpus lacks, and a heading for a commander that has none. */
    beforeAll(async () => {
      const byId = new Map(cards.map((card) => [card.oracle_id, card]));
      for (const file of Object.keys(LISTS).filter((name) => !name.endsWith('.csv'))) {
        const { entries, problems } = await post(bytesOf(file));
        const lines: Line[] = entries
          .filter(({ section }) => section !== 'companion')
          .map(({ count, section, oracle_id }) => ({ count, section, card: byId.get(oracle_id) }));
        if (problems.length > 0) lines.push({ count: problems.length, section: 'main', card: named('Wastes') });
        const isLed = lines.some(({ section }) => section === 'commander');
        const leader =
          lines.findLast(({ section }) => section === 'sideboard') ?? lines.find(({ card }) => leads(card, ''));
        if (!isLed && leader && lines.reduce((sum, { count }) => sum + count, 0) === 100) leader.section = 'commander';
        decks.push(lines);
      }
    });

    const verdicts = new Set<string>();
    async function expectAgreement(lines: Line[]) {
      const list = lines
        .map(({ count, section, card }) => `${section}\n${count} ${card.name} (${card.set})`)
        .join('\n');
      const { problems, legalities } = (await server().query(LEGALITIES, { list })).deck;
      expect(problems).toEqual([]);
      for (const { format, legal, problems } of legalities.filter(({ format }) => FORMATS.includes(format))) {
        const expected = plainProblems(lines, format);
        const found = problems.map(({ code, card }) => (card ? `${code} ${card.name}` : code)).sort();
        expect({ format, legal, found }).toEqual({ format, legal: expected.length === 0, found: expected });
        for (const problem of legal ? [`LEGAL_IN_${format}`] : found) verdicts.add(problem.split(' ')[0]);
      }
    }

    test('of each list agrees with a plain check', async () => {
      for (const lines of decks) await expectAgreement(lines);
      expect([...verdicts]).toEqual(expect.arrayContaining(['LEGAL_IN_commander', 'LEGAL_IN_modern']));
    });

    test('agrees with it after seeded changes', async () => {
      const copies = new Map<string, number>();
      for (const { name } of cards) copies.set(name, (copies.get(name) ?? 0) + 1);
      const playable = cards.filter(
        (card) =>
          card.legalities?.vintage && copies.get(card.name) === 1 && !/Attraction|Stickers/.test(card.type_line),
      );
      const among = (fits: (card) => boolean) => {
        const some = playable.filter(fits);
        return fc.nat(some.length - 1).map((at) => some[at]);
      };
      const isColored = ({ color_identity }) => color_identity.length > 0;
      const newcomer = fc.oneof(
        among(() => true),
        among(({ legalities }) => Object.values(legalities).includes('banned')),
        among(({ legalities }) => legalities.vintage === 'restricted'),
        among(({ oracle_text, type_line }) => /^Basic/.test(type_line) || /A deck can have/.test(oracle_text)),
      );
      const commander = fc.oneof(
        among((card) => isColored(card) && /Legendary/.test(card.type_line)),
        among((card) => isColored(card) && card.legalities.duel === 'restricted'),
        ...[/^Partner \(/m, /^Partner|^Friends for/m, /Background/, /Doctor/].map((wording) =>
          among((card) => isColored(card) && wording.test(`${card.oracle_text} ${card.type_line}`)),
        ),
      );
      const isLeader = ({ section }: Line) => section === 'commander';
      const change = fc.oneof(
        fc
          .tuple(newcomer, fc.integer({ min: 1, max: 10 }), fc.constantFrom('main', 'sideboard'))
          .map(([card, count, section]) => (lines: Line[]) => [...lines, { card, count, section }]),
        fc.tuple(fc.nat(), newcomer).map(
          ([at, card]) =>
            (lines: Line[]) =>
              lines.map((line, index) => (index === at % lines.length && !isLeader(line) ? { ...line, card } : line)),
        ),
        fc
          .nat()
          .map((at) => (lines: Line[]) => lines.filter((line, index) => index !== at % lines.length || isLeader(line))),
        fc
          .uniqueArray(commander, { minLength: 1, maxLength: 2 })
          .map((chosen) => (lines: Line[]) => [
            ...chosen.map((card) => ({ card, count: 1, section: 'commander' })),
            ...lines.filter((line) => !isLeader(line)),
          ]),
      );
      const changed = fc.tuple(fc.nat(decks.length - 1), fc.array(change, { minLength: 1, maxLength: 3 }));
      for (const [at, changes] of fc.sample(changed, { seed: 4, numRuns: 200, unbiased: true }))
        await expectAgreement(changes.reduce((lines, apply) => apply(lines), decks[at]));
      const kinds =
        'DECK_SIZE SIDEBOARD_SIZE NOT_LEGAL BANNED RESTRICTED TOO_MANY_COPIES INVALID_COMMANDER INVALID_PARTNERS';
      expect([...verdicts]).toEqual(expect.arrayContaining([...kinds.split(' '), 'COLOR_IDENTITY']));
    });
  });
});
