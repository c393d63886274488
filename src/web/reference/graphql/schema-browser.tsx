import {
  type GraphQLArgument,
  type GraphQLNamedType,
  type GraphQLSchema,
  type GraphQLType,
  getNamedType,
  isEnumType,
  isUnionType,
} from 'graphql';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { TextField } from '../../ui/fields.js';
import { IconButton } from '../../ui/icon-button.js';
import { useMessages } from '../../ui/language.js';
import { Description } from '../parts.js';

const MAX_MATCHES = 40;

interface Member {
  name: string;
  description?: string | null;
  type?: GraphQLType;
  args?: readonly GraphQLArgument[];
}

type Open = (typeName: string) => void;

function membersOf(type: GraphQLNamedType): readonly Member[] {
  if (isEnumType(type)) return type.getValues();
  if (isUnionType(type))
    return type.getTypes().map((each) => ({ name: '', type: each, description: each.description }));
  return 'getFields' in type ? Object.values(type.getFields()) : [];
}

function TypeLink({ type, onOpen }: { type: GraphQLType; onOpen: Open }): ReactNode {
  return (
    <button type="button" className="link" onClick={() => onOpen(getNamedType(type).name)}>
      {String(type)}
    </button>
  );
}

function Members({ members, onOpen }: { members: readonly Member[]; onOpen: Open }): ReactNode {
  return (
    <ul className="entries" lang="en">
      {members.map(({ name, description, type, args = [] }, index) => (
        <li key={index}>
          <div className="signature">
            <strong>{name}</strong>
            {args.length > 0 && '('}
            {args.map((argument) => (
              <span key={argument.name} className="argument" title={argument.description ?? undefined}>
                {argument.name}: <TypeLink type={argument.type} onOpen={onOpen} />
                {argument.defaultValue !== undefined && ` = ${JSON.stringify(argument.defaultValue)}`}
              </span>
            ))}
            {args.length > 0 && ')'}
            {name && type && ': '}
            {type && <TypeLink type={type} onOpen={onOpen} />}
          </div>
          <Description text={description} />
        </li>
      ))}
    </ul>
  );
}

function matching(schema: GraphQLSchema, text: string): Member[] {
  const has = (name: string): boolean => name.toLowerCase().includes(text.toLowerCase());
  const types = Object.values(schema.getTypeMap()).filter(({ name }) => !name.startsWith('__'));
  return [
    ...types.filter(({ name }) => has(name)).map((type) => ({ name: '', type, description: type.description })),
    ...types.flatMap((type) =>
      membersOf(type)
        .filter(({ name }) => has(name))
        .map((member) => ({ ...member, name: `${type.name}.${member.name}` })),
    ),
  ].slice(0, MAX_MATCHES);
}

export function SchemaBrowser({ schema }: { schema: GraphQLSchema }): ReactNode {
  const t = useMessages('reference');
  const [trail, setTrail] = useState<string[]>([]);
  const [typed, setTyped] = useState('');
  const type = schema.getType(trail.at(-1) ?? 'Query');
  const members = typed.trim() ? matching(schema, typed.trim()) : type ? membersOf(type) : [];

  function open(name: string): void {
    setTyped('');
    setTrail([...trail, name]);
  }

  return (
    <>
      <div className="stack tight schema-head">
        <TextField bare type="search" label={t.findInSchema} value={typed} onChange={setTyped} />
        <div className="chips">
          <IconButton
            icon={ArrowLeft}
            label={t.back}
            disabled={trail.length === 0}
            onClick={() => setTrail(trail.slice(0, -1))}
          />
          {[...new Set(['Query', 'Mutation', type?.name ?? 'Query'])].map((name) => (
            <button
              key={name}
              type="button"
              className="chip"
              aria-pressed={name === type?.name}
              onClick={() => open(name)}
            >
              {name}
            </button>
          ))}
        </div>
      </div>
      <div className="stack schema-members" key={type?.name}>
        {!typed.trim() && <Description text={type?.description} />}
        <Members members={members} onOpen={open} />
        {typed.trim() && members.length === 0 && <p className="muted small">{t.nothingFound}</p>}
      </div>
    </>
  );
}
