// The types, the action's checks and the OpenAPI shapes are made from the declaration. These hold the rest to it.
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import {
  buildSchema,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isRequiredInputField,
} from 'graphql';
import { INPUT } from '../../src/rules/action.js';
import { record } from '../../src/rules/field.js';
import { cardSource, resolveAction } from '../../src/rules/index.js';

const SCALARS = { text: 'String', flag: 'Boolean', whole: 'Int', id: 'ID', object: 'ID', player: 'ID', target: 'ID' };

const line = (path, type, required) => `${path}: ${type}${required ? '!' : ''}`;

function declaredLines(field, path, required = field.required) {
  if (field.kind === 'list') return [line(path, 'list', required), ...declaredLines(field.of, `${path}[]`, true)];
  if (field.kind !== 'record') return [line(path, SCALARS[field.kind] ?? field.choices.toSorted().join('|'), required)];
  const inner = Object.entries(field.fields).flatMap(([name, each]) => declaredLines(each, `${path}.${name}`));
  return [line(path, 'input', required), ...inner];
}

function schemaLines(wrapped, path, required = isNonNullType(wrapped)) {
  const type = getNullableType(wrapped);
  if (isListType(type)) return [line(path, 'list', required), ...schemaLines(type.ofType, `${path}[]`)];
  if (isEnumType(type))
    return [
      line(
        path,
        type
          .getValues()
          .map(({ name }) => name)
          .sort()
          .join('|'),
        required,
      ),
    ];
  if (!isInputObjectType(type)) return [line(path, type.name === 'Locale' ? 'String' : type.name, required)];
  const inner = Object.values(type.getFields()).flatMap((each) =>
    schemaLines(each.type, `${path}.${each.name}`, isRequiredInputField(each)),
  );
  return [line(path, 'input', required), ...inner];
}

test('ResolveActionInput in schema.graphql has the fields that src/rules declares', () => {
  const type = buildSchema(readFileSync('schema.graphql', 'utf8')).getType('ResolveActionInput');
  const [declared, inSchema] = [declaredLines(record(INPUT), 'input'), schemaLines(type, 'input')];
  expect({
    addToTheSchema: declared.filter((each) => !inSchema.includes(each)),
    notDeclared: inSchema.filter((each) => !declared.includes(each)),
  }).toEqual({ addToTheSchema: [], notDeclared: [] });
});

const WORDED = { mana: '{G}', only: 'to turn permanents face up' };
const SAMPLES = { text: 'W', flag: true, whole: 1, id: 'c', object: 'c', player: 'A', target: 'c' };

/** The least that a field takes. */
function sample(field) {
  if (field.kind === 'list') return [sample(field.of)];
  if (field.kind !== 'record') return SAMPLES[field.kind] ?? field.choices[0];
  const needed = Object.entries<any>(field.fields).filter(([, { required }]) => required);
  return Object.fromEntries(needed.map(([name, each]) => [name, WORDED[name] ?? sample(each)]));
}

/** Each place in a field, with a value of the field that is wrong there alone. No field takes a fraction. */
function* spoiled(field, path) {
  yield [path, 0.5];
  if (field.kind === 'list')
    for (const [at, item] of spoiled(field.of, `${path}[0]`))
      yield [at, [item, ...Array((field.least ?? 1) - 1).fill(sample(field.of))]];
  if (field.kind === 'record')
    for (const [name, each] of Object.entries(field.fields))
      for (const [at, value] of spoiled(each, `${path}.${name}`)) yield [at, { ...sample(field), [name]: value }];
}

test('the readers in src/rules/input check every declared field', () => {
  const valid = { table: sample(INPUT.table), action: { endGame: {} } };
  const refusedAt = (input) => {
    try {
      return resolveAction(input, cardSource([])).status;
    } catch (error) {
      return error.path;
    }
  };
  const cases = Object.entries(INPUT).flatMap(([name, field]) =>
    [...spoiled(field, name)].map(([path, value]) => ({ path, refusedAt: refusedAt({ ...valid, [name]: value }) })),
  );
  expect(refusedAt(valid)).toBe('APPLIED');
  expect(cases.map(({ path }) => path)).toContain('table.objects[0].counters[0].count');
  expect(cases.filter(({ path, refusedAt }) => refusedAt !== path)).toEqual([]);
});
