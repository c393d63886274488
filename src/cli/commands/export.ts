import { InvalidArgumentError, Option } from 'commander';
import { badInput } from '../../errors.js';
import { formatsWriting, idsOf } from '../../formats/registry.js';
import {
  DELIMITERS,
  type ExportedFile,
  type ExportRequest,
  exportGlossary,
  exportTranslations,
} from '../../localization/exchange/export.js';
import { STATUSES, type Status } from '../../localization/queue/queue.js';
import type { Services } from '../../services.js';
import { kindOption, localeOption } from '../options.js';
import type { Commands } from '../terminal.js';

interface Options extends Omit<ExportRequest, 'statuses'> {
  status?: Status[];
  glossary?: boolean;
}

function statusOption(text: string, earlier: Status[] = []): Status[] {
  const status = STATUSES.find((each) => each === text.toUpperCase().replaceAll('-', '_'));
  if (!status) throw new InvalidArgumentError(`Expected one of ${STATUSES.join(', ').toLowerCase()}.`);
  return [...earlier, status];
}

async function exportFile(
  { database, catalog }: Services,
  { format, glossary, status, ...options }: Options,
): Promise<ExportedFile> {
  if (!glossary && idsOf(formatsWriting('translations', 'sheet')).includes(format))
    return exportTranslations(database, await catalog.catchUp(), { ...options, format, statuses: status });
  if (options.card || options.set || options.kind || status)
    throw badInput('A glossary takes no --kind, --card, --set or --status.');
  return exportGlossary(database, { ...options, format });
}

function asJson({ content, ...file }: ExportedFile): object {
  if (typeof content === 'string') return { ...file, content };
  return { ...file, encoding: 'base64', content: Buffer.from(content).toString('base64') };
}

export const exportCommand: Commands = (program, { terminal, withServices, print }) => {
  program
    .command('export')
    .description("write a locale's translations or its glossary to standard output")
    .requiredOption('--locale <tag>', 'the language of the translations', localeOption)
    .addOption(
      new Option('--format <format>', `for the glossary, ${idsOf(formatsWriting('glossary')).join(' or ')}`)
        .choices(idsOf(formatsWriting('translations', 'sheet', 'glossary')))
        .makeOptionMandatory(),
    )
    .addOption(kindOption())
    .option('--card <name>', "only this card's rulings, by whole name or id; a sheet needs it")
    .option('--set <code>', "only the rulings of this set's cards")
    .option(
      '--status <status>',
      'only units with this queue status, such as untranslated; may be repeated',
      statusOption,
    )
    .option('--glossary', 'the glossary instead of the translations')
    .addOption(new Option('--delimiter <name>', 'for CSV (default: comma)').choices(Object.keys(DELIMITERS)))
    .action((options: Options) =>
      withServices(async (services) => {
        const file = await exportFile(services, options);
        // `print` would add a bare line feed to a CSV file's CRLF.
        if (program.opts().json) print(asJson(file), '');
        else terminal.out(file.content);
      }),
    );
};
