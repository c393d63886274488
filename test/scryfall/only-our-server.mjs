// Preloaded into programs that would call Scryfall if they were switched wrongly. A connection to anything but the
// test's own server ends the process before a name is looked up: the clients would swallow an exception.
import { writeSync } from 'node:fs';
import { Socket } from 'node:net';

const allowed = new URL(process.env.UNMORPH_URL);
const { connect } = Socket.prototype;

Socket.prototype.connect = function (...args) {
  const [target] = args.flat();
  if (allowed.hostname === '127.0.0.1' && `${target?.host}:${target?.port}` === allowed.host)
    return connect.apply(this, args);
  writeSync(2, `Refused a connection to ${target?.host}:${target?.port}.\n`);
  process.exit(70);
};
