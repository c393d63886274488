// Stands between a server and PostgreSQL on loopback, so that a test can take the database away from that server alone.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export async function startRelay(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let hung = false;
  const server = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(Number(target.port || 5432), target.hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => to.write(bytes)).on('error', () => to.destroy());
      from.on('end', () => hung || to.end()).on('close', () => sockets.delete(from));
      if (hung) from.pause();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${port}` }).href,
    /** Connections are accepted and stay open, but nothing is answered. */
    hang() {
      hung = true;
      for (const socket of sockets) socket.pause();
    },
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
    async mend() {
      hung = false;
      for (const socket of sockets) socket.resume();
      if (!server.listening) await once(server.listen(port, '127.0.0.1'), 'listening');
    },
  };
}
