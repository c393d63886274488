import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { UnmorphError } from '../../src/errors.js';
import { readCardText, readPlainLine } from '../../src/formats/decks/card-text.js';
import { readDeck } from '../../src/formats/decks/read-deck.js';

/** Each line as `SECTION count name set number`, by its first reading; MAIN is left out. */
async function read(list: string) {
  return (await readDeck(list, (name) => !/Burn|Ramp|Shared/.test(name))).map((line) => {
    if (!('readings' in line)) return `${line.line}: ${line.message}`;
    const [{ count, name, set, number }] = line.readings;
    return [line.section.replace('MAIN', ''), count, name, set ?? (number && '-'), number].filter(Boolean).join(' ');
  });
}

test.each([
  ['4x Opt', '4 Opt'],
  ['Opt x4', '4 Opt'],
  ['Opt (4)', '4 Opt'],
  ['Opt', '1 Opt'],
  ['4\tOpt', '4 Opt'],
  ['４ 選択', '4 選択'],
  ['- 4 [Opt](https://cards.example/opt)', '4 Opt'],
  ['1 Wear // Tear (PLST) DGM-135 *F*', '1 Wear // Tear PLST DGM-135'],
  ['1 Arcane Signet (SLD) 820★ *E* #!Ramp #Mana Rock', '1 Arcane Signet SLD 820★'],
  ['1x Katara (tla) 230 [Commander{top}] ^Have,#37d67a^', 'COMMANDER 1 Katara tla 230'],
  ['1x Opt (xln) 65 [Later{noDeck}{noPrice},Draw]', 'MAYBE 1 Opt xln 65'],
  ['1 Vadrok, Apex of Thunder # !Commander', 'COMMANDER 1 Vadrok, Apex of Thunder'],
  ['SB: 2 [XLN:65] Opt', 'SIDEBOARD 2 Opt XLN 65'],
  ['4 Opt|XLN|1', '4 Opt XLN'],
  ['1 Opt|XLN|[65]', '1 Opt XLN 65'],
  ['1 [WAR:1*] Karn', '1 Karn WAR 1'],
  ['1x Opt (XLN:65) *F:pre*', '1 Opt XLN 65'],
  ['7 Plains (331)', '7 Plains - 331'],
  ['7 Plains (5)', '7 Plains - 5'],
  ['7 Plains #331', '7 Plains - 331'],
  ['7 Plains (331) [M20]', '7 Plains M20 331'],
  ['7 Plains (M20) (0331)', '7 Plains M20 0331'],
  ['7 Plains <331> [M20]', '7 Plains M20 331'],
  ['7 Plains (10E)', '7 Plains 10E'],
  ['1 Minsc &amp; Boo', '1 Minsc & Boo'],
  ['1&nbsp;Urza&#39;s &amp;quot;Saga&#x22;', '1 Urza\'s "Saga"'],
  ["1 Look at Me, I'm R&D", "1 Look at Me, I'm R&D"],
  ['4x闪电击', '4 闪电击'],
  ['1 Sol Ring [Commander 2018]', '1 Sol Ring'],
  ['"1 Kongming, ""Sleeping Dragon""";;', '1 Kongming, "Sleeping Dragon"'],
])('the line %j is %j', async (line, expected) => expect(await read(line)).toEqual([expected]));

test.each([
  ['a blank line before the sideboard', '4 A\n\n\n2 B\n\n', ['4 A', 'SIDEBOARD 2 B']],
  ['blank lines between groups', '4 A\n\n4 B\n\n4 C', ['4 A', '4 B', '4 C']],
  ['a sideboard after groups', '30 A\n\n30 B\n\n15 C', ['30 A', '30 B', 'SIDEBOARD 15 C']],
  ['a commander on top', '1 A\n\n99 B', ['COMMANDER 1 A', '99 B']],
  ['commanders at the bottom', '98 A\n\n1 B\n1 C', ['98 A', 'COMMANDER 1 B', 'COMMANDER 1 C']],
  ['a commander after the sideboard', '99 A\n\n2 B\n\n1 C', ['99 A', 'SIDEBOARD 2 B', 'COMMANDER 1 C']],
  ['a commander after a named sideboard', '99 A\n\nSIDEBOARD:\n1 B\n\n1 C', ['99 A', 'SIDEBOARD 1 B', 'COMMANDER 1 C']],
  ['a sideboard in two groups', '60 A\n\nSideboard\n1 B\n\n1 C', ['60 A', 'SIDEBOARD 1 B', 'SIDEBOARD 1 C']],
  ['a named title', 'Deck: Elks\n\n40 A\n20 B', ['40 A', '20 B']],
  ['a title', 'Burn\n\n40 A\n20 B', ['1 Burn', '40 A', '20 B']],
  ['a title and a footer', 'Burn\n\n4 A\n\n2 B\n\nShared', ['1 Burn', '4 A', 'SIDEBOARD 2 B', '1 Shared']],
  ['a title over a commander with no count', 'Burn\n\nA\n\n90 B\n9 C', ['1 Burn', 'COMMANDER 1 A', '90 B', '9 C']],
  [
    'a category after the commander',
    'Commander\n1 A\nRamp\n1 B\n1 C',
    ['COMMANDER 1 A', 'COMMANDER 1 Ramp', '1 B', '1 C'],
  ],
  ["Forge's other sections", '[Main]\n4 A\n[Conspiracy]\n1 B', ['4 A', '1 B']],
  ["Arena's headings", 'About\nName Elks\n\nCompanion\n1 A\n\nDeck\n4 B', ['COMPANION 1 A', '4 B']],
  ['headings in Russian', 'Колода\n4 Лес\nСайдборд (1):\n1 Гора', ['4 Лес', 'SIDEBOARD 1 Гора']],
  [
    'headings with counts',
    '20 LANDS\n20 A\n4 INSTANTS and SORC.\n4 B\n15 Sideboard\n2 C',
    ['20 A', '4 B', 'SIDEBOARD 2 C'],
  ],
  ['totals', '4 A\n60 cards\n\n2 B\nTotal: 62', ['4 A', 'SIDEBOARD 2 B']],
  ['categories', 'Ramp (2)\n2 A\n\nDraw (1)\nB', ['2 A', '1 B']],
  ['counts in parentheses', 'Lands (6)\nA (4)\nB (2)\nSideboard\nC (1)\n', ['4 A', '2 B', 'SIDEBOARD 1 C']],
  ['numbered lines', '1. A\n2. B\n3. 4x C', ['1 A', '1 B', '4 C']],
  ['counts with a full stop', '4. A\n3. B\n1. C', ['4 A', '3 B', '1 C']],
  ['a code fence and a count of 0', '```text\n4 A\n0 B\n```', ['4 A']],
  [
    'a table with a title',
    'My deck;;\n\nQty;Card;Board\n4,0;A;main\n1 000;B;side\n1004;Total;',
    ['4 A', 'SIDEBOARD 1000 B'],
  ],
  ["a shop's headings", 'title,edition,foil,quantity\nA &amp; B,Magic 2010,FALSE,4', ['4 A & B Magic 2010']],
  ['a card number and no card column', 'Card #,Product Name,Title,Total Quantity\n7,A,,2', ['2 A - 7']],
  ["a shop's own word for the count", 'Order #,Lineitem name,Qty Ordered\n55,A,3', ['3 A']],
  ['a count beside one for trade', 'Tradelist Count,Name,Count\n1,A,3', ['3 A']],
  ['foils counted apart', 'Reg Qty,Foil Qty,Name\n0,2,A\n1,2,B\n0,0,C', ['2 A', '3 B']],
  ['foils and their total', 'Total Qty,Reg Qty,Foil Qty,Card\n3,1,2,A', ['3 A']],
  ['stock that is added to', 'Product Name,Total Quantity,Add to Quantity\nA,,3\nB,1,1', ['3 A', '2 B']],
  ['a comment that is like a count', '// Low land count, title\n4 A', ['4 A']],
  ['a title that is like a header', 'Name,Burn\nQty,Card\n4,A', ['4 A']],
  ['a comment that is like a header', '// Title, author\n4 A', ['4 A']],
  ['a table without a header', 'A,4\n"B, C",1.2E+01', ['4 A', '12 B, C']],
  ['a note over two lines', 'Count,Name,Note\n1,A,"x\ny"\n2,B,', ['1 A', '2 B']],
])('a list with %s', async (_, list, expected) => expect(await read(list)).toEqual(expected));

test('the short way to read a plain line gives what the long way does', () => {
  const word = fc.constantFrom('Opt', 'X', 'x', "Urza's", 'Ice,', 'of', '-', 'SB', '(KTK) 7', '(F) 1', '(FOIL) 1', '4');
  const line = fc
    .tuple(fc.nat(1200), fc.array(word, { minLength: 1, maxLength: 4 }))
    .map((parts) => parts.flat().join(' '));
  const plain = fc.sample(line, { seed: 4, numRuns: 3000 }).filter(readPlainLine);
  expect(plain.length).toBeGreaterThan(100);
  expect(plain.map(readPlainLine)).toEqual(plain.map((text) => readCardText(text).readings));
});

describe('bad input', () => {
  test.each([
    [`${'a'.repeat(1001)}\n4 A`, /^1: .*1000 characters/],
    ['9999999 B\n4 A', /^1: Expected a count/],
    ['https://decks.example/abc\n4 A', /^1: This is an address/],
    ['Count,Name\n"1,000",B\n4,A', /^2: .*plain digits, found “1,000”/],
    ['Count,Name\n1.5,B\n4,A', /^2: .*“1.5”/],
    ['Count,Name\n1,"B\n4,A', /^2: .*quote/],
    ['<Deck>\n<Cards Quantity="1"/>\n<Cards Quantity="4" Name="A"/></Deck>', /^2: .*no card name/],
  ])('costs only its own line (%#)', async (list, problem) =>
    expect(await read(list)).toEqual([expect.stringMatching(problem), '4 A']),
  );

  test.each([
    ['4 A\n'.repeat(262_145), /1 MB/],
    ['PK\u0003\u0004\0', /binary/],
    ['<Deck>\n<Cards Name="A">', /line 2.*not well formed/],
    ['<html></html>', /found <html>/],
    ['<!DOCTYPE d [<!ENTITY a "A">]><Deck><Cards Name="&a;"/></Deck>', /not well formed/],
    [`${'<a>'.repeat(100_000)}`, /nested|not well formed/],
  ])('that is no list is refused with the cause (%#)', (list, cause) => expect(readDeck(list)).rejects.toThrow(cause));
});

test.each(['Name,Count\nA,1', 'Name,Board\nA,x', '<Deck><Cards Name="A" Quantity="1'])(
  'a megabyte of combining marks after %j is answered',
  async (start) => expect(await readDeck(`${start}${'\u0316\u0301'.repeat(260_000)}"/></Deck>`)).toHaveLength(1),
);

describe('any text', () => {
  const PIECES = [
    ...'\n\n\r\t ,;|"()[]{}<>*#^!:/\\.-x14ａ《》😀\ufeff\ud800',
    ...[
      'Opt',
      '4 ',
      ' (KTK)',
      'SB: ',
      'Sideboard',
      'Count,Name\n',
      'sep=',
      '\u0316\u0301',
      '```',
      '<Deck>',
      '</Deck>',
      '<Cards Name="',
    ],
  ];
  const text = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 40, size: 'max' });

  async function expectAnAnswer(list: string) {
    const lines = await readDeck(list).catch((error) => (error instanceof UnmorphError ? [] : Promise.reject(error)));
    const isSound = (line, index) =>
      line.line >= (lines[index - 1]?.line ?? 1) &&
      (line.message || line.readings.every(({ count }) => Number.isInteger(count) && count > 0 && count <= 1e6));
    expect(lines.filter((line, index) => !isSound(line, index))).toEqual([]);
  }

  test('gives lines in order or a clear refusal', () =>
    fc.assert(fc.asyncProperty(text, expectAnAnswer), { seed: 4, numRuns: 5000 }));

  // A reader that is quadratic in a line would take minutes over one of these, and meet the suite's time limit.
  test.each(['', 'Count,Name\n', 'Name,Count\nA,', '<Deck>'])(
    'repeated into one huge line after %j is answered',
    async (start) => {
      for (const piece of [...new Set(PIECES)].filter((each) => !/^[\r\n]|\n$/.test(each)))
        await expectAnAnswer(`${start}a${piece.repeat(200_000 / piece.length)}b`);
    },
  );
});

test('a table with too many open quotes is read no further, and says so', async () => {
  const lines = await read(`Count,Name\n4,A\n${`1,"B\n${'\n'.repeat(50)}`.repeat(1001)}4,C`);
  expect(lines).toHaveLength(1002);
  expect([lines[0], lines.at(-1)]).toEqual(['4 A', expect.stringContaining('the rest was not read')]);
});
