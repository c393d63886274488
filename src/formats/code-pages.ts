// Nothing in a legacy file names its code page, so each likely one is tried and its result judged as text.

const CYRILLIC = ['windows-1251', 'koi8-u', 'ibm866', 'x-mac-cyrillic'];
const WESTERN = ['windows-1252', 'macintosh'];

const CODE_PAGES_BY_LANGUAGE: [languages: RegExp, codePages: string[]][] = [
  [/^(pl|cs|sk|hu|sl|hr|bs|ro|sq|sr-latn)\b/i, ['windows-1250', 'iso-8859-2']],
  [/^(ru|uk|be|bg|mk|sr)\b/i, CYRILLIC],
  [/^el\b/i, ['windows-1253']],
  [/^tr\b/i, ['windows-1254']],
  [/^he\b/i, ['windows-1255']],
  [/^(ar|fa)\b/i, ['windows-1256']],
  [/^(et|lv|lt)\b/i, ['windows-1257']],
  [/^th\b/i, ['windows-874']],
  [/^ja\b/i, ['euc-jp', 'shift_jis']],
  [/^ko\b/i, ['euc-kr']],
  [/^(zh-(hant|tw|hk|mo)|zht)\b/i, ['big5']],
  [/^zhs?\b/i, ['gb18030']],
];

const SIGNS_OF_MOJIBAKE = [
  /\p{Script=Latin}[\p{Script=Cyrillic}\p{Script=Greek}]|[\p{Script=Cyrillic}\p{Script=Greek}]\p{Script=Latin}/u,
  /(?![A-Za-z]{2})\p{Ll}\p{Lu}/u,
  /[À-ÿ]{4}/u,
  /[\p{Cc}\p{Co}\u2500-\u25A0\uFF61-\uFF9F¤¦¨¬¯¸ƒˆ˜‡‰∂∆∏∑√∫≈◊˘˙˚˝˛ˇ\uFFFD]/u,
  /\p{Script=Latin}[¡¿¢£¥§©±¶¹³¼½¾÷‚„‹›†]\p{Script=Latin}/u,
];
/** Real text has a few odd words: a Latin letter typed for its Cyrillic twin, say. */
const MOST_ODD_WORDS = 0.15;
const SAMPLE_CHARACTERS = 50_000;

/** The text in the code page that reads best, or undefined if it reads as text in none. */
export function decodeCodePage(bytes: Uint8Array, locale: string | undefined): string | undefined {
  const tag = locale?.replaceAll('_', '-') ?? '';
  const expected = CODE_PAGES_BY_LANGUAGE.find(([languages]) => languages.test(tag))?.[1] ?? [];
  let best: { text: string; oddness: number } | undefined;
  for (const codePage of new Set([...expected, 'windows-1252', ...CYRILLIC, ...WESTERN])) {
    const text = tryDecode(bytes, codePage);
    if (text === undefined) continue;
    // The locale's own code pages get the benefit of the doubt.
    const oddness = oddnessOf(text.slice(0, SAMPLE_CHARACTERS)) - (expected.includes(codePage) ? 0.05 : 0);
    if (oddness <= MOST_ODD_WORDS && oddness < (best?.oddness ?? Infinity)) best = { text, oddness };
  }
  return best?.text;
}

function tryDecode(bytes: Uint8Array, codePage: string): string | undefined {
  try {
    const decoder = new TextDecoder(codePage, { fatal: true });
    // Unless it streams, Node 20 reads windows-1252 as Latin-1, and curly quotes become control characters.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

/** The share of the non-ASCII words that no one would write. */
function oddnessOf(text: string): number {
  const cyrillic = text.match(/\p{Script=Cyrillic}/gu)?.length ?? 0;
  // These letters make up two thirds of any Cyrillic language, and far less of another script misread.
  const commonest = text.match(/[оеаиінтсрвлы]/giu)?.length ?? 0;
  if (cyrillic >= 40 && commonest < cyrillic / 2) return 1;
  const words = text.split(/[ \t\r\n]+/).filter((word) => /[^ -~]/.test(word));
  return words.filter((word) => SIGNS_OF_MOJIBAKE.some((sign) => sign.test(word))).length / (words.length || 1);
}
