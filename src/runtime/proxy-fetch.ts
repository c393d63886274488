import { badInput } from '../errors.js';

const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'];

function proxyIn(names: readonly string[]): string | undefined {
  const name = names.find((each) => process.env[each]);
  if (!name) return undefined;
  const given = process.env[name] as string;
  const address = given.includes('://') ? given : `http://${given}`;
  // The value is not shown, since it may hold a password.
  if (!/^https?:/i.test(address) || !URL.canParse(address))
    throw badInput(`${name}: expected an http or https address, such as http://proxy.example:3128.`);
  return address;
}

let proxied: typeof fetch | undefined;

/** `fetch`, by way of the proxy that HTTPS_PROXY or HTTP_PROXY names, unless NO_PROXY lists the host. */
export async function proxyFetch(): Promise<typeof fetch> {
  if (proxied) return proxied;
  const [httpsProxy, httpProxy] = [proxyIn(PROXY_VARIABLES), proxyIn(PROXY_VARIABLES.slice(2))];
  if (!httpsProxy) return fetch;
  const undici = await import('undici');
  const noProxy = process.env.no_proxy || process.env.NO_PROXY;
  // The last undici for Node 20 calls this class experimental, in a warning that no user can act on.
  const { emitWarning } = process;
  process.emitWarning = () => {};
  let dispatcher: unknown;
  try {
    dispatcher = new undici.EnvHttpProxyAgent({ httpsProxy, httpProxy, noProxy });
  } finally {
    process.emitWarning = emitWarning;
  }
  const send = (url: URL, init: object): Promise<unknown> => undici.fetch(url, { ...init, dispatcher } as object);
  proxied = send as typeof fetch;
  return proxied;
}
