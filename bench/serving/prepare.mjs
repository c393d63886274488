// Builds ahead what the other parts would build when they first need it. Of use with UNMORPH_TEST_KEEP.
import { pricedPrintings } from '../larger-corpus.mjs';
import { KINDS, prepared, RELEASES } from './installations.mjs';
import { inLab, isChosen } from './lab.mjs';

await inLab(async (lab) => {
  const wanted = RELEASES.flatMap((release) => [
    ...KINDS.map((kind) => ({ release, kind, data: 'corpus' })),
    ...['names', 'locales'].map((data) => ({ release, kind: KINDS[0], data })),
  ]);
  for (const each of [...wanted, { release: 'current', kind: KINDS[0], data: 'notes' }])
    if (isChosen(`${each.release} ${each.data}`)) await prepared(lab, each);
  if (isChosen('prices')) for (const day of [1, 2]) await pricedPrintings(lab.kept, day);
});
