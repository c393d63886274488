import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { CardSearch } from '../lookup/card-search.js';
import { useMessages } from '../ui/language.js';
import logo from './logo.svg';
import { LanguageSwitch, ThemeSwitch } from './preferences.js';

export function Header(): ReactNode {
  const t = useMessages('shell');
  const [path] = useLocation();
  const current = /^\/(?:card|search|rule)\b/.test(path) ? '/' : `/${path.split('/')[1]}`;
  const sections = { '/': t.lookUp, '/deck': t.deck, '/judge': t.judge, '/translate': t.translate, '/api': t.api };
  return (
    <header className="site-header">
      <button type="button" className="skip" onClick={() => document.getElementById('main')?.focus()}>
        {t.skip}
      </button>
      <Link href="/" className="brand">
        <img src={logo} alt="" width={28} height={28} />
        Unmorph
      </Link>
      <nav aria-label={t.sections}>
        {Object.entries(sections).map(([href, text]) => (
          <Link key={href} href={href} aria-current={href === current ? 'page' : undefined}>
            {text}
          </Link>
        ))}
      </nav>
      {path !== '/' && <CardSearch />}
      <div className="preferences">
        <LanguageSwitch />
        <ThemeSwitch />
      </div>
    </header>
  );
}
