// As it comes, PGlite never flushes a file, so a power cut could lose commits or ruin the folder.
import { fsyncSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

type Options = Parameters<NodeFS['init']>[1];

/** The part of Emscripten's file system that is added to here. */
interface NodeMount {
  tryFSOperation(operation: () => void): void;
  stream_ops: { fsync?(stream: { nfd: number }): number };
}

/** Nothing replicates it, and a checkpoint is to delete the log behind it, where it would keep 1 GB to write over. */
const SMALL_LOG = ['wal_level=minimal', 'max_wal_senders=0', 'wal_recycle=off'];

/** Without `-F`, which turns flushing off. Emscripten's fdatasync, PostgreSQL's default, does nothing. */
export const DURABLE_START = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['wal_sync_method=fsync', ...SMALL_LOG].flatMap((setting) => ['-c', setting]),
];

function flushFile(descriptor: number): void {
  try {
    fsyncSync(descriptor);
  } catch (error) {
    // Windows can't flush a folder, or a file that is open for reading.
    if (process.platform !== 'win32' || (error as NodeJS.ErrnoException).code !== 'EPERM') throw error;
  }
}

function addFsync({ NODEFS }: { NODEFS: NodeMount }): void {
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    NODEFS.tryFSOperation(() => flushFile(nfd));
    return 0;
  };
}

export class DurableFiles extends NodeFS {
  constructor(
    folder: string,
    private readonly onAbort: () => void,
  ) {
    super(folder);
  }

  override init(database: PGlite, options: Options): ReturnType<NodeFS['init']> {
    const preRun = [...(options.preRun ?? []), addFsync];
    return super.init(database, { ...options, preRun, onAbort: this.onAbort } as Options);
  }
}
