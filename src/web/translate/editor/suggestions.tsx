import type { ReactNode } from 'react';
import { useFormats, useMessages } from '../../ui/language.js';
import { ManaText } from '../../ui/mana.js';
import { ShortcutButton } from '../../ui/shortcuts.js';
import { Loaded } from '../../ui/states.js';
import { Difference } from '../difference.js';
import { useTeam, useTeamQuery } from '../team.js';
import { Suggestions } from './operations.js';

export function SuggestionList({ passageId, onUse }: { passageId: string; onUse: (text: string) => void }): ReactNode {
  const t = useMessages('editor');
  const formats = useFormats();
  const { locale, mayWrite } = useTeam();
  return (
    <section className="panel stack">
      <h2>{t.suggestions}</h2>
      <Loaded query={useTeamQuery(Suggestions, { passageId, locale })}>
        {({ passage }) =>
          passage?.suggestions.length ? (
            <ul className="entries">
              {passage.suggestions.map(({ text, score, nameSwapped, difference }, index) => (
                <li key={index}>
                  <div className="section-head">
                    <span className="meta">
                      <span className={score >= 0.8 ? 'badge good' : 'badge'}>
                        {t.match(formats.share(Math.floor(score * 100), 100))}
                      </span>
                      {nameSwapped && <span className="badge warn">{t.nameSwapped}</span>}
                    </span>
                    {mayWrite && (
                      <ShortcutButton shortcut={`Alt+Digit${index + 1}`} className="small" onClick={() => onUse(text)}>
                        {t.use}
                      </ShortcutButton>
                    )}
                  </div>
                  <div className="side-by-side">
                    <Difference parts={difference} lang="en" />
                    <p lang={locale} dir="auto">
                      <ManaText text={text} />
                    </p>
                  </div>
                </li>
              ))}
            </ul>
          ) : (
            <p className="muted small">{t.noSuggestions}</p>
          )
        }
      </Loaded>
    </section>
  );
}
