import { type ReactNode, useEffect, useRef } from 'react';
import { useLocation } from 'wouter';
import { cardPath } from '../ui/card-link.js';
import { CardPicker } from '../ui/card-picker.js';
import { useParameters } from '../ui/hooks.js';
import { useMessages } from '../ui/language.js';
import { rulePath } from '../ui/rule-link.js';
import { useReading } from './reading.js';
import { isRuleNumber, MAX_TYPED_LENGTH, searchPath } from './typed.js';

/** The one box for names, card searches, rulings, rules and questions. */
export function CardSearch({ focused = false }: { focused?: boolean }): ReactNode {
  const t = useMessages('lookup');
  const [path, navigate] = useLocation();
  const [parameters] = useParameters();
  const { locale } = useReading();
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => {
    if (focused) input.current?.focus();
    const onKey = (event: KeyboardEvent): void => {
      const isTyping = (event.composedPath()[0] as Element).closest?.('input, textarea, select, [contenteditable]');
      if (event.key !== '/' || isTyping || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [focused]);

  const open = (address: string): void => navigate(address, { state: { wasTyped: true } });
  return (
    <search>
      <CardPicker
        label={t.search}
        placeholder={t.searchHint}
        locale={locale}
        inputRef={input}
        onPick={(name) => open(cardPath(name, locale))}
        search={{
          maxLength: MAX_TYPED_LENGTH,
          hint: t.enterToSearch,
          current: (path === '/search' && parameters.get('q')) || '',
          onEnter: (text) => open(isRuleNumber(text) ? rulePath(text, locale) : searchPath(text, locale)),
        }}
      />
    </search>
  );
}
