import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeExcelFile from 'write-excel-file/node';
import { tidyText } from '../../src/formats/exchange/unit-fields.js';
import { xlsxFormat } from '../../src/formats/exchange/xlsx.js';
import { readContent } from '../../src/formats/read.js';
import { shippedGlossary } from '../../src/localization/glossary/shipped.js';
import { trickyText } from '../support/tricky-text.js';

const options = { locale: 'ru', delimiter: ',' };
const read = (bytes) => readContent(bytes, { file: 'a.xlsx' });
const unit = (text, id = '123456789012345678901e23') => ({
  id,
  version: 2,
  state: 'APPROVED',
  cards: [text],
  english: text,
  text,
  note: text,
});
const write = (...units) => xlsxFormat.write.translations(units, options);
const workbook = (...sheets) =>
  writeExcelFile(sheets.map((data, index) => ({ data, sheet: `Part ${index + 1}` }))).toBuffer();

test('reads back what it wrote', async () => {
  const text = fc.oneof(trickyText, fc.constantFrom('_x000D_', '007', '1/2', 'TRUE', 'a\u0085b', "'=1"));
  await fc.assert(
    fc.asyncProperty(fc.array(text, { maxLength: 12 }), async (texts) => {
      const units = texts.map((each, index) => unit(each, `u${index}`));
      const expected = units.map(({ id, text }) => ({
        id,
        version: 2,
        locale: 'ru',
        english: tidyText(text),
        text: tidyText(text),
      }));
      expect(await read(await write(...units))).toMatchObject({ format: 'xlsx', units: expected });
    }),
    { seed: 5, numRuns: 40 },
  );
  const terms = shippedGlossary('ru');
  expect(await read(await xlsxFormat.write.glossary(terms, options))).toMatchObject({ kind: 'glossary', terms });
});

test('every cell is a string with the format Text, and none is a formula', async () => {
  const parts = unzipSync(await write(...['=1+1', '+1/+1', '-1', '@sum'].map((text) => unit(text))));
  const sheet = strFromU8(parts['xl/worksheets/sheet1.xml']);
  expect(sheet).not.toMatch(/<f[ >]/);
  expect(sheet.match(/<c [^>]*[^/]>/g).filter((cell) => !cell.includes('t="s"'))).toEqual([]);
  expect(strFromU8(parts['xl/styles.xml'])).toContain('formatCode="@"');
});

test('as people keep it: a cover sheet, a title, moved columns, numbers, empty rows and a second sheet', async () => {
  const file = await workbook(
    [['Read me']],
    [
      ['Our work'],
      [],
      [null, 'Translation ', 'English', 'Version', 'Comment'],
      [null, ' Раз ', 'One', 3, 'Верно?'],
      [],
      [null, 'Два', 'Two'],
    ],
    [
      ['english', 'translation'],
      ['Three', 'Три'],
    ],
  );
  expect((await read(file)).units).toMatchObject([
    { line: 4, english: 'One', text: 'Раз', version: 3, comment: 'Верно?' },
    { line: 6, english: 'Two', version: null, comment: undefined },
    { line: 2, text: 'Три' },
  ]);
});

test('a note on a cell is its row’s comment', async () => {
  const parts = unzipSync(
    await workbook([
      ['english', 'translation'],
      ['One', 'Раз'],
      ['Two', 'Два'],
    ]),
  );
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments';
  parts['xl/worksheets/_rels/sheet1.xml.rels'] = strToU8(
    `<Relationships><Relationship Id="r" Type="${type}" Target="../comments1.xml"/></Relationships>`,
  );
  parts['xl/comments1.xml'] = strToU8(
    '<comments><commentList><comment ref="B3"><text><r><t>Или </t></r><r><t>пара?</t></r></text></comment></commentList></comments>',
  );
  expect((await read(zipSync(parts))).units.map(({ comment }) => comment)).toEqual([undefined, 'Или пара?']);
});

test('formatting that runs to the sheet’s end is passed over, and a stray text out there is refused', async () => {
  const parts = unzipSync(await write(unit('Раз')));
  const path = 'xl/worksheets/sheet1.xml';
  const withRow = (row) =>
    zipSync({ ...parts, [path]: strToU8(strFromU8(parts[path]).replace('</sheetData>', `${row}$&`)) });
  expect((await read(withRow('<row r="1048576"><c r="XFD1048576" s="1"/></row>'))).units).toHaveLength(1);
  await expect(read(withRow('<row r="3000"><c r="XFD3000"><v>1</v></c></row>'))).rejects.toThrow('to the cell XFD3000');
});

test('a workbook with no headings, a bad version or too much inside is refused', async () => {
  await expect(read(await workbook([['One', 'Раз']]))).rejects.toThrow('a.xlsx: no sheet has a row of headings');
  const bad = await workbook(
    [['Cover']],
    [
      ['id', 'version', 'translation'],
      ['a', 'new', 'Раз'],
    ],
  );
  await expect(read(bad)).rejects.toThrow('a.xlsx, sheet “Part 2”, line 2: expected a whole number');
  const file = Buffer.from(await write(unit('Раз')));
  await expect(read(file.subarray(0, file.length - 40))).rejects.toThrow('damaged');
  const bomb = Buffer.from(zipSync({ ...unzipSync(file), 'xl/more.xml': new Uint8Array(randomBytes(200_000)) }));
  // The size that the archive's last entry says it unpacks to.
  bomb.writeUInt32LE(129 * 2 ** 20, bomb.lastIndexOf('PK\x01\x02') + 24);
  await expect(read(bomb)).rejects.toThrow('larger than the limit of 128 MB');
});
