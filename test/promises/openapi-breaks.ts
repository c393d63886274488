// What would fail a client that was written against one OpenAPI document, and now meets another.
type Json = any;
/** A request's schema may come to take more. A reply's may come to give less, but for new fields. */
type Side = 'request' | 'reply';

const METHODS = ['get', 'post', 'put', 'patch', 'delete'];
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

function resolved(document: Json, schema: Json) {
  const path = schema?.$ref?.split('/').slice(1);
  return path ? path.reduce((parent, key) => parent[key], document) : (schema ?? {});
}

/** Each of them has one type, or none if it takes anything. */
function alternatives(document: Json, reference: Json): Json[] {
  const schema = resolved(document, reference);
  const union = schema.anyOf ?? schema.oneOf;
  if (union) return union.flatMap((each) => alternatives(document, each));
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

const valuesOf = (schema: Json) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);

/** Why `outer` does not take all that `inner` does. */
function misfits(inner: Json, outer: Json) {
  const typeFits = !outer.type || inner.type === outer.type || (inner.type === 'integer' && outer.type === 'number');
  const valuesFit = !valuesOf(outer) || valuesOf(inner)?.every((value) => valuesOf(outer).includes(value));
  return [
    ...(typeFits ? [] : ['type']),
    ...(valuesFit ? [] : ['values']),
    ...['pattern', 'format'].filter((key) => key in outer && outer[key] !== inner[key]),
    ...LOWER_BOUNDS.filter((key) => key in outer && !(inner[key] >= outer[key])),
    ...UPPER_BOUNDS.filter((key) => key in outer && !(inner[key] <= outer[key])),
  ];
}

/** Parameters as the fields of one object. Those of the path go by position, since their names are never sent. */
function parametersOf({ parameters = [] }: Json, path: string) {
  const inPath = path.match(/\{[^}]*\}/g) ?? [];
  const key = (each) => `${each.in} ${each.in === 'path' ? inPath.indexOf(`{${each.name}}`) + 1 : each.name}`;
  return {
    properties: Object.fromEntries(parameters.map((each) => [key(each), each.schema])),
    required: parameters.filter(({ required }) => required).map(key),
  };
}

function operationsOf({ paths }: Json) {
  return new Map<string, Json>(
    Object.entries<Json>(paths).flatMap(([path, item]) =>
      METHODS.filter((method) => item[method]).map((method): [string, Json] => [
        `${method.toUpperCase()} ${path.replace(/\{[^}]*\}/g, '{}')}`,
        { ...item[method], parameters: parametersOf(item[method], path) },
      ]),
    ),
  );
}

export function openApiBreaks(oldDocument: Json, newDocument: Json) {
  const openReferences = new Set<string>();

  function* fieldBreaks(old: Json, now: Json, side: Side, at: string) {
    for (const [name, schema] of Object.entries(old.properties ?? {}))
      if (now.properties?.[name]) yield* schemaBreaks(schema, now.properties[name], side, `${at}.${name}`);
      else yield `${at}.${name} is gone`;
    const [sent, needed] = side === 'request' ? [old, now] : [now, old];
    for (const name of needed.required ?? [])
      if (!sent.required?.includes(name) && (side === 'request' || now.properties?.[name]))
        yield `${at}.${name} is now ${side === 'request' ? 'required' : 'optional'}`;
    for (const key of ['items', 'additionalProperties'])
      if (typeof old[key] === 'object') yield* schemaBreaks(old[key], now[key], side, `${at}[]`);
  }

  function* schemaBreaks(old: Json, now: Json, side: Side, at: string): Generator<string> {
    // A schema may contain itself.
    if (openReferences.has(old?.$ref)) return;
    if (old?.$ref) openReferences.add(old.$ref);
    const [olds, nows] = [alternatives(oldDocument, old), alternatives(newDocument, now)];
    const [inners, outers] = side === 'request' ? [olds, nows] : [nows, olds];
    for (const inner of inners) {
      const attempts = outers.map((outer) => {
        const [was, is] = side === 'request' ? [inner, outer] : [outer, inner];
        const changes = misfits(inner, outer);
        if (side === 'request' && 'default' in was && `${was.default}` !== `${is.default}`) changes.push('default');
        return [...changes.map((what) => `${at} changed its ${what}`), ...fieldBreaks(was, is, side, at)];
      });
      yield* attempts.sort((a, b) => a.length - b.length)[0];
    }
    openReferences.delete(old?.$ref);
  }

  function* contentBreaks(old: Json, now: Json, side: Side, at: string) {
    for (const [type, { schema }] of Object.entries<Json>(old?.content ?? {}))
      if (now?.content?.[type]) yield* schemaBreaks(schema, now.content[type].schema, side, at);
      else yield `${at} as ${type} is gone`;
  }

  function* operationBreaks(old: Json, now: Json, at: string) {
    yield* schemaBreaks(old.parameters, now.parameters, 'request', `${at}: parameters`);
    yield* contentBreaks(old.requestBody, now.requestBody, 'request', `${at}: body`);
    if (now.requestBody?.required && !old.requestBody?.required) yield `${at}: body is now required`;
    for (const [status, reply] of Object.entries(old.responses ?? {}))
      if (now.responses?.[status]) yield* contentBreaks(reply, now.responses[status], 'reply', `${at}: ${status}`);
      else yield `${at}: ${status} is gone`;
  }

  const current = operationsOf(newDocument);
  return [...operationsOf(oldDocument)].flatMap(([name, old]) =>
    current.has(name) ? [...operationBreaks(old, current.get(name), name)] : [`${name} is gone`],
  );
}
