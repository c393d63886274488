import { InvalidArgumentError, Option } from 'commander';
import { badInput, UnmorphError } from '../../errors.js';
import { excerpt } from '../../formats/exchange/unit-fields.js';
import type { DraftReport } from '../../localization/drafts/pretranslate.js';
import { namedCard } from '../../localization/exchange/export.js';
import { readGlossary } from '../../localization/glossary/glossary.js';
import { targetLocale } from '../../localization/target-locale.js';
import type { PassageKind } from '../../localization/texts/passages.js';
import { ENGINE_KINDS, type EngineKind } from '../../records/drafting.js';
import type { Services } from '../../services.js';
import { kindOption, localeOption, urlOption } from '../options.js';
import type { CommandContext, Commands } from '../terminal.js';

interface Options {
  locale: string;
  engine?: EngineKind | 'memory';
  url?: string;
  model?: string;
  first?: number;
  kind?: PassageKind;
  card?: string;
  set?: string;
  parallel: number;
  timeout: number;
  dryRun?: boolean;
}

const PATIENCE_MS = 15 * 60_000;
const PROGRESS_EVERY_MS = 2000;

const count = (number: number): string => number.toLocaleString('en');

function numberOption(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from 1 to ${count(most)}.`);
  };
}

function progressOf({ terminal }: CommandContext, total: number): (report: DraftReport) => void {
  let shownAt = 0;
  return ({ drafted, failed }) => {
    if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = performance.now();
    terminal.err(`${count(drafted + failed.length)} of ${count(total)} done, ${count(failed.length)} failed\n`);
  };
}

function reportText({ fromMemory, drafted, withWarnings, failed }: DraftReport & { fromMemory: number }): string {
  return [
    ...failed.map(({ passageId, english, reason }) => `No draft for ${passageId}, “${excerpt(english)}”: ${reason}`),
    `Filled from memory: ${count(fromMemory)}`,
    `Drafted by the engine: ${count(drafted)}, of which ${count(withWarnings)} have warnings`,
    `Failed: ${count(failed.length)}`,
  ].join('\n');
}

async function pretranslate(services: Services, options: Options, context: CommandContext): Promise<void> {
  const { terminal, print } = context;
  const { signal } = terminal;
  const settings = { ...(terminal.drafting ?? services.drafting) };
  const { engine = settings.engine, url = settings.url, model = settings.model, first, kind, set } = options;
  if (!engine) throw badInput(`Name the engine with --engine: ${ENGINE_KINDS.join(', ')}, or memory for none.`);
  if (!url && engine !== 'memory') throw badInput('Give the engine’s address with --url. There is no default.');
  const { draftWithEngine, fillFromMemory, planDrafts } = await import('../../localization/drafts/pretranslate.js');
  const { Drafter } = await import('../../localization/drafts/drafter.js');

  const locale = targetLocale(options.locale);
  const catalog = await services.catalog.catchUp();
  const card = options.card === undefined ? undefined : namedCard(catalog, options.card, locale);
  const glossary = await services.database.read((tx) => readGlossary(tx, locale));
  const onProgress = (message: string): void => terminal.err(`${message}\n`);
  const connection = {
    key: settings.key,
    timeoutMs: options.timeout * 1000,
    patienceMs: PATIENCE_MS,
    signal,
    onProgress,
  };
  const drafter =
    url && engine !== 'memory' && new Drafter(engine, catalog, { ...connection, url, model, locale, glossary });

  const plan = await planDrafts(services, catalog, { locale, kind, card, set, first, memoryOnly: !drafter });
  const characters = plan.passages.reduce((sum, { text }) => sum + text.length, 0);
  const size = { passages: plan.passages.length, characters, fromMemory: plan.fromMemory.length };
  const forEngine = drafter
    ? `To send to ${drafter.name}: ${count(size.passages)} passages, ${count(characters)} characters. `
    : '';
  const sizeText = `${forEngine}To fill from memory: ${count(size.fromMemory)}.`;
  if (options.dryRun)
    return print({ ...size, dryRun: true }, `${sizeText}\nThis was a dry run: nothing was sent or stored.`);
  onProgress(sizeText);

  const fromMemory = await fillFromMemory(services, plan);
  const run = { parallel: options.parallel, signal, onProgress: progressOf(context, size.passages) };
  const report: DraftReport = drafter
    ? await draftWithEngine(services, plan, drafter, run)
    : { drafted: 0, withWarnings: 0, failed: [], stopped: null };
  const result = { ...size, ...report, fromMemory, dryRun: false };
  print(result, reportText(result));
  if (report.stopped)
    throw new UnmorphError(
      'UNAVAILABLE',
      `${report.stopped} What was drafted is stored: run the command again to go on.`,
    );
  if (report.failed.length > 0 && report.drafted === 0)
    throw new UnmorphError('UNAVAILABLE', 'The engine gave no usable draft.');
}

export const pretranslateCommand: Commands = (program, context) => {
  program
    .command('pretranslate')
    .description('draft untranslated passages for review, the most shared first; a key goes in UNMORPH_ENGINE_KEY')
    .requiredOption('--locale <tag>', 'the language to translate into', localeOption)
    .addOption(
      new Option('--engine <name>', 'memory asks no service (default: UNMORPH_ENGINE)').choices([
        ...ENGINE_KINDS,
        'memory',
      ]),
    )
    .option('--url <address>', 'the engine’s address (default: UNMORPH_ENGINE_URL)', urlOption)
    .option('--model <name>', 'for openai (default: UNMORPH_ENGINE_MODEL)')
    .option('--first <number>', 'only so many passages', numberOption(1_000_000))
    .addOption(kindOption())
    .option('--card <name>', "only this card's, by whole name or id")
    .option('--set <code>', "only those of this set's cards")
    .option('--parallel <number>', 'requests at once', numberOption(32), 1)
    .option('--timeout <seconds>', 'how long to wait for one reply', numberOption(3600), 60)
    .option('--dry-run', 'show the size, and send nothing')
    .action((options: Options) => context.withServices((services) => pretranslate(services, options, context)));
};
