// Builds and serves in one process, so that a signal sent to `npm start` reaches the server. npm's shell would
// swallow it without the `exec` in package.json. Windows has no `exec`, and takes the second command there.
import { build } from './build.mjs';

build({ always: false });
process.argv.splice(2, 0, 'serve');
await import('../dist/cli/main.js');
