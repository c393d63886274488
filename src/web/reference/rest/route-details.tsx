import { useMutation } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { CopyButton } from '../../ui/copy-button.js';
import { Checkbox } from '../../ui/fields.js';
import { withParameters } from '../../ui/hooks.js';
import { useFormats, useMessages } from '../../ui/language.js';
import { Failure } from '../../ui/states.js';
import { useStored } from '../../ui/stored.js';
import { type Answer, type Call, call, curlOf } from '../exchange.js';
import { Description, Timing } from '../parts.js';
import { type OpenApi, type Parameter, type Route, typeName, valuesOf } from './openapi.js';
import { SAMPLES } from './samples.js';
import { SchemaTree } from './schema-tree.js';

const MAX_SHOWN = 50_000;

function pathOf({ path, parameters = [] }: Route, values: Record<string, string>): string {
  const filled = path.replace(/\{(\w+)\}/g, (whole, name) => (values[name] ? encodeURIComponent(values[name]) : whole));
  const inQuery = parameters.filter((parameter) => parameter.in === 'query');
  return withParameters(filled, Object.fromEntries(inQuery.map(({ name }) => [name, values[name]])));
}

interface FieldProps {
  parameter: Parameter;
  value: string;
  onChange: (value: string) => void;
}

function ParameterField({
  parameter: { name, required, description, schema },
  value,
  onChange,
}: FieldProps): ReactNode {
  const t = useMessages('reference');
  const id = useId();
  const values = valuesOf(schema).filter(Boolean);
  return (
    <li>
      <div>
        <span className="signature">
          <label htmlFor={id}>
            <strong>{name}</strong>
          </label>{' '}
          <span className="type">{typeName(schema)}</span>
        </span>{' '}
        {required && <span className="badge warn">{t.required}</span>}
        <div>
          <Description text={description} />
        </div>
      </div>
      {values.length > 0 ? (
        <select id={id} required={required} value={value} onChange={({ target }) => onChange(target.value)}>
          {['', ...values].map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      ) : (
        <input id={id} required={required} value={value} onChange={({ target }) => onChange(target.value)} />
      )}
    </li>
  );
}

function AnswerText({ answer: { status, type, text } }: { answer: Answer }): ReactNode {
  const t = useMessages('reference');
  const formats = useFormats();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <samp tabIndex={0}>
      {text?.slice(0, MAX_SHOWN) ?? (status === 0 ? t.redirect : t.binary(type))}
      {text && text.length > MAX_SHOWN && `\n\n${t.cutShort(formats.number(MAX_SHOWN))}`}
    </samp>
  );
}

export function RouteDetails({ route, document }: { route: Route; document: OpenApi }): ReactNode {
  const t = useMessages('reference');
  const { method, parameters = [], requestBody, responses } = route;
  const sample = SAMPLES[route.id];
  const [values, setValues] = useState(sample?.parameters ?? {});
  const [body, setBody] = useState(sample?.body ?? (requestBody && { type: 'application/json', text: '{}' }));
  const [token] = useStored('token');
  const [sendsToken, setSendsToken] = useState(false);
  const run = useMutation({ mutationFn: call });
  const asked: Call = { method, path: pathOf(route, values), body, token: (sendsToken && token) || undefined };
  const weight = ({ name, required }: Parameter): number => (required ? 2 : sample?.parameters?.[name] ? 1 : 0);
  const bodySchema = requestBody?.content['application/json']?.schema;
  const answers = responses?.['200']?.content ?? {};
  const answerSchema = answers['application/json']?.schema;
  return (
    <div className="route-details">
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          run.mutate(asked);
        }}
      >
        <Description text={route.description} />
        {parameters.length > 0 && <h3 className="label">{t.parameters}</h3>}
        <ul className="entries parameters">
          {parameters
            .toSorted((a, b) => weight(b) - weight(a))
            .map((parameter) => (
              <ParameterField
                key={parameter.name}
                parameter={parameter}
                value={values[parameter.name] ?? ''}
                onChange={(value) => setValues({ ...values, [parameter.name]: value })}
              />
            ))}
        </ul>
        {body && (
          <>
            <h3 className="label">{t.body}</h3>
            {bodySchema && <SchemaTree schema={bodySchema} document={document} />}
            <textarea
              aria-label={t.body}
              rows={6}
              spellCheck={false}
              value={body.text}
              onChange={({ target }) => setBody({ ...body, text: target.value })}
            />
          </>
        )}
        <div className="row">
          <button type="submit" className="primary" aria-disabled={run.isPending}>
            <Play /> {t.send}
          </button>
          {token && <Checkbox label={t.withToken} checked={sendsToken} onChange={setSendsToken} />}
          <span role="status">{run.data && run.data.status > 0 && <Timing {...run.data} />}</span>
        </div>
      </form>
      <div className="stack">
        <div className="terminal">
          <div className="command">
            <code>{curlOf(asked)}</code>
            <CopyButton text={curlOf(asked)} />
          </div>
          {run.data && <AnswerText answer={run.data} />}
        </div>
        {run.error && <Failure error={run.error} />}
        {Object.keys(answers).length > 0 && (
          <h3 className="label">
            {t.answer}: {Object.keys(answers).join(', ')}
          </h3>
        )}
        {answerSchema && <SchemaTree schema={answerSchema} document={document} />}
      </div>
    </div>
  );
}
