import { readdirSync, readFileSync } from 'node:fs';

const extra = readdirSync('schema.d').filter((name) => name.endsWith('.mappers.json'));

export default {
  schema: ['schema.graphql', 'schema.d/*.graphql'],
  generates: {
    'src/generated/graphql.ts': {
      plugins: ['typescript', 'typescript-resolvers'],
      config: {
        useTypeImports: true,
        enumsAsTypes: true,
        immutableTypes: true,
        mapperTypeSuffix: 'Model',
        contextType: '../graphql/context.js#Context',
        scalars: { Date: 'string', Locale: 'string' },
        // What each type's resolvers are given.
        mappers: {
          Card: '../catalog/cards.js#Card',
          Ruling: '../catalog/rulings.js#LocalizedRuling',
          Passage: '../catalog/rulings.js#Passage',
          ...Object.assign({}, ...extra.map((name) => JSON.parse(readFileSync(`schema.d/${name}`, 'utf8')))),
        },
      },
    },
  },
};
