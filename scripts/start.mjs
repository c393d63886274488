// Builds and serves in one process, so that a signal sent to `npm start` reaches the server.
import { build } from './build.mjs';

build({ always: false });
process.argv.splice(2, 0, 'serve');
await import('../dist/cli/main.js');
