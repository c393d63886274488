import { messages as english, type Messages } from './en.js';

/** The interface's languages, by tag. English comes with the app, and another is fetched when a reader wants it. */
export const LANGUAGES = {
  en: async () => ({ messages: english }),
  ru: () => import('./ru.js'),
} satisfies Record<string, () => Promise<{ messages: Messages }>>;

export type Language = keyof typeof LANGUAGES;
