const SPACE = 0x20;
const BLANK = '\uE000';

/** Letters that Unicode does not decompose, and the blank in names such as "_____ Goblin". */
const SPELLED_OUT: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
  ё: 'е',
  ѐ: 'е',
  ѝ: 'и',
  [BLANK]: '_',
};

const APOSTROPHE = /['`‘’‚‛′ʹʻʼ]/;
const ACCENT_OR_INVISIBLE =
  /\p{Cf}|\p{Variation_Selector}|[\u0300-\u036f]|[\u0591-\u05bd]|[\u05bf-\u05c7]|[\u064b-\u065f]/u;
const LETTER_OR_DIGIT = /[\p{L}\p{N}\p{M}]/u;
// Elsewhere a mark makes another letter: й is not и, and バ is not ハ.
const TAKES_ACCENTS = /[\p{Script=Latin}\p{Script=Greek}]/u;
const FURIGANA = /(?<=[\p{Script=Han}ヶ])\([\p{Script=Hiragana}\p{Script=Katakana}ー]+\)/gu;
const PLAIN = /^[ -'*-^`-~]*$/;
const NEEDS_PREPARING = /[_(（´™゛゜\uE000]/;

function foldCharacter(character: string): string {
  const lower = character.toLowerCase();
  if (lower !== character) return [...lower].map(foldCharacter).join('');
  const spelledOut = SPELLED_OUT[character];
  if (spelledOut) return spelledOut;
  if (APOSTROPHE.test(character) || ACCENT_OR_INVISIBLE.test(character)) return '';
  if (!LETTER_OR_DIGIT.test(character)) return ' ';
  // A Japanese keyboard gives hiragana until it is told to convert.
  if (character >= 'ぁ' && character <= 'ゖ') return String.fromCharCode(character.charCodeAt(0) + 0x60);
  const [base = character] = TAKES_ACCENTS.test(character) ? character.normalize('NFD') : character;
  return base === character ? character : foldCharacter(base);
}

const foldedUnits = new Array<string | undefined>(0x10000).fill(undefined);

function foldCodePoint(code: number): string {
  if (code > 0xffff) return foldCharacter(String.fromCodePoint(code));
  foldedUnits[code] ??= foldCharacter(String.fromCharCode(code));
  return foldedUnits[code];
}

function prepare(text: string): string {
  if (PLAIN.test(text)) return text;
  if (!NEEDS_PREPARING.test(text)) return text.normalize('NFKC');
  // NFKC would make letters of ™, and put a space before a free-standing mark.
  return text
    .replace(/[´™\uE000]/g, '')
    .replaceAll('゛', '\u3099')
    .replaceAll('゜', '\u309a')
    .normalize('NFKC')
    .replace(FURIGANA, '')
    .replace(/_{2,}/g, ` ${BLANK} `);
}

/**
 * A name as words in lower case with one space between them, without accents, apostrophes, furigana or punctuation.
 * A blank of two or more underscores is the word `_`.
 */
export function foldName(text: string): string {
  const prepared = prepare(text);
  let folded = '';
  let gap = false;
  for (let at = 0; at < prepared.length; at++) {
    const code = prepared.codePointAt(at) as number;
    if (code > 0xffff) at++;
    const piece = foldCodePoint(code);
    if (piece === '') continue;
    const isGap = piece.charCodeAt(0) === SPACE;
    if (!isGap) folded += gap ? ` ${piece}` : piece;
    gap = isGap && folded !== '';
  }
  return folded;
}

/** The spelling with its accents and punctuation, which tells apart names that fold alike. */
export function spellingOf(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(FURIGANA, '')
    .replace(new RegExp(APOSTROPHE, 'g'), "'")
    .replace(/\s*\/+\s*/g, '/')
    .replace(/\s+/g, ' ')
    .trim();
}

/** `foldName`, except that a name of punctuation alone keeps it, having nothing else to be found by. */
export function searchableForm(text: string): string {
  return foldName(text) || spellingOf(text);
}
