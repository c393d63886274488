/** ISO 15924 names some ways of writing that Unicode has as several scripts. */
const UNICODE_SCRIPTS: Record<string, string[]> = {
  Hans: ['Han'],
  Hant: ['Han'],
  Jpan: ['Han', 'Hiragana', 'Katakana'],
  Kore: ['Hangul', 'Han'],
};

/** The Unicode scripts that a locale is written in. */
export function scriptsOf(locale: string): string[] {
  const { script } = new Intl.Locale(locale).maximize();
  return script ? (UNICODE_SCRIPTS[script] ?? [script]) : [];
}

/** Whether a text has a letter of the locale's script that English lacks. */
export function isWrittenAs(text: string, locale: string): boolean {
  const letters = text.replace(/\p{ASCII}/gu, '');
  return (
    letters !== '' &&
    scriptsOf(locale).some((script) => {
      try {
        return new RegExp(`\\p{sc=${script}}`, 'u').test(letters);
      } catch {
        // A tag may name a script that Unicode does not have.
        return false;
      }
    })
  );
}
