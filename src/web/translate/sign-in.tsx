import { type ReactNode, useState } from 'react';
import { TextField } from '../ui/fields.js';
import { useTitle } from '../ui/hooks.js';
import { useMessages } from '../ui/language.js';
import { Notice } from '../ui/states.js';
import { writeStored } from '../ui/stored.js';
import { LanguageCoverage } from './coverage.js';

// Anything else can't be sent in a header.
const SENDABLE = /^[!-~]{1,500}$/;

export function SignIn({ refused = false }: { refused?: boolean }): ReactNode {
  const t = useMessages('team');
  const [typed, setTyped] = useState('');
  const [isMalformed, setMalformed] = useState(false);
  useTitle(t.signInTitle);
  return (
    <div className="sign-in stack loose">
      <form
        className="panel stack"
        onSubmit={(event) => {
          event.preventDefault();
          const token = typed.trim().replace(/^Bearer\s+/i, '');
          setMalformed(!SENDABLE.test(token));
          if (SENDABLE.test(token)) writeStored('token', token);
        }}
      >
        <h1>{t.signInTitle}</h1>
        <p className="muted">{t.signInText}</p>
        <TextField
          label={t.token}
          type="password"
          autoComplete="current-password"
          placeholder="unmorph_…"
          autoFocus
          required
          value={typed}
          onChange={setTyped}
        />
        {(refused || isMalformed) && <Notice tone="bad">{t.unknownToken}</Notice>}
        <button type="submit" className="primary">
          {t.signIn}
        </button>
        <p className="small muted">
          {t.noToken} <code className="block">npx unmorph token create --name NAME --role reviewer</code>
        </p>
      </form>
      <LanguageCoverage />
    </div>
  );
}
