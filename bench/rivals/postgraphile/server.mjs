// PostGraphile's standard preset, over the flat tables.
import { once } from 'node:events';
import { createServer } from 'node:http';

// PostGraphile 5 expects Node 22.
Promise.withResolvers ??= () => {
  const settlers = {};
  const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
  return { promise, ...settlers };
};
const { postgraphile } = await import('postgraphile');
const { makePgService } = await import('postgraphile/adaptors/pg');
const { grafserv } = await import('postgraphile/grafserv/node');
const { PostGraphileAmberPreset } = await import('postgraphile/presets/amber');

const instance = postgraphile({
  extends: [PostGraphileAmberPreset],
  pgServices: [makePgService({ connectionString: process.env.DATABASE_URL, schemas: ['flat'] })],
});
const server = createServer();
await instance.createServ(grafserv).addTo(server);
await instance.getSchema();
await once(server.listen(0, '127.0.0.1'), 'listening');
console.log(`serving at http://127.0.0.1:${server.address().port}`);
