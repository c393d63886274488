// Whole tables, in and out, whatever their columns. A row is a JSON array of its values as PostgreSQL prints them.
import pg from 'pg';
import { setForTransaction } from './locks.js';
import { readMigrations } from './migrate.js';
import { rawPages } from './pages.js';
import type { Queries } from './queries.js';

export interface Column {
  readonly name: string;
  readonly type: string;
  /** The sequence that numbers it. */
  readonly sequence: string | null;
}

export interface Table {
  readonly name: string;
  /** With its schema, quoted. */
  readonly sqlName: string;
  readonly columns: Column[];
  readonly key: string[];
  readonly parents: string[];
}

const PAGE_ROWS = 500;
const quoted = pg.escapeIdentifier;
const columnList = ({ columns }: Table): string => columns.map(({ name }) => quoted(name)).join(', ');

const SELECT_TABLES = `
  SELECT json_build_object(
    'name', c.relname,
    'sqlName', format('%I.%I', current_schema(), c.relname),
    'columns', (
      SELECT json_agg(json_build_object(
        'name', attname,
        'type', format_type(atttypid, atttypmod),
        'sequence', pg_get_serial_sequence(c.oid::regclass::text, attname)) ORDER BY attnum)
      FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''),
    'key', ARRAY(
      SELECT attname FROM pg_constraint, unnest(conkey) WITH ORDINALITY AS k (number, place), pg_attribute
      WHERE conrelid = c.oid AND contype = 'p' AND attrelid = c.oid AND attnum = k.number ORDER BY place),
    'parents', ARRAY(
      SELECT p.relname FROM pg_constraint JOIN pg_class p ON p.oid = confrelid
      WHERE conrelid = c.oid AND p.oid <> c.oid))::text AS json
  FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
  WHERE n.nspname = current_schema() AND c.relkind = 'r' ORDER BY c.relname`;

function parentsFirst(tables: readonly Table[]): Table[] {
  const ordered = new Set<Table>();
  const place = (table: Table): void => {
    for (const parent of tables) if (table.parents.includes(parent.name)) place(parent);
    ordered.add(table);
  };
  tables.forEach(place);
  return [...ordered];
}

/** The database's own list, less the tables that no migration made: another program may share the schema. */
export async function readTables(tx: Queries): Promise<Table[]> {
  const made = readMigrations().flatMap(({ sql }) =>
    [...sql.matchAll(/(?:CREATE TABLE(?: IF NOT EXISTS)?|RENAME TO) "?(\w+)/gi)].map(([, name]) => name),
  );
  const rows = await tx.$queryRawUnsafe<{ json: string }[]>(SELECT_TABLES);
  return parentsFirst(rows.map(({ json }): Table => JSON.parse(json)).filter(({ name }) => made.includes(name)));
}

/** Makes values print and read alike on every server, until the transaction ends. */
export function useStandardNotation(tx: Queries): Promise<void> {
  return setForTransaction(tx, {
    DateStyle: 'ISO, YMD',
    IntervalStyle: 'iso_8601',
    TimeZone: 'UTC',
    extra_float_digits: 3,
  });
}

/** In the order of the primary key. Needs a transaction. */
export async function* rowPages(tx: Queries, table: Table): AsyncGenerator<string[]> {
  const values = table.columns.map(({ name }) => `${quoted(name)}::text`).join(', ');
  const order = table.key.length > 0 ? `ORDER BY ${table.key.map(quoted).join(', ')}` : '';
  const select = `SELECT to_json(ARRAY[${values}])::text AS "_row" FROM ${table.sqlName} ${order}`;
  for await (const rows of rawPages<{ _row: string }>(tx, select, PAGE_ROWS)) yield rows.map(({ _row }) => _row);
}

/** `rows` is a JSON array of rows, whose values are in the order of the table's columns. */
export async function insertRows(tx: Queries, table: Table, rows: string): Promise<void> {
  const values = table.columns.map(({ type }, index) => `(r ->> ${index})::${type}`).join(', ');
  await tx.$executeRawUnsafe(
    `INSERT INTO ${table.sqlName} (${columnList(table)}) OVERRIDING SYSTEM VALUE
     SELECT ${values} FROM jsonb_array_elements($1::jsonb) r`,
    rows,
  );
}

/** Through text, since each schema has enum types of its own. */
export async function copyRows(tx: Queries, fromSchema: string, table: Table): Promise<void> {
  const values = table.columns.map(({ name, type }) => `${quoted(name)}::text::${type}`).join(', ');
  await tx.$executeRawUnsafe(
    `INSERT INTO ${table.sqlName} (${columnList(table)}) OVERRIDING SYSTEM VALUE
     SELECT ${values} FROM ${quoted(fromSchema)}.${quoted(table.name)}`,
  );
}

/** Not TRUNCATE, which would make other servers' reads wait for the commit. */
export async function emptyTables(tx: Queries, tables: readonly Table[]): Promise<void> {
  for (const { sqlName } of tables.toReversed()) await tx.$executeRawUnsafe(`DELETE FROM ${sqlName}`);
}

/** Only ever forward, since a rollback would not move a sequence back. */
export async function advanceSequences(tx: Queries, tables: readonly Table[]): Promise<void> {
  for (const { sqlName, columns } of tables)
    for (const { name, sequence } of columns)
      if (sequence)
        await tx.$executeRawUnsafe(
          `SELECT setval($1::text::regclass, greatest(max(${quoted(name)}), nextval($1::text::regclass))) FROM ${sqlName}`,
          sequence,
        );
}

export async function countRows(tx: Queries, table: Table, where: string, ...values: unknown[]): Promise<number> {
  const select = `SELECT count(*)::int AS count FROM ${table.sqlName} WHERE ${where}`;
  return (await tx.$queryRawUnsafe<{ count: number }[]>(select, ...values))[0]?.count ?? 0;
}
