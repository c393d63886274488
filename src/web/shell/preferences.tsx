import { Moon, Sun } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useSyncExternalStore } from 'react';
import { LANGUAGES, type Language, SHORT_NAMES } from '../languages/index.js';
import { useLanguage, useMessages } from '../ui/language.js';
import { Segmented } from '../ui/segmented.js';
import { useStored } from '../ui/stored.js';

export function LanguageSwitch(): ReactNode {
  const t = useMessages('shell');
  const [language, setLanguage] = useLanguage();
  const options = (Object.keys(LANGUAGES) as Language[]).map(
    (tag) => [tag, SHORT_NAMES[tag] ?? tag.toUpperCase()] as const,
  );
  return <Segmented label={t.language} value={language} options={options} onChange={setLanguage} />;
}

const systemDark = matchMedia('(prefers-color-scheme: dark)');

function onSystemChange(listener: () => void): () => void {
  systemDark.addEventListener('change', listener);
  return () => systemDark.removeEventListener('change', listener);
}

export function ThemeSwitch(): ReactNode {
  const t = useMessages('shell');
  const system = useSyncExternalStore(onSystemChange, () => (systemDark.matches ? 'dark' : 'light'));
  const [chosen, choose] = useStored('theme');
  const theme = chosen ?? system;
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  const [other, label] = theme === 'dark' ? ['light', t.toLight] : ['dark', t.toDark];
  // Switching back to the system's theme follows the system again.
  const toggle = (): void => choose(other === system ? null : other);
  return (
    <button type="button" className="quiet icon" onClick={toggle} aria-label={label} title={label}>
      {theme === 'dark' ? <Sun /> : <Moon />}
    </button>
  );
}
