// Notes do not name their language, and under the wrong locale they would be served to the wrong readers.
import { badInput } from '../../errors.js';
import { refuseForeignScript } from '../../localization/foreign-script.js';
import type { ReleaseNotes } from '../../records/notes.js';
import { isEnglishText } from '../linking/detect-english.js';
import { findTerms, languageOf, likeliestLanguage } from '../linking/term-finder.js';

const SAMPLED = 40;
const SAMPLED_LENGTH = 500;
/** The commonest characters of rulings that the two Chinese scripts write differently. */
const CHINESE = { Hans: /[这个战场异会时]/g, Hant: /[這個戰場異會時]/g };

function sampleOf({ paragraphs }: ReleaseNotes): string[] {
  const step = Math.ceil(paragraphs.length / SAMPLED);
  return paragraphs.filter((_, at) => at % step === 0).map(({ text }) => text.slice(0, SAMPLED_LENGTH));
}

/** A document with no bullets is no notes, in English or not, and is refused as that. */
export function isInEnglish(notes: ReleaseNotes): boolean {
  const sample = sampleOf(notes);
  const hasCards = notes.blocks.some((block) => block.some(({ cost }) => cost));
  return hasCards && sample.filter(isEnglishText).length > sample.length / 2;
}

function otherLanguageOf(text: string, locale: string): string | undefined {
  const [stated, likeliest] = [languageOf(locale), languageOf(likeliestLanguage(text))];
  if (!likeliest || likeliest.code === 'en') return undefined;
  const [own, theirs] = [stated, likeliest].map((each) => (each ? new Set(findTerms(text, each)).size : 0));
  // A language without a list of terms may share many with its neighbour, as Ukrainian does with Russian.
  if (stated && (theirs ?? 0) > 1.5 * (own ?? 0) + 3) return likeliest.code;
  const [simplified = 0, traditional = 0] = Object.values(CHINESE).map((each) => text.match(each)?.length ?? 0);
  const script = simplified > 3 * traditional + 3 ? 'Hans' : traditional > 3 * simplified + 3 ? 'Hant' : undefined;
  return stated?.code === 'zh' && script && new Intl.Locale(locale).maximize().script !== script
    ? `zh-${script}`
    : undefined;
}

export function refuseOtherLanguage({
  notes,
  file,
  locale,
}: {
  notes: ReleaseNotes;
  file: string;
  locale: string;
}): void {
  const sample = sampleOf(notes);
  const other = otherLanguageOf(sample.join(' '), locale);
  if (other) throw badInput(`the text seems to be in ${other}, not in ${locale}.`, { file });
  refuseForeignScript(
    sample.map((text) => ({ text })),
    { file, locale },
  );
}
