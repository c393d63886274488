import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';

export async function outcomeOf(child: ChildProcess) {
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name]?.setEncoding('utf8').on('data', (text) => {
      printed[name] += text;
    });
  const [code] = await once(child, 'close');
  return { code, ...printed };
}

export function heard(stream: Readable, text: string) {
  let all = '';
  return new Promise<void>((resolve, reject) => {
    stream.on('data', (chunk) => {
      all += chunk;
      if (all.includes(text)) resolve();
    });
    stream.once('close', () => reject(new Error(`Expected "${text}" in: ${all}`)));
  });
}

/** Repeats a check until it throws nothing. The limit only catches a hang. */
export async function eventually<T>(check: () => T | Promise<T>) {
  const giveUpAt = Date.now() + 90_000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > giveUpAt) throw error;
      await sleep(30);
    }
  }
}
