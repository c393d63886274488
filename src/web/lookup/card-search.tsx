import { type ReactNode, useEffect, useRef } from 'react';
import { useLocation } from 'wouter';
import { request } from '../api/request.js';
import { cardPath } from '../ui/card-link.js';
import { CardPicker } from '../ui/card-picker.js';
import { useMessages } from '../ui/language.js';
import { NamesOfCard } from './operations.js';
import { useReading } from './reading.js';

const SAME_NAME = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true });

/** Who types a Russian name wants Russian rulings. An English name says nothing: everyone types those. */
async function languageOfName(name: string, locale: string): Promise<string> {
  const found = await request(NamesOfCard, { name, locale }).catch(() => undefined);
  const names = found?.findCard.card?.names.filter(({ text }) => SAME_NAME.compare(text, name) === 0) ?? [];
  return names.some((each) => each.locale === 'en' || each.locale === locale) ? locale : (names[0]?.locale ?? locale);
}

export function CardSearch({ focused = false }: { focused?: boolean }): ReactNode {
  const t = useMessages('lookup');
  const [, navigate] = useLocation();
  const { locale } = useReading();
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => {
    if (focused) input.current?.focus();
    const onKey = (event: KeyboardEvent): void => {
      const isTyping = (event.composedPath()[0] as Element).closest?.('input, textarea, select, [contenteditable]');
      if (event.key !== '/' || isTyping || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      input.current?.focus();
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [focused]);

  return (
    <search>
      <CardPicker
        label={t.search}
        placeholder={focused ? t.searchHint : t.search}
        locale={locale}
        inputRef={input}
        onPick={async (name) => navigate(cardPath(name, await languageOfName(name, locale)))}
      />
    </search>
  );
}
