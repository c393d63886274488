// Random queries over the real schema, each with several sets of variables, some of them wrong.
import fc from 'fast-check';
import { getNamedType, isCompositeType, isObjectType, isRequiredArgument } from 'graphql';
import { createSchema } from '../../src/graphql/schema.js';

const schema = createSchema();
// These look at the caller's token, which the comparison uses to keep a request off the fast path.
const PERSONAL = new Set(['translation', 'ownWordings', 'comments', 'suggestions', 'glossaryHits', 'edits']);

function selection(typeName: string, levels: number): fc.Arbitrary<string> {
  const type = schema.getType(typeName);
  const fields = Object.values(isObjectType(type) ? type.getFields() : {})
    .filter(({ name, args }) => !PERSONAL.has(name) && !args.some(isRequiredArgument))
    .filter((field) => levels > 0 || !isCompositeType(getNamedType(field.type)))
    .map(({ name, args, type: returned }) => {
      const named = getNamedType(returned);
      const inner = isCompositeType(named) ? selection(named.name, levels - 1) : fc.constant('');
      const localized = args.some((arg) => arg.name === 'locale') ? [`in_${name}: ${name}(locale: $locale)`] : [];
      return fc
        .tuple(fc.constantFrom(name, `my_${name}: ${name}`, ...localized), inner)
        .map((parts) => parts.join(' '));
    });
  const wrap = fc.constantFrom(
    ...Array(12).fill((text) => text),
    ...Array(3).fill((text) => `... on ${typeName} { ${text} }`),
    (text) => `... @include(if: true) { ${text} }`,
  );
  const one = fc.tuple(fc.oneof(fc.constant('__typename'), ...fields), wrap).map(([text, around]) => around(text));
  return fc.array(one, { minLength: 1, maxLength: 3 }).map((chosen) => `{ ${chosen.join(' ')} }`);
}

const ROOTS = [
  ['card(name: $name)', 'Card'],
  ['findCard(name: $name, locale: $locale)', 'CardMatch'],
  ['findCards(names: [$name, "oculus"], locale: $locale)', 'CardMatch'],
  ['searchRulings(text: $name, locale: $locale, first: $first)', 'RulingConnection'],
  ['searchCards(query: $name, first: $first)', 'CardConnection'],
  ['deck(list: $name, locale: $locale)', 'Deck'],
];

const query = fc
  .oneof(...ROOTS.map(([field, type]) => selection(type, 2).map((fields) => ({ field, type, fields }))))
  .map(
    ({ field, type, fields }) => `query Random($name: String!, $locale: Locale, $first: Int! = 3) {
      ${field} { ...Chosen }
      autocomplete(prefix: $name, locale: $locale, first: $first)
    }
    fragment Chosen on ${type} ${fields}`,
  );

const name = fc.constantFrom(
  'Lightform',
  'Световая форма',
  'efreet weapnmaster',
  'Fugitive Codebreaker',
  'form',
  'nothing',
);
const clean = fc.record(
  { name, locale: fc.constantFrom('ru', 'RU-ru', 'zhs', 'de', null), first: fc.integer({ min: 0, max: 5 }) },
  { requiredKeys: ['name'] },
);
const oddValue = fc.oneof(
  fc.constantFrom(null, '3', 1.5, -1, 2 ** 31, true, [], ['ru'], {}, 'x'.repeat(201)),
  fc.string(),
);
const odd = fc
  .tuple(clean, fc.constantFrom('name', 'locale', 'first', 'other'), oddValue)
  .map(([variables, key, value]) => ({ ...variables, [key]: value }));

export const questions = fc.record({
  query,
  variableSets: fc
    .tuple(fc.array(clean, { minLength: 6, maxLength: 6 }), fc.array(odd, { minLength: 2, maxLength: 2 }))
    .map((sets) => sets.flat()),
});
