import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { rest } from '../../api/request.js';
import { TextField } from '../../ui/fields.js';
import { useTitle } from '../../ui/hooks.js';
import { useMessages } from '../../ui/language.js';
import { Loaded } from '../../ui/states.js';
import { ApiToolbar, Description } from '../parts.js';
import { type OpenApi, type Route, routesOf } from './openapi.js';
import { RouteDetails } from './route-details.js';

const DOCUMENT = '/openapi.json';

function RouteRow({ route, document }: { route: Route; document: OpenApi }): ReactNode {
  const [wasOpened, setOpened] = useState(false);
  return (
    <details className="route" onToggle={() => setOpened(true)}>
      <summary>
        <span className={route.method === 'GET' ? 'badge info' : 'badge good'}>{route.method}</span>{' '}
        <strong className="signature">{route.path}</strong> <Description text={route.summary} />
      </summary>
      {wasOpened && <RouteDetails route={route} document={document} />}
    </details>
  );
}

function Groups({ document, wanted }: { document: OpenApi; wanted: string }): ReactNode {
  const t = useMessages('reference');
  const routes = routesOf(document).filter(({ id, summary }) => `${id} ${summary}`.toLowerCase().includes(wanted));
  if (routes.length === 0) return <p className="muted">{t.nothingFound}</p>;
  return [...new Set([...Object.keys(t.groups), ...routes.map(({ group }) => group)])].map((name) => {
    const members = routes.filter(({ group }) => group === name);
    return (
      members.length > 0 && (
        <section key={name} className="stack">
          <h2>{t.groups[name] ?? name}</h2>
          <div className="panel flush">
            {members.map((route) => (
              <RouteRow key={route.id} route={route} document={document} />
            ))}
          </div>
        </section>
      )
    );
  });
}

export default function RestReference(): ReactNode {
  const t = useMessages('reference');
  const query = useQuery({
    queryKey: [DOCUMENT],
    queryFn: async (): Promise<OpenApi> => (await rest(DOCUMENT)).json(),
  });
  const [typed, setTyped] = useState('');
  useTitle(t.reference);
  return (
    <div className="page wide">
      <ApiToolbar>
        <a className="small" href={DOCUMENT}>
          openapi.json
        </a>
      </ApiToolbar>
      <div className="stack loose workspace-page">
        <div className="section-head">
          <div>
            <h1>{t.reference}</h1>
            <p className="muted">{t.restIntro}</p>
          </div>
          <TextField bare type="search" label={t.findRoute} value={typed} onChange={setTyped} />
        </div>
        <Loaded query={query}>
          {(document) => <Groups document={document} wanted={typed.trim().toLowerCase()} />}
        </Loaded>
      </div>
    </div>
  );
}
