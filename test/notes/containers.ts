// Writes release notes as each kind of file, without the product's help.
import { strToU8, zipSync } from 'fflate';
import type { Notes } from './made-up.js';

type Block = [kind: 'heading' | 'prose' | 'card' | 'point', lines: string[]];

const blocksOf = ({ title, dateLine, headings, general, cards }: Notes): Block[] => [
  ['heading', [title]],
  ['prose', [dateLine]],
  ['heading', [headings[0]]],
  ['point', general],
  ['heading', [headings[1]]],
  ...cards.flatMap(({ lines, points }): Block[] => [
    ['card', lines],
    ['point', points],
  ]),
];

function text(notes: Notes) {
  const written = blocksOf(notes).map(([kind, lines]) =>
    kind === 'point' ? `${lines.map((line) => `* ${line}`).join('\n\n')}\n-----` : lines.join('\n'),
  );
  return `${written.join('\n\n')}\n`;
}

const markdown = (notes: Notes) =>
  blocksOf(notes)
    .map(([kind, [first, ...rest]]) => {
      if (kind === 'point') return [first, ...rest].map((line) => `- ${line}`).join('\n');
      return kind === 'card' ? [`**${first}**`, ...rest].join('\n') : kind === 'heading' ? `## ${first}` : first;
    })
    .join('\n\n');

function html(notes: Notes) {
  const body = blocksOf(notes).map(([kind, lines]) => {
    if (kind === 'point') return `<ul>${lines.map((line) => `<li>${line}</li>`).join('\n')}</ul>`;
    return kind === 'heading' ? `<h2>${lines[0]}</h2>` : `<p>${lines.join('<br>\n')}</p>`;
  });
  return `<!DOCTYPE html><html><head><title>Magic</title></head><body><nav><ul><li>Shop</li></ul></nav>${body.join('\n')}</body></html>`;
}

const WORD = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml';

export const docxOf = (body: string) =>
  zipSync({
    '[Content_Types].xml': strToU8(`<Types><Override PartName="/word/document.xml" ContentType="${WORD}"/></Types>`),
    'word/document.xml': strToU8(`<w:document><w:body>${body}</w:body></w:document>`),
  });

function docx(notes: Notes) {
  const STYLES = { heading: 'Heading1', prose: 'Normal', card: 'FAQCard', point: 'FAQPoint' };
  const paragraph = (kind: Block[0], line: string) =>
    `<w:p><w:pPr><w:pStyle w:val="${STYLES[kind]}"/></w:pPr><w:r><w:t>${line}</w:t></w:r></w:p>`;
  return docxOf(
    blocksOf(notes)
      .flatMap(([kind, lines]) => lines.map((line) => paragraph(kind, line)))
      .join(''),
  );
}

const hex = (letter: string) => letter.charCodeAt(0).toString(16).padStart(4, '0');
const stream = (content: string) => `<< /Length ${content.length} >>\nstream\n${content}\nendstream`;

/** Each page is a list of rows. The font has no shapes: half an em for a letter, and a whole one for a character. */
export function pdfOf(pages: { text: string; left: number; y: number }[][], trailer = '') {
  const letters = [...new Set(pages.flat().flatMap((row) => [...row.text]))].map(hex);
  const map = letters.map((code) => `1 beginbfchar <${code}> <${code}> endbfchar`).join('\n');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${5 + 2 * at} 0 R`).join(' ')}] >>`,
    `<< /Type /Font /Subtype /Type0 /BaseFont /Made /Encoding /Identity-H /ToUnicode 4 0 R /DescendantFonts [<< /Type /Font
      /Subtype /CIDFontType2 /BaseFont /Made /DW 500 /W [12288 65535 1000] /FontDescriptor << /FontName /Made /Flags 4 >>
      /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> >>] >>`,
    stream(`begincmap 1 begincodespacerange <0000> <ffff> endcodespacerange\n${map}\nendcmap`),
    ...pages.flatMap((rows, at) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font << /F 3 0 R >> >> /Contents ${6 + 2 * at} 0 R >>`,
      stream(
        rows.map((row) => `BT /F 10 Tf ${row.left} ${row.y} Td <${[...row.text].map(hex).join('')}> Tj ET`).join('\n'),
      ),
    ]),
  ];
  let file = '%PDF-1.4\n';
  const offsets = objects.map((object, at) => {
    const offset = file.length;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const size = objects.length + 1;
  const end = `trailer\n<< /Size ${size} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(`${file}xref\n0 ${size}\n0000000000 65535 f \n${offsets.join('')}${end}`);
}

/** Wrapped, and in short pages, so that page numbers fall inside sentences. */
function pdf(notes: Notes) {
  const ROWS_OF_A_PAGE = 9;
  const wrapped = (line: string) =>
    (/[\u3040-\u30ff]/.test(line) ? line.match(/.{1,30}[、。]?/g) : line.match(/\S.{0,62}(?= |$)/g)) ?? [];
  const rows = blocksOf(notes).flatMap(([kind, lines]) =>
    lines.flatMap((line, at) =>
      wrapped(kind === 'point' ? `• ${line}` : line).map((text, row) => ({
        text,
        left: kind === 'point' && row > 0 ? 70 : 60,
        gap: at + row === 0 ? 24 : 12,
      })),
    ),
  );
  const pages = Array.from({ length: Math.ceil(rows.length / ROWS_OF_A_PAGE) }, (_, page) => {
    let y = 780;
    const placed = rows.slice(page * ROWS_OF_A_PAGE, (page + 1) * ROWS_OF_A_PAGE).map((row) => {
      y -= row.gap;
      return { ...row, y };
    });
    return [...placed, { text: String(page + 1), left: 290, y: 30 }];
  });
  return pdfOf(pages);
}

export const CONTAINERS: Record<string, (notes: Notes) => string | Uint8Array> = {
  txt: text,
  md: markdown,
  html,
  docx,
  pdf,
};
