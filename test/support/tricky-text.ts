import fc from 'fast-check';

const pieces = [
  '"',
  "'",
  '&',
  '&amp;',
  '<',
  '>',
  ']]>',
  '\n',
  '\n  ',
  '\r\n',
  '\t',
  '\\',
  '\\n',
  '😀',
  '👩‍👩‍👧',
  ' ',
  ',',
  ';',
];
const lookalikes = ['=', '+', '-', '@', '#', '%s', '«', '\u00a0', '\u2028', 'msgid "', '\nversion: 7\n', 'слово', '語'];

/** Text made of whatever some file format gives a meaning to. */
export const trickyText = fc
  .array(fc.constantFrom(...pieces, ...lookalikes), { minLength: 1, maxLength: 60, size: 'max' })
  .map((parts) => parts.join(''))
  .filter((text) => text.trim() !== '');
