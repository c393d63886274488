import { isAwaitingTurn } from '../runtime/turns.js';
import { currentWork } from '../runtime/work.js';

/** Options for every DataLoader. A large query's resolvers run over several turns, and one batch waits for them all. */
export const ACROSS_TURNS = {
  batchScheduleFn(dispatch: () => void): void {
    const work = currentWork();
    const check = (): unknown => (isAwaitingTurn(work) ? setImmediate(check) : dispatch());
    queueMicrotask(() => process.nextTick(check));
  },
};
