import { isUtf8 } from 'node:buffer';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { po } from 'gettext-parser';
import { tidyText } from '../../src/formats/exchange/unit-fields.js';
import { readContent } from '../../src/formats/read.js';
import { FORMATS } from '../../src/formats/registry.js';
import { shippedGlossary } from '../../src/localization/glossary/shipped.js';
import { describeWithData, sharedPath } from '../support/shared-data.js';
import { trickyText } from '../support/tricky-text.js';

const formats = ['po', 'xliff', 'xliff2', 'tmx', 'csv'];
const read = (content, file = 'team.file') => readContent(Buffer.from(content), { file });
const write = (format, data, kind = 'translations') =>
  FORMATS.find(({ id }) => id === format).write[kind](data, { locale: 'ru', delimiter: ',' });
const essence = ({ id, version, english, text }) => ({ id, version, english: tidyText(english), text: tidyText(text) });

const unit = {
  id: 'a1',
  version: 3,
  state: 'APPROVED',
  cards: ['Mist, the Veiled', 'Fog Walker'],
  english: 'It is a "2/2", for {3}.',
  text: 'Это существо «2/2», за {3}.\nИ всё; больше ничего о нём сказать нельзя.',
  note: null,
};
const anyUnits = fc
  .array(
    fc.record({
      version: fc.nat(99),
      state: fc.constantFrom('APPROVED', 'NEEDS_REVIEW', 'REJECTED', 'OUTDATED'),
      cards: fc.array(trickyText, { maxLength: 2 }),
      english: trickyText,
      text: trickyText,
      note: fc.option(trickyText),
    }),
    { maxLength: 4 },
  )
  .map((units) => units.map((each, index) => ({ ...each, id: `u${index}` })));

const windows1251 = (text) => {
  const alphabet = new TextDecoder('windows-1251').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Buffer.from(Array.from(text.replace('\ufeff', ''), (character) => alphabet.indexOf(character)));
};

describe.each(formats)('%s', (format) => {
  test('reads back what it wrote', async () => {
    await fc.assert(
      fc.asyncProperty(anyUnits, async (units) => {
        const file = await read(write(format, units));
        expect(file.format).toBe(format);
        expect(file.units.map(essence)).toEqual(units.map(essence));
      }),
      { seed: 5, numRuns: 150 },
    );
  });

  test('carries the state and the cards', () => {
    expect(write(format, [unit])).toMatch(/APPROVED[\s\S]*Mist, the Veiled; Fog Walker/);
  });

  test.each([
    ['CRLF', (text) => text.replace(/\r?\n/g, '\r\n')],
    ['CR', (text) => text.replace(/\r?\n/g, '\r')],
    ['a byte order mark', (text) => `\ufeff${text}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['Windows-1251', windows1251],
    ['blank lines around it', (text) => `\n\n${text.replace('\ufeff', '')}\n\n`],
  ])('reads the same with %s', async (_, save) => {
    expect((await read(save(write(format, [unit])))).units).toMatchObject([{ ...essence(unit), locale: 'ru' }]);
  });
});

const hasMsgfmt = !spawnSync('msgfmt', ['--version']).error;
(hasMsgfmt ? test : test.skip)('GNU msgfmt accepts our PO (skipped where gettext is not installed)', () => {
  const units = fc.sample(anyUnits, { seed: 5, numRuns: 100 }).flat();
  const input = write(
    'po',
    [...units, { ...unit, text: '' }].map((each, index) => ({ ...each, id: `u${index}` })),
  );
  const { status, stderr } = spawnSync('msgfmt', ['--check', '--use-fuzzy', '-o', '-', '-'], { input });
  expect(stderr.toString()).toBe('');
  expect(status).toBe(0);
});

describe('CSV', () => {
  test.each(['=1+1', '+1/+1', '-1', '@sum', '\t=1', "'=1"])('%j does not run as a formula', async (text) => {
    const written = write('csv', [{ ...unit, text, english: text, cards: [text] }]);
    expect(written.startsWith('\ufeff')).toBe(true);
    expect(parse(written, { bom: true })[1].filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
    expect((await read(written)).units[0].text).toBe(text.trim());
  });

  test.each([
    ['semicolons and a hint', 'sep=;\r\nid;version;english;translation\r\na1;3;One, two;Раз, два\r\n;;;\r\n'],
    ['tabs', 'id\tversion\tenglish\ttranslation\na1\t3\t"One, two"\tРаз, два\n'],
    [
      'a title and moved columns',
      'Our work,,,\n,,,\nTranslation , ID,English,Version,\n"Раз, два",a1,"One, two",3.0,\n',
    ],
  ])('as a spreadsheet saves it: %s', async (_, content) => {
    expect((await read(content)).units.map(essence)).toEqual([
      { id: 'a1', version: 3, english: 'One, two', text: 'Раз, два' },
    ]);
  });
});

test('PO entries are marked fuzzy, obsolete or plural, and a repeated one is kept', async () => {
  const { units } = await read(
    [
      '#, fuzzy, c-format\nmsgid "a"\nmsgstr "1"',
      'msgid "a"\nmsgstr ""\n"\\303\\251" "!"',
      'msgid "b"\nmsgid_plural "bs"\nmsgstr[0] "2"\nmsgstr[1] "3"',
      '#~| msgid "x"\n#~ msgid "c"\n#~ msgstr "4"',
    ].join('\n\n'),
  );
  expect(units.map(({ line, mark, text }) => [line, mark, text])).toEqual([
    [2, 'fuzzy', '1'],
    [5, 'done', 'é!'],
    [9, 'plural', '2'],
    [15, 'obsolete', '4'],
  ]);
});

test('XLIFF that a tool has segmented, with symbols as placeholders, reads as one text', async () => {
  const second = `<xliff version="2.0" srcLang="en" trgLang="ru"><file id="f"><unit id="a1">
    <originalData><data id="d">{3}</data></originalData>
    <segment><source>Pay <ph id="1" dataRef="d"/>.</source><target order="3">Заплатите <ph id="1" dataRef="d"/>.</target></segment>
    <ignorable><source> </source></ignorable>
    <segment><source>Wait.</source><target order="1"><mrk id="m">Ждите.</mrk></target></segment>
  </unit></file></xliff>`;
  expect((await read(second)).units).toMatchObject([{ english: 'Pay {3}. Wait.', text: 'Ждите. Заплатите {3}.' }]);
  const first = `<xliff version="1.2"><file><body><group><trans-unit id="a1"><source>Pay {3}.</source>
    <target><mrk mtype="seg">Заплатите
      <x id="1" equiv-text="{3}"/>.</mrk></target><alt-trans><target>Нет</target></alt-trans>
  </trans-unit></group></body></file></xliff>`;
  expect((await read(first)).units).toMatchObject([{ text: 'Заплатите {3}.' }]);
});

test.each([
  ['msgid "a"\nmsgstr "b\n\nmsgid "c"\nmsgstr "d"', 'line 2: the string has no closing quote'],
  ['msgid "a"\nmsgstr "say "no" now"', 'line 2: a quote inside a string'],
  ['msgid "a"\nmsgid "b"\nmsgstr ""', 'line 2: msgid cannot follow msgid'],
  ['msgid "a"\nmsgstr "b"\nmsgstr "c"', 'line 3: msgstr cannot follow msgstr'],
  ['msgid "a"\nmsgstr "b"\n\nmsgid "c"\n', 'line 4: the file ends before'],
  ['msgid "a"\nmsgstr "b"\n<<<<<<< HEAD', 'line 3: expected msgid'],
  ['msgid "a"\nmsgstr "\\q"', 'line 2: \\q is no escape'],
  ['\n<xliff version="1.2">\n<file>\n</xliff>', 'line 4: not well-formed XML: Missing end tag for element file'],
  ['<xliff version="3.0"/>', 'line 1: expected XLIFF version'],
  ['<?xml version="1.0"?>\n<deck/>', 'line 2: expected XLIFF, TMX or TBX'],
  ['<!DOCTYPE tmx [<!ENTITY a "b">]>\n<tmx>&a;</tmx>', 'line 2: not well-formed XML: Named entity'],
  ['id,english,translation\na,"b\nc",d\ne,"f,g\nh,i,j', 'line 4: a quoted cell in this row is never closed'],
  ['id,english,translation\n\na,b,Раз, два', 'line 3: “два” is under no heading'],
  ['id,version,translation\na,new,b', 'line 2: expected a whole number'],
  ['id,translation,translation\na,b,c', 'line 1: two columns'],
])('refuses %j', async (content, message) => {
  await expect(read(content)).rejects.toThrow(`team.file, ${message}`);
});

test('refuses endless nesting', async () => {
  await expect(read(`<tmx>${'<a>'.repeat(50_000)}${'</a>'.repeat(50_000)}</tmx>`)).rejects.toThrow('nested more than');
});

test('leaves a sheet to its own reader', async () => {
  expect(await read('<Туман>\n\n01/02/2020\n\nТекст, english, text.')).toMatchObject({
    kind: 'sheet',
    sheet: { title: '<Туман>' },
  });
});

test.each(['tbx', 'csv'])('a glossary survives %s', async (format) => {
  const terms = [
    ...shippedGlossary('ru'),
    { english: '+1 & <up>', preferred: [], discouraged: ['="x"'], note: 'a\nb' },
  ];
  expect(await read(write(format, terms, 'glossary'))).toMatchObject({ kind: 'glossary', format, terms });
});

describeWithData('files from other tools', () => {
  const bytes = (name) => readFileSync(sharedPath(`data/translation/${name}`));
  const names = () => readdirSync(sharedPath('data/translation'));

  test('all parse, and none is empty', async () => {
    const counts = await Promise.all(
      names().map(async (name) => {
        const file = await read(bytes(name), name);
        return (file.units ?? file.terms).length;
      }),
    );
    expect(counts.length).toBeGreaterThan(0);
    expect(counts).not.toContain(0);
  });

  test('every PO reads as gettext-parser reads it', async () => {
    for (const name of names().filter((each) => each.endsWith('.po'))) {
      // One of them is UTF-8 under a header that says CP1251; and gettext-parser cannot read `#~|`.
      const content = isUtf8(bytes(name)) ? bytes(name).toString().replace(/^#~.*/gm, '') : bytes(name);
      const theirs = Object.values(po.parse(content).translations)
        .flatMap(Object.values)
        .filter(({ msgid }) => msgid)
        .map(({ msgstr }) => tidyText(msgstr[0]));
      const ours = (await read(bytes(name))).units.filter(({ mark }) => mark !== 'obsolete');
      expect(ours.map(({ text }) => text).sort()).toEqual(theirs.sort());
    }
  });
});
