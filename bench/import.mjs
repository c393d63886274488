// An import's time and peak memory: npm run bench -- import. For one kind alone: node bench/import.mjs postgres
import { withMorePrintings } from './larger-corpus.mjs';
import { CORPUS, inLab } from './serving/lab.mjs';

const MOST = { embeddedCorpusSeconds: 60, timesAsLong: 10, postgresMegabytes: 1024 };
const kinds = process.argv[2] ? [process.argv[2]] : ['postgres', 'embedded'];

/** Into a database that holds the starter data, so that its first start is not timed. */
async function measure(lab, kind, name, files) {
  const env = kind === 'postgres' ? await lab.database(name) : lab.embedded(name);
  await lab.command(env, 'rulings', 'Lightform');
  const { result, seconds, peakMegabytes } = await lab.command(env, 'import', ...files);
  const loaded = `${result.printings.added} printings and ${result.rulings.added} rulings`;
  console.log(`${kind}, ${name}: ${loaded} in ${seconds.toFixed(1)} s, peak ${Math.round(peakMegabytes)} MB`);
  return { seconds, peakMegabytes };
}

function judge(what, figure, most) {
  console.log(`  ${what}: ${figure.toFixed(1)}, at most ${most}: ${figure <= most ? 'met' : 'MISSED'}`);
  if (figure > most) process.exitCode = 1;
}

await inLab(async (lab) => {
  const [single, tenfold] = [await withMorePrintings(lab.folder, 1), await withMorePrintings(lab.folder, 10)];
  for (const kind of kinds) {
    const corpus = await measure(lab, kind, 'corpus', CORPUS);
    if (kind === 'embedded') judge('Seconds', corpus.seconds, MOST.embeddedCorpusSeconds);
    const one = await measure(lab, kind, 'printings_x1', [single]);
    const ten = await measure(lab, kind, 'printings_x10', [tenfold]);
    judge('Times as long', ten.seconds / one.seconds, MOST.timesAsLong);
    if (kind === 'postgres') judge('Megabytes', ten.peakMegabytes, MOST.postgresMegabytes);
  }
});
