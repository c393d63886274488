// What the `unmorph` command does, from the built modules, in this process. Tests reach it through `InProcess`.
import { CommanderError } from 'commander';
import { answerVisitor } from '../../dist/cli/forwarding.js';
import { openStore } from '../../dist/cli/open-store.js';
import { runProgram } from '../../dist/cli/program.js';
import { loadStarterIfEmpty } from '../../dist/import/starter.js';
import { startServer } from '../../dist/server/serve.js';
import { readSettings } from '../../dist/settings.js';

function terminalIn(cwd, signal = new AbortController().signal) {
  const printed = { stdout: '', stderr: '' };
  const printTo = (stream) => (text) => {
    printed[stream] += text;
  };
  return { printed, cwd, signal, out: printTo('stdout'), err: printTo('stderr') };
}

export async function run(args, env, cwd) {
  const terminal = terminalIn(cwd);
  async function withServices(work, { starterData = true } = {}) {
    const settings = readSettings(env);
    const store = await openStore(settings, terminal);
    if ('owner' in store) {
      const exitCode = await store.owner.run(args, terminal).finally(store.owner.hangUp);
      throw new CommanderError(exitCode, 'unmorph.forwarded', 'The server ran the command.');
    }
    try {
      if (starterData && settings.loadStarterData) await loadStarterIfEmpty(store.services.database);
      await work(store.services);
    } finally {
      await store.close();
    }
  }
  const code = await runProgram(args, { terminal, withServices });
  return { code, ...terminal.printed };
}

/** The app of `createApp`, listening on loopback. */
export async function serve(env, cwd) {
  const settings = readSettings(env);
  const stopping = new AbortController();
  const { services, lock, close } = await openStore(settings, terminalIn(cwd, stopping.signal));
  if (settings.loadStarterData) await loadStarterIfEmpty(services.database);
  const { url, stop } = await startServer(services, settings, services.catalog.load());
  if (lock)
    lock.onVisitor = (socket) =>
      answerVisitor(socket, { url, stopping: stopping.signal }, (args, terminal) =>
        runProgram(args, { terminal, withServices: (work) => work(services) }),
      );
  return {
    url,
    async stop() {
      stopping.abort();
      await stop().finally(close);
    },
  };
}
