/** The languages that cards are printed in: our stored tag, Scryfall's code and MTGJSON's word. */
const LANGUAGES = [
  { tag: 'en', scryfall: 'en', mtgjson: 'English' },
  { tag: 'es', scryfall: 'es', mtgjson: 'Spanish' },
  { tag: 'fr', scryfall: 'fr', mtgjson: 'French' },
  { tag: 'de', scryfall: 'de', mtgjson: 'German' },
  { tag: 'it', scryfall: 'it', mtgjson: 'Italian' },
  { tag: 'pt', scryfall: 'pt', mtgjson: 'Portuguese (Brazil)' },
  { tag: 'ja', scryfall: 'ja', mtgjson: 'Japanese' },
  { tag: 'ko', scryfall: 'ko', mtgjson: 'Korean' },
  { tag: 'ru', scryfall: 'ru', mtgjson: 'Russian' },
  { tag: 'zh-Hans', scryfall: 'zhs', mtgjson: 'Chinese Simplified' },
  { tag: 'zh-Hant', scryfall: 'zht', mtgjson: 'Chinese Traditional' },
  { tag: 'he', scryfall: 'he', mtgjson: 'Hebrew' },
  { tag: 'la', scryfall: 'la', mtgjson: 'Latin' },
  { tag: 'grc', scryfall: 'grc', mtgjson: 'Ancient Greek' },
  { tag: 'ar', scryfall: 'ar', mtgjson: 'Arabic' },
  { tag: 'sa', scryfall: 'sa', mtgjson: 'Sanskrit' },
  { tag: 'qya', scryfall: 'qya', mtgjson: 'Quenya' },
  // ISO 639 has no code for Phyrexian or Dwarvish, and keeps qaa to qtz for private use.
  { tag: 'qph', scryfall: 'ph', mtgjson: 'Phyrexian' },
  { tag: 'qdw', scryfall: 'dw', mtgjson: 'Dwarvish' },
] as const;

const TAG_BY_SCRYFALL = new Map<string, string>(LANGUAGES.map(({ scryfall, tag }) => [scryfall, tag]));
const TAG_BY_MTGJSON = new Map<string, string>(LANGUAGES.map(({ mtgjson, tag }) => [mtgjson.toLowerCase(), tag]));
const SCRYFALL_BY_TAG = new Map<string, string>(LANGUAGES.map(({ scryfall, tag }) => [tag, scryfall]));

const MAX_TAG_LENGTH = 64;
// BCP 47 also allows languages of five to eight letters, but has none: "russian" is a mistake.
const TAG_SHAPE = /^[a-z]{2,3}(?:-[a-z0-9]{1,8})*$/;
const MAX_REMEMBERED_TAGS = 1000;

interface Resolved {
  readonly canonical: string;
  readonly stored: string;
  readonly chain: readonly string[];
}

// Intl.Locale takes tens of microseconds, and every request asks.
const remembered = new Map<string, Resolved>();

function resolve(tag: string): Resolved | undefined {
  if (tag.length > MAX_TAG_LENGTH) return undefined;
  const known = remembered.get(tag);
  if (known) return known;
  const locale = readTag(tag);
  if (!locale) return undefined;
  if (remembered.size >= MAX_REMEMBERED_TAGS) remembered.clear();
  const resolved = describe(locale);
  remembered.set(tag, resolved);
  return resolved;
}

function readTag(tag: string): Intl.Locale | undefined {
  const plain = tag.trim().toLowerCase().replaceAll('_', '-');
  if (!TAG_SHAPE.test(plain)) return undefined;
  try {
    const { baseName } = new Intl.Locale(TAG_BY_SCRYFALL.get(plain) ?? plain);
    return /^und(?:-|$)/.test(baseName) ? undefined : new Intl.Locale(baseName);
  } catch {
    return undefined;
  }
}

function describe(locale: Intl.Locale): Resolved {
  const { baseName, language, region } = locale;
  const join = (...subtags: (string | undefined)[]): string => subtags.filter(Boolean).join('-');
  const variants = baseName.slice(join(language, locale.script, region).length + 1);
  // Neither way of writing Chinese stands in for the other, so its tags always end in a script, never in `zh`.
  const isChinese = language === 'zh';
  const script = isChinese ? locale.maximize().script : locale.script;
  const keepsScript = isChinese || script !== new Intl.Locale(language).maximize().script;
  const base = join(language, keepsScript ? script : undefined);
  const keepsRegion = region !== undefined && region !== new Intl.Locale(base).maximize().region;
  const impliesScript = isChinese && script === new Intl.Locale(join(language, region)).maximize().script;
  const regional = keepsRegion ? join(impliesScript ? language : base, region) : base;
  const stored = join(regional, variants);
  const chain = new Set([baseName, stored, regional, base, isChinese ? base : language]);
  return { canonical: baseName, stored, chain: [...chain] };
}

/** The canonical BCP 47 form, without extensions, of a tag or a Scryfall code. Undefined if it is malformed. */
export function parseLocale(tag: string): string | undefined {
  return resolve(tag)?.canonical;
}

/** The tags to look under, best first: ru-RU, then ru. It includes `storedLocale`; English is not appended. */
export function fallbackChain(locale: string): string[] {
  return [...(resolve(locale)?.chain ?? [locale])];
}

/** The tag that data is stored under: a language's usual script and region are left out, so pt-BR is `pt`. */
export function storedLocale(locale: string): string {
  return resolve(locale)?.stored ?? locale;
}

/** A code that Scryfall adds later is read as a tag, so that its names are not lost. */
export function localeOfScryfall(code: string): string | undefined {
  return resolve(code)?.stored;
}

export function localeOfMtgjson(language: string): string | undefined {
  return TAG_BY_MTGJSON.get(language.trim().toLowerCase());
}

/** Scryfall's code for the nearest language that it has, or else the stored tag. */
export function scryfallCode(locale: string): string {
  for (const tag of fallbackChain(locale)) {
    const code = SCRYFALL_BY_TAG.get(tag);
    if (code) return code;
  }
  return storedLocale(locale);
}

/** A tag's first part: `pt` for pt-BR. */
export const primaryLanguage = (locale: string): string => locale.toLowerCase().split(/[-_]/)[0] ?? '';

export function isEnglish(locale: string): boolean {
  return resolve(locale)?.chain.at(-1) === 'en';
}
