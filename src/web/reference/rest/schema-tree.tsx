import { type ReactNode, useState } from 'react';
import { useMessages } from '../../ui/language.js';
import { Description } from '../parts.js';
import { type OpenApi, objectsIn, type Schema, typeName } from './openapi.js';

interface Props {
  schema: Schema;
  document: OpenApi;
}

/** A nested object is drawn only once it is opened: schemas may refer to each other in a circle. */
function Property({ name, schema, document }: Props & { name: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const line = (
    <>
      <span className="signature">
        <strong>{name}</strong> <span className="type">{typeName(schema)}</span>
      </span>{' '}
      <Description text={schema.description} />
    </>
  );
  if (objectsIn(schema, document).length === 0) return <div className="leaf">{line}</div>;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{line}</summary>
      {isOpen && <SchemaTree schema={schema} document={document} />}
    </details>
  );
}

export function SchemaTree({ schema, document }: Props): ReactNode {
  const t = useMessages('reference');
  return objectsIn(schema, document).map(({ properties = {}, required = [] }, index) => (
    <div key={index} className="schema-tree">
      {index > 0 && <small>{t.or}</small>}
      <ul lang="en">
        {Object.entries(properties).map(([name, property]) => (
          <li key={name}>
            <Property name={required.includes(name) ? name : `${name}?`} schema={property} document={document} />
          </li>
        ))}
      </ul>
    </div>
  ));
}
