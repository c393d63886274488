// A server that owns the embedded database runs other processes' commands for them, so its catalog follows.
// One JSON value a line: the server greets, the client sends its command line, and output and an exit code come back.
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { storeFailed } from '../store/errors.js';
import type { Terminal } from './terminal.js';

interface CommandLine {
  readonly args: readonly string[];
  readonly cwd: string;
  readonly drafting: Terminal['drafting'];
}

type ServerMessage = { serving: string } | { out: string } | { outBase64: string } | { err: string } | { exit: number };

function send(socket: Socket, message: ServerMessage | CommandLine): void {
  if (socket.writable) socket.write(`${JSON.stringify(message)}\n`);
}

async function* messagesOf<Message>(socket: Socket): AsyncGenerator<Message, undefined> {
  if (socket.destroyed) return;
  const lines = createInterface({ input: socket });
  socket.once('close', () => lines.close());
  try {
    for await (const line of lines) yield JSON.parse(line);
  } catch {
    // A broken connection or a half-written line is the end of the conversation.
  }
}

/** The server's side of one connection. */
export async function answerVisitor(
  socket: Socket,
  server: { url: string; stopping: AbortSignal },
  run: (args: readonly string[], terminal: Terminal) => Promise<number>,
): Promise<void> {
  const givenUp = new AbortController();
  const giveUp = (): void => givenUp.abort();
  server.stopping.addEventListener('abort', giveUp);
  socket.once('close', giveUp);
  send(socket, { serving: server.url });
  const { value: command } = await messagesOf<CommandLine>(socket).next();
  if (command) {
    const exit = await run(command.args, {
      cwd: command.cwd,
      drafting: command.drafting,
      signal: givenUp.signal,
      out: (out) =>
        send(socket, typeof out === 'string' ? { out } : { outBase64: Buffer.from(out).toString('base64') }),
      err: (err) => send(socket, { err }),
    });
    send(socket, { exit });
  }
  server.stopping.removeEventListener('abort', giveUp);
  socket.end();
}

export interface Owner {
  readonly url: string;
  /** Returns the exit code. */
  run(args: readonly string[], terminal: Terminal): Promise<number>;
  hangUp(): void;
}

/** Undefined where the other process is not a server, or not yet one. */
export async function greet(socket: Socket): Promise<Owner | undefined> {
  const messages = messagesOf<ServerMessage>(socket);
  const hangUp = (): void => void socket.destroy();
  const { value: greeting } = await messages.next();
  if (!greeting || !('serving' in greeting)) return void hangUp();

  async function run(args: readonly string[], terminal: Terminal): Promise<number> {
    terminal.signal.addEventListener('abort', hangUp);
    send(socket, { args, cwd: terminal.cwd, drafting: terminal.drafting });
    for await (const message of messages) {
      if ('out' in message) terminal.out(message.out);
      else if ('outBase64' in message) terminal.out(Buffer.from(message.outBase64, 'base64'));
      else if ('err' in message) terminal.err(message.err);
      else if ('exit' in message) return message.exit;
    }
    const what = terminal.signal.aborted
      ? 'The command was stopped'
      : 'The server that was running the command stopped';
    throw storeFailed(`${what} before the end. What it changes is stored whole or not at all, so run it again.`);
  }
  return { url: greeting.serving, run, hangUp };
}
