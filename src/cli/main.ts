#!/usr/bin/env node
import { CommanderError } from 'commander';
import { loadStarterIfEmpty } from '../import/starter.js';
import type { Services } from '../services.js';
import { readSettings } from '../settings.js';
import { serveCommand } from './commands/serve.js';
import { openStore } from './open-store.js';
import { runProgram } from './program.js';
import type { Terminal } from './terminal.js';

const args = process.argv.slice(2);
const stopping = new AbortController();
const terminal: Terminal = {
  cwd: process.cwd(),
  signal: stopping.signal,
  out: (output) => void process.stdout.write(output),
  err: (text) => void process.stderr.write(text),
};

// Ctrl-C under npm arrives twice at once, so only a later signal means "don't wait".
const IMPATIENT_AFTER_MS = 1000;
let firstSignalAt: number | undefined;
for (const signal of ['SIGINT', 'SIGTERM'])
  process.on(signal, () => {
    firstSignalAt ??= Date.now();
    if (Date.now() - firstSignalAt > IMPATIENT_AFTER_MS) process.exit(1);
    stopping.abort();
  });

// A reader such as `head` may leave early; the command still ends in order.
for (const stream of [process.stdout, process.stderr])
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });

async function withServices(work: (services: Services) => Promise<void>, { starterData = true } = {}): Promise<void> {
  const settings = readSettings(process.env);
  const store = await openStore(settings, terminal);
  if ('owner' in store) {
    const exitCode = await store.owner.run(args, terminal).finally(store.owner.hangUp);
    // The server has run the whole command and printed its output, so nothing more of it may run here.
    throw new CommanderError(exitCode, 'unmorph.forwarded', 'The server ran the command.');
  }
  try {
    if (starterData && settings.loadStarterData) await loadStarterIfEmpty(store.services.database);
    await work(store.services);
  } finally {
    await store.close();
  }
}

const LEFTOVER_WORK_MS = 200;

process.exitCode = await runProgram(args, { terminal, withServices }, serveCommand);
// An index may still be being built, for readers that are gone.
if (stopping.signal.aborted) setTimeout(() => process.exit(), LEFTOVER_WORK_MS).unref();
