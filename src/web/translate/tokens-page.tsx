import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { graphql } from '../api/operation.js';
import type { Role } from '../generated/graphql.js';
import { CopyButton } from '../ui/copy-button.js';
import { Checkbox, Select, TextField } from '../ui/fields.js';
import { useTitle } from '../ui/hooks.js';
import { useFormats, useMessages } from '../ui/language.js';
import { Failure, Loaded, Notice } from '../ui/states.js';
import { useTeam, useTeamMutation, useTeamQuery } from './team.js';

const Tokens = graphql(`query Tokens { tokens { id name role locales createdAt revokedAt } }`);
const CreateToken = graphql(`
  mutation CreateToken($input: CreateTokenInput!) { createToken(input: $input) { secret token { name } } }
`);
const RevokeToken = graphql(`mutation RevokeToken($id: ID!) { revokeToken(id: $id) { id } }`);

function NewToken(): ReactNode {
  const t = useMessages('tokens');
  const team = useMessages('team');
  const { locale } = useTeam();
  const language = useFormats().languageName(locale);
  const create = useTeamMutation(CreateToken);
  const [name, setName] = useState('');
  const [role, setRole] = useState<Role>('TRANSLATOR');
  const [isForAll, setForAll] = useState(false);
  const created = create.data?.createToken;
  return (
    <form
      className="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        create.mutate({ input: { name, role, locales: isForAll ? [] : [locale] } }, { onSuccess: () => setName('') });
      }}
    >
      <div className="fields">
        <TextField label={t.name} required value={name} onChange={setName} />
        <Select
          label={t.role}
          value={role}
          options={Object.entries(team.roles) as [Role, string][]}
          onChange={setRole}
        />
      </div>
      <div className="row">
        <button type="submit" className="primary" disabled={create.isPending}>
          <Plus /> {t.create}
        </button>
        <Checkbox label={t.notOnly(language)} checked={isForAll} onChange={setForAll} />
      </div>
      {create.error && <Failure error={create.error} />}
      {created && (
        <Notice tone="good">
          <p role="status">{t.created(created.token.name)}</p>
          <div className="row">
            <code>{created.secret}</code>
            <CopyButton text={created.secret} />
          </div>
        </Notice>
      )}
    </form>
  );
}

export function TokensPage(): ReactNode {
  const t = useMessages('tokens');
  const team = useMessages('team');
  const formats = useFormats();
  const { tokenId } = useTeam();
  const revoke = useTeamMutation(RevokeToken);
  useTitle(team.tokens);
  return (
    <div className="stack loose workspace-page">
      <div>
        <h1>{team.tokens}</h1>
        <p className="muted">{t.about}</p>
      </div>
      {revoke.error && <Failure error={revoke.error} />}
      <Loaded query={useTeamQuery(Tokens, {})}>
        {({ tokens }) => (
          <div className="columns">
            <ul className="panel entries">
              {tokens.map(({ id, name, role, locales, createdAt, revokedAt }) => (
                <li key={id}>
                  <div className="section-head">
                    <strong>{name}</strong>
                    {id === tokenId || revokedAt ? (
                      <span className="badge">{revokedAt ? t.revoked : t.you}</span>
                    ) : (
                      <button
                        type="button"
                        className="small bad"
                        onClick={() => confirm(t.confirmRevoke(name)) && revoke.mutate({ id })}
                      >
                        {t.revoke}
                      </button>
                    )}
                  </div>
                  <span className="meta">
                    <span className="badge">{team.roles[role]}</span>
                    {locales.map(formats.languageName).join(', ') || t.allLanguages}
                    <time dateTime={createdAt}>{formats.moment(createdAt)}</time>
                  </span>
                </li>
              ))}
            </ul>
            <NewToken />
          </div>
        )}
      </Loaded>
    </div>
  );
}
