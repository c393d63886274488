// Machine drafts of the most shared passages, by Apertium behind a loopback server with LibreTranslate's API.
// It needs the `apertium` program with English to Spanish: on Debian, apertium and apertium-eng-spa.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Editor } from './serving/editor.mjs';
import { installation } from './serving/installations.mjs';
import { inLab } from './serving/lab.mjs';
import { printMachine, printTable, whole } from './serving/report.mjs';

const PASSAGES = 1000;
const KEPT = /(?<=<span translate="no" id="\d+">)[^<]*/g;
const DRAFTS = `query($after: String) { translationQueue(locale: "es", filter: { statuses: [NEEDS_REVIEW] }, first: 200, after: $after) {
  pageInfo { hasNextPage endCursor } nodes { translation { warnings { code } } } } }`;

/** Apertium knows no `translate="no"`, so it gets those tags empty. Unmorph fills them again by their numbers. */
function apertium(texts) {
  const input = texts.map((text) => `<p>${text.replace(KEPT, '')}</p>`).join('\n');
  // The program reads /dev/stdin, which has to be a pipe.
  const output = execFileSync('sh', ['-c', 'cat | apertium -u -f html-noent eng-spa'], { input });
  return Array.from(output.toString().matchAll(/<p>(.*?)<\/p>/gs), ([, text]) => text);
}

await inLab(async (lab) => {
  printMachine();
  const engine = createServer(async (request, response) => {
    const { q } = JSON.parse(Buffer.concat(await request.toArray()));
    response.end(JSON.stringify({ translatedText: apertium(q) }));
  });
  await once(engine.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${engine.address().port}`;
  const env = await installation(lab, { data: 'corpus', kind: 'postgres' });
  const options = ['--locale', 'es', '--engine', 'libretranslate', '--url', url, '--first', String(PASSAGES)];
  const { drafted, withWarnings, failed } = (await lab.command(env, 'pretranslate', ...options)).result;

  const { server, token } = await Editor.join(lab, env, await lab.startUnmorph(env));
  const warned = new Map();
  for (let after = null, hasMore = true; hasMore; ) {
    const { pageInfo, nodes } = (await server.query(DRAFTS, { after }, token)).translationQueue;
    ({ hasNextPage: hasMore, endCursor: after } = pageInfo);
    for (const { translation } of nodes)
      for (const code of new Set(translation.warnings.map((each) => each.code)))
        warned.set(code, (warned.get(code) ?? 0) + 1);
  }
  const rows = [
    ['Stored', drafted],
    ['With no warning', drafted - withWarnings],
    ...warned,
    ['Refused', failed.length],
  ];
  printTable(
    [`Of ${whole(PASSAGES)} passages`, ''],
    rows.map(([what, count]) => [what, whole(count)]),
  );
  for (const { english, reason } of failed) console.log(`${reason} (${english.slice(0, 60)})`);
});
