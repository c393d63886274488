// Checks the web app's operations against the schema, and gives each its types.
import server from './codegen.mjs';

export default {
  schema: server.schema,
  documents: ['src/web/**/*.{ts,tsx}', '!src/web/generated/**'],
  generates: {
    'src/web/generated/': {
      preset: 'client',
      presetConfig: { fragmentMasking: false },
      config: {
        documentMode: 'string',
        useTypeImports: true,
        enumsAsTypes: true,
        defaultScalarType: 'string',
        scalars: { ID: 'string', TableState: 'unknown', ActionState: 'unknown' },
      },
    },
  },
};
