import { json } from '@codemirror/lang-json';
import { useMutation, useQuery } from '@tanstack/react-query';
import { graphql as graphqlSupport } from 'cm6-graphql';
import {
  buildClientSchema,
  type GraphQLSchema,
  getIntrospectionQuery,
  type IntrospectionQuery,
  parse,
  print,
} from 'graphql';
import { Play } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Operation } from '../../api/operation.js';
import { request } from '../../api/request.js';
import { CopyButton } from '../../ui/copy-button.js';
import { Checkbox, Select } from '../../ui/fields.js';
import { useTitle } from '../../ui/hooks.js';
import { useMessages } from '../../ui/language.js';
import { ShortcutButton } from '../../ui/shortcuts.js';
import { Failure, Loaded, Loading, Notice } from '../../ui/states.js';
import { useStored } from '../../ui/stored.js';
import { type Call, call, curlOf } from '../exchange.js';
import { ApiToolbar, Timing } from '../parts.js';
import { CodeEditor } from './code-editor.js';
import { EXAMPLES, type Example } from './examples.js';
import { SchemaBrowser } from './schema-browser.js';

type ExampleName = keyof typeof EXAMPLES;

const JSON_SUPPORT = json();
const NAMES = Object.keys(EXAMPLES) as ExampleName[];

const variablesOf = ({ variables = {} }: Example): string => JSON.stringify(variables, null, 2);

async function loadSchema(): Promise<GraphQLSchema> {
  const introspection = getIntrospectionQuery() as unknown as Operation<IntrospectionQuery, object>;
  return buildClientSchema(await request(introspection, {}));
}

function callOf(query: string, variables: string, token: string | undefined): Call | SyntaxError {
  try {
    const text = JSON.stringify({ query, variables: JSON.parse(variables.trim() || '{}') });
    return { method: 'POST', path: '/graphql', body: { type: 'application/json', text }, token };
  } catch (error) {
    return error as SyntaxError;
  }
}

function tidied(query: string): string {
  try {
    return print(parse(query));
  } catch {
    // The editor marks the fault already.
    return query;
  }
}

function Pane({ title, head, children }: { title: string; head?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section className="panel flush pane">
      <div className="section-head">
        <h2 className="label">{title}</h2>
        {head}
      </div>
      {children}
    </section>
  );
}

export default function Explorer(): ReactNode {
  const t = useMessages('reference');
  const schema = useQuery({ queryKey: ['schema'], queryFn: loadSchema, staleTime: Infinity });
  const language = useMemo(() => graphqlSupport(schema.data), [schema.data]);
  const [storedQuery, setQuery] = useStored('explorer.query');
  const [storedVariables, setVariables] = useStored('explorer.variables');
  const [token] = useStored('token');
  const [sendsToken, setSendsToken] = useState(false);
  const run = useMutation({ mutationFn: call });
  const query = storedQuery ?? EXAMPLES.rulings.query;
  const variables = storedVariables ?? variablesOf(EXAMPLES.rulings);
  const example = NAMES.find((name) => EXAMPLES[name].query === query);
  const asked = callOf(query, variables, (sendsToken && token) || undefined);
  const isBroken = asked instanceof SyntaxError;
  useTitle(t.explorer);

  function show(name: ExampleName | ''): void {
    if (!name) return;
    setQuery(EXAMPLES[name].query);
    setVariables(variablesOf(EXAMPLES[name]));
    run.mutate(callOf(EXAMPLES[name].query, variablesOf(EXAMPLES[name]), undefined) as Call);
  }

  const options = NAMES.map((name) => [name, t.examples[name]] as const);
  return (
    <div className="page wide">
      <h1 className="unseen">{t.explorer}</h1>
      <ApiToolbar>
        <code className="small">POST {location.origin}/graphql</code>
      </ApiToolbar>
      <div className="stack">
        <div className="row">
          <ShortcutButton
            shortcut="Mod+Enter"
            className="primary"
            disabled={isBroken || run.isPending}
            onClick={() => isBroken || run.mutate(asked)}
          >
            <Play /> {t.run}
          </ShortcutButton>
          <Select<ExampleName | ''>
            bare
            label={t.example}
            value={example ?? ''}
            options={example ? options : [['', t.ownQuery], ...options]}
            onChange={show}
          />
          <button type="button" onClick={() => setQuery(tidied(query))}>
            {t.tidy}
          </button>
          {!isBroken && <CopyButton text={curlOf(asked)} label={t.copyCurl} />}
          {token && <Checkbox label={t.withToken} checked={sendsToken} onChange={setSendsToken} />}
        </div>
        <div className="explorer">
          <div className="request">
            <Pane title={t.query}>
              <CodeEditor label={t.query} value={query} language={language} onChange={setQuery} />
            </Pane>
            <Pane title={t.variables}>
              <CodeEditor label={t.variables} value={variables} language={JSON_SUPPORT} onChange={setVariables} />
              {isBroken && (
                <Notice tone="warn">
                  {t.badVariables} {asked.message}
                </Notice>
              )}
            </Pane>
          </div>
          <Pane title={t.response} head={<span role="status">{run.data && <Timing {...run.data} />}</span>}>
            {run.data && <CodeEditor label={t.response} value={run.data.text ?? ''} language={JSON_SUPPORT} />}
            {run.error && <Failure error={run.error} />}
            {run.isPending && <Loading />}
            {run.isIdle && <p className="hint">{t.noResponse}</p>}
          </Pane>
          <Pane title={t.schema}>
            <Loaded query={schema}>{(loaded) => <SchemaBrowser schema={loaded} />}</Loaded>
          </Pane>
        </div>
      </div>
    </div>
  );
}
