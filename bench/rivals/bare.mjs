// The limit of one Node process: node:http sending replies that were recorded from Unmorph.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

const recorded = JSON.parse(readFileSync(process.env.REPLIES, 'utf8'));
const replies = new Map(recorded.map(([asked, reply]) => [asked, Buffer.from(reply)]));

function send(response, reply) {
  response.writeHead(200, { 'content-type': 'application/json; charset=utf-8', 'content-length': reply.length });
  response.end(reply);
}

const server = createServer((request, response) => {
  if (request.method === 'GET') return send(response, replies.get(request.url));
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', () => send(response, replies.get(Buffer.concat(chunks).toString())));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
console.log(`serving at http://127.0.0.1:${server.address().port}`);
