// A mistyped name looked up as PostgreSQL's manual suggests, behind Fastify with no GraphQL to pay for.
import Fastify from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const NEAREST = 'SELECT id, name FROM name WHERE name % $1 ORDER BY similarity(name, $1) DESC LIMIT 1';

const app = Fastify().post('/graphql', async ({ body }) => {
  const { rows } = await pool.query({ name: 'nearest', text: NEAREST, values: [body.variables.name] });
  return { data: { findCard: { card: rows[0] ?? null } } };
});
console.log(`serving at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
