// As much of OpenAPI 3.1 as the server's own document uses.
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

export interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  description?: string;
  schema: Schema;
}

type Content = Record<string, { schema?: Schema }>;

interface OperationObject {
  summary?: string;
  description?: string;
  tags?: string[];
  parameters?: Parameter[];
  requestBody?: { content: Content };
  responses?: Record<string, { content?: Content }>;
}

export interface OpenApi {
  paths: Record<string, Record<string, OperationObject>>;
  components?: { schemas?: Record<string, Schema> };
}

export interface Route extends OperationObject {
  /** As in `GET /cards/{id}`. */
  id: string;
  method: string;
  path: string;
  group: string;
}

export function routesOf({ paths }: OpenApi): Route[] {
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([verb, operation]) => {
      const method = verb.toUpperCase();
      return {
        ...operation,
        id: `${method} ${path}`,
        method,
        path,
        group: operation.tags?.[0]?.toLowerCase() ?? 'service',
      };
    }),
  );
}

const referredName = ({ $ref }: Schema): string | undefined => $ref?.split('/').at(-1);

const choicesOf = (schema: Schema): Schema[] => (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ?? [schema];

/** As in `Ruling[]` or `"json" | "text"`. */
export function typeName(schema: Schema): string {
  const names = choicesOf(schema).flatMap((choice) => {
    if (choice.enum) return choice.enum.map((value) => JSON.stringify(value));
    if (!choice.items) return referredName(choice) ?? choice.type ?? 'any';
    const item = typeName(choice.items);
    return item.includes('|') ? `(${item})[]` : `${item}[]`;
  });
  return [...new Set(names)].join(' | ');
}

/** The objects that a value, or an item of it, may be. */
export function objectsIn(schema: Schema, document: OpenApi): Schema[] {
  return choicesOf(schema).flatMap((choice) => {
    const inner = choice.items ?? document.components?.schemas?.[referredName(choice) ?? ''];
    return inner ? objectsIn(inner, document) : choice.properties ? choice : [];
  });
}

export function valuesOf(schema: Schema): string[] {
  return choicesOf(schema).flatMap((choice) => choice.enum?.map(String) ?? []);
}
