// DATABASE_URL as psql and Prisma read it, where pg would read it otherwise.
import pg from 'pg';

export const CONNECT_TIMEOUT_MS = 5000;

export interface Address {
  readonly config: pg.ClientConfig;
  /** Where the tables are. */
  readonly schema: string | undefined;
  /** The user's search path does not begin with that schema, so each connection has to be told. */
  readonly needsSearchPath: boolean;
}

/** `sheet_paragraph` is a table that no other program would have. */
const FIND_SCHEMAS = `
  SELECT current_schema() AS "first", to_regnamespace(quote_ident($1)) IS NOT NULL AS "wantedExists",
    EXISTS (SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = 'sheet_paragraph') AS "wantedIsInUse",
    (SELECT nspname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
      WHERE c.oid = to_regclass('sheet_paragraph')) AS "inUse"`;

/** The first release had one migration. Later ones begin a database with several, in one transaction. */
const IS_FROM_FIRST_RELEASE = `
  SELECT count(*) = 1 AS "isSo" FROM _prisma_migrations GROUP BY started_at ORDER BY started_at LIMIT 1`;

/** In the order to try them. pg would check the certificate in every mode, and never do without TLS. */
function sslChoices(parameters: URLSearchParams): string[] {
  const mode = parameters.get('sslmode') ?? (parameters.has('ssl') ? undefined : process.env.PGSSLMODE);
  const asPsql = (sslmode: string): string => `uselibpqcompat=true&sslmode=${sslmode}`;
  if (mode === 'prefer' || mode === 'allow') return [asPsql('prefer'), asPsql('disable')];
  return [mode === 'require' || (mode === 'verify-ca' && parameters.has('sslrootcert')) ? asPsql(mode) : ''];
}

async function connect(url: string, [choice, ...others]: string[]): Promise<[pg.Client, pg.ClientConfig]> {
  const config = {
    connectionString: choice ? `${url}${url.includes('?') ? '&' : '?'}${choice}` : url,
    fallback_application_name: 'unmorph',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  };
  const client = new pg.Client(config).on('error', () => {});
  try {
    await client.connect();
    return [client, config];
  } catch (error) {
    if (others.length === 0 || !/does not support SSL/.test(String(error))) throw error;
    return connect(url, others);
  }
}

async function findSchema(client: pg.Client, wanted: string | null): Promise<Omit<Address, 'config'>> {
  const [{ first, wantedExists, wantedIsInUse, inUse }] = (await client.query(FIND_SCHEMAS, [wanted])).rows;
  const at = (schema: string | null): Omit<Address, 'config'> => ({
    schema: schema ?? undefined,
    needsSearchPath: schema !== first,
  });
  if (!wanted) return at(inUse ?? first);
  // The first release ignored `schema`, and what it stored must not seem to be gone.
  if (!wantedIsInUse && inUse && (await client.query(IS_FROM_FIRST_RELEASE)).rows[0]?.isSo) return at(inUse);
  if (!wantedExists)
    await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(wanted)}`).catch((error) => {
      // Another server was quicker.
      if (error.code !== '23505' && error.code !== '42P06') throw error;
    });
  return at(wanted);
}

export async function resolveAddress(url: string): Promise<Address> {
  const parameters = new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
  const [client, config] = await connect(url, sslChoices(parameters));
  try {
    return { config, ...(await findSchema(client, parameters.get('schema'))) };
  } finally {
    await client.end();
  }
}
