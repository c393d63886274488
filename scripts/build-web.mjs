// Bundles the web app into dist/web: one page, files named by their content, and the licences of what they hold.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

const ENTRY = 'src/web/main.tsx';
const OUT = 'dist/web';

function page({ outputs }) {
  const address = (path) => `/assets/${basename(path)}`;
  const [script, { cssBundle, imports }] = Object.entries(outputs).find(([, { entryPoint }]) => entryPoint === ENTRY);
  const icon = Object.keys(outputs).find((path) => basename(path).startsWith('logo-'));
  const tags = [
    `<link rel="icon" href="${address(icon)}">`,
    `<link rel="stylesheet" href="${address(cssBundle)}">`,
    ...imports
      .filter(({ kind }) => kind === 'import-statement')
      .map(({ path }) => `<link rel="modulepreload" href="${address(path)}">`),
    `<script type="module" src="${address(script)}"></script>`,
  ];
  return readFileSync('src/web/index.html', 'utf8').replace('<!-- assets -->', tags.join('\n    '));
}

function licences({ inputs }) {
  const folders = Object.keys(inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder);
    const file = files.find((each) => /^licen[cs]e/i.test(each)) ?? files.find((each) => /^readme/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
  });
}

const { metafile, outputFiles } = await build({
  entryPoints: [ENTRY],
  outdir: `${OUT}/assets`,
  entryNames: '[name]-[hash]',
  publicPath: '/assets',
  bundle: true,
  splitting: true,
  format: 'esm',
  target: ['chrome123', 'firefox120', 'safari17.5'],
  minify: true,
  charset: 'utf8',
  legalComments: 'none',
  loader: { '.woff2': 'file', '.svg': 'file' },
  metafile: true,
  write: false,
});

rmSync(OUT, { recursive: true, force: true });
mkdirSync(`${OUT}/assets`, { recursive: true });
// A page that loads on demand gets a style sheet of its own too, which nothing links: the entry's has it all.
const unlinked = Object.values(metafile.outputs)
  .filter(({ entryPoint, cssBundle }) => cssBundle && entryPoint !== ENTRY)
  .map(({ cssBundle }) => basename(cssBundle));
for (const { path, contents } of outputFiles) if (!unlinked.includes(basename(path))) writeFileSync(path, contents);
writeFileSync(`${OUT}/index.html`, page(metafile));
writeFileSync(`${OUT}/LICENSES.txt`, licences(metafile).join(`\n${'-'.repeat(80)}\n`));
