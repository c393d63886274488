// The three services on loopback. Each refuses a request that its documentation would not allow.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, beforeEach } from '@jest/globals';

export const KEY = 'sk-secret-0123456789';

const LETTERS = 'абцдефгхийклмнопкрстувшхыз';
const KEPT = /(<(?:x|span)\b[^>]*>.*?<\/(?:x|span)>|&\w+;)/;

/** Puts everything into Cyrillic but for what tags protect, so a bare symbol is spoilt. */
export const cyrillic = (text: string) =>
  text
    .split(KEPT)
    .map((piece, index) =>
      index % 2 ? piece : piece.replace(/[a-z]/gi, (letter) => LETTERS[Number.parseInt(letter, 36) - 10]),
    )
    .join('');

const SERVICES = {
  '/v1/chat/completions': {
    refusal: ({ model, messages }, key) =>
      key !== `Bearer ${KEY}` ? 401 : (!model || messages[0].role !== 'system') && 400,
    texts: ({ messages }) => [messages.at(-1).content],
    reply: (texts) => ({
      choices: texts.map((content) => ({ message: { role: 'assistant', content }, finish_reason: 'stop' })),
    }),
  },
  '/v2/translate': {
    refusal: ({ text, target_lang, tag_handling, ignore_tags }, key) =>
      key !== `DeepL-Auth-Key ${KEY}`
        ? 403
        : (text.length > 50 ||
            !/^[A-Z-]+$/.test(target_lang) ||
            tag_handling !== 'xml' ||
            ignore_tags[0] !== 'x' ||
            /&(?!\w+;)/.test(text)) &&
          400,
    texts: ({ text }) => text,
    reply: (texts) => ({ translations: texts.map((text) => ({ detected_source_language: 'EN', text })) }),
  },
  '/translate': {
    refusal: ({ api_key, source, target, format }) =>
      api_key !== KEY ? 403 : (source !== 'en' || !target || format !== 'html') && 400,
    texts: ({ q }) => q,
    reply: (translatedText) => ({ translatedText }),
  },
};

interface Mischief {
  status?: number;
  headers?: Record<string, string>;
  hang?: boolean;
  texts?: string[];
}

export function useEngine() {
  const engine = {
    url: '',
    requests: [] as { texts: string[]; body: any; at: number }[],
    glossaries: [] as any[],
    mischief: (_texts: string[]): Mischief | false | undefined => undefined,
  };
  const server = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString() || '{}');
    const send = (status, value, headers = {}) => response.writeHead(status, headers).end(JSON.stringify(value));
    if (request.url === '/v2/glossaries') {
      if (request.method === 'GET') return send(200, { glossaries: engine.glossaries });
      engine.glossaries.push({ ...body, glossary_id: `g${engine.glossaries.length}` });
      return send(201, engine.glossaries.at(-1));
    }
    const service = SERVICES[request.url!];
    if (!service) return send(404, {});
    const { authorization } = request.headers;
    const refusal = service.refusal(body, authorization);
    if (refusal) return send(refusal, { error: { message: `Refused, with the key ${authorization ?? body.api_key}` } });
    const texts = service.texts(body);
    engine.requests.push({ texts, body, at: Date.now() });
    const { status, headers, hang, texts: answers = texts.map(cyrillic) } = engine.mischief(texts) || {};
    if (status) send(status, { message: 'No.' }, headers);
    else if (!hang) send(200, service.reply(answers));
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    engine.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  });
  beforeEach(() => {
    engine.requests = [];
    engine.mischief = () => undefined;
  });
  afterAll(() => server.close().closeAllConnections());
  return engine;
}
