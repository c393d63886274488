// `block:` and `group:`. No card file says which sets belong together.
import type { PrintedSet } from '../../catalog/printings/sets.js';
import type { Term } from '../syntax.js';
import { unsupported } from '../unsupported.js';
import { type Condition, printingsWhere, type SearchScope } from './condition.js';
import { type Keyword, plainValue } from './keyword.js';

type Sets = ReadonlyMap<string, PrintedSet>;

/** Wizards has stopped making blocks, so the list is complete. */
const BLOCKS = `ice all csp, mir vis wth, tmp sth exo, usg ulg uds, mmq nem pcy, inv pls apc, ody tor jud, ons lgn scg,
  mrd dst 5dn, chk bok sok, rav gpt dis, tsp tsb plc fut, lrw mor, shm eve, ala con arb, zen wwk roe, som mbs nph,
  isd dka avr, rtr gtc dgm, ths bng jou, ktk frf dtk, bfz ogw, soi emn, kld aer, akh hou, xln rix, grn rna war`
  .split(/,\s+/)
  .map((block) => block.split(' '));

const MAIN_TYPES = new Set(['expansion', 'core', 'draft_innovation', 'masters', 'funny']);
const COMPANION_TYPES = new Set(['commander', 'masterpiece', 'eternal']);

/** A set's tokens, promos and art cards have its code after a letter. */
function withoutPrefix(code: string, isSet: (code: string) => boolean): string {
  return code.length === 4 && isSet(code.slice(1)) ? code.slice(1) : code;
}

/** Commander decks and bonus sheets come out on the day of their main set. */
function mainSetOf(code: string, sets: Sets): string {
  const own = withoutPrefix(code, (each) => sets.has(each));
  const set = sets.get(own);
  if (!set?.releasedAt || !COMPANION_TYPES.has(set.type ?? '')) return own;
  const isMain = (other: PrintedSet): boolean =>
    other.releasedAt === set.releasedAt && MAIN_TYPES.has(other.type ?? '');
  return [...sets.values()].find(isMain)?.code ?? own;
}

const inSets = (isWanted: (code: string) => boolean): Condition =>
  printingsWhere(({ columns }) => columns.setCode, isWanted);

const block: Keyword = (term) => {
  const blockOf = (code: string): string[] | undefined =>
    BLOCKS.find((codes) => codes.includes(withoutPrefix(code, (each) => codes.includes(each))));
  const wanted = blockOf(plainValue(term));
  if (!wanted) throw unsupported(`“${term.value}” is in no block. Try \`set:\` or \`group:\`.`);
  return inSets((code) => blockOf(code) === wanted);
};

async function group(term: Term, scope: SearchScope): Promise<Condition> {
  const sets = await (await scope.printings()).sets();
  const main = mainSetOf(plainValue(term), sets);
  const codes = [...sets.keys()].filter((code) => mainSetOf(code, sets) === main).sort();
  if (codes.length > 0)
    scope.caveats.add(`By the sets' codes and dates, “${term.source}” was taken to mean ${codes.join(', ')}.`);
  return { ...inSets((code) => codes.includes(code)), showsExtras: true };
}

export const setFamilyKeywords: Record<string, Keyword> = { 'b block': block, 'g group': group };
