// One request made by hand: sending it, showing its answer, and writing it as a command.
import { send } from '../api/request.js';

export interface Call {
  method: string;
  path: string;
  body?: { type: string; text: string };
  token?: string;
}

export interface Answer {
  status: number;
  milliseconds: number;
  type: string;
  /** Undefined for a file that is no text, and for a redirect, whose status is 0. */
  text: string | undefined;
}

function indented(text: string): string {
  try {
    return JSON.stringify(JSON.parse(text), null, 2);
  } catch {
    return text;
  }
}

export async function call({ method, path, body, token }: Call): Promise<Answer> {
  const start = performance.now();
  // The browser would add its own language, and so get another answer than the curl command does.
  const headers = { 'accept-language': '*', ...(body && { 'content-type': body.type }) };
  // A redirect leads to another host's image.
  const reply = await send(path, { method, headers, body: body?.text, token, redirect: 'manual' });
  const type = reply.headers.get('content-type') ?? '';
  const text = /text|json|xml/.test(type) ? await reply.text() : void reply.body?.cancel();
  const milliseconds = Math.round(performance.now() - start);
  return { status: reply.status, milliseconds, type, text: text && type.includes('json') ? indented(text) : text };
}

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** The token stays out of it, since commands get pasted into chats. */
export function curlOf({ method, path, body, token }: Call): string {
  return [
    `curl ${method === 'GET' || body ? '' : `-X ${method} `}${quoted(location.origin + path)}`,
    token && '-H "authorization: Bearer $TOKEN"',
    body && `-H ${quoted(`content-type: ${body.type}`)}`,
    body && `--data-raw ${quoted(body.text)}`,
  ]
    .filter(Boolean)
    .join(' \\\n  ');
}
