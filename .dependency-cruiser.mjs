// The layout of src: what each folder may import. docs/contributing.md says what each is for.
const PLUMBING = ['errors', 'runtime', 'text', 'records'];
const CORE = [...PLUMBING, 'rules', 'names', 'formats', 'store', 'access', 'catalog', 'search', 'decks', 'judge'];
const PRODUCT = [...CORE, 'rulebook', 'ask', 'localization', 'documents', 'import', 'backup', 'services'];

const MAY_IMPORT = {
  rules: [],
  errors: [],
  records: [],
  runtime: ['errors'],
  text: ['errors', 'runtime'],
  names: PLUMBING,
  formats: PLUMBING,
  settings: PLUMBING,
  store: [...PLUMBING, 'generated'],
  access: [...PLUMBING, 'store'],
  rulebook: [...PLUMBING, 'store', 'names'],
  catalog: [...PLUMBING, 'store', 'names', 'rulebook'],
  services: [...PLUMBING, 'store', 'catalog'],
  search: [...PLUMBING, 'names', 'formats', 'catalog'],
  decks: [...PLUMBING, 'names', 'formats', 'catalog'],
  judge: [...PLUMBING, 'names', 'catalog', 'rules', 'rulebook'],
  localization: [...PLUMBING, 'names', 'formats', 'store', 'rulebook', 'catalog'],
  documents: [...PLUMBING, 'names', 'formats', 'store', 'catalog', 'localization'],
  ask: [...PLUMBING, 'names', 'formats', 'rulebook', 'catalog', 'search', 'documents'],
  import: [...PLUMBING, 'names', 'formats', 'store', 'rulebook', 'localization', 'documents'],
  backup: [...PLUMBING, 'formats', 'store', 'import'],
  graphql: [...PRODUCT, 'generated'],
  rest: PRODUCT,
  server: [...PRODUCT, 'settings', 'graphql', 'rest'],
  cli: [...PRODUCT, 'settings', 'server'],
  web: ['text'],
};

const within = (folders) => `^src/(${folders.join('|')})(/|\\.ts$)`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      rule(`layout-of-${folder}`, { path: within([folder]) }, { path: '^src/', pathNot: within([folder, ...allowed]) }),
    ),
    rule('folder-missing-from-the-layout', { path: '^src/', pathNot: within(Object.keys(MAY_IMPORT)) }, {}),
    rule('rules-stands-alone', { path: within(['rules']) }, { pathNot: '^src/' }),
    rule('no-circles', {}, { circular: true, viaOnly: { pathNot: '/generated/' } }),
  ],
  options: { doNotFollow: { path: 'node_modules|/generated/' }, tsPreCompilationDeps: true },
};
