// Many rows in one statement, which Prisma's models offer only for inserts.
import { jsonChunks } from './json-chunks.js';
import type { Queries } from './queries.js';

/** Each field's SQL type. Its column has the same name in snake case. A `bytea` field is given in base64. */
type Columns<Row> = { readonly [Field in keyof Row & string]?: string };

const columnOf = (field: string): string => field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Selects the rows of the statement's one parameter, under their columns' names. */
function selectGiven(columns: Columns<Record<string, unknown>>): string {
  const fields = Object.entries(columns);
  const values = fields.map(
    ([field, type]) => `${type === 'bytea' ? `decode("${field}", 'base64')` : `"${field}"`} AS ${columnOf(field)}`,
  );
  const types = fields.map(([field, type]) => `"${field}" ${type === 'bytea' ? 'text' : type}`);
  return `SELECT ${values.join(', ')} FROM json_to_recordset($1::json) AS fields (${types.join(', ')})`;
}

function assignments(columns: object, key: readonly string[], from: string): string {
  const changed = Object.keys(columns).filter((field) => !key.includes(field));
  return changed.map((field) => `${columnOf(field)} = ${from}.${columnOf(field)}`).join(', ');
}

async function run(tx: Queries, statement: string, rows: Iterable<unknown>): Promise<number> {
  let count = 0;
  for (const json of jsonChunks(rows)) count += await tx.$executeRawUnsafe(statement, json);
  return count;
}

/** Adds the rows, or overwrites the listed columns of those that are there. No two may have the same key. */
export function upsertRows<Row>(
  tx: Queries,
  table: string,
  key: readonly (keyof Row & string)[],
  rows: Iterable<Row>,
  columns: Columns<Row>,
): Promise<number> {
  const statement = `INSERT INTO ${table} (${Object.keys(columns).map(columnOf).join(', ')}) ${selectGiven(columns)}
    ON CONFLICT (${key.map(columnOf).join(', ')}) DO UPDATE SET ${assignments(columns, key, 'excluded')}`;
  return run(tx, statement, rows);
}

/** Overwrites the listed columns, the key's among them, of the rows that are there. */
export function updateRows<Row>(
  tx: Queries,
  table: string,
  key: readonly (keyof Row & string)[],
  rows: Iterable<Row>,
  columns: Columns<Row>,
): Promise<number> {
  const same = key.map(columnOf).map((column) => `${table}.${column} = given.${column}`);
  const statement = `UPDATE ${table} SET ${assignments(columns, key, 'given')}
    FROM (${selectGiven(columns)}) given WHERE ${same.join(' AND ')}`;
  return run(tx, statement, rows);
}
