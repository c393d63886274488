import { messages as english, type Messages } from './en.js';

/** The interface's languages, by tag. English comes with the app, and another is fetched when a reader wants it. */
export const LANGUAGES = {
  en: async () => ({ messages: english }),
  ru: () => import('./ru.js'),
  'zh-Hans': () => import('./zh-hans.js'),
} satisfies Record<string, () => Promise<{ messages: Messages }>>;

export type Language = keyof typeof LANGUAGES;

/** For the language switch, where a tag is too long. */
export const SHORT_NAMES: Partial<Record<Language, string>> = { 'zh-Hans': '简体' };
