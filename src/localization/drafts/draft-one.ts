import { badInput, UnmorphError } from '../../errors.js';
import type { Drafting } from '../../records/drafting.js';
import { runEdit, type Workplace } from '../editing/edit.js';
import { MACHINE } from '../editing/origins.js';
import type { Outcome } from '../editing/outcomes.js';
import { conflictAt, findTarget, readBack, type TargetInput } from '../editing/target.js';
import { currentOf } from '../editing/translation.js';
import { readGlossary } from '../glossary/glossary.js';
import { Drafter } from './drafter.js';
import { storeDrafts } from './store-drafts.js';

/** Somebody waits in the editor. */
const WAITS = { timeoutMs: 60_000, patienceMs: 5000 };

/** Asks the operator's engine for one passage, which must have no translation yet. */
export async function draftOne(
  workplace: Workplace,
  drafting: Drafting | undefined,
  input: TargetInput,
): Promise<Outcome> {
  const { engine, url, key, model } = drafting ?? {};
  if (!engine || !url) throw badInput('This server has no translation engine. Its operator can set UNMORPH_ENGINE.');
  const before = await runEdit(workplace, engine, (edit) => findTarget(edit, input));
  if (before.kind !== 'Target') return before;
  if (currentOf(before.history)) return conflictAt(before);
  if (before.passage.language !== 'en') throw badInput('This paragraph has no English to translate.');

  const { locale } = before.key;
  const glossary = await workplace.database.read((tx) => readGlossary(tx, locale));
  const drafter = new Drafter(engine, workplace.catalog.current, { ...WAITS, url, key, model, locale, glossary });
  const { value: answer } = await drafter.answers([before.passage]).next();

  return runEdit(workplace, drafter.name, async (edit) => {
    const target = await findTarget(edit, input);
    if (target.kind !== 'Target') return target;
    if (currentOf(target.history)) return conflictAt(target);
    const [failure] = [...answer.failures, ...(await storeDrafts(edit, locale, MACHINE, answer.drafts)).failures];
    if (failure) throw new UnmorphError('NOT_APPLICABLE', `No draft was made. ${failure.reason}`);
    return readBack(edit, target);
  });
}
