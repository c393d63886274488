import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { Select, TextField } from '../ui/fields.js';
import { withParameters } from '../ui/hooks.js';
import { useFormats, useMessages } from '../ui/language.js';
import { writeStored } from '../ui/stored.js';
import { useTeam } from './team.js';

const OTHER = 'other';

/** In its usual letter case. Undefined for English, and for what is no tag. */
export function targetTag(text: string | null): string | undefined {
  try {
    const { baseName, language } = new Intl.Locale(text?.trim().replaceAll('_', '-') ?? '');
    return language === 'en' || language.length > 3 ? undefined : baseName;
  } catch {
    return undefined;
  }
}

export function WorkLanguage({ locales }: { locales: readonly string[] }): ReactNode {
  const t = useMessages('team');
  const formats = useFormats();
  const { locale, tokenId } = useTeam();
  const [path, navigate] = useLocation();
  const [typed, setTyped] = useState<string>();

  function choose(lang: string | undefined): void {
    if (!lang) return;
    setTyped(undefined);
    writeStored(`work-language.${tokenId}`, lang);
    navigate(withParameters(path, { lang }));
  }

  if (typed === undefined) {
    const options = [...new Set([...locales, locale])].map((tag) => [tag, formats.languageName(tag)] as const);
    return (
      <Select
        bare
        label={t.workLanguage}
        value={locale}
        options={[...options, [OTHER, t.otherLanguage]]}
        onChange={(tag) => (tag === OTHER ? setTyped('') : choose(tag))}
      />
    );
  }
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        choose(targetTag(typed));
      }}
    >
      <small>{t.languageTagHint}</small>
      <TextField bare autoFocus label={t.languageTag} size={8} value={typed} onChange={setTyped} />
      <button type="submit" className="primary" disabled={!targetTag(typed)}>
        {t.start}
      </button>
      <button type="button" onClick={() => setTyped(undefined)}>
        {t.cancel}
      </button>
    </form>
  );
}
