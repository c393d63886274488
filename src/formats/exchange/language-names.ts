import { parseLocale } from '../../text/locale.js';
import { wordsOf } from '../../text/words.js';

const TWO_LETTERS = [...'abcdefghijklmnopqrstuvwxyz'].flatMap((first, _, all) => all.map((second) => first + second));
const WITH_VARIANTS = ['zh-Hans', 'zh-Hant', 'pt-BR', 'pt-PT', 'es-419'];
const NAMING_LANGUAGES = ['en', 'de', 'es', 'fr', 'it', 'pt', 'ru', 'ja', 'ko', 'zh'];

/** "Chinese (Simplified)" and "Simplified Chinese" are one name. */
const folded = (name: string): string => wordsOf(name.toLowerCase()).sort().join(' ');

let tagsByName: Map<string, string> | undefined;

function readNames(): Map<string, string> {
  const tags = Intl.DisplayNames.supportedLocalesOf([...TWO_LETTERS, ...WITH_VARIANTS]);
  const namers = NAMING_LANGUAGES.map((language) => new Intl.DisplayNames(language, { type: 'language' }));
  namers.push(new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' }));
  return new Map(
    tags.flatMap((tag) =>
      [...namers, new Intl.DisplayNames(tag, { type: 'language' })].map((namer) => [folded(namer.of(tag) ?? ''), tag]),
    ),
  );
}

/** The language that a tag or a name stands for: ru_RU, Russian, Русский. */
export function languageNamed(name: string): string | undefined {
  const tag = parseLocale(name.trim().replace(' ', '-'));
  if (tag && Intl.DisplayNames.supportedLocalesOf(tag).length > 0) return tag;
  tagsByName ??= readNames();
  return tagsByName.get(folded(name));
}
