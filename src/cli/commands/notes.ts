import { changeDocuments } from '../../documents/notes/documents.js';
import { readDocuments, type StoredDocument } from '../../store/notes.js';
import { storedLocale } from '../../text/locale.js';
import { localeOption } from '../options.js';
import { notesFigures } from '../report-text.js';
import type { Commands } from '../terminal.js';

const lineOf = (document: StoredDocument): string => {
  const { id, locale, state, date, title } = document;
  return `${id}  ${locale}  ${state.toLowerCase().padEnd(9)}  ${date ?? 'undated   '}  ${title} (${notesFigures(document)})`;
};

export const notesCommand: Commands = (program, { withServices, print }) => {
  const command = program.command('notes').description('manage the release notes that were imported');
  command
    .command('list')
    .description('list the documents, newest first')
    .option('--locale <tag>', 'only those in this language', localeOption)
    .action(({ locale }: { locale?: string }) =>
      withServices(async ({ database }) => {
        const documents = await database.read((tx) => readDocuments(tx, { locale: locale && storedLocale(locale) }));
        const none = 'There are no release notes. `unmorph import FOLDER --locale TAG` reads them.';
        print(documents, documents.map(lineOf).join('\n') || none);
      }),
    );
  command
    .command('remove')
    .description('take documents from readers; importing one again brings it back, with its corrections')
    .argument('<id...>', 'as `notes list` shows it')
    .action((ids: string[]) =>
      withServices(async ({ database }) => {
        const documents = await changeDocuments(database, { ids, state: 'REMOVED', reviewer: 'command' });
        print(documents, documents.map(lineOf).join('\n'));
      }),
    );
};
