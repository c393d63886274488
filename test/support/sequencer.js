import Sequencer from '@jest/test-sequencer';

const TAKES_MINUTES = /(faults|import.corpus)\.test\.ts$/;

/** Started late, one of the longest files would run on alone while the other cores stand idle. */
export default class extends Sequencer {
  async sort(files) {
    const isLong = ({ path }) => Number(TAKES_MINUTES.test(path));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}
