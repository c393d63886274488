// Other ways to spell the same words: digits, British English and plurals.

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve thirteen'.split(' ');
const ORDINALS = 'zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh'.split(' ');
const ROUND_NUMBERS = new Map([
  ['100', 'hundred'],
  ['1000', 'thousand'],
  ['10000', 'ten thousand'],
]);

const AMERICAN: readonly (readonly [RegExp, string])[] = [
  [/(?<=[a-z]{2})(?<!dev|sc|fl|det|cont)our(?!n|ce|t|ge|ag|ish)/g, 'or'],
  [/(?<=[a-z]{2}(?:[tb]|ch))re(?=s?\b)/g, 'er'],
  [/(?<=[a-z]{3}[iy])s(?=e[drs]?\b|ing\b|ation)/g, 'z'],
  [/(?<=defen|offen|preten|licen)c/g, 's'],
  [/(?<=[a-z]{3}e)ll(?=ers?\b|ing\b|ed\b)/g, 'l'],
  [/grey/g, 'gray'],
  [/plough/g, 'plow'],
  [/draught/g, 'draft'],
  [/(?<=m)ould/g, 'old'],
  [/sulph/g, 'sulf'],
  [/gaol/g, 'jail'],
  [/artefact/g, 'artifact'],
  [/judgement/g, 'judgment'],
  [/manoeuvre/g, 'maneuver'],
  [/\bfa[ei]ry\b/g, 'faerie'],
];

/** The first that fits a word's end gives its other number. */
const OTHER_NUMBER: readonly (readonly [RegExp, string])[] = [
  [/(?<=[la])fs?$/, 'ves'],
  [/(?<=ar)fs?$/, 'ves'],
  [/(?<=[lar])ves$/, 'f'],
  [/(?<=..)ies$/, 'y'],
  [/(?<=[sxz]|[cs]h)es$/, ''],
  [/(?<=x)en$/, ''],
  [/men$/, 'man'],
  [/(?<=..[^s])s$/, ''],
];

function numberInWords(digits: string, ordinal: string | undefined): string {
  const word = ordinal ? ORDINALS[Number(digits)] : (NUMBERS[Number(digits)] ?? ROUND_NUMBERS.get(digits));
  return word ? ` ${word} ` : digits + (ordinal ?? '');
}

function inOtherNumber(words: readonly string[], at: number): string[] {
  const word = words[at] ?? '';
  const rule = OTHER_NUMBER.find(([ending]) => ending.test(word));
  // "Faeries" and "Mazes" lose their s alone.
  const forms = rule ? [word.replace(...rule), word.replace(/s$/, '')] : [];
  return forms.map((form) => words.with(at, form).join(' '));
}

/** A few other spellings of a folded name, without the name itself. */
export function respellings(folded: string): string[] {
  if (!/^[a-z0-9 ]+$/.test(folded)) return [];
  const inWords = folded
    .replace(/(\d+)(st\b|nd\b|rd\b|th\b)?/g, (_, digits, ordinal) => numberInWords(digits, ordinal))
    .replace(/ n /g, ' and ')
    .replace(/ +/g, ' ')
    .trim();
  const american = AMERICAN.reduce((text, rule) => text.replace(...rule), inWords);
  const words = american.split(' ');
  const spellings = new Set([
    inWords,
    american,
    folded.replace(/(?<=.) ?2 ?(?=.)/, ' to ').replace(/(?<=.) ?4 ?(?=.)/, ' for '),
    ...inOtherNumber(words, words.length - 1),
    // "Forces of Will"
    ...(words.includes('of') ? inOtherNumber(words, Math.max(0, words.indexOf('of') - 1)) : []),
  ]);
  spellings.delete(folded);
  return [...spellings];
}
