import { once } from 'node:events';
import type { Catalog } from '../../catalog/catalog.js';
import { HOW_TO_GET_RULINGS, loadStarterIfEmpty } from '../../import/starter.js';
import type { Services } from '../../services.js';
import { readSettings, type Settings } from '../../settings.js';
import { storeFailed } from '../../store/errors.js';
import { answerVisitor } from '../forwarding.js';
import { type OpenStore, openStore } from '../open-store.js';
import { runProgram } from '../program.js';
import type { CommandContext, Commands } from '../terminal.js';

function welcome(url: string, { stats, hasPublisherRulings }: Catalog, settings: Settings): string {
  const where = settings.databaseUrl ? 'PostgreSQL' : settings.dataFolder;
  return [
    `Unmorph is serving at ${url}`,
    `${stats.cards.toLocaleString('en')} cards and ${stats.rulings.toLocaleString('en')} rulings, in ${where}`,
    ...(hasPublisherRulings ? [] : [HOW_TO_GET_RULINGS]),
  ].join('\n');
}

async function loadData({ database, catalog }: Services, settings: Settings): Promise<void> {
  if (settings.loadStarterData) await loadStarterIfEmpty(database);
  await catalog.load();
}

async function serve(
  { services, lock }: OpenStore,
  settings: Settings,
  { terminal, print }: CommandContext,
): Promise<void> {
  // Otherwise graphql-js runs checks that are meant for development.
  process.env.NODE_ENV ||= 'production';
  const ready = loadData(services, settings);
  // Its failure is met once the port is open.
  ready.catch(() => undefined);
  // Loaded here, so that other commands don't wait for Apollo and Fastify.
  const { startServer } = await import('../../server/serve.js');
  const { url, stop } = await startServer(services, settings, ready);
  const visits = new Set<Promise<void>>();
  if (lock)
    lock.onVisitor = (socket) => {
      const visit = answerVisitor(socket, { url, stopping: terminal.signal }, (args, theirs) =>
        runProgram(args, { terminal: theirs, withServices: (work) => work(services) }),
      ).finally(() => visits.delete(visit));
      visits.add(visit);
    };
  // Not through a variable, which would keep this first catalog in memory until the server stops.
  print({ url, ...services.catalog.current.stats }, welcome(url, services.catalog.current, settings));

  if (!terminal.signal.aborted) await once(terminal.signal, 'abort');
  if (lock) lock.onVisitor = undefined;
  await Promise.all([stop(), ...visits]);
}

export const serveCommand: Commands = (program, context) => {
  program
    .command('serve')
    .description('serve GraphQL and REST until SIGTERM')
    .action(async () => {
      const settings = readSettings(process.env);
      const store = await openStore(settings, context.terminal);
      if ('owner' in store) {
        store.owner.hangUp();
        const advice = 'Stop it, or give this one another folder with UNMORPH_DATA.';
        throw storeFailed(`The server at ${store.owner.url} is already using ${settings.dataFolder}. ${advice}`);
      }
      await serve(store, settings, context).finally(store.close);
    });
};
