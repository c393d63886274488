import snowball from 'snowball-stemmers';

export interface Stemmer {
  stem(word: string): string;
}

const ALGORITHMS = new Map(
  Object.entries({
    ar: 'arabic',
    ca: 'catalan',
    cs: 'czech',
    da: 'danish',
    de: 'german',
    en: 'english',
    es: 'spanish',
    eu: 'basque',
    fi: 'finnish',
    fr: 'french',
    ga: 'irish',
    hu: 'hungarian',
    hy: 'armenian',
    it: 'italian',
    nb: 'norwegian',
    nl: 'dutch',
    no: 'norwegian',
    pt: 'portuguese',
    ro: 'romanian',
    ru: 'russian',
    sl: 'slovene',
    sv: 'swedish',
    ta: 'tamil',
    tr: 'turkish',
  }),
);

export const hasStemmer = (language: string): boolean => ALGORITHMS.has(language);

/** Undefined for a language that Snowball lacks. */
export function stemmerOf(language: string): Stemmer | undefined {
  const algorithm = ALGORITHMS.get(language);
  return algorithm === undefined ? undefined : snowball.newStemmer(algorithm);
}
