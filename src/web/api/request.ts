import type { Operation } from './operation.js';

export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    message: string,
    /** GraphQL's `extensions.code`, the REST error's code in capitals, or UNREACHABLE. */
    readonly code: string,
    /** What the server offers in place of what it did not find. */
    readonly candidates: readonly unknown[] = [],
  ) {
    super(message);
  }
}

export interface Sending {
  readonly token?: string;
  readonly signal?: AbortSignal;
}

interface Answer<Data> {
  data?: Data;
  errors?: { message: string; extensions?: { code?: string; candidates?: unknown[] } }[];
  code?: string;
  details?: string;
}

/** Any answer at all; it throws only where there is none. */
export async function send(path: string, { token, ...init }: RequestInit & Sending = {}): Promise<Response> {
  const headers = new Headers(init.headers);
  if (token) headers.set('authorization', `Bearer ${token}`);
  try {
    return await fetch(path, { ...init, headers });
  } catch (error) {
    throw init.signal?.aborted ? error : new ApiError(String(error), 'UNREACHABLE');
  }
}

// A proxy's error page is no JSON.
const answerOf = <Data>(reply: Response): Promise<Answer<Data>> => reply.json().catch(() => ({}));

function failure(reply: Response, { errors, code, details }: Answer<unknown>): ApiError {
  const [first] = errors ?? [];
  if (first)
    return new ApiError(first.message, first.extensions?.code ?? 'INTERNAL_SERVER_ERROR', first.extensions?.candidates);
  return new ApiError(details ?? `HTTP ${reply.status}`, code?.toUpperCase() ?? 'UNREACHABLE');
}

export async function rest(path: string, init?: RequestInit & Sending): Promise<Response> {
  const reply = await send(path, init);
  if (!reply.ok) throw failure(reply, await answerOf(reply));
  return reply;
}

export function postGraphql(body: object, sending?: Sending): Promise<Response> {
  const headers = { 'content-type': 'application/json' };
  return send('/graphql', { ...sending, method: 'POST', headers, body: JSON.stringify(body) });
}

export async function request<Result, Variables>(
  query: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  sending?: Sending,
): Promise<Result> {
  const reply = await postGraphql({ query, variables }, sending);
  const answer = await answerOf<Result>(reply);
  if (answer.errors || !answer.data) throw failure(reply, answer);
  return answer.data;
}
